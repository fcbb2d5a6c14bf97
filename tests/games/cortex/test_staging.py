import pytest

from rushlight import Table
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.scenes import Scene
from rushlight.games.torchlite.opposition.difficulty import Difficulty
from tests.support.cortex import write
from tests.support.prep import Prep, all_seen_by, hidden, read_to, unplayed
from tests.support.torchlite import HURT, Evening, rating

EARN = {"do": "earn"}


def prepared(*options):
    evening = Evening(*options)
    prep = Prep(evening.table)
    prep.scene("Gate", "Ditch Goblins", hidden("Weir Troll"), read_aloud="It rains.", distinctions=["Mud"])
    prep.scene("Hall", read_aloud="It is dry.")
    return evening, prep


def keep_a_rope(evening):
    evening.give(evening.brenna, "Rope", "asset", 8)
    evening.ada.move("asset.keep", actor=evening.brenna, asset="Rope")


def test_the_last_scene_ends_by_the_rules_with_a_roll_waiting():
    evening, prep = prepared()
    assert "Scene 1: Gate" in prep.play("Gate").text
    keep_a_rope(evening)
    evening.give(evening.brenna, "Torch", "asset", 6)
    evening.give(evening.pip, "Damaged", "stress", 8)
    goblins = evening.actor("Ditch Goblins")
    evening.dice.load(*[5] * 6)
    evening.gm.move("act", actor=goblins, pool=[], against=evening.brenna, aim=HURT)
    assert evening.gm.all(Roll)
    assert "Scene 2: Hall" in prep.play("Hall").text
    assert [rating(evening.brenna, "Rope"), rating(evening.brenna, "Torch"), rating(evening.pip, "Damaged")] == [
        8,
        None,
        8,
    ]
    assert (evening.gm.all(Roll), unplayed(evening.gm), evening.gm.find(Scene).distinctions) == ([], [], ())


@pytest.mark.parametrize("options", [(), *((each.id,) for each in Table.new("torchlite").state.game.options)], ids=str)
def test_under_each_option_a_scene_leaves_nothing_waiting(options):
    evening, prep = prepared(*options)
    prep.scene("Ford", "Ditch Goblins", difficulty=10, challenge_pools=["Rising Tide 3d6 (hidden)", "Rocks, 4d8"])
    idle = evening.gm.offers().waiting
    text = prep.play("Ford").text
    assert ("difficulty is not used" in text) == ("bane-pool" in options)
    assert "bane-pool" in options or evening.ada.find(Difficulty).size == 10
    assert (unplayed(evening.ada), evening.actor("Rocks").dice) == (["Rocks", "Ditch Goblins"], (8,) * 4)
    evening.dice.load(*[3] * 40)
    for start in (each for each in evening.gm.offers(controls=True).offers if each.move == "order.start"):
        evening.gm.take(start)
        break
    prep.play("Hall")
    assert (unplayed(evening.gm), evening.gm.offers().waiting) == ([], idle)
    assert "Rising Tide" not in all_seen_by(evening.ada)


def test_an_action_order_ends_with_the_scene():
    evening, prep = prepared()
    prep.play("Gate")
    evening.gm.move("order.start", first=evening.actor("Ditch Goblins"))
    assert evening.gm.offers().waiting
    prep.play("Hall")
    assert evening.gm.offers().waiting == ()


def test_downtime_steps_stress_down():
    evening, prep = prepared()
    evening.give(evening.pip, "Damaged", "stress", 8)
    prep.scene("Inn", downtime=True)
    prep.play("Inn")
    assert rating(evening.pip, "Damaged") == 6


def test_an_improvised_scene_puts_the_text_away_and_keeps_the_foes_in_sight():
    evening, prep = prepared()
    prep.play("Gate")
    prep.do("scene.next", name="A chase")
    assert (read_to(evening.ada), unplayed(evening.gm), prep.running.scene) == ([], ["Ditch Goblins"], None)
    assert "Scene 3: Hall" in prep.play("Hall").text
    assert unplayed(evening.gm) == []


@pytest.mark.parametrize("starts_first", [True, False])
@pytest.mark.parametrize("prepared_first", [True, False])
def test_a_scene_that_ended_with_its_session_does_not_end_twice(starts_first, prepared_first):
    evening = Evening()
    if prepared_first:
        Prep(evening.table)
    keep_a_rope(evening)
    evening.gm.move("session.end")
    prep = Prep(evening.table)
    prep.scene("Hall")
    if starts_first:
        evening.gm.move("session.start")
    text = prep.play("Hall").text
    assert ("Scene 2: Hall" in text, "Tap Start session 2" in text) == (True, not starts_first)
    assert rating(evening.brenna, "Rope") == 8


def test_an_unnamed_scene_in_which_dice_were_rolled_does_end():
    evening, prep = prepared()
    evening.gm.move("session.end")
    evening.gm.move("session.start")
    evening.act([5, 4, 3], [2, 2])
    evening.give(evening.brenna, "Torch", "asset", 6)
    prep.play("Hall")
    assert rating(evening.brenna, "Torch") is None


def test_a_cliffhanger_keeps_the_scene():
    evening, prep = prepared()
    prep.play("Gate")
    evening.gm.move("session.end", cliffhanger=True)
    evening.gm.move("session.start")
    assert (read_to(evening.ada), unplayed(evening.gm)) == (["It rains."], ["Ditch Goblins", "Weir Troll"])


@pytest.mark.parametrize("trigger", ["scene_start", "scene_end"])
def test_a_heros_sfx_fires_once_a_scene(trigger):
    evening, prep = prepared()
    prep.play("Gate")
    write(evening, evening.brenna, "Luck", trigger=trigger, effects=[EARN])
    prep.play("Hall")
    assert evening.brenna.plot_points == 2


def test_a_foe_sees_the_start_and_the_end_of_its_own_scene_only():
    evening, prep = prepared()
    sfx = [
        {"name": name, "trigger": trigger, "effects": [{"do": "take", "what": name, "on": "foes"}]}
        for name, trigger in (("Dread", "scene_start"), ("Curse", "scene_end"))
    ]
    evening.gm.move("pack.put", pack="foes", entry={"name": "Wight", "dice": [8] * 3, "sfx": sfx})
    prep.scene("Tomb", "Wight")
    prep.play("Tomb")
    assert [rating(evening.brenna, name) for name in ("Dread", "Curse")] == [6, None]
    prep.play("Hall")
    assert [rating(evening.brenna, name) for name in ("Dread", "Curse")] == [None, 6]


def test_a_gmc_goes_offstage_and_comes_back_with_their_stress():
    evening, prep = prepared()
    prep.scene("Road", "Road Captain")
    prep.scene("Ambush", hidden("Road Captain"))
    prep.play("Road")
    evening.give(evening.actor("Road Captain"), "Damaged", "stress", 8)
    prep.play("Hall")
    assert evening.actor("Road Captain").offstage
    assert "Road Captain waits offstage." in prep.play("Ambush").text
    assert evening.actor("Road Captain").offstage
    prep.play("Road")
    (captain,) = (each for each in evening.gm.all(Actor) if not each.owner)
    assert (captain.offstage, rating(captain, "Damaged")) == (False, 8)
