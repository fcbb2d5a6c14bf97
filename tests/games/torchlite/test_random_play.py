import pytest

from rushlight import Table
from rushlight.games.cortex.actors import Actor
from tests.support.random_play import RandomPlay

SELDOM = ["scene.next", "session.end", "discard", "override", "table.option", "trait.remove", "character.new"]
WEIGHTS = {"act": 25, "actor.reveal": 2, "challenge.add": 3} | dict.fromkeys(SELDOM, 0.4)


def some_traits(play, actor_id):
    actor = play.piece(actor_id)
    if not isinstance(actor, Actor):
        return {}
    return {"traits": [name for name in actor.usual_traits if play.random.random() < 0.9], "extra": "d8 d6"}


def an_aim(play, args):
    target = play.pick(play.table.gm.all(Actor))
    kind = play.pick(["overcome", "stress", "stress", "complication", "asset", "recover", "disarm"])
    name = play.pick(target.traits).name if kind in ("recover", "disarm") and target and target.traits else "Damaged"
    return {"aim": {"kind": kind, "name": name, "target": target and target.id}}


HINTS = {
    "act": lambda play, args: {"pool": some_traits(play, args["actor"]), "against": None} | an_aim(play, args),
    "react": lambda play, args: {"pool": None},
    "roll.add_effect": an_aim,
    "challenge.add": lambda play, args: {"count": 3, "assets": "Claws d8"},
}


@pytest.mark.parametrize("seed", range(8))
def test_random_play_never_crashes_and_undo_is_exact(seed):
    table = Table.new("torchlite", seed=seed)
    players = [table.join("Ada"), table.join("Bo")]
    for player, name in zip(players, ["Brenna Coalhand", "Pip Underbough"], strict=True):
        player.move("character.ready", name=name)
    made = RandomPlay(table, players, seed, HINTS, WEIGHTS).run(1000)
    assert made["act"] > 10
    assert len(made) > 30
