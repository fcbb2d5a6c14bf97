import pytest

from rushlight import Forbidden, Refused
from rushlight.games.cortex.conflict.order import ActionOrder
from rushlight.games.cortex.dice.ones import Hitches
from rushlight.games.torchlite.dice.failure import Failure
from tests.support.torchlite import rating


def test_a_failed_test_costs_d6_stress_of_the_gms_choice(evening):
    evening.act([2, 2, 2], [8, 8])
    with pytest.raises(Refused, match="Damaged, Demoralized, Enthralled or Exhausted"):
        evening.gm.move("failure.stress", failure=evening.gm.find(Failure), stress="Sleepy")
    evening.gm.move("failure.stress", failure=evening.gm.find(Failure), stress="demoralized")
    assert rating(evening.brenna, "Demoralized") == 6


def test_stress_still_owed_is_taken_when_the_scene_ends(evening):
    evening.act([2, 2, 2], [8, 8])
    evening.gm.move("scene.next")
    assert rating(evening.brenna, "Exhausted") == 6


@pytest.mark.parametrize(("hits", "result"), [([4], 6), ([6, 6], 8), ([8, 4], 10), ([6, 12], 12)])
def test_a_larger_hit_replaces_and_any_other_steps_up(evening, hits, result):
    for size in hits:
        evening.gm.move("condition.take", actor=evening.brenna, name="Damaged", size=size)
    assert (rating(evening.brenna, "Damaged"), evening.brenna.taken_out) == (result, False)


def test_past_d12_a_character_is_taken_out_for_the_scene(evening):
    for size in (12, 6):
        evening.gm.move("condition.take", actor=evening.brenna, name="Damaged", size=size)
    with pytest.raises(Refused, match="taken out"):
        evening.roll([2, 2, 2])
    evening.gm.move("scene.next")
    assert (rating(evening.brenna, "Damaged"), evening.brenna.taken_out) == (12, False)


def test_downtime_steps_stress_down_and_any_scene_clears_complications(evening):
    for name, kind, size in [("Damaged", "stress", 8), ("Exhausted", "stress", 6), ("Muddy", "complication", 10)]:
        evening.give(evening.brenna, name, kind, size)
    evening.gm.move("scene.next", downtime=True)
    assert [str(trait) for trait in evening.brenna.traits if trait.afflicts] == ["Damaged d6"]


@pytest.mark.parametrize(
    ("faces", "after", "points"), [([6, 6, 2], None, 1), ([6, 2, 6], 6, 1), ([2, 2, 2], 8, 1), ([1, 2, 2], 10, 2)]
)
def test_recovery_faces_two_d8s_and_the_die(evening, faces, after, points):
    evening.gm.move("difficulty.set", size=12)
    evening.give(evening.pip, "Damaged", "stress", 8)
    entry = evening.roll(faces, [5, 5, 1], aim={"kind": "recover", "name": "Damaged", "target": evening.pip.id})
    evening.settle()
    assert [die.size for die in entry.dice[:3]] == [8, 8, 8]
    assert (rating(evening.pip, "Damaged"), evening.pip.plot_points, evening.brenna.plot_points) == (
        after,
        *[points] * 2,
    )
    assert evening.gm.all(Failure) + evening.gm.all(Hitches) == []


@pytest.mark.parametrize(("faces", "size", "shut_down"), [([6, 6, 2], 8, True), ([6, 2, 6], 6, False)])
def test_an_attacked_asset_is_shut_down_or_stepped_down_for_the_scene(evening, faces, size, shut_down):
    mob = evening.foe(assets="Nets d8")
    evening.act(faces, [5, 5, 2, 1], against=mob, aim={"kind": "disarm", "name": "nets"})
    nets = evening.actor("Goblins").trait("Nets")
    assert (nets.size, nets.shut_down) == (size, shut_down)
    evening.gm.move("scene.next")
    assert evening.actor("Goblins") == mob


def test_each_actor_picks_the_next_and_the_last_may_open_the_next_round(evening):
    mob = evening.foe()
    evening.gm.move("order.start", first=evening.brenna)
    with pytest.raises(Forbidden):
        evening.bo.move("order.pass", to=evening.pip)
    assert evening.ada.preview("order.pass").choices == (evening.pip.id, mob.id)
    evening.ada.move("order.pass", to=mob)
    with pytest.raises(Refused, match="has acted this round"):
        evening.gm.move("order.pass", to=evening.brenna)
    evening.gm.move("order.pass")
    assert "(out of turn)" in evening.act([5, 5, 5], [2, 2])
    evening.bo.move("order.pass", to=evening.pip)
    assert evening.gm.find(ActionOrder) == ActionOrder(round=2, current=evening.pip.id)


def test_a_round_does_not_wait_for_a_seat_that_is_away(evening):
    evening.gm.move("seat.away", seat=evening.bo.seat)
    evening.gm.move("order.start", first=evening.brenna)
    assert "Round 2" in evening.ada.move("order.pass", to=evening.brenna).text


def test_a_player_edits_their_own_sheet(evening):
    edit = {"actor": evening.brenna, "set": "Specialties"}
    evening.ada.move("trait.set", name="Shields", size="d8", replacing="Armor", **edit)
    evening.ada.move("trait.remove", actor=evening.brenna, name="Endurance")
    assert [str(trait) for trait in evening.brenna.in_set("specialty")] == ["Military Tactics d6", "Shields d8"]
    with pytest.raises(Refused, match="already has Brawn d8"):
        evening.ada.move("trait.set", name="brawn", size=6, **edit)
    with pytest.raises(Refused, match="d6 at least"):
        evening.give(evening.brenna, "Muddy", "complication", 4)
    with pytest.raises(Forbidden):
        evening.bo.move("trait.set", name="Naps", size=6, **edit)
