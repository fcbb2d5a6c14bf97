import re

import pytest
from playwright.sync_api import expect

from tests.support.bouts import party_at
from tests.support.browser import LAPTOP, PHONE


def find(screen, words, heading):
    screen.tap("Open the search")
    screen.fill({"Words to find": words})
    screen.dialog.get_by_role("region", name=heading, exact=True).get_by_role("button").first.click()


def test_the_keyboard_finds_an_old_line_and_pages_from_it(server, screen):
    table = server.new_table()
    for number in range(130):
        table.move("say", text="Éowyn sings." if number == 60 else f"Line {number}.")
    gm = screen(LAPTOP).sit(table)
    gm.page.keyboard.type("/eowy")
    expect(gm.dialog).to_contain_text("Éowyn sings.")
    gm.is_sound()
    gm.page.keyboard.press("ArrowDown")
    gm.page.keyboard.press("Enter")
    marked = gm.journal.locator("[aria-current]")
    expect(marked).to_contain_text("Éowyn sings.")
    expect(marked).to_be_in_viewport()
    gm.is_sound()
    gm.tap("Show earlier entries", "Show later entries")
    gm.reads(re.compile("Line 0.*Line 129", re.S))
    table.move("undo", entry=table.move("roll", dice="d4")["seq"])
    expect(gm.journal.locator("del")).to_have_count(1)
    gm.tap("Back to now")
    expect(gm.journal.get_by_text("Line 129.")).to_be_in_viewport()

    gm.page.keyboard.press("Control+k")
    gm.fill({"Words to find": "rename table"})
    gm.page.keyboard.press("Enter")
    expect(gm.dialog.get_by_role("heading")).to_have_text("Rename table")


@pytest.mark.parametrize("game", ["torchlite", "torchbearer", "torchlight", "torg"])
def test_a_hit_opens_in_its_place(server, screen, game):
    table = server.new_table(game)
    hero = party_at(table.join("Ada"), game, 1).pieces("character")[0]["name"]
    pack = "monsters" if game == "torchbearer" else "foes"
    foe = server.http.get(f"/api/games/{game}").json()["packs"][pack]["entries"][0]["name"]
    table.move("foe.place", name=foe)
    table.move("note.add", title="The letter", text="Signed by Quillon.")
    table.upload("adventure.upload", "a.md", b"# Keep\n\n## Gate\n\nZephyrine hides here.").raise_for_status()
    gm = screen(PHONE).sit(table)
    find(gm, "zephyr", "Prepared scenes")
    expect(gm.page.get_by_text("Zephyrine hides here.").locator("visible=true")).to_have_count(1)
    for words, heading in (("quillon", "Notes"), (hero, "Characters"), (foe, "Foes")):
        find(gm, words, heading)
        expect(gm.page.locator("[data-found]")).to_contain_text(words, ignore_case=True)
        expect(gm.page.locator("[data-found]")).to_be_in_viewport()
    find(gm, foe, "Game data")
    expect(gm.dialog.get_by_role("heading", level=2)).to_have_text(foe)


def test_a_session_is_two_taps_away_and_a_filter_stays_live(server, screen):
    table = server.new_table("torchlight")
    seat = table.join("Ada")
    table.move("roll", dice="d6 Omen")
    for session in range(3):
        for number in range(30):
            table.move("say", text=f"Evening {session + 1}, line {number}.")
        table.move("session.end")
    ada = screen(PHONE).sit(seat)
    ada.show("Journal")
    ada.tap("Index")
    expect(ada.dialog).to_contain_text("Session 3")
    ada.is_sound()
    ada.tap(re.compile("^Session 2"))
    expect(ada.journal.locator("[aria-current]")).to_contain_text("Evening 2, line 0.")
    ada.is_sound()
    ada.fill({"Filter the entries": "Rolls"}, within=ada.journal)
    expect(ada.journal.get_by_role("listitem")).to_have_text([re.compile("Omen")])
    table.move("say", text="Chatter.")
    table.move("roll", dice="d6 Portent")
    expect(ada.journal.get_by_role("listitem")).to_have_text([re.compile("Omen"), re.compile("Portent")])
    ada.fill({"Say something": "Can you hear me?"}, within=ada.journal)
    ada.tap("Send")
    ada.reads("Can you hear me?")
    find(ada, "dagger", "Game data")
    expect(ada.dialog).to_contain_text("Weapons")
    ada.is_sound()


def test_search_reaches_earlier_lines_and_the_table_menu(server, screen):
    table = server.new_table()
    for number in range(55):
        table.move("say", text=f"Quillon {number}.")
    ada = screen(PHONE).sit(table.join("Ada"))
    ada.tap("Open the search")
    ada.fill({"Words to find": "quillon"})
    ada.tap("Show earlier lines")
    expect(ada.dialog.get_by_role("region", name="Journal").get_by_role("button")).to_have_count(55)
    expect(ada.button(re.compile(r"^Quillon 5\."))).to_be_focused()
    expect(ada.button("Show earlier lines")).to_have_count(0)
    ada.fill({"Words to find": "discord"})
    expect(ada.dialog).to_contain_text("Nothing matches.")
    ada.fill({"Words to find": "chronicle"})
    ada.is_sound()
    ada.tap(re.compile("^Print and save"))
    expect(ada.button("The chronicle PDF")).to_be_visible()
