"""Seventeen real entries, each played from its data alone."""

from pathlib import Path

from ruamel.yaml import YAML

from rushlight.games.common.house_rules.running import MayUse
from rushlight.games.torchlight.api import Foe
from tests.support.torchlight import Bout, labels, refused, twelfths, usual

PACKS = YAML(typ="safe").load(Path(__file__).with_name("homebrew.yaml"))


def having(name, **setting):
    """A bout whose hero has been given that entry."""
    bout = Bout(**setting)
    bout.gm.move("pack.put", pack="spells", entry=PACKS["spells"][0])
    pack, entry = next((pack, each) for pack, entries in PACKS.items() for each in entries if each["name"] == name)
    bout.gm.move("pack.put", pack=pack, entry=entry)
    if pack == "skills":
        bout.gm.move("skill.give", fighter=bout.hero, skill=name)
    elif pack != "abilities":
        bout.gm.move("gear.add", character=bout.hero, item=name)
    return bout


def take_the_chance(bout):
    return bout.ada.move("rule.answer", chance=bout.ada.find(MayUse)).text


def test_cinder_edge_lights_the_dark_burns_through_armour_and_hurts_trolls_more():
    bout = having("Cinder Edge", foe={"kin": "troll", "armour_value": 1})
    bout.gm.move("scene.light", light="dark")
    with refused("nothing called"):
        bout.use("Cinder Edge")
    bout.do("gear.ready", item="Cinder Edge")
    assert twelfths(bout.aim()) == 2
    bout.use("Cinder Edge")
    assert (twelfths(bout.aim()), twelfths(bout.guard())) == (6, 6)
    assert "5 fire damage: 3 base + 1 Cinder Edge + 1 Cinder Edge, made fire by Cinder Edge" in bout.attack(9).text
    assert bout.foe.body == 45
    bout.set(bout.foe, kin="")
    assert bout.damage(9) == 4


