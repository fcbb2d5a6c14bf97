import random
import re
from pathlib import Path

import pytest

import rushlight.games
from rushlight import Table
from rushlight.games.cortex.actors import Actor
from rushlight.games.torchlite.game import game
from rushlight.games.torchlite.packs import SFX
from tests.support.random_play import RandomPlay

OPTIONS = [option.id for option in game.options]
SELDOM = [
    "sets.remove",
    "sets.swap",
    "troupe.retire",
    "scene.next",
    "session.end",
    "discard",
    "override",
    "table.option",
    "trait.remove",
    "character.new",
]
WEIGHTS = {
    "act": 25,
    "order.pass": 6,
    "upset.loom": 4,
    "initiative.roll": 6,
    "contest.start": 4,
    "actor.reveal": 2,
    "challenge.add": 3,
} | dict.fromkeys(SELDOM, 0.4)


def some_traits(play, actor_id):
    actor = play.piece(actor_id)
    if not isinstance(actor, Actor):
        return {}
    sfx = [each.name for each in actor.sfx if each.timing == "before" and play.random.random() < 0.15]
    return {"sfx": sfx, "traits": [name for name in actor.usual_traits if play.random.random() < 0.9], "extra": "d8 d6"}


def an_aim(play, args):
    target = play.pick(play.table.gm.all(Actor))
    kind = play.pick(["overcome", "stress", "stress", "complication", "asset", "recover", "disarm"])
    name = play.pick(target.traits).name if kind in ("recover", "disarm") and target and target.traits else "Damaged"
    return {"aim": {"kind": kind, "name": name, "target": target and target.id}}


def a_pool(play, args):
    actor = args.get("actor") or getattr(play.piece(args.get("contest")), "actor", None)
    return {"pool": some_traits(play, actor)}


def an_sfx(play, args):
    actor = play.piece(args.get("actor") or getattr(play.piece(args.get("roll")), "actor", None))
    return {"use": play.pick(sfx.name for sfx in getattr(actor, "sfx", ())) or "none"}


HINTS = dict.fromkeys(["upset.loom", "upset.contest", "contest.start", "contest.roll", "initiative.roll"], a_pool) | {
    "act": lambda play, args: a_pool(play, args) | {"against": None} | an_aim(play, args),
    "react": lambda play, args: {"pool": None},
    "roll.add_effect": an_aim,
    "challenge.add": lambda play, args: {"count": 3, "assets": "Claws d8"},
    "sfx.learn": lambda play, args: {"name": play.pick(SFX.builtin), "replacing": ""},
    "sfx.use": an_sfx,
    "sfx.on_roll": an_sfx,
    "table.option": lambda play, args: {"option": play.pick(OPTIONS)},
}


@pytest.mark.parametrize("seed", range(12))
def test_random_play_under_random_options_never_crashes_and_undo_is_exact(seed):
    options = random.Random(seed).sample(OPTIONS, k=seed % (len(OPTIONS) + 1))
    table = Table.new("torchlite", seed=seed, options=options)
    players = [table.join("Ada"), table.join("Bo")]
    for player in players:
        player.move("character.random")
    made = RandomPlay(table, players, seed, HINTS, WEIGHTS).run(1200)
    assert made["act"] > 5
    assert len(made) > 30


def test_no_base_rule_mentions_an_option():
    games = Path(rushlight.games.__file__).parent
    base = [path for folder in ("common", "cortex", "torchlite") for path in (games / folder).rglob("*.py")]
    words = re.compile(r"bane|upset|troupe|initiative|hero.di|contest|setting.definition|torchlite\.options", re.I)
    mentions = [path.name for path in base if "options" not in path.parts and words.search(path.read_text("utf-8"))]
    assert mentions == ["game.py"]
