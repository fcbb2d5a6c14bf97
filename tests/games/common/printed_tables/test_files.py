import json

import pytest

from rushlight import Table
from rushlight.engine import Malformed, Upload
from rushlight.games.common.aids.random_tables import RANDOM_TABLES
from rushlight.games.registry import find_game
from rushlight.packs.reading import read_pack_file


def read(name, text, pack="random tables"):
    return read_pack_file(Upload(name=name, text=text), [find_game("torchbearer")], pack).entries[pack]


def in_short(rows):
    return f"{rows[0].dice}|" + "|".join(f"{row.roll} {row.text}".strip() for row in rows)


FOUNDRY = {"name": "Skies", "formula": "1d4", "results": [{"range": [1, 3], "text": "<p>Fog</p>"}]}
FOUNDRY["results"].append({"range": [4, 4], "name": "@UUID[Actor.x]{Hail}", "description": ""})

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212~"

LAYOUTS = [
    ("a.csv", "#,Result\n1-5,Wind\n6,Drake", "|1-5 Wind|6 Drake"),
    ("a.csv", "Dice,Result\n1-5,Wind\n6,Drake", "|1-5 Wind|6 Drake"),
    ("a.csv", "Table,#,Result\nSky,1-5,Wind\n,6,Drake", "|1-5 Wind|6 Drake"),
    ("a.csv", "1-5;Wind, cold\n6;Drake", "|1-5 Wind, cold|6 Drake"),
    ("a.csv", "Smell,Wurf\nTar,1-5\nSmoke,6", "|1-5 Tar|6 Smoke"),
    ("a.csv", "d4,Name\n1-3,Ana, the elder\n4,Bo", "d4|1-3 Ana, the elder|4 Bo"),
    ("a.csv", "Result,Weight\nWind,5\nDrake,1", "|1-5 Wind|6 Drake"),
    ("a.csv", "d66,Result\n11-26,Fog\n31-46,Rain\n51-66,Hail", "d66|11-26 Fog|31-46 Rain|51-66 Hail"),
    ("a.csv", "2d6,Result\n6 or less,Foe\n7-9,Wary\n10+,Friend", "2d6|2-6 Foe|7-9 Wary|10-12 Friend"),
    ("a.csv", "d4+d8,Result\n<7,Foe\n≥7,Friend", "d4+d8|2-6 Foe|7-12 Friend"),
    ("a.csv", "4dF,Result\n-4 to -1,No\n0,Maybe\n1+,Yes", "4dF|-4 to -1 No|0 Maybe|1-4 Yes"),
    *(("a.csv", f"d6,Result\n1{dash}4,Fog\n5{dash}6,Hail", "d6|1-4 Fog|5-6 Hail") for dash in DASHES),
    ("a.csv", "d%,Result\n01-99,Fog\n00,Hail", "d100|1-99 Fog|100 Hail"),
    ("a.csv", "d100,Result\n00-89,Fog\n90-99,Hail", "d100-1|0-89 Fog|90-99 Hail"),
    ("a.csv", "d10,Result\n1-8,Fog\n9-0,Hail", "d10|1-8 Fog|9-10 Hail"),
    ("a.csv", "Result\nNothing\nNothing\nA wolf", "|1 Nothing|2 Nothing|3 A wolf"),
    ("a.csv", "Roll (2d6),Result\n2-7,Fog\n8-12,Hail", "2d6|2-7 Fog|8-12 Hail"),
    ("Sky 2d6.csv", "Roll,Result\n2-7,Fog\n8-12,Hail", "2d6|2-7 Fog|8-12 Hail"),
    ("a.csv", "d2,Foe,Number\n1,Rats,1-6\n2,Bats,2-8", "d2|1 Foe: Rats; Number: 1-6|2 Foe: Bats; Number: 2-8"),
    ("a.csv", "d4,Sky,d4,Sky\n1,Fog,3,Sun\n2,Rain,4,Hail", "d4|1 Fog|2 Rain|3 Sun|4 Hail"),
    ("a.txt", "Encounter\n1-5 Wind\n6 Drake", "|1-5 Wind|6 Drake"),
    ("a.txt", "1. Key\n2. Eye\n3. Crown", "|1 Key|2 Eye|3 Crown"),
    ("a.txt", "1. Key\n1. Eye\n1. Crown", "|1 Key|2 Eye|3 Crown"),
    ("a.txt", "1: Key, 2-3: Eye, 4: Crown", "|1 Key|2-3 Eye|4 Crown"),
    ("a.md", "- 2 wolves\n- 3 orcs\n- A ghost", "|2 wolves|3 orcs|A ghost"),
    ("a.txt", "2 wolves\n5 orcs\nA ghost", "|2 wolves|5 orcs|A ghost"),
    ("a.csv", "Result\n1 ogre\n2 wolves\n3 orcs", "|1 ogre|2 wolves|3 orcs"),
    ("a.txt", "Key\nEye\nCrown", "|Key|Eye|Crown"),
    ("a.md", "## Moods (2d2)\n- Foe\n- Wary\n- Friend", "2d2|2 Foe|3 Wary|4 Friend"),
    ("a.md", "- 1-3: Fog\n- 4: Hail", "|1-3 Fog|4 Hail"),
    ("a.txt", "d4 Loot\n1-3 A purse with\n20 coins in it\n4 Dust", "d4|1-3 A purse with 20 coins in it|4 Dust"),
    ("a.txt", "d4\n1-3\nFog\n4\nHail", "d4|1-3 Fog|4 Hail"),
    ("a.txt", "1 Fog 4 Sun\n2 Rain 5 Snow\n3 Hail 6 Wind", "|1 Fog|2 Rain|3 Hail|4 Sun|5 Snow|6 Wind"),
    ("a.txt", "d4\tSky\n1-3\tFog\n4\tHail", "d4|1-3 Fog|4 Hail"),
    ("a.md", "| d4 | Result |\n|---|---|\n| 1-3 | **Straw** |\n| 4 | [[Pit|Tar]] |", "d4|1-3 Straw|4 Tar"),
    ("a.md", "Roll 2d6:\n\n| 2-6 | 7 | 8-12 |\n|-|-|-|\n| Foe | Wary | Friend |", "2d6|2-6 Foe|7 Wary|8-12 Friend"),
    ("a.md", "| | 1 | 2 |\n|-|-|-|\n| 1 | A | B |\n| 2 | C | D |", "d2*10+d2|11 A|12 B|21 C|22 D"),
    (
        "a.html",
        "<table><tr><th>d4<th>Find<tr><td>1&ndash;3<td>Axe +1<sup>1</sup><tr><td>4<td>Dust"
        "<tr><td colspan=2>1 It is cursed.</table>",
        "d4|1-3 Axe +1¹|4 Dust",
    ),
    ("a.json", json.dumps(FOUNDRY), "1d4|1-3 Fog|4 Hail"),
]


