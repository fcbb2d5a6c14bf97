import json
from collections import Counter
from pathlib import Path

import pytest

from rushlight import Refused
from rushlight.dice import SeededDice, TypedDice
from rushlight.games.torchlite.characters.character_file import CharacterFile
from rushlight.games.torchlite.characters.conversion import Wishes, convert
from rushlight.games.torchlite.making.grids import Roller
from rushlight.games.torchlite.making.quick import quick_character
from rushlight.games.torchlite.packs import CONVERSIONS, GRIDS
from tests.support.torchlite import rating

BUILDS = json.loads((Path(__file__).parent / "quick-builds.json").read_text("utf-8"))
GUIDED = {
    "name": "Wren",
    "people": "Sea Elf",
    "profession": "Bard",
    "persona": "Cipher",
    "attributes": {"Agility": 10, "Alertness": 10, "Brains": 8, "Brawn": 4, "Charisma": 6, "Composure": 6},
    "roles": {"Scholar": 10, "Scoundrel": 8, "Scout": 6, "Soldier": 6, "Speaker": 4},
    "specialties": {"Sailing": 8, "Songs": 6},
    "signature_assets": {"Lute": 6, "Boat": 6, "Knife": 6},
    "sfx": ["Tough", "Empathy", "Balm"],
    "limits": ["Wanderlust", "Curiosity"],
    "milestones": ["Reckless", "Levelling Up"],
}


def written(ratings):
    return {name: f"d{size}" for name, size in ratings.items()}


@pytest.mark.parametrize(("people", "profession", "persona"), list(zip(*BUILDS.values(), strict=True)))
def test_quick_creation_gives_the_books_numbers(people, profession, persona):
    folk, trade = BUILDS["peoples"][people], BUILDS["professions"][profession]
    kinds = folk["attributes"] if people == "Wyrmkin" else {"Any": folk["attributes"]}
    for kind, attributes in kinds.items():
        file = quick_character(None, "Wren", [f"{people} ({kind})"], [profession], persona)
        assert (written(file.attributes), written(file.roles)) == (attributes, trade["roles"])
    assert file.signature_assets == dict.fromkeys([*folk["assets"], "Adventurer’s Kit"], 6)
    assert file.specialties == dict.fromkeys(trade["specialties"], 6)
    assert [sfx.name for sfx in file.sfx + file.limits] == folk["sfx"] + trade["sfx"] + trade["limits"]
    assert [each.name for each in file.milestones] == [BUILDS["persona_milestones"][persona], "Levelling Up"]
    assert CharacterFile.of(file.piece()) == file


def test_guided_creation_makes_a_whole_character(evening):
    evening.ada.move("character.guided", **GUIDED)
    assert Counter(trait.set for trait in evening.actor("Wren").traits)["signature"] == 4
    assert (len(evening.actor("Wren").sfx), evening.actor("Wren").plot_points) == (5, 1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"attributes": GUIDED["attributes"] | {"Brawn": 6}}, "Attributes take d10 d8 d8 d6 d6 d6"),
        ({"roles": {"Soldier": 10}}, "Roles are Scholar"),
        ({"specialties": {"Sailing": 8, "Songs": 8}}, "Specialties take d8 d6, or d6 d6 d6"),
        ({"sfx": ["Tough", "Tough", "Balm"]}, "three SFX"),
        ({"limits": ["Wanderlust", "Tough"]}, "among the limits"),
        ({"milestones": []}, "two milestones"),
        ({"kit": "Lute"}, "Two traits"),
        (
            {"specialties": [["Songs", 8], ["Songs", 6]]},
            "^Two traits are called “Songs”. Give[^.]*.$",
        ),
        ({"persona": "Scout"}, "^Two traits are called “Scout”"),
    ],
)
def test_guided_creation_names_the_rule_that_is_broken(evening, change, message):
    with pytest.raises(Refused, match=message):
        evening.ada.move("character.guided", **GUIDED | change)


@pytest.mark.parametrize(
    ("element", "faces", "result"),
    [
        ("people", [12, 8], ["Human (Wasteland)"]),
        ("people", [6, 7], ["Wyrmkin (Draechen)"]),
        ("people", [7, 7, 1, 5], ["Cambion (Gnoll)"]),
        ("people", [1, 5, 1, 1, 2, 5, 6, 1, 7, 7, 5, 3], ["Dwarf (Mountain)", "Cambion (Lightborn)"]),
        ("profession", [6, 6, 1, 1, 1, 2, 7, 6, 5, 4], ["Bard", "Mage"]),
        ("persona", [8, 2], ["Disruptor"]),
    ],
)
def test_the_grids_are_read_row_first(element, faces, result):
    dice = TypedDice(faces)
    assert Roller(dice.draw).element(element) == result
    dice.finish()


