import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server import SeatClient, Server


def fault(reply):
    return reply.status_code, reply.json()["error"]["message"]


def test_a_move_is_answered_broadcast_and_kept(server):
    gm = server.new_table()
    ada = gm.join("Ada")
    with gm.live() as receive:
        assert receive() == gm.view()
        entry = ada.move("roll", dice="d8 d6 d10", faces=[7, 5, 5])
        assert [(die["size"], die["face"]) for die in entry["dice"]] == [(8, 7), (6, 5), (10, 5)]
        assert receive()["lines"] == entry["lines"] == gm.view()["journal"][-1]["lines"]


def test_the_server_describes_itself(server):
    assert server.http.get("/healthz").json()["status"] == "ok"
    assert "torchlite" in [game["id"] for game in server.http.get("/api/games").json()]
    assert "act" in [move["name"] for move in server.http.get("/api/games/torchlite").json()["moves"]]
    assert "/api/tables/{table}/moves" in server.http.get("/openapi.json").json()["paths"]
    assert "default-src 'none'" in server.http.get("/").headers["content-security-policy"]


def test_a_retry_gets_the_same_reply_and_never_rolls_twice(server):
    gm = server.new_table()
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: gm.attempt("roll", id="once", dice="20d100").text, range(4)))
    gm.move("undo", entry=json.loads(replies[0])["seq"])
    assert set(replies) == {gm.attempt("roll", id="once", dice="20d100").text}
    assert gm.attempt("roll", id="once", dice="d6").status_code == 409
    assert gm.join("Ada").attempt("roll", id="once", dice="d6").status_code == 200


def test_moves_at_once_all_land_in_one_order(server):
    tables = [server.new_table() for _ in range(3)]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda n: tables[n % 3].move("gm.earn"), range(36)))
    assert [(gm.pieces("bank")[0]["plot_points"], gm.view()["seq"]) for gm in tables] == [(12, 13)] * 3


