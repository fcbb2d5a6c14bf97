"""What a release stored still opens whole, and what it offered still works."""

import json
import sqlite3
from base64 import b64decode
from contextlib import closing

import pytest

from rushlight import Table
from rushlight.engine.codec import dump_piece
from rushlight.store import Store
from rushlight.store.archive import restore
from rushlight.store.checking import damage_in
from tests.released.record import HERE
from tests.released.surface import surface
from tests.support.server import SeatClient, Server

FORMATS = sorted(path.parent for path in HERE.glob("*/tables.sql"))


def holds(now, then):
    """A field may have been added, and none may be lost or changed."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def server_for(folder, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as db:
        db.executescript((folder / "tables.sql").read_text("utf-8"))
    return Server(tmp_path)


def is_whole(state, exported):
    pieces = {key: dump_piece(piece) for key, piece in state.pieces.items()}
    assert pieces.keys() >= {piece["id"] for piece in exported["pieces"]}
    # A piece that has since been upgraded is checked by its upgrade's own test.
    kept = (piece for piece in exported["pieces"] if piece["version"] == pieces[piece["id"]]["version"])
    return all(holds(pieces[piece["id"]], piece) for piece in kept)


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_released_database_opens_whole_and_play_goes_on(folder, tmp_path):
    with server_for(folder, tmp_path) as server, closing(Store(server.db)) as store:
        assert len(store.summaries()) == 4
        for table in store.summaries():
            exported = json.loads((folder / f"{table.game}.json").read_bytes())
            assert (is_whole(store.load(table.id), exported), damage_in(store, table.id)) == (True, [])
            lines = [[line.text for line in entry.lines] for entry in store.before(table.id, table.seq + 1)]
            assert lines[::-1] == [[line["text"] for line in entry["lines"]] for entry in exported["journal"]]
            gm = SeatClient(server, table.id, store.reissue(table.id, "gm"), "gm")
            gm.move("rewind", entry=5)
            assert len(gm.pieces("character")) >= 2


@pytest.mark.parametrize("folder", FORMATS[1:], ids=lambda folder: folder.name)
def test_released_links_open_their_seats_with_the_adventure_its_pictures_and_the_house_rules(folder, tmp_path):
    with server_for(folder, tmp_path) as server:
        for table, seat, token in map(str.split, (folder / "links.txt").read_text().splitlines()):
            client = SeatClient(server, table, token, seat)
            view, images = client.view(), client.pieces("image") + client.pieces("portrait")
            saved = json.loads((folder / f"{view['game']}.json").read_bytes())
            pictures = {each["hash"]: b64decode(each["data"]) for each in saved["pictures"]}
            assert (view["seat"], len(images) == len(pictures)) == (seat, seat == "gm")
            assert images
            assert all(
                client.request("GET", f"/images/{each['id']}").content == pictures[each["hash"]] for each in images
            )
            if seat == "gm":
                assert "Last stand" in client.request("GET", "/rules").text
                assert (
                    "scratching"
                    in client.request("GET", "/search", params={"q": "scratching"}).json()["hits"][0]["text"]
                )
                assert "mistake" not in client.request("GET", "/search", params={"q": "was"}).text
                (vault,) = (each for each in client.pieces("prepared-scene") if each["title"] == "The vault")
                assert "The lid is off." in client.request("GET", f"/texts/{vault['id']}").text


@pytest.mark.parametrize("file", sorted(HERE.glob("*/*-adventure.zip")), ids=lambda f: f"{f.parent.name}/{f.name}")
def test_a_released_adventure_file_comes_in_with_its_scenes_foes_and_pictures(file):
    gm = Table.new(file.name.partition("-")[0]).gm
    put = gm.move("adventure.upload", file={"name": file.name, "data": file.read_bytes()}).put
    scenes = [(each.title, len(each.foes)) for each in put if each.kind == "prepared-scene"]
    assert (scenes, sum(each.kind == "image" for each in put)) == ([("The gate", 1), ("The vault", 0)], 2)


@pytest.mark.parametrize(
    "file",
    [each for folder in FORMATS for each in sorted(folder.glob("*.json"))],
    ids=lambda f: f"{f.parent.name}/{f.name}",
)
def test_a_released_export_or_character_file_imports_whole(file):
    data = json.loads(file.read_bytes())
    if "journal" in data:
        state, journal = restore(data)
        assert (is_whole(state, data), len(journal)) == (True, len(data["journal"]) + 1)
    else:
        assert data["name"] in Table.new(data["game"]).gm.move("character.import", file=data).text


def test_the_public_moves_routes_flags_and_names_only_grow():
    recorded, now = set((HERE / "surface.txt").read_text().splitlines()), set(surface())
    assert sorted(line for line in recorded - now if not line.endswith(" required")) == [], "These were promised."
    newly_required = (line for line in now - recorded if line.endswith(" required"))
    assert [line for line in newly_required if line.partition(": ")[0] in recorded] == []
    assert sorted(now - recorded) == [], "Record these with: python -m tests.released.record"
