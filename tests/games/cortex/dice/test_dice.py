import pytest

from rushlight import Forbidden, Refused
from rushlight.games.cortex.conflict.resolving import SpareEffect
from rushlight.games.cortex.dice.roll import Roll
from tests.support.torchlite import FIGHT, HURT, rating

COVER = {"kind": "asset", "name": "Cover"}


def test_a_pool_takes_one_trait_a_set_and_any_number_of_assets(evening):
    assert evening.pool([*FIGHT, "Armor", "Greathelm", "hammer & tongs"]) == [8, 8, 10, 6, 6, 6]
    with pytest.raises(Refused, match="one attribute, so choose Brawn or Agility"):
        evening.pool(["Brawn", "Agility"])
    with pytest.raises(Refused, match="Did you mean “Brawn”"):
        evening.pool(["Brawm"])
    with pytest.raises(Refused, match="at least one trait"):
        evening.pool([])


def test_each_side_rolls_the_others_complications_unless_they_do_not_apply(evening):
    mob = evening.foe(size=10)
    evening.give(mob, "On Fire", "complication", 8)
    evening.give(evening.brenna, "Damaged", "stress", 12)
    args = {"actor": evening.brenna, "against": mob}
    preview = evening.ada.preview("act", pool=["Brawn"], **args)
    assert [[part.size for part in side] for side in (preview.pool, preview.opposition)] == [[8, 8], [10, 10, 10, 12]]
    spared = evening.ada.preview("act", pool={"traits": ["Brawn"], "leave_out": ["On Fire"]}, spare=["Damaged"], **args)
    assert [part.name for part in spared.pool + spared.opposition if part.left_out] == ["On Fire", "Damaged"]
    with pytest.raises(Refused, match="opposition rolls your Damaged"):
        evening.pool(["Damaged"])


def test_hindering_rolls_a_d4_and_earns_a_plot_point(evening):
    entry = evening.roll([4, 4], [2, 2], pool={"traits": ["Brawn"], "hinder": ["Dwarf"]})
    assert ([die.size for die in entry.dice[2:]], evening.brenna.plot_points) == ([8, 4], 2)
    with pytest.raises(Refused, match="Only a d8 distinction"):
        evening.pool({"hinder": ["Brawn"]})


def test_a_scene_distinction_joins_ones_own_only_if_one_is_hindered(evening):
    evening.gm.move("scene.frame", distinctions=["Smoke"])
    assert evening.pool(["Smoke"]) == [8]
    assert evening.pool({"traits": ["Dwarf"], "hinder": ["Smoke"]}) == [8, 4]
    with pytest.raises(Refused, match="one of the two is hindered"):
        evening.pool(["Dwarf", "Smoke"])


def test_the_odds_before_a_test_are_exact(evening):
    evening.gm.move("difficulty.set", size="d6")
    odds = evening.ada.preview("act", actor=evening.brenna, pool=["Dwarf", "Brawn", "Armor"]).odds
    assert (odds["success"].exact, odds["heroic"].exact, odds["botch"].exact) == ("295/384", "931/2304", "1/384")


def test_a_secret_difficulty_gives_a_player_no_odds(evening):
    evening.gm.move("difficulty.set", size=12, traits="Warden d10", secret=True)
    args = {"actor": evening.brenna, "pool": FIGHT}
    preview = evening.ada.preview("act", **args)
    assert ("success" in preview.odds, preview.opposition) == (False, ())
    assert "odds unknown" in preview.working[-1]
    assert [part.size for part in evening.gm.preview("act", **args).opposition] == [12, 12, 10]


def test_whoever_rolled_first_wins_a_tie(evening):
    assert "fails: 9 against 9" in evening.act([4, 5, 2], [4, 5])
    assert "succeeds: 9 against 9" in evening.act([4, 5, 2], [4, 5, 2], against=evening.foe())


def test_all_ones_is_a_botch(evening):
    assert "a botch, total 0" in evening.act([1, 1, 1], [2, 2])


def test_a_roll_with_nothing_to_choose_resolves_at_once(evening):
    assert "succeeds" in evening.roll([6, 1, 7], [4, 4]).text
    assert evening.gm.all(Roll) == []


