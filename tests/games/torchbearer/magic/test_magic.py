from pathlib import Path

import pytest

from rushlight.games.torchbearer import conflicts
from rushlight.games.torchbearer.adventuring.lights import Light
from rushlight.games.torchbearer.characters.creatures import Character
from rushlight.games.torchbearer.conflicts.choices import Share
from rushlight.games.torchbearer.magic.twist_effects import Enchantment
from rushlight.games.torchbearer.magic.twists import TWISTS, Omen
from rushlight.games.torchbearer.packs import SPELLS
from tests.support.torchbearer import Party, refused


def cast_in_a_fight(p, spell, party=(), **stats):
    p.set(p.ash, memory=[spell])
    p.fight(p.monster(count=3, **{"dispositions": {"Kill": 7}} | stats), party=party)
    p.ada.move("conflict.arm", fighter=p.ash, weapon=f"{spell} (memory)")


def twist(p, name, circle=1, **more):
    p.gm.move("twist.roll", caster=p.ash, circle=circle, faces=[TWISTS.builtin[name].number], **more)
    assert p.ada.all(Omen) == []
    return p.gm.move("twist.apply", omen=p.gm.find(Omen))


def test_the_conflict_code_names_no_spell_or_item():
    code = "".join(path.read_text("utf-8") for path in Path(conflicts.__file__).parent.glob("*.py")).casefold()
    assert [name for name in (*SPELLS.builtin, "Heartseeker", "Hydra", "Band of Fire") if name.casefold() in code] == []


def test_fireball_with_2_successes_on_three_goblins_removes_6_and_disarms(p):
    cast_in_a_fight(p, "Fireball", armour=["Plate"])
    p.meet("Attack", "Defend")
    assert p.test.skill == "Arcanist"
    p.bout(2, 1)
    assert (p.hp("foes"), p.hp("party"), p[p.ash].memory) == ([1, 1, 1], [8], ())
    p.gm.move("conflict.reveal")
    assert p.working()[1:] == ("Fighter +4D", "Disarmed −1D")


@pytest.mark.parametrize(("theirs", "foes"), [(0, [0, 0, 0]), (4, [3, 3, 3])])
def test_three_successes_in_close_quarters_cost_each_ally_2_even_on_a_failure(p, theirs, foes):
    p.gm.move("area.set", close_quarters=True)
    cast_in_a_fight(p, "Fireball", party=[p.birch])
    p.meet("Attack", "Defend")
    p.bout(3, theirs)
    assert (p.hp("party"), p.hp("foes")) == ([2, 2], foes)


def test_an_unthrown_fireball_lasts_one_round(p):
    cast_in_a_fight(p, "Fireball")
    p.meet("Defend", "Defend")
    for _ in range(2):
        p.bout(0, 0)
        p.gm.move("conflict.reveal")
    assert "fades" in p.bout(0, 0).text
    assert p.ada.preview("conflict.arm", fighter=p.ash).choices == ()


def test_fireball_dead_sparing_allies_and_shattering_doors_is_ob_8(p):
    goblin, lurker = p.monster(), p.monster("Lurker", hidden=True)
    p.set(p.ash, memory=["Fireball"], skills={"Arcanist": 8})
    with refused("one entry at most"):
        p.ada.move("spell.cast", hero=p.ash, spell="Fireball (memory)", factors=["Dead", "Injured"])
    factors = ["Dead", "Sparing the caster and allies", "Doors and trees shatter"]
    p.ada.move("spell.cast", hero=p.ash, spell="Fireball (memory)", factors=factors)
    assert p.summary() == "8D against Ob 8"
    p.roll(8)
    assert [p[each].conditions for each in (goblin, lurker, p.ash, p.birch)] == [("Dead",), (), (), ()]