def test_random_characters_are_legal_and_reach_every_cell():
    roller, seen = Roller(SeededDice(1).draw), set()
    for _ in range(1500):
        file = roller.character()
        seen |= {*file.peoples, *file.professions, file.persona}
        assert (len({sfx.name for sfx in file.sfx}), len(file.limits), len(file.distinctions)) == (3, 2, 3)
    cells = {cell for name in ("People", "Profession", "Persona") for row in GRIDS.builtin[name].rows for cell in row}
    assert cells - seen == {"Multiple", "Dual", "Cambion"}


def test_milestones_pay_once_a_beat_scene_and_session(evening):
    def claim(xp, milestone="Levelling Up", **more):
        evening.ada.move("milestone.claim", actor=evening.brenna, milestone=milestone, xp=xp, **more)

    for xp, span in [(1, "beat"), (3, "scene")]:
        claim(xp)
        with pytest.raises(Refused, match=f"once in each {span}"):
            claim(xp)
    claim(1, new_beat=True)
    evening.act([5, 5, 5], [2, 2])
    claim(1)
    evening.gm.move("scene.next")
    claim(3)
    claim(10)
    with pytest.raises(Refused, match="once in each session"):
        claim(10, "In the Name Of")
    evening.ada.move("milestone.choose", actor=evening.brenna, name="Reckless")
    assert (evening.brenna.xp, [each.name for each in evening.brenna.milestones]) == (
        19,
        ["In the Name Of", "Reckless"],
    )


def test_the_session_milestone_is_everyones_second(evening):
    for name in ("Find the Bell", "Ring It"):
        evening.gm.move("milestone.session", milestone={"name": name, "one": "a", "three": "b", "ten": "c"})
    evening.gm.move("character.ready", name="Mother Orrek")
    assert [evening.actor(name).milestones[1].name for name in ("Pip Underbough", "Mother Orrek")] == ["Ring It"] * 2


@pytest.mark.parametrize(
    ("trait", "prices"), [("Scholar", [10, 15, 20, 25]), ("Agility", [15, 20, 25]), ("Greathelm", [10, 15, 20])]
)
def test_stepping_up_costs_what_the_table_says(evening, trait, prices):
    evening.set(evening.brenna, xp_earned=100)
    for price in prices:
        before = evening.brenna.xp
        evening.ada.move("xp.step_up", actor=evening.brenna, trait=trait)
        assert before - evening.brenna.xp == price
    with pytest.raises(Refused, match=f"cannot step up {trait} d12"):
        evening.ada.move("xp.step_up", actor=evening.brenna, trait=trait)


@pytest.mark.parametrize(
    ("move", "args", "price"),
    [
        ("xp.plot_point", {}, 1),
        ("xp.distinction", {"distinction": "Valiant", "name": "Weary"}, 3),
        ("xp.sfx", {"sfx": {"name": "Shy", "limit": True, "by_hand": "Blush."}}, 3),
        ("xp.add_trait", {"name": "Cart", "set": "signature", "size": 4}, 3),
        ("xp.add_trait", {"name": "Maps", "set": "specialty"}, 5),
        ("xp.keep_asset", {"asset": "Horse"}, 5),
        ("xp.sfx", {"sfx": {"name": "Leap", "by_hand": "Leap."}, "replacing": "Power Strike"}, 5),
        ("xp.add_trait", {"name": "Cart", "set": "signature"}, 10),
        ("xp.sfx", {"sfx": {"name": "Leap", "by_hand": "Leap."}}, 15),
    ],
)
def test_other_purchases_cost_what_the_table_says(evening, move, args, price):
    evening.give(evening.brenna, "Horse", "asset", 10)
    evening.set(evening.brenna, xp_earned=price - 1)
    with pytest.raises(Refused, match=f"It costs {price} XP"):
        evening.ada.move(move, actor=evening.brenna, **args)
    evening.gm.move("xp.award", actor=evening.brenna)
    evening.ada.move(move, actor=evening.brenna, **args)
    assert evening.brenna.xp == 0


