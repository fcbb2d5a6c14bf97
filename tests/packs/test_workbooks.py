import os
import random
from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from rushlight import Table
from rushlight.engine import Malformed, Upload
from rushlight.errors import RushlightError
from rushlight.games.common.aids.rumors import RUMORS
from rushlight.games.registry import find_game
from rushlight.games.torchbearer.packs import WEAPONS
from rushlight.packs.reading import read_pack_file
from rushlight.packs.writing import as_file
from tests.support.cli import as_json, rushlight
from tests.support.workbooks import workbook

SAMPLES = Path(__file__).parent / "samples"
YEAR = date.today().year
LONG = int(os.environ.get("RUSHLIGHT_LONG", 1))


def read(data, name="Book1.xlsx", game="torchlight", pack=""):
    return read_pack_file(Upload(name=name, data=data), [find_game(game)], pack)


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook_with_several_sheets_as_libreoffice_saves_it(kind):
    found = read((SAMPLES / f"marches.{kind}").read_bytes(), f"marches.{kind}")
    weapons = [(each.name, each.type, each.cost, each.thrown) for each in found.entries["weapons"]]
    assert weapons == [("Épée", "piercing", 1000, False), ("Boar Spear", "piercing", 2.5, True)]
    rows = [(row.table, row.roll, row.text) for row in found.entries["random tables"]]
    assert rows == [("Wilds", "1-2", "Wolves"), ("Wilds", "3-4", "Rain"), ("Wilds", "5", "Fog"), ("Wilds", "6", "Fog")]
    assert [(card.deck, card.text) for card in found.entries["rumors"]] == [("Town", "The well sings.")]
    notes = " ".join(found.notes)
    assert ("“To do” is not read" in notes, "“Old” is not read, since it is hidden" in notes) == (True, True)
    assert "It is read as 3-4." in notes


@pytest.mark.parametrize(
    ("cell", "typed"),
    [(date(YEAR, 3, 4), "3-4"), (date(YEAR, 4, 3), "3-4"), (date(YEAR, 3, 1), "1-3"), (date(1940, 5, 1), "5-40")],
)
def test_a_range_that_became_a_date_is_the_range_in_any_country(cell, typed):
    (page,) = read(workbook(Sheet1=[["Name", "Page"], ["Sword", cell]])).entries["page numbers"]
    assert page.page == typed


def test_any_other_date_is_a_fault_that_names_its_sheet():
    data = workbook(gear=[["Name", "Cost"], ["Rope", 1], ["Oil", date(YEAR, 5, 1)]])
    with pytest.raises(Malformed, match=r"1 fault.*\n.*sheet “gear”, row 3, cost: A spreadsheet has made this a date"):
        read(data)


@pytest.mark.parametrize("cell", ["#REF!", "=A1/0"])
def test_a_formula_with_no_value_is_not_taken_for_an_empty_cell(cell):
    with pytest.raises(Malformed, match=f"row 2, cost: “{cell}” is not a number"):
        read(workbook(gear=[["Name", "Cost"], ["Rope", cell]]))


def test_a_number_is_never_ambiguous_though_text_may_be():
    assert read(workbook(gear=[["Name", "Cost"], ["Rope", 1.125]])).entries["gear"][0].cost == 1.125
    with pytest.raises(Malformed, match="could be 1000 or 1"):
        read(workbook(gear=[["Name", "Cost"], ["Rope", "1.000"]]))


def test_one_sheet_may_name_what_another_adds_but_not_repeat_it():
    races = [["Name", "Size", "Body die", "Luck die"], ["Kobold", "Small", 8, 6]]
    abilities = [["Name", "Race"], ["Trap sense", "Kobold"]]
    assert list(read(workbook(abilities=abilities, races=races)).entries) == ["abilities", "races"]
    with pytest.raises(Malformed, match="sheet “More”, row 2, name: This is also in the sheet “races”"):
        read(workbook(races=races, More=races))


def test_a_downloaded_workbook_holds_text_as_text():
    game = find_game("torchbearer")
    sheet = openpyxl.load_workbook(BytesIO(as_file(game, WEAPONS, [WEAPONS.builtin["Crossbow"]], "xlsx"))).active
    assert [cell.value for cell in sheet[1][:5]] == ["name", "attack", "defend", "feint", "maneuver"]
    assert [(cell.value, cell.data_type, cell.number_format) for cell in sheet[2][1:5:3]] == [
        ("+1s; +1D vs Defend", "s", "@"),
        ("+1D", "s", "@"),
    ]


