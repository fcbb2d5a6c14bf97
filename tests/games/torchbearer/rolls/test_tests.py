from fractions import Fraction
from itertools import product

import pytest

from rushlight.engine import Forbidden, Malformed
from rushlight.games.torchbearer.rolls.successes import Hand, count, margins, pass_chance, spread
from tests.support.torchbearer import refused


def trait(level=1):
    return [{"name": "Stubborn", "level": level}]


def test_alchemist_4_and_fresh_is_5d(p):
    p.set(p.ash, skills={"Alchemist": 4}, conditions=["Fresh"])
    preview = p.ada.preview("test.roll", test=p.begin("Alchemist", ob=3))
    assert preview.working == ("5D against Ob 3", "Alchemist +4D", "Fresh +1D")
    assert preview.odds["success"].exact == "1/2"


def test_at_ob_0_the_odds_are_of_the_margin(p):
    odds = p.ada.preview("test.roll", test=p.begin("Scout", ob=0)).odds
    assert [chance.exact for chance in odds.values()] == ["1", "7/8", "1/8"]


def test_beginners_luck_on_will_5_is_3d(p):
    p.set(p.ash, will=5)
    assert p.summary(p.begin("Cook")) == "3D against Ob 2"


def test_beginners_luck_halves_help_and_supplies_but_not_persona_or_fresh(p):
    p.set(p.ash, will=5, persona=1, conditions=["Fresh"])
    p.bo.move("test.help", test=p.begin("Cook"), helper=p.birch)
    assert p.summary(supplies=True, persona=1).startswith("6D")
    p.set(p.ash, conditions=["Injured", "Sick"])
    assert p.summary(supplies=True, no_tools=True).startswith("2D")


def test_a_level_benefit_is_added_by_hand_and_shown(p):
    assert p.working(p.begin("Scout"), other_dice=2, other_successes=-1)[::2] == (
        "5D −1s against Ob 2",
        "Other +2D −1s",
    )


def test_skill_3_tapping_nature_taxed_from_5_to_3_is_6d(p):
    p.set(p.ash, nature=5, tax=2, persona=1)
    assert p.summary(p.begin("Scout"), tap_nature=True).startswith("6D")
    with refused("takes 2 Persona"):
        p.summary(tap_nature=True, persona=1)
    with refused("cannot be tapped"):
        p.summary(p.begin("Circles"), tap_nature=True)


def test_resources_0_with_2d_of_cash_is_2d_and_spends_it(p):
    p.set(p.ash, conditions=["Fresh"])
    gold = p.give(p.ash, "Bag of gold")
    assert p.summary(p.begin("Resources"), cash=[gold, gold]).startswith("2D")
    p.roll(2, cash=[gold])
    assert (p[p.ash].items, p[p.ash].resources) == ((), 1)


@pytest.mark.parametrize(("rolled", "verdict"), [(2, "2 successes against Ob 3, a failure by 1"), (3, "a pass by 1")])
def test_a_level_3_trait_adds_only_to_a_pass(p, rolled, verdict):
    p.set(p.ash, traits=trait(3))
    assert verdict in p.roll(rolled, p.begin("Fighter", ob=3), trait="Stubborn").text


def test_three_against_two_with_a_backpack_ties_and_goes_to_health(p):
    p.give(p.ash, "Backpack")
    p.gm.move("test.oppose", test=p.begin("Fighter", free=False), dice=3)
    assert "a tie" in p.bout(3, 2).text
    assert (p.test.skill, p.delve.turn) == ("Health", 0)
    assert "a pass by 1" in p.bout(2, 1).text
    assert p.delve.turn == 1


def test_the_opposition_rolls_by_itself(p):
    p.gm.move("dice.by_hand", on=False)
    p.gm.move("test.oppose", test=p.begin("Scout"), rival=p.monster(count=2, nature=2))
    assert p.ada.preview("test.roll", test=p.test).odds["tie"].exact == "5/16"
    p.dice.load(4, 4, 4)
    assert "a failure by 2" in p.roll(1).text
    assert p.setback.margin == 2


