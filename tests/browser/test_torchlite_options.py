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
    gm.tap("Spend…")
    expect(gm.button("Split the party")).to_be_disabled()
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
    gm.tap_twice(gm.button("Earn a PP"))
    gm.tap("Attack", "As an upset")
    expect(gm.journal.get_by_text("bide their time")).to_have_count(1)
    gm.fill({"Upset: what you are changing": "Burn the bridge"}, gm.tray)
    load(4, 4, 2)
    gm.tap("Roll", "Accept")
    ada.tap(*FIGHT)
    ada.show("Scene")
    ada.tap("Contest Brenna Coalhand")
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
    ada.tap("Back to “Serve”, with the new ratings")
    expect(ada.button("Serve d6")).to_be_visible()
    ada.tap("Shift")
    ada.submit({"Up": "Serve d6", "Down": "Roam d10"})
    expect(ada.button("Serve d8")).to_be_visible()
    expect(ada.button("Shift")).to_have_count(0)


def test_troupes(play):
    gm, ada, _ = play("troupes")
    ada.tap("Character", re.compile("^Mother Orrek"))
    expect(gm.card("Mother Orrek")).to_contain_text("Sitting out")
    gm.tap("Sheet of Mother Orrek")
    ada.tap("Sheet of Mother Orrek")
    expect(gm.button("Bring Mother Orrek in now")).to_be_visible()
    expect(ada.button("Retire…", ada.card("Mother Orrek"))).to_be_visible()
    expect(ada.button("Play Mother Orrek next")).to_have_count(0)
    gm.tap("End session")
    gm.submit()
    ada.tap("Play Mother Orrek next", within=ada.tray)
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


def loom(client, actor):
    """A pool of two dice leaves nothing to choose, so it looms at once."""
    client.move("upset.loom", actor=actor["id"], pool={"extra": "2d8"}, aim="Cast off", faces=[5, 6])


def test_the_gm_is_asked_who_gives_in(server, screen):
    table = server.new_table(options=["upsets"])
    ada = table.join("Ada")
    ada.move("character.ready", name="Brenna Coalhand")
    table.join("Bo").move("character.ready", name="Pip Underbough")
    table.move("challenge.add", name="Goblins")
    loom(ada, table.pieces("character")[0])
    gm = screen(LAPTOP).sit(table)
    gm.tap("Give in…")
    expect(gm.dialog.locator(".menu button")).to_have_text(["Pip Underbough", "Goblins"])
    gm.tap("Goblins", within=gm.dialog)
    gm.reads("Goblins give in")
    assert [each["plot_points"] for each in table.pieces("character")] == [1, 1]


@pytest.mark.parametrize("way", ["troupe.retire", "troupe.play"])
def test_controls_act_for_the_one_of_a_troupe_who_is_in_play(server, screen, way):
    table = server.new_table(options=["troupes", "upsets"])
    seat = table.join("Ada")
    for name in ("Brenna Coalhand", "Mother Orrek"):
        seat.move("character.ready", name=name)
    brenna, orrek = table.pieces("character")
    table.move("challenge.add", name="Goblins")
    ada = screen(LAPTOP).sit(seat)
    ada.tap("Dwarf d8", "Clear the pool")
    if way == "troupe.retire":
        seat.move(way, actor=brenna["id"], epilogue="She opens a forge.")
        expect(ada.card("Mother Orrek")).to_contain_text("Enters next session")
        table.move("troupe.play", actor=orrek["id"])
    else:
        table.move("session.end")
        seat.move(way, actor=orrek["id"])
        table.move("session.start")
    table.move("character.new", name="Pilot", gmc=True)
    loom(table, table.pieces("character")[-1])
    ada.tap("Give in Mother Orrek")
    ada.reads("Mother Orrek gives in")


@pytest.mark.makes("upset.aim")
def test_an_upsets_stakes_name_only_those_in_the_scene_and_show_on_its_card(server, screen):
    table = server.new_table(options=["upsets", "troupes"])
    seat = table.join("Ada")
    for name in ("Brenna Coalhand", "Mother Orrek"):
        seat.move("character.ready", name=name)
    table.move("extra.add", name="Guard")
    table.move("scene.frame", distinctions=["Moored"])
    loom(seat, table.pieces("character")[0])
    ada = screen(PHONE).sit(seat)
    ada.show("Scene")
    ada.tap("Aim…")
    removes = ada.dialog.get_by_role("group", name="Whom it removes from the scene")
    expect(removes.get_by_role("button")).to_have_count(2)
    ada.tap("Guard", within=removes)
    ada.tap("Moored", "Set the stakes", within=ada.dialog)
    expect(ada.card("Cast off")).to_contain_text("It would remove Guard, and end Moored.")
    ada.tap("Resolve")
    expect(ada.card("Guard")).to_contain_text("Offstage")


def test_a_card_is_featured_from_the_tray_and_stays_in_view(server, screen):
    table = server.new_table(options=["setting-definition"])
    seat = table.join("Ada")
    table.move("override", piece="setting-board", values={"phase": 3, "step": "current age", "turn": "gm"})
    table.move("setting.current_age", name="The Hush", difference="No bells ring.", gmc="The Bellwright")
    table.move("setting.pass", to=seat.seat)
    ada = screen(PHONE).sit(seat)
    ada.tap("Feature a card…", within=ada.tray)
    ada.tap("Feature The Hush", within=ada.dialog)
    expect(ada.dialog).to_have_count(0)
    table.move("setting.pass")
    table.move("setting.skip")
    ada.show("Scene")
    expect(ada.card("The setting").get_by_text("The Bellwright")).to_be_hidden()
    expect(ada.card("The setting").get_by_text("No bells ring.")).to_be_visible()


@pytest.mark.makes("bane.open", "bane.habits")
def test_the_bane_pools_forms_open_with_its_present_values(server, screen):
    table = server.new_table(options=["bane-pool"])
    table.move("bane.open", size=10)
    table.move("bane.habits", gmc_traits="Alert Guard d8", grow_by_steps=True)
    before = table.pieces("bane-pool")
    gm = screen(LAPTOP).sit(table)
    for form in ("Set the opening pair", "GMC traits, and how it grows"):
        gm.tap("Spend…", form)
        gm.submit()
    assert table.pieces("bane-pool") == before


def test_the_order_shows_nobody_as_acting_who_has_left_play(server, screen):
    table = server.new_table(options=["troupes"])
    seat = table.join("Ada")
    for name in ("Brenna Coalhand", "Mother Orrek"):
        seat.move("character.ready", name=name)
    brenna, orrek = (each["id"] for each in table.pieces("character"))
    table.move("challenge.add", name="Goblins")
    table.move("order.start", first=brenna)
    gm = screen(LAPTOP).sit(table)
    turns = gm.card("Action order").get_by_role("listitem")
    expect(turns).to_have_text(["Brenna Coalhand now", "Goblins"])
    table.move("troupe.play", actor=orrek)
    expect(turns).to_have_text(["Mother Orrek", "Goblins"])
    expect(gm.page.get_by_text("Has the turn", exact=True)).to_have_count(0)
    table.move("order.pass", to=orrek)
    expect(turns).to_have_text(["Brenna Coalhand done", "Mother Orrek now", "Goblins"])
    seat.move("troupe.retire", actor=orrek, epilogue="She keeps bees.")
    expect(turns).to_have_text(["Brenna Coalhand done", "Goblins"])
