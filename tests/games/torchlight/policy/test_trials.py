"""Setting up and judging a tried fight."""

from fractions import Fraction
from functools import cache

import pytest

from rushlight import Table
from rushlight.games.common.adventures.prepared import PreparedScene
from rushlight.games.torchlight.api import FOES, Awaited, Character, Dodge
from rushlight.simulation.bouts import at_random
from rushlight.simulation.choices import choices_at
from rushlight.simulation.intervals import wilson
from rushlight.simulation.setups import Copy, Encounter, laid_out
from tests.support.bouts import outcomes, story, wins
from tests.support.torchlight import Bout, refused

RAT = [{"name": "Giant Rat"}]


def random_party(seed, size=4, **table):
    table = Table.new("torchlight", seed=seed, **table)
    player = table.join("Ada")
    for _ in range(size):
        player.move("character.random")
    return table


def ready(bout, **encounter):
    """The hero as the fight would begin."""
    return Copy(laid_out(bout.table.state, Encounter(**encounter))).play.get(Character, bout.hero.id)


def chance_of_winning_the_duel():
    """Daggers and a defense of 6. The hero has 7 Body. The foe has 5 Body, +1 to attack and one armour die."""

    def damage(total):
        return 0 if total <= 6 else (total - 3) // 2

    ours = [max(0, damage(face) - (armour >= 5)) for face in range(1, 13) for armour in range(1, 7)]
    theirs = [damage(face + 1) for face in range(1, 13)]
    we_miss, they_miss = Fraction(ours.count(0), len(ours)), Fraction(theirs.count(0), len(theirs))

    @cache
    def chances(hero, foe):
        """With the hero to strike, and with the foe to. Two misses lead back to the same place."""
        if hero <= 0 or foe <= 0:
            return (Fraction(foe <= 0),) * 2
        by_our_hit = sum(chances(hero, foe - each)[1] for each in ours if each) / len(ours)
        by_their_hit = sum(chances(hero - each, foe)[0] for each in theirs if each) / len(theirs)
        first = (by_our_hit + we_miss * by_their_hit) / (1 - we_miss * they_miss)
        return first, by_their_hit + they_miss * first

    goes_first = Fraction(sum(hero >= foe for hero in range(12) for foe in range(12)), 144)
    return goes_first * chances(7, 5)[0] + (1 - goes_first) * chances(7, 5)[1]


def duel():
    return Bout(body=7, luck=0, foe={"body": 5, "attack": 1, "armour_value": 1}).table


def test_a_duel_is_won_as_often_as_the_dice_say():
    low, high = wilson(round(400 * wins(outcomes(duel(), 400))), 400)
    assert low < chance_of_winning_the_duel() < high


def test_the_policy_beats_random_offers():
    tables, foes = [random_party(seed, 2) for seed in range(30)], [{"name": "Goblin", "count": 2}]
    planned, unplanned = (
        wins([outcomes(table, 1, seed=seed, players=players, foes=foes)[0] for seed, table in enumerate(tables)])
        for players in (None, at_random)
    )
    assert planned > unplanned + 0.25


def test_it_costs_body_and_power_from_where_they_stand():
    bout = Bout(skills=["Cast Spells"], spells=["Ember Dart"], power=2, foe={"attack": 20})
    bout.gm.move("harm", fighter=bout.hero, damage=5, type="fire")
    (outcome,) = outcomes(bout.table, 1)
    # A blow at +20 does 8, so two of them fell someone who has 15 Body.
    assert (outcome.ending.won, outcome.down) == (False, {bout.hero.id})
    assert outcome.costs[bout.hero.id]["Body lost"] == 16
    assert outcome.costs[bout.hero.id]["Power spent"] == "\n".join(story(bout.table)).count("for 1 Power") > 0


def test_every_foe_can_be_fought_to_an_end():
    for seed, name in enumerate(FOES.builtin):
        table = random_party(seed, 2, options=["ammunition", "attack-totals"][: seed % 3])
        assert outcomes(table, 1, foes=[{"name": name}])[0].ending, name


