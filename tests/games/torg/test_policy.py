import pytest

from rushlight import Table
from rushlight.games.torg.dice.doom import DoomPool
from rushlight.games.torg.game import game
from tests.support.bouts import outcomes, story, wins
from tests.support.cortex_bouts import against, chance_to_hit, is_within_its_interval, named, ready_party, rewrite


def a_duel():
    """The first hit decides it. The doom pool is full, and too small to buy with, so nobody has anything to spend."""
    table = Table.new("torg")
    table.join("Ada").move("character.new", name="Wren")
    table.gm.move("character.new", name="Rook", gmc=True)
    worn = ("Physical", "stress", 12)
    rewrite(table, "Wren", ("Tech", "axiom", 8), ("Fists", "equipment", 6), worn, plot_points=0)
    rewrite(table, "Rook", ("Tech", "axiom", 10), ("Knife", "equipment", 10), worn)
    table.gm.move("override", piece=table.gm.find(DoomPool), values={"dice": [4] * 6})
    return table


def chance_of_the_duel():
    """Wren strikes first, and after two misses all is as it was: w = hit + miss × their miss × w."""
    wren, rook = [8, 6, 12], [10, 10, 12]
    hit, their_hit = chance_to_hit(wren, rook), chance_to_hit(rook, wren)
    return hit / (1 - (1 - hit) * (1 - their_hit))


def test_a_duel_is_won_as_often_as_the_dice_say():
    assert is_within_its_interval(wins(outcomes(a_duel(), 200)), chance_of_the_duel(), 200)


def told(table, fights=2, **encounter):
    return "\n".join(line for number in range(fights) for line in story(table, number, **encounter))


def test_sfx_plot_points_and_doom_are_used():
    text = told(ready_party("torg"), 3, foes=against("Wired Inquisitor", 3))
    for words in ("uses Full Auto", "on Counterattack", "to add a result", "The doom pool grows", "The GM spends d"):
        assert words in text


def test_a_large_doom_pool_adds_dice_to_attacks():
    table = ready_party("torg", count=1)
    table.gm.move("doom.open", doom_dice=4, size=8)
    assert "The GM spends d8 on their next roll" in told(table, 1, foes=against("Raptors"))


def test_a_hero_who_takes_the_last_hit_as_another_kind_was_never_down():
    table = a_duel()
    table.gm.move("plot_points.give", actor=named(table, "Wren"), count=9)
    found = outcomes(table, 20)
    saved = [each for each in found if "Wren is not stressed out after all" in "".join(story(table, each.number))]
    assert any(each.ending.won for each in saved)
    assert all(bool(each.down) != each.ending.won for each in found)


@pytest.mark.parametrize("option", [each.id for each in game.options])
def test_a_fight_ends_under_each_rule_for_contradiction(option):
    table = ready_party("torg", option, count=2)
    table.gm.move("reality.move", cosm="Living Land")
    assert all(each.ending for each in outcomes(table, 2, foes=against("Raptors")))


def test_an_item_is_given_and_taken():
    table = a_duel()
    wren = named(table, "Wren").id
    given = wins(outcomes(table, 50, items=[{"character": wren, "item": "Rocket Pack"}]))
    taken = wins(outcomes(table, 50, items=[{"character": wren, "item": "Fists", "carried": False}]))
    assert taken < wins(outcomes(table, 50)) < given
