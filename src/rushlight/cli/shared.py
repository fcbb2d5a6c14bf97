"""Options and output that several commands have."""

import json
from dataclasses import dataclass
from typing import Annotated

import typer

from rushlight.dice.sources import DiceSource, SecureDice, SeededDice

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
Seed = Annotated[int | None, typer.Option(help="Repeat a result.")]
Database = Annotated[
    str | None,
    typer.Option("--db", envvar="RUSHLIGHT_DB", help="The database's path or URL. By default, in your data folder."),
]


def dice_for(seed: int | None) -> DiceSource:
    return SecureDice() if seed is None else SeededDice(seed)


@dataclass(frozen=True)
class Answer:
    """A result in both of its forms."""

    data: object
    text: str

    def show(self, as_json: bool) -> None:
        print(json.dumps(self.data) if as_json else self.text)