def test_the_demos_fights_end_with_a_hidden_foe_and_an_absent_player():
    table = random_party(1, 2, demo=True)
    table.gm.move("seat.away", seat=table.gm.find(Character).owner)
    for scene in (each for each in table.gm.all(PreparedScene) if each.foes):
        assert all(each.ending for each in outcomes(table, 3, scene=scene.id))
    table.gm.move("foe.place", name="Bandit", hidden=True)
    assert any("Bandit" in line for line in story(table))


def test_the_fallen_are_not_of_the_party():
    bout = Bout()
    bout.gm.move("harm", fighter=bout.add(bout.bo, name="Tam"), damage=21, type="fire")
    assert list(outcomes(bout.table, 1)[0].costs) == [bout.hero.id]


def half_done(waiting):
    spells = {"spells": ["Drowse"], "power": 1}
    bout = Bout(skills=["Dodge Blow"] * (waiting == "dodge"), armour="Leather", real_dice=True, foe=spells)
    bout.start(1, 12)
    if waiting == "resistance":
        bout.gm.move("cast", character=bout.foe, spell="Drowse", targets=[bout.hero], faces=[12])
    elif waiting == "counter":
        bout.set(bout.foe, skills=["Charge"])
        bout.set(bout.hero, hands=["Spear"], gear=["Spear"], stance={"braced": True, "initiative": 1})
        bout.gm.move("attack", fighter=bout.foe, target=bout.hero, tactics=["charge"])
    else:
        bout.attacked(12)
    assert [each.kind for each in (*bout.gm.all(Awaited), *bout.gm.all(Dodge))] == [waiting]
    return bout


@pytest.mark.parametrize("waiting", ["dodge", "wound", "resistance", "counter"])
def test_a_roll_that_waits_goes_on_or_is_broken_off_at_no_cost(waiting):
    bout = half_done(waiting)
    assert outcomes(bout.table, 1)[0].ending
    assert "Round 1" not in story(bout.table)
    play = Copy(laid_out(bout.table.state, Encounter(foes=RAT, present=[bout.foe.id]))).play
    assert [(play.now(each).body, play.now(each).effects) for each in (bout.hero, bout.foe)] == [(20, ()), (50, ())]
    assert story(bout.table, foes=RAT)[0] == "Round 1"


def test_an_item_is_given_ready_for_use():
    bout = Bout(skills=["Advanced Armor"], shield="Shield")
    items = [{"character": bout.hero.id, "item": name} for name in ("Short Bow", "Chain Mail", "Scroll of Mend")]
    hero = ready(bout, items=items)
    assert (hero.hands, hero.shield, hero.armour, hero.scrolls) == (("Short Bow",), "", "Chain Mail", ("Mend",))
    assert (hero.gear.count("Arrow"), hero.coins) == (20, bout.hero.coins)
    with refused("Wren cannot use Sword", "Advanced Weapons"):
        ready(bout, items=[{"character": bout.hero.id, "item": "Sword"}])


def test_whoever_loses_a_weapon_takes_up_the_next_best():
    bout = Bout(hands=["Mace"], gear=["Mace", "Dagger"], scrolls=["Mend"])
    items = [{"character": bout.hero.id, "item": name, "carried": False} for name in ("Mace", "Scroll of Mend")]
    assert (ready(bout, items=items).gear, ready(bout, items=items).scrolls) == (("Dagger",), ())
    assert "Wren readies Dagger." in story(bout.table, items=items)


def test_only_what_a_character_can_use_is_offered_for_a_comparison():
    bout = Bout("Dwarf", ["Advanced Weapons"])
    bout.add(bout.bo, "Elf", ["Scroll Lore"], name="Tam", realms=["Fire"])
    dwarf, elf = choices_at(bout.table.referee.reader("gm")).party
    assert {"Sword", "Leather"} <= set(dwarf.gifts)
    assert not {"Long Bow", "Plate Mail", "Scroll of Ember Dart", "Dagger"} & set(dwarf.gifts)
    assert "Scroll of Ember Dart" in elf.gifts
    assert "Scroll of Mend" not in elf.gifts
    for hero in (dwarf, elf):
        for item in hero.gifts:
            laid_out(bout.table.state, Encounter(items=[{"character": hero.id, "item": item}]))
