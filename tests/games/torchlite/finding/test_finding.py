import pytest

from rushlight import Table
from rushlight.games.cortex.characters.actors import Actor
from tests.support.cortex_books import CHAPTERS, MONSTERS, finds, pasted

SECOND_USE = "When you roll to avoid stress, spend a PP to reroll one die."


def entry(text):
    (find,) = finds(text)
    return find.entries[0][1]


def test_a_boss_a_mob_and_a_trap_keep_every_number():
    found = finds(MONSTERS)
    hag, eels, bridge = (each.entries[0][1] for each in found)
    assert (hag.name, hag.form, hag.dice) == ("Weir Hag (River Folk)", "boss", (10, 10, 10))
    assert (hag.drives, hag.assets) == (
        {"Collect the Toll": 8, "Drown the Mill": 6},
        {"Eel-Skin Coat": 8, "Charms": 10},
    )
    assert hag.about.endswith("without paying.\n\nCharms: Fog, Leeches.")
    assert [(sfx.name, sfx.limit) for sfx in hag.sfx] == [
        ("Undertow", False),
        ("Old Habits", False),
        ("Dry Land", True),
    ]
    assert "Variation: In winter she has a sledge." in found[0].unread
    assert (eels.form, eels.dice, eels.assets) == ("mob", (6, 6, 6, 6), {"Teeth": 6, "Slippery": 8})
    assert (bridge.form, bridge.dice) == ("challenge", (8, 8, 6))


def test_a_gmc_has_its_traits_by_set():
    gmc = entry(
        "Reeve Oda\nShe counts the boats.\nDistinctions: By the Book, Old Soldier\nBrains ⑩ Speaker ⑧\n"
        "Specialties: Law d8\nSignature Assets\nSeal of Office d6\nSummons: Spend a PP to add a d6."
    )
    assert (gmc.form, gmc.distinctions) == ("gmc", {"By the Book": 8, "Old Soldier": 8})
    assert (gmc.attributes, gmc.roles, gmc.specialties) == ({"Brains": 10}, {"Speaker": 8}, {"Law": 8})
    assert (gmc.assets, gmc.sfx[0].name) == ({"Seal of Office": 6}, "Summons")


@pytest.mark.parametrize("text", ["Sleepy Clerk d8", "It rains.\nSleepy Clerk (Extra) d8", "Extras\nSleepy Clerk d8"])
def test_an_extra_is_called_one_or_is_all_there_is(text):
    assert (entry(text).name, entry(text).form, entry(text).dice) == ("Sleepy Clerk", "extra", (8,))
    assert finds("It rains.\nMuddy Lane d8") == []


@pytest.mark.parametrize(("body", "cause"), [("Mob Dice: d7 d7", "Dice"), ("Mob Dice: varies", "a mob needs dice")])
def test_a_block_that_cannot_be_read_says_why(body, cause):
    (find,) = finds(f"Toll Eels\n{body}\nTeeth d6")
    assert not find.entries
    assert cause.lower() in find.remarks[0].lower()


def test_lines_with_no_place_are_marked_and_do_not_end_the_block():
    (find,) = finds("Toll Eels\nMob Dice: d6 d6\nTeeth d6\nTeeth d8\nStress: Damaged d6\nThey glow.\nSlime d4")
    assert find.entries[0][1].assets == {"Teeth": 6, "Slime": 4}
    assert find.unread == ["Teeth d8", "Stress: Damaged d6", "They glow."]


def test_a_people_a_profession_and_a_persona_have_all_their_lists():
    found = {each.kind: each.entries[0][1] for each in finds(CHAPTERS)}
    assert found["people"].assets == ("Favourite Stone", "Reed Raft", "Oilskin", "Clam Knife")
    assert found["people"].sfx == ("Sleek", "Playful", "Holt")
    assert found["profession"].roles == {"Scholar": 4, "Scoundrel": 6, "Scout": 10, "Soldier": 6, "Speaker": 8}
    assert found["profession"].limits == ("Homesick", "Beholden", "Sworn Enemy")
    assert (found["persona"].name, found["persona"].milestone) == ("Drifter", "Downstream")


def test_a_limit_that_is_nowhere_is_marked():
    (profession,) = (each for each in finds(CHAPTERS.partition("## Limits")[0]) if each.kind == "profession")
    assert (profession.unread, profession.entries[0][1].limits) == (["Homesick"], ("Beholden", "Sworn Enemy"))


def test_misprinted_attributes_do_not_replace_the_tables_and_its_kinds_stay():
    (find,) = finds("Elf Quick Attributes\nAgility d10 Alertness d10 Brains d10 Brawn d10 Charisma d6 Composure d6")
    elf = find.entries[0][1]
    assert (elf.attributes["Brawn"], elf.kinds) == (6, ("Deep", "High", "Wood"))
    assert "The table’s present ones are kept" in find.remarks[0]


@pytest.mark.parametrize(
    ("left_out", "sfx"),
    [("", {"Sleek", "Steady Pole", "Fare Dodger"}), ("Sleek", {"Playful", "Steady Pole", "Fare Dodger"})],
)
def test_quick_creation_takes_the_quick_sfx_of_a_pasted_people(left_out, sfx):
    gm = Table.new("torchlite").gm
    numbers = [number for number, each in enumerate(finds(CHAPTERS), 1) if each.name == left_out]
    gm.move("paste.add", file=pasted(CHAPTERS), leave_out=numbers)
    gm.move("character.quick", name="Wren", peoples=["Otterkin"], professions=["Ferrier"], persona="Drifter")
    assert {each.name for each in gm.find(Actor, name="Wren").sfx} == sfx | {"Homesick", "Beholden"}


def test_both_uses_of_an_sfx_join_and_leave_a_sheet_together():
    gm, both = Table.new("torchlite").gm, {"Sleek", "Sleek (second use)"}
    text = CHAPTERS.replace("free of a hold, add d6 and step up your effect die.", "free, add a d6. " + SECOND_USE)
    gm.move("paste.add", file=pasted(text))
    gm.move("character.quick", name="Wren", peoples=["Otterkin"], professions=["Ferrier"], persona="Drifter")

    def held():
        return both & {each.name for each in gm.find(Actor, name="Wren").sfx}

    assert held() == both
    gm.move("sfx.forget", actor=gm.find(Actor, name="Wren"), name="Sleek")
    assert not held()
    gm.move("sfx.learn", actor=gm.find(Actor, name="Wren"), name="Sleek")
    assert held() == both


@pytest.mark.parametrize("rows", ["1 A sign\n2-3 A tooth\n4 A key", "1. A sign\n2. A tooth\n3. A key\n4. A boot"])
def test_the_title_of_a_table_below_a_stat_block_is_not_one_of_its_traits(rows):
    mob, table = finds(f"Ditch Eels\nMob Dice: d6 d6\nSlippery d8\n\nRiver Finds (d4)\n{rows}")
    assert (mob.entries[0][1].assets, table.name) == ({"Slippery": 8}, "River Finds")
