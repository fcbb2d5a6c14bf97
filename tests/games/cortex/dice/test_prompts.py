import pytest

from rushlight import Refused
from rushlight.games.cortex.api import Hitches, Roll, SpareEffect, TriggeredLimit
from tests.support.torchlite import HURT, Evening, rating


def answers(seat, prompt):
    return {each.label: each for each in seat.offers().offers if each.prompt == prompt.id}


def attack_brenna(evening):
    mob = evening.foe()
    evening.settle(evening.gm.move("act", actor=mob, pool=[], against=evening.brenna, aim=HURT, faces=[4, 4, 4]))
    return mob


def test_landed_dice_offer_each_reading_and_the_best_total_is_usual(evening):
    evening.roll([3, 4, 9], [2, 2])
    offers = answers(evening.ada, evening.pending())
    assert [label for label, each in offers.items() if each.usual] == ["Accept 13 with d8"]
    assert "succeeds: 7 against 4" in evening.ada.take(offers["Accept 7 with d10"]).text


def test_a_second_tap_on_add_a_result_spends_nothing(evening):
    evening.set(evening.brenna, plot_points=3)
    evening.roll([5, 4, 3, 2, 2], [5, 5], pool=["Dwarf", "Brawn", "Soldier", "Armor", "Greathelm"])
    spend = answers(evening.ada, evening.pending())["Add a result (1 PP)"]
    evening.ada.take(spend)
    with pytest.raises(Refused, match="already been added"):
        evening.ada.take(spend)
    assert (evening.brenna.plot_points, evening.pending().total) == (2, 12)
    evening.ada.take(answers(evening.ada, evening.pending())["Add a result (1 PP)"])
    assert (evening.brenna.plot_points, evening.pending().total) == (1, 14)


def test_what_costs_a_plot_point_is_barred_with_the_reason_when_there_is_none(evening):
    evening.set(evening.brenna, plot_points=0)
    evening.roll([3, 4, 9, 2], [2, 2], pool=["Dwarf", "Brawn", "Soldier", "Armor"])
    barred = {each.move: each.reason for each in evening.ada.offers(controls=True).barred}
    for move in ("roll.add_result", "roll.add_effect", "asset.buy", "asset.share", "plot_points.spend"):
        assert "Brenna Coalhand has 0" in barred[move]


def test_a_reaction_is_asked_for_only_once_the_action_is_fixed(evening):
    mob = evening.foe()
    evening.gm.move("act", actor=mob, pool=[], against=evening.brenna, aim=HURT, faces=[4, 4, 4])
    assert answers(evening.ada, evening.pending()) == {}
    evening.settle()
    assert [line.text for line in evening.bo.offers().waiting] == [
        "Waiting for Ada (Brenna Coalhand) to roll against Goblins."
    ]
    assert list(answers(evening.ada, evening.pending())) == ["Roll against Goblins"]
    assert answers(evening.gm, evening.pending()) == {}


def test_an_attack_is_withdrawn_with_its_attacker(evening):
    assert "The roll of Goblins is withdrawn." in evening.gm.move("discard", piece=attack_brenna(evening)).text
    assert (evening.gm.all(Roll), rating(evening.brenna, "Damaged")) == ([], None)


def test_an_attack_lands_on_nobody_when_the_scene_ends(evening):
    attack_brenna(evening)
    assert "The roll of Goblins is withdrawn." in evening.gm.move("scene.next").text
    assert (evening.gm.all(Roll), rating(evening.brenna, "Damaged")) == ([], None)


@pytest.mark.parametrize("way", ["removed", "taken out", "replaced"])
def test_a_reaction_is_withdrawn_when_its_roller_leaves_play(way):
    evening = Evening("troupes")
    evening.ada.move("character.new", name="Wren")
    attack_brenna(evening)
    if way == "removed":
        entry = evening.gm.move("discard", piece=evening.brenna)
    elif way == "taken out":
        entry = evening.gm.move("override", piece=evening.brenna, values={"taken_out": True})
    else:
        entry = evening.gm.move("troupe.play", actor=evening.actor("Wren"))
    assert "The roll of Brenna Coalhand is withdrawn." in entry.text
    assert "Nobody is left to take the d6 effect." in entry.text
    assert (evening.gm.all(Roll), evening.gm.offers().waiting) == ([], ())


def test_play_does_not_wait_for_hitches_or_opportunities(evening):
    evening.set(evening.pip, plot_points=0)
    evening.act([1, 8, 9], [1, 2])
    asked = evening.gm.offers()
    assert asked.waiting == ()
    assert [line.text for line in asked.optional] == [
        "A chance for you to buy Brenna Coalhand’s 1s.",
        "A chance for Ada (Brenna Coalhand) to take an opportunity from the difficulty.",
    ]
    evening.gm.take(answers(evening.gm, evening.gm.find(Hitches))["Let it pass"])
    assert evening.gm.all(Hitches) == []


def test_a_spare_effect_is_offered_for_another_kind_of_stress(evening):
    boss = evening.foe("boss", "Troll", size=12)
    evening.give(evening.brenna, "Soldier", evening.brenna.trait("Soldier").set, 12)
    evening.act([8, 8, 2], [2, 2, 2], against=boss, aim=HURT)
    evening.ada.take(answers(evening.ada, evening.gm.all(SpareEffect)[0])["Inflict Demoralized d6 on Troll"])
    assert rating(evening.actor("Troll"), "Demoralized") == 6


def test_a_triggered_limit_offers_each_of_its_ways_to_its_player(evening):
    steps = [{"do": "take", "what": "Exhausted", "way": 1}, {"do": "shut_down", "what": "signature", "way": 2}]
    evening.ada.move("sfx.write", actor=evening.brenna, sfx={"name": "Weary", "limit": True, "effects": steps})
    evening.gm.move("limit.trigger", actor=evening.brenna, limit="Weary")
    first, second = answers(evening.ada, evening.gm.find(TriggeredLimit)).values()
    assert (first.usual, second.usual) == (True, False)
    evening.ada.take(second)
    assert evening.brenna.trait(second.args["use"]["trait"]).shut_down
    assert evening.gm.all(TriggeredLimit) == []
