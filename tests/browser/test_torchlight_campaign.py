"""Two sessions of Torchlight, with a restart between them and nobody reloading."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.torchlight import sheet


def seated(table, player, **fields):
    seat = table.join(player)
    hero = table.move("character.import", file=sheet(**fields))["put"][0]["id"]
    table.move("character.give", character=hero, seat=seat.seat)
    return seat, hero


def test_a_campaign_outlives_its_server_and_its_first_hero(own_server, screen):
    table = own_server.new_table("torchlight", name="Salt Stair")
    seat, _ = seated(table, "Ada")
    seated(table, "Bo", name="Tam")
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(seat)
    seat.move("say", text="The password is marigold.")

    # The server stops with a roll half built. The sheet stays, and the roll is made once it is back.
    ada.tap("Search")
    expect(ada.tray).to_contain_text("Exactly 7/12")
    gm.tap("End session")
    ada.reads("Session 1 ends.")
    own_server.kill()
    expect(ada.page.get_by_text("Reconnecting…")).to_be_visible()
    ada.tap("Hear", "Roll")
    own_server.load_dice(9)
    own_server.start()
    gm.reads("Wren succeeds on the Hear check: 9 against 5.")
    gm.tap("Start session 2", within=gm.page.locator(".between-sessions"))

    ada.button("Shop").scroll_into_view_if_needed()
    gm.tap("More for Wren")
    expect(gm.dialog).not_to_contain_text(re.compile("Abandon|Reload|Study a tome"))
    gm.tap(re.compile("^Take damage"))
    gm.submit({"Damage": 30})
    expect(ada.page.get_by_role("heading", name="Who will you play?")).to_be_in_viewport()
    expect(ada.card("Wren")).to_contain_text("Dead")
    ada.tap("Take a random character")
    expect(ada.button("Check", ada.tray)).to_be_visible()
    heir = table.pieces("character")[-1]["name"]
    gm.tap("Item or feat", "Skill or feat")
    gm.fill({"To": "Tam", "What": "Favored Weapon", "Favored weapon": "Spear"})
    gm.tap("Give", within=gm.dialog)
    ada.reads("Tam gains Favored Weapon.")
    gm.tap("Treasure")
    gm.submit({"Gold": 4})
    ada.reads(f"Tam and {heir} share 4 gold, and get 2 gold each.")

    ada.tap("Open the search")
    ada.fill({"Words to find": "marigold"})
    ada.tap(re.compile("^The password is marigold."), within=ada.dialog)
    expect(ada.journal.locator("[aria-current]")).to_contain_text("The password is marigold.")

    gm.tap("End session", "Table menu", "Print and save")
    with gm.page.expect_download() as saved:
        gm.tap("The chronicle Markdown for Obsidian")
    files = ZipFile(saved.value.path())
    chronicle = "".join(files.read(name).decode() for name in files.namelist() if name.endswith(".md"))
    assert all(words in chronicle for words in ("marigold", "Wren is dead.", f"{heir} joins the party"))


def test_a_result_is_not_wiped_by_one_that_comes_at_the_same_time(server, screen):
    table = server.new_table("torchlight")
    (seat, wren), (bo, tam) = seated(table, "Ada"), seated(table, "Bo", name="Tam")
    ada = screen(PHONE).sit(seat)
    seat.move("check", fighter=wren, task="Search", faces=[9])
    bo.move("check", fighter=tam, task="Hear", faces=[2])
    expect(ada.tray.locator(".latest")).to_contain_text(re.compile("Wren succeeds on the Search.*Tam fails the Hear"))
