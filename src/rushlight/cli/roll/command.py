"""`rushlight roll`."""

from typing import Annotated

import typer

from rushlight.cli.roll.request import Roll
from rushlight.cli.shared import AsJson, Seed

Words = Annotated[list[str], typer.Argument(metavar="TEXT", help="A sum such as 2d6+3, or with --game a pool.")]
GameId = Annotated[str | None, typer.Option(help="Read the dice by this game's rules.")]


def roll(
    text: Words,
    game: GameId = None,
    faces: Annotated[str | None, typer.Option(help="Real dice, in the order written: 7,5,5.")] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice."""
    Roll(text, game, faces, seed, as_json).show()
