import pytest

from rushlight.dice.sources import SeededDice
from rushlight.engine import Malformed
from rushlight.games.torchbearer.characters.creation import CLASSES, READY
from rushlight.games.torchbearer.characters.creatures import Character
from rushlight.games.torchbearer.characters.files import as_file, random_character
from rushlight.games.torchbearer.conflicts.actions import ACTION_CARDS
from rushlight.games.torchbearer.packs import ARMOUR, CONDITIONS, GEAR, LIGHTS, WEAPONS
from tests.support.torchbearer import refused

CHOICES = {"name": "Wren", "home": "Cook", "social": "Orator", "specialty": "Fighter", "wise": "Bog-wise"}


def create(p, calling, **more):
    p.ada.move("character.create", choices=CHOICES | {"calling": calling} | more)
    return p.ada.find(Character)


@pytest.mark.parametrize(
    ("calling", "will", "health", "fighter", "trait"),
    [
        ("Dwarf Adventurer", 3, 5, 4, "Born of Earth and Stone"),
        ("Elf Ranger", 4, 4, 4, "First Born"),
        ("Halfling Burglar", 5, 3, 4, "Hidden Depths"),
        ("Human Cleric", 6, 2, 3, "Touched by the Gods"),
        ("Human Magician", 5, 3, 2, "Wizard’s Sight"),
        ("Human Warrior", 2, 6, 4, "Heart of Battle"),
    ],
)
def test_the_six_classes(p, calling, will, health, fighter, trait):
    hero = create(p, calling, will=will)
    assert (hero.will, hero.health, hero.skills["Fighter"], hero.traits[0].name) == (will, health, fighter, trait)
    assert (hero.conditions, hero.nature, hero.circles, hero.resources) == (("Fresh",), 3, 1, 0)


def test_illegal_choices_are_refused(p):
    with refused("Only humans"):
        create(p, "Elf Ranger", will=6)
    with refused("social skill is"):
        create(p, "Elf Ranger", social="Cook")
    with refused("can know"):
        create(p, "Human Magician", spell="Fireball")


def test_random_characters_cover_the_classes_and_survive_a_round_trip(p):
    dice = SeededDice(1)
    files = [random_character(dice) for _ in range(40)]
    assert {file["class"] for file in files} == set(CLASSES.builtin)
    for file in files:
        assert (file["will"] + file["health"], max(file["skills"].values()) <= 4) == (8, True)
        p.ada.move("character.import", file=file)
        assert as_file(p.ada.find(Character)) == file


@pytest.mark.parametrize("fault", [{"game": "torg"}, {"will": -1}, {"skills": {"Juggler": 2}}, {"wings": 2}])
def test_a_faulty_file_is_explained(p, fault):
    with pytest.raises(Malformed):
        p.ada.move("character.import", file={"game": "torchbearer", "name": "Wren"} | fault)


def test_the_ready_party_is_one_of_each_class(p):
    for name in READY.builtin:
        p.gm.move("character.ready", name=name)
    assert [hero.calling for hero in p.gm.all(Character)[2:]] == list(CLASSES.builtin)


@pytest.mark.parametrize(
    ("gear", "worn", "takes", "inside", "holds"),
    [
        ("Backpack", "torso", 2, "pack", 6),
        ("Satchel", "torso", 1, "pack", 3),
        ("Small sack", "carried", 1, "sack", 2),
        ("Large sack", "carried", 2, "sack", 6),
    ],
)
def test_containers(p, gear, worn, takes, inside, holds):
    container = p.give(p.ash, gear)
    p.give(p.ash, *["Rations"] * holds)
    slots = {each.place: (each.used, each.room) for each in p[p.ash].inventory}
    assert (slots[worn][0], slots[inside]) == (takes, (holds, holds))
    with refused(f"Empty {gear} first"):
        p.ada.move("item.drop", hero=p.ash, item=container)


def test_items_go_only_where_there_is_room(p):
    sword = p.give(p.ash, "Sword")
    with refused("no room for Halberd"):
        p.give(p.ash, "Halberd")
    assert p.ada.preview("item.move", hero=p.ash, item=sword).choices == ("belt",)
    p.ada.move("item.move", hero=p.ash, item=sword, place="belt")
    p.ada.move("item.give", hero=p.ash, item=p.give(p.ash, "Halberd"), to=p.birch)
    assert [[item.name for item in p[hero].items] for hero in (p.ash, p.birch)] == [["Sword"], ["Halberd"]]


def test_the_deck_has_42_cards_and_its_gear_can_be_carried():
    sizes = [len(pack.builtin) for pack in (WEAPONS, ARMOUR, LIGHTS, CONDITIONS, ACTION_CARDS)]
    assert sizes == [15, 4, 3, 8, 4]
    for field, pack in (("weapon", WEAPONS), ("armour", ARMOUR), ("light", LIGHTS)):
        assert {getattr(gear, field) for gear in GEAR.builtin.values()} - {None} == set(pack.builtin)
