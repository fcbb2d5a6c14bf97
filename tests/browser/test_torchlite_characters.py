import re

import pytest
from playwright.sync_api import expect

from rushlight.games.torchlite.making.quick import quick_character
from tests.support.browser import LAPTOP, PHONE


@pytest.mark.makes("character.guided")
def test_guided_creation_on_a_phone_survives_a_refresh(server, screen):
    ada = screen(PHONE).sit(server.new_table().join("Ada"))
    ada.tap("Guided creation")
    ada.fill({"Name": "Wren", "People": "Elf (Wood)", "Profession": "Ranger", "Persona": "Cipher"})
    ada.tap_twice(ada.button("Next"))
    expect(ada.dialog).to_contain_text("Step 2 of 7")
    ada.tap("Brawn d10")
    expect(ada.dialog).to_contain_text("Attributes take d10 d8 d8 d6 d6 d6")
    ada.is_sound()
    ada.page.reload()
    ada.tap("Guided creation", "Charisma d4", "Brains d6", "Composure d8", "Alertness d6")
    expect(ada.dialog).not_to_contain_text("Attributes take")
    ada.tap_twice(ada.button("Next"))
    expect(ada.dialog).to_contain_text("Step 3 of 7")
    ada.tap("Next")
    ada.fill({"Specialties 3": "Knots"})
    ada.is_sound()
    ada.tap("Next", "Drop Quarry")
    ada.fill({"Search the list": "tough"})
    ada.tap("Take Tough")
    ada.is_sound()
    ada.tap("Next", "Next")
    ada.submit({"Reckless": True})
    for words in ("Knots", "Tough", "Decoding the Cipher"):
        expect(ada.card("Wren")).to_contain_text(words)


def test_a_guided_draft_stays_at_its_own_table(server, screen):
    ada = screen(PHONE).sit(server.new_table().join("Ada"))
    ada.tap("Guided creation")
    ada.fill({"Name": "Wren"})
    ada.sit(server.new_table().join("Ada")).tap("Guided creation")
    expect(ada.dialog.get_by_label("Name", exact=True)).to_have_value("")


@pytest.mark.makes("character.quick", "sfx.remap")
def test_quick_and_random_creation_xp_and_changed_trait_sets(own_server, screen):
    table = own_server.new_table()
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(table.join("Ada"))
    ada.tap("Roll one element")
    ada.submit({"Element": "Persona", "Real dice": "8 2"})
    gm.reads("Ada rolls for persona: Disruptor.")
    ada.tap("Quick creation")
    ada.submit({"Name": "Wren", "People": "Gnome (Fungal)", "Profession": "Fighter", "Persona": "Comrade"})
    gm.tap("Character", "Roll at random")
    own_server.load_dice(8, 4, 3, 1, 1, 1)  # An ogre fighter, one of whose SFX names the roles as a set.
    gm.submit({"Name": "Stranger"})
    expect(ada.card("Stranger")).to_be_visible()

    ada.page.get_by_text("Levelling Up").click()
    ada.tap("10 XP")
    ada.submit()
    ada.tap("10 XP", "Step up a trait")
    ada.fill({"Trait": "Scholar d4"})
    expect(ada.dialog).to_contain_text("It costs 10 XP")
    ada.submit()
    expect(ada.button("Scholar d6")).to_be_visible()

    gm.tap("Open the search", re.compile("^Remove a trait set"))
    gm.submit({"Set": "Roles"})
    gm.tap("Remap…")
    gm.is_sound()
    gm.submit({"Soldier": "Brawn", "Roles": "Any of the Attributes"})
    expect(ada.card("Wren")).to_contain_text("double Brawn")


