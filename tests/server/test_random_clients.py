"""Clients make random moves while they drop and reconnect. RUSHLIGHT_LONG=20 plays twenty seeds, for longer."""

import json
import os
import re
from base64 import b64decode
from contextlib import closing
from hashlib import sha256
from itertools import count
from types import SimpleNamespace

import pytest

from rushlight.engine.codec import dump_piece
from rushlight.engine.files import Backed
from rushlight.games.common.characters.bestiary import find_bestiary
from rushlight.games.registry import all_games
from rushlight.packs import packs_of
from rushlight.store import Store
from rushlight.store.checking import damage_in
from tests.support.random_play import LEFT_TO_THEIR_OWN_TESTS, WORDS, RandomPlay, schema_of
from tests.support.server import Server
from tests.support.uploads import picture, zipped

SEEDS = int(os.environ.get("RUSHLIGHT_LONG", "1"))
STEPS = 300 if SEEDS == 1 else 1500
MARKED = re.compile(r"zq\d+z", re.IGNORECASE)
NEVER = "Zq0z"
"""It marks what no move may show: the GM's own text, and all that a player's text only points to."""
SHARED = f"""{{words}} [[{NEVER} lair|the hill]] [a door](<{NEVER} lair.md> "{NEVER}")
%%{NEVER}%% <i title="{NEVER}">so</i> ![[{{map}}.png]]

> [!secret] {NEVER}
"""
OF_PREPARATION = ("scene.play", "scene.read", "scene.close", "page.show", "image.show", "image.hide", "portrait.set")


@pytest.fixture(scope="module")
def unhurried(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("random"), env={"RUSHLIGHT_MAX_MOVE_BURST": "100000"}) as server:
        yield server


class Client:
    """Keeps its pieces as the browser does: from a view, and then from entries."""

    def __init__(self, seat):
        self.seat, self.socket, self.may_know = seat, None, set()

    def reconnect(self):
        self.drop()
        self.socket = self.seat.connect(close_timeout=0)
        view = self.receive()
        self.seq, self.pieces = view["seq"], {piece["id"]: piece for piece in view["pieces"]}

    def drop(self):
        if self.socket:
            self.socket.close()
        self.socket = None

    def receive(self):
        self.seat.heard.append(self.socket.recv(timeout=60))
        message = json.loads(self.seat.heard[-1])
        if "put" in message:
            assert message["seq"] > self.seq
            self.seq = message["seq"]
            self.pieces.update((piece["id"], piece) for piece in message["put"])
            for gone in message["removed"]:
                del self.pieces[gone]
        return message

    def ask(self, message, answered_by):
        if not self.socket:
            self.reconnect()
        self.socket.send(message)
        while answered_by not in (answer := self.receive()):
            pass
        return answer


