"""A Torchbearer table at which every die is typed in or loaded."""

from pathlib import Path

import pytest

from rushlight import Table
from rushlight.engine import Refused
from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.characters.creatures import Character, Companion, Monster
from rushlight.games.torchbearer.conflicts.conflict import Conflict
from rushlight.games.torchbearer.rolls.setbacks import Setback
from rushlight.games.torchbearer.rolls.test import Test as Roll
from tests.support.dice import LoadedDice

HOMEBREW = Path(__file__).parents[1] / "games/torchbearer/house_rules/homebrew.yaml"
PLAIN = {"game": "torchbearer", "skills": {"Fighter": 4, "Hunter": 3, "Animal Husbandry": 4, "Arcanist": 4, "Scout": 3}}


def refused(words):
    return pytest.raises(Refused, match=words)


def faces(successes, dice):
    assert successes <= dice, f"{successes} successes do not fit in {dice}D."
    return [4] * successes + [1] * (dice - successes)


class Party:
    """Ada plays Ash and Bo plays Birch: Will and Health 4, Nature 3, and no condition, trait or gear."""

    def __init__(self, dice=None, **options):
        self.dice = dice or LoadedDice()
        self.table = Table.new("torchbearer", dice=self.dice, **options)
        self.gm, self.ada, self.bo = self.table.gm, self.table.join("Ada"), self.table.join("Bo")
        self.ash, self.birch = self.hero("Ash", self.ada), self.hero("Birch", self.bo)
        self.gm.move("dice.by_hand")

    def __getitem__(self, piece_id):
        return self.table.state.pieces[piece_id]

    def with_homebrew(self):
        self.gm.move("pack.upload", file={"name": HOMEBREW.name, "text": HOMEBREW.read_text("utf-8")})
        return self

    def offer(self, seat, label):
        return next(each for each in seat.offers().offers if each.label.startswith(label))

    def hero(self, name, seat=None):
        (seat or self.gm).move("character.import", file=PLAIN | {"name": name})
        return self.gm.find(Character, name=name).id

    def monster(self, name="Goblin", count=1, hidden=False, **stats):
        self.gm.move("monster.new", monster={"name": name, "might": 3, **stats}, count=count, hidden=hidden)
        return self.gm.find(Monster, name=name).id

    def animal(self, bond="Ambivalent", values=None, **stats):
        beast = self.monster("Wolf", **{"might": 2} | stats)
        self.gm.move("animal.trap", hero=self.ash, animal=beast, ob=0)
        self.gm.move("test.terms", test=self.test, free=True)
        self.roll(0)
        animal = self.gm.find(Companion).id
        self.set(animal, **{"bond": bond, "conditions": []} | (values or {}))
        return animal

    def set(self, piece, **values):
        self.gm.move("override", piece=piece, values=values)

    def give(self, hero, *gear):
        for name in gear:
            self.gm.move("item.take", hero=hero, gear=name)
        return self[hero].items[-1].id

    def item(self, hero, name):
        return next(item for item in self[hero].items if item.name == name)

    @property
    def delve(self):
        return self.gm.find(Delve)

    @property
    def setback(self):
        return self.gm.find(Setback)

    @property
    def tests(self):
        return self.gm.all(Roll)

    @property
    def test(self):
        """The oldest test that has yet to be rolled."""
        return next(test for test in self.tests if test.stage == "building")

    def begin(self, skill, ob=2, hero=None, free=True):
        self.gm.move("test.begin", creature=hero or self.ash, skill=skill, ob=ob, free=free)
        return self.tests[-1]

    def working(self, test=None, **plan):
        return self.gm.preview("test.roll", test=test or self.test, plan=plan).working

    def summary(self, test=None, **plan):
        return self.working(test, **plan)[0]

    def roll(self, successes, test=None, **plan):
        test = test or self.test
        dice = len(self.gm.preview("test.roll", test=test, plan=plan).pool)
        return self.gm.move("test.roll", test=test, plan=plan, faces=faces(successes, dice))

    def camp(self, checks=5):
        self.set(self.ash, checks=checks)
        self.gm.move("phase.begin", phase="camp")

    # Conflicts

    @property
    def conflict(self):
        return self.gm.find(Conflict)

    def hp(self, side):
        return [fighter.hp for fighter in self.conflict.members(side)]

    def fight(self, foe=None, type="Kill", party=None, ours=4, **terms):
        """Start a conflict. By default Ash, with 8 hit points, meets one Goblin with 8."""
        foe = foe or self.monster(dispositions={type: 8}, nature=4)
        self.gm.move("conflict.start", type=type, captain=self.ash, party=party or [], foes=[foe], **terms)
        self.roll(min(ours, len(self.gm.preview("test.roll", test=self.test).pool)))
        return foe

    def script(self, side, *actions):
        seat = self.ada if side == "party" else self.gm
        order = seat.preview("conflict.script", side=side).choices
        deeds = [{"fighter": who, "action": action} for who, action in zip(order, (actions * 3)[:3], strict=True)]
        return seat.move("conflict.script", side=side, deeds=deeds)

    def meet(self, ours, theirs):
        """Script one action three times over for each side, and reveal the first pair."""
        self.script("party", ours)
        self.script("foes", theirs)
        return self.gm.move("conflict.reveal")

    def bout(self, *successes):
        """Roll the open tests in order, the party's first."""
        return [self.roll(each) for each in successes][-1]