@pytest.mark.makes("sfx.on_roll", "sfx.use", "sfx.learn")
def test_sfx_are_buttons_that_charge_and_move_the_odds(own_server, screen):
    table = own_server.new_table()
    seat = table.join("Ada")
    seat.move("character.ready", name="Pip Underbough")
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(seat)
    ada.tap("Edit Pip Underbough", "Write an SFX")
    ada.fill({"Name": "Lucky Star"})
    ada.tap("Effect", re.compile("^Add a d6"), "d12", within=ada.dialog)
    expect(ada.dialog).to_contain_text("add a d12.")
    ada.is_sound()
    ada.submit()
    gm.tap("Accept")
    expect(ada.card("Pip Underbough")).to_contain_text("On a roll: add a d12.")
    ada.tap("Listed SFX")
    ada.fill({"Search the list": "reliable"})
    ada.tap("Take Reliable Memory")
    expect(ada.card("Pip Underbough")).to_contain_text("Reliable Memory")
    ada.tap("Done", "Agility d10", "Scout d8")
    odds = ada.tray.get_by_label("Odds")
    expect(odds).to_contain_text("53.9%")
    ada.tap("Lucky Star")
    expect(odds).not_to_contain_text("53.9%")
    own_server.load_dice(4, 4, 1, 2, 3, 9)
    ada.tap("Roll", "Sense Traps")
    expect(ada.dialog).to_contain_text("50.0% 1/2")
    ada.submit()
    ada.tap("Accept")
    gm.reads("Pip Underbough succeeds: 12 against 8")
    expect(ada.button("0 PP")).to_be_visible()

    gm.tap("Sheet of Pip Underbough", "Trigger No Angel")
    ada.tap("Choose how…", "Enthralled")
    ada.submit()
    expect(ada.button("Enthralled d6")).to_be_visible()
    expect(ada.button("1 PP")).to_be_visible()


def test_the_gm_places_foes_from_the_bestiary(server, screen):
    gm = screen(PHONE).sit(server.new_table())
    gm.show("Scene")
    gm.tap("Bestiary")
    gm.fill({"How many": 2})
    gm.is_sound()
    gm.tap(re.compile("^Weir Troll"))
    expect(gm.card("Weir Troll 2")).to_contain_text("Mill Beam")


def test_guided_creation_follows_new_distinctions_and_stops_at_an_illegal_page(server, screen):
    ada = screen(PHONE).sit(server.new_table().join("Ada"))
    ada.tap("Guided creation")
    ada.fill({"Name": "Wren", "People": "Dwarf", "Profession": "Fighter", "Persona": "Cipher"})
    ada.tap("Next", "Brawn d10", "Next")
    expect(ada.dialog.get_by_role("status")).to_be_focused()
    expect(ada.dialog).to_contain_text("Step 2 of 7")
    ada.tap("Brawn d8", "Next", "Next")
    ada.fill({"Specialties 1": "Knots", "Specialties 2": "Knots"})
    expect(ada.dialog.get_by_role("status")).to_have_text(re.compile("^Two traits are called “Knots”"))
    ada.fill({"Specialties 2": "Songs"})
    ada.tap("Back", "Back", "Back")
    ada.fill({"People": "Elf", "Profession": "Mage"})
    ada.tap(*["Next"] * 6)
    ada.submit({"Reckless": True})
    made = ada.card("Wren")
    elf = quick_character(None, "Wren", ["Elf"], ["Mage"], "Cipher")
    for name, size in (elf.attributes | elf.roles | elf.signature_assets | {"Knots": 6, "Songs": 6}).items():
        expect(ada.button(f"{name} d{size}", made)).to_be_visible()
    for sfx in elf.sfx + elf.limits:
        expect(made).to_contain_text(sfx.name)


@pytest.mark.makes("asset.treasure")
def test_a_sheet_marks_treasure_and_offers_only_what_the_rules_allow(server, screen):
    seat = server.new_table().join("Ada")
    seat.move("character.ready", name="Brenna Coalhand")
    brenna = seat.pieces("character")[0]["id"]
    for name, trait_set in (("Ruby", "asset"), ("Damaged", "stress"), ("Demoralized", "stress")):
        seat.move("trait.set", actor=brenna, name=name, set=trait_set, size=8)
    ada = screen(PHONE).sit(seat)
    ada.tap("Edit Brenna Coalhand", "Ruby d8", "Mark as treasure", "Done")
    expect(ada.button("Ruby d8 treasure")).to_be_visible()
    ada.tap("0 XP")
    expect(ada.button(re.compile("^An extra plot point"))).to_be_disabled()
    ada.tap("Close", "Brawn d8")
    effects = ada.tray.get_by_label("Effect", exact=True)
    expect(effects).to_contain_text("Ease Brenna Coalhand’s Demoralized")
    expect(effects).not_to_contain_text("Damaged")
