import pytest

from rushlight import Refused
from rushlight.games.torg.api import ActionOrder, Hitches, Opportunities, TriggeredLimit, is_dead

SPENDS = ("opportunity.activate", "resource.make", "stress.shift")


def test_the_spends_are_the_living_heros(storm):
    storm.gm.move("reality.move", cosm="Core Earth")
    storm.gm.move("scene.next", downtime=True)
    storm.kill()
    storm.ada.move("character.ready", name="Ysolde Emberwake")
    ysolde = storm["Ysolde Emberwake"]
    storm.dice.load(1, 2)
    storm.settle(storm.ada.move("act", actor=ysolde, pool=["Magic"], faces=[5]))
    storm.gm.move("condition.take", actor=ysolde, name="Mental", size=6)
    assert storm.kage.plot_points == 1
    assert [{offer.actor for offer in storm.offered(storm.ada, move)} for move in SPENDS] == [{ysolde.id}] * 3
    everything = storm.ada.offers(controls=True)
    assert storm.kage.id not in {each.actor for each in everything.offers + everything.optional}
    with pytest.raises(Refused, match="Kage"):
        storm.ada.move("opportunity.activate", opportunities=storm.ada.find(Opportunities), actor=storm.kage, on="push")


def test_a_fatal_hit_can_still_be_taken_as_another_kind(storm):
    storm.kill()
    storm.ada.take(storm.offered(storm.ada, "stress.shift")[0])
    assert (is_dead(storm.kage), storm.kage.taken_out) == (False, False)


def test_the_dead_stay_dead_and_take_no_turn(storm):
    storm.set(storm.kage, plot_points=0)
    storm.kill()
    for move in ("scene.next", "act.next", "session.end", "session.start"):
        storm.gm.move(move)
        assert (is_dead(storm.kage), storm.kage.taken_out, storm.kage.plot_points) == (True, True, 0)
    storm.raptors()
    assert storm.kage.id not in storm.gm.offers().model_dump_json()
    with pytest.raises(Refused):
        storm.gm.move("order.start", first=storm.kage)


def test_death_withdraws_a_heros_prompts_and_the_gm_passes_their_turn(storm):
    storm.raptors()
    storm.gm.move("order.start", first=storm.kage)
    storm.act(["Tech"], [1], [2, 2])
    storm.gm.move("limit.trigger", actor=storm.kage, limit="Gear")
    storm.kill()
    assert storm.gm.all(Hitches) + storm.gm.all(TriggeredLimit) == []
    storm.gm.take(next(offer for offer in storm.gm.offers().offers if offer.usual))
    assert storm.gm.find(ActionOrder).current != storm.kage.id


def test_the_gm_raises_the_dead_by_removing_the_fatal_trauma(storm):
    storm.kill()
    storm.gm.move("trait.remove", actor=storm.kage, name="Physical trauma")
    storm.gm.move("scene.next")
    assert storm.pool(["Tech"]) == [10]


def test_taking_back_a_second_hit_leaves_a_hero_out_from_the_first(storm):
    for _ in range(3):
        storm.gm.move("condition.take", actor=storm.kage, name="Physical", size=12)
    told = storm.ada.move("stress.shift", actor=storm.kage, to="Mental").text
    assert (storm.kage.taken_out, storm.kage.trait("Physical trauma").size) == (True, 6)
    assert "takes no more trauma" in told
