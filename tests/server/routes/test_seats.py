"""People keep their seats: several devices, and asking for a seat back."""

import pytest

from tests.support.server import SeatClient, Server


@pytest.fixture
def gm(tmp_path, location):
    with Server(tmp_path, db=location, env={"RUSHLIGHT_MAX_DEVICES": "3"}) as server:
        yield server.new_table()


def post(gm, path, **body):
    return gm.server.http.post(f"/api/tables/{gm.table}{path}", json=body)


def ask(gm, name):
    reply = post(gm, "/seat-requests", invite=gm.invite, name=name).json()
    return SeatClient(gm.server, gm.table, reply["token"], reply["seat"]), reply["code"]


def answer_to(device):
    return post(device, "/seat-requests/answer", token=device.token).json()["answer"]


def test_a_returning_player_gets_their_seat_only_once_the_gm_allows_it(gm):
    ada, bo = gm.join("Ada"), gm.join("Bo")
    gm.move("table.admit", newcomers=False)
    with gm.live() as receive:
        receive()
        phone, code = ask(gm, " ada ")
        assert receive() == {"asking": [{"seat": ada.seat, "code": code}]}
        assert (answer_to(phone), phone.request("GET").status_code) == ("waiting", 401)
        assert bo.request("POST", f"/seat-requests/{code}", json={"allow": True}).status_code == 403
        assert gm.request("POST", f"/seat-requests/{code}", json={"allow": True}).status_code == 200
        assert receive() == {"asking": []}
    assert (answer_to(phone), phone.view()["seat"], ada.view()["seat"]) == ("allowed", ada.seat, ada.seat)
    assert gm.request("POST", f"/seat-requests/{code}", json={"allow": False}).status_code == 404

    stranger, code = ask(gm, "Bo")
    gm.request("POST", f"/seat-requests/{code}", json={"allow": False})
    assert (answer_to(stranger), stranger.request("GET").status_code) == ("refused", 401)
    asked = [(gm.invite, "GM"), (gm.invite, "Nobody"), ("wrong", "Ada")]
    assert [post(gm, "/seat-requests", invite=i, name=name).status_code for i, name in asked] == [403, 404, 403]


def test_a_device_is_added_beside_the_others_and_a_fresh_link_shuts_them_all_out(gm):
    ada, bo = gm.join("Ada"), gm.join("Bo")
    path = f"/seats/{ada.seat}/devices"
    tokens = [ada.token, *(seat.request("POST", path).json()["token"] for seat in (ada, gm))]
    assert post(gm, "/door", invite=gm.invite, tokens=tokens).json()["working_tokens"] == tokens
    assert bo.request("POST", path).status_code == 403
    assert "may have 3 devices" in ada.request("POST", path).text
    fresh = gm.request("POST", f"/seats/{ada.seat}/token").json()["token"]
    assert post(gm, "/door", invite=gm.invite, tokens=[*tokens, fresh]).json()["working_tokens"] == [fresh]
    gm.move("seat.remove", seat=ada.seat)
    door = post(gm, "/door", invite=gm.invite, tokens=[fresh]).json()
    assert (door["working_tokens"], door["players"]) == ([], ["Bo"])


def test_an_undone_message_keeps_its_words_from_every_route_until_it_is_put_back(gm):
    ada, bo = gm.join("Ada"), gm.join("Bo")
    undo = ada.move("undo", entry=ada.move("say", text="I stole the crown")["seq"])
    assert undo["lines"][0]["text"] == "Ada takes back a message."
    for seat in (gm, bo):
        assert not any("crown" in seat.request("GET", path).text for path in ("", "/journal", "/journal.md", "/export"))
    ada.move("undo", entry=undo["seq"])
    assert "crown" in bo.request("GET", "/journal").text