def test_giving_up_a_tie_earns_two_checks(p):
    p.set(p.ash, traits=trait())
    p.gm.move("test.oppose", test=p.begin("Scout"), rival=p.birch)
    p.bout(2, 2)
    assert "a failure by 1" in p.ada.move("test.give_up", test=p.tests[0], trait="Stubborn").text
    assert p[p.ash].checks == 2


def test_a_trait_against_oneself_earns_checks(p):
    p.set(p.ash, traits=trait(), conditions=["Angry"])
    with refused("only against themselves"):
        p.summary(p.begin("Scout", ob=0), trait="Stubborn")
    assert "2D" in p.roll(0, trait="Stubborn", trait_use="hinder").text
    p.gm.move("test.oppose", test=p.begin("Scout"), dice=2)
    p.roll(1, trait="Stubborn", trait_use="aid opponent")
    assert (p[p.ash].checks, p.summary()[:2]) == (3, "4D")


@pytest.mark.parametrize("level", [1, 2])
def test_a_trait_helps_as_often_a_session_as_its_level(p, level):
    p.set(p.ash, traits=trait(level))
    for _ in range(level):
        p.roll(0, p.begin("Scout", ob=0), trait="Stubborn")
    with refused("a session"):
        p.summary(p.begin("Scout"), trait="Stubborn")
    p.gm.move("session.end")
    assert p.summary(trait="Stubborn").startswith("4D")


def test_fate_adds_a_die_for_each_6_and_for_new_ones(p):
    p.set(p.ash, fate=2)
    test = p.begin("Scout", ob=4)
    p.ada.move("test.roll", test=test, faces=[6, 6, 1])
    # Two more are needed: both dice succeed (1/4), or one fails and the other is a 6 whose new die succeeds (1/12).
    assert p.ada.preview("test.luck", test=test).odds["success"].exact == "1/3"
    assert "4 successes against Ob 4" in p.ada.move("test.luck", test=test, faces=[6, 2, 5]).text
    assert (p[p.ash].fate, p[p.ash].fate_spent, p.tests) == (1, 1, [])


def test_wises_reroll_and_no_die_twice(p):
    p.set(p.ash, fate=2, persona=1, wises=["Bog-wise"])
    test = p.begin("Scout")
    p.roll(0)
    p.ada.move("test.reroll", test=test, wise="Bog-wise", faces=[2])
    with refused("Once a test"):
        p.ada.move("test.reroll", test=test, wise="Bog-wise", faces=[4])
    assert p.ada.preview("test.reroll", test=test, wise="Bog-wise", every=True).odds["success"].exact == "1/4"
    assert "a pass" in p.ada.move("test.reroll", test=test, wise="Bog-wise", every=True, faces=[4, 5]).text


def test_help_comes_from_the_helpers_own_seat(p):
    test = p.begin("Scout")
    with pytest.raises(Forbidden):
        p.ada.move("test.help", test=test, helper=p.birch)
    with pytest.raises(Forbidden):
        p.bo.move("test.roll", test=test)
    p.set(p.birch, conditions=["Angry", "Afraid"], wises=["Bog-wise"])
    with refused("Afraid"):
        p.bo.move("test.help", test=test, helper=p.birch)
    with refused("Angry"):
        p.bo.move("test.help", test=test, helper=p.birch, wise="Bog-wise")
    p.set(p.birch, conditions=[])
    p.bo.move("test.help", test=test, helper=p.birch, wise="Bog-wise")
    assert "Birch’s Bog-wise +1D" in p.working()


def test_the_afraid_roll_nature_and_not_beginners_luck(p):
    p.set(p.ash, conditions=["Afraid"])
    with refused("Roll Nature"):
        p.summary(p.begin("Cook"))
    assert p.summary(use_nature=True).startswith("3D")