class Evening(RandomPlay):
    """It reads the truth from the database. Half of all text is a marker that is used once."""

    def __init__(self, server, store, game, seed):
        gm = server.new_table(game.id, demo=bool(game.demo))
        self.clients = [Client(seat) for seat in (gm, gm.join("Ada"), gm.join("Bo"))]
        for client in self.clients[1:]:
            client.seat.move("character.random")
        self.store, self.id, self.numbers = store, gm.table, count(1)
        self.pictures = set()
        super().__init__(
            SimpleNamespace(state=store.load(gm.table), gm=SimpleNamespace(seat="gm", all=lambda _: ())), [], seed
        )
        self.weights = dict.fromkeys(OF_PREPARATION, 4)

    def marker(self):
        return f"Zq{next(self.numbers)}z"

    def prepare(self):
        """An adventure of two scenes and a handout, each with a picture, and one picture that no text shows."""
        foe = next(iter(find_bestiary(self.table.state.game).pack.builtin))
        maps = [self.marker() for _ in range(3)]
        opening, box, handout = (SHARED.format(words=self.marker(), map=each) for each in maps)
        opening, box = ("> " + each.replace("\n", "\n> ") for each in (opening, box))
        scenes = f"## {self.marker()}\n\n{opening}\n\n{NEVER} [[{foe}]]\n\n{box}\n\n## {self.marker()}\n\n{opening}\n"
        files = {"adventure.md": f"# {NEVER} {self.marker()}\n\n{scenes}", f"{self.marker()}.md": handout}
        files |= {f"{each}.png": picture(next(self.numbers)) for each in (*maps, self.marker())}
        gm = self.clients[0].seat
        assert gm.upload("adventure.upload", f"{self.marker()}.zip", zipped(files)).status_code == 200
        self.catch_up()
        scene, note = gm.pieces("prepared-scene")[-2], gm.pieces("prepared-note")[-1]
        gm.move("page.edit", page=scene["id"], foes=[{"name": foe, "hidden": True}])
        gm.attempt("scene.play", scene=scene["id"])
        gm.attempt("page.show", page=note["id"], to=[self.clients[1].seat.seat])
        self.catch_up()

    def ask_for_pictures(self, client):
        """Every one that there has ever been. It gets those that it may see now, and the rest are as if missing."""
        missing = client.seat.request("GET", "/images/image-999999")
        for each in sorted(self.pictures):
            reply, piece = client.seat.request("GET", f"/images/{each}"), self.piece(each)
            if piece and piece.audience.includes(client.seat.seat):
                assert sha256(reply.content).hexdigest() == piece.hash
                client.seat.heard.pop()
            else:
                assert (reply.status_code, reply.text) == (409, missing.text)

    def value(self, schema, root, outer):
        value = super().value(schema, root, outer)
        is_text = schema.get("type") == "string" and value in WORDS and "enum" not in schema
        return self.marker() if is_text and self.random.random() < 0.5 else value

    def a_move(self):
        state = self.table.state
        moves = state.game.rulebook(state.settings.options).moves.values()
        moves = [move for move in moves if move.name not in LEFT_TO_THEIR_OWN_TESTS]
        (move,) = self.random.choices(moves, map(self.weight, moves))
        client = self.clients[0] if move.gm_only or self.random.random() < 0.4 else self.random.choice(self.clients)
        args = self.value(schema_of(move.arguments), schema_of(move.arguments), {})
        if move.name == "table.option" and state.game.options:
            args["option"] = self.random.choice(state.game.options).id
        client.may_know.update(markers(json.dumps(args)))
        return client, {"id": next(self.numbers), "move": move.name, "args": args}

    def step(self):
        (client, body), way = self.a_move(), self.random.random()
        if way < 0.1:
            # Two moves race. One's connection is lost before its answer, so it is sent again.
            client.ask("ping", "pong")
            client.socket.send(json.dumps(body))
            client.drop()
            other, second = self.a_move()
            assert other.seat.request("POST", "/moves", json=second).status_code < 500
        if way < 0.4:
            assert client.ask(json.dumps(body), "id").get("error", {}).get("code") not in ("internal", "unavailable")
            self.catch_up()
            return
        if way < 0.6:
            assert client.seat.request("GET", "/offers?controls=true").status_code == 200
        assert client.seat.preview(body["move"], **body["args"]).status_code < 500
        before = dict(self.table.state.pieces)
        reply = client.seat.request("POST", "/moves", json=body)
        assert reply.status_code < 500, body
        if self.catch_up() and way > 0.8:
            self.clients[0].seat.move("undo", entry=reply.json()["seq"])
            self.catch_up()
            assert self.table.state.pieces == before, f"Undoing {body} was not exact."

    def catch_up(self):
        state = self.table.state
        entries = list(self.store.since(self.id, state.game, state.seq + 1))
        for entry in entries:
            state.apply(entry)
            self.made[entry.move] += 1
            self.pictures.update(each.id for each in entry.changes if isinstance(each.after, Backed))
            shown = [(line.audience, line.model_dump_json()) for line in entry.lines]
            shown += [(each.after.audience, str(dump_piece(each.after))) for each in entry.changes if each.after]
            for client in self.clients:
                seen = (text for audience, text in shown if audience.includes(client.seat.seat))
                client.may_know.update(*map(markers, seen))
        return entries


def markers(text):
    return {marker.casefold() for marker in MARKED.findall(text)}


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_views_agree_undo_is_exact_and_secrets_keep(unhurried, game, seed):
    with closing(Store(unhurried.db)) as store:
        evening = Evening(unhurried, store, game, seed)
        for client in evening.clients:
            client.reconnect()
        for step in range(STEPS):
            if step % 150 == 0:
                evening.prepare()
            if step % 50 == 0:
                evening.ask_for_pictures(evening.random.choice(evening.clients[1:]))
            evening.step()
        assert damage_in(store, evening.id) == []
    assert len(evening.made) > 20
    assert evening.made.keys() >= {"scene.play", "page.show", "image.show"}
    for client in evening.clients:
        client.ask("ping", "pong")
        assert client.pieces == {piece["id"]: piece for piece in client.seat.view()["pieces"]}
        client.drop()
        texts = [f"/texts/{piece['id']}" for piece in client.pieces.values() if "text" in piece]
        for path in (
            "/journal",
            "/journal.md",
            "/rules",
            "/prep",
            *texts,
            *(f"/packs/{each}" for each in packs_of(game)),
        ):
            assert client.seat.request("GET", path).status_code == 200
        evening.ask_for_pictures(client)
        exported = client.seat.request("GET", "/export").json()
        hashes = {sha256(b64decode(each["data"])).hexdigest() for each in exported.pop("pictures")}
        assert hashes == {piece["hash"] for piece in client.pieces.values() if "hash" in piece}
        # Enough base64 would spell a marker by chance.
        client.seat.heard[-1] = json.dumps(exported)
        assert markers(" ".join(client.seat.heard)) - client.may_know == set()
    gm, ada, bo = evening.clients
    assert NEVER.casefold() in markers(" ".join(gm.seat.heard)) - ada.may_know - bo.may_know
    assert markers(" ".join(gm.seat.heard)) - ada.may_know, "No secret was ever made."
