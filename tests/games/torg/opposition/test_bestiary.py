from pathlib import Path

import pytest
from ruamel.yaml import YAML

from rushlight import Refused
from rushlight.games.cortex.characters.actors import Actor, Character
from rushlight.games.torg.characters.character_file import CharacterFile
from rushlight.games.torg.cosms.reality import FarHome
from rushlight.games.torg.opposition.mobs import Mob
from rushlight.games.torg.packs import FOES


def sheet(actor):
    data = actor.model_dump(exclude={"id", "name", "is_plural", "usual_traits"})
    return data | {"traits": sorted(data["traits"], key=lambda trait: trait["set"])}


def copy_of(storm, name):
    storm.gm.move("foe.save", foe=storm[name], name="Copy")
    storm.gm.move("foe.place", name="Copy")
    return storm["Copy"]


def test_the_bestiary_has_mobs_and_villains_that_are_all_stand_ins():
    foes = FOES.builtin.values()
    assert all(foe.stand_in for foe in foes)
    assert min(sum(bool(foe.count) == mob for foe in foes) for mob in (True, False)) >= 6


@pytest.mark.parametrize("name", FOES.builtin)
def test_a_hurt_foe_is_saved_unhurt(storm, name):
    storm.gm.move("foe.place", name=name)
    fresh = storm[name]
    assert isinstance(fresh, Mob if FOES.builtin[name].count else Character)
    storm.gm.move("trait.shut_down", actor=fresh, name=fresh.traits[-1].name)
    storm.gm.move("trait.set", actor=fresh, name="Cover", set="asset", size=8)
    for kind, size in [("Physical", 12), ("Physical", 12), ("Dazed", 4)]:
        storm.gm.move("condition.take", actor=fresh, name=kind, size=size)
    assert sheet(copy_of(storm, name)) == sheet(fresh)


def test_foes_made_at_the_table_are_saved_whole(storm):
    storm.gm.move("mob.add", name="Rats")
    storm.set(storm["Rats"], dice=[10, 6, 6])
    storm.gm.move("trait.set", actor=storm["Rats"], name="Teeth, d6 Claws", set="power", size=8)
    assert sheet(copy_of(storm, "Rats")) == sheet(storm["Rats"]) | {"full_dice": (10, 6, 6)}


def test_a_villain_from_a_far_cosm_keeps_its_limits_and_laws(storm):
    file = CharacterFile.of(storm.kage.but(name="Exile", gmc=True, plot_points=0, milestones=())).data()
    storm.gm.move("character.import", file=file | {"cosm": "Tharkold", "extras": {"home_limits": {"tech": 23}}})
    storm.gm.move("actor.reveal", actor=storm["Exile"])
    assert sheet(copy_of(storm, "Exile")) == sheet(storm["Exile"])
    assert [home.cosm.limits.tech for home in storm.gm.all(FarHome)] == [23, 23]


def test_several_are_numbered_and_hidden_ones_leave_no_trace(storm):
    for name in ("Raptors", "Cinder Dragon"):
        storm.gm.move("foe.place", name=name, hidden=True)
        storm.gm.move("foe.save", foe=storm[name], name=f"Old {name}")
        assert name not in storm.ada.view().model_dump_json()
    storm.gm.move("foe.place", name="Raptors")
    storm.gm.move("foe.place", name="Collaborator", count=2)
    assert [actor.name for actor in storm.ada.all(Actor)][2:] == ["Raptors", "Collaborator 1", "Collaborator 2"]


def test_a_villain_is_under_the_rules_of_reality(storm):
    storm.gm.move("foe.place", name="Cinder Dragon")
    pool = {"traits": ["Superhuman Fire Breath"], "sfx": ["Furnace"]}
    preview = storm.gm.preview("act", actor=storm["Cinder Dragon"], pool=pool, against=storm.kage)
    assert [part.size for part in preview.pool] == [12, 12, 4]


def test_an_entry_with_one_name_for_two_traits_says_so(storm):
    storm.gm.move("pack.put", pack="foes", entry={"name": "Twin", "traits": "Axe d8", "equipment": {"axe": 6}})
    with pytest.raises(Refused, match="Twin has two traits called Axe"):
        storm.gm.move("foe.place", name="Twin")


def test_the_manuals_entries_can_be_placed(storm):
    manual = (Path(__file__).parents[4] / "docs" / "games" / "torg.md").read_text("utf-8")
    for entry in YAML(typ="safe").load(manual.split("```yaml")[1].split("```")[0]):
        storm.gm.move("pack.put", pack="foes", entry=entry)
        storm.gm.move("foe.place", name=entry["name"])
    assert (storm["Rats"].dice, storm["Rat King"].trait("Tin Crown").tags) == ((6,) * 4, ("Magic 12",))
