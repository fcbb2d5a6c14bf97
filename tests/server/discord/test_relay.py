import asyncio
import logging
import re
import signal
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from rushlight.server.discord.sending import Message, Sender
from rushlight.store import Store
from rushlight.store.webhooks import Webhooks
from tests.support.bouts import party_at
from tests.support.discord import MockDiscord
from tests.support.server import SeatClient, Server
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def discord():
    with MockDiscord() as mock:
        yield mock


@pytest.fixture(scope="module")
def server(tmp_path_factory, discord):
    with Server(tmp_path_factory.mktemp("discord"), env=discord.env) as running:
        yield running


@pytest.fixture
def gm(server):
    return server.new_table()


def roll(seat, number, **more):
    return seat.move("roll", dice=f"1d1+{number - 1}", **more)


def rolled(channel):
    return [int(each) for each in re.findall(r"(?m)^[\w ]+ rolls \S+ (\d+)\.", channel.text)]


def state(gm):
    return gm.request("GET", "/discord").json()


def told(receive, check):
    while not ("discord" in (message := receive()) and check(message["discord"])):
        pass
    return message["discord"]


def test_what_is_public_is_posted_in_order_and_nothing_else(discord, gm):
    ada = gm.join("@everyone *Ada*")
    roll(gm, 99)
    channel = discord.connect(gm)
    roll(ada, 1)
    roll(ada, 77, secret=True)
    ada.move("say", text="HUSH chat")
    gm.move("note.add", text="HUSH for Ada", secret=True)
    gm.move("note.reveal", note=gm.pieces("note")[0]["id"], to=[ada.seat])
    ada.move("note.private", text="HUSH diary")
    gm.move("note.add", title="A letter", text="Come **soon**. %%HUSH%%\n\n> [!gm]\n> HUSH", secret=True)
    gm.move("note.reveal", note=gm.pieces("note")[-1]["id"])
    Image.new("RGB", (40, 30), "red").save(file := BytesIO(), "PNG")
    assert gm.upload("image.upload", "HUSH.png", file.getvalue()).status_code == 200
    picture = gm.pieces("image")[0]["id"]
    gm.move("image.show", image=picture, to=[ada.seat])
    gm.move("image.show", image=picture)
    gm.move("session.end")
    recap = gm.pieces("note")[-1]["id"]
    gm.move("note.edit", note=recap, text="We won.")
    gm.move("note.reveal", note=recap)
    channel.hears("We won.")

    assert channel.text.splitlines() == [
        "@\u200beveryone \\*Ada\\* rolls 1d1+0: 1. (d1: 1)",
        "**Note: A letter**",
        "Come soon.",
        "The GM shows a picture.",
        "**Recap: Session 1**",
        "We won.",
    ]
    assert [Image.open(BytesIO(post.file)).size for post in channel.posts if post.file] == [(40, 30)]
    assert all(
        post.payload["allowed_mentions"] == {"parse": []} and post.payload["flags"] == 4 for post in channel.posts
    )


def test_only_a_posted_roll_is_said_to_be_taken_back(discord, gm):
    earlier = roll(gm, 5)
    channel = discord.connect(gm)
    secret, public = roll(gm, 6, secret=True), roll(gm, 7)
    *_, undo = [gm.move("undo", entry=entry["seq"]) for entry in (earlier, secret, public)]
    gm.move("undo", entry=undo["seq"])
    channel.hears("Stands again")
    assert channel.text.splitlines()[1:] == [
        "Taken back: The GM rolls 1d1+6: 7.",
        "Stands again: The GM rolls 1d1+6: 7.",
    ]


def test_whom_the_table_waits_for_is_said_once(discord, gm):
    ada = party_at(gm.join("Ada"), "torchlite", 1)
    channel = discord.connect(gm)
    gm.move("foe.place", name=gm.request("GET", "/simulations").json()["choices"]["bestiary"][0])
    while not (waiting := [each["text"] for each in gm.offers()["waiting"]]):
        offer = next(each for each in gm.offers()["offers"] if each["usual"])
        gm.move(offer["move"], **offer["args"])
    channel.hears(waiting[0].replace("for you", "for the GM"))
    ada.move("say", text="Hm.")
    with closing(Store(gm.server.db)) as store:
        hooks = Webhooks(store.database)
        eventually(lambda: (hook := hooks.of(gm.table)).progress.posted == hook.seq and not hook.progress.settles_at)
    assert channel.text.count(waiting[0].replace("for you", "for the GM")) == 1


def test_the_url_is_the_gms_to_set_and_nobodys_to_see(server, discord, gm):
    ada, channel = gm.join("Ada"), discord.connect(gm)
    for method, path in (("GET", ""), ("POST", ""), ("POST", "/test"), ("POST", "/remove")):
        assert ada.request(method, f"/discord{path}", json={"url": channel.url}).status_code == 403
    for body in ({"url": f"{channel.url}/more"}, {"url": [channel.url]}, channel.url):
        assert gm.request("POST", "/discord", json=body).status_code == 422
    gm.request("POST", "/discord/test")
    channel.hears("“Test table” will post here.")
    gm.view()
    export = gm.request("GET", "/export")
    copy = server.http.post("/api/imports", content=export.content, headers={"Content-Type": "application/json"}).json()
    assert not state(SeatClient(server, copy["table"], copy["token"], "gm"))["connected"]
    assert channel.token not in "".join([*gm.heard, *ada.heard, server.log])
    assert not gm.request("POST", "/discord/remove").json()["connected"]
    assert gm.request("POST", "/discord/test").status_code == 409


