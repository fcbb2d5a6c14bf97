"""Under random play, nothing that a character owns appears or vanishes without a line that names it."""

import os
from collections import Counter

import pytest

from rushlight import Table
from rushlight.games.torchbearer.adventuring.lights import Light
from rushlight.games.torchbearer.characters.creatures import Character, Companion
from rushlight.games.torchbearer.conflicts.conflict import Conflict
from rushlight.games.torchbearer.magic.twists import TWISTS
from rushlight.games.torchbearer.packs import SPELLS
from tests.games.torchbearer.test_random_play import HINTS
from tests.support.random_play import RandomPlay

MOVES_GEAR = ["item.give", "item.move", "light.pass", "animal.armour", "animal.unarmour"]
WEIGHTS = {
    **dict.fromkeys(["item.give", "item.take", "light.kindle", "eat", "test.roll", "spell.cast", "twist.roll"], 5),
    **dict.fromkeys(["item.drop", "item.use", "item.refill", "animal.armour", "animal.unarmour", "light.pass"], 2),
    **dict.fromkeys(["spell.scroll", "spell.scribe", "test.begin", "condition.set", "town.buy", "conflict.arm"], 2),
    **dict.fromkeys(["item.move", "phase.begin", "turn.pass", "conflict.close", "test.cancel", "discard"], 1),
    **dict.fromkeys(["twist.apply", "test.accept", "setback.twist", "setback.condition", "conflict.start"], 1),
    **dict.fromkeys(["conflict.script", "conflict.reveal", "conflict.share", "conflict.maneuver"], 2),
}
TOUCH_GEAR = [
    "Clone",
    "Clone",
    "Lighter Load",
    "Vermin",
    "Still in Mind",
    "Blank Page",
    "Rust",
    "Brine",
    "Dry as Dust",
    "Snuffed",
]


def owned(pieces):
    """What each adventurer and animal has, with the spells in their books."""
    return {
        piece.id: Counter([*(item.name for item in piece.items), *getattr(piece, "written", ())])
        for piece in pieces.values()
        if isinstance(piece, Character | Companion)
    }


def real_items(pieces):
    holders = (piece for piece in pieces.values() if isinstance(piece, Character | Companion))
    return Counter(item.name for each in holders for item in each.items if not item.came_with)


def a_plan(play, args):
    hero = play.piece(getattr(play.piece(args["test"]), "actor", None))
    items = getattr(hero, "items", ())
    plans = [{}, {}, {"supply": play.pick(item.id for item in items)}, {"cash": [i.id for i in items if i.cash]}]
    return {"plan": play.pick(plans)}


def a_twist(play, args):
    return {"faces": [TWISTS.builtin[play.pick(TOUCH_GEAR)].number]}


def an_item(wanted):
    def hint(play, args):
        items = getattr(play.piece(args["hero"]), "items", ())
        return {"item": play.pick((item.id for item in items if wanted(item)), "none")}

    return hint


GEAR_HINTS = {
    "test.roll": a_plan,
    "twist.roll": a_twist,
    "test.begin": lambda play, args: {"skill": play.pick(["Resources", "Will"])},
    "condition.set": lambda play, args: {"condition": "Hungry and Thirsty", "held": True},
    "light.kindle": an_item(lambda item: item.light),
    "item.refill": an_item(lambda item: item.is_vessel),
    "eat": lambda play, args: an_item(lambda item: {"food", "water"} & set(item.tags))(play, args) | {"feed": None},
    "discard": lambda play, args: {"piece": play.pick(p.id for p in play.table.gm.all(Character) if p.clone_of)},
}


class Audited(RandomPlay):
    changes = 0

    def weight(self, move):
        return super().weight(move) if move.name in WEIGHTS else 0

    def commit(self, seat, name, args):
        before = dict(self.table.state.pieces)
        entry = super().commit(seat, name, args)
        if entry and name != "undo":
            self.audit(name, before, self.table.state.pieces, " ".join(line.text for line in entry.lines).casefold())
        return entry

    def audit(self, move, before, after, told):
        had, has = owned(before), owned(after)
        for who in had.keys() | has.keys():
            old, new = had.get(who, Counter()), has.get(who, Counter())
            # A clone's line names its gear, and so the book, but not each spell in that.
            for name in {*(old - new), *(new - old)} - (set(SPELLS.builtin) if "clone" in told else set()):
                self.changes += 1
                assert name.casefold() in told, f"{move} changed {name} in silence: {told}"
        if move in MOVES_GEAR:
            assert real_items(before) == real_items(after)
        heroes = {each.id: each for each in self.table.gm.all(Character)}
        assert all(item.came_with in (None, *heroes) for hero in heroes.values() for item in hero.items)
        for light in (each for each in self.table.gm.all(Light) if each.lantern):
            assert heroes[light.bearer].item(light.lantern).light == light.name
        for conflict in (each for each in self.table.gm.all(Conflict) if each.stage != "over"):
            for fighter in (each for each in conflict.fighters if each.wields and each.creature in heroes):
                assert fighter.wields in [each.name for each in (*heroes[fighter.creature].items, *fighter.gained)]


@pytest.mark.parametrize("seed", range(3 * int(os.environ.get("RUSHLIGHT_LONG", "1"))))
def test_no_gear_comes_or_goes_in_silence(seed):
    table = Table.new("torchbearer", seed=seed)
    gm, players = table.gm, [table.join("Ada"), table.join("Bo")]
    for player, name in zip(players, ["Hesper Blackwick", "Dagna Longstair"], strict=True):
        player.move("character.ready", name=name)
        hero = player.find(Character)
        player.move("item.take", hero=hero, gear="Band of Fire")
        gm.move("override", piece=hero, values={"checks": 9, "known": ["Latchwhisper"], "book": ["Latchwhisper"]})
    wolf = gm.move("foe.place", name="Moor Wolf", count=3).put[0]
    gm.move("animal.trap", hero=hero, animal=wolf, ob=0)
    gm.move("test.roll", test=next(each.args["test"] for each in player.offers().offers if each.move == "test.roll"))
    gm.move("override", piece=gm.find(Companion), values={"wears_armour": True, "conditions": []})
    play = Audited(table, players, seed, HINTS | GEAR_HINTS, WEIGHTS)
    made = play.run(900)
    assert play.changes > 60
    assert min(made[move] for move in ("item.give", "twist.apply", "item.drop")) > 0
