"""Whatever ends says so in the journal, and works no longer."""

import pytest

from rushlight import Refused
from rushlight.games.cortex.dice.ones import Ones
from rushlight.games.cortex.sfx.using import TriggeredLimit
from tests.support.torchlite import HURT, rating, waiting


@pytest.mark.parametrize("how", ["the next roll", "the next scene"])
def test_hitches_and_opportunities_lapse_with_a_line(evening, how):
    evening.act([1, 6, 6], [1, 2])
    said = evening.act([6, 6, 2], [2, 2]) if how == "the next roll" else evening.gm.move("scene.next").text
    assert "The chance to use Brenna Coalhand’s roll of 1 has passed." in said
    assert "The chance to use the opportunity from the difficulty has passed." in said
    assert not evening.gm.all(Ones)


def test_the_turn_can_be_handed_on_while_the_gm_names_a_failures_stress(evening):
    goblins = evening.foe()
    evening.gm.move("order.start", first=evening.brenna)
    evening.act([2, 2, 2], [6, 6, 6], against=goblins, aim=HURT)
    asked = "Waiting for the GM to choose Brenna Coalhand’s stress for failing."
    assert waiting(evening.ada) == ["Waiting for you (Brenna Coalhand) to choose who goes next.", asked]
    evening.ada.take(next(each for each in evening.ada.offers().offers if each.usual))
    # The goblins would roll that stress, so their attack waits for it.
    assert waiting(evening.ada) == [asked]
    assert {each.move for each in evening.gm.offers().offers} == {"failure.stress", "discard"}


def test_a_beaten_foe_leaves_with_a_line(evening):
    evening.set(evening.foe(), taken_out=True)
    assert "Goblins, who were taken out, leave the table." in evening.gm.move("scene.next").text


def test_a_milestone_that_gives_way_is_named(evening):
    evening.bo.move("milestone.choose", actor=evening.pip, name="Decoding the Cipher", replacing="Levelling Up")
    assert "in place of Levelling Up" in evening.table.journal[-1].lines[0].text
    said = evening.gm.move("milestone.session", milestone={"name": "Ferry", "one": "a", "three": "b", "ten": "c"}).text
    assert "Brenna Coalhand has Ferry in place of Levelling Up." in said
    assert "Pip Underbough has two milestones of their own, and no room for it." in said


def test_traits_that_go_with_their_set_are_named(evening):
    said = evening.gm.move("sets.swap", set="role", name="Ways", traits=["Lore", "Guile", "Wild", "War"]).text
    assert "Brenna Coalhand loses Speaker d6." in said
    assert "Greathelm d6" in evening.gm.move("sets.remove", set="signature").text


def test_a_triggered_limit_goes_with_the_limit(evening):
    evening.gm.move("limit.trigger", actor=evening.pip, limit="No Angel")
    assert "The limit No Angel is withdrawn." in evening.bo.move("sfx.forget", actor=evening.pip, name="No Angel").text
    assert not evening.gm.all(TriggeredLimit)


def test_someone_who_is_taken_out_can_only_lessen_that_hit(evening):
    evening.ada.move("sfx.learn", actor=evening.brenna, name="Tough")
    evening.give(evening.brenna, "Damaged", "stress", 12)
    evening.gm.move("condition.take", actor=evening.brenna, name="Damaged")
    with pytest.raises(Refused, match="is taken out"):
        evening.ada.move("sfx.use", actor=evening.brenna, use={"sfx": "Hard on My Gear", "trait": "Greathelm"})
    evening.ada.move("sfx.use", actor=evening.brenna, use="Tough")
    assert (evening.brenna.taken_out, rating(evening.brenna, "Damaged")) == (False, 12)


def test_plot_points_bought_with_xp_wait_for_a_session_with_room(evening):
    evening.set(evening.brenna, plot_points=4, bought_plot_points=3)
    for cliffhanger, expected in ((True, (5, 2)), (False, (3, 0))):
        evening.gm.move("session.end", cliffhanger=cliffhanger)
        evening.gm.move("session.start")
        assert (evening.brenna.plot_points, evening.brenna.bought_plot_points) == expected
