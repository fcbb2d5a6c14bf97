"""`rushlight read`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from rushlight.cli.shared import Answer, AsJson, printable
from rushlight.errors import Malformed
from rushlight.wording import clipped, counted, listed

if TYPE_CHECKING:
    from rushlight.engine import Game, Play
    from rushlight.games.common.adventures.parcels import Parcel
    from rushlight.games.common.adventures.reading import Reading


def read(
    path: Annotated[Path, typer.Argument(help="A Markdown or text file, a zip or a folder.")],
    game: Annotated[str | None, typer.Option(help="The game, for a file that does not say.")] = None,
    scenes: Annotated[
        Literal["#", "##", "###", "####", "files", "none"] | None,
        typer.Option(help="What makes a scene: a heading such as ##, files, or none."),
    ] = None,
    main: Annotated[str, typer.Option(help="The main file's path inside the folder.")] = "",
    as_json: AsJson = False,
) -> None:
    """Show the scenes, foes, SFX and tables that a file holds, and what cannot be read. Nothing is saved."""
    from rushlight.games.common.adventures.parcels import from_a_path
    from rushlight.games.common.adventures.reading import read_adventure
    from rushlight.games.common.pictures.encoding import measured
    from rushlight.library import Table

    parcel = from_a_path(path, measured)
    table = Table.new(game or game_of(parcel))
    play = table.referee.reader(table.gm.seat)
    reading = read_adventure(play, parcel, split=scenes, main=main)
    Answer(_data(play.game, reading), "\n".join(map(printable, _report(play, reading)))).show(as_json)


def game_of(parcel: "Parcel") -> str:
    from rushlight.games.common.adventures.manuscript import Manuscript

    script = Manuscript(parcel)
    if not (game := script.field(script.main, "game")):
        raise Malformed(f"{clipped(parcel.name)} does not say which game it is for. Add --game.")
    return game


def _data(game: "Game", reading: "Reading") -> dict[str, object]:
    from rushlight.games.common.characters.bestiary import find_bestiary
    from rushlight.games.common.game_data.house_packs import travelling
    from rushlight.games.cortex.sfx.vocabulary import Sfx
    from rushlight.packs import find_pack

    packs: dict[str, list[Any]] = {name: list(map(travelling, some)) for name, some in reading.packs.items()}
    for pack, entry in (each for item in reading.items for each in item.find.entries):
        packs.setdefault(pack.id, []).append(travelling(entry))
    characters = [item.find.character for item in reading.items if item.find.character]
    bestiary = find_bestiary(game)
    foes = packs.get(bestiary.pack.id, []) if bestiary else []
    sfx = [each for name, some in packs.items() if issubclass(find_pack(game, name).model, Sfx) for each in some]
    return {
        "name": reading.name,
        "main": reading.main,
        "scenes": [each.model_dump(mode="json") for each in reading.scenes],
        "notes": [each.model_dump(mode="json") for each in reading.notes],
        "foes": foes,
        "sfx": [
            *sfx,
            *(each for holder in (*foes, *characters) for part in ("sfx", "limits") for each in holder.get(part, ())),
        ],
        "tables": [row for rows in packs.values() for row in rows if "table" in row],
        "images": [
            {"name": name, "width": each.width, "height": each.height} for name, each in reading.pictures.items()
        ],
        "characters": characters,
        "packs": packs,
        "unread": [*reading.unread, *_unread_in_items(reading)],
    }


def _unread_in_items(reading: "Reading") -> Iterator[str]:
    for find in (item.find for item in reading.items):
        is_read = find.entries or find.character
        yield from (f"{find.name}: {each}" for each in (find.unread if is_read else find.remarks))


def _report(play: "Play", reading: "Reading") -> Iterator[str]:
    from rushlight.games.common.adventures.scenes import staged
    from rushlight.games.common.pasting.adding import tally

    counts = {"scene": len(reading.scenes), "note": len(reading.notes), "picture": len(reading.pictures)}
    yield f"{reading.name}: {listed(counted(count, noun) for noun, count in counts.items())}."
    yield f"The main file is {reading.main}."
    for number, scene in enumerate(reading.scenes, 1):
        yield f"{number:3}. {scene.title}  {staged(play, scene)}".rstrip()
    for pack, entries in reading.packs.items():
        yield f"For the {pack}: {counted(len(entries), 'entry', 'entries')}."
    yield from [f"Its text holds {tally(reading.items)}."] if any(item.taken for item in reading.items) else []
    unread = [*reading.unread, *_unread_in_items(reading)]
    yield from ["", "Not read:"] if unread else []
    yield from (f"- {each}" for each in unread)
