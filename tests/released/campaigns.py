"""A short campaign in each game, with some of everything that a release stores, and every file that it can leave as."""

import json
import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from rushlight import Table
from rushlight.engine.audiences import DISPLAY_SEAT
from rushlight.games.common.adventures.prepared import PreparedScene
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.characters.bestiary import foe_names
from rushlight.games.registry import all_games
from rushlight.store import Store
from rushlight.store.archive_files import exported
from tests.support.parcels import picture, zipped
from tests.support.random_play import RandomPlay
from tests.support.server import SeatClient, Server

ADVENTURE = """# The Salt Tomb

A stand-in adventure. [[The sexton]] has the key.

## The gate

> Salt crusts the door, and something behind it is scratching.

![The door](door.png)

Foes: 2 {foe} (hidden)

They give up after 1d4 rounds.

## The vault

> The lid is off.

![[plan.png]]
"""

_FOR_CORTEX = {"when": "always", "cost": {"uses": {"per": "session"}}, "do": "add_die"}
RULES = {
    "torchlite": _FOR_CORTEX,
    "torg": _FOR_CORTEX,
    "torchbearer": {
        "when": "pass",
        "if": ["fight", {"action": "Attack"}],
        "do": {"regain": {"of": "margin", "per": 2}},
    },
    "torchlight": {"when": "attack", "if": "wounded", "cost": {"uses": "fight"}, "do": {"bonus": 3}},
}
# Random play must not take away what is meant to be recorded.
_UNDOING = re.compile(r"adventure\.|page\.|image\.|portrait\.|rule\.|note\.|discard|override|character\.give")


def save_campaigns(folder):
    """Each game as an export, a character and an adventure, and all four as one database with the links to it."""
    with tempfile.TemporaryDirectory() as scratch:
        with Server(Path(scratch)) as server, closing(Store(server.db)) as store:
            links = [link for game in all_games() for link in _save(folder, server, store, *_campaign(game))]
        (folder / "links.txt").write_text("".join(" ".join(link) + "\n" for link in links))
        with closing(sqlite3.connect(server.db)) as db:
            # A backup has no search index either, and SQLite cannot dump one.
            for (name,) in db.execute("SELECT tbl_name FROM sqlite_master WHERE name GLOB 'search_*'").fetchall():
                db.execute(f"DROP TABLE IF EXISTS {name}")
            (folder / "tables.sql").write_text("\n".join(db.iterdump()) + "\n", "utf-8")


def _campaign(game):
    options = [option.id for option in game.options if not option.conflicts]
    table = Table.new(game, name=f"An old {game.name} table", options=options, seed=1)
    gm, ada, bo = table.gm, table.join("Ada"), table.join("Bo")
    for player in (ada, bo):
        player.move("character.random")
    hero, rules = ada.find(Adventurer, owner=ada.seat), [RULES[game.id]]

    gm.move("rule.write", name="Last stand", rules=rules)
    gm.move("rule.write", holder=hero, name="Old grudge", rules=rules)
    ada.move("rule.propose", holder=hero, name="New trick", rules=rules)
    ada.move("portrait.upload", holder=hero, file={"name": "face.png", "data": picture("green")})

    text = ADVENTURE.format(foe=foe_names(table.referee.reader(gm.seat))[0])
    pictures = {"door.png": picture("red"), "plan.png": picture("blue")}
    gm.move("adventure.upload", file=zipped({"The Salt Tomb.md": text, "The sexton.md": "He lies.", **pictures}))
    gm.move("scene.play", scene=gm.find(PreparedScene, title="The gate"))
    gm.move("image.upload", file={"name": "map.png", "data": picture("white")}, show=True)
    ada.move("star", entry=bo.move("say", text="I do not like that scratching.").seq)
    ada.move("note.private", text="Bo took the key.")
    gm.move("session.end")

    weights = {move.name: 0 for move, _ in game.all_moves() if _UNDOING.match(move.name)}
    play = RandomPlay(table, [ada, bo], 1, weights=weights)
    while len(table.journal) < 70:
        play.step()
    return table, hero


def _save(folder, server, store, table, hero):
    """It gives a table, a seat and a token for each link that opens it."""
    opened, game = store.create(table.state, table.journal), table.state.game.id
    gm = SeatClient(server, opened.table, opened.token, "gm")
    gm.move("say", text="This was a mistake.")
    gm.move("say", text="So was this.")
    gm.move("rewind", entry=table.state.seq)

    (adventure,) = (each["id"] for each in gm.pieces("adventure") if each["name"] == "The Salt Tomb")
    character = gm.request("GET", f"/characters/{hero.id}").raise_for_status().json()
    (folder / f"{game}-character.json").write_text(json.dumps(character, ensure_ascii=False) + "\n", "utf-8")
    (folder / f"{game}-adventure.zip").write_bytes(
        gm.request("GET", f"/adventures/{adventure}").raise_for_status().content
    )
    (folder / f"{game}.json").write_bytes(b"".join(exported(store, opened.table)))
    others = [(opened.table, seat, store.devices.add(opened.table, seat)) for seat in (hero.owner, DISPLAY_SEAT)]
    return [(opened.table, "gm", opened.token), *others]
