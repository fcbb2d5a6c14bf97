"""The host's link, and looking after every table with it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import delete, func, select
from websockets.exceptions import ConnectionClosed

from rushlight import Table
from rushlight.errors import Refused
from rushlight.games.registry import all_games
from rushlight.store import Commit, Store, deleting
from rushlight.store.checking import damage_in
from rushlight.store.copying import copy_table
from rushlight.store.schema import metadata, pieces
from rushlight.store.shelf import shelf
from tests.support.cli import as_json, rushlight
from tests.support.parcels import picture
from tests.support.server import SeatClient, Server


def listed(server):
    return {table["id"]: table for table in server.as_host("GET").json()["tables"]}


def do(server, what, gm, **body):
    reply = server.as_host("POST", f"/tables/{gm.table}/{what}", json=body)
    assert reply.is_success, reply.text
    return reply.json()


def opened(server, gm):
    return SeatClient(server, seat="gm", **do(server, "open", gm))


def furnished(server):
    """With a player, a secret picture, an undone move and a move that can be undone."""
    gm = server.new_table()
    gm.join("Ada").move("note.add", text="Ada’s secret", secret=True)
    assert gm.upload("image.upload", "Map.png", picture()).is_success
    gm.move("undo", entry=gm.move("gm.earn")["seq"])
    return gm, gm.move("gm.earn")["seq"]


def assert_whole(copy, gm_view, last):
    view = copy.view()
    assert [each for each in view["pieces"] if each["kind"] != "settings"] == [
        each for each in gm_view["pieces"] if each["kind"] != "settings"
    ]
    assert view["journal"][: len(gm_view["journal"])] == gm_view["journal"]
    assert copy.request("GET", f"/images/{copy.pieces('image')[0]['id']}").status_code == 200
    copy.move("undo", entry=last)
    assert copy.pieces("bank")[0]["plot_points"] == 0


def until_closed(socket):
    with pytest.raises(ConnectionClosed):
        [socket.recv(timeout=30) for _ in range(10)]


def test_only_the_secret_makes_a_host_and_wrong_guesses_never_lock_it_out(tmp_path):
    with Server(tmp_path, env={"RUSHLIGHT_MAX_GUESSES": "2"}) as server:
        gm = server.new_table()
        routes = server.http.get("/openapi.json").json()["paths"]
        asked = [(verb, path.format(table=gm.table)) for path in routes if "/host" in path for verb in routes[path]]
        assert [server.http.request(*each).status_code for each in asked] == [401] * 9
        assert [server.as_host("GET", secret=each).status_code for each in (gm.token, "a", "b")] == [401, 401, 429]
        reply = server.as_host("GET")
        assert (len(reply.json()["tables"]), reply.headers["cache-control"]) == (1, "no-store")
        opened(server, gm)
        backup = Path(as_json("backup", tmp_path / "copy.sqlite3", "--db", server.db)["backup"])
        rushlight("export", gm.table, "--db", server.db, "--out", tmp_path / "table.json")
        kept = [backup.read_bytes(), (tmp_path / "table.json").read_bytes(), gm.request("GET", "/export").content]
        assert [server.secret.encode() in each for each in (*kept, server.log.encode())] == [False] * 4


def test_the_link_serves_every_process_until_it_is_replaced(tmp_path, location):
    (other := tmp_path / "other").mkdir()
    with Server(tmp_path, db=location) as one, Server(other, db=location) as two:
        assert as_json("tables", "--db", location, "--host-link")["link"].endswith(f"/#{one.secret}")
        assert one.secret == two.secret
        gm = one.new_table()
        hosts = opened(one, gm)
        assert opened(two, gm).token == hosts.token != gm.token
        assert hosts.view()["seat"] == gm.view()["seat"] == "gm"

        # A token that was shut out, with a lost phone, is not brought back.
        gm.token = gm.request("POST", "/seats/gm/token").json()["token"]
        again = opened(one, gm)
        assert [each.request("GET").status_code for each in (hosts, again, gm)] == [401, 200, 200]

        new = one.as_host("POST", "/secret").json()["secret"]
        assert [two.as_host("GET", secret=each).status_code for each in (one.secret, new)] == [401, 200]
        assert [each.request("GET").status_code for each in (again, gm)] == [401, 200]
        newest = as_json("tables", "--db", location, "--new-host-link")["secret"]
        assert [one.as_host("GET", secret=each).status_code for each in (new, newest)] == [401, 200]
    with Server(tmp_path, db=location) as restarted:
        assert restarted.secret == newest


def test_every_table_is_listed_without_being_loaded_and_is_renamed_and_archived(tmp_path, location):
    with closing(Store(location)) as store:
        table = Table.new("torchlight")
        table.join("bo"), table.join("Ada"), table.join("Cy")
        for name in ("session.end", "session.start", "session.end"):
            ended = table.gm.move(name)
        stored = store.create(table.state, table.journal)
    with Server(tmp_path, db=location) as server:
        found = listed(server)[stored.table]
        assert (found["game"], found["players"], found["origin"]) == ("torchlight", ["Ada", "bo", "Cy"], None)
        at = table.journal[ended.seq - 1].model_dump(mode="json")["at"]
        assert found["session"] == {"number": 2, "at": at, "has_ended": True}
        assert server.http.get("/healthz").json()["tables"] == 0

        gm = SeatClient(server, seat="gm", **vars(stored))
        gm.move("session.start")
        with gm.live() as receive:
            receive()
            do(server, "rename", gm, name="<b>Ash</b>")
            assert receive()["lines"][0]["text"] == "The table is now called <b>Ash</b>."
        assert server.as_host("POST", f"/tables/{gm.table}/rename", json={"name": " "}).status_code == 422
        for archived in (True, False):
            (found,) = do(server, "archive", gm, archived=archived)["tables"]
            assert (found["name"], found["archived"], found["session"]["number"]) == ("<b>Ash</b>", archived, 3)
            assert gm.view()["seat"] == "gm"
        for what in ("open", "copy", "delete"):
            assert server.as_host("POST", f"/tables/nothing/{what}").status_code == 404


def test_sessions_from_before_there_were_records_are_counted_unless_undone(tmp_path):
    table = Table.new("torchlite")
    table.gm.move("say", text='"move":"session.end"')
    for name in ("session.end", "session.start") * 2:
        table.gm.move(name)
    table.gm.move("undo", entry=table.gm.move("session.end").seq)
    with closing(Store(tmp_path / "tables.sqlite3")) as store:
        store.create(table.state, table.journal)
        with store.database.writing() as db:
            db.execute(delete(pieces).where(pieces.c.id.like("past-session-%")))
        (found,) = shelf(store.database)
    assert (found.session.number, found.session.has_ended) == (3, False)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_each_games_demo_is_copied_whole_and_deleted_into_a_file_of_its_own(tmp_path, game):
    table = Table.new(game.id, demo=True)
    with closing(Store(tmp_path / "tables.sqlite3")) as store:
        copy = copy_table(store, store.create(table.state, table.journal).table).table
        assert (damage_in(store, copy), set(store.load(copy).pieces)) == ([], set(table.state.pieces))
        assert deleting.shut_table(store, copy).path.suffix == ".json"


def test_a_copy_is_whole_and_it_and_an_import_can_be_told_from_the_original(tmp_path, location):
    with Server(tmp_path, db=location) as server:
        gm, last = furnished(server)
        before = gm.view()
        copy = SeatClient(server, seat="gm", **do(server, "copy", gm))
        assert_whole(copy, before, last)
        assert (gm.view(), copy.invite != gm.invite) == (before, True)
        assert SeatClient(server, copy.table, gm.token, "gm").request("GET").status_code == 401
        do(server, "copy", gm)
        for rename in (False, True):
            server.http.post("/api/imports", params={"rename": rename}, json=gm.request("GET", "/export").json())
        assert {(each["name"], each["origin"]) for each in listed(server).values()} == {
            ("Test table", None),
            ("Test table (copy)", "copied"),
            ("Test table (copy 2)", "copied"),
            ("Test table", "imported"),
            ("Test table (imported)", "imported"),
        }
        do(server, "rename", gm, name="x" * 120)
        longest = do(server, "copy", gm)["table"]
        assert listed(server)[longest]["name"] == "x" * 112 + "… (copy)"
        assert as_json("check", "--db", location)["ok"]


def test_a_delete_shuts_every_process_out_leaves_no_row_and_its_backup_comes_back(tmp_path, location):
    (other := tmp_path / "other").mkdir()
    with Server(tmp_path, db=location) as one, Server(other, db=location) as two:
        (gm, last), bystander = furnished(one), one.new_table()
        before = gm.view()
        with closing(gm.connect()) as here, closing(gm.at(two).connect()) as there:
            here.recv(timeout=30), there.recv(timeout=30)
            backup = Path(do(one, "delete", gm)["backup"])
            until_closed(here), until_closed(there)
        assert [each.request("GET").status_code for each in (gm, gm.at(two), bystander)] == [404, 404, 200]
        with closing(Store(location)) as store, store.database.reading() as db:
            keys = [each.c.table_id for each in metadata.sorted_tables if "table_id" in each.c]
            for key in (*keys, metadata.tables["tables"].c.id):
                assert db.scalar(select(func.count()).where(key == gm.table)) == 0, key
        assert backup.stat().st_mode & 0o077 == 0
        back = one.http.post("/api/imports", json=json.loads(backup.read_bytes())).json()
        assert_whole(SeatClient(one, seat="gm", **back), before, last)


def test_a_deleted_table_is_listed_by_name_and_brought_back_once(own_server):
    def bring_back(file):
        return own_server.as_host("POST", "/deleted/bring-back", json={"file": file})

    def deleted():
        return {each["file"]: each["name"] for each in own_server.as_host("GET", "/deleted").json()["tables"]}

    gm, last = furnished(own_server)
    do(own_server, "rename", gm, name="Ash / Émber")
    before, backup = gm.view(), Path(do(own_server, "delete", gm)["backup"])
    backup.with_name("deleted-cut-short.json").write_bytes(backup.read_bytes()[:30])
    assert "-Ash-Émber-" in backup.name
    assert deleted() == {backup.name: "Ash / Émber", "deleted-cut-short.json": None}
    assert [bring_back(each).status_code for each in ("deleted-cut-short.json", str(backup))] == [422, 404]
    assert_whole(SeatClient(own_server, seat="gm", **bring_back(backup.name).json()), before, last)
    assert (bring_back(backup.name).status_code, list(deleted())) == (404, ["deleted-cut-short.json"])
    assert backup.with_name(f"brought-back-{backup.name}").exists()


def test_a_mistyped_address_is_a_page_for_a_browser_and_json_for_a_program(server):
    asked = [("/nope", "text/html"), ("/nope", "*/*"), ("/api/nope", "text/html")]
    replies = [server.http.get(path, headers={"accept": accept}) for path, accept in asked]
    assert [(each.status_code, "json" in each.headers["content-type"]) for each in replies] == [
        (404, False),
        (404, True),
        (404, True),
    ]


def test_nothing_is_deleted_if_the_backup_fails_and_a_damaged_table_is_kept_with_its_database(own_server):
    gm, folder = own_server.new_table(), own_server.folder / "backups"
    folder.write_text("In the way")
    reply = own_server.as_host("POST", f"/tables/{gm.table}/delete")
    assert (reply.status_code, "Nothing was deleted" in reply.text, gm.view()["seat"]) == (503, True, "gm")
    folder.unlink()
    with closing(sqlite3.connect(own_server.db)) as db, db:
        db.execute("update pieces set data = 'ruined' where id = 'settings'")
    assert listed(own_server)[gm.table]["name"] == "(damaged)"
    deleted = do(own_server, "delete", gm)
    assert ("rushlight restore" in deleted["way_back"], listed(own_server)) == (True, {})
    assert [each["id"] for each in as_json("tables", "--db", deleted["backup"])] == [gm.table]


@pytest.mark.parametrize("moves", [1, 3])
def test_a_move_that_is_made_during_the_backup_is_never_lost(tmp_path, monkeypatch, moves):
    table, words, export = Table.new("torg"), ["Wait!"] * moves, deleting.exported

    def while_playing(store, table_id):
        yield from export(store, table_id)
        if words:
            table.gm.move("say", text=words.pop())
            store.commit([Commit(table_id, table.journal[-1])])

    monkeypatch.setattr(deleting, "exported", while_playing)
    with closing(Store(tmp_path / "tables.sqlite3")) as store:
        table_id = store.create(table.state, table.journal).table
        if moves == 1:
            assert "Wait!" in deleting.shut_table(store, table_id).path.read_text("utf-8")
        else:
            with pytest.raises(Refused, match="not deleted"):
                deleting.shut_table(store, table_id)
        left = (len(store.summaries()), len(list((tmp_path / "backups").iterdir())))
        assert left == ((0, 1) if moves == 1 else (1, 0))
