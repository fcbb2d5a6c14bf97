"""Pictures, adventures and long texts on their way in, and pictures on their way out."""

import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from urllib.parse import urlencode

import pytest
from PIL import Image

from rushlight.limits import limits
from tests.support.server import Server
from tests.support.uploads import picture, zipped

VAULT = {"adventure.md": "# Hill\n\n## Gate\n\n![[a.png]] ![[b.png]]", "a.png": picture(1), "b.png": picture(2)}


def rows(server):
    with closing(sqlite3.connect(server.db)) as db:
        return [db.execute(f"select count(*) from {each}").fetchone()[0] for each in ("entries", "pieces", "blobs")]


def answer_before_the_body(seat, route, size, **query):
    """The body is announced and never sent, so a server that waited for it would not answer."""
    head = f"POST /api/tables/{seat.table}{route}?{urlencode(query)} HTTP/1.1\r\nHost: localhost\r\n"
    with socket.create_connection(("127.0.0.1", seat.server.port), timeout=20) as connection:
        connection.sendall(f"{head}Authorization: Bearer {seat.token}\r\nContent-Length: {size}\r\n\r\n".encode())
        answer = b""
        while not answer.endswith(b"}}"):
            answer += connection.recv(4096) or b"}}"
    return int(answer.split()[1]), answer.decode()


def test_a_body_past_its_limit_is_refused_unread_and_by_name(server):
    gm = server.new_table()
    for route, move, most in [
        ("/uploads", "adventure.upload", limits().adventure_bytes),
        ("/adventures/uploads", "", limits().adventure_bytes),
        ("/uploads", "image.upload", limits().picture_bytes),
        ("/uploads", "portrait.upload", limits().picture_bytes),
        ("/uploads", "pack.upload", limits().file_bytes),
        ("/d20/uploads", "adventure.upload", limits().file_bytes),
    ]:
        status, answer = answer_before_the_body(gm, route, most + 1, id=1, move=move, name="Great hall.zip")
        assert (status, "Great hall.zip may be" in answer) == (413, True)
    assert answer_before_the_body(gm, "/uploads", limits().file_bytes + 1, id=1, move="adventure.upload")[0] == 413


@pytest.mark.parametrize("route", ["/uploads", "/adventures/uploads"])
def test_only_the_gm_can_make_the_server_read_an_adventure(server, route):
    ada = server.new_table().join("Ada")
    asked = {"id": 1, "move": "adventure.upload", "name": "Vault.zip"}
    assert answer_before_the_body(ada, route, 100_000_000, **asked)[0] == 403
    ada.token = "wrong"
    assert answer_before_the_body(ada, route, 100_000_000, **asked)[0] == 401


def test_a_failed_upload_adds_no_row(tmp_path):
    with Server(tmp_path, env={"RUSHLIGHT_MAX_PICTURES": "2"}) as server:
        gm = server.new_table()
        gm.upload("image.upload", "First.png", picture())
        before = rows(server)
        for move, name, data, args, cause in [
            ("adventure.upload", "Hill.zip", zipped(VAULT), {}, "no room"),
            ("adventure.upload", "Hill.zip", zipped(VAULT)[:-30], {}, "Hill.zip is a damaged zip"),
            ("adventure.upload", "Hill.zip", zipped(VAULT | {"../a.md": "A"}), {}, "leaves its folder"),
            ("image.upload", "Map.png", picture(3)[:200], {}, "Map.png is damaged"),
            ("image.upload", "Map.png", picture(3), {"adventure": "adventure-9"}, "no such adventure"),
        ]:
            assert cause in gm.upload(move, name, data, **args).text
        assert rows(server) == before


def test_a_retry_gets_the_same_reply_and_adds_nothing(own_server):
    gm = own_server.new_table()
    uploads = [("image.upload", "Map.png", picture()), ("adventure.upload", "Hill.zip", zipped(VAULT))]
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda each: gm.upload(*each, id=each[0]).json(), [uploads[0], *uploads]))
    before = rows(own_server)
    own_server.kill()
    own_server.start()
    assert [gm.upload(*each, id=each[0]).json() for each in (uploads[0], *uploads)] == replies
    assert gm.upload("image.upload", "Map.png", picture(9), id="image.upload").status_code == 409
    assert (rows(own_server), len(gm.pieces("image"))) == (before, 3)


def test_play_and_other_uploads_go_on_while_a_vault_is_encoded(server):
    gm, large = server.new_table(), picture(size=(2000, 2000))
    vault = zipped(VAULT | {f"{number}.png": large for number in range(16)})
    with ThreadPoolExecutor(1) as pool:
        upload, rounds = pool.submit(gm.upload, "adventure.upload", "Hill.zip", vault), 0
        while not upload.done():
            gm.move("roll", dice="d6")
            assert gm.upload("image.upload", "Map.png", picture()).status_code == 200
            rounds += 1
    assert (upload.result().status_code, rounds > 10) == (200, True)


def test_a_chapter_goes_through_uploads_with_no_name(server):
    gm, text = server.new_table(), ("The tide turns — again.\n\n" * 30_000)[: limits().chapter - 1] + "!"
    assert gm.attempt("note.add", text=text).status_code == 413

    def sent(number, text):
        return gm.request("POST", "/uploads", params={"id": number, "move": "note.add"}, json={"text": text})

    assert sent(1, text).json() == sent(1, text).json()
    assert [note["text"] for note in gm.pieces("note")] == [text]
    assert "500,000 characters" in sent(2, text + "!").text


def test_a_screen_is_sent_the_least_size_that_fills_it(server):
    gm = server.new_table()
    image = gm.upload("image.upload", "Map.png", picture(size=(2400, 1200))).json()["put"][0]["id"]
    replies = [gm.request("GET", f"/images/{image}{asked}") for asked in ("?width=64", "?width=975", "?width=2100", "")]
    assert [Image.open(BytesIO(each.content)).size[0] for each in replies] == [160, 1080, 2400, 2400]


def test_uploading_a_lost_picture_again_mends_it(own_server):
    gm = own_server.new_table()
    image = gm.upload("image.upload", "Map.png", picture()).json()["put"][0]["id"]
    with closing(sqlite3.connect(own_server.db)) as db, db:
        db.execute("delete from blobs")
    assert "Upload it again" in gm.request("GET", f"/images/{image}").text
    gm.upload("image.upload", "Map.png", picture())
    assert gm.request("GET", f"/images/{image}").status_code == 200
