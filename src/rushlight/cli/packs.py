"""`rushlight pack`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Literal, get_args

import typer

from rushlight.cli.shared import Answer, AsJson, GameId, Out, save
from rushlight.errors import Malformed
from rushlight.wording import counted

Format = Literal["yaml", "json", "csv", "xlsx"]

app = typer.Typer(help="Check your own game data, or get the built-in data as a starting point.")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A workbook, or a CSV, YAML or JSON file.")],
    game: Annotated[str, typer.Option(help="Its game, if the file leaves that in doubt.")] = "",
    pack: Annotated[str, typer.Option(help="Its pack, such as weapons, if the file leaves that in doubt.")] = "",
    as_json: AsJson = False,
) -> None:
    """List every fault in a pack file, or else what it holds."""
    from rushlight.games.registry import all_games, find_game
    from rushlight.packs.faults import FaultyPack
    from rushlight.packs.files import read_upload
    from rushlight.packs.reading import read_pack_file

    try:
        read = read_pack_file(read_upload(file), [find_game(game)] if game else all_games(), pack, as_edits=True)
    except FaultyPack as error:
        if error.is_undecided:
            raise Malformed(f"{error}\nChoose it with {'--pack' if game else '--game and --pack'}.") from None
        raise
    packs = {name: [entry.model_dump(mode="json") for entry in entries] for name, entries in read.entries.items()}
    whose = read.games[0].name if len(read.games) == 1 else "any game"
    held = [f"  {name}: {counted(len(entries), 'entry', 'entries')}" for name, entries in packs.items()]
    data = {"games": [each.id for each in read.games], "packs": packs, "replace": sorted(read.replace)}
    Answer(data | {"notes": read.notes}, "\n".join([f"This is a sound pack for {whose}.", *held, *read.notes])).show(
        as_json
    )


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
    pack: Annotated[str, typer.Argument(help="A pack's id, such as weapons.")],
    format: Annotated[Format | None, typer.Option(help="yaml, json, csv or xlsx. By default, as --out ends.")] = None,
    out: Out = None,
) -> None:
    """Write out a built-in pack, to edit and upload."""
    from rushlight.games.registry import find_game
    from rushlight.packs import find_pack
    from rushlight.packs.writing import as_file

    chosen = find_pack(find_game(game), pack)
    suffix = out.suffix.lower()[1:] if out else ""
    if suffix in ("xls", "ods") and not format:
        raise Malformed(f"Workbooks are written as .xlsx, which any spreadsheet opens. Name it so, and not .{suffix}.")
    kind = format or next((each for each in get_args(Format) if each == suffix), "yaml")
    if kind == "xlsx" and not out and sys.stdout.isatty():
        raise Malformed("A workbook is not text. Name a file for it with --out.")
    save(as_file(find_game(game), chosen, chosen.builtin.values(), kind), out)


@app.command()
def schema(game: GameId, out: Out = None) -> None:
    """Write out the JSON Schema of a game's pack files."""
    from rushlight.games.registry import find_game
    from rushlight.packs.writing import file_schema

    save(json.dumps(file_schema(find_game(game)), indent=2) + "\n", out)
