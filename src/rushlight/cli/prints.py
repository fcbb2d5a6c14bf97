"""`rushlight print` and `rushlight journal`."""

from contextlib import closing
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from rushlight.cli.reading import game_of
from rushlight.cli.shared import Database, Out, existing_store, save
from rushlight.errors import Malformed, NotFound
from rushlight.wording import clipped, listed, suggestion

if TYPE_CHECKING:
    from rushlight.library import Table

app = typer.Typer(help="Make a PDF of cards, a character sheet, an adventure or a chronicle.")

Pdf = Annotated[Path, typer.Option(help="The PDF to write.")]
PaperSize = Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="a4 or letter.")]
Packs = Annotated[list[Path] | None, typer.Option("--pack", help="A pack file to lay over the built-in data.")]
ForPlayers = Annotated[bool, typer.Option("--for-players", help="Leave out every secret.")]
SavedTable = Annotated[str | None, typer.Option("--table", help="The id of a saved table to print from.")]


@app.command()
def deck(out: Pdf, paper: PaperSize = "a4", packs: Packs = None, table: SavedTable = None, db: Database = None) -> None:
    """Torchbearer's weapons, armour, lights, conditions and actions."""
    _Desk.of("torchbearer", table, db, packs).print("deck", paper, out)


@app.command()
def sheet(
    out: Pdf,
    source: Annotated[
        str | None, typer.Argument(help="A game's id, a character file, or with --table a character's name.")
    ] = None,
    game: Annotated[str | None, typer.Option(help="The game, for a blank sheet or another program's file.")] = None,
    paper: PaperSize = "a4",
    packs: Packs = None,
    table: SavedTable = None,
    db: Database = None,
) -> None:
    """A character sheet, blank or filled."""
    from rushlight.cli.desk import bring_in
    from rushlight.games.common.characters.adventurers import characters_in
    from rushlight.games.registry import all_games
    from rushlight.packs.files import read_upload

    if table:
        desk = _Desk.of("", table, db, packs)
        return desk.print("sheet", paper, out, character=source and desk.character(source))
    if source is None or source in (each.id for each in all_games()):
        if not (chosen := source or game):
            raise Malformed("Name a game, for a blank sheet, or a character file.")
        return _Desk.of(chosen, None, db, packs).print("sheet", paper, out)
    upload = read_upload(Path(source))
    file, *others = characters_in(upload)
    if others:
        raise Malformed(f"{source} holds {len(others) + 1} characters, and a sheet is for one. Save each by itself.")
    if not (isinstance(file, dict) and (chosen := game or file.get("game"))):
        raise Malformed(f"{source} does not say which game it is for. If it is a character, add --game.")
    desk = _Desk.of(str(chosen), None, db, packs)
    bring_in(desk.table, upload, keep_ours=bool(packs))
    return desk.print(
        "sheet", paper, out, character=next(each.id for each in desk.table.gm.view().pieces if each.kind == "character")
    )


@app.command()
def rumors(
    out: Pdf,
    file: Annotated[Path | None, typer.Argument(help="A pack of rumors. By default, the sample deck.")] = None,
    decks: Annotated[list[str] | None, typer.Option("--deck", help="Only this deck. It can be repeated.")] = None,
    paper: PaperSize = "a4",
    table: SavedTable = None,
    db: Database = None,
) -> None:
    """Rumor cards."""
    from rushlight.games.registry import all_games
    from rushlight.packs.files import read_upload
    from rushlight.packs.reading import read_pack_file

    upload = read_upload(file) if file else None
    games = read_pack_file(upload, all_games(), "rumors").games if upload else all_games()
    desk = _Desk.of(games[0].id, table, db, None)
    if upload:
        desk.table.gm.move("pack.upload", file=upload, pack="rumors", replace=True)
    desk.print("rumors", paper, out, decks=tuple(decks or ()))


@app.command()
def setting(out: Pdf, paper: PaperSize = "a4", table: SavedTable = None, db: Database = None) -> None:
    """TorchLite's setting cards: a table's own, or blank ones."""
    _Desk.of("torchlite", table, db, None).print("setting", paper, out)


@app.command("house-rules")
def house_rules(
    out: Pdf,
    game: Annotated[str, typer.Argument(help="A game's id. Leave it out with --table.")] = "",
    paper: PaperSize = "a4",
    packs: Packs = None,
    table: SavedTable = None,
    db: Database = None,
) -> None:
    """A handout of a table's options, house rules and entries."""
    if not (game or table):
        raise Malformed("Name a saved table with --table, or a game and its --pack files.")
    _Desk.of(game, table, db, packs).print("house-rules", paper, out)