def test_scorching_rays_caster_shares_out_the_hits(p):
    cast_in_a_fight(p, "Scorching Ray")
    p.meet("Attack", "Feint")
    assert p.test.skill == "Arcanist"
    p.roll(3)
    _, second, third = (each.id for each in p.conflict.members("foes"))
    p.ada.move("conflict.share", share=p.gm.find(Share), among={second: 1, third: 2})
    assert p.hp("foes") == [3, 2, 1]


@pytest.mark.parametrize(
    ("spell", "action", "skill"),
    [
        ("Eldritch Darts", "Attack", "Arcanist"),
        ("Eldritch Darts", "Feint", "Fighter"),
        ("Mystic Ward", "Defend", "Arcanist"),
        ("Mystic Ward", "Attack", "Fighter"),
    ],
)
def test_darts_and_ward_change_one_skill(p, spell, action, skill):
    cast_in_a_fight(p, spell)
    p.meet(action, "Maneuver")
    assert p.working()[1:] == (f"Arcanist ({spell}) +4D" if skill == "Arcanist" else "Fighter +4D",)


def test_wild_magic_adds_the_circle_and_always_twists(p):
    p.gm.move("area.set", wild_magic=True)
    p.set(p.ash, memory=["Fireball", "Steady Heart"])
    p.ada.move("spell.cast", hero=p.ash, spell="Fireball (memory)", factors=["Injured", "Everyone"])
    assert p.summary().endswith("Ob 5")
    p.roll(0)
    with refused("always a twist"):
        p.gm.move("setback.condition", setback=p.setback, condition="Angry")
    p.ada.move("spell.cast", hero=p.ash, spell="Steady Heart (memory)")
    assert (p.test.skill, p.summary()[-4:]) == ("Ritualist", "Ob 2")


def test_in_wild_magic_a_weapon_spell_takes_a_test_at_its_circle(p):
    p.gm.move("area.set", wild_magic=True)
    cast_in_a_fight(p, "Scorching Ray")
    assert (p.summary(), p.conflict.fighters[0].wields) == ("4D against Ob 2", "")
    p.roll(2)
    assert (p.conflict.fighters[0].wields, p.delve.turn) == ("Scorching Ray", 0)


def test_a_spell_is_learned_scribed_memorised_and_spent_from_each_source(p):
    p.set(p.ash, skills={"Lore Master": 4, "Scholar": 4, "Arcanist": 4})
    p.camp(checks=9)
    with refused("has learned"):
        p.ada.move("spell.scribe", hero=p.ash, spell="Latchwhisper")
    p.ada.move("spell.learn", hero=p.ash, spell="Latchwhisper")
    p.roll(2)
    for into in ("book", "scroll"):
        p.ada.move("spell.scribe", hero=p.ash, spell="Latchwhisper", into=into)
        p.roll(2)
    with refused("holds 1 spell of circle 1"):
        p.ada.move("spell.memorise", hero=p.ash, spells=["Latchwhisper"] * 2)
    p.ada.move("spell.memorise", hero=p.ash, spells=["Latchwhisper"])
    assert p[p.ash].checks == 5
    for source in ("memory", "scroll", "book"):
        p.ada.move("spell.cast", hero=p.ash, spell=f"Latchwhisper ({source})")
        p.roll(0)
    assert p.ada.preview("spell.cast", hero=p.ash).choices == ()


@pytest.mark.parametrize(("spell", "ob"), [("Fireball", 7), ("Scorching Ray", 4)])
def test_the_obstacles_to_learn_and_scribe(p, spell, ob):
    p.ada.move("spell.learn", hero=p.ash, spell=spell)
    entry = SPELLS.builtin[spell]
    assert (p.test.skill, p.test.ob, entry.scribe_book, entry.scribe_scroll) == ("Lore Master", ob, ob, ob)


def test_memory_refills_on_leaving_town(p):
    spells = ["Latchwhisper", "Thistledown", "Scorching Ray"]
    p.set(p.ash, level=3, known=spells, book=spells)
    p.gm.move("phase.begin", phase="town")
    p.ada.move("spell.memorise", hero=p.ash, spells=spells)
    assert p[p.ash].memory == ()
    p.gm.move("phase.begin", phase="adventure")
    assert list(p[p.ash].memory) == spells


