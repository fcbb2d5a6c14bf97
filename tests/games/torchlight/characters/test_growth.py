import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rushlight.dice import SeededDice
from rushlight.engine import Malformed
from rushlight.games.common.aids.coins import Coins
from rushlight.games.torchlight.characters.files import as_file, check_legal, from_file, random_character
from rushlight.games.torchlight.making.choices import with_xp
from rushlight.games.torchlight.making.random_characters import Maker
from rushlight.games.torchlight.tables import SKILLS, Tables
from tests.support.torchlight import Bout, Seated, refused, sheet


@pytest.mark.parametrize(
    ("race", "xp", "level"),
    [
        ("Dwarf", 50, 1),
        ("Dwarf", 150, 1),
        ("Dwarf", 165, 2),
        ("Elf", 164, 1),
        ("Elf", 330, 3),
        ("Human", 150, 2),
        ("Halfling", 500, 4),
    ],
)
def test_levels_and_the_racial_adjustment(race, xp, level):
    bout = Bout(race)
    bout.gm.move("xp.award", xp=xp - 50)
    assert (bout.hero.xp, bout.hero.level) == (xp, level)


def test_each_level_brings_points_and_a_rank_and_every_third_a_skill():
    bout = Bout(training={"Combat": 1})
    bout.gm.move("xp.award", xp=450)
    bout.do("character.train", training="Combat")
    with refused("every 3 levels"):
        bout.do("skill.pick", skill="History")
    bout.do("points.roll", option="c", faces=[1])
    bout.do("points.settle")
    assert (bout.hero.max_body, bout.hero.max_luck) == (23, 3)

    bout.do("character.train", training="Combat")
    with refused("Combat 4"):
        bout.do("skill.pick", skill="Mighty Blow")
    with refused("kind of weapon"):
        bout.do("skill.pick", skill="Favored Weapon")
    bout.do("skill.pick", skill="Favored Weapon", weapon="Dagger")
    bout.do("points.roll", option="a", faces=[8])

    assert "earns the title Veteran" in bout.do("character.train", training="Combat").text
    bout.do("points.roll", option="b", faces=[2, 3])
    hero = bout.hero
    assert (hero.level, hero.step, hero.favored_weapon, hero.max_body, hero.max_power) == (4, "done", "Dagger", 33, 3)
    with refused("no rank to assign"):
        bout.do("character.train", training="Magic")


def test_the_figures_on_a_sheet():
    bout = Bout("Dwarf", training={"Combat": 2, "Subterfuge": 1}, armour="Plate Mail", shield="Shield")
    text = bout.do("character.figures").text
    assert text == "Wren. Titles: Recruit, Footpad; Defense: 7; AV: 7; Move: d6; Next level: 165 XP."


@settings(max_examples=60)
@given(st.integers(0, 2**32))
def test_random_characters_stay_legal_from_level_1_to_12(seed):
    tables = Tables()
    maker = Maker(tables, SeededDice(seed).draw)
    hero = maker.character()
    assert hero.coins.value + sum(tables.for_sale()[name].copper for name in hero.gear[3:]) in range(3000, 18001, 1000)
    for level in range(1, 13):
        needed = 25 * level * (level + 1) * (11 if level > 1 and hero.race in ("Dwarf", "Elf") else 10) // 10
        before, hero = hero, maker.grown(with_xp(tables, hero, needed - hero.xp))
        assert (hero.level, hero.step, sum(hero.training.values())) == (level, "done", level)
        assert len(set(hero.skills)) == len(hero.skills) == 3 + (hero.race == "Human") + level // 3
        for skill in (SKILLS.builtin[name] for name in hero.skills if not name.startswith("Realm (")):
            assert hero.training.get(skill.training, 0) >= skill.rank
            assert skill.needs in ("", *hero.skills)
        extra_realms = sum(name.startswith("Realm (") for name in hero.skills)
        assert len(set(hero.realms)) == len(hero.spells) == hero.has("Cast Spells") * (1 + extra_realms)
        assert 2 <= hero.max_body <= 16 if level == 1 else 1 <= hero.max_body - before.max_body <= 8
        check_legal(tables, hero)
        assert from_file(None, json.loads(json.dumps(as_file(hero)))) == hero


@given(st.builds(Coins, **dict.fromkeys(Coins.model_fields, st.integers(0, 12))), st.data())
def test_paying_never_makes_or_loses_money(purse, data):
    cost = data.draw(st.integers(0, purse.value))
    assert purse.paying(cost)[0].value == purse.value - cost


def test_a_character_file_comes_to_the_table():
    seated, file = Seated(), random_character(SeededDice(4))
    seated.ada.move("character.import", file=file)
    assert as_file(seated.hero) == file


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"training": {"Combat": 3}}, "add up to the level"),
        ({"level": 2}, "too little"),
        ({"body": 17}, "16 Body at most"),
        ({"realms": ["Fire"]}, "Cast Spells"),
        ({"skills": ["Dodge Blow"]}, "Combat 2"),
        ({"armour": "Plate Mail"}, "Advanced Armor"),
    ],
)
def test_a_players_file_must_be_legal(fields, why):
    with refused(why):
        Seated().ada.move("character.import", file=sheet(**{"training": {"Combat": 1}, "body": 9} | fields))


@pytest.mark.parametrize("file", [{}, sheet(game="torg"), sheet(body="lots"), sheet(wings=2)])
def test_a_faulty_file_is_explained(file):
    with pytest.raises(Malformed):
        Seated().ada.move("character.import", file=file)


def test_a_gift_of_a_favored_weapon_lists_those_that_the_race_can_wield():
    bout = Bout("Dwarf")
    weapons = bout.gm.preview("skill.give", fighter=bout.hero, skill="Favored Weapon").choices
    assert "Sword" in weapons
    assert "Long Bow" not in weapons
    assert not bout.gm.preview("skill.give", fighter=bout.hero, skill="Charge").choices
