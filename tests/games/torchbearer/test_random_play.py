import os

import pytest

from rushlight import RushlightError, Table
from rushlight.games import common
from rushlight.games.torchbearer.characters.creatures import Character, Monster
from rushlight.games.torchbearer.conflicts.conflict import Conflict
from rushlight.games.torchbearer.packs import ACTIONS, SKILLS, SPELLS
from rushlight.games.torchbearer.rolls.test import Test as Roll
from rushlight.library import Player
from tests.support.random_play import RandomPlay

OF_EVERY_GAME = {move.name for bundle in common.rules.walk() for move in bundle.moves}
OFTEN = {"conflict.reveal": 14, "conflict.script": 10, "conflict.arm": 4, "conflict.start": 3, "test.roll": 4}
SELDOM = ["conflict.close", "conflict.unscript", "character.random", "character.ready", "test.cancel", "turn.pass"]
WEIGHTS = OFTEN | dict.fromkeys(SELDOM, 0.3) | dict.fromkeys(["test.terms", "test.oppose", "test.unhelp"], 0.2)
# Open conflicts and tests bar a change of phase, so half the games hardly fight.
RESTFUL = {"conflict.start": 0, "phase.begin": 8, "test.roll": 12, "test.accept": 4, "recover": 4, "condition.set": 3}


def offered(play, move, **args):
    return play.table.gm.preview(move, **args).choices


def a_fighter(play, args):
    return {"fighter": play.pick((f.id for each in play.table.gm.all(Conflict) for f in each.fighters), "nobody")}


def a_choice(move, key, argument):
    """Asks the preview what the rules allow, as the client does."""

    def hint(play, args):
        args = args | (a_fighter(play, args) if key == "fighter" else {})
        try:
            return args | {argument: play.pick(offered(play, move, **{key: args[key]}), "")}
        except RushlightError:
            return args

    return hint


def a_script(play, args):
    try:
        order = offered(play, "conflict.script", side=args["side"])
    except RushlightError:
        return {}
    return {"deeds": [{"fighter": who, "action": play.pick(ACTIONS)} for who in order]}


def a_conflict(play, args):
    captain, foe = (play.pick(each.id for each in play.table.gm.all(kind)) for kind in (Character, Monster))
    return {"captain": captain, "foes": [foe], "party": None, "type": play.pick(["Kill", args["type"]])}


def an_override(play, args):
    piece = play.piece(args["piece"])
    fields = [name for name, value in piece if isinstance(value, int | tuple)]
    name = play.pick(fields, "name")
    return {"values": {name: [] if isinstance(getattr(piece, name, 0), tuple) else play.pick([0, 1, 5])}}


def a_test(play, args):
    test = play.piece(args["test"])
    hero = play.piece(test.actor) if isinstance(test, Roll) else None
    return {"wise": play.pick(getattr(hero, "wises", ()), "")}


HINTS = {
    **dict.fromkeys(["conflict.favour", "conflict.improvise", "conflict.throw", "hydra.invoke"], a_fighter),
    "conflict.arm": a_choice("conflict.arm", "fighter", "weapon"),
    "spell.cast": a_choice("spell.cast", "hero", "spell"),
    "conflict.script": a_script,
    "conflict.start": a_conflict,
    "conflict.share": lambda play, args: {"among": None},
    "test.begin": lambda play, args: {"skill": play.pick(SKILLS.builtin)},
    "test.reroll": a_test,
    "test.roll": lambda play, args: play.pick([{}, {"plan": None}]),
    "override": an_override,
}


class Foretold(RandomPlay):
    """Whatever rolls dice must have had odds in its preview, and whoever is waited for has a usual offer."""

    def commit(self, seat, name, args):
        try:
            preview = seat.preview(name, **args) if name not in OF_EVERY_GAME else None
        except RushlightError:
            preview = None  # It turns on a secret, as a reveal does, or the move is about to be refused too.
        entry = super().commit(seat, name, args)
        if entry and entry.dice and preview:
            assert preview.odds or preview.totals, f"{name} rolled with no odds."
        if entry and entry.seq % 8 == 0:
            asked = self.table.gm.offers(controls=entry.seq % 64 == 0)
            assert asked.waiting or not self.table.gm.all(Conflict)
            for waited_for in {line.seat for line in asked.waiting}:
                assert any(each.usual for each in Player(self.table, waited_for).offers().offers), asked.waiting
        return entry


@pytest.mark.parametrize("seed", range(6 * int(os.environ.get("RUSHLIGHT_LONG", "1"))))
def test_random_play_never_crashes_and_undo_is_exact(seed):
    table = Table.new("torchbearer", seed=seed)
    players = [table.join("Ada"), table.join("Bo")]
    for player, name, prize in zip(
        players, ["Hesper Blackwick", "Yrsa Wetboots"], ["Band of Fire", "Hydra"], strict=True
    ):
        player.move("character.ready", name=name)
        hero = player.find(Character)
        player.move("item.drop", hero=hero, item=next(item.id for item in hero.items if item.weapon))
        for gear in (prize, "Hand axe"):
            player.move("item.take", hero=hero, gear=gear)
        table.gm.move(
            "override", piece=hero, values={"fate": 9, "persona": 9, "checks": 9, "memory": [*SPELLS.builtin]}
        )
    table.gm.move("monster.add", name="Moor Wolf", count=3)
    play = Foretold(table, players, seed, HINTS, WEIGHTS | (RESTFUL if seed % 2 else {}))
    made = play.run(1500)
    if made["test.roll"] <= 10:  # Now and then a seed of a long run is slow to reach the dice.
        made = play.run(1500)
    assert made["test.roll"] > 10
    assert len(made) > 40
