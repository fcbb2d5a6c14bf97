from fractions import Fraction

import pytest

from rushlight import Refused, Table
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.games.torg.api import ABILITY_SETS, Disconnection, Reality, Roll
from tests.support.torchlite import rating

PISTOL, SWORD = "Herod IV Pistol", "Magic Sword"
HURT = {"kind": "stress", "name": "Physical"}


def burst(count):
    return {"traits": [PISTOL, "Tech", "Covert"], "sfx": [{"sfx": "Full Auto", "count": count}]}


def mobs(storm, *names):
    for name in names:
        storm.gm.move("mob.add", name=name, count=1, size=12)
    return storm[names[0]]


def test_each_die_of_full_auto_needs_a_standing_further_target(storm):
    left = mobs(storm, "Left", "Right", "Beaten")
    storm.set(storm["Beaten"], taken_out=True)
    storm.gm.move("mob.add", name="Lurking", hidden=True)
    assert len(storm.ada.preview("act", actor=storm.kage, pool=burst(1), against=left, aim=HURT).pool) == 4
    with pytest.raises(Refused, match="besides Left there is only Right"):
        storm.ada.move("act", actor=storm.kage, pool=burst(2), against=left, aim=HURT)
    for args in ({}, {"against": left}):
        with pytest.raises(Refused, match="only an attack"):
            storm.ada.move("act", actor=storm.kage, pool=burst(1), **args)


def test_full_autos_free_effects_go_to_the_further_targets_and_nowhere_else(storm):
    left = mobs(storm, "Left", "Middle", "Right")
    entry = storm.ada.move("act", actor=storm.kage, pool=burst(2), against=left, aim=HURT, faces=[2, 3, 3, 2, 2])
    with pytest.raises(Refused, match="for further targets"):
        storm.ada.move("roll.add_effect", roll=storm.pending(), aim=HURT | {"name": "Mental"})
    assert len(storm.offered(storm.ada, "roll.add_effect")) == 1
    storm.dice.load(5, 5, 5)
    storm.settle(entry)
    assert [rating(storm[name], "Physical") for name in ("Left", "Middle", "Right")] == [8, 6, 6]


def test_an_exhausted_power_does_not_return_by_a_roll(storm):
    storm.ada.move("sfx.use", actor=storm.kage, use={"sfx": "Exhausted", "trait": "Invisibility"})
    assert storm.offered(storm.ada, "trait.recover") == []
    with pytest.raises(Refused, match="opportunities, or in a transition"):
        storm.ada.move("trait.recover", actor=storm.kage, trait="Invisibility", pool=["Tech"])


def test_exhausted_asks_for_one_power_and_says_so(storm):
    step = {"do": "shut_down", "what": "Ninjitsu"}
    as_released = Sfx(name="Exhausted", source="Ninjitsu", costs=[step], effects=[{"do": "earn"}])
    for sfx in (storm.kage.sfx_named("Exhausted"), ABILITY_SETS.builtin["Ninjitsu"].sfx[-1], as_released):
        assert (sfx.text, sfx.asks) == ("Shut down one Ninjitsu power to earn a PP.", ["trait"])
    storm.gm.move("limit.trigger", actor=storm.kage, limit="Exhausted")
    storm.ada.take(next(offer for offer in storm.ada.offers().offers if offer.usual))
    assert sum(trait.shut_down for trait in storm.kage.traits) == 1


def test_the_disconnected_cannot_use_the_sfx_of_a_barred_tool(storm_with):
    storm = storm_with("disconnection-limit")
    storm.gm.move("reality.move", cosm="Living Land")
    storm.ada.move("aspect.item", actor=storm.kage, name="Hide Shield")
    storm.settle(storm.gm.move("act", actor=storm.raptors(), pool=[], against=storm.kage, aim=HURT, faces=[2, 2, 2]))
    reaction = {"roll": storm.pending(), "pool": ["Tech"]}
    assert "Block/Strike" in storm.ada.preview("react", **reaction).choices
    storm.ada.move("reality.disconnect", actor=storm.kage)
    assert "Block/Strike" not in storm.ada.preview("react", **reaction).choices
    with pytest.raises(Refused, match="Ninjitsu is beyond Living Land"):
        storm.ada.move("react", roll=storm.pending(), pool={"traits": ["Tech"], "sfx": ["Block/Strike"]})
    for sfx, trait in [("Exhausted", "Invisibility"), ("Gear", PISTOL)]:
        with pytest.raises(Refused, match="is disconnected"):
            storm.ada.move("sfx.use", actor=storm.kage, use={"sfx": sfx, "trait": trait})
    storm.ada.take(next(each for each in storm.offered(storm.ada, "sfx.use") if each.args["use"]["sfx"] == "Gear"))
    assert storm.kage.trait("Hide Shield").shut_down


@pytest.mark.parametrize(("face", "cut"), [(4, True), (5, False)])
def test_the_original_d20_is_rolled_beside_a_reaction_too(storm_with, face, cut):
    storm = storm_with("original-contradiction")
    storm.settle(storm.gm.move("act", actor=storm.raptors(), pool=[], against=storm.kage, aim=HURT, faces=[2, 2, 2]))
    said = storm.settle(storm.ada.move("react", roll=storm.pending(), pool=[SWORD], faces=[8, face]))
    assert (rating(storm.kage, "Physical"), len(storm.gm.all(Disconnection))) == ((8, 1) if cut else (None, 0))
    assert ("Kage’s reaction fails, because the d20 disconnects them" in said) == cut


