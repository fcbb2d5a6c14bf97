"""Gear that is used up, changes hands or goes."""

import pytest

from rushlight.engine.codec import dump_piece, load_piece
from rushlight.games.torchbearer.adventuring.lights import Light
from rushlight.games.torchbearer.magic.twists import TWISTS, Omen
from tests.support.tampering import slip_in
from tests.support.torchbearer import refused


def twist(p, name):
    p.gm.move("twist.roll", caster=p.ash, faces=[TWISTS.builtin[name].number])
    return p.gm.move("twist.apply", omen=p.gm.find(Omen))


def drink(p, item):
    p.gm.move("condition.set", creature=p.ash, condition="Hungry and Thirsty")
    return p.ada.move("eat", hero=p.ash, item=item)


def test_drinking_empties_the_waterskin_and_it_can_be_filled(p):
    skin = p.give(p.ash, "Waterskin")
    with refused("is full"):
        p.ada.move("item.refill", hero=p.ash, item=skin)
    assert "Ash’s Waterskin is empty" in drink(p, skin).text
    with refused("Fill it with water first"):
        drink(p, skin)
    with refused("empty"):
        p.ada.move("item.use", hero=p.ash, item=skin)
    with refused("empty"):
        p.working(p.begin("Scout"), supply=skin)
    assert "eat" not in [each.move for each in p.ada.offers(controls=True).barred]
    twist(p, "Brine")
    assert p.item(p.ash, "Waterskin").fault == "empty"
    p.ada.move("item.refill", hero=p.ash, item=skin)
    assert "no longer Hungry" in drink(p, skin).text


def test_a_house_canteen_is_rinsed_and_filled_to_the_brim_and_wine_is_used_up(p):
    p.gm.move("pack.put", pack="gear", entry={"name": "Canteen", "tags": ["water"], "uses": 3})
    canteen, wine = p.give(p.ash, "Canteen"), p.give(p.ash, "Wine")
    with refused("not made to hold water"):
        p.ada.move("item.refill", hero=p.ash, item=wine)
    assert "last of Ash’s Wine" in drink(p, wine).text
    drink(p, canteen)
    twist(p, "Venom")
    p.ada.move("item.refill", hero=p.ash, item=canteen)
    assert [(item.uses, item.fault) for item in p[p.ash].items] == [(3, "")]


def test_feeding_lists_only_food_and_drink(p):
    schema = p.table.state.game.move("eat", ()).arguments.model_json_schema()
    assert schema["properties"]["item"]["x-pick"]["having"] == "food water"


def lit_lantern(p):
    p.gm.move("area.set", light="dark")
    lantern = p.give(p.ash, "Oil", "Lantern")
    p.ada.move("light.kindle", hero=p.ash, item=lantern)
    return lantern


@pytest.mark.parametrize("how", ["item.drop", "item.use", "rust", "override"])
def test_a_lantern_that_has_gone_gives_no_light(p, how):
    lantern = lit_lantern(p)
    if how == "rust":
        entry = twist(p, "Rust")
    elif how == "override":
        entry = p.gm.move("override", piece=p.ash, values={"items": []})
    else:
        entry = p.ada.move(how, hero=p.ash, item=lantern)
    assert "lantern goes out" in entry.text
    assert (p.gm.all(Light), p[p.ash].burning) == ([], ())
    p.gm.move("undo", entry=entry.seq)
    assert p.gm.find(Light).lit == (p.ash, p.birch)


def test_the_flame_goes_with_its_own_lantern_and_not_with_a_spare(p):
    lantern, spare = lit_lantern(p), p.give(p.ash, "Lantern")
    p.ada.move("item.give", hero=p.ash, item=spare, to=p.birch)
    assert p.gm.find(Light).bearer == p.ash
    p.ada.move("item.give", hero=p.ash, item=lantern, to=p.birch)
    assert (p.gm.find(Light).bearer, p[p.ash].burning, p[p.birch].burning) == (p.birch, (), ("Lantern",))
    p.bo.move("item.drop", hero=p.birch, item=p[p.birch].items[-1].id)
    assert p.gm.all(Light) == []


def test_an_older_tables_light_knows_no_lantern_and_still_goes_out(p):
    lantern, light = lit_lantern(p), p.gm.find(Light)
    slip_in(p.table, light.but(lantern=None))
    p.gm.move("turn.pass")
    assert "goes out" in p.ada.move("item.drop", hero=p.ash, item=lantern).text


@pytest.mark.parametrize("revealed", [False, True])
@pytest.mark.parametrize("how", ["give", "drop", "rust"])
def test_a_sword_that_has_gone_adds_no_die(p, how, revealed):
    sword = p.give(p.ash, "Sword")
    p.fight(party=[p.birch])
    if revealed:
        p.meet("Attack", "Attack")
        assert "Sword +1D" in p.working()
    if how == "rust":
        entry = twist(p, "Rust")
    else:
        entry = p.ada.move(f"item.{how}", hero=p.ash, item=sword, **({"to": p.birch} if how == "give" else {}))
    assert "no longer wields Sword" in entry.text
    if not revealed:
        p.meet("Attack", "Attack")
    assert p.working()[1:] == ("Fighter +4D", "Unarmed −1D")


