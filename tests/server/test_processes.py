"""Several server processes on one database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.cli import as_json
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.fixture
def two_on(tmp_path):
    with ExitStack() as stack:

        def start(db):
            folders = [tmp_path / name for name in ("one", "other")]
            return [folder.mkdir() or stack.enter_context(Server(folder, db=db)) for folder in folders]

        yield start


def test_two_processes_share_a_table(two_on, location):
    one, other = two_on(location)
    gm = one.new_table()
    twin = gm.at(other)
    with twin.live() as receive:
        receive()
        ada = gm.join("Ada").at(other)
        with ThreadPoolExecutor(6) as pool:
            replies = list(pool.map(lambda n: (gm, twin)[n % 2].move("gm.earn", id=f"{n // 2}"), range(40)))
        assert replies[::2] == replies[1::2]
        assert [receive()["seq"] for _ in range(21)] == list(range(2, 23))
        note = gm.move("note.add", text="Made on one")["put"][0]["id"]
        receive.send({"id": "edit", "move": "note.edit", "args": {"note": note, "text": "Changed on the other"}})
        assert [receive() for _ in range(3)][-1] == {"id": "edit", "saved": 24}
    assert (gm.view(), ada.pieces("bank")[0]["plot_points"]) == (twin.view(), 20)
    with ada.live() as receive:
        receive()
        gm.request("POST", f"/seats/{ada.seat}/token")
        with pytest.raises(ConnectionClosed):
            receive()


def test_play_goes_on_after_a_process_is_killed_and_postgresql_crashes(two_on, own_postgres):
    db = own_postgres.new_database()
    one, other = two_on(db)
    gm = one.new_table()
    ada = gm.join("Ada").at(other)
    with ada.live() as receive:
        receive()
        rolled = gm.move("roll", id="roll", dice="20d100")
        gm.move("gm.earn", id="first")
        one.kill()
        assert gm.at(other).move("roll", id="roll", dice="20d100") == rolled
        gm.at(other).move("gm.earn", id="second")

        own_postgres.crash()
        assert gm.at(other).attempt("gm.earn", id="third").status_code == 503
        receive.send({"id": "hello", "move": "say", "args": {"text": "Anyone there?"}})
        heard = [receive() for _ in range(4)]
        assert [each.get("seq") or each["error"]["code"] for each in heard] == [3, 4, 5, "unavailable"]
        own_postgres.start()
        one.start()

        for name in ("first", "second", "third"):
            eventually(lambda name=name: gm.attempt("gm.earn", id=name).is_success)
        assert receive()["seq"] == 6
        receive.send({"id": "hello", "move": "say", "args": {"text": "Anyone there?"}})
        assert (receive()["seq"], receive()) == (7, {"id": "hello", "saved": 7})
    assert (gm.pieces("bank")[0]["plot_points"], gm.view()["seq"], as_json("check", "--db", db)["ok"]) == (3, 7, True)
