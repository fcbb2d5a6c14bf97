import pytest

from rushlight import Refused
from rushlight.games.cortex.dice.ones import Hitches
from rushlight.games.cortex.scenes import Scene
from rushlight.games.torchlite.dice.failure import Failure
from rushlight.games.torchlite.opposition.bank import Bank
from rushlight.games.torchlite.opposition.foes import Blow
from tests.support.torchlite import FIGHT, HURT, allowed, rating, waiting

D8_EFFECT, D10_EFFECT, THEIR_TEN = [6, 2, 6], [6, 6, 2], [5, 5, 1]


def test_an_extra_joins_the_difficulty_and_falls_to_a_larger_complication(evening):
    evening.gm.move("extra.add", name="Guard", size=8)
    guard = evening.actor("Guard")
    evening.act(D8_EFFECT, THEIR_TEN, against=guard, aim=HURT)
    assert not evening.actor("Guard").taken_out
    evening.act([*D8_EFFECT, 1], THEIR_TEN, against=guard, aim=HURT)
    assert evening.actor("Guard").taken_out


@pytest.mark.parametrize("dice", [{"count": 2}, {"count": 7}, {"size": 4}])
def test_a_challenge_starts_with_three_to_six_dice_of_d6_or_more(evening, dice):
    with pytest.raises(Refused, match="three to six"):
        evening.foe("challenge", **dice)


def test_an_effect_removes_a_smaller_challenge_die_and_steps_down_any_other(evening):
    fire = evening.foe("challenge", "Fire", size=8)
    evening.act(D8_EFFECT, THEIR_TEN, against=fire, aim=HURT)
    assert evening.actor("Fire").dice == (8, 8, 6)
    evening.act(D10_EFFECT, THEIR_TEN, against=fire, aim=HURT)
    assert evening.ada.find(Blow).usual == 8
    evening.ada.move("challenge.strike", blow=evening.ada.find(Blow), die=6)
    assert evening.actor("Fire").dice == (8, 8)


def test_a_d4_stepped_down_is_removed_and_the_last_die_ends_the_challenge(evening):
    fire = evening.foe("challenge", "Fire")
    evening.set(fire, dice=[4])
    evening.act([3, 1, 2], [4], against=fire, aim=HURT)
    assert evening.actor("Fire").taken_out


@pytest.mark.parametrize(("use_effect", "stress"), [(False, 6), (True, 10)])
def test_failing_against_a_challenge_costs_a_d6_or_its_effect(evening, use_effect, stress):
    evening.act(D8_EFFECT, [7, 7, 2], against=evening.foe("challenge", size=10), aim=HURT)
    evening.gm.move("failure.stress", failure=evening.gm.find(Failure), use_effect=use_effect)
    assert rating(evening.brenna, "Damaged") == stress


def test_a_challenge_may_spend_a_die_on_a_hitch(evening):
    evening.act([8, 8, 1], THEIR_TEN, against=evening.foe("challenge"))
    evening.gm.move("hitch.exploit", hitches=evening.gm.find(Hitches), complication="Burnt")
    assert (rating(evening.brenna, "Burnt"), evening.brenna.plot_points) == (10, 1)
    assert evening.actor("Goblins").dice == (6, 6)


def test_a_challenges_turn(evening):
    fire = evening.foe("challenge", "Fire")
    evening.gm.move("challenge.escalate", challenge=fire)
    evening.gm.move("challenge.bide", challenge=fire)
    evening.give(evening.brenna, "Trapped", "complication", 10)
    evening.gm.move("challenge.absorb", challenge=fire, actor=evening.brenna, complication="Trapped")
    assert (evening.actor("Fire").dice, evening.gm.find(Bank).plot_points) == ((10, 8, 6), 3)
    assert rating(evening.brenna, "Trapped") is None
    smoke = {"kind": "asset", "name": "Smoke"}
    evening.gm.move("act", actor=fire, pool=[], against=evening.brenna, aim=smoke, faces=[6, 6, 2])
    evening.settle()
    evening.ada.move("react", roll=evening.pending(), pool=["Brawn", "Scout"], faces=[5, 5])
    assert evening.actor("Fire").dice == (10, 8, 6, 6)


@pytest.mark.parametrize("form", ["mob", "boss"])
def test_a_complication_that_passes_its_dice_costs_a_mob_a_die(evening, form):
    mob = evening.foe(form, size=8)
    evening.act(D8_EFFECT, THEIR_TEN, against=mob, aim=HURT)
    assert (rating(evening.actor("Goblins"), "Damaged"), evening.actor("Goblins").dice) == (8, (8, 8, 8))
    evening.act([*D8_EFFECT, 2], THEIR_TEN, against=mob, aim=HURT)
    assert (rating(evening.actor("Goblins"), "Damaged"), evening.actor("Goblins").dice) == (None, (8, 8))