@pytest.mark.parametrize(
    ("skill", "plan", "rolled", "tax"),
    [
        ("Scout", {"tap_nature": True, "within_nature": True}, 3, 0),
        ("Scout", {"tap_nature": True}, 3, 1),
        ("Scout", {"tap_nature": True, "within_nature": True}, 1, 2),
        ("Cook", {"use_nature": True}, 1, 2),
        ("Cook", {"use_nature": True}, 3, 0),
        ("Cook", {"use_nature": True, "within_nature": True}, 1, 0),
    ],
)
def test_tax(p, skill, plan, rolled, tax):
    p.set(p.ash, persona=1)
    p.roll(rolled, p.begin(skill, ob=3), **plan)
    assert p[p.ash].tax == tax


def test_nature_taxed_to_0_drops_its_maximum_and_refills(p):
    p.roll(0, p.begin("Cook", ob=5), use_nature=True)
    assert (p[p.ash].nature, p[p.ash].tax) == (2, 0)


def test_failure_is_a_twist_or_success_with_a_condition(p):
    p.set(p.ash, conditions=["Fresh"])
    p.bo.move("test.help", test=p.begin("Scout"), helper=p.birch)
    p.roll(0)
    p.gm.move("setback.condition", setback=p.setback, condition="Afraid", helpers_take="Angry")
    assert (p[p.ash].conditions, p[p.birch].conditions) == (("Afraid",), ("Angry",))
    p.roll(0, p.begin("Scout"))
    with refused("already Afraid"):
        p.gm.move("setback.condition", setback=p.setback, condition="Afraid")
    assert "The rope parts." in p.gm.move("setback.twist", setback=p.setback, twist="The rope parts.").text


def test_a_rating_rises_on_n_passes_and_one_fail_fewer(p):
    for successes, ob in [(3, 0), (3, 1), (3, 1), (3, 1), (3, 1), (0, 1)]:
        p.roll(successes, p.begin("Scout", ob=ob))
    assert (p[p.ash].skills["Scout"], dict(p[p.ash].marks["Scout"])) == (3, {"passes": 3, "fails": 1})
    p.roll(0, p.begin("Scout"))
    assert (p[p.ash].skills["Scout"], p[p.ash].marks) == (4, {})


@pytest.mark.parametrize("sheet", [{"conditions": ["Sick"]}, {"skills": {"Scout": 6}}])
def test_no_advancement_while_sick_or_at_the_cap(p, sheet):
    p.set(p.ash, **sheet)
    p.roll(2, p.begin("Scout"))
    assert p[p.ash].marks == {}


def test_a_new_skill_opens_after_as_many_tries_as_maximum_nature(p):
    p.set(p.ash, tax=1)
    for _ in range(3):
        assert "Cook" not in p[p.ash].skills
        p.roll(1, p.begin("Cook"))
    assert (p[p.ash].skills["Cook"], p[p.ash].learning) == (2, {})


def test_rewards_and_levels(p):
    both = {"hero": p.ash, "belief": True, "instinct": True, "goal": "achieved", "awards": 2}
    p.gm.move("session.end", rewards=[both, {"hero": p.birch, "goal": "worked towards"}])
    assert [(p[hero].fate, p[hero].persona) for hero in (p.ash, p.birch)] == [(2, 3), (1, 0)]
    p.set(p.ash, fate_spent=3)
    assert "reaches level 2" in p.roll(2, p.begin("Scout"), persona=3).text


def test_a_free_roll_reads_a_pool(p):
    assert "3 successes" in p.ada.move("roll", dice="3D +1s", faces=[4, 6, 3]).text
    assert p.ada.move("roll", dice="2d6", faces=[4, 6]).text.endswith("10.")
    with pytest.raises(Malformed, match="60 dice"):
        p.ada.move("roll", dice="61D")


@pytest.mark.parametrize(("plus", "minus"), [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_the_odds_agree_with_brute_force(plus, minus):
    hand, rolls = Hand(3, plus, minus), [count(faces) for faces in product(range(1, 7), repeat=3)]
    after = [max(rolled - minus, 0) for rolled in rolls]
    assert pass_chance(hand, spread(3), 2) == Fraction(sum(each >= 2 for each in after), 216)
    wins = sum(mine > theirs or (mine == theirs and plus) for mine in after for theirs in rolls)
    assert margins(hand, spread(3), Hand(3), spread(3)).chance(lambda by: by > 0) == Fraction(wins, 216**2)