@pytest.mark.parametrize("kind", ["xlsx", "csv"])
def test_awkward_text_comes_back(kind):
    texts = ["=1+1", "'=1", "''3-4", "3-4", "1/2", "007", "TRUE", "#N/A", "1e3", "May 5", "a_x0041_b", "one\ntwo", "12"]
    cards = [RUMORS.checked({"deck": "A", "text": text}) for text in texts]
    assert read(as_file(find_game("torg"), RUMORS, cards, kind), f"a.{kind}").entries == {"rumors": cards}


def test_the_library_the_server_and_the_command_line_take_a_workbook(server, tmp_path):
    data = (SAMPLES / "marches.ods").read_bytes()
    told = "The GM adds 2 entries to the weapons."
    assert told in Table.new("torchlight").gm.move("pack.upload", file=Upload(name="a.ods", data=data)).text
    gm = server.new_table("torchlight")
    assert told in gm.request("POST", "/uploads?id=1&move=pack.upload&name=a.ods", content=data).text
    assert "Épée" in [
        each.name for each in read(gm.request("GET", "/packs/weapons?format=xlsx").content).entries["weapons"]
    ]
    assert rushlight("pack", "show", "torchbearer", "weapons", "--out", tmp_path / "a.xlsx").returncode == 0
    assert len(as_json("pack", "check", tmp_path / "a.xlsx")["packs"]["weapons"]) == len(WEAPONS.builtin)


def repacked(data, change):
    file = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return file.getvalue()


def with_a_cell_at(place):
    book, file = openpyxl.Workbook(), BytesIO()
    book.active["A1"], book.active[place] = "Name", "x"
    book.save(file)
    return file.getvalue()


TOO_LARGE = {
    "padded": lambda: repacked(workbook(A=[["Name"]]), lambda name, xml: xml + b" " * 2**27 * ("sheet1" in name)),
    "the last cell": lambda: with_a_cell_at("XFD1048576"),
    "a far cell": lambda: with_a_cell_at("CA1000000"),
    "repeated rows": lambda: repacked(
        (SAMPLES / "marches.ods").read_bytes(),
        lambda _, xml: xml.replace(b"<table:table-row ", b'<table:table-row table:number-rows-repeated="200000" '),
    ),
}


@pytest.mark.parametrize("make", TOO_LARGE.values(), ids=TOO_LARGE)
def test_a_workbook_that_unpacks_past_the_limits_is_refused_quickly(make):
    data = make()
    with pytest.raises(RushlightError, match="holds too much"):
        read(data)


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(data) or 1)
        put = chance.choice(
            [b"", b"\xff\xff\xff\x7f", b"9999999", chance.randbytes(2), *(bytes([c]) for c in b'"\n,;:[{<-')]
        )
        data[at : at + chance.choice([0, 1, len(put), len(put)])] = put
    return bytes(data)


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods", "csv", "yaml", "json"])
def test_any_damaged_file_gives_entries_or_our_own_error(kind):
    chance, game, outcomes = random.Random(kind), find_game("torchbearer"), set()
    is_text = kind in ("csv", "yaml", "json")
    for _ in range((150 if is_text else 10) * LONG):
        if is_text:
            pack = chance.choice([pack for pack in game.packs.values() if pack.builtin])
            data = mangled(as_file(game, pack, list(pack.builtin.values())[:3], kind), chance)
        elif kind == "xls" or chance.random() < 0.2:
            data = mangled((SAMPLES / f"marches.{kind}").read_bytes(), chance)
        else:
            sound = (SAMPLES / f"marches.{kind}").read_bytes()
            data = repacked(sound, lambda _, part: mangled(part, chance) if chance.random() < 0.15 else part)
        try:
            Table.new(game.id if is_text else "torchlight").gm.move(
                "pack.upload", file=Upload(name=f"a.{kind}", data=data)
            )
            outcomes.add("read")
        except RushlightError:
            outcomes.add("refused")
    assert "refused" in outcomes
