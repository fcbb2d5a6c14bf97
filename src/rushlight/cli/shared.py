"""Options and output that several commands have."""

import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rushlight.dice.sources import DiceSource, SecureDice, SeededDice
from rushlight.errors import Malformed, NotFound, Refused

if TYPE_CHECKING:
    from rushlight.store import Store

GameId = Annotated[str, typer.Argument(help="A game's id.")]
Out = Annotated[Path | None, typer.Option(help="The file to write. By default, standard output.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
Seed = Annotated[int | None, typer.Option(help="Repeat a result.")]
Database = Annotated[
    str | None,
    typer.Option("--db", envvar="RUSHLIGHT_DB", help="The database's path or URL. By default, in your data folder."),
]


def save(content: str | bytes, out: Path | None) -> None:
    """To that file, or else to standard output."""
    from rushlight.packs.files import SQLITE_MARK

    raw = content.encode() if isinstance(content, str) else content
    if not out:
        sys.stdout.buffer.write(raw)
        return
    try:
        if out.is_file():
            with out.open("rb") as old:
                if old.read(len(SQLITE_MARK)) == SQLITE_MARK:
                    raise Refused(f"{out} is a database, which is never overwritten. Name another file.")
        out.write_bytes(raw)
    except OSError as error:
        raise Malformed(f"Cannot write {out}: {error.strerror}.") from None


def existing_store(db: str | None) -> "Store":
    """A mistyped path must not make a new database."""
    from rushlight.store import Store, default_database
    from rushlight.store.locations import located

    if db and isinstance(path := located(db), Path):
        if not os.path.lexists(path):
            raise NotFound(f"There is no database at {path}.")
        if path.is_file() and not path.stat().st_size:
            raise NotFound(f"{path} is an empty file, and not a database. A copy may have failed.")
    return Store(db or default_database())


def gm_link(port: int, table: str, token: str) -> str:
    return f"http://localhost:{port}/t/{table}#{token}"


def printable(text: str) -> str:
    """People's text must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def dice_for(seed: int | None) -> DiceSource:
    return SecureDice() if seed is None else SeededDice(seed)


@dataclass(frozen=True)
class Answer:
    """A result in both of its forms."""

    data: object
    text: str

    def show(self, as_json: bool) -> None:
        print(json.dumps(self.data) if as_json else self.text)
