import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import LAPTOP, PHONE


def test_a_campaign_outlasts_a_death_and_a_restart(own_server, screen):
    table = own_server.new_table("torchbearer", name="Salt Thursdays")
    table.join("Bo").move("character.ready", name="Hesper Blackwick")
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(table.join("Ada"))
    ada.tap(re.compile("^Yrsa"))
    expect(ada.page.get_by_role("heading", name="Yrsa Wetboots")).to_be_in_viewport()

    # A hidden monster's conflict would be led by the warrior, although the magician came first.
    table.move("foe.place", name="Gutter Goblin", hidden=True)
    gm.tap("Start a conflict")
    expect(gm.dialog.get_by_label("Captain").locator(":checked")).to_have_text("Yrsa Wetboots")
    gm.tap("Close")

    table.move("say", text="The harbourmaster is lying.")
    own_server.load_dice(*[1] * 60)
    ada.press(re.compile("^Hunter 3"))
    expect(ada.tray.get_by_label("The working")).to_contain_text("Hunter +3D")
    table.move("test.help", test=table.pieces("test")[0]["id"], helper=table.pieces("character")[0]["id"])
    expect(ada.tray.get_by_label("The working")).to_contain_text("Hesper Blackwick’s help")
    ada.press("Roll")
    gm.tap("Dead", within=gm.tray)
    expect(gm.dialog).to_contain_text("Choose what it costs Hesper Blackwick to have helped.")
    gm.is_sound()
    gm.tap("Afraid", within=gm.dialog)
    gm.reads("Hesper Blackwick is Afraid.")
    expect(ada.page.get_by_role("heading", name="Who will you play?")).to_be_in_viewport()
    gm.tap("End session")
    gm.submit()
    gm.tap("Recap…")
    gm.submit({"Title": "Low tide"})

    own_server.kill()
    own_server.start()
    gm.tap("Start session 2", within=gm.page.locator(".between-sessions"))
    expect(ada.page.get_by_role("region", name="Previously")).to_contain_text("Yrsa Wetboots joins the party and dies.")
    ada.tap("Put the recap away", re.compile("^Tolly"))
    expect(ada.page.get_by_role("heading", name="Tolly Halfloaf")).to_be_in_viewport()
    expect(ada.button(re.compile("^Criminal"))).to_be_enabled()
    ada.is_sound()

    ada.tap("Open the search")
    ada.fill({"Words to find": "harbour"})
    ada.tap(re.compile("^The harbourmaster is lying."), within=ada.dialog)
    expect(ada.journal.locator("[aria-current]")).to_contain_text("The harbourmaster is lying.")

    gm.tap("Table menu", "Print and save")
    with gm.page.expect_download(timeout=60_000) as saved:
        gm.tap("The chronicle PDF")
    printed = " ".join(" ".join(page.extract_text() for page in PdfReader(saved.value.path()).pages).split())
    assert re.search("Session 1: Low tide.*Yrsa Wetboots is Dead.*Session 2.*Ada brings Tolly Halfloaf", printed)
    assert "Gutter Goblin" not in printed
