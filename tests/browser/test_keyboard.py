"""The table's frame, and a first roll in each game, by keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE

FIRST_ROLLS = {
    "torchlite": (
        "The Beacon at Crake Ferry",
        ["Roll for Tam Sedge", "Roll", "Accept"],
        re.compile(r"Tam Sedge \w+.*: \d+ against"),
    ),
    "torchbearer": ("The Drowned Abbey", ["Skip to the sheets", re.compile("^Dungeoneer 4"), "Roll"], "against Ob 2"),
    "torchlight": ("The Bell Under Marl Hill", ["Skip to the dice tray", "Check", "Roll"], "the save: 9 against 6"),
    "torg": (
        "The Last Train Out",
        ["Skip to the sheets", "Sheet of Sergeant Flint", "Combat d10", "Roll"],
        "9 against 7",
    ),
}


@pytest.mark.parametrize("game", FIRST_ROLLS)
def test_a_first_roll_is_made_from_the_start_page(own_server, screen, game):
    gm, (demo, buttons, told) = screen(PHONE), FIRST_ROLLS[game]
    gm.page.goto(own_server.url)
    own_server.load_dice(9, 2, 5, 4, 3)
    gm.press(re.compile(f"^{demo}"), *buttons)
    gm.reads(told)
    # The button has gone, and the keyboard has not lost its place.
    expect(gm.tray).to_be_focused()


def test_the_focus_stays_in_its_panel_when_a_dialogs_button_has_gone(server, screen):
    table = server.new_table("torchlight")
    table.move("foe.place", name="Goblin")
    gm = screen(LAPTOP).sit(table)
    gm.card("Goblin").get_by_role("button", name=re.compile("^More")).press("Enter")
    expect(gm.dialog).to_be_visible()
    table.move("discard", piece=table.pieces("foe")[0]["id"])
    expect(gm.page.locator("article[aria-label=Goblin]")).to_have_count(0)
    gm.page.keyboard.press("Escape")
    expect(gm.page.locator(".scene-panel")).to_be_focused()


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_long_journal_is_skipped_and_dialogs_give_the_focus_back(server, screen, size):
    table = server.new_table("torchlight", demo=True)
    for number in range(30):
        table.move("say", text=f"Line {number}")
    gm = screen(size).sit(table)
    gm.press("Skip to the message box", most=5)
    expect(gm.page.get_by_label("Say something")).to_be_focused()
    gm.page.keyboard.type("Hello\n")
    gm.reads("Hello")
    gm.press("Table menu", most=20)
    gm.press("Lines and veils", within=gm.dialog, most=12)
    expect(gm.dialog).to_contain_text("A line stays out of the story.")
    gm.page.keyboard.press("Escape")
    expect(gm.button("Table menu")).to_be_focused()
