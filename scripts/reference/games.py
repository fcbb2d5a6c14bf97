"""Each game's moves and packs. What several games have alike is listed once."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from rushlight.engine import Game
from rushlight.games.catalog import move_infos
from rushlight.games.registry import all_games
from rushlight.packs import packs_of
from rushlight.wording import listed

from .markdown import code, paragraphs, table

Row = tuple[str, ...]

MOVES = """# Moves

A move is anything that changes a table. Programs make moves by these names, through [the library](library.md) or
[the HTTP API](http-api.md). A game has the moves of every section that names it.

A `?` marks an argument that you can leave out. “GM” marks a move that only the GM can make, and an option's id marks
one that needs that option switched on. `rushlight moves GAME --json` gives the type of every argument."""

PACKS = """# Packs and their columns

A pack is one of a game's lists, which you can [change for your table](../guide/packs.md). A game has the packs of every
section that names it. [Pack files](pack-files.md) says how to write the cells.

A `?` marks a column that a new entry can leave out. Every pack also has `name`, and `stand_in` for an entry that is
not from the game's own text. `rushlight pack schema GAME` gives the type of every column."""


def marked(schema: dict[str, Any], *, without: Iterable[str] = ()) -> str:
    required = schema.get("required", ())
    return code(name if name in required else f"{name}?" for name in schema["properties"] if name not in without)


def moves(game: Game) -> Iterator[Row]:
    for move in move_infos(game):
        needs = ", ".join(filter(None, ("GM" if move.gm_only else "", move.option)))
        yield f"`{move.name}`{needs and f' ({needs})'}", marked(move.json_schema), move.help


def packs(game: Game) -> Iterator[Row]:
    for pack in packs_of(game).values():
        secret = " (only the GM sees the table's own)" if pack.secret else ""
        yield f"`{pack.id}`{secret}", marked(pack.schema, without=("name", "stand_in"))


def sections(heading: Iterable[str], rows_of: Callable[[Game], Iterable[Row]]) -> Iterator[str]:
    games = list(all_games())
    owners: dict[Row, list[str]] = {}
    for game in games:
        for row in rows_of(game):
            owners.setdefault(row, []).append(game.name)
    for names in sorted({tuple(names) for names in owners.values()}, key=lambda names: (-len(names), names)):
        yield f"## {'Every game' if len(names) == len(games) else listed(names)}"
        yield table(heading, sorted(row for row in owners if tuple(owners[row]) == names))


def moves_page() -> str:
    return paragraphs(MOVES, *sections(["Move", "Arguments", "What it does"], moves))


def packs_page() -> str:
    return paragraphs(PACKS, *sections(["Pack", "Columns"], packs))