def test_a_reaction_that_leaves_the_usual_tool_out_rolls_no_d20(storm_with):
    storm = storm_with("original-contradiction")
    storm.gm.move("reality.move", cosm="Living Land")
    storm.settle(storm.gm.move("act", actor=storm.raptors(), pool=[], against=storm.kage, aim=HURT, faces=[2, 2, 2]))
    said = storm.settle(storm.ada.move("react", roll=storm.pending(), pool=["Covert"], faces=[8]))
    assert ("contradiction" in said, "Reality" in said) == (False, False)
    assert storm.gm.all(Roll) == []


def test_an_attackers_odds_count_the_defenders_d20(storm_with):
    storm = storm_with("original-contradiction")
    attack = {"actor": storm.raptors(), "pool": ["Claws"], "against": storm.kage, "aim": HURT}
    at_home = Fraction(storm.gm.preview("act", **attack).odds["success"].exact)
    storm.gm.move("reality.move", cosm="Living Land")
    assert Fraction(storm.gm.preview("act", **attack).odds["success"].exact) == at_home + (1 - at_home) / 20


def test_an_action_that_the_d20_fails_gives_the_cause_and_no_winning_score(storm_with):
    storm = storm_with("original-contradiction")
    storm.dice.load(5, 5)
    entry = storm.ada.move("act", actor=storm.kage, pool=[SWORD, "Tech"], faces=[8, 10, 3])
    news = [line.text for line in entry.lines if line.tone == "failure"]
    assert "the d20 shows 3, so Kage’s roll fails" in entry.text
    assert news == ["Kage fails, because the d20 disconnects them."]
    assert "the total of 18 does not count" in entry.text


def test_a_corrected_item_reaches_its_holder(storm):
    storm.gm.move("trait.shut_down", actor=storm.kage, name=PISTOL)
    entry = {"name": PISTOL, "size": 10, "needs": {"tech": 22}}
    assert f"Kage’s {PISTOL} follows" in storm.gm.move("pack.put", pack="items", entry=entry).text
    pistol = storm.kage.trait(PISTOL)
    assert (pistol.size, pistol.tags, pistol.shut_down) == (10, ("Tech 22",), True)
    assert "Full Auto" not in [sfx.name for sfx in storm.kage.sfx]
    for _ in ("the correction", "the item itself"):
        storm.gm.move("pack.drop", pack="items", name=PISTOL)
        assert (rating(storm.kage, PISTOL), storm.kage.sfx_named("Full Auto").source) == (8, "Equipment")


def test_a_corrected_ability_set_reaches_its_holder_and_undoes_no_xp(storm):
    storm.gm.move("xp.award", actor=storm.kage, xp=10)
    storm.ada.move("xp.step_up", actor=storm.kage, trait="Invisibility")
    entry = {"name": "Ninjitsu", "needs": {"social": 20}, "powers": {"Invisibility": 8, "Enhanced Stamina": 10}}
    storm.gm.move("pack.put", pack="ability sets", entry=entry | {"sfx": [{"name": "Smoke", "by_hand": "Vanish."}]})
    assert [storm.pool([name]) for name in entry["powers"]] == [[10, 4, 4], [10, 4, 4]]
    assert [sfx.name for sfx in storm.kage.sfx if sfx.source == "Ninjitsu"] == ["Smoke"]


def test_a_corrected_item_sfx_or_milestone_reaches_its_holder(storm):
    storm.gm.move("pack.put", pack="item SFX", entry={"name": "Accurate", "by_hand": "Aim."})
    storm.gm.move("pack.put", pack="milestones", entry={"name": "Storm Knight", "one": "a", "three": "b", "ten": "c"})
    assert (storm.kage.sfx_named("Accurate").by_hand, storm.kage.milestones[0].one) == ("Aim.", "a")


def test_a_dropped_cosm_stays_the_reality_and_the_table_is_told():
    gm = Table.new("torg").gm
    assert "stays the reality here" in gm.move("pack.drop", pack="cosms", name="Core Earth").text
    assert gm.find(Reality).cosm == "Core Earth"


def test_a_further_target_for_whom_no_die_is_left_faces_a_d4_effect(storm):
    left = mobs(storm, "Left", "Right")
    pool = burst(1) | {"traits": [PISTOL, "Tech"]}
    storm.dice.load(5, 5)
    storm.settle(storm.ada.move("act", actor=storm.kage, pool=pool, against=left, aim=HURT, faces=[3, 3, 2]))
    assert [rating(storm[name], "Physical") for name in ("Left", "Right")] == [6, 4]


def test_the_table_is_told_of_a_dropped_cosm_once():
    gm = Table.new("torg").gm
    gm.move("pack.drop", pack="cosms", name="Core Earth")
    assert "Core Earth" not in gm.move("pack.drop", pack="cosms", name="Aysle").text