def test_a_copy_has_no_webhook_and_a_deleted_table_leaves_none(server, discord, gm):
    discord.connect(gm)
    with closing(Store(server.db)) as store:
        hooks = Webhooks(store.database)
        hooked = {each.table for each in hooks.all()}
        assert server.as_host("POST", f"/tables/{gm.table}/copy", json={}).is_success
        assert server.as_host("POST", f"/tables/{gm.table}/delete", json={}).is_success
        assert gm.table in hooked
        assert {each.table for each in hooks.all()} == hooked - {gm.table}


def test_the_http_client_does_not_log_the_url(discord, caplog, monkeypatch):
    for name, value in discord.env.items():
        if "MAX" not in name:
            monkeypatch.setenv(name, value)
    caplog.set_level(logging.DEBUG)
    channel = discord.channel()

    async def send():
        sender = Sender()
        await sender.send(channel.url, Message("Hello"))
        await sender.close()

    asyncio.run(send())
    assert channel.text == "Hello"
    assert caplog.text
    assert channel.token not in caplog.text


def test_it_pauses_for_as_long_as_discord_asks(discord, gm):
    channel = discord.connect(gm)
    channel.answer(429, {"retry_after": 0.8, "global": False})
    channel.answer(200, X_RateLimit_Remaining=0, X_RateLimit_Reset_After=0.8)
    gm.move("note.add", text="The bell tolls. " * 200 + "The end.")
    channel.hears("The end.")
    first, second, third, *_ = channel.requests
    assert first.payload == second.payload
    assert min(second.at - first.at, third.at - second.at) >= 0.8
    assert channel.text.count("The bell tolls.") == 200


def test_the_gm_is_told_of_a_failure_and_of_the_recovery(discord, gm):
    channel = discord.connect(gm)
    channel.answer(502)
    with gm.live() as receive:
        roll(gm, 1)
        assert "502" in told(receive, lambda now: now["problem"])["problem"]
        roll(gm, 2)
        told(receive, lambda now: not now["problem"])
    eventually(lambda: rolled(channel) == [1, 2])


def test_a_refused_message_holds_up_no_other(discord, gm):
    channel = discord.connect(gm)
    channel.answer(400, {"code": 200000})
    roll(gm, 1)
    eventually(lambda: state(gm)["left_out"] == 1)
    roll(gm, 2)
    eventually(lambda: rolled(channel) == [2])


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027), (400, 220001), (307, 0)])
def test_a_dead_webhook_is_not_tried_again_and_no_redirect_is_followed(discord, gm, status, code):
    channel, elsewhere = discord.connect(gm), discord.channel()
    channel.answer(status, {"code": code, "message": channel.url}, Location=elsewhere.url)
    roll(gm, 1)
    eventually(lambda: state(gm)["dead"])
    roll(gm, 2)
    assert gm.request("POST", "/discord/test").status_code == 409
    fresh = discord.connect(gm)
    roll(gm, 3)
    eventually(lambda: rolled(fresh) == [3])
    assert (len(channel.requests), elsewhere.requests) == (1, [])
    assert channel.token not in "".join(gm.heard)


def test_play_goes_on_past_a_webhook_that_hangs_and_its_backlog_is_bounded(tmp_path, discord):
    with Server(tmp_path, env=discord.env | {"RUSHLIGHT_MAX_DISCORD_BACKLOG": "4"}) as server:
        gm = server.new_table()
        channel = discord.connect(gm)
        channel.is_open.clear()
        roll(gm, 1)
        eventually(lambda: channel.requests)
        for number in range(2, 10):
            roll(gm, number)
        gm.move("note.add", text="Shown by mistake.")
        gm.move("note.hide", note=gm.pieces("note")[0]["id"])
        assert len(channel.requests) == 1
        channel.is_open.set()
        eventually(lambda: rolled(channel) == [1, 8, 9])
        assert "could not be posted" in channel.text
        assert "mistake" not in channel.text
        assert state(gm)["left_out"] == 1


def test_two_processes_post_each_entry_once_and_a_restart_loses_none(tmp_path, location, discord):
    (tmp_path / "other").mkdir()
    with (
        Server(tmp_path, db=location, env=discord.env) as one,
        Server(tmp_path / "other", db=location, env=discord.env) as other,
    ):
        gm = one.new_table()
        channel = discord.connect(gm)
        gm.at(other).request("POST", "/discord/test")
        for number in range(1, 21):
            roll(gm.at(other) if number % 2 else gm, number)
        eventually(lambda: 20 in rolled(channel))
        other.kill(signal.SIGTERM)
        channel.answer(429, {"retry_after": 1})
        roll(gm, 21)
        eventually(lambda: not channel.answers)
        one.kill(signal.SIGTERM)
        one.start()
        eventually(lambda: 21 in rolled(channel))
        assert rolled(channel) == list(range(1, 22))
        assert channel.text.count("This is a test") == 1


def test_the_gm_is_told_of_a_webhook_that_never_answers(tmp_path, discord):
    with Server(tmp_path, env=discord.env | {"RUSHLIGHT_MAX_DISCORD_SECONDS": "1"}) as server:
        gm = server.new_table()
        channel = discord.connect(gm)
        channel.is_open.clear()
        roll(gm, 1)
        eventually(lambda: "too slow" in state(gm)["problem"])
        channel.is_open.set()
        eventually(lambda: not state(gm)["problem"])