def test_the_journal_comes_in_pages(server):
    gm = server.new_table()
    for number in range(60):
        gm.move("say", text=f"{number}")
    latest = gm.view()["journal"]
    earlier = gm.request("GET", f"/journal?before={latest[0]['seq']}").json()["entries"]
    assert (len(latest), [entry["seq"] for entry in earlier + latest]) == (50, list(range(1, 62)))


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{nope", 422, "not JSON"),
        (b"\xff\x00", 422, "not text"),
        (b"", 422, "“Body” must be filled in"),
        (b"[]", 422, "“Body” must be a set"),
        (b"[" * 100_000, 422, "not JSON"),
        (b'{"id":"a","move":"say","args":{"text":"\\ud800"}}', 422, "not JSON"),
        (b'{"id":"a","move":"say","args":{"text":' + b"[" * 300 + b"]" * 300 + b"}}", 422, "nested 32 deep"),
        ({"move": "say"}, 422, "“Id” must be filled in"),
        ({"id": "a", "move": "dance"}, 422, "no move “dance”"),
        ({"id": "a", "move": "say", "args": {"text": 7}}, 422, "“Text” must be text"),
        ({"id": "a", "move": "say", "args": {"text": "x" * 10_001}}, 422, "10,000 characters"),
        ({"id": "a", "move": "say", "args": {"text": "x" * 300_000}}, 413, "256 KB"),
        ({"id": "a", "move": "roll", "args": {"dice": "d8 d6"}, "faces": [3]}, 422, "die 2 is a d6"),
        ({"id": "a", "move": "roll", "args": {"dice": "d8"}, "faces": [2.5]}, 422, "Item 1 in “Faces”"),
        ({"id": "a", "move": "roll", "args": {"dice": "9999d6*2"}}, 422, "1,000 dice"),
        ({"id": "a", "move": "undo", "args": {"entry": 10**18}}, 422, "too large"),
        ({"id": "a", "move": "undo", "args": {"entry": 99}}, 409, "no entry 99"),
        ({"id": "a", "move": "scene.next"}, 403, "GM’s move"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_names_its_cause_and_changes_nothing(server, body, status, cause):
    ada = server.new_table().join("Ada")
    before = ada.view()
    code, message = fault(ada.request("POST", "/moves", content=body if isinstance(body, bytes) else json.dumps(body)))
    assert (code, cause in message) == (status, True), message
    assert ada.view() == before


def test_tables_and_seats_refuse_bad_input(server):
    gm = server.new_table()
    post = server.http.post
    assert fault(post("/api/tables", json={"game": "chess", "name": "x"}))[0] == 422
    assert fault(post("/api/tables", json={"game": "torchlite", "name": " "})) == (422, "“Name” cannot be empty.")
    assert fault(post("/api/tables", json={"game": "torchlite", "name": "x", "options": ["y"]}))[0] == 422
    assert "Content-Type" in fault(post("/api/tables", data={"game": "torchlite"}))[1]
    assert fault(post(f"/api/tables/{gm.table}/seats", json={"invite": "é", "name": "Ada"}))[0] == 403
    assert fault(post("/api/tables/none/seats", json={"invite": "x", "name": "Ada"}))[0] == 404
    assert fault(gm.request("GET", "/journal?before=soon"))[0] == 422
    assert fault(server.http.get("/api/nothing"))[0] == 404


def test_a_token_opens_its_own_table_only(server):
    one, other = server.new_table(), server.new_table()
    stranger = SeatClient(server, one.table, other.token, "gm")
    assert fault(stranger.request("GET"))[0] == fault(server.http.get(f"/api/tables/{one.table}"))[0] == 401
    with stranger.live() as receive:
        assert receive()["error"]["code"] == "unauthorized"
        with pytest.raises(ConnectionClosed):
            receive()


def test_a_fresh_link_replaces_the_old_one(server):
    gm = server.new_table()
    ada = gm.join("Ada")
    assert ada.request("POST", "/seats/gm/token").status_code == ada.request("GET", "/invite").status_code == 403
    with ada.live() as receive:
        receive()
        fresh = gm.request("POST", f"/seats/{ada.seat}/token").json()
        with pytest.raises(ConnectionClosed):
            receive()
    assert ada.request("GET").status_code == 401
    assert fresh["link"].endswith(f"/t/{gm.table}#{fresh['token']}")
    assert SeatClient(server, gm.table, fresh["token"], ada.seat).view()["seat"] == ada.seat


def test_links_are_made_from_what_a_proxy_says(server):
    gm = server.new_table()
    headers = {"Authorization": f"Bearer {gm.token}", "Host": "table.example.org", "X-Forwarded-Proto": "https"}
    link = server.http.get(f"/api/tables/{gm.table}/invite", headers=headers).json()["link"]
    assert link == f"https://table.example.org/join/{gm.table}#{gm.invite}"
    reply = server.http.post(f"/api/tables/{gm.table}/seats/gm/token", headers=headers | {"Host": "x" * 3000})
    assert (reply.status_code, gm.view()["seq"]) == (422, 1)


def test_a_removed_seat_is_shut_out_until_that_is_undone(server):
    gm = server.new_table()
    ada = gm.join("Ada")
    with ada.live() as receive:
        receive()
        removal = gm.move("seat.remove", seat=ada.seat)
        with pytest.raises(ConnectionClosed):
            receive()
    assert {ada.request("GET", path).status_code for path in ("", "/journal", "/export")} == {401}
    gm.move("undo", entry=removal["seq"])
    assert ada.attempt("say", text="Back!").status_code == 200


def test_the_gm_closes_the_table_or_replaces_the_invitation(server):
    gm = server.new_table()
    knock = {"url": f"/api/tables/{gm.table}/seats", "json": {"invite": gm.invite, "name": "Ada"}}
    gm.move("table.admit", newcomers=False)
    assert fault(server.http.post(**knock)) == (403, "The GM has closed this table to newcomers.")
    gm.move("table.admit", newcomers=True)
    gm.invite = gm.request("POST", "/invite").json()["invite"]
    assert server.http.post(**knock).status_code == 403
    assert gm.join("Ada").view()["seq"] == 4


def test_an_export_imports_as_a_new_table(server):
    gm = server.new_table()
    ada = gm.join("Ada")
    ada.move("character.ready", name="Mother Orrek")
    gm.move("note.add", text="A secret", secret=True)
    file = gm.request("GET", "/export").json()
    reply = server.http.post("/api/imports", json=file)
    copy = SeatClient(server, seat="gm", **reply.json())
    assert (reply.status_code, copy.table != gm.table, copy.view()["pieces"]) == (201, True, gm.view()["pieces"])
    assert [entry["lines"] for entry in copy.view()["journal"][:-1]] == [e["lines"] for e in gm.view()["journal"]]
    assert SeatClient(server, copy.table, ada.token, ada.seat).request("GET").status_code == 401
    copy.move("extra.add", name="Guard")
    for damage, cause in [
        ({"version": 3}, "newer Rushlight"),
        ({"pieces": file["pieces"] * 2}, "repeated or impossible id"),
        ({"pieces": [{"kind": "note", "version": 1}]}, "“Text” must be filled in"),
        ({"pieces": []}, "no seat for the GM"),
        ({"journal": file["journal"][::-1]}, "out of order"),
        ({"journal": [file["journal"][0] | {"at": "0001-01-01T00:00:00+05:00"}]}, "impossible date"),
    ]:
        assert cause in fault(server.http.post("/api/imports", json=file | damage))[1]


def test_limits_are_settings(tmp_path):
    limits = {"RUSHLIGHT_MAX_MOVE_BURST": "3", "RUSHLIGHT_MAX_MOVE_RATE": "2"}
    with Server(tmp_path, env=limits) as server:
        gm = server.new_table()
        refusals = (reply for _ in range(200) if (reply := gm.attempt("say", text="Hi")).is_error)
        assert fault(next(refusals)) == (429, "A seat may make 2 moves a second, in bursts of 3. Wait a moment.")


def test_a_huge_number_typed_as_text_is_refused(server):
    gm = server.new_table()
    assert fault(gm.attempt("override", piece="scene", values={"number": "9" * 25})) == (
        422,
        "“Number” is too large a number.",
    )


def test_a_players_export_imports_with_what_was_hidden_started_afresh(server):
    gm = server.new_table()
    gm.move("difficulty.set", size=12, secret=True)
    file = gm.join("Ada").request("GET", "/export").json()
    file["pieces"].append({"version": 1, "kind": "note", "id": "note-1", "text": "long " * 3000})
    copy = SeatClient(server, seat="gm", **server.http.post("/api/imports", json=file).json())
    assert (copy.pieces("difficulty")[0]["size"], len(copy.pieces("note"))) == (8, 1)