def test_the_gms_own_spell_is_cast_like_any_other(p):
    factors = [{"name": "Depth", "entries": ["Ankle", "Waist"]}]
    p.gm.move("pack.put", pack="spells", entry={"name": "Ford", "casting": "factors", "ob": 1, "factors": factors})
    p.ada.move("spell.scroll", hero=p.ash, spell="Ford")
    p.ada.move("spell.cast", hero=p.ash, spell="Ford (scroll)", factors=["Waist"])
    assert p.summary() == "4D against Ob 3"
    p.ada.move("test.cancel", test=p.test)
    assert p[p.ash].items[0].spell == "Ford"


def test_a_twist_that_grips_some_of_the_party_names_them(p):
    twist(p, "Icebound", circle=2)
    assert p.ada.find(Enchantment).text.endswith("It falls on Ash and Birch.")


def test_a_versus_spell(p):
    p.set(p.ash, memory=["Heavy Lids"])
    p.ada.move("spell.cast", hero=p.ash, spell="Heavy Lids (memory)", target=p.monster())
    assert "casts Heavy Lids" in p.bout(2, 1).text


def test_there_are_66_twists_and_34_of_ours_and_a_table_may_use_the_66():
    assert [(each.number, each.stand_in) for each in TWISTS.builtin.values()] == [(n, n > 66) for n in range(1, 101)]
    assert Party(options=["66-twists"]).gm.preview("twist.roll").odds["each"].exact == "1/66"


def test_every_twist_applies():
    for name, entry in TWISTS.builtin.items():
        assert entry.text in twist(Party(), name).text


def test_racing_time_doubles_the_grind_and_halves_the_lights(p):
    p.ada.move("light.kindle", hero=p.ash, item=p.give(p.ash, "Oil", "Lantern"))
    twist(p, "Racing Time", circle=4)
    p.bo.move("light.kindle", hero=p.birch, item=p.give(p.birch, "Candles"))
    assert [light.turns_left for light in p.gm.all(Light)] == [1, 2]
    for _ in range(4):
        p.gm.move("turn.pass")
    assert (len(p[p.ash].conditions), p.gm.all(Enchantment), p.delve.grind_in) == (2, [], 4)


def test_a_clone_halves_both_pools_while_it_lasts(p):
    twist(p, "Clone")
    clone = p.ada.find(Character, name="Ash’s clone")
    assert [p.summary(p.begin("Scout", hero=each))[:2] for each in (p.ash, clone.id)] == ["1D", "1D"]
    p.gm.move("turn.pass")
    assert (p.summary()[:2], len(p.gm.all(Character))) == ("3D", 2)


@pytest.mark.parametrize(("name", "book", "memory"), [("Blank Page", 0, 0), ("Still in Mind", 1, 1)])
def test_a_twist_takes_the_failed_spell_or_leaves_it(p, name, book, memory):
    p.set(p.ash, book=["Latchwhisper"], memory=["Latchwhisper"])
    p.ada.move("spell.cast", hero=p.ash, spell="Latchwhisper (memory)")
    p.roll(0)
    twist(p, name, setback=p.setback)
    assert (len(p[p.ash].book), len(p[p.ash].memory)) == (book, memory)


@pytest.mark.parametrize(("name", "ruined"), [("Rot", "Rations"), ("Brine", "Waterskin"), ("Rust", "Sword")])
def test_twists_ruin_gear(p, name, ruined):
    p.give(p.birch, "Rations", "Waterskin", "Sword")
    twist(p, name)
    assert [item.name for item in p[p.birch].items if item.damage] == [ruined]


def test_an_item_vanishes_and_a_misfire_injures_as_many_as_the_circle(p):
    cedar = p.hero("Cedar")
    p.give(p.ash, "Satchel", "Rations", "Torches")
    p.dice.load(2)
    assert "loses Torches" in twist(p, "Lighter Load").text
    twist(p, "Misfire", circle=2)
    assert [p[hero].has("Injured") for hero in (p.ash, p.birch, cedar)] == [True, True, False]


