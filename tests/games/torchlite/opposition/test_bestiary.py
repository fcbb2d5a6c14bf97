import pytest

from rushlight import Forbidden, Refused, RushlightError
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.torchlite.opposition.bestiary import FOES
from rushlight.packs import HouseEntries
from tests.support.torchlite import HURT, rating


def sheet(actor):
    return actor.model_dump(exclude={"id", "name", "is_plural"})


def test_it_has_a_dozen_stand_ins_of_every_form():
    foes = FOES.builtin.values()
    assert len(foes) >= 12
    assert all(foe.stand_in for foe in foes)
    assert {foe.form for foe in foes} == {"extra", "mob", "boss", "challenge", "gmc"}


@pytest.mark.parametrize("name", FOES.builtin)
def test_a_foe_that_is_saved_hurt_is_placed_unhurt(evening, name):
    evening.gm.move("foe.place", name=name)
    fresh = evening.actor(name)
    evening.give(fresh, "Cover", "asset", 6)
    for asset in fresh.in_set("signature"):
        evening.gm.move("trait.shut_down", actor=fresh, name=asset.name)
    if fresh.kind == "challenge":
        evening.act([12, 12, 2], [2] * 12, pool={"extra": "3d12"}, against=fresh, aim=HURT)
    evening.give(fresh, "Dazed", "complication", 6)
    evening.gm.move("foe.save", foe=fresh, name="Twin")
    evening.gm.move("foe.place", name="Twin")
    assert sheet(evening.actor("Twin")) == sheet(fresh)


def test_a_defeated_mob_is_saved_with_the_dice_that_it_began_with(evening):
    mob = evening.foe(assets="Spears d8", drives=["Loot", "Live"])
    evening.gm.move("gmc.shift_drives", actor=mob, step_up="Loot")
    for _ in range(3):
        evening.act([12, 12, 2], [2] * 6, pool={"extra": "3d12"}, against=mob, aim=HURT)
    assert evening.actor("Goblins").taken_out
    evening.gm.move("foe.save", foe=mob)
    evening.gm.move("foe.place", name="Goblins", count=2)
    for name in ("Goblins 1", "Goblins 2"):
        twin = evening.actor(name)
        assert (twin.dice, twin.taken_out, rating(twin, "Spears"), rating(twin, "Loot")) == ((6, 6, 6), False, 8, 10)


@pytest.mark.parametrize("name", ["Cutpurse", "Weir Troll", "Road Captain"])
def test_hidden_foes_and_the_tables_own_entries_are_the_gms_secret(evening, name):
    evening.gm.move("foe.place", name=name, hidden=True)
    evening.gm.move("foe.save", foe=evening.actor(name), name="Spoiler")
    assert (len(evening.ada.all(Actor)), evening.ada.all(HouseEntries)) == (2, [])
    assert not any(line.audience.public for entry in evening.table.journal[-2:] for line in entry.lines)
    with pytest.raises(Forbidden):
        evening.ada.move("foe.place", name=name)


def test_a_placed_gmc_follows_the_tables_trait_sets(evening):
    evening.gm.move("sets.swap", set="role", name="Ways", traits=["Lore", "Guile", "Trail", "War", "Word"])
    evening.gm.move("foe.place", name="Road Captain")
    captain = evening.actor("Road Captain")
    assert (rating(captain, "Guile"), rating(captain, "Scoundrel"), captain.is_pc) == (10, None, False)


def test_a_player_character_is_no_foe(evening):
    with pytest.raises(Refused, match="is a player character"):
        evening.gm.move("foe.save", foe=evening.brenna)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"form": "extra", "dice": [6, 6]}, "An extra has one die"),
        ({"form": "boss"}, "A boss needs dice"),
        ({"form": "gmc", "dice": [8]}, "rolls its traits"),
        ({"dice": [6], "assets": {"Claws": 6}, "drives": {"claws": 8}}, "Two traits are called"),
    ],
)
def test_an_entry_must_fit_its_form(evening, entry, fault):
    with pytest.raises(RushlightError, match=fault):
        evening.gm.move("pack.put", pack="foes", entry={"name": "Odd", **entry})