@pytest.mark.parametrize(("name", "text", "meant"), LAYOUTS)
def test_a_table_keeps_its_odds_in_any_layout(name, text, meant):
    assert in_short(read(name, text)) == meant


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "d6,Sky\n1-2,Fog\n3-Apr,Rain\n5-6,Hail", "turned it into a date"),
        ("a.csv", "d66,Sky\n11-26,Fog\n32-66,Hail", "No row covers 31"),
        ("a.csv", "4d6kh3,Sky\n4-10,Fog\n11-18,Hail", "can roll 3"),
        ("a.csv", "Roll,Sky\n2-7,Fog\n8-12,Hail", "Say which dice"),
        ("a.csv", "Result,Weight\nFog,1.5\nHail,1", "weight 1.5"),
        ("a.csv", "Roll,Result,Dice\n1-6,Fog,d6 t4", "Words do no arithmetic"),
        ("a.txt", "1. Fog\n2. Rain\n4. Hail", "No row covers 3"),
        ("a.csv", "Smell\nTar\nSmoke", "a heading or a result"),
        ("a.txt", "1. Fog\n2. Rain\nHail", "has no roll"),
        ("a.txt", "1-3 Fog\n3-6 Hail", "also covers 3"),
        ("a.md", "# Sky (2d6)\n- Fog\n- Rain\n- Hail", "11 totals, but this table has 3"),
    ],
)
def test_a_table_whose_odds_are_in_doubt_is_refused(name, text, cause):
    with pytest.raises(Malformed, match=cause):
        read(name, text)


def test_two_columns_of_rolls_make_two_tables():
    rows = read(
        "a.md", "# Rings\n| B: d2 | X: d4 | Ring |\n|-|-|-|\n| | 1 | Tin |\n| 1 | 2 | Jet |\n| 2 | 3-4 | Gold |"
    )
    assert (in_short(rows[:2]), in_short(rows[2:])) == ("d2|1 Jet|2 Gold", "d4|1 Tin|2 Jet|3-4 Gold")


def test_a_percentile_column_is_rolls_though_most_rows_have_a_dash():
    rows = read("a.md", "|Minor|Major|Ring|\n|-|-|-|\n|01-00|01-10|Tin|\n|—|11-50|Jet|\n|—|51-100|Gold|")
    assert (in_short(rows[:1]), in_short(rows[1:])) == ("|1-100 Tin", "|1-10 Tin|11-50 Jet|51-100 Gold")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "d2,Rumor\n1,The well is dry. (T)\n2,The miller lies. (F)"),
        ("a.csv", "#,Heard,T/F\n1,The well is dry.,T\n2,The miller lies.,F"),
        ("a.txt", "1. (True) The well is dry.\n2. The miller lies (false)."),
        ("a.md", "- T: The well is dry.\n- The miller lies. **[F]**"),
        ("a.md", "| d2 | Rumour | True? |\n|-|-|-|\n| 1 | The well is dry. | True |\n| 2 | The miller lies. | False |"),
    ],
)
def test_a_mark_becomes_a_rumors_truth_and_leaves_its_text(name, text):
    cards = [(card.text, card.truth) for card in read(name, text, "rumors")]
    assert cards == [("The well is dry.", "True"), ("The miller lies.", "False")]


def test_a_rumors_other_columns_are_for_the_gm():
    card, _ = read("a.csv", "d2,Rumor,Source,True?\n1,It sings.,The smith,No\n2,It sinks.,,Yes", "rumors")
    assert (card.text, card.truth) == ("It sings.", "Source: The smith; True? No")


def test_a_count_stays_in_its_rumor():
    assert read("a.csv", "Rumor\n3 men drowned.\n4 came back.", "rumors")[0].text == "3 men drowned."


def test_a_d66_table_takes_two_faces():
    gm = Table.new("torchbearer").gm
    gm.move("pack.upload", file={"name": "Sky.csv", "text": "d66,Result\n11-26,Fog\n31-66,Hail"})
    assert gm.move("table.roll", table="Sky", faces=[3, 1]).text == "Sky, 31: Hail"


def test_a_table_that_covers_1_to_66_keeps_one_die():
    gm = Table.new("torchbearer").gm
    gm.move("pack.upload", file={"name": "Sky.csv", "text": "d66,Result\n1-9,Fog\n10-66,Hail"})
    assert gm.move("table.roll", table="Sky", faces=[8]).text == "Sky, 8: Fog"


def test_a_stored_row_opens_with_dice_that_would_now_be_refused():
    assert RANDOM_TABLES.checked({"table": "A", "roll": "1-6", "text": "B", "dice": "d6 twice"}).dice == "d6 twice"
