"""Every GET route and the socket, on tables with a marked secret of every sort. A new route must be added here."""

import io
import zipfile
from contextlib import ExitStack

import pytest
from pypdf import PdfReader

from rushlight.games.common.characters.bestiary import find_bestiary
from rushlight.games.registry import all_games
from rushlight.packs import packs_of
from tests.support.bouts import party_at
from tests.support.eavesdropping import MARK
from tests.support.server import SeatClient
from tests.support.uploads import picture, zipped

PRIVATE = "PLUGH"
"""Marks what is hidden from the GM too."""
TABLE = "/api/tables/{table}"
OF_NO_TABLE = {
    *("/healthz", "/api/welcome", "/api/odds", "/api/games", "/api/games/{game}"),
    *("/api/games/{game}/packs/{pack}", "/api/games/{game}/pack-schema"),
}
THE_HOSTS = {"/api/host", "/api/host/deleted"}
ASKED = {
    "": [""],
    "/offers": ["?controls=true"],
    "/journal": ["", "?after=0", "?only=story", "?only=rolls", "?only=starred", "?character={piece}"],
    "/journal/index": [""],
    "/journal.md": [""],
    "/search": [f"?q={MARK}", f"?q={PRIVATE}"],
    "/export": [""],
    "/chronicle": ["?format=zip", "?format=pdf"],
    "/prints/{what}": ["?adventure={adventure}&character={hero}"],
    "/characters/{character}": [""],
    "/packs/{pack}": [""],
    "/packs/{pack}/entries": [""],
    "/packs/{pack}/sentences": [""],
    "/rules": ["", "?holder={piece}"],
    "/rules/start": ["?holder={piece}", "?pack={pack}"],
    "/prep": [""],
    "/texts/{piece}": [""],
    "/images/{image}": ["", "?width=10"],
    "/adventures/{adventure}": [""],
    "/simulations": [""],
    "/simulations/{simulation}": [""],
    "/simulations/{simulation}/fights/{number}": [""],
    "/invite": [""],
    "/display": [""],
    "/display/invitation": [""],
    "/discord": [""],
}
TELL_THE_GM = {
    *("", "/journal", "/journal/index", "/journal.md", "/search", "/export", "/chronicle", "/prints/{what}"),
    *("/packs/{pack}", "/packs/{pack}/entries", "/packs/{pack}/sentences", "/texts/{piece}"),
    *("/adventures/{adventure}", "/simulations"),
}
ITS_OWN_SECRETS = {
    "torchlite": [
        ("difficulty.set", {"size": 12, "traits": f"{MARK} d10", "secret": True}),
        ("challenge.add", {"name": f"{MARK} storm", "drives": [MARK], "hidden": True}),
    ],
    "torg": [("character.new", {"name": f"{MARK} spy", "gmc": True, "hidden": True})],
    "torchbearer": [("monster.new", {"monster": {"name": "Eel", "instinct": MARK, "weapons": [{"name": "Bite"}]}})],
    "torchlight": [("foe.invent", {"name": f"{MARK} wight", "kin": MARK, "hidden": True})],
}


def made(entry, kind):
    return next(piece["id"] for piece in entry["put"] if piece["kind"] == kind)


def keep_secrets(game, gm, ada):
    """From everyone but the GM and Ada."""
    for author in (gm, ada):
        author.move("note.add", title=MARK, text=f"{MARK} of [[Notice]]", secret=True)
        author.move("star", entry=author.move("roll", dice=f"d20 {MARK}", secret=True)["seq"])
        gm.move("undo", entry=author.move("roll", dice=f"2d6 {MARK}", secret=True)["seq"])
    gm.move("note.add", title="Notice", text=f"Rain. %%{MARK}%%")
    gm.move("note.reveal", note=made(gm.move("note.add", text=MARK, secret=True), "note"), to=[ada.seat])
    gm.move("whisper", to=ada.seat, text=MARK)
    ada.move("note.private", title=PRIVATE, text=f"{PRIVATE} of [[Notice]]")
    gm.move("rumor.add", deck=MARK, text=MARK, truth=MARK)
    gm.move("rumor.deal", decks=[MARK], to=[ada.seat])
    gm.move("pack.put", pack="page numbers", entry={"name": MARK, "page": "12"})
    gm.move("pack.put", pack="random tables", entry={"table": MARK, "roll": "1-6", "text": MARK})
    gm.move("table.roll", table=MARK)
    text = f"# {MARK}\n\n## {MARK} gate\n\n> {MARK} ![[{MARK}.png]]\n\nSee [[Notice]]."
    files = {"adventure.md": text, f"{MARK} letter.md": MARK, f"{MARK}.png": picture()}
    image = made(gm.upload("adventure.upload", f"{MARK}.zip", zipped(files)).json(), "image")
    gm.move("image.show", image=image, to=[ada.seat])
    foes = find_bestiary(game).pack
    like = next(iter(foes.builtin.values())).model_dump(mode="json", exclude_computed_fields=True)
    gm.move("pack.put", pack=foes.id, entry=like | {"name": MARK})
    gm.move("image.edit", image=image, portrait_of=MARK)
    gm.move("foe.place", name=MARK, hidden=True)
    for move, args in ITS_OWN_SECRETS[game.id]:
        gm.move(move, **args)
    gm.move("note.edit", note=made(gm.move("session.end"), "note"), title=MARK, text=MARK)


