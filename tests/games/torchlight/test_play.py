"""Checks, damage, Luck, dying and turn order."""

import pytest

from rushlight.engine import Forbidden
from rushlight.games.common.aids.coins import Coins
from rushlight.games.torchlight.characters.fighters import Foe
from rushlight.games.torchlight.combat.wounds import Wound
from tests.support.torchlight import Bout, refused, twelfths


def test_a_check_must_come_out_above_the_difficulty():
    bout = Bout()
    assert bout.check("Anything else", 5, difficulty=5) == "Wren fails the check: 5 against 5."
    assert "succeeds" in bout.check("Anything else", 6, difficulty=5)
    assert bout.odds("Anything else", difficulty=5).odds["success"].exact == "7/12"


def test_the_matching_rank_is_added_and_none_to_saves():
    bout = Bout(training={"Combat": 1, "Magic": 2, "Subterfuge": 3})
    assert [twelfths(each) for each in (bout.aim(), bout.odds("Climb Walls"), bout.odds("Save"))] == [7, 10, 6]


def test_the_gms_standing_difficulty():
    bout = Bout()
    bout.gm.move("scene.difficulty", difficulty=9)
    assert (twelfths(bout.odds("Search")), twelfths(bout.odds("Search", difficulty=2))) == (3, 10)


def test_a_situation_must_bear_on_its_task():
    with refused("no bearing"):
        Bout().check("Climb Walls", 9, situations=["poison"])


def test_luck_buys_a_second_die():
    bout = Bout(luck=1)
    assert bout.odds("Save", luck=True).odds["success"].exact == "3/4"
    assert "succeeds on the save: 9" in bout.check("Save", 2, 9, luck=True)
    with refused("no Luck"):
        bout.check("Save", 2, 9, luck=True)


def test_the_higher_the_roll_the_more_damage_and_a_hit_does_at_least_one():
    bout = Bout()
    assert [bout.damage(face) for face in range(6, 13)] == [0, 2, 2, 3, 3, 4, 4]
    assert Bout(hands=[], foe={"defense": 0}).damage(1) == 1


def test_armour_blocks_on_five_and_six_and_fire_ignores_it():
    bout = Bout(armour="Chain Mail")
    assert bout.ada.preview("harm", fighter=bout.hero, damage=4).totals[4].exact == "8/27"
    bout.ada.move("harm", fighter=bout.hero, damage=4, type="slashing", faces=[5, 6, 2])
    assert bout.hero.body == 18
    assert bout.ada.move("harm", fighter=bout.hero, damage=4, type="fire").dice == ()
    assert bout.hero.body == 14


def test_armour_and_shield_roll_by_themselves_or_wait_for_real_dice():
    bout = Bout(armour="Leather", shield="Shield")
    bout.dice.load(5, 4)
    bout.attacked(11)
    assert bout.hero.body == 17
    bout.ada.move("fighter.real_dice", fighter=bout.hero)
    bout.attacked(11)
    bout.ada.move("answer", awaited=bout.ada.find(Wound), faces=[6, 6])
    assert bout.hero.body == 15
    bout.attacked(11)
    bout.dice.load(1, 1)
    bout.gm.move("discard", piece=bout.gm.find(Wound))
    assert bout.hero.body == 11


@pytest.mark.parametrize(
    ("race", "armour", "die"), [("Human", "Chain Mail", 8), ("Human", "Plate Mail", 6), ("Halfling", "Plate Mail", 4)]
)
def test_heavy_armour_lowers_the_move_die(race, armour, die):
    bout = Bout(race, armour=armour)
    entry = bout.ada.move("move", fighter=bout.hero, faces=[3])
    assert (entry.dice[0].size, entry.text) == (die, "Wren moves up to 15 feet.")


def test_the_dying_bleed_each_round_until_they_die():
    bout = Bout()
    bout.start()
    bout.gm.move("harm", fighter=bout.hero, damage=28, type="fire")
    with refused("dying"):
        bout.attack(9)
    bout.next_round()
    assert (bout.hero.body, bout.hero.health, bout.fight.current) == (-9, "dying", bout.foe.id)
    bout.next_round()
    assert bout.hero.health == "dead"
    with refused("dead"):
        bout.gm.move("heal", fighter=bout.hero, body=20)


def test_rest_restores_some_body_and_all_luck_and_power():
    bout = Bout(level=3, power=4)
    bout.set(bout.hero, body=0, luck=0, power=1)
    bout.gm.move("rest")
    assert (bout.hero.body, bout.hero.luck, bout.hero.power) == (6, 2, 4)
    bout.gm.move("heal", fighter=bout.hero, body=99)
    assert bout.hero.body == 20


def test_turn_order_is_highest_first_and_a_player_may_roll_their_own():
    bout = Bout()
    bout.add(bout.bo, name="Tam")
    bout.ada.move("initiative", fighter=bout.hero, faces=[3])
    bout.start(7, 7)
    assert bout.fight.order == (bout.named("Tam").id, bout.foe.id, bout.hero.id)
    with pytest.raises(Forbidden):
        bout.ada.move("turn.end")
    assert "Dummy’s turn" in bout.bo.move("turn.end").text
    assert "out of turn" in bout.attack(2).text
    with refused("no action left"):
        bout.attack(2)


def test_the_surprised_lose_the_first_round():
    bout = Bout()
    bout.ada.move("surprise", fighter=bout.hero, faces=[8])
    bout.start(1, 12)
    assert bout.fight.current == bout.hero.id
    with refused("surprised"):
        bout.attacked(9)
    bout.ada.move("turn.end")
    assert (bout.fight.round, bout.fight.current, bout.foe.stance.surprised) == (2, bout.foe.id, False)


def test_a_revealed_foe_joins_the_order_and_a_removed_one_hands_on_its_turn():
    bout = Bout()
    bout.gm.move("foe.add", creature="Wolf", hidden=True)
    bout.start()
    bout.gm.move("foe.reveal", foe=bout.named("Wolf"))
    bout.dice.load(5)
    assert "Wolf’s turn" in bout.ada.move("turn.end").text
    bout.gm.move("discard", piece=bout.named("Wolf"))
    assert (bout.fight.current, bout.fight.order) == (bout.foe.id, (bout.hero.id, bout.foe.id))


def test_the_end_of_a_fight_clears_the_defeated_and_totals_their_xp():
    bout = Bout(foe={"body": 2, "xp": 15})
    bout.start()
    bout.attack(9)
    assert "worth 15 XP" in bout.gm.move("fight.end").text
    assert (bout.gm.all(Foe), bout.fight.round) == ([], 0)


def test_gear_and_coins_change_hands():
    bout = Bout()
    friend = bout.add(bout.bo, name="Tam")
    bout.gm.move("coins.give", character=bout.hero, coins={"platinum": 1})
    bout.do("coins.pay", amount={"gold": 2}, to=friend)
    bout.do("gear.drop", item="Dagger", to=friend)
    bout.do("gear.add", item="short sword")
    bout.do("shop.sell", item="Short Sword")
    assert (bout.hero.coins, bout.hero.gear, bout.hero.hands) == (Coins(gold=3 + 5), (), ())
    assert (bout.named("Tam").coins, bout.named("Tam").gear) == (Coins(gold=2), ("Dagger", "Dagger"))
