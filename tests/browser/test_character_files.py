import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE

ODILE = Path(__file__).parents[1] / "games" / "cortex" / "odile.cortex.json"


def choose(person, path):
    person.page.get_by_label("Import a character file").set_input_files(path)


@pytest.mark.makes("character.upload")
def test_a_toolkit_character_comes_in_and_moves_to_another_table(server, screen, tmp_path):
    ada = screen(PHONE).sit(server.new_table("torchlite").join("Ada"))
    choose(ada, ODILE)
    expect(ada.dialog).to_contain_text("the portrait")
    ada.is_sound()
    ada.tap("Done")
    ada.tap("Boats d8", "Grit d8")
    expect(ada.tray).to_contain_text("Boats")
    with ada.page.expect_download() as download:
        ada.tap("More for Odile Marrèn", re.compile("^Save as a file"))
    download.value.save_as(file := tmp_path / download.value.suggested_filename)

    bo = screen(LAPTOP).sit(server.new_table("torg").join("Bo"))
    choose(bo, file)
    expect(bo.page.get_by_text(re.compile("its “game” is “torchlite”"))).to_be_visible()
    bo.sit(server.new_table("torchlite").join("Bo"))
    choose(bo, file)
    bo.tap("Done")
    expect(bo.card("Odile Marrèn")).to_contain_text("Night Crossings")


def test_the_wealth_die_is_rated_and_rolled(own_server, screen):
    table = own_server.new_table("torchlite")
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(table.join("Ada"))
    ada.tap(re.compile("^Brenna Coalhand"))
    gm.tap("A rated trait", re.compile("Rate…"))
    gm.tap("d10", within=gm.dialog)
    gm.submit()
    ada.tap("Dwarf d8")
    ada.show("Notes")
    ada.tap("Wealth d10", within=ada.page.get_by_role("region", name="Wealth"))
    expect(ada.tray).to_contain_text("Wealth")
    ada.is_sound()
    own_server.load_dice(2, 2, 7, 10)
    ada.tap("Roll")
    gm.reads("17")
