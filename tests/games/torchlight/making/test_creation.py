import pytest

from rushlight.engine import Forbidden
from rushlight.games.common.aids.coins import Coins
from rushlight.games.torchlight.characters.fighters import Character
from tests.support.torchlight import Draft, refused

PLAIN = ["History", "First Aid", "Demon Lore", "Undead Lore"]


def shopper(race="Human", *skills):
    draft = Draft(race, "Combat", *skills)
    draft.do("gold.roll", faces=[6, 6, 6])
    return draft


def test_the_seven_steps_in_order():
    draft = Draft("Elf")
    steps = [draft.hero.step]
    for move, args in [
        ("character.train", {"training": "Magic"}),
        *(("skill.pick", {"skill": skill}) for skill in ("Cast Spells", "Realm (Fire)", "History")),
        ("points.base", {"faces": [5, 3]}),
        ("points.roll", {"option": "d", "faces": [2, 6]}),
        ("realm.pick", {"realm": "Life"}),
        ("gold.roll", {"faces": [1, 2, 4]}),
        ("shop.buy", {"item": "Short Sword"}),
        ("shop.done", {}),
        ("character.finish", {"name": "Isra"}),
    ]:
        draft.do(move, **args)
        steps.append(draft.hero.step)
    assert list(dict.fromkeys(steps)) == ["training", "skills", "points", "spells", "gear", "name", "done"]
    hero = draft.hero
    assert (hero.name, hero.level, hero.xp, hero.body, hero.luck, hero.power) == ("Isra", 1, 50, 7, 3, 6)
    assert (hero.realms, hero.spells) == (("Fire", "Life"), ("Ember Dart", "Mend"))
    assert hero.gear == ("Clothes", "Dagger", "Pouch", "Short Sword")
    assert (hero.hands, hero.coins) == (("Short Sword",), Coins(gold=60))


@pytest.mark.parametrize(
    ("skill", "missing"),
    [("Dodge Blow", "Combat 2"), ("Item Lore", "Arcane Lore and Magic 4"), ("Realm (Fire)", "Cast Spells")],
)
def test_a_locked_skill_says_what_it_needs(skill, missing):
    draft = Draft("Human", "Combat")
    offers = {part.name: part for part in draft.ada.preview("skill.pick", character=draft.hero).items}
    assert (offers[skill].note, offers[skill].left_out, offers["Charge"].left_out) == (f"Needs {missing}", True, False)
    with refused(missing):
        draft.do("skill.pick", skill=skill)


def test_a_human_picks_four_skills_and_an_elf_cannot():
    assert list(Draft("Human", "Combat", *PLAIN).hero.skills) == PLAIN
    with refused("starts with 3"):
        Draft("Elf", "Combat", *PLAIN)


def test_a_skill_is_picked_once_and_after_the_rank():
    with refused("already has History"):
        Draft("Elf", "Combat", "History", "History")
    with refused("rank of training first"):
        Draft("Elf", None, "History")


def test_changing_training_gives_back_the_skills_that_rested_on_it():
    draft = Draft("Human", "Magic", "Cast Spells", "Realm (Fire)", "History")
    draft.do("character.train", training="Combat")
    hero = draft.hero
    assert hero.training == {"Combat": 1, "Magic": 0, "Subterfuge": 0}
    assert (hero.skills, hero.realms, hero.spells, hero.todo.skills, hero.todo.realm) == (
        ("History",),
        (),
        (),
        3,
        False,
    )


def test_putting_back_a_skill_takes_off_what_it_allowed():
    draft = shopper("Human", "Advanced Armor")
    draft.do("shop.buy", item="Chain Mail")
    assert draft.hero.armour == "Chain Mail"
    draft.do("skill.drop", skill="Advanced Armor")
    assert draft.hero.armour == ""


def test_there_is_one_free_realm_and_it_can_be_changed_until_the_end():
    draft = Draft("Elf", "Magic", "Cast Spells", "Realm (Fire)")
    with refused("already has the realm of Fire"):
        draft.do("realm.pick", realm="Fire")
    draft.do("realm.pick", realm="Life")
    draft.do("realm.pick", realm="Mind")
    assert draft.hero.spells == ("Ember Dart", "Drowse")
    with refused("Cast Spells"):
        Draft("Elf", "Magic").do("realm.pick", realm="Life")


