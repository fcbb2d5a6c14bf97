import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from rushlight import Table
from rushlight.engine.entries import Change
from rushlight.errors import NotFound, StoreError
from rushlight.games.common.table.notes import Note
from rushlight.store import Commit, Conflict, Receipt, Store, backup
from rushlight.store.migrating import SCRIPTS, migrate
from rushlight.store.schema import metadata
from tests.support.cli import as_json, refusal, rushlight
from tests.support.postgres import PASSWORD

RELEASED = Path(__file__).parents[1] / "released" / "1"


@pytest.fixture
def store(location):
    with closing(Store(location)) as opened:
        yield opened


def sql(store, statement):
    with store.database.writing() as db:
        db.exec_driver_sql(statement)


def saved(store):
    table = Table.new("torchlite")
    return table, store.create(table.state, table.journal).table


def test_the_migrations_build_the_schema_with_durable_settings(store):
    with store.database.writing() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        asked = {"sqlite": {"pragma journal_mode": "wal", "pragma synchronous": 2}}
        for question, answer in asked.get(db.dialect.name, {"show synchronous_commit": "on"}).items():
            assert db.exec_driver_sql(question).scalar() == answer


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


def test_a_move_may_remove_many_pieces_and_only_from_its_own_table(store):
    (one, one_id), (other, other_id) = saved(store), saved(store)
    notes = [Note(id=f"note-{number}", text="A clue") for number in range(1500)]
    opened = one.journal[0]
    adding = opened.but(seq=2, changes=tuple(Change(note.id, None, note) for note in notes))
    removing = opened.but(seq=3, changes=tuple(Change(note.id, note, None) for note in notes[1:]))
    store.commit([Commit(one_id, adding), Commit(other_id, adding)])
    store.commit([Commit(one_id, removing)])
    assert store.load(one_id).pieces.keys() - one.state.pieces.keys() == {"note-0"}
    assert len(store.load(other_id).pieces.keys() - other.state.pieces.keys()) == 1500


def test_any_text_can_be_stored_and_asked_about(store):
    table, table_id = saved(store)
    table.gm.move("note.add", text="\0'; drop table pieces; -- 🕯 %s")
    receipt = Receipt.of("\0'%", [])
    store.commit([Commit(table_id, table.journal[-1], receipt)])
    assert store.load(table_id).pieces == table.state.pieces
    assert store.answered(table_id, table.state.game, "gm", receipt.id) == (table.journal[-1], receipt.hash)
    with pytest.raises(NotFound):
        store.seat_of("\0", "\0")


def test_a_damaged_table_does_not_stop_the_rest_and_check_names_it(store, location):
    (_, damaged), (_, torn), (_, changed), (_, whole) = (saved(store) for _ in range(4))
    assert as_json("check", "--db", location)["ok"]
    sql(store, f"update pieces set data = 'oops' where table_id = '{damaged}'")
    sql(store, f"update entries set record = '[' where table_id = '{torn}'")
    sql(store, f"delete from pieces where table_id = '{changed}' and id = 'bank'")
    with pytest.raises(StoreError, match="cannot be opened"):
        store.load(damaged)
    assert [entry.lines[0].text for entry in store.before(torn, 9)] == [
        "Entry 1 of this table’s journal cannot be read."
    ]
    assert {each.id: each.name for each in store.summaries()}[whole] == "Our table"
    done = rushlight("check", "--db", location)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "1 table whole, 3 damaged.")
    assert f"{changed} Our table: The piece bank is not as the journal left it." in done.stdout


def test_a_newer_format_is_refused_and_left_alone(store, location):
    _, table_id = saved(store)
    sql(store, "update alembic_version set version_num = '999'")
    store.close()
    before = Path(location).read_bytes() if "://" not in location else None
    assert "newer Rushlight" in refusal("serve", "--port", 0, "--db", location)
    assert before is None or Path(location).read_bytes() == before
    assert store.load(table_id).seq == 1


def test_another_programs_file_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "recipes.db")) as db:
        db.execute("create table recipes (name)")
    (tmp_path / "notes.txt").write_text("Not a database, and long enough for SQLite to be sure of it.")
    for path, cause in [(tmp_path / "recipes.db", "another program"), (tmp_path / "notes.txt", "not a database")]:
        before = path.read_bytes()
        with pytest.raises(StoreError, match=cause):
            Store(path)
        assert path.read_bytes() == before


NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "{next}", "{last}"
def upgrade():
    op.add_column("tables", sa.Column("motto", sa.Text))
    {then}
"""


@pytest.mark.parametrize("fails", [False, True])
def test_a_migration_is_backed_up_first_and_is_all_or_nothing(store, tmp_path, monkeypatch, fails):
    monkeypatch.setattr(backup, "default_database", lambda: tmp_path / "data" / "rushlight.sqlite3")
    table, table_id = saved(store)
    scripts = shutil.copytree(SCRIPTS, tmp_path / "migrations")
    last = len(list(scripts.glob("versions/v*.py")))
    text = NEXT_MIGRATION.format(next=last + 1, last=last, then="op.drop_table('nothing')" if fails else "")
    (scripts / "versions" / f"v{last + 1}_motto.py").write_text(text)
    with pytest.raises(StoreError) if fails else nullcontext():
        migrate(store.database, scripts)
    with store.database.reading() as db:
        assert ("motto" in [column["name"] for column in inspect(db).get_columns("tables")]) != fails
    (copy,) = tmp_path.rglob(f"backups/*-format-{last}.sqlite3")
    with closing(Store(copy)) as older:
        assert older.load(table_id).pieces == table.state.pieces


def test_processes_that_start_together_migrate_once(location):
    with ThreadPoolExecutor(2) as pool:
        made = list(pool.map(lambda _: rushlight("import", RELEASED / "torg.json", "--db", location), range(2)))
    assert [done.stderr for done in made] == ["", ""]
    assert len(as_json("tables", "--db", location)) == 2


def test_a_database_that_is_not_there_is_named_without_its_password(postgres):
    message = refusal("tables", "--db", postgres.url("nothing"))
    assert ("does not exist" in message, PASSWORD in message) == (True, False)


def test_one_commit_takes_more_rows_than_fit_a_statement(location):
    with closing(Store(location)) as store:
        tables = [Table.new("torchlite", seed=seed) for seed in range(40)]
        saved = {store.create(table.state, table.journal).table: table for table in tables}
        for move, args in (("note.add", {"text": "100% {sure}?"}), ("undo", {"entry": 2})):
            for table in tables:
                table.gm.move(move, **args)
            store.commit([Commit(name, table.journal[-1]) for name, table in saved.items()])
            assert [store.load(name).pieces for name in saved] == [table.state.pieces for table in tables]
