import re

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE


def test_an_action_a_reaction_and_a_doom_spend(own_server, screen):
    table = own_server.new_table("torg")
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(table.join("Ada"))
    ada.tap(re.compile("^Sergeant Flint"))
    gm.tap("Change cosm")
    gm.submit({"Cosm": "Living Land"})
    gm.tap("Ready foe")
    gm.submit({"Name": "Raptors"})

    ada.tap("Combat d10", re.compile("^Service Rifle d8"))
    ada.fill({"Against": "Raptors"}, ada.tray)
    expect(ada.tray).to_contain_text("Service Rifle is beyond Living Land (Tech 20 over 4)")
    ada.tap(re.compile(r"^Tech \d+\.\d%"), within=ada.tray)
    expect(ada.tray.get_by_label("The opposition")).to_contain_text("Tech")
    ada.is_sound()
    own_server.load_dice(9, 8, 2, 1, 3, 3, 2, 2, 2)
    ada.tap("Roll", "Accept")
    gm.reads("Raptors loses a d8")
    gm.tap("Step up the smallest")
    expect(ada.page.get_by_text("Doom d8 d6")).to_be_visible()

    gm.tap("Spend…", "Add a die to your next roll")
    gm.tap("d8", within=gm.dialog)
    gm.submit()
    gm.tap("Attack")
    gm.fill({"Against": "Sergeant Flint"}, gm.tray)
    expect(gm.tray).to_contain_text("Doom die")
    gm.is_sound()
    own_server.load_dice(2, 2, 9, 2, 8, *[2] * 8)
    gm.tap("Roll", "Accept")
    expect(ada.tray.get_by_label("The usual pool")).to_contain_text("Spirit")
    ada.tap("Roll", "Accept", re.compile("^Change its kind"))
    ada.submit({"To": "Mental"})
    expect(ada.button(re.compile("^Mental d"))).to_be_visible()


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
    ada.fill({"Name": "Wren", "Cosm": "Tharkold"} | {f"Distinctions {n}": f"Scar {n}" for n in (1, 2, 3)})
    ada.tap("Cyberware", "Cyberdeck", "Revolver", "Storm Knight", "Leave No One")
    ada.tap("Crime", within=ada.dialog.get_by_role("group", name="Master"))
    ada.tap("Combat", "Vehicle", within=ada.dialog.get_by_role("group", name="Expert"))
    expect(ada.dialog).to_contain_text("It needs three Expert specialties.")
    ada.tap("Tech", within=ada.dialog.get_by_role("group", name="Expert"))
    ada.is_sound()
    ada.submit()
    expect(ada.card("Wren")).to_contain_text("Home: Tharkold")
