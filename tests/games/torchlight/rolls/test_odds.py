"""What a preview promises, against what the moves then do."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rushlight.games.torchlight.characters.fighters import Character
from tests.support.torchlight import Bout, Draft


def exact(chances):
    return {outcome: Fraction(chance.exact) for outcome, chance in chances.items()}


def tried(bout, entry, outcome):
    """The outcome of a move that is then taken back."""
    result = outcome()
    bout.gm.move("undo", entry=entry.seq)
    return result


@pytest.mark.parametrize(
    ("hands", "luck", "av"), [(["Mace"], False, 2), (["Mace"], True, 0), (["Sword", "Dagger"], False, 0)]
)
def test_the_chart_of_damage_after_armour_is_what_every_throw_of_the_dice_gives(hands, luck, av):
    bout = Bout(skills=["Mighty Blow"], hands=hands, training={"Combat": 1}, foe={"armour_value": av})
    preview, lost = bout.aim(luck=luck), Counter()
    for faces, armour in product(product(range(1, 13), repeat=len(hands) + luck), product(range(1, 7), repeat=av)):
        bout.dice.faces = list(armour)
        lost[tried(bout, bout.attack(*faces, luck=luck), lambda: 50 - bout.foe.body)] += 1
    assert exact(preview.totals) == {damage: Fraction(lost[damage], lost.total()) for damage in range(max(lost) + 1)}
    odds = exact(preview.odds)
    assert odds.get("wounds", odds["success"]) == 1 - Fraction(lost[0], lost.total())


def test_the_advice_on_luck_is_the_better_of_two_dice_and_spends_nothing():
    bout = Bout()
    (advice,) = bout.odds("Anything else").advice
    assert (advice.name, advice.change, bout.hero.luck) == ("Spend Luck", "+24%", 2)
    assert exact(advice.odds)["success"] == 1 - Fraction(5, 12) ** 2
    assert bout.aim().advice[0].odds == bout.aim(luck=True).odds


def test_there_is_no_advice_on_luck_that_cannot_be_spent():
    assert Bout(luck=0).aim().advice == Bout().guard().advice == Bout().aim(luck=True).advice == ()


def test_the_odds_of_an_attack_say_that_they_leave_out_a_dodge():
    assert "may dodge" in Bout(skills=["Dodge Blow"]).guard().working[-1]
    assert "may dodge" not in Bout().guard().working[-1]


def test_a_spell_takes_hold_when_it_is_cast_and_the_save_fails():
    bout = Bout(skills=["Cast Spells"], spells=["Drowse"], power=1)
    odds = exact(bout.ada.preview("cast", character=bout.hero, spell="Drowse", targets=[bout.foe]).odds)
    assert odds == {"success": Fraction(8, 12), "Dummy succumbs": Fraction(8, 12) * Fraction(6, 12)}


def test_the_chance_that_a_character_goes_first():
    bout = Bout()

    def chance():
        return exact(bout.gm.preview("fight.start").odds)["a character goes first"]

    throws = product(range(1, 13), repeat=2)
    firsts = [tried(bout, bout.start(*faces), lambda: bout.fight.current == bout.hero.id) for faces in throws]
    assert chance() == Fraction(sum(firsts), 144)
    bout.ada.move("initiative", fighter=bout.hero, faces=[3])
    assert chance() == Fraction(3, 12)
    bout.ada.move("surprise", fighter=bout.hero, faces=[12])
    assert chance() == 1


def test_point_dice_show_the_chance_of_a_one():
    draft = Draft("Dwarf", "Combat", "Charge", "History", "First Aid")
    preview = draft.ada.preview("points.base", character=draft.ada.find(Character))
    assert exact(preview.odds) == {"rolling a 1": 1 - Fraction(7, 8) * Fraction(2, 3)}
