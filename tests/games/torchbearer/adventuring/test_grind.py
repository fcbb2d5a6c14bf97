import pytest

from rushlight.games.torchbearer.adventuring.lights import Light
from tests.support.torchbearer import refused

ORDER = ["Hungry and Thirsty", "Exhausted", "Angry", "Sick", "Injured", "Afraid", "Dead"]


def wait(p, turns):
    for _ in range(turns):
        p.gm.move("turn.pass")


def test_every_fourth_turn_brings_the_first_condition_lacked(p):
    p.set(p.ash, conditions=["Fresh"])
    for taken in range(1, 8):
        wait(p, 3)
        assert len(set(p[p.ash].conditions) - {"Fresh"}) == taken - 1
        wait(p, 1)
        assert set(p[p.ash].conditions) == set(ORDER[:taken])
    with refused("dead"):
        p.begin("Scout")


def test_a_test_is_a_turn_unless_it_is_free(p):
    p.roll(2, p.begin("Scout", free=False))
    p.roll(2, p.begin("Scout", free=True))
    assert p.delve.turn == 1


@pytest.mark.parametrize(("gear", "turns", "lit"), [("Candles", 4, 1), ("Torches", 2, 2), ("Lantern", 3, 3)])
def test_lights_say_who_is_lit_and_burn_down(p, gear, turns, lit):
    for name in "CDEFG":
        p.hero(name)
    p.gm.move("area.set", light="dark")
    assert "In darkness" in p.bo.move("light.kindle", hero=p.birch, item=p.give(p.birch, "Oil", gear)).text
    wait(p, turns - 1)
    light = p.gm.find(Light)
    assert (light.turns_left, light.lit[0], len(light.lit), len(light.dim)) == (1, p.birch, lit, lit)
    assert "goes out" in p.gm.move("turn.pass").text


def test_a_lantern_needs_oil(p):
    with refused("flask of oil"):
        p.ada.move("light.kindle", hero=p.ash, item=p.give(p.ash, "Lantern"))


def test_poor_light_is_one_factor_and_darkness_bars_some_things(p):
    p.gm.move("area.set", light="dark")
    assert p.summary(p.begin("Scout")).endswith("Ob 3")
    with refused("in darkness"):
        p.summary(p.begin("Scholar"))
    with refused("Darkness allows only"):
        p.fight()
    p.bo.move("light.kindle", hero=p.birch, item=p.give(p.birch, "Candles"))
    assert "Dim light +1 Ob" in p.working()


def test_players_choose_who_keeps_near_the_light(p):
    cedar = p.hero("Cedar")
    p.ada.move("light.kindle", hero=p.ash, item=p.give(p.ash, "Torches"))
    p.ada.move("light.near", light=p.gm.find(Light), who=[cedar])
    assert (p.gm.find(Light).lit, p.gm.find(Light).dim) == ((p.ash, cedar), (p.birch,))


def test_conditions_apply_to_the_pool(p):
    p.set(p.ash, conditions=["Exhausted", "Injured", "Sick"], circles=3)
    assert p.summary(p.begin("Fighter")) == "2D against Ob 3"
    assert p.summary(p.begin("Circles")) == "3D against Ob 2"


def test_camp_needs_a_check_restarts_the_count_and_charges_for_tests(p):
    wait(p, 3)
    with refused("takes a check"):
        p.gm.move("phase.begin", phase="camp")
    p.camp(checks=2)
    p.roll(2, p.begin("Scout", free=False))
    with refused("Birch has none"):
        p.roll(2, p.begin("Scout", hero=p.birch, free=False))
    p.bo.move("test.cancel", test=p.test)
    p.ada.move("check.give", hero=p.ash, to=p.birch)
    assert (p[p.ash].checks, p[p.birch].checks) == (0, 1)
    assert "Quiet hours (stand-in)" in p.gm.move("phase.event", faces=[3, 4]).text
    p.gm.move("phase.begin", phase="adventure")
    assert (p.delve.turn, p.delve.grind_in, p[p.birch].checks) == (0, 4, 0)


