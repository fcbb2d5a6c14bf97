import pytest

from rushlight import Refused
from rushlight.games.cortex.dice.ones import Hitches, Opportunities
from rushlight.games.torchlite.opposition.bank import Bank
from tests.support.torchlite import FIGHT, HURT, rating


def test_a_plot_point_buys_a_d6_asset(evening):
    evening.ada.move("asset.buy", actor=evening.brenna, name="Rope", give_to=evening.pip)
    assert (rating(evening.pip, "Rope"), evening.brenna.plot_points) == (6, 0)
    with pytest.raises(Refused, match="costs 1 plot point for an asset, and Brenna Coalhand has 0"):
        evening.ada.move("asset.buy", actor=evening.brenna, name="Ladder")


def test_a_plot_point_adds_a_result_to_the_total(evening):
    evening.roll([5, 4, 3], [5, 5])
    evening.ada.move("roll.add_result", roll=evening.pending())
    with pytest.raises(Refused, match="No die is left"):
        evening.ada.move("roll.add_result", roll=evening.pending())
    assert "12 with d4 effect" in evening.settle()
    assert evening.brenna.plot_points == 0


def test_each_target_of_an_extra_effect_rolls_its_own_opposition(evening):
    goblins, wolves = evening.foe(size=8), evening.foe(name="Wolves", size=8)
    evening.roll([6, 6, 2, 2], pool=[*FIGHT, "Armor"], against=goblins, aim=HURT)
    with pytest.raises(Refused, match="a different thing"):
        evening.ada.move("roll.add_effect", roll=evening.pending(), aim=HURT)
    evening.ada.move("roll.add_effect", roll=evening.pending(), aim=HURT | {"target": wolves.id})
    evening.dice.load(8, 8, 2, 5, 5, 1)
    evening.settle()
    assert (evening.actor("Goblins"), rating(evening.actor("Wolves"), "Damaged")) == (goblins, 6)
    assert evening.brenna.plot_points == 0


def test_a_shared_asset_serves_the_group(evening):
    with pytest.raises(Refused, match="no trait"):
        evening.pool(["Skillet & Spices"])
    evening.bo.move("asset.share", actor=evening.pip, asset="Skillet & Spices")
    assert (evening.pool(["Skillet & Spices"]), evening.pip.plot_points) == ([6], 0)


def test_a_kept_asset_outlasts_one_scene(evening):
    evening.give(evening.brenna, "Horse", "asset", 8)
    evening.ada.move("asset.keep", actor=evening.brenna, asset="Horse")
    evening.gm.move("scene.next")
    assert rating(evening.brenna, "Horse") == 8
    evening.gm.move("scene.next")
    assert rating(evening.brenna, "Horse") is None


def test_the_gm_buys_each_hitch_from_the_endless_pile(evening):
    evening.act([1, 1, 9], [2, 2])
    for expected in (6, 8):
        evening.gm.move("hitch.buy", hitches=evening.gm.find(Hitches), complication="Winded")
        assert rating(evening.brenna, "Winded") == expected
    assert (evening.brenna.plot_points, evening.gm.find(Bank).plot_points, evening.gm.all(Hitches)) == (3, 2, [])


def test_unbought_hitches_lapse_at_the_next_roll(evening):
    evening.act([1, 5, 9], [2, 2])
    evening.act([5, 5, 9], [2, 2])
    assert evening.gm.all(Hitches) == []


@pytest.mark.parametrize(("trait", "after"), [("Greathelm", 8), ("Winded", None), ("Damaged", 8)])
def test_an_opportunity_steps_an_asset_up_or_an_affliction_down(evening, trait, after):
    evening.act([5, 5, 9], [1, 2])
    evening.give(evening.brenna, "Winded", "complication", 6)
    evening.give(evening.brenna, "Damaged", "stress", 10)
    args = {"opportunities": evening.ada.find(Opportunities), "actor": evening.brenna}
    evening.ada.move("opportunity.seize", trait=trait, **args)
    assert (rating(evening.brenna, trait), evening.brenna.plot_points) == (after, 0)
    assert evening.gm.all(Opportunities) == []


def test_the_gm_spends_from_a_bank_of_one_for_each_pc(evening):
    evening.gm.move("difficulty.set", size=8, traits="Guard d6")
    evening.roll([5, 5, 2], [4, 4, 3])
    evening.gm.move("roll.add_result", roll=evening.pending("Difficulty"))
    assert "fails: 10 against 11" in evening.settle()
    evening.gm.move("gm.spend")
    with pytest.raises(Refused, match="bank has 0"):
        evening.gm.move("gm.spend")


@pytest.mark.parametrize(("cliffhanger", "points", "stress"), [(False, 1, None), (True, 4, 8)])
def test_only_a_cliffhanger_carries_plot_points_and_stress_over(evening, cliffhanger, points, stress):
    evening.gm.move("plot_points.give", actor=evening.brenna, count=3)
    evening.give(evening.brenna, "Damaged", "stress", 8)
    evening.gm.move("gm.spend", count=2)
    evening.gm.move("session.end", cliffhanger=cliffhanger)
    evening.gm.move("session.start")
    assert (evening.brenna.plot_points, rating(evening.brenna, "Damaged")) == (points, stress)
    assert evening.gm.find(Bank).plot_points == 2


def test_sharing_cannot_be_undone_once_an_ally_has_rolled_the_asset(evening):
    shared = evening.bo.move("asset.share", actor=evening.pip, asset="Skillet & Spices")
    evening.act([6], [2, 2], pool=["Skillet & Spices"])
    with pytest.raises(Refused, match="Later moves"):
        evening.bo.move("undo", entry=shared.seq)