def test_the_roller_chooses_total_and_effect(evening):
    evening.roll([5, 4, 9], [4, 4], aim=COVER)
    assert [(choice.total, choice.effect) for choice in evening.pending().choices] == [(14, 8), (9, 10)]
    with pytest.raises(Forbidden):
        evening.bo.move("roll.settle", roll=evening.pending())
    with pytest.raises(Refused, match="not finished"):
        evening.roll([2, 2, 2])
    assert "succeeds: 9 against 8" in evening.settle(effects=[2])
    assert rating(evening.brenna, "Cover") == 10


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"total": [0, 3]}, "A 1 serves neither"),
        ({"total": [0, 1], "effects": [1]}, "only once"),
        ({"total": [0, 1, 2]}, "Choose 2 dice"),
        ({"total": [0, 9]}, "no die 9"),
    ],
)
def test_an_illegal_reading_is_refused(evening, choice, message):
    evening.roll([5, 4, 9, 1], [4, 4], pool=[*FIGHT, "Armor"])
    with pytest.raises(Refused, match=message):
        evening.settle(**choice)


@pytest.mark.parametrize(("theirs", "effect"), [([6, 6], 6), ([5, 6], 8), ([3, 3], 10)])
def test_each_full_five_of_margin_steps_the_effect_up(evening, theirs, effect):
    evening.act([8, 8, 2], theirs, pool=["Dwarf", "Brawn", "Armor"], aim=COVER)
    assert rating(evening.brenna, "Cover") == effect


def test_a_step_past_d12_gives_an_extra_d6_effect(evening):
    evening.act([8, 8, 2], [2, 3], aim=COVER)
    spare = evening.ada.find(SpareEffect)
    with pytest.raises(Refused, match="a different thing"):
        evening.ada.move("effect.assign", effect=spare, aim=COVER)
    evening.ada.move("effect.assign", effect=spare, aim={"kind": "asset", "name": "Rope"})
    assert (rating(evening.brenna, "Cover"), rating(evening.brenna, "Rope")) == (12, 6)


def test_a_larger_losing_effect_steps_the_winners_down_after_heroic_steps(evening):
    boss = evening.foe("boss", size=12)
    said = evening.act([8, 2, 8], [5, 5, 2], against=boss, aim=HURT)
    assert "Effect: d8, stepped up to d10, down to d8 against their d12." in said


def test_a_character_reacts_only_once_the_action_is_fixed(evening):
    evening.roll([6, 2, 7], against=evening.pip, aim=HURT)
    reaction = evening.pending("Pip Underbough")
    with pytest.raises(Refused, match="fixes a total and effect first"):
        evening.bo.move("react", roll=reaction)
    evening.settle()
    assert evening.bo.preview("react", roll=reaction, pool=["Agility", "Scout"]).odds["success"].exact == "3/16"
    evening.bo.move("react", roll=reaction, pool=["Agility", "Scout"], faces=[6, 6])
    assert rating(evening.pip, "Damaged") == 8


def test_the_gm_can_answer_skip_or_cancel(evening):
    evening.act([6, 2, 7], against=evening.pip, aim=HURT)
    assert "fails" in evening.settle(evening.gm.move("react", roll=evening.pending("Pip Underbough"), faces=[8, 9, 9]))
    evening.act([6, 2, 7], against=evening.pip, aim=HURT)
    assert "unopposed" in evening.gm.move("discard", piece=evening.pending("Pip Underbough")).text
    evening.roll([6, 2, 7, 3], against=evening.pip, aim=HURT)
    evening.gm.move("discard", piece=evening.pending())
    assert (evening.gm.all(Roll), rating(evening.pip, "Damaged")) == ([], 8)


def test_a_gm_with_real_dice_is_waited_for(evening):
    evening.gm.move("gm.by_hand", by_hand=True)
    evening.act([6, 2, 7])
    with pytest.raises(Forbidden):
        evening.ada.move("react", roll=evening.pending("Difficulty"))
    assert "fails: 13 against 13" in evening.gm.move("react", roll=evening.pending("Difficulty"), faces=[6, 7]).text


def test_an_attacker_cannot_spare_a_characters_own_traits(evening):
    evening.act([6, 2, 7], against=evening.pip, spare=["Halfling", "Agility", "Scoundrel"])
    assert len(evening.bo.preview("react", roll=evening.pending("Pip Underbough")).pool) == 3


def test_a_secret_difficulty_keeps_its_names_when_rolled(evening):
    evening.gm.move("difficulty.set", size=6, traits="Lurker d8", secret=True)
    assert "Lurker" not in evening.roll([6, 1, 7], [2, 2, 2]).model_dump_json()