def test_a_light_taken_up_in_a_fight_puts_down_a_two_handed_weapon(p):
    p.give(p.ash, "Battle axe")
    p.bo.move("light.kindle", hero=p.birch, item=p.give(p.birch, "Torches"))
    p.fight()
    assert "no longer wields Battle axe" in p.bo.move("light.pass", light=p.gm.find(Light), to=p.ash).text


def test_a_thrown_axe_is_out_of_reach_and_a_second_one_is_not(p):
    axe = p.give(p.ash, "Hand axe", "Hand axe")
    p.fight()
    p.meet("Attack", "Attack")
    p.ada.move("conflict.throw", fighter=p.ash)
    p.bout(0, 0)
    for _ in range(2):
        p.gm.move("conflict.reveal")
        p.bout(0, 0)
    assert p.ada.preview("conflict.arm", fighter=p.ash).choices == ("Hand axe",)
    p.ada.move("item.give", hero=p.ash, item=axe, to=p.birch)
    with refused("cannot reach it"):
        p.ada.move("item.give", hero=p.ash, item=p[p.ash].items[0].id, to=p.birch)


def test_repair_mends_the_piece_that_was_named(p):
    p.give(p.ash, "Chain armour", "Helmet")
    p.set(p.ash, skills={"Armorer": 4}, items=[item.but(damage="broken").model_dump() for item in p[p.ash].items])
    with refused("is not that"):
        p.ada.move("armour.repair", hero=p.ash, item=p.give(p.ash, "Boots"))
    p.ada.move("armour.repair", hero=p.ash, item=p.item(p.ash, "Helmet").id)
    p.roll(2)
    assert [item.name for item in p[p.ash].broken_armour] == ["Chain armour"]


def fail_to_pay(p, resources):
    p.set(p.ash, resources=resources)
    p.begin("Resources", ob=3)
    p.roll(0)
    return [each.label for each in p.gm.offers().offers if each.move == "setback.tax"]


def test_at_resources_0_there_is_nothing_to_tax(p):
    assert fail_to_pay(p, 0) == []
    with refused("nothing to tax"):
        p.gm.move("setback.tax", setback=p.setback)


def test_the_tax_button_says_what_it_will_take(p):
    assert fail_to_pay(p, 1) == ["Tax Resources by 1"]


def test_the_market_says_what_there_is_no_room_for(p):
    p.give(p.ash, "Halberd")
    assert "town.buy" not in [each.move for each in p.ada.offers(controls=True).others]
    p.gm.move("phase.begin", phase="town")
    stalls = p.ada.preview("town.buy", hero=p.ash)
    assert {"Boots", "Satchel"} <= set(stalls.choices)
    assert "Hydra" not in [each.name for each in stalls.items]
    for ware in stalls.items:
        if ware.note:
            with refused("no room"):
                p.ada.move("town.buy", hero=p.ash, gear=ware.name)
        else:
            p.ada.move("town.buy", hero=p.ash, gear=ware.name)
            (barred,) = (each for each in p.ada.offers(controls=True).barred if each.move == "town.buy")
            assert "still open" in barred.reason
            p.ada.move("test.cancel", test=p.test)
    assert len(stalls.choices) < len(stalls.items)


@pytest.mark.parametrize(("kept", "written"), [(True, ("Latchwhisper",)), (False, ())])
def test_a_magician_of_the_first_release_has_a_book_only_if_it_is_still_carried(p, kept, written):
    items = [{"id": "item-1", "name": "Spell book"}] * kept
    stored = dump_piece(p[p.ash])
    old = {"id": p.ash, "kind": "character", "name": "Ash", "calling": "Human Magician", "book": ["Latchwhisper"]}
    assert stored["version"] == 2
    assert load_piece(p.table.state.game, old | {"items": items, "version": 1}).written == written


@pytest.mark.parametrize("dropped", [False, True])
def test_a_repair_that_is_bought_with_a_condition_follows_the_armour(p, dropped):
    helmet = p.give(p.ash, "Helmet")
    p.set(p.ash, items=[p[p.ash].items[0].but(damage="broken").model_dump(exclude={"fault"})])
    p.give(p.birch, "Boots")
    p.ada.move("armour.repair", hero=p.ash, item=helmet)
    p.roll(0)
    p.ada.move("item.give", hero=p.ash, item=helmet, to=p.birch)
    if dropped:
        p.bo.move("item.drop", hero=p.birch, item=p.item(p.birch, "Helmet").id)
    told = p.gm.move("setback.condition", setback=p.setback, condition="Angry").text
    assert ("nothing is mended" if dropped else "Birch’s Helmet is whole again") in told
    assert p[p.birch].broken_armour == ()
