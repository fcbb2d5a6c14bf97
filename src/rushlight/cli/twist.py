"""`rushlight twist`."""

from typing import Annotated

import typer

from rushlight.cli.shared import Answer, AsJson, Seed, dice_for
from rushlight.wording import counted


def twist(
    circle: Annotated[int, typer.Option(min=1, max=5, help="The spell's circle: how many people and turns.")] = 1,
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many to roll.")] = 1,
    only_66: Annotated[bool, typer.Option("--only-66", help="Leave out the 34 twists that are our own.")] = False,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Roll on Torchbearer's d100 of magic twists."""
    from rushlight.games.torchbearer.magic.twists import TWISTS, draw_twist, in_order

    twists = in_order(each for each in TWISTS.builtin.values() if not (only_66 and each.stand_in))
    dice, reach = dice_for(seed), f"{counted(circle, 'person', 'people')}, {counted(circle, 'turn')}"
    for _ in range(count):
        rolled = draw_twist(twists, dice.draw)
        Answer(
            {"number": rolled.number, "text": rolled.text, "people": circle, "turns": circle, "ours": rolled.stand_in},
            f"{rolled.number}. {rolled.text} ({reach}{'; our own' if rolled.stand_in else ''})",
        ).show(as_json)
