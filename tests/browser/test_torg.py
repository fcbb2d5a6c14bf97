import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_demo_is_five_taps_from_a_roll_and_a_routine_roll_is_two_beyond_its_traits(own_server, screen, size):
    gm = screen(size)
    gm.page.goto(own_server.url)
    own_server.load_dice(9, 2, 2)
    gm.tap(re.compile("^The Last Train Out"))
    gm.show("Party")
    gm.tap("Sheet of Sergeant Flint", "Combat d10", "Roll")
    gm.reads("Sergeant Flint succeeds heroically: 9 against 4.")
    own_server.load_dice(3, 4, 5, 6, 6)
    gm.tap("Tech d10", "Once a Marine d8", "Survival d8")
    gm.tap("Roll", "Accept")
    gm.reads("Sergeant Flint fails: 9 against 12.")
    gm.show("Scene")
    expect(gm.button("Reveal Raptors")).to_be_visible()
    gm.is_sound()


@pytest.mark.makes("reality.reconnect", "trait.recover")
def test_reconnecting_recovering_gear_and_using_an_opportunity(own_server, screen):
    table = own_server.new_table("torg", options=["disconnection-limit"])
    seat = table.join("Ada")
    seat.move("character.ready", name="Kage")
    seat.move("trait.shut_down", actor=seat.pieces("character")[0]["id"], name="Kevlar Vest")
    ada = screen(PHONE).sit(seat)
    own_server.load_dice(8, 8, 2, 2, 2, 2, 2)
    # The sword is picked, and is barred once Kage disconnects.
    ada.tap(re.compile("^Magic Sword d8"), "Disconnect, to earn 1 PP", "Reconnect", "Roll", "Accept")
    ada.reads("Kage reconnects.")
    own_server.load_dice(8, 8, 2, 2, 1, 2)
    ada.tap("Recover Kevlar Vest", "Roll", "Accept")
    ada.reads("Kage has Kevlar Vest back.")
    ada.tap(re.compile("^Activate"))
    ada.is_sound()
    ada.tap(re.compile("^A d10 stunt"))
    ada.reads("Kage has Big stunt d10.")
    table.move("pack.drop", pack="cosms", name="Core Earth")
    ada.reads("Core Earth is off the list, but stays the reality here until the GM changes cosm.")
    ada.show("Scene")
    expect(ada.page.get_by_role("region", name="Reality")).to_contain_text("Tech 20")


def test_an_action_a_reaction_and_a_doom_spend(own_server, screen):
    table = own_server.new_table("torg")
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(table.join("Ada"))
    ada.tap(re.compile("^Sergeant Flint"))
    gm.tap("Change cosm")
    expect(gm.dialog.get_by_label("Cosm", exact=True).locator("option:checked")).to_have_text("Core Earth")
    gm.submit({"Cosm": "Living Land"})
    gm.tap("Bestiary", re.compile("^Raptors"))

    ada.tap("Combat d10", re.compile("^Service Rifle d8"))
    ada.fill({"Against": "Raptors"}, ada.tray)
    expect(ada.tray).to_contain_text("Service Rifle is beyond Living Land (Tech 20 over 4)")
    ada.tap(re.compile(r"^Tech \d+\.\d%"), within=ada.tray)
    expect(ada.tray.get_by_label("The opposition")).to_contain_text("Tech")
    ada.is_sound()
    own_server.load_dice(9, 8, 2, 1, 3, 3, 2, 2, 2)
    ada.tap("Roll", "Accept")
    gm.reads("Raptors lose a d8")
    gm.tap("Step up the smallest")
    expect(ada.page.get_by_text("Doom d8 d6")).to_be_visible()

    gm.tap("Spend…", re.compile("^Add a die to your next roll"))
    gm.tap("d8", within=gm.dialog)
    gm.submit()
    gm.tap("Attack")
    expect(gm.tray.get_by_label("Against").locator("option:checked")).to_have_text("Sergeant Flint")
    expect(gm.tray).to_contain_text("Doom die")
    gm.is_sound()
    own_server.load_dice(2, 2, 9, 2, 8, *[2] * 8)
    gm.tap("Roll", "Accept")
    expect(ada.tray.get_by_label("The usual pool")).to_contain_text("Spirit")
    ada.tap("Roll", "Accept", "Take it as Mental, for 1 PP")
    expect(ada.button(re.compile("^Mental d"))).to_be_visible()


def test_after_a_death_the_controls_are_the_living_heros(own_server, screen):
    table = own_server.new_table("torg")
    seat = table.join("Ada")
    seat.move("character.ready", name="Kage")
    kage = seat.pieces("character")[0]["id"]
    table.move("trait.set", actor=kage, name="Physical trauma", set="trauma", size=12)
    for _ in range(2):
        table.move("condition.take", actor=kage, name="Physical", size=12)
    table.move("scene.next", downtime=True)
    ada = screen(PHONE).sit(seat)
    expect(ada.card("Kage").get_by_text("Dead", exact=True)).to_be_visible()
    ada.tap(re.compile("^Sergeant Flint"))
    ada.reads("Ada plays Sergeant Flint.")
    flint = seat.pieces("character")[1]["id"]
    table.move("plot_points.give", actor=flint, count=3)
    own_server.load_dice(5, 1, 2)
    seat.move("act", actor=flint, pool=["Tech"])
    table.move("condition.take", actor=flint, name="Physical")
    ada.tap_twice(ada.button("Take it as Mental, for 1 PP"))
    ada.tap("Activate… Sergeant Flint", re.compile("^A d8 push"), "Call on a resource, for 1 PP")
    ada.submit({"Specialty": "Combat d10", "Name": "Old Squad"})
    ada.reads("Sergeant Flint has Old Squad d8.")
    assert [hero["plot_points"] for hero in seat.pieces("character")] == [1, 1]
    ada.is_sound()


