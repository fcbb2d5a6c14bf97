import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE


def party(server):
    table = server.new_table()
    seats = table.join("Ada"), table.join("Bo")
    for seat, name in zip(seats, ("Pip Underbough", "Brenna Coalhand"), strict=True):
        seat.move("character.ready", name=name)
    return table, *seats


def id_of(table, name):
    return next(each["id"] for each in table.pieces("character") if each["name"] == name)


def write(table, holder, name, rule):
    table.move("rule.write", holder=id_of(table, holder), name=name, rules=[rule])


def test_a_simple_sfx_takes_eight_taps_at_most(server, screen):
    table, seat, _ = party(server)
    ada = screen(PHONE).sit(seat)
    ada.page.evaluate("window.taps = 0; addEventListener('pointerup', () => window.taps++, true)")
    ada.tap("Edit Pip Underbough", "Write an SFX")
    ada.fill({"Name": "Light Feet"})
    ada.tap("Cost", re.compile("^Spend a PP"), within=ada.dialog)
    ada.tap("Effect", re.compile("^Double"), "Scout", within=ada.dialog)
    expect(ada.dialog.get_by_label("Sample roll")).to_contain_text(re.compile(r"\+\d+"))
    ada.is_sound()
    ada.submit()
    assert ada.page.evaluate("taps") <= 8
    screen(PHONE).sit(table).tap("Accept")
    expect(ada.card("Pip Underbough")).to_contain_text("On a roll: spend a PP to double Scout.")


@pytest.mark.makes("sfx.pass", "sfx.end")
def test_triggers_uses_and_help_for_an_ally_are_played_on_a_phone(server, screen):
    table, pips, brennas = party(server)
    write(table, "Pip Underbough", "Duck", {"when": "hurt", "cost": {"uses": "scene"}, "do": "ignore"})
    cheer = {"when": "use", "do": {"add_die": {"size": 12, "on": "ally"}}, "lasts": "scene"}
    write(table, "Pip Underbough", "Cheer", cheer)
    ada, bo = screen(PHONE).sit(pips), screen(PHONE).sit(brennas)
    pip, sheet = id_of(table, "Pip Underbough"), ada.card("Pip Underbough")
    expect(sheet).to_contain_text("1 of 1 left")

    table.move("condition.take", actor=pip, name="Exhausted")
    ada.tap("Let it pass")
    expect(ada.tray).not_to_contain_text("may use Duck")
    table.move("condition.take", actor=pip, name="Damaged", size=10)
    expect(ada.tray).to_contain_text("may use Duck")
    ada.is_sound()
    ada.tap("Use Duck", within=ada.tray)
    expect(sheet).to_contain_text("0 of 1 left")
    expect(ada.button("Damaged d10")).to_have_count(0)

    ada.tap("Use Cheer")
    ada.submit()
    bo.tap("Brawn d8")
    pool = bo.tray.get_by_label("Brenna Coalhand’s pool")
    expect(pool).to_contain_text("Cheer")
    bo.tap("End Cheer")
    expect(pool).not_to_contain_text("Cheer")
    table.move("scene.next")
    expect(sheet).to_contain_text("1 of 1 left")


def test_a_house_rule_is_a_button_for_those_whom_it_binds(server, screen):
    table, seat, _ = party(server)
    rule = {"when": "before", "cost": {"uses": "session"}, "do": {"add_die": {"size": 10}}}
    table.move("rule.write", name="Heroic Effort", binds="characters", rules=[rule])
    table.move("rule.write", name="Dirty Trick", binds="foes", rules=[rule])
    ada = screen(PHONE).sit(seat)
    ada.tap("Scout d8", "Heroic Effort")
    expect(ada.tray.get_by_label("Pip Underbough’s pool")).to_contain_text("Heroic Effort")
    expect(ada.card("Pip Underbough")).not_to_contain_text("Dirty Trick")
    ada.tap("Roll")
    expect(ada.card("Pip Underbough")).to_contain_text("Heroic Effort House rule 0 of 1 left")


def test_a_listed_sfx_is_corrected_in_the_same_editor_and_reaches_its_holder(server, screen):
    table, seat, _ = party(server)
    gm, ada = screen(PHONE).sit(table), screen(PHONE).sit(seat)
    gm.tap("Table menu", "Game data")
    gm.fill({"Pack": "SFX", "Find": "Sense Traps"})
    gm.tap("Edit Sense Traps")
    expect(gm.dialog).to_contain_text("Whoever holds an unchanged copy")
    gm.tap("spend a PP", "Remove this", within=gm.dialog)
    expect(gm.dialog).not_to_contain_text("spend a PP")
    gm.tap("Save", within=gm.dialog)
    expect(ada.card("Pip Underbough")).to_contain_text("where traps are concerned: reroll a die that shows 1.")


def test_the_gm_inflicts_what_was_set_aside_and_refills_uses(server, screen):
    table, seat, _ = party(server)
    rule = {"when": "use", "cost": [{"set_aside": "Hunted"}, {"uses": "session"}], "do": "earn"}
    write(table, "Pip Underbough", "Tempt Fate", rule)
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(seat)
    ada.tap("Use Tempt Fate")
    expect(ada.card("Pip Underbough")).to_contain_text("The GM holds Hunted d6")
    gm.tap("More for Pip Underbough", re.compile("^Inflict what was set aside"))
    gm.submit({"Name": "Tempt Fate"})
    expect(ada.button("Hunted d6")).to_be_visible()
    gm.tap("More for Pip Underbough", re.compile("^Refill SFX uses"))
    gm.submit()
    expect(ada.card("Pip Underbough")).to_contain_text("1 of 1 left")


def test_a_player_has_no_form_that_skips_the_proposal(server, screen):
    ada = screen(PHONE).sit(party(server)[1])
    ada.tap("Open the search")
    expect(ada.dialog.locator("[data-move='sfx.forget']")).to_be_visible()
    expect(ada.dialog.locator("[data-move='sfx.write']")).to_have_count(0)
