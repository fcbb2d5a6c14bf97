import pytest

from rushlight import Table
from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.games.torg.cosms.reality import Reality
from tests.support.prep import Prep, read_to, unplayed
from tests.support.torchlite import rating


@pytest.fixture
def prep():
    prep = Prep(Table.new("torg", seed=1))
    prep.table.join("Ada").move("character.ready", name="Kage")
    prep.scene("Jungle", "Raptors", read_aloud="It steams.", cosm="Living Land")
    prep.scene("Camp", transition=True)
    return prep


def give(prep, name, trait_set, size):
    prep.gm.move("trait.set", actor=prep.gm.find(Character), name=name, set=trait_set, size=size)


def test_a_scene_brings_its_cosms_laws_and_one_with_no_cosm_keeps_them(prep):
    assert "The reality here is Living Land." in prep.play("Jungle").text
    assert "reality here" not in prep.play("Camp").text + prep.play("Jungle").text
    assert prep.gm.find(Reality).cosm == "Living Land"
    assert "Living Land" in {each.source for each in prep.gm.find(CortexRules).common_sfx}


def test_a_transition_steps_stress_back(prep):
    give(prep, "Physical", "stress", 8)
    prep.play("Camp")
    assert rating(prep.gm.find(Character), "Physical") == 6


@pytest.mark.parametrize("between", [(), ("act.next",), ("session.end", "session.start")])
def test_a_resource_from_a_transition_lasts_through_the_next_action_scene(prep, between):
    prep.play("Camp")
    give(prep, "Old Friend", "resource", 6)
    for move in between:
        prep.do(move)
    prep.play("Jungle")
    assert rating(prep.gm.find(Character), "Old Friend") == 6
    prep.play("Camp")
    assert rating(prep.gm.find(Character), "Old Friend") is None


def test_a_new_act_puts_the_scene_away(prep):
    prep.play("Jungle")
    prep.do("act.next")
    assert (read_to(prep.gm), prep.running.scene) == ([], None)
    prep.play("Camp")
    assert unplayed(prep.gm) == []


def test_a_scene_goes_on_without_a_cosm_that_the_table_has_lost(prep):
    cosm = {"name": "Mirrorland", "limits": {"magic": 9, "social": 9, "spirit": 9, "tech": 9}}
    prep.gm.move("pack.put", pack="cosms", entry=cosm)
    prep.scene("Glass", cosm="Mirrorland")
    prep.gm.move("pack.drop", pack="cosms", name="Mirrorland")
    text = prep.play("Glass").text
    assert "Mirrorland is no longer among the cosms, so the reality stays Core Earth." in text
