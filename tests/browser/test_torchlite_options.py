"""Each option, played once."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE

FIGHT = ("Dwarf d8", "Brawn d8", "Soldier d10")


@pytest.fixture
def play(own_server, screen):
    """Seats a GM with a mob, and Ada with Brenna, at a table with these options."""

    def seat(*options):
        table = own_server.new_table(options=options)
        ada = table.join("Ada")
        ada.move("character.ready", name="Brenna Coalhand")
        table.move("challenge.add", name="Goblins")
        return screen(LAPTOP).sit(table), screen(PHONE).sit(ada), own_server.load_dice

    return seat


@pytest.mark.makes("bane.buy", "bane.complicate")
def test_bane_pool(play):
    gm, ada, load = play()
    gm.tap("Table menu", "House rules")
    gm.dialog.get_by_label("Bane pool").click()
    gm.tap("Close")
    ada.tap(*FIGHT)
    expect(ada.tray.get_by_label("The opposition")).to_contain_text("Bane")
    load(2, 2, 1, 1, 9)
    ada.tap("Roll")
    expect(gm.button("New bane die")).to_be_visible()
    gm.is_sound()
    gm.tap("Complication…")
    gm.submit({"Complication": "Winded"})
    expect(ada.button("Winded d8")).to_be_visible()
    gm.tap("New bane die")
    expect(ada.page.get_by_text("Bane d6 d6 d6")).to_be_visible()
    gm.tap("Spend…", "Split the party")
    gm.fill({"How": "A cave-in"})
    gm.tap("Split the party")
    expect(gm.dialog).to_contain_text("d10 or larger")


@pytest.mark.makes("initiative.roll")
def test_dynamic_initiative(play):
    gm, ada, load = play("dynamic-initiative")
    gm.tap("Call for initiative")
    load(5, 2, 6)
    ada.tap("Roll initiative for Brenna Coalhand", "Roll", "Accept")
    expect(gm.card("Initiative")).to_contain_text("Interrupt dice")
    gm.tap("Buy an interrupt…")
    gm.submit()
    expect(ada.button("Let it pass")).to_be_visible()
    ada.is_sound()
    ada.tap(re.compile("^Respond with"))
    gm.reads("keeps the turn")
    expect(ada.button("2 PP")).to_be_visible()


@pytest.mark.makes("upset.loom", "upset.contest")
def test_upsets(play):
    gm, ada, load = play("upsets")
    gm.tap("Attack", "As an upset")
    gm.fill({"Upset: what you are changing": "Burn the bridge"}, gm.tray)
    load(4, 4, 2)
    gm.tap("Roll", "Accept")
    ada.tap(*FIGHT)
    ada.show("Scene")
    ada.tap("Contest")
    ada.tap("Roll")
    expect(ada.page.get_by_text("First write what you do instead.")).to_be_visible()
    ada.fill({"Contest: what you do instead": "Douse it"}, ada.tray)
    expect(ada.tray.get_by_label("Odds")).to_contain_text("success")
    ada.is_sound()
    load(5, 2, 5)
    ada.tap("Roll", "Accept")
    expect(gm.card("Douse it")).to_contain_text("10")
    ada.tap("Resolve")
    gm.tap(re.compile("^Give in"), within=gm.tray)
    gm.reads("It comes to pass: Douse it")


@pytest.mark.makes("contest.start", "contest.roll")
def test_contests_and_hero_dice(play):
    gm, ada, load = play("contests", "hero-dice")
    ada.tap(*FIGHT)
    ada.fill({"Against": "Goblins"}, ada.tray)
    load(8, 2, 9, 3, 3, 2)
    ada.tap("As a contest", "Roll", "Accept")
    gm.tap("Answer it", "Roll", "Accept")
    gm.reads("Brenna Coalhand wins the contest")
    expect(ada.card("Brenna Coalhand")).to_contain_text("Hero d6")
    ada.tap("Brawn d8")
    ada.fill({"Against": "A test"}, ada.tray)
    load(4, 4, 5, 6)
    ada.tap("Roll", re.compile("^Hero d6"))
    expect(ada.dialog).to_contain_text("50.0% 1/2")
    ada.submit()
    ada.tap("Accept")
    gm.reads("succeeds: 11 against 8")


def test_drives(play):
    gm, ada, load = play("drives")
    ada.tap("Choose two drives")
    ada.submit({"One": "Serve", "Other": "Roam"})
    ada.tap("Question one")
    ada.submit({"Drive": "Serve d8", "Becomes": "Rebel", "Rising": "Roam d8"})
    load(2, 2, 5, 5, 5)
    ada.tap("Rebel d8", "Roll", "Accept")
    expect(ada.button("Roam d10")).to_be_visible()
    gm.tap("End session")
    gm.submit()
    ada.tap("Decide what stays…")
    ada.submit({"Keep wording": False})
    expect(ada.button("Serve d6")).to_be_visible()


def test_troupes(play):
    gm, ada, _ = play("troupes")
    ada.tap("Character", re.compile("^Mother Orrek"))
    expect(gm.card("Mother Orrek")).to_contain_text("Sitting out")
    gm.tap("End session")
    gm.submit()
    ada.tap("Mother Orrek", within=ada.tray)
    expect(gm.card("Brenna Coalhand")).to_contain_text("Sitting out")
    ada.tap("Sheet of Brenna Coalhand")
    ada.tap("Retire…", within=ada.card("Brenna Coalhand"))
    ada.submit({"Epilogue": "She opens a forge."})
    ada.tap("Name a mentor…")
    ada.submit()
    expect(ada.card("Mother Orrek")).to_contain_text("Mentor: Brenna Coalhand")


def test_setting_definition(play):
    gm, ada, _ = play("setting-definition")
    ada.tap("Define the first Age")
    ada.submit({"Name": "The Dawn", "Creation": "A song made the hills."})
    gm.tap("Define the Ill Omen")
    answers = dict.fromkeys(["What happened", "Threat", "How well known", "Who believes", "How long ago"], "Unclear")
    gm.submit({"Name": "The Silence", **answers})
    gm.tap("Ada goes next")
    ada.tap("Connect two elements")
    ada.submit({"How": "The song is fading."})
    ada.tap("Define an element")
    ada.submit({"Type": "Age", "Name": "The Long Noon"})
    ada.show("Scene")
    expect(ada.card("The setting")).to_contain_text("✓ There is a new Age")
    ada.is_sound()
    with ada.page.expect_download() as download:
        ada.tap("Save as Markdown")
    assert "## The Long Noon" in download.value.path().read_text("utf-8")