@pytest.mark.makes("character.guided")
def test_the_gm_writes_a_cosm_and_a_player_comes_from_it(server, screen):
    table = server.new_table("torg")
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(table.join("Ada"))
    gm.tap("Table menu", "Game data")
    gm.fill({"Pack": "Cosms"})
    gm.tap("Write a new entry")
    gm.fill({"Name": "Tharkold", "Tech": 23})
    gm.tap("Save")
    expect(gm.dialog).to_contain_text("Tharkold")
    ada.tap("Guided creation")
    ada.fill({"Name": "Wren"} | {f"Distinction {n}": f"Scar {n}" for n in (1, 2, 3)})
    ada.tap_twice(ada.button("Next"))
    ada.tap(re.compile("^Tharkold"), "Next", "Magic d10", "Next")
    expect(ada.button(re.compile("^Sorcery"))).to_contain_text("Beyond Tharkold")
    ada.is_sound()
    ada.page.reload()
    ada.tap(
        "Guided creation", re.compile("^Cyberware"), "Next", re.compile("^Cyberdeck"), re.compile("^Revolver"), "Next"
    )
    ada.tap("Crime", within=ada.dialog.get_by_role("group", name="Master"))
    ada.tap("Combat", "Vehicle", within=ada.dialog.get_by_role("group", name="Expert"))
    expect(ada.dialog).to_contain_text("It needs three Expert specialties.")
    ada.tap("Tech", within=ada.dialog.get_by_role("group", name="Expert"))
    ada.tap("Next", re.compile("^Storm Knight"), re.compile("^Leave No One"))
    ada.submit()
    expect(ada.button("Tech d4")).to_be_visible()
    expect(ada.card("Wren")).to_contain_text("Home: Tharkold")
    ada.tap(re.compile("^Edit"), "Home cosm")
    expect(ada.dialog.get_by_label("Cosm", exact=True).locator("option:checked")).to_have_text("Tharkold")
    ada.submit({"Cosm": "Aysle"})
    ada.tap("Character", "Guided creation")
    expect(ada.dialog.get_by_label("Name", exact=True)).to_have_value("")


def test_a_half_made_character_stays_at_its_table_and_no_illegal_page_lets_it_by(server, screen):
    table = server.new_table("torg")
    here, elsewhere = table.join("Ada"), server.new_table("torg").join("Ada")
    ada = screen(PHONE).sit(here)
    ada.tap("Guided creation")
    ada.fill({"Name": "Wren", "Distinction 1": "Scar", "Distinction 2": "Scar", "Distinction 3": "Oath"})
    ada.tap("Next")
    expect(ada.dialog).to_contain_text("Scar is there twice.")
    ada.fill({"Distinction 2": "Debt"})
    ada.tap("Next", re.compile("^Aysle"), "Next", "Next", re.compile("^Sorcery"), re.compile("^Cyberware"), "Next")
    expect(ada.dialog.get_by_text("It needs one ability set.")).to_be_focused()

    ada.sit(elsewhere).tap("Guided creation")
    expect(ada.dialog.get_by_label("Name", exact=True)).to_have_value("")
    table.move("pack.drop", pack="ability sets", name="Cyberware")
    ada.sit(here).tap("Guided creation")
    expect(ada.button(re.compile("^Sorcery"))).to_have_attribute("aria-pressed", "true")
    ada.tap("Next")
    expect(ada.dialog).to_contain_text("Step 5 of 7")


def test_a_player_with_two_heroes_can_read_of_an_opportunity_and_no_hero_is_taken_for_a_foe(own_server, screen):
    table = own_server.new_table("torg")
    seat = table.join("Ada")
    for name in ("Kage", "Sergeant Flint"):
        seat.move("character.ready", name=name)
    own_server.load_dice(5, 1, 2)
    seat.move("act", actor=seat.pieces("character")[0]["id"], pool=["Tech"])
    ada = screen(PHONE).sit(seat)
    expect(ada.button(re.compile("^Activate"))).to_have_count(2)
    assert ada.tray.get_by_text("The GM rolled an opportunity.").bounding_box()["width"] > 120
    gm = screen(LAPTOP).sit(table)
    gm.tap("More for Kage")
    expect(gm.dialog).to_contain_text("Set by hand")
    expect(gm.dialog).not_to_contain_text("bestiary")


@pytest.mark.makes("doom.buy", "reality.stress")
def test_the_gm_buys_one_opportunity_for_doom_and_one_as_reality_stress(own_server, screen):
    table = own_server.new_table("torg", options=["reality-stress"])
    seat = table.join("Ada")
    seat.move("character.ready", name="Kage")
    own_server.load_dice(1, 1, 1, 2, 2)
    seat.move("act", actor=seat.pieces("character")[0]["id"], pool=["Tech", "Herod IV Pistol"])
    gm = screen(LAPTOP).sit(table)
    gm.tap("Add a d6")
    gm.reads("Doom pool: d6 d6 d6.")
    gm.tap("Reality stress")
    gm.reads("Kage takes Reality stress d8.")