def test_a_mob_rolls_its_dice_one_drive_and_its_assets(evening):
    mob = evening.foe(assets="Spears d6, Nets d10", drives=["Loot", "Flee"])
    preview = evening.ada.preview("act", actor=evening.brenna, pool=FIGHT, against=mob)
    assert [part.name for part in preview.opposition] == [*["Goblins"] * 3, "Loot", "Spears", "Nets"]
    with pytest.raises(Refused, match="one drive"):
        evening.gm.preview("act", actor=mob, pool=["Loot", "Flee"], against=evening.brenna)
    entry = evening.roll(D8_EFFECT, against=mob, spare=["Nets"])
    evening.dice.load(2, 2, 2, 2, 2)
    assert "goes without Nets" in evening.settle(entry)
    assert evening.dice.faces == []


def test_a_d12_drive_can_end_the_scene(evening):
    boss = evening.foe("boss", drives=["Rule", "Hide"])
    with pytest.raises(Refused, match="d12 drive"):
        evening.gm.move("gmc.prevail", actor=boss)
    for _ in range(2):
        evening.gm.move("gmc.shift_drives", actor=boss, step_up="Rule")
    with pytest.raises(Refused, match="between d4 and d12"):
        evening.gm.move("gmc.shift_drives", actor=boss, step_up="Rule")
    evening.gm.move("gmc.prevail", actor=boss)
    assert [str(drive) for drive in evening.actor("Goblins").traits] == ["Rule d10", "Hide d4"]
    assert evening.gm.find(Scene).number == 2


def test_an_analog_gmc_hinders_into_the_gms_bank_once_revealed(evening):
    evening.gm.move("character.new", name="Duke", gmc=True, hidden=True)
    evening.give(evening.actor("Duke"), "Vain", "distinction", 8)
    args = {"actor": evening.actor("Duke"), "pool": {"hinder": ["Vain"]}, "against": evening.brenna, "faces": [3]}
    with pytest.raises(Refused, match="still hidden"):
        evening.gm.move("act", **args)
    evening.gm.move("actor.reveal", actor=evening.actor("Duke"))
    evening.gm.move("act", **args)
    assert evening.gm.find(Bank).plot_points == 3


def test_a_character_made_hidden_is_a_gmc(evening):
    evening.gm.move("character.new", name="Spy", hidden=True)
    assert (evening.actor("Spy").gmc, "Spy" in evening.ada.view().model_dump_json()) == (True, False)


@pytest.mark.parametrize("move", ["challenge.bide", "challenge.escalate", "challenge.absorb"])
def test_what_a_challenge_does_on_its_turn_uses_the_turn(evening, move):
    evening.give(evening.brenna, "Dazed", "complication", 8)
    evening.give(evening.pip, "Lost", "complication", 6)
    evening.gm.move("order.start", first=evening.foe())
    (chosen,) = allowed(evening.gm, move)
    evening.gm.take(chosen)
    assert {each.move for each in evening.gm.offers().offers} == {"order.pass"}
    with pytest.raises(Refused, match="have used that turn"):
        evening.gm.take(chosen)


def test_whoever_struck_a_challenge_is_asked_which_die(evening):
    fire = evening.foe("challenge", "Fire")
    evening.set(fire, dice=[10, 6, 6])
    evening.act([6, 6, 2], [5, 4, 2], pool={"extra": "3d8"}, against=fire, aim=HURT)
    assert waiting(evening.bo) == ["Waiting for Ada (Brenna Coalhand) to choose which die of Fire the d8 effect hits."]
    assert [(each.label, each.usual) for each in evening.ada.offers().offers] == [
        ("Step a d10 down", False),
        ("Remove a d6", True),
    ]
    assert "effect hits is withdrawn." in evening.gm.move("discard", piece=fire).text


def test_the_gm_is_asked_for_the_stress_of_a_failure(evening):
    evening.act([2, 2, 2], [8, 8])
    assert waiting(evening.ada) == ["Waiting for the GM to choose Brenna Coalhand’s stress for failing."]
    assert [each.label for each in evening.gm.offers().offers if each.usual] == ["Exhausted d6"]
    assert "stress for failing is withdrawn." in evening.gm.move("discard", piece=evening.brenna).text
