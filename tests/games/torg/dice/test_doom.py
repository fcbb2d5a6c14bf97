import pytest

from rushlight.games.torg.api import Roll, interrupt_price

HURT = {"kind": "stress", "name": "Physical"}


def attack(storm, seat, hero, target, **args):
    pool = args.pop("pool", ["Tech", "Combat", "Kevlar Vest"])
    return seat.move("act", actor=storm[hero], pool=pool, against=storm[target], aim=HURT, **args)


def doom_dice_in(entry):
    return [die.size for line in entry.lines for die in line.dice if die.name == "Doom die"]


def test_a_spent_doom_die_serves_one_of_two_rolls_that_are_open_at_once(storm):
    storm.raptors()
    storm.set("doom-pool", dice=[10, 8])
    storm.gm.move("doom.add_die", die=10)
    attack(storm, storm.ada, "Kage", "Raptors", faces=[2, 2, 2])
    storm.gm.move("doom.add_die", die=8)
    attack(storm, storm.bo, "Sergeant Flint", "Raptors", faces=[2, 2, 2])
    storm.dice.load(*[4] * 12)
    settled = [storm.gm.move("roll.settle", roll=storm.pending(name)) for name in ("Sergeant Flint", "Kage")]
    assert list(map(doom_dice_in, settled)) == [[8], [10]]
    assert storm.doom_pool.ready == ()


def test_a_spent_doom_die_serves_one_of_full_autos_targets(storm):
    storm.gm.move("foe.place", name="Looters", count=2)
    storm.gm.move("doom.add_die", die=6)
    pool = {"traits": ["Herod IV Pistol", "Tech", "Combat"], "sfx": [{"sfx": "Full Auto", "count": 1}]}
    attack(storm, storm.ada, "Kage", "Looters 1", pool=pool, faces=[2, 2, 2, 2])
    storm.dice.load(*[4] * 10)
    assert doom_dice_in(storm.gm.move("roll.settle", roll=storm.pending())) == [6]


def test_a_reroll_uses_up_no_doom_die_that_was_spent_since(storm):
    storm.gm.move("reality.move", cosm="Nile Empire")
    storm.set("doom-pool", dice=[6] * 4)
    storm.gm.move("doom.add_die", die=6)
    storm.gm.move("act", actor=storm.raptors(), pool=[], against=storm.kage, faces=[2] * 4)
    storm.gm.move("doom.add_die", die=6)
    storm.gm.move("sfx.on_roll", roll=storm.pending("Raptors"), use={"sfx": "Law of Action"}, faces=[3] * 4)
    assert storm.doom_pool.ready == (6,)


def test_a_gmc_who_fights_beside_the_party_gets_no_doom_die(storm):
    storm.gm.move("foe.place", name="Collaborator")
    storm.gm.move("character.give", character=storm["Collaborator"], seat=storm.ada.seat)
    storm.gm.move("doom.add_die", die=6)
    assert [part.name for part in storm.ada.preview("act", actor=storm["Collaborator"], pool=["Tech"]).pool] == ["Tech"]


def earned(storm):
    return storm.kage.xp, storm["Sergeant Flint"].xp


def test_a_d12_for_a_result_earns_xp_for_the_hero_whom_that_roll_faces(storm):
    storm.set("doom-pool", dice=[12])
    storm.ada.move("act", actor=storm.kage, pool=["Tech", "Combat", "Contract Ninja"], faces=[2, 2, 2])
    storm.gm.move("act", actor=storm.raptors(), pool=[], against=storm["Sergeant Flint"], faces=[4, 4, 3])
    storm.gm.move("roll.add_result", roll=storm.gm.find(Roll, name="Raptors"))
    assert earned(storm) == (0, 1)


def test_a_d12_for_a_push_earns_its_target_xp(storm):
    storm.set("doom-pool", dice=[12])
    storm.gm.move("act", actor=storm.raptors(), pool={"sfx": ["Push"]}, against=storm.kage, faces=[2] * 4)
    assert earned(storm) == (1, 0)


@pytest.mark.parametrize("named", [True, False])
def test_a_d12_added_to_a_roll_earns_its_target_xp_once_whether_or_not_they_were_named(storm, named):
    storm.set("doom-pool", dice=[12, 6])
    storm.gm.move("doom.add_die", die=12, against=storm.kage if named else None)
    storm.act(["Tech"], [5], [2, 2])
    storm.act(["Tech"], [5], [2])
    assert earned(storm) == (1, 0)


def test_an_interrupt_is_priced_by_no_barred_tool_and_no_complication(storm_with):
    storm = storm_with("disconnection-limit")
    storm.gm.move("reality.move", cosm="Living Land")
    storm.gm.move("condition.take", actor=storm.kage, name="Dulled Senses", size=12)
    assert interrupt_price(storm.kage) == 10
    storm.ada.move("reality.disconnect", actor=storm.kage)
    storm.raptors()
    storm.gm.move("order.start", first=storm.kage)
    assert [offer.label for offer in storm.offered(storm.gm, "doom.interrupt")] == ["Interrupt, for a d6"]
