import pytest

from rushlight.games.torchbearer.conflicts.blows import Blow
from rushlight.games.torchbearer.packs import WEAPONS
from tests.support.torchbearer import Party, refused

ACTIONS = ("Attack", "Defend", "Feint", "Maneuver")
MODIFIERS = {
    "Battle axe": ("+1s", "−1D", "", ""),
    "Bow": ("", "", "", "+2D"),
    "Crossbow": ("+1s", "", "", "+1D"),
    "Dagger": ("", "", "", ""),
    "Flail": ("", "−1D", "+1D", ""),
    "Halberd": ("+1D", "", "−1D", "+1D"),
    "Hand axe": ("", "", "", ""),
    "Mace": ("", "", "", ""),
    "Polearm": ("", "+1D", "+1D", ""),
    "Shield": ("", "+2D", "", ""),
    "Sling": ("", "", "", "+2D"),
    "Spear": ("", "", "", "+1D"),
    "Sword": ("+1D", "", "", ""),
    "Two-handed sword": ("−1D +1s", "", "", "−1D +1s"),
    "Warhammer": ("+1D", "−1D", "", ""),
}


def worth(p, weapon):
    return " ".join(line.removeprefix(f"{weapon} ") for line in p.working() if line.startswith(weapon))


def duel(p, ours, theirs=None):
    p.give(p.ash, *ours)
    weapons = [WEAPONS.builtin[theirs].model_dump()] if theirs else []
    return p.fight(p.monster(nature=4, dispositions={"Kill": 8}, weapons=weapons))


@pytest.mark.parametrize("weapon", WEAPONS.builtin)
def test_each_weapons_modifiers(weapon):
    for action, expected in zip(ACTIONS, MODIFIERS[weapon], strict=True):
        p = Party()
        duel(p, [weapon])
        p.meet(action, "Maneuver")
        assert worth(p, weapon) == expected


def test_unarmed_is_1d_less(p):
    p.fight()
    p.meet("Defend", "Attack")
    assert "Unarmed −1D" in p.working()


@pytest.mark.parametrize(("theirs", "versus"), [("Mace", True), ("Bow", False), ("Crossbow", False)])
def test_a_bow_makes_attack_against_attack_versus(p, theirs, versus):
    duel(p, ["Bow"], theirs)
    p.meet("Attack", "Attack")
    assert p.test.versus is versus


@pytest.mark.parametrize(
    ("ours", "theirs", "action"),
    [("Bow", "Bow", "Maneuver"), ("Sling", "Crossbow", "Maneuver"), ("Shield", "Flail", "Defend")],
)
def test_some_weapons_cancel_others(p, ours, theirs, action):
    duel(p, [ours], theirs)
    p.meet(action, "Attack")
    assert worth(p, ours) == ""


def test_a_crossbow_gains_a_die_against_defend(p):
    duel(p, ["Crossbow"])
    p.meet("Attack", "Defend")
    assert worth(p, "Crossbow") == "+1s +1D"


def test_a_spear_defends_in_close_quarters(p):
    p.gm.move("area.set", close_quarters=True)
    duel(p, ["Spear"])
    p.meet("Defend", "Attack")
    assert worth(p, "Spear") == "+1D"


@pytest.mark.parametrize(("theirs", "disarmed"), [("Halberd", True), ("Sling", True), ("Mace", False)])
def test_a_daggers_maneuver_disarms_long_and_missile_weapons(p, theirs, disarmed):
    duel(p, ["Dagger"], theirs)
    p.meet("Maneuver", "Attack")
    p.bout(1, 0)
    assert p.conflict.fighters[1].disarmed is disarmed


@pytest.mark.parametrize("weapon", ["Hand axe", "Spear"])
def test_a_thrown_weapon_makes_it_versus_and_is_gone(p, weapon):
    duel(p, [weapon, "Dagger"])
    p.ada.move("conflict.arm", fighter=p.ash, weapon=weapon)
    p.meet("Attack", "Attack")
    p.ada.move("conflict.throw", fighter=p.ash)
    p.bout(3, 2)
    assert (p.hp("party"), p.hp("foes")) == ([8], [7])
    for _ in range(2):
        p.gm.move("conflict.reveal")
        assert "Disarmed −1D" in p.working()
        with refused("can be thrown"):
            p.ada.move("conflict.throw", fighter=p.ash)
        p.bout(0, 0)
    assert p.ada.preview("conflict.arm", fighter=p.ash).choices == ("Dagger",)