@app.command()
def adventure(
    out: Pdf,
    source: Annotated[
        str | None, typer.Argument(help="A Markdown file, a zip or a folder, or with --table an adventure's name.")
    ] = None,
    game: Annotated[str | None, typer.Option(help="The game, for a file that does not say.")] = None,
    paper: PaperSize = "a4",
    packs: Packs = None,
    table: SavedTable = None,
    db: Database = None,
) -> None:
    """An adventure's scenes, notes, pictures and foes."""
    from rushlight.games.common.adventures.parcels import Unpacked, from_a_path

    if table:
        desk = _Desk.of("", table, db, packs)
        return desk.print("adventure", paper, out, adventure=desk.adventure(source))
    if source is None:
        raise Malformed("Name an adventure’s file or folder, or a saved table with --table.")
    parcel = from_a_path(Path(source))
    desk = _Desk.of(game or game_of(parcel), None, db, packs)
    desk.table.gm.move("adventure.upload", file=Unpacked(name=parcel.name, parcel=parcel))
    return desk.print("adventure", paper, out, adventure=desk.adventure(None))


@app.command()
def chronicle(
    table: Annotated[str, typer.Option(help="A saved table's id.")],
    out: Annotated[Path, typer.Option(help="A .pdf, or a .zip for a folder of Markdown.")],
    for_players: ForPlayers = False,
    brief: Annotated[
        bool, typer.Option("--brief", help="Of the journal, keep only scenes and starred moments.")
    ] = False,
    paper: PaperSize = "a4",
    db: Database = None,
) -> None:
    """A whole campaign: its sessions, recaps, characters and notes."""
    from rushlight.printing.chronicle import gathered, write_chronicle

    if (ending := out.suffix.lower()) not in (".pdf", ".zip"):
        raise Malformed(f"{out} must end in .pdf, or in .zip for a folder of Markdown.")
    with closing(existing_store(db)) as store:
        with store.seen_by(table, _reader(for_players)) as (sight, entries):
            found = gathered(sight, entries, brief=brief)
        write_chronicle(
            found, file := BytesIO(), "pdf" if ending == ".pdf" else "zip", paper, partial(store.blob, table)
        )
    save(file.getvalue(), out)


def journal(
    table: Annotated[str, typer.Argument(help="A saved table's id.")],
    for_players: ForPlayers = False,
    out: Out = None,
    db: Database = None,
) -> None:
    """Write out a table's journal as Markdown, as its GM saw it."""
    from rushlight.engine.views import Sight
    from rushlight.printing.journal import markdown

    with closing(existing_store(db)) as store:
        sight = Sight(store.load(table), _reader(for_players))
        save(markdown(sight, sight.journal(store.before(table, sight.seq + 1))), out)


def _reader(for_players: bool) -> str:
    from rushlight.engine.audiences import DISPLAY_SEAT, GM_SEAT

    return DISPLAY_SEAT if for_players else GM_SEAT


@dataclass(frozen=True)
class _Desk:
    """A table in memory to print from. Nothing that is done to it is saved."""

    table: "Table"
    saved: str | None
    db: str | None

    @classmethod
    def of(cls, game: str, saved: str | None, db: str | None, packs: list[Path] | None) -> "_Desk":
        from rushlight.cli.desk import table_from

        return cls(table_from(game, saved, db, packs), saved, db)

    def character(self, name: str) -> str:
        from rushlight.games.common import Adventurer

        known = {each.name: each.id for each in self.table.gm.all(Adventurer)}
        if name not in known:
            raise NotFound(f"That table has no character called “{clipped(name)}”.{suggestion(name, known)}")
        return known[name]

    def adventure(self, name: str | None) -> str:
        from rushlight.games.common.adventures.prepared import Adventure

        known = {each.name: each.id for each in self.table.gm.all(Adventure)}
        if name in known or (not name and len(known) == 1):
            return known[name or next(iter(known))]
        if not known:
            raise NotFound("That table has no adventure.")
        raise NotFound(f"Name one of that table’s adventures: {listed(f'“{each}”' for each in known)}.")

    def print(
        self,
        what: str,
        paper: Literal["a4", "letter"],
        out: Path,
        character: str | None = None,
        decks: tuple[str, ...] = (),
        adventure: str | None = None,
    ) -> None:
        from rushlight.engine.prints import Wanted
        from rushlight.games.common.aids.bookmarks import pages
        from rushlight.printing import document_of, pdf

        play = self.table.referee.reader(self.table.gm.seat)
        document = document_of(play, what, Wanted(character, decks, adventure), pages(play))
        if self.saved:
            with closing(existing_store(self.db)) as store:
                save(pdf(document, paper, partial(store.blob, self.saved)), out)
        else:
            pictures = {blob.hash: blob.data for entry in self.table.journal for blob in entry.blobs}
            save(pdf(document, paper, pictures.__getitem__), out)