@pytest.mark.parametrize(("resisted", "left"), [(1, 0), (2, 6)])
def test_the_heartseeker_calls_for_nature_against_the_margin_once(p, resisted, left):
    p.give(p.ash, "Heartseeker Bow")
    p.fight()
    p.meet("Attack", "Feint")
    p.roll(2)
    assert p.summary() == "4D against Ob 2"
    p.roll(resisted)
    assert p.hp("foes") == [left]
    if left:
        p.gm.move("conflict.reveal")
        p.roll(2)
        assert p.tests == []


def test_the_heartseeker_spares_the_unliving(p):
    p.give(p.ash, "Heartseeker Bow")
    p.fight(p.monster(living=False, dispositions={"Kill": 8}))
    p.meet("Attack", "Feint")
    p.roll(2)
    assert (p.tests, p.hp("foes")) == ([], [6])


def test_hydra_switches_to_feint_once_a_phase_and_burns_from_the_next_action(p):
    p.give(p.ash, "Hydra")
    p.fight()
    p.meet("Defend", "Defend")
    p.ada.move("hydra.invoke", fighter=p.ash)
    assert (len(p.tests), p.working()) == (1, ("5D against Ob 0", "Fighter +4D", "Hydra +1D"))
    p.roll(1)
    p.gm.move("conflict.reveal")
    assert p.working()[2:] == ("Hydra −1D", "Hydra +1D")
    with refused("once an adventure phase"):
        p.ada.move("hydra.invoke", fighter=p.ash)
    p.gm.move("conflict.close")
    p.camp()
    p.gm.move("phase.begin", phase="adventure")
    p.fight()
    p.meet("Defend", "Defend")
    assert "becomes Feint" in p.ada.move("hydra.invoke", fighter=p.ash).text


def test_a_monsters_dice_wait_for_hydra(p):
    p.give(p.ash, "Hydra")
    p.fight()
    p.gm.move("dice.by_hand", on=False)
    p.meet("Defend", "Feint")
    p.ada.move("hydra.invoke", fighter=p.ash)
    assert p.test.versus


def test_the_trained_cast_from_each_ruby_once_without_a_test(p):
    p.give(p.ash, "Band of Fire")
    p.fight()
    p.ada.move("conflict.arm", fighter=p.ash, weapon="Scorching Ray (Band of Fire)")
    left = ("Scorching Ray", "Eldritch Darts (Band of Fire)", "Mystic Ward (Band of Fire)")
    assert (p.tests, p.ada.preview("conflict.arm", fighter=p.ash).choices) == ([], left)


@pytest.mark.parametrize(("spell", "ob"), [("Eldritch Darts", 1), ("Mystic Ward", 1), ("Scorching Ray", 2)])
def test_the_untrained_use_beginners_luck_and_may_shatter_a_ruby(p, spell, ob):
    p.set(p.ash, skills={"Fighter": 4})
    p.give(p.ash, "Band of Fire")
    p.fight()
    p.ada.move("conflict.arm", fighter=p.ash, weapon=f"{spell} (Band of Fire)")
    assert p.summary() == f"2D against Ob {ob}"
    p.roll(0)
    p.gm.move("setback.twist", setback=p.setback, twist=p.setback.suggestions[0])
    assert p.item(p.ash, "Band of Fire").lost == (spell,)
    assert p.conflict.fighters[0].wields == spell


def test_a_spell_that_is_only_a_weapon_is_not_offered_for_casting(p):
    p.set(p.ash, memory=["Eldritch Darts", "Fireball"])
    at_hand = p.ada.preview("spell.cast", hero=p.ash)
    assert (at_hand.choices, at_hand.items[0].name) == (("Fireball (memory)",), "Eldritch Darts (memory)")