def test_recovery_goes_in_order_and_a_failure_blocks_the_rest(p):
    p.set(p.ash, conditions=ORDER[:-1])
    p.camp(checks=9)
    with refused("Eat or drink"):
        p.ada.move("recover", creature=p.ash)
    p.ada.move("eat", hero=p.ash, item=p.give(p.ash, "Rations"))
    for condition, ability, ob in [("Angry", "Will", 2), ("Afraid", "Will", 3), ("Exhausted", "Health", 3)]:
        p.ada.move("recover", creature=p.ash)
        assert p.working() == (f"4D against Ob {ob}", f"{ability} +4D")
        with refused("help with recovery"):
            p.bo.move("test.help", test=p.test, helper=p.birch)
        assert f"no longer {condition}" in p.roll(ob).text
    p.ada.move("recover", creature=p.ash)
    assert "still Injured" in p.roll(3).text
    with refused("blocks the rest"):
        p.ada.move("recover", creature=p.ash)


def test_lifestyle_is_tested_on_leaving_and_the_paid_up_are_fresh(p):
    p.set(p.ash, resources=4)
    p.set(p.birch, tax=1)
    p.gm.move("phase.begin", phase="town")
    for cost in ("A common room", "Asking around"):
        p.ada.move("town.spend", hero=p.ash, cost=cost)
    p.gm.move("phase.begin", phase="adventure")
    assert p.summary() == "4D against Ob 3"
    p.roll(3)
    assert (p[p.ash].conditions, p[p.birch].conditions, p.delve.turn) == (("Fresh",), (), 0)


def test_failing_to_buy_may_tax_resources_by_the_margin_less_the_cash(p):
    p.set(p.ash, resources=3)
    silver = p.give(p.ash, "Pouch of silver")
    p.gm.move("phase.begin", phase="town")
    p.ada.move("town.buy", hero=p.ash, gear="Sword")
    p.roll(0, cash=[silver])
    p.gm.move("setback.tax", setback=p.setback)
    assert (p[p.ash].resources, [item.name for item in p[p.ash].items]) == (1, ["Sword"])


def test_taxed_nature_comes_back_a_point_a_phase(p):
    p.set(p.ash, tax=2)
    p.camp()
    p.ada.move("nature.recover", hero=p.ash)
    with refused("one point a phase"):
        p.ada.move("nature.recover", hero=p.ash)
    assert p[p.ash].tax == 1


def test_winter_comes_after_three_adventures(p):
    for phase in ("town", "adventure", "town"):
        p.gm.move("phase.begin", phase=phase)
    with refused("has had 2"):
        p.gm.move("phase.begin", phase="winter")
    for phase in ("adventure", "town", "winter"):
        p.gm.move("phase.begin", phase=phase)
    assert (p.delve.phase, p.delve.adventures) == ("winter", 0)


def test_a_table_corrects_a_number(p):
    p.gm.move("pack.put", pack="numbers", entry={"name": "Turns to a condition", "value": 2})
    wait(p, 2)
    assert p[p.ash].conditions == ("Hungry and Thirsty",)


def test_a_light_takes_a_hand_until_it_goes_out(p):
    torches = p.give(p.ash, "Satchel", "Halberd", "Torches")
    with refused("takes a hand, and Ash has none free"):
        p.ada.move("light.kindle", hero=p.ash, item=torches)
    p.ada.move("item.drop", hero=p.ash, item=p.item(p.ash, "Halberd").id)
    p.ada.move("light.kindle", hero=p.ash, item=torches)
    with refused("no room for Halberd"):
        p.give(p.ash, "Halberd")
    p.camp()
    p.give(p.ash, "Halberd")


def test_a_torch_slings_a_bow_which_serves_again_once_the_torch_is_passed(p):
    torches = p.give(p.ash, "Satchel", "Bow", "Dagger", "Torches")
    assert "puts Bow away" in p.ada.move("light.kindle", hero=p.ash, item=torches).text
    p.fight()
    assert p.ada.preview("conflict.arm", fighter=p.ash).choices == ("Dagger",)
    p.ada.move("light.pass", light=p.gm.find(Light), to=p.birch)
    assert (p[p.ash].burning, p[p.birch].burning) == ((), ("Torch",))
    assert "Bow" in p.ada.preview("conflict.arm", fighter=p.ash).choices


def test_a_lantern_burns_one_flask_at_a_time_and_is_passed_whole(p):
    lantern = p.give(p.ash, "Oil", "Lantern")
    p.ada.move("light.kindle", hero=p.ash, item=lantern)
    with refused("burning already"):
        p.ada.move("light.kindle", hero=p.ash, item=lantern)
    p.ada.move("light.pass", light=p.gm.find(Light), to=p.birch)
    assert [each.used for each in p[p.birch].inventory if each.used] == [1]
    assert p.item(p.birch, "Lantern").place == "carried"
