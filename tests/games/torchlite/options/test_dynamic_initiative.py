import pytest

from rushlight import Refused
from rushlight.games.cortex.conflict.order import ActionOrder
from rushlight.games.torchlite.dice.failure import Failure
from rushlight.games.torchlite.options.dynamic_initiative import Interruption, Interrupts
from tests.support.torchlite import Evening, allowed, waiting


def initiative(evening, brenna, pip):
    evening.gm.move("initiative.call")
    for hero, effect in [(evening.brenna, brenna), (evening.pip, pip)]:
        evening.settle(
            evening.gm.move("initiative.roll", actor=hero, pool={"extra": f"2d12 {effect}"}, faces=[3, 3, 2])
        )
    return evening.gm.find(ActionOrder).current


def test_a_tie_for_first_goes_to_the_larger_effect_and_then_to_the_gm():
    evening = Evening("dynamic-initiative")
    assert (initiative(evening, "d6", "d8"), evening.gm.all(Failure)) == (evening.pip.id, [])
    evening.gm.move("order.end")
    assert initiative(evening, "d8", "d8") is None
    with pytest.raises(Refused, match="Choose who goes first"):
        evening.gm.move("initiative.begin")
    assert "Brenna Coalhand’s turn" in evening.gm.move("initiative.begin", first=evening.brenna).text


def test_with_the_bane_pool_too_the_gm_interrupts_either_way():
    evening = Evening("dynamic-initiative", "bane-pool")
    goblins, wolves = evening.foe(), evening.foe(name="Wolves", assets="Agility d12")
    initiative(evening, "d6", "d8")
    evening.gm.move("interrupt.buy", gmc=goblins, size=12)
    assert (evening.pip.plot_points, evening.gm.all(Interruption)) == (4, [])
    with pytest.raises(Refused, match="was interrupted, and so goes next"):
        evening.gm.move("order.pass", to=wolves)
    evening.gm.move("order.pass")
    evening.gm.move("bane.interrupt", gmc=wolves)
    assert evening.gm.find(ActionOrder).current == wolves.id


def test_it_is_too_late_to_interrupt_someone_who_has_rolled():
    evening = Evening("dynamic-initiative")
    initiative(evening, "d8", "d6")
    evening.act([5, 5, 5], [2, 2])
    with pytest.raises(Refused, match="has begun their turn"):
        evening.bo.move("interrupt", actor=evening.pip)


def roll(evening, actor, faces, dice="2d12 d8"):
    return evening.gm.move("initiative.roll", actor=actor, pool={"extra": dice}, faces=faces)


@pytest.fixture
def late_boss():
    """The players have settled 9 and 5, and the GM's 19 for the boss is still open."""
    evening = Evening("dynamic-initiative")
    boss = evening.foe("boss", "Ogre", size=10)
    evening.gm.move("initiative.call")
    evening.gm.move("initiative.roll", actor=boss, pool=[], faces=[10, 9, 2])
    for hero, faces in [(evening.brenna, [5, 4, 2]), (evening.pip, [3, 2, 2])]:
        roll(evening, hero, faces)
        evening.gm.move("roll.settle", roll=evening.pending(hero.name))
    return evening


def test_the_order_waits_for_a_gmcs_open_roll(late_boss):
    assert waiting(late_boss.ada) == ["Waiting for the GM (Ogre) to choose a total and an effect."]
    late_boss.settle()
    boss = late_boss.actor("Ogre").id
    assert (late_boss.gm.find(ActionOrder).current, late_boss.gm.find(Interrupts).dice[boss]) == (boss, 10)


def test_it_begins_when_that_roll_is_cancelled(late_boss):
    late_boss.gm.move("discard", piece=late_boss.pending("Ogre"))
    assert late_boss.gm.find(ActionOrder).current == late_boss.brenna.id


def test_a_roll_that_the_gm_did_not_wait_for_still_gives_its_interrupt_die(late_boss):
    late_boss.gm.move("initiative.begin")
    late_boss.settle()
    assert late_boss.gm.find(Interrupts).dice[late_boss.actor("Ogre").id] == 10


@pytest.mark.parametrize("way", ["seat.away", "discard"])
def test_it_begins_when_the_last_one_awaited_goes(way):
    evening = Evening("dynamic-initiative")
    evening.gm.move("initiative.call")
    evening.settle(roll(evening, evening.brenna, [5, 4, 2]))
    assert waiting(evening.ada) == ["Waiting for Bo (Pip Underbough) to roll for initiative."]
    evening.gm.move(way, **{"seat": evening.bo.seat} if way == "seat.away" else {"piece": evening.pip})
    assert evening.gm.find(ActionOrder).current == evening.brenna.id


def test_the_gm_is_asked_to_break_a_tie():
    evening = Evening("dynamic-initiative")
    evening.gm.move("initiative.call")
    told = [evening.settle(roll(evening, hero, [5, 4, 2])) for hero in (evening.brenna, evening.pip)]
    assert "Brenna Coalhand and Pip Underbough tie for first" in told[-1]
    assert waiting(evening.ada) == ["Waiting for the GM to choose who goes first."]
    offers = evening.gm.offers().offers
    assert [each.label for each in offers] == ["Brenna Coalhand goes first", "Pip Underbough goes first"]
    assert "Pip Underbough’s turn" in evening.gm.take(offers[1]).text


@pytest.fixture
def interrupted():
    """Brenna's d6 interrupt waits for Pip's answer."""
    evening = Evening("dynamic-initiative", "bane-pool")
    evening.foe(name="Wolves", assets="Agility d12")
    initiative(evening, "d6", "d8")
    evening.ada.move("interrupt", actor=evening.brenna)
    return evening


@pytest.mark.parametrize("move", ["bane.interrupt", "interrupt.buy"])
def test_one_interrupt_at_a_time(interrupted, move):
    assert allowed(interrupted.gm, move) == []
    with pytest.raises(Refused, match="waits for its answer"):
        interrupted.gm.move(move, gmc=interrupted.actor("Wolves"))
    interrupted.bo.move("interrupt.answer", interruption=interrupted.bo.find(Interruption))
    assert len(allowed(interrupted.gm, move)) == 1


def test_rolling_is_no_way_round_an_interrupt(interrupted):
    with pytest.raises(Refused, match="waits for its answer"):
        interrupted.bo.move("act", actor=interrupted.pip, pool=["Agility"])


@pytest.mark.parametrize("way", ["discard", "override"])
def test_an_interrupt_whose_target_goes_is_withdrawn_and_its_die_comes_back(interrupted, way):
    values = {"values": {"taken_out": True}} if way == "override" else {}
    assert "The d6 interrupt is withdrawn." in interrupted.gm.move(way, piece=interrupted.pip, **values).text
    assert interrupted.gm.find(Interrupts).dice[interrupted.brenna.id] == 6