@pytest.mark.parametrize(
    ("race", "size", "dice", "luck"),
    [
        ("Human", "Medium", [8, 4], 3),
        ("Dwarf", "Medium", [8, 3], 2),
        ("Elf", "Medium", [6, 4], 2),
        ("Halfling", "Small", [6, 6], 2),
    ],
)
def test_each_race_has_its_size_and_base_dice(race, size, dice, luck):
    draft = Draft(race)
    assert [die.size for die in draft.do("points.base", faces=[4, 2]).dice] == dice
    assert (draft.hero.size, draft.hero.max_body, draft.hero.max_luck) == (size, 4, luck)


@pytest.mark.parametrize(
    ("option", "dice", "gains"),
    [("a", [8], (8, 0, 0)), ("b", [6, 4], (6, 0, 4)), ("c", [6], (6, 1, 0)), ("d", [4, 6], (4, 0, 6))],
)
def test_the_four_point_options(option, dice, gains):
    draft = Draft("Elf")
    draft.do("points.base", faces=[2, 2])
    assert [die.size for die in draft.do("points.roll", option=option, faces=dice).dice] == dice
    assert (draft.hero.body - 2, draft.hero.luck - 2, draft.hero.power) == gains
    with refused("no points to roll"):
        draft.do("points.roll", option=option, faces=dice)


@pytest.mark.parametrize(("race", "body", "luck"), [("Dwarf", 4, 2), ("Human", 4, 3), ("Halfling", 3, 3)])
def test_on_a_one_the_player_may_take_half(race, body, luck):
    draft = Draft(race)
    draft.do("points.base", faces=[1, 1])
    draft.do("points.settle")
    draft.do("points.settle")
    assert (draft.hero.body, draft.hero.luck) == (body, luck)


def test_a_reroll_binds_even_on_another_one():
    draft = Draft("Dwarf")
    draft.do("points.base", faces=[1, 3])
    assert draft.ada.preview("points.settle", character=draft.hero, reroll=True).odds["better"].exact == "1/2"
    draft.do("points.settle", reroll=True, faces=[1])
    assert draft.hero.body == 1
    with refused("shows a 1"):
        draft.do("points.settle", reroll=True, faces=[8])


def test_dice_are_rolled_once_and_fix_the_race():
    draft = Draft("Elf", "Magic")
    draft.do("character.race", race="Dwarf")
    draft.do("gold.roll", faces=[1, 1, 1])
    assert (draft.hero.race, draft.hero.coins.gold) == ("Dwarf", 30)
    with refused("already rolled"):
        draft.do("gold.roll", faces=[6, 6, 6])
    with refused("Race is fixed"):
        draft.do("character.race", race="Elf")
    draft.do("character.abandon")
    assert draft.gm.all(Character) == []


def test_an_unfinished_character_is_neither_named_nor_played_nor_anyone_elses():
    draft = Draft("Elf", "Magic")
    with refused("Finish the skills step"):
        draft.do("character.finish", name="Isra")
    with refused("still being made"):
        draft.ada.move("check", fighter=draft.hero, task="Save")
    with pytest.raises(Forbidden):
        draft.bo.move("skill.pick", character=draft.hero, skill="History")


@pytest.mark.parametrize("same", [Coins(gold=5), Coins(electrum=10), Coins(silver=50), Coins(copper=500)])
def test_what_one_platinum_is_worth(same):
    assert Coins(platinum=1).value == same.value
    assert same.paying(500) == (Coins(), Coins())


def test_change_comes_in_the_fewest_coins():
    assert Coins(platinum=1).paying(23)[1] == Coins(gold=4, electrum=1, silver=2, copper=7)
    assert "with 1 electrum, 4 silver and 5 copper in change" in shopper().do("shop.buy", item="Torch").text


def test_the_shop_gives_no_credit_and_takes_returns():
    draft = shopper()
    with refused("20 gold short"):
        draft.do("shop.buy", item="Lantern", count=25)
    draft.do("shop.buy", item="Mace")
    draft.do("shop.sell", item="Mace")
    assert (draft.hero.coins.gold, draft.hero.hands) == (180, ("Dagger",))


@pytest.mark.parametrize(
    ("race", "item", "why"),
    [("Dwarf", "Long Bow", "No dwarf"), ("Halfling", "Spear", "No halfling"), ("Human", "Sword", "Advanced Weapons")],
)
def test_gear_that_cannot_be_used_is_marked_and_refused(race, item, why):
    draft = shopper(race)
    (offer,) = (part for part in draft.ada.preview("shop.buy", character=draft.hero).items if part.name == item)
    assert offer.left_out
    assert why in offer.note
    with refused(why):
        draft.do("shop.buy", item=item)
    draft.do("shop.buy", item=item, anyway=True)
    assert (item in draft.hero.gear, draft.hero.hands) == (True, ("Dagger",))
