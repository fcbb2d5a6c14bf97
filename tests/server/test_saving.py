import sqlite3
from contextlib import closing

from tests.support.server import SeatClient, Server


def test_a_killed_server_comes_back_with_its_pending_roll_and_its_retries(own_server):
    gm = own_server.new_table()
    ada = gm.join("Ada")
    ada.move("character.ready", name="Brenna Coalhand")
    act = {"id": "first", "actor": ada.pieces("character")[0]["id"], "pool": ["Dwarf", "Brawn", "Soldier"]}
    reply, before = ada.move("act", faces=[3, 4, 9], **act), ada.view()
    own_server.kill()
    own_server.start()
    assert (ada.view(), ada.move("act", faces=[3, 4, 9], **act)) == (before, reply)
    ada.move("roll.settle", roll=ada.pieces("roll")[0]["id"])
    assert ada.pieces("roll") == []


def test_a_move_that_cannot_be_saved_is_not_made(own_server):
    gm = own_server.new_table()
    before = gm.view()
    with closing(sqlite3.connect(own_server.db, isolation_level=None)) as db:
        db.execute("begin immediate")
        reply = gm.attempt("gm.earn", id="again")
        assert (reply.status_code, "locked" in reply.text, gm.view()) == (503, True, before)
    gm.move("gm.earn", id="again")
    assert gm.pieces("bank")[0]["plot_points"] == 1


def test_two_servers_on_one_database_do_not_overwrite_each_other(own_server):
    gm = own_server.new_table()
    with Server(own_server.folder) as second:
        twin = SeatClient(second, gm.table, gm.token, "gm")
        for each in (gm, twin, gm, twin):
            each.move("gm.earn")
        assert twin.pieces("bank")[0]["plot_points"] == 4