def words_in(reply):
    if reply.content.startswith(b"%PDF"):
        return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(reply.content)).pages)
    if reply.content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(reply.content)) as folder:
            return " ".join(f"{name} {folder.read(name).decode(errors='replace')}" for name in folder.namelist())
    return reply.text


def walk(seat, blanks, pieces):
    """Each route's replies. A blank that has several values is tried with each."""
    blanks = blanks | dict.fromkeys(("piece", "character", "image"), pieces)
    for route, queries in ASKED.items():
        for paths in ([route + query] for query in queries):
            for blank, values in blanks.items():
                paths = list(dict.fromkeys(path.replace(f"{{{blank}}}", value) for path in paths for value in values))
            for path in paths:
                reply = seat.request("GET", path)
                assert reply.status_code < 500
                assert "{" not in path
                yield route, path, reply


def marked(replies, mark):
    return {route for route, _, reply in replies if mark.casefold() in words_in(reply).casefold()}


def test_every_get_route_is_walked(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    walked = OF_NO_TABLE | THE_HOSTS | {TABLE + route for route in ASKED}
    assert {path for path, methods in paths.items() if "get" in methods} == walked
    token = server.new_table().join("Bo").token
    assert {server.as_host("GET", path.removeprefix("/api/host"), token).status_code for path in THE_HOSTS} == {401}


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_no_secret_reaches_a_player_or_a_display(server, game):
    gm = server.new_table(game.id)
    ada, bo = gm.join("Ada"), party_at(gm.join("Bo"), game.id, 1)
    tv = SeatClient(server, gm.table, gm.request("POST", "/display/devices").json()["token"], "display")
    ada.move("undo", entry=ada.move("say", text=f"{MARK} {PRIVATE}, to the wrong people")["seq"])
    with ExitStack() as sockets:
        listeners = [sockets.enter_context(seat.live()) for seat in (bo, tv, gm)]
        assert all("pieces" in receive() for receive in listeners)
        keep_secrets(game, gm, ada)
        last = gm.move("say", text="That is all.")["seq"]
        for receive in listeners:
            while receive().get("seq") != last:
                pass
    assert (MARK in "".join(gm.heard), PRIVATE in "".join(gm.heard)) == (True, False)

    known = {piece["id"]: piece["kind"] for seat in (gm, ada) for piece in seat.view()["pieces"]}
    hidden = known.keys() - {piece["id"] for piece in bo.view()["pieces"]}
    hero, notice = bo.pieces("character")[0]["id"], bo.pieces("note")[0]["id"]
    one_of_each_kind = {known[each]: each for each in sorted(hidden)}.values()
    pieces = [hero, notice, ada.pieces("note")[-1]["id"], *one_of_each_kind]
    blanks = {
        "hero": [hero],
        "adventure": [gm.pieces("adventure")[0]["id"]],
        "what": list(game.prints),
        "pack": [name for name, pack in packs_of(game).items() if pack.secret],
        "simulation": ["1"],
        "number": ["0"],
    }
    for seat in (bo, tv):
        replies = list(walk(seat, blanks, pieces))
        assert marked(replies, MARK) | marked(replies, PRIVATE) == set()
        assert [path for _, path, reply in replies if reply.is_success and path.endswith((*hidden, "width=10"))] == []
        with seat.live() as receive:
            receive()
        assert [text for text in seat.heard if MARK in text or PRIVATE in text] == []
    replies = list(walk(gm, blanks | {"what": ["adventure"]}, pieces))
    assert marked(replies, PRIVATE) == set()
    assert marked(replies, MARK) >= TELL_THE_GM, "The walk would hear a secret, if one were told."
