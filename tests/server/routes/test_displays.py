"""A display sees what is public, and does nothing."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.bouts import party_at
from tests.support.parcels import picture
from tests.support.server import SeatClient, Server

TABLE = "/api/tables/{table}"
OPEN_TO_A_DISPLAY = {"", "/offers", "/texts/{piece}", "/images/{image}", "/display/invitation"}
WITHOUT_A_TOKEN = {"/door", "/seats", "/seat-requests", "/seat-requests/answer"}


def display_at(gm, path="/display/devices"):
    return SeatClient(gm.server, gm.table, gm.request("POST", path).json()["token"], "display")


def test_every_route_of_a_table_refuses_a_display_unless_it_is_listed_here(server):
    gm = server.new_table()
    tv, before, opened = display_at(gm), gm.view(), set()
    for path, methods in server.http.get("/openapi.json").json()["paths"].items():
        if not path.startswith(TABLE) or (route := path.removeprefix(TABLE)) in WITHOUT_A_TOKEN:
            continue
        for method in methods:
            reply = tv.request(method.upper(), re.sub(r"\{\w+\}", "123", route), json={})
            if not (reply.status_code == 403 and "for a display" in reply.text):
                opened.add((method, route))
    assert opened == {("get", route) for route in OPEN_TO_A_DISPLAY}
    with tv.live() as receive:
        receive()
        receive.send({"id": "1", "move": "safety.pause"})
        assert "for a display" in receive()["error"]["message"]
    assert gm.view() == before


def test_a_display_looks_back_for_public_rolls_alone(server):
    gm = server.new_table("torchlight")
    public = gm.move("roll", dice="2d6")["seq"]
    gm.move("roll", dice="3d6", secret=True)
    found = display_at(gm).request("GET", "/journal?only=rolls").json()["entries"]
    assert [each["seq"] for each in found] == [public]


def test_a_display_is_no_player(server):
    gm = server.new_table()
    ada, tv = gm.join("Ada"), display_at(gm)
    assert [seat["name"] for seat in tv.pieces("seat")] == ["GM", "Ada"]
    assert gm.attempt("whisper", to="display", text="Psst").text == gm.attempt("whisper", to="x", text="Psst").text
    assert gm.request("POST", "/seats/display/devices").status_code == 404
    assert {ada.request("POST", f"/display/{each}").status_code for each in ("devices", "token")} == {403}
    assert ada.request("POST", "/display/pairings", json={"code": "BCDFGH"}).status_code == 403
    assert ada.request("GET", "/display/invitation").status_code == 403


@pytest.mark.parametrize("game", ["torchlite", "torg", "torchlight", "torchbearer"])
def test_a_display_sees_only_what_everyone_sees(server, game):
    gm = server.new_table(game, demo=True)
    ada, tv = party_at(gm.join("Ada"), game, 1), display_at(gm)
    with tv.live() as receive:
        receive()
        gm.move("whisper", to=ada.seat, text="Hush")
        ada.move("note.private", text="Hush")
        gm.move("say", text="Aloud")
        assert [line["text"] for line in receive()["lines"]] == ["Aloud"]
    public = [each for each in gm.view()["pieces"] if each["audience"]["gm"] and each["audience"]["players"]]
    assert tv.view()["pieces"] == public
    assert "Hush" not in "".join(tv.heard)
    hidden = gm.pieces("prepared-scene")[0]["id"]
    assert tv.request("GET", f"/texts/{hidden}").text == tv.request("GET", "/texts/note-999").text
    assert tv.request("GET", f"/texts/{tv.pieces('read-aloud')[0]['id']}").status_code == 200
    offers = tv.request("GET", "/offers?controls=true").json()
    assert offers["offers"] + offers["others"] + offers["barred"] == []


def test_a_display_does_not_see_the_script_that_the_players_hide_from_the_gm(server):
    gm = server.new_table("torchbearer")
    ada, tv = gm.join("Ada"), display_at(gm)
    ada.move("character.ready", name="Yrsa Wetboots")
    yrsa, goblin = ada.pieces("character")[0]["id"], gm.move("monster.add", name="Gutter Goblin")["put"][0]["id"]
    gm.move("conflict.start", type="Kill", captain=yrsa, foes=[goblin])
    ada.move("test.roll", test=ada.pieces("test")[0]["id"], faces=[4, 4, 1, 1, 1])
    assert "Waiting for Ada" in str(tv.offers()["waiting"])
    with tv.live() as receive:
        receive()
        ada.move("conflict.script", side="party", deeds=[{"fighter": yrsa, "action": "Feint"}] * 3)
        receive()
    assert [len(each.pieces("script")) for each in (ada, tv)] == [1, 0]
    deed = f'"fighter":"{yrsa}","action":"Feint"'
    assert [deed in "".join(each.heard) for each in (ada, tv)] == [True, False]


def test_a_display_gets_a_picture_only_once_everyone_is_shown_it(server):
    gm = server.new_table()
    ada, tv = gm.join("Ada"), display_at(gm)
    gm.upload("image.upload", "map.png", picture())
    image = gm.pieces("image")[0]["id"]
    gm.move("image.show", image=image, to=[ada.seat])
    assert [each.request("GET", f"/images/{image}").is_success for each in (ada, tv)] == [True, False]
    gm.move("image.show", image=image)
    assert tv.request("GET", f"/images/{image}").is_success


def test_the_invitation_on_show_follows_a_renewal_and_goes_when_the_table_closes(server):
    gm = server.new_table()
    tv = display_at(gm)

    def shown():
        return tv.request("GET", "/display/invitation").json()["invitation"]

    assert shown()["link"].endswith(gm.invite)
    renewed = gm.request("POST", "/invite").json()
    assert (shown()["link"], shown()["qr"]) == (renewed["link"], renewed["qr"])
    gm.move("table.admit", newcomers=False)
    assert shown() is None


def test_a_tv_is_paired_once_by_its_code_and_a_new_link_shuts_it_out(tmp_path, location):
    with Server(tmp_path, db=location) as server, ThreadPoolExecutor() as threads:
        gm = server.new_table()

        def ask(code):
            return server.http.post("/api/pairings", json={"code": code}).json()

        assert ask("BCDFGH") == {"table": None, "token": None}
        assert "six letters" in gm.request("POST", "/display/pairings", json={"code": "BCD"}).text
        typed = threads.submit(gm.request, "POST", "/display/pairings", json={"code": "bcd fgh"})
        while not (paired := ask("BCDFGH"))["token"]:
            assert not typed.done()
            assert ask("BCDFGJ")["token"] is None
        assert (typed.result().status_code, ask("BCDFGH")["token"]) == (200, None)
        tv = SeatClient(server, seat="display", **paired)
        assert tv.view()["seat"] == "display"
        fresh = display_at(gm, "/display/token")
        assert [each.request("GET").status_code for each in (tv, fresh, gm)] == [401, 200, 200]


def test_a_mistyped_code_is_named_and_opens_nothing_afterwards(server):
    reply = server.new_table().request("POST", "/display/pairings", json={"code": "zzzzzz"})
    assert "No TV is showing ZZZ ZZZ" in reply.text
    assert server.http.post("/api/pairings", json={"code": "ZZZZZZ"}).json()["token"] is None


def test_a_tv_may_keep_asking_but_nobody_can_try_code_after_code(tmp_path):
    with Server(tmp_path, env={"RUSHLIGHT_MAX_GUESSES": "2"}) as server:
        codes = ["BBBBBB"] * 5 + ["CCCCCC", "DDDDDD", "bbb bbb"]
        replies = [server.http.post("/api/pairings", json={"code": code}) for code in codes]
    assert [each.status_code for each in replies] == [200] * 6 + [429, 200]
    assert "2 times a minute" in replies[6].text
