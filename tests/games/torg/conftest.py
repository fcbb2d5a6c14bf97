import pytest

from rushlight import Table
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.torg.dice.doom import DoomPool
from tests.support.dice import LoadedDice


class Storm:
    """Ada plays Kage, the ninja, at home in Nippon Tech. Bo plays Sergeant Flint."""

    def __init__(self, *options):
        self.dice = LoadedDice()
        self.table = Table.new("torg", options=options, dice=self.dice)
        self.gm, self.ada, self.bo = self.table.gm, self.table.join("Ada"), self.table.join("Bo")
        self.ada.move("character.ready", name="Kage")
        self.bo.move("character.ready", name="Sergeant Flint")
        self.gm.move("reality.move", cosm="Nippon Tech")

    def __getitem__(self, name):
        return self.gm.find(Actor, name=name)

    @property
    def kage(self):
        return self["Kage"]

    @property
    def doom_pool(self):
        return self.gm.find(DoomPool)

    @property
    def doom(self):
        return self.doom_pool.dice

    def set(self, piece, **values):
        self.gm.move("override", piece=piece, values=values)

    def raptors(self):
        self.gm.move("mob.ready", name="Raptors")
        return self["Raptors"]

    def kill(self, name="Kage"):
        self.gm.move("trait.set", actor=self[name], name="Physical trauma", set="trauma", size=12)
        for _ in range(2):
            self.gm.move("condition.take", actor=self[name], name="Physical", size=12)

    def offered(self, seat, move):
        found = seat.offers(controls=True)
        return [offer for offer in found.offers + found.others if offer.move == move]

    def barred(self, seat, move):
        return [offer.reason for offer in seat.offers(controls=True).barred if offer.move == move]

    def pool(self, traits, *sfx, **args):
        preview = self.ada.preview("act", actor=self.kage, pool={"traits": traits, "sfx": sfx}, **args)
        return [part.size for part in preview.pool]

    def pending(self, name="Kage"):
        return self.gm.find(Roll, name=name)

    def settle(self, entry):
        waiting = [roll for roll in self.gm.all(Roll) if roll.stage == "choosing"]
        return "\n".join(each.text for each in [entry, *(self.gm.move("roll.settle", roll=roll) for roll in waiting)])

    def act(self, pool, faces, theirs, **args):
        self.dice.load(*theirs)
        return self.settle(self.ada.move("act", actor=self.kage, pool=pool, faces=faces, **args))


@pytest.fixture
def storm():
    return Storm()


@pytest.fixture
def storm_with():
    return Storm
