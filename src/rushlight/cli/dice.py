"""`rushlight roll`."""

import re
from typing import Annotated

import typer

from rushlight.cli import pools, sums, torchbearer
from rushlight.cli.shared import AsJson, Seed, dice_for
from rushlight.dice.sources import TypedDice
from rushlight.errors import Malformed
from rushlight.odds.queries import require_dice_rules
from rushlight.wording import clipped

Words = Annotated[list[str], typer.Argument(metavar="TEXT", help="A sum such as 2d6+3, or with --game a pool.")]
GameId = Annotated[str | None, typer.Option(help="Read the dice by this game's rules.")]

_CORTEX = ("torchlite", "torg")


def roll(
    text: Words,
    game: GameId = None,
    faces: Annotated[str | None, typer.Option(help="Real dice, in the order written: 7,5,5.")] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice."""
    if game is not None:
        require_dice_rules(game)
    typed = None if faces is None else TypedDice(_faces(faces))
    source = typed or dice_for(seed)
    reader = pools if game in _CORTEX else torchbearer if game == "torchbearer" else sums
    answer = reader.roll(" ".join(text), source)
    if typed:
        typed.finish()
    answer.show(as_json)


def _faces(text: str) -> list[int]:
    parts = re.findall(r"[^\s,;]+", text)
    for part in parts:
        if not re.fullmatch(r"[0-9]{1,9}", part):
            raise Malformed(f"--faces takes whole numbers such as 7,5,5, and “{clipped(part)}” is not one.")
    return [int(part) for part in parts]