def test_a_swords_bonus_is_chosen_once(p):
    duel(p, ["Sword"])
    p.ada.move("conflict.favour", fighter=p.ash, action="Defend")
    p.meet("Defend", "Defend")
    assert worth(p, "Sword") == "+1D"
    with refused("start of a round"):
        p.ada.move("conflict.arm", fighter=p.ash, weapon="Sword")
    for _ in range(2):
        p.bout(0, 0)
        p.gm.move("conflict.reveal")
    p.bout(0, 0)
    with refused("once for the conflict"):
        p.ada.move("conflict.favour", fighter=p.ash, action="Attack")


def test_an_argument_has_its_own_weapons(p):
    p.give(p.ash, "Sword")
    p.fight(type="Convince")
    assert p.ada.preview("conflict.arm", fighter=p.ash).choices == ()
    p.ada.move("conflict.improvise", fighter=p.ash, name="A signed writ", action="Attack")
    p.meet("Attack", "Defend")
    assert worth(p, "A signed writ") == "+1D"


@pytest.mark.parametrize(
    ("armour", "weapon", "face", "lost", "damage"),
    [
        ("Leather armour", "Dagger", 4, 2, ""),
        ("Leather armour", "Dagger", 3, 3, ""),
        ("Leather armour", "Spear", None, 3, ""),
        ("Chain armour", "Dagger", 4, 2, ""),
        ("Chain armour", "Dagger", 3, 2, "broken"),
        ("Chain armour", "Mace", None, 3, ""),
        ("Plate armour", "Dagger", 3, 2, ""),
        ("Plate armour", "Dagger", 2, 2, "broken"),
        ("Plate armour", "Warhammer", 4, 2, "broken"),
        ("Plate armour", "Mace", 5, 2, ""),
        ("Helmet", "Dagger", None, 2, "broken"),
        ("Helmet", "Warhammer", None, 3, ""),
    ],
)
def test_armour(p, armour, weapon, face, lost, damage):
    duel(p, [armour], weapon)
    p.meet("Defend", "Feint")
    p.roll(3)
    if face:
        p.ada.move("conflict.armour", blow=p.gm.find(Blow), faces=[face])
    assert (p.hp("party"), p[p.ash].items[0].damage) == ([8 - lost], damage)


@pytest.mark.parametrize(("armour", "face"), [("Leather armour", 6), ("Chain armour", 1)])
def test_a_helmet_adds_to_body_armour_and_spent_armour_does_nothing(p, armour, face):
    duel(p, [armour, "Helmet"])
    p.gm.move("dice.by_hand", on=False)
    p.dice.load(4, 4, 4, 1, face)
    p.meet("Defend", "Feint")
    assert p.hp("party") == [7]
    p.dice.load(4, 4, 4, 1)
    p.gm.move("conflict.reveal")
    assert p.hp("party") == [4]
    p.gm.move("conflict.close")
    p.ada.move("armour.repair", hero=p.ash)
    assert "whole again" in p.roll(2).text


def test_armour_is_no_help_in_a_chase(p):
    p.give(p.ash, "Helmet")
    p.fight(type="Pursue or Flee", ours=0)
    p.meet("Defend", "Feint")
    p.roll(2)
    assert p.hp("party") == [2]


def test_help_that_was_given_before_a_throw_still_counts(p):
    p.give(p.ash, "Hand axe")
    p.fight(party=[p.ash, p.birch])
    p.meet("Attack", "Attack")
    p.bo.move("test.help", test=p.test, helper=p.birch)
    p.ada.move("conflict.throw", fighter=p.ash)
    assert "Birch’s help +1D" in p.working()
    assert "test.help" not in [each.move for each in p.bo.offers().offers]
