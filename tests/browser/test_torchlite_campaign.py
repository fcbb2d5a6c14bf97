"""Three sessions of TorchLite, from the start page to the chronicle."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, play_on_next_week, starting
from tests.support.server import Server

MILL = b"""# The Drowned Mill

## The towpath

> Something wet is chewing on the sign.

Distinctions: Driving Rain, Slick Stones
Difficulty: d8
Foes: Mud Imps

### Mud Imps
Mob Dice: d6 d6 d6
Claws d6
SFX: Swarm. Spend a PP to add a d6 to your pool.
"""


@pytest.fixture
def server(tmp_path):
    """Its own, since it is restarted."""
    with Server(tmp_path) as running:
        yield running


def test_a_campaign(server, screen):
    gm, ada = screen(LAPTOP), screen(PHONE)
    gm.page.goto(server.url)
    gm.page.get_by_text("House rules (you can change them later)").click()
    for option in ("Bane pool", "Troupes"):
        gm.page.get_by_role("checkbox", name=starting(option)).check()
    gm.tap("Light the table", "Invite")
    ada.page.goto(gm.dialog.get_by_label("Link").input_value())
    ada.page.get_by_label(re.compile("name")).fill("Ada")
    ada.page.keyboard.press("Enter")
    ada.tap(starting("Brenna"))
    gm.reads("Troupes are on.")

    gm.tap("Close", "Table menu", "House rules", "Write a house rule")
    expect(gm.dialog.get_by_role("heading", level=2)).to_have_text("New house rule")
    gm.tap("Effect", starting("Add a d6"))
    expect(gm.button("GM pool")).to_be_visible()
    gm.submit({"Name": "Dig Deep"})

    gm.tap("Prep")
    gm.page.get_by_label("Bring in a file").set_input_files({"name": "mill.md", "mimeType": "", "buffer": MILL})
    expect(gm.dialog.get_by_role("article")).to_have_count(1)  # The scene's settings are no GMC.
    expect(gm.dialog).to_contain_text("Swarm (On a roll: spend a PP to add a d6)")
    gm.tap("Add this adventure", "The towpath")
    gm.tap("Play", within=gm.card("The towpath"))
    gm.tap("Action order")
    gm.submit({"First": "Mud Imps"})
    expect(gm.tray).to_contain_text("Mud Imps have the turn.")
    server.load_dice(6, 6, 6, 6, 2, 2, 2)
    gm.tap(starting("Attack Brenna"), "Roll", "Accept", within=gm.tray)
    ada.tap("Roll", "Accept", within=ada.tray)
    gm.reads("Mud Imps succeed heroically: 12 against 4 from Brenna Coalhand.")
    expect(ada.card("Brenna Coalhand")).to_contain_text("Dig Deep")
    ada.show("Scene")
    expect(ada.card("Mud Imps")).not_to_contain_text("Dig Deep")
    ada.show("Journal")
    ada.page.get_by_label("Say something").fill("/roll Lantern d8, Nerve d6")
    ada.tap("Send")
    gm.reads("Ada rolls Lantern d8")

    play_on_next_week(server, gm, ada, 2)
    ada.show("Sheet")
    ada.tap("Retire…")
    ada.submit({"Epilogue": "She opens a forge."})
    ada.tap(starting("Pip"))
    gm.reads("Ada plays Pip Underbough.")

    play_on_next_week(server, gm, ada, 3)
    gm.page.get_by_label("Say something").fill("The river is rising.")
    gm.tap("Send")
    ada.tap("Open the search")
    ada.fill({"Words to find": "lantern"})
    ada.tap(starting("Ada rolls Lantern"), within=ada.dialog)
    expect(ada.journal.locator("[aria-current]")).to_contain_text("Nerve d6")
    ada.is_sound()
    gm.tap("Index")
    expect(gm.dialog).to_contain_text(re.compile("Session 3.*The opening scene.*Session 1.*The towpath"))

    gm.tap("Close", "Table menu", "Print and save")
    with gm.page.expect_download() as saved:
        gm.tap("The chronicle Markdown for Obsidian")
    with ZipFile(saved.value.path()) as vault:
        chronicle = "\n".join(vault.read(name).decode() for name in vault.namelist() if name.endswith(".md"))
    for told in ("chewing on the sign", "She opens a forge.", "Pip Underbough", "The river is rising."):
        assert told in chronicle
