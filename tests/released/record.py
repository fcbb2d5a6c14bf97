"""Records what a release promises. `python -m tests.released.record` adds to `surface.txt`, and with a new
format's number, such as `2`, saves a played table of each game. What is recorded is never edited or removed."""

import dataclasses
import importlib
import inspect
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import typer

from rushlight import Table
from rushlight.cli import app
from rushlight.games.common.characters.adventurers import Adventurer, file_of
from rushlight.games.registry import all_games
from rushlight.limits import Limits
from rushlight.server import create_app
from rushlight.store import Store
from rushlight.store.archive import export_whole
from tests.support.random_play import RandomPlay

HERE = Path(__file__).parent
MODULES = ["rushlight", "rushlight.dice", "rushlight.engine", "rushlight.odds", "rushlight.packs"]


def surface():
    """A line for each public thing. One that ends in “required” may not be added to something that exists."""
    return sorted({*_moves(), *_routes(), *_commands(typer.main.get_command(app), "rushlight"), *_library()})


def _with(owner, parts):
    yield owner
    for name, required in parts:
        yield f"{owner}: {name}"
        if required:
            yield f"{owner}: {name} required"


def _moves():
    for game in all_games():
        yield from (f"option {game.id} {option.id}" for option in game.options)
        yield from (f"pack {game.id} {name}" for name in game.packs)
        for move, _ in game.all_moves():
            fields = move.arguments.model_fields.items()
            yield from _with(f"move {game.id} {move.name}", ((name, field.is_required()) for name, field in fields))


def _routes():
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder) / "empty")) as store:
        described = create_app(store).openapi()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            parts = [(each["name"], each["required"]) for each in route.get("parameters", ())]
            body = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            model = described["components"]["schemas"].get(body.get("$ref", "").rpartition("/")[2], {})
            parts += [(name, name in model.get("required", ())) for name in model.get("properties", ())]
            yield from _with(f"route {method.upper()} {path}", parts)


def _commands(command, name):
    yield from _with(f"command {name}", ((flag, each.required) for each in command.params for flag in each.opts))
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{name} {word}")


def _library():
    yield from (f"setting RUSHLIGHT_MAX_{each.name.upper()}" for each in dataclasses.fields(Limits))
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            yield f"name {module.__name__}.{name}"
            members = vars(thing).items() if inspect.isclass(thing := getattr(module, name)) else ()
            for member, value in members:
                if not member.startswith(("_", "model_")) and inspect.isfunction(
                    function := inspect.unwrap(getattr(value, "__func__", value))
                ):
                    parameters = list(inspect.signature(function).parameters.values())[1:]
                    named = (each for each in parameters if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL))
                    yield from _with(
                        f"method {name}.{member}", ((each.name, each.default is each.empty) for each in named)
                    )


def save_tables(folder):
    """Each game after some play, as an export and a character file, and all four as one database."""
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch, closing(Store(Path(scratch) / "tables")) as store:
        for game in all_games():
            options = [option.id for option in game.options if not option.conflicts]
            table = Table.new(game, name=f"An old {game.name} table", options=options, seed=1, demo=bool(game.demo))
            players = [table.join("Ada"), table.join("Bo")]
            for player in players:
                player.move("character.random")
            hero = file_of(table.referee.reader("gm"), players[0].find(Adventurer, owner=players[0].seat))
            (folder / f"{game.id}-character.json").write_text(json.dumps(hero, ensure_ascii=False) + "\n", "utf-8")
            play = RandomPlay(table, players, 1)
            while len(table.journal) < 60:
                play.step()
            store.create(table.state, table.journal)
            export = export_whole(table.state, table.journal).model_dump_json()
            (folder / f"{game.id}.json").write_text(export + "\n", "utf-8")
        with closing(sqlite3.connect(store.database.path)) as db:
            (folder / "tables.sql").write_text("\n".join(db.iterdump()) + "\n", "utf-8")


if __name__ == "__main__":
    if sys.argv[1:]:
        save_tables(HERE / sys.argv[1])
    recorded = HERE / "surface.txt"
    lines = {*(recorded.read_text().splitlines() if recorded.exists() else ()), *surface()}
    recorded.write_text("\n".join(sorted(lines)) + "\n")
