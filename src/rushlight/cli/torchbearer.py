"""Torchbearer's pools and magic twists, for the command line."""

from typing import TYPE_CHECKING, Annotated

import typer

from rushlight.cli import sums
from rushlight.cli.charts import bars, named
from rushlight.cli.shared import Answer, AsJson, Seed, dice_for
from rushlight.dice.sources import DiceSource
from rushlight.errors import Malformed
from rushlight.wording import clipped, counted

if TYPE_CHECKING:
    from rushlight.games.torchbearer.successes import Hand


def _hand(text: str) -> "Hand":
    from rushlight.games.torchbearer.successes import parse_hand

    if hand := parse_hand(text):
        return hand
    raise Malformed(f"“{clipped(text)}” is not a Torchbearer pool. Write it as 5D, or as 4D+1s.")


def roll(text: str, source: DiceSource) -> Answer:
    from rushlight.games.torchbearer.successes import count, parse_hand

    hand = parse_hand(text)
    if not hand:
        return sums.roll(text, source)
    faces = [source.draw(6) for _ in range(hand.dice)]
    total = hand.against(count(faces), 0)
    return Answer(
        {"total": total, "dice": [{"size": 6, "face": face} for face in faces], "source": source.name},
        f"{counted(total, 'success', 'successes')}\n{' '.join(map(str, faces))}".strip(),
    )


def odds(text: str, ob: int | None, vs: str | None) -> Answer:
    from rushlight.games.torchbearer.successes import parse_hand, pass_chance, spread, versus_chances

    if ob is not None and vs is not None:
        raise Malformed("A test is against an obstacle or a pool. Give --ob or --vs, and not both.")
    if ob is not None and ob < 0:
        raise Malformed("--ob must be 0 or more.")
    if ob is None and vs is None and not parse_hand(text):
        return sums.odds(text)
    hand = _hand(text)
    rolls = spread(hand.dice)
    chances = {} if ob is None else {"success": pass_chance(hand, rolls, ob)}
    if vs is not None:
        theirs = _hand(vs)
        chances = versus_chances(hand, rolls, theirs, spread(theirs.dice))
    totals = rolls.map(hand.less if vs is not None else lambda rolled: hand.against(rolled, ob or 0)).chances()
    data = {name: str(chance) for name, chance in chances.items()}
    return Answer(
        {**data, "distribution": {str(total): str(chance) for total, chance in totals.items()}},
        "\n\n".join([bars(totals, "successes"), *([named(chances)] if chances else [])]),
    )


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
