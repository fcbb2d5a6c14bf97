import pytest

from rushlight.games.torchbearer.characters.creatures import Companion, Monster
from rushlight.games.torchbearer.characters.monsters import Tactics
from tests.support.prep import Prep, hidden, read_to, unplayed
from tests.support.torchbearer import Party, refused


@pytest.fixture
def delve():
    delve = Party()
    for name in ("Otter", "Eel"):
        delve.gm.move("pack.put", pack="monsters", entry={"name": name, "might": 1, "dispositions": {"Kill": 8}})
    prep = delve.prep = Prep(delve.table)
    settings = {"light": "dim", "obstacle": 4, "close_quarters": True, "wild_magic": True}
    prep.scene("Drain", "Otter", hidden("Eel"), read_aloud="It drips.", **settings)
    prep.scene("Nave")
    prep.play("Drain")
    delve.otter = delve.gm.find(Monster, name="Otter").id
    return delve


def area(delve):
    return tuple(getattr(delve.delve, name) for name in ("area", "light", "ob", "close_quarters", "wild_magic"))


def test_light_and_obstacle_carry_over_and_the_rest_belongs_to_the_area(delve):
    assert area(delve) == ("Drain", "dim", 4, True, True)
    delve.prep.play("Nave")
    assert area(delve) == ("Nave", "dim", 4, False, False)
    assert (delve.delve.turn, delve.gm.all(Monster), delve.gm.all(Tactics)) == (0, [], [])


def test_a_conflict_must_be_closed_first(delve):
    delve.fight(delve.otter)
    with refused("conflict is under way"):
        delve.prep.play("Nave")
    delve.gm.move("conflict.hp", conflict=delve.conflict, fighter=delve.conflict.members("foes")[0].id, hp=0)
    with refused("compromise and close it first"):
        delve.prep.play("Nave")
    delve.gm.move("conflict.close")
    delve.prep.play("Nave")
    assert unplayed(delve.gm) == []


def test_a_waiting_test_keeps_the_monster_that_it_is_about(delve):
    delve.gm.move("animal.trap", hero=delve.ash, animal=delve.otter, ob=0)
    delve.prep.play("Nave")
    assert unplayed(delve.gm) == ["Otter"]
    delve.roll(3)
    delve.prep.play("Drain")
    assert [each.master for each in delve.gm.all(Companion)] == [delve.ash]


def test_an_improvised_area_puts_the_scene_away_and_a_change_of_light_does_not(delve):
    delve.prep.do("area.set", name="Drain", light="dark")
    assert read_to(delve.ada) == ["It drips."]
    delve.prep.do("area.set", name="A side passage")
    assert (read_to(delve.ada), unplayed(delve.gm), delve.prep.running.scene) == ([], ["Otter"], None)


def test_a_camp_is_made_in_the_scene(delve):
    delve.camp()
    assert read_to(delve.ada) == ["It drips."]
    assert "still the camp phase" in delve.prep.play("Nave").text
    assert delve.delve.phase == "camp"


def test_a_scenes_walls_magic_and_foes_do_not_come_to_town(delve):
    assert "Left behind: Otter." in delve.prep.do("phase.begin", phase="town").text
    assert (delve.delve.close_quarters, delve.delve.wild_magic, delve.gm.all(Monster)) == (False, False, [])


def test_the_scene_is_put_away_on_the_road_to_town(delve):
    delve.prep.do("phase.begin", phase="town")
    assert read_to(delve.ada) == []
    assert "still the town phase" in delve.prep.play("Nave").text
