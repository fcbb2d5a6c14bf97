import pytest

from rushlight.games.torchlite.api import TriggeredLimit
from tests.support.torchlite import Evening, allowed


def purchases(seat):
    return {each.move for each in seat.offers(controls=True).others if each.move.startswith("xp.")}


@pytest.mark.parametrize(
    ("xp", "more"),
    [
        (1, set()),
        (3, {"xp.add_trait", "xp.distinction", "xp.sfx"}),
        (5, {"xp.add_trait", "xp.distinction", "xp.sfx", "xp.keep_asset"}),
        (10, {"xp.add_trait", "xp.distinction", "xp.sfx", "xp.keep_asset", "xp.step_up"}),
    ],
)
def test_the_xp_menu_allows_what_can_be_afforded(evening, xp, more):
    assert not purchases(evening.ada)
    evening.give(evening.brenna, "Rope", "asset", 6)
    evening.gm.move("xp.award", actor=evening.brenna, xp=xp)
    assert purchases(evening.ada) == {"xp.plot_point", *more}
    assert not purchases(evening.bo)


@pytest.mark.parametrize("options", [(), ("bane-pool",)])
def test_the_gm_cannot_be_offered_a_spend_from_an_empty_purse(options):
    gm = Evening(*options).gm
    for _ in range(2):
        gm.take(allowed(gm, "gm.spend")[0])
    assert not allowed(gm, "gm.spend")
    gm.take(allowed(gm, "gm.earn")[0])
    assert allowed(gm, "gm.spend")


def test_one_reward_stands_for_the_free_ones_and_each_claimed_one_is_listed(evening):
    def listed(offers):
        return [(each.args["xp"], each.args["new_beat"]) for each in offers if each.move == "milestone.claim"]

    assert listed(evening.ada.offers(controls=True).others) == [(1, False)]
    for xp in (1, 3):
        evening.ada.move("milestone.claim", actor=evening.brenna, milestone=evening.brenna.milestones[0].name, xp=xp)
    asked = evening.ada.offers(controls=True)
    assert (listed(asked.others), listed(asked.barred)) == ([(10, False), (1, True)], [(3, False)])


def test_a_limit_that_is_triggered_twice_is_asked_once(evening):
    for _ in range(2):
        evening.gm.move("limit.trigger", actor=evening.pip, limit="No Angel")
    assert len(evening.bo.offers().optional) == len(evening.gm.all(TriggeredLimit)) == 1
