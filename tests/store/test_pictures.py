"""Pictures go wherever their table goes."""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest

from rushlight import Table
from rushlight.errors import Malformed
from rushlight.games.common.pictures.images import Image
from rushlight.store import Commit, Store, backup
from rushlight.store.archive import export_whole, restore
from rushlight.store.archive_files import exported, imported
from rushlight.store.checking import damage_in
from tests.support.cli import as_json, rushlight
from tests.support.uploads import picture


@pytest.fixture
def store(location):
    with closing(Store(location)) as opened:
        yield opened


@pytest.fixture
def table(store):
    """Ada has been shown “Map”. “Lair” is hidden, and “Old” was deleted."""
    played = Table.new("torchlite")
    played.join("Ada")
    table, start = store.create(played.state, played.journal).table, len(played.journal)
    for name in ("Map", "Lair", "Old"):
        played.gm.move("image.upload", file={"name": f"{name}.png", "data": picture(name)})
    shown, _, old = played.gm.all(Image)
    played.gm.move("image.show", image=shown)
    played.gm.move("image.remove", image=old)
    for entry in played.journal[start:]:
        store.commit([Commit(table, entry)])
    return table


def pictures(store, table):
    return {digest: store.blob(table, digest) for digest in store.hashes(table)}


def hash_of(store, table, name):
    state = store.load(table)
    named = ((state.pieces.get(f"picture-name:{each.id}", each).name, each.hash) for each in state.of_kind(Image))
    return dict(named)[name]


def copied(store, table, seat=None):
    return store.create(*imported(BytesIO(b"".join(exported(store, table, seat))))).table


def spoil(store, table):
    with store.database.writing() as db:
        db.exec_driver_sql(f"delete from blobs where hash = '{hash_of(store, table, 'Map')}'")
        db.exec_driver_sql(
            f"update blobs set data = substr(data, 1, 50) where hash = '{hash_of(store, table, 'Lair')}'"
        )


def test_an_export_holds_what_its_seat_sees_and_a_whole_one_what_undo_needs(store, table):
    whole = pictures(store, table)
    assert (len(whole), pictures(store, copied(store, table))) == (3, whole)
    for seat, names in (("gm", ["Map", "Lair"]), ("seat-2", ["Map"])):
        copy = copied(store, table, seat)
        assert pictures(store, copy).keys() == {hash_of(store, table, name) for name in names}
        assert damage_in(store, copy) == []
    by_the_library = json.loads(export_whole(*store.snapshot(table)).model_dump_json())
    assert pictures(store, store.create(*restore(by_the_library)).table) == whole


def test_a_backup_and_its_restore_keep_them(store, table, location, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    whole = pictures(store, table)
    assert rushlight("backup", tmp_path / "copy.sqlite3", "--db", location).returncode == 0
    spoil(store, table)
    store.close()
    assert rushlight("restore", tmp_path / "copy.sqlite3", "--db", location).returncode == 0
    with closing(Store(location)) as restored:
        assert pictures(restored, table) == whole
    assert as_json("check", "--db", location)["ok"]


def test_check_names_a_lost_picture_and_its_table_can_still_be_restored_and_moved(store, table, location, tmp_path):
    spoil(store, table)
    found = rushlight("check", "--db", location)
    assert found.returncode == 1
    assert "“Map” (image-3) are missing" in found.stdout
    assert "“Lair” (image-4) are damaged" in found.stdout
    rushlight("backup", tmp_path / "copy.sqlite3", "--db", location)
    assert rushlight("restore", tmp_path / "copy.sqlite3", "--db", tmp_path / "new.sqlite3").returncode == 0
    rushlight("export", table, "--out", tmp_path / "table.json", "--db", location)
    copy = as_json("import", tmp_path / "table.json", "--db", location)["table"]
    line = next(store.before(copy, 99)).lines[-1]
    assert "lacked 2 pictures: the picture “Map” and the picture “Lair”" in line.text
    assert not line.audience.players


def test_an_import_with_a_damaged_picture_adds_nothing(store, table):
    file = json.loads(b"".join(exported(store, table)))
    file["pictures"][-1]["data"] = file["pictures"][0]["data"]
    with pytest.raises(Malformed, match="picture in this exported table is damaged"):
        store.create(*imported(BytesIO(json.dumps(file).encode())))
    with store.database.reading() as db:
        assert [db.exec_driver_sql(f"select count(*) from {each}").scalar() for each in ("tables", "blobs")] == [1, 3]


def test_a_format_1_database_is_backed_up_and_opens_whole(location, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "default_database", lambda: tmp_path / "data" / "rushlight.sqlite3")
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as db:
        db.executescript((Path(__file__).parents[1] / "released" / "1" / "tables.sql").read_text("utf-8"))
    with closing(backup.connect(tmp_path / "old.sqlite3")) as old, old.reading() as snapshot:
        backup.back_up(snapshot, location)
    with closing(Store(location)) as store:
        assert [(damage_in(store, each.id), store.hashes(each.id)) for each in store.summaries()] == [([], [])] * 4
    (copy,) = tmp_path.rglob("backups/*-format-1.sqlite3")
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("select count(*), version_num from tables, alembic_version").fetchone() == (4, "1")