def test_red_mist_helps_for_a_while_and_then_takes_its_toll():
    bout = having("Red Mist", level=4)
    bout.start()
    bout.use("Red Mist")
    assert (twelfths(bout.odds("Save")), twelfths(bout.odds("Hear")), twelfths(bout.aim())) == (9, 7, 6)
    assert bout.damage(9) == 3 + 3
    assert max(bout.guard().totals) == 2
    assert "Red Mist: the 4 damage to Wren becomes 2." in bout.attacked(11).text
    bout.dice.load(7)
    assert "Wren saves against Red Mist: 7 against 6." in bout.gm.move("fight.end").text
    assert (bout.hero.body, bout.damage(9)) == (20 - 2 - 4 // 2, 3)


def test_sidestep_cloak_foils_each_foes_first_attack_but_not_the_mindless():
    bout = having("Sidestep Cloak")
    bout.start()
    assert twelfths(bout.guard()) == 0
    assert "12 against 8. Sidestep Cloak makes it fail." in bout.attacked(12).text
    bout.next_round()
    assert (bout.hero.body, twelfths(bout.guard())) == (20, 4)
    bout.gm.move("foe.invent", name="Other", weapon="Dagger")
    assert twelfths(bout.guard()) == 0
    bout.set(bout.foe, kin="undead, mindless")
    assert twelfths(bout.guard()) == 6


def test_wrist_flick_may_disarm_three_times_a_day():
    bout = having("Wrist Flick", foe={"weapon": "Sword"})
    bout.start()
    bout.attack(9)
    assert take_the_chance(bout) == "Wren uses Wrist Flick (2 of 3 left).\nWrist Flick: Dummy drops Sword."
    assert "with Fists" in bout.attacked(2).text
    bout.gm.move("fight.end")
    assert bout.foe.hands == ("Sword",)
    bout.gm.move("rest")
    bout.attack(9)
    assert "2 of 3 left" in take_the_chance(bout)


def test_quick_off_the_mark_adds_to_turn_order_alone():
    bout = having("Quick Off the Mark")
    assert bout.gm.preview("fight.start").odds["a character goes first"].exact == "89/144"
    assert "Wren (8: 7 + 1 Quick Off the Mark)" in bout.start(7, 8).text
    assert (bout.fight.current, twelfths(bout.odds("Save"))) == (bout.hero.id, 6)


def test_heel_wings_add_to_a_move():
    bout = having("Heel Wings")
    assert min(bout.ada.preview("move", fighter=bout.hero).totals) == 15
    assert bout.ada.move("move", fighter=bout.hero, faces=[2]).text == "Wren moves up to 20 feet (10 + 10 Heel Wings)."
    bout.do("gear.drop", item="Heel Wings")
    assert bout.ada.move("move", fighter=bout.hero, faces=[2]).text == "Wren moves up to 10 feet."


def test_ash_wand_blasts_until_its_charges_are_gone_and_they_go_with_it():
    bout = having("Ash Wand")
    bout.dice.load(1, 2, 3, 4, 5, 6, *[1] * 6)
    bout.use("Ash Wand", target=bout.foe)
    assert bout.foe.body == 50 - 21
    tam = bout.add(bout.bo, name="Tam")
    bout.do("gear.drop", item="Ash Wand", to=tam)
    assert "(0 of 2 left)" in bout.bo.move("rule.use", holder=tam, rule="Ash Wand", target=bout.foe).text
    bout.gm.move("rest")
    with refused("0 charges left"):
        bout.bo.move("rule.use", holder=tam, rule="Ash Wand", target=bout.foe)


def test_chink_finder_shifts_one_defense_or_the_other_once_a_day():
    bout = having("Chink Finder")
    bout.use("Chink Finder#skills#2", target=bout.foe)
    assert (twelfths(bout.aim()), twelfths(bout.guard())) == (8, 6)
    assert "defense 6 − 2 Chink Finder" in bout.aim().working[0]
    with refused("only once a day"):
        bout.use("Chink Finder#skills")
    bout.gm.move("rest")
    bout.use("Chink Finder#skills")
    assert (twelfths(bout.aim()), twelfths(bout.guard())) == (6, 4)


def test_first_away_puts_the_side_first_without_a_roll():
    bout = having("First Away")
    tam = bout.add(bout.bo, name="Tam")
    bout.use("First Away")
    assert bout.gm.preview("fight.start").odds["a character goes first"].exact == "1"
    bout.start(12)
    assert bout.fight.order == (bout.hero.id, tam.id, bout.foe.id)
    with refused("already set"):
        bout.use("First Away")


def test_numbing_wand_takes_the_action_and_allows_a_save():
    bout = having("Numbing Wand")
    bout.start()
    bout.dice.load(7, 6)
    assert "Dummy resists Icebound" in bout.use("Numbing Wand", target=bout.foe)
    with refused("no action left"):
        bout.use("Numbing Wand", target=bout.foe)
    bout.next_round()
    bout.use("Numbing Wand", target=bout.foe)
    assert bout.foe.held_by == "Icebound"


def test_bell_ringer_costs_a_foe_who_fails_to_save_one_turn():
    bout = having("Bell Ringer")
    bout.start()
    bout.attack(9)
    bout.dice.load(7, 6)
    assert "Dummy saves" in take_the_chance(bout)
    bout.next_round()
    bout.attack(9)
    take_the_chance(bout)
    bout.gm.move("harm", fighter=bout.foe, damage=1)
    with refused("held by Bell Ringer"):
        bout.attacked(9)
    assert "Bell Ringer ends for Dummy.\nRound 3" in bout.ada.move("turn.end").text
    assert bout.foe.can_take_a_turn


def test_true_eye_adds_to_shots_and_throws():
    bout = having("True Eye")
    assert (twelfths(bout.aim()), twelfths(bout.aim(tactics=["throw"]))) == (6, 7)
    assert "7 (6 + 1 True Eye) against 6" in bout.attack(6, tactics=["throw"]).text


def test_red_cordial_heals_and_is_gone():
    bout = having("Red Cordial")
    with refused("no Body to regain"):
        bout.use("Red Cordial")
    bout.set(bout.hero, body=10)
    bout.use("Red Cordial", faces=[4])
    assert (bout.hero.body, "Red Cordial" in bout.hero.gear) == (15, False)


def test_reaper_gives_an_attack_a_level_against_the_weakest():
    bout = having("Reaper", level=3)
    bout.gm.move("foe.add", creature="Giant Rat", count=4)
    dummy, *rats = bout.gm.all(Foe)
    bout.start(12, 1, 1, 1, 1, 1)
    assert (
        "Reaper: Wren has 2 more attacks" in bout.ada.move("attack", fighter=bout.hero, target=rats[0], faces=[9]).text
    )
    assert usual(bout.ada).label.startswith("Attack Giant Rat")
    assert "Attack Dummy" not in labels(bout.ada)
    with refused("not for an opponent such as Dummy"):
        bout.ada.move("attack", fighter=bout.hero, target=dummy, faces=[9])
    for rat in rats[1:3]:
        bout.ada.move("attack", fighter=bout.hero, target=rat, faces=[9])
    with refused("no action left"):
        bout.ada.move("attack", fighter=bout.hero, target=rats[3], faces=[9])
    assert [each.standing for each in bout.gm.all(Foe)] == [True, False, False, False, True]


def test_stone_blood_adds_to_some_saves():
    bout = having("Stone Blood")
    assert [twelfths(bout.odds("Save", *ticked)) for ticked in ([], ["poison"], ["charm"])] == [6, 8, 8]
    assert "succeeds on the save (poison): 7 (5 + 2 Stone Blood)" in bout.check("Save", 5, situations=["poison"])


def test_ox_blood_raises_body_for_as_long_as_it_is_had():
    bout = having("Ox Blood")
    assert (bout.hero.body, bout.hero.max_body) == (23, 23)
    bout.gm.move("harm", fighter=bout.hero, damage=2)
    assert (bout.hero.body, bout.hero.max_body) == (21, 23)
    bout.gm.move("skill.take", fighter=bout.hero, skill="Ox Blood")
    assert (bout.hero.body, bout.hero.max_body) == (20, 20)


def test_light_sleeper_is_less_often_surprised_than_a_friend():
    bout = having("Light Sleeper")
    bout.add(bout.bo, "Elf", name="Tam")
    odds = bout.gm.preview("surprise", fighter=bout.foe)
    assert (twelfths(odds), twelfths(odds, "Wren is surprised")) == (5, 3)
    assert "Light Sleeper: Wren is not surprised." in bout.gm.move("surprise", fighter=bout.foe, faces=[9]).text
    assert (bout.hero.stance.surprised, bout.named("Tam").stance.surprised) == (False, True)
