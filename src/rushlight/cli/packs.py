"""`rushlight pack`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from rushlight.cli.shared import Answer, AsJson, GameId, Out, save
from rushlight.wording import counted

app = typer.Typer(help="Check your own game data, or get the built-in data as a starting point.")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A YAML, JSON or CSV file.")],
    game: Annotated[str, typer.Option(help="Its game, if the file leaves that in doubt.")] = "",
    pack: Annotated[str, typer.Option(help="Its pack, such as weapons, if the file leaves that in doubt.")] = "",
    as_json: AsJson = False,
) -> None:
    """List every fault in a pack file, or else what it holds."""
    from rushlight.games.registry import all_games, find_game
    from rushlight.packs.files import read_upload
    from rushlight.packs.reading import read_pack_file

    read = read_pack_file(read_upload(file), [find_game(game)] if game else all_games(), pack)
    packs = {name: [entry.model_dump(mode="json") for entry in entries] for name, entries in read.entries.items()}
    whose = read.games[0].name if len(read.games) == 1 else "any game"
    held = [f"  {name}: {counted(len(entries), 'entry', 'entries')}" for name, entries in packs.items()]
    data = {"games": [each.id for each in read.games], "packs": packs, "replace": sorted(read.replace)}
    Answer(data, "\n".join([f"This is a sound pack for {whose}.", *held])).show(as_json)


@app.command("list")
def list_packs(game: GameId, as_json: AsJson = False) -> None:
    """List a game's packs."""
    from rushlight.games.registry import find_game
    from rushlight.packs import packs_of

    packs = packs_of(find_game(game)).values()
    data = [{"id": pack.id, "entries": len(pack.builtin), "fields": list(pack.model.model_fields)} for pack in packs]
    rows = (f"{pack.id:<20} {counted(len(pack.builtin), 'entry', 'entries')}" for pack in packs)
    Answer(data, "\n".join(rows)).show(as_json)


@app.command()
def show(
    game: GameId,
    pack: Annotated[str, typer.Argument(help="Such as weapons.")],
    format: Annotated[Literal["yaml", "json", "csv"] | None, typer.Option(help="By default, as --out ends.")] = None,
    out: Out = None,
) -> None:
    """Write out a built-in pack, to edit and upload."""
    from rushlight.games.registry import find_game
    from rushlight.packs import find_pack
    from rushlight.packs.writing import written

    chosen = find_pack(find_game(game), pack)
    suffix = out.suffix.lower() if out else ""
    kind = format or ("csv" if suffix == ".csv" else "json" if suffix == ".json" else "yaml")
    save(written(find_game(game), chosen, chosen.builtin.values(), kind), out)


@app.command()
def schema(game: GameId, out: Out = None) -> None:
    """Write out the JSON Schema of a game's pack files."""
    from rushlight.games.registry import find_game
    from rushlight.packs.writing import file_schema

    save(json.dumps(file_schema(find_game(game)), indent=2) + "\n", out)
