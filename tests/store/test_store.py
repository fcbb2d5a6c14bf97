import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from rushlight import Table
from rushlight.errors import StoreError
from rushlight.store import Commit, Conflict, Store
from rushlight.store.schema import metadata


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "a new folder" / "tables.sqlite3")) as opened:
        yield opened


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def saved(store):
    table = Table.new("torchlite")
    return table, store.create(table.state, table.journal).table


def test_the_migrations_build_the_schema_with_durable_settings(store):
    with store.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        assert [db.exec_driver_sql(f"pragma {name}").scalar() for name in ("journal_mode", "synchronous")] == ["wal", 2]


def test_pieces_and_entries_come_back_as_they_went_in(store):
    table, table_id = saved(store)
    made = table.gm.move("character.ready", name="Mother Orrek")
    store.commit([Commit(table_id, table.journal[-1])])
    table.gm.move("undo", entry=made.seq)
    store.commit([Commit(table_id, table.journal[-1])])
    state = store.load(table_id)
    assert (state.seq, state.pieces) == (3, table.state.pieces)
    assert list(store.since(table_id, state.game, 1)) == table.journal


def test_a_group_of_commits_is_all_or_nothing(store):
    (one, one_id), (other, other_id) = saved(store), saved(store)
    one.gm.move("say", text="Hello")
    with pytest.raises(Conflict):
        store.commit([Commit(one_id, one.journal[-1]), Commit(other_id, other.journal[0])])
    assert store.load(one_id).seq == 1


def test_a_damaged_table_does_not_stop_the_rest(store):
    (_, damaged), (_, whole) = saved(store), saved(store)
    sql(store.database.path, f"update pieces set data = 'oops' where table_id = '{damaged}'")
    with pytest.raises(StoreError, match="cannot be opened"):
        store.load(damaged)
    assert {each.id: each.name for each in store.summaries()} == {damaged: "(damaged)", whole: "Our table"}


def test_a_newer_or_foreign_file_is_refused_and_left_alone(store, tmp_path):
    store.close()
    sql(store.database.path, "update alembic_version set version_num = '999'")
    sql(tmp_path / "recipes.db", "create table recipes (name)")
    (tmp_path / "notes.txt").write_text("Not a database, and long enough for SQLite to be sure of it.")
    for path, cause in [
        (store.database.path, "newer Rushlight"),
        (tmp_path / "recipes.db", "another program"),
        (tmp_path / "notes.txt", "not a database"),
    ]:
        before = path.read_bytes()
        with pytest.raises(StoreError, match=cause):
            Store(path)
        assert path.read_bytes() == before