def test_a_session_starts_with_five_plot_points_at_most(evening):
    evening.gm.move("xp.award", actor=evening.brenna, xp=9)
    for _ in range(4):
        evening.ada.move("xp.plot_point", actor=evening.brenna)
    with pytest.raises(Refused, match="5 plot points at most"):
        evening.ada.move("xp.plot_point", actor=evening.brenna)
    evening.gm.move("session.end")
    evening.gm.move("session.start")
    assert (evening.brenna.plot_points, evening.brenna.bought_plot_points) == (5, 0)


def test_swapping_a_set_lists_and_remaps_sfx_and_newcomers_follow(evening):
    evening.gm.move("sets.swap", set="role", name="Callings", traits=["Sage", "Thief", "Ranger", "Warrior", "Voice"])
    assert (rating(evening.brenna, "Warrior"), rating(evening.brenna, "Soldier")) == (10, None)
    (broken,) = evening.gm.preview("sfx.remap").items
    assert (broken.name, broken.note) == ("Soldier", "Brenna Coalhand’s Power Strike")
    evening.gm.move("sfx.remap")
    evening.gm.move("character.quick", name="Wren", peoples=["Elf"], professions=["Fighter"], persona="Cipher")
    for hero in (evening.brenna, evening.actor("Wren")):
        assert ("double Warrior" in hero.sfx_named("Power Strike").text, rating(hero, "Warrior")) == (True, 10)


def test_values_for_attributes(evening):
    evening.ada.move("sfx.learn", actor=evening.brenna, name="Versatile Skills")
    evening.gm.move("sets.remove", set="attribute")
    evening.gm.move("sets.add", name="Values", traits=["Duty", "Love"])
    with pytest.raises(Refused, match="what takes the place of Attributes"):
        evening.gm.move("sfx.remap")
    evening.gm.move("sfx.remap", names={"attribute": "values"})
    assert evening.pool({"traits": ["Duty"], "sfx": ["Versatile Skills"]}) == [6, 6]
    assert rating(evening.brenna, "Brawn") is None
    evening.gm.move("sets.milestones", on=False)
    with pytest.raises(Refused, match="without milestones"):
        evening.ada.move("milestone.claim", actor=evening.brenna, milestone="Levelling Up", xp=1)


def converted(to, **wishes):
    file = quick_character(None, "Wren", ["Elf"], ["Fighter"], "Cipher")
    return convert(file, CONVERSIONS.builtin[to], Wishes(**wishes))


def test_converting_to_keystone():
    result = converted("keystone", skills={"Soldier": ["Swords", "Bows"]}, specialties={"Armor": "asset"})
    sheet = result.character
    assert sheet["attributes"] == {"Physical": 10, "Mental": 8, "Social": 6}
    assert (len(sheet["skills"]), sheet["skills"]["Bows"], sheet["signature_assets"]["Armor"]) == (10, 10, 6)
    assert "Physical d10 comes from the higher of Agility d10 and Brawn d6." in result.decisions
    assert "In Power Strike, Soldier becomes Swords." in result.decisions
    with_values = converted("keystone", values=["Duty"])
    assert (with_values.character["values"], "attributes" in with_values.character) == ({"Duty": 6}, False)
    assert "Elven Precision names Agility, which is gone: rewrite or replace it." in with_values.decisions


def test_converting_to_tales_of_xadia():
    sheet = converted("xadia").character
    assert sheet["attributes"] == {
        "Agility": 10,
        "Awareness": 8,
        "Intellect": 8,
        "Strength": 6,
        "Influence": 6,
        "Spirit": 6,
    }
    assert (set(sheet["values"].values()), set(sheet["statements"].values()), len(sheet["values"])) == ({6}, {""}, 6)
    assert (sheet["specialties"]["Soldier"], sheet["goals"], "milestones" in sheet) == (10, [], False)
    assert sheet["sfx"][0]["condition"]["holds"] == ["Agility", "Awareness", "Intellect"]
    assert converted("xadia", leftovers="asset").character["signature_assets"]["Soldier"] == 10


def test_an_edit_keeps_whatever_it_leaves_out(evening):
    about = evening.brenna.about
    evening.ada.move("character.edit", actor=evening.brenna, name="Bren")
    assert (evening.actor("Bren").pronouns, evening.actor("Bren").about) == ("she/her", about)
    evening.ada.move("character.edit", actor=evening.actor("Bren"), pronouns="")
    assert (evening.actor("Bren").pronouns, bool(about)) == ("", True)
