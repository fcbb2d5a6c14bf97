from fractions import Fraction

import pytest

from rushlight import Refused
from rushlight.games.torg.api import Disconnection, Hitches
from tests.support.torchlite import rating

PISTOL, SWORD = "Herod IV Pistol", "Magic Sword"
HURT = {"kind": "stress", "name": "Physical"}


def success(preview):
    return Fraction(preview.odds["success"].exact)


def test_the_odds_of_landed_dice_count_the_defenders_d20(storm_with):
    def landed(cosm):
        storm = storm_with("original-contradiction")
        storm.gm.move("reality.move", cosm=cosm)
        storm.gm.move("act", actor=storm.raptors(), pool=[], against=storm.kage, aim=HURT, faces=[6, 5, 2])
        return success(storm.gm.preview("roll.settle", roll=storm.pending("Raptors")))

    at_home = landed("Nippon Tech")
    assert landed("Living Land") == at_home + (1 - at_home) / 20


def test_a_reaction_to_an_action_that_the_d20_has_failed_is_sure_to_win(storm_with):
    storm = storm_with("original-contradiction")
    flint = storm["Sergeant Flint"]
    storm.ada.move("act", actor=storm.kage, pool=[SWORD, "Tech"], against=flint, aim=HURT, faces=[8, 10, 1])
    reaction = {"roll": storm.pending("Sergeant Flint"), "pool": ["Tech", "Combat", "By the Book"]}
    assert success(storm.bo.preview("react", **reaction)) == 1
    storm.bo.move("react", **reaction, faces=[2, 2, 2])
    landed = storm.bo.preview("roll.settle", roll=storm.pending("Sergeant Flint"))
    assert landed.working[-1] == "Success, since Kage’s roll has failed."
    assert [each.change for each in landed.advice] == ["→ 6, success"]


@pytest.mark.parametrize("how", ["own stress", "by hand"])
def test_reality_stress_disconnects_however_it_passes_d12(storm_with, how):
    storm = storm_with("reality-stress")
    storm.act([SWORD, "Tech"], [2, 1, 1, 2], [2, 2])
    for _ in ("d10", "d12"):
        storm.gm.move("reality.stress", hitches=storm.gm.find(Hitches))
    if how == "own stress":
        storm.act({"traits": ["Tech"], "sfx": ["Own Stress"]}, [5, 5], [2, 2])
    else:
        storm.gm.move("condition.take", actor=storm.kage, name="Reality stress")
    assert (len(storm.gm.all(Disconnection)), storm.kage.taken_out, storm.kage.in_set("trauma")) == (1, False, [])


def test_contradiction_dice_can_be_merged_like_any_others(storm, storm_with):
    assert storm.pool(["Superior Reflexes", SWORD], "Ki Focus") == [10, 8, 6]
    assert storm.pool(["Invisibility", SWORD], "Ki Focus", "Push") == [10, 6, 4, 4]
    assert storm.pool(["Invisibility", "Social"], "Ki Focus", {"sfx": "Second Trait", "trait": SWORD}) == [10, 8, 4, 4]
    with pytest.raises(Refused, match="two dice of one size"):
        storm_with("original-contradiction").pool(["Superior Reflexes", SWORD], "Ki Focus")


def test_the_gm_cannot_trigger_the_limit_of_a_barred_ability_set(storm_with):
    storm = storm_with("disconnection-limit")
    storm.gm.move("reality.move", cosm="Living Land")
    storm.ada.move("reality.disconnect", actor=storm.kage)
    with pytest.raises(Refused, match="Ninjitsu is beyond Living Land"):
        storm.gm.move("limit.trigger", actor=storm.kage, limit="Exhausted")


def test_only_a_specialty_is_forced_into_a_reconnection(storm_with):
    storm = storm_with("disconnection-limit")
    storm.gm.move("trait.remove", actor=storm.kage, name="Reality")
    storm.gm.move("condition.take", actor=storm.kage, name="Reality", size=8)
    storm.ada.move("reality.disconnect", actor=storm.kage)
    preview = storm.ada.preview("reality.reconnect", actor=storm.kage, pool=["Tech"])
    assert ([part.name for part in preview.pool], rating(storm.kage, "Reality")) == (["Tech"], 8)
