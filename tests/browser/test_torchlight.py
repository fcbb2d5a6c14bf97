import json
import re

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.torchlight import sheet


def starts(text):
    return re.compile(f"^{re.escape(text)}")


def test_a_character_is_made_on_a_phone_wins_a_fight_and_gains_a_level(own_server, screen):
    table = own_server.new_table("torchlight")
    gm, ada = screen(LAPTOP, color_scheme="dark").sit(table), screen(PHONE, has_touch=True).sit(table.join("Ada"))
    ada.tap(starts("Dwarf"), starts("Combat"), starts("Advanced Weapons"))
    expect(ada.button(starts("Dodge Blow Needs Combat 2"))).to_be_disabled()
    ada.is_sound()
    ada.page.reload()
    expect(ada.page.get_by_text("2 skills left to pick.")).to_be_visible()
    ada.tap(starts("Charge"), starts("First Aid"))

    own_server.load_dice(1, 3, 6, 4, 4, 4)
    ada.tap("Roll Body and Luck")
    expect(ada.page.get_by_text("The d8 for Body shows 1.")).to_be_visible()
    ada.is_sound()
    ada.tap("Take 4", "d6 Body · +1 Luck", "Roll points", "Roll gold")
    expect(ada.page.get_by_text("No dwarf can wield a long bow.")).to_be_visible()
    ada.is_sound()
    ada.tap("Buy Sword for 25 gold", "Armour", "Buy Leather for 10 gold", "Gear", "Buy Torch for 0.05 gold")
    expect(ada.page.get_by_label("Purse")).to_have_text("84 gold, 1 electrum, 4 silver and 5 copper")
    ada.tap("Done shopping")
    ada.fill({"Name": "Dunra <b>"}, ada.page)
    ada.page.reload()
    ada.tap("Join the party")
    expect(gm.card("Dunra <b>")).to_contain_text("Body 10/10")

    ada.tap("Save", "Poison")
    expect(ada.tray).to_contain_text("d12 + 1 Dwarven Saves, to beat 6")
    ada.is_sound()
    ada.fill({"I roll real dice": True, "Face of Save d12": 6}, ada.tray)
    ada.tap("Roll")
    gm.reads("Dunra <b> succeeds at Save (poison): 7")

    gm.tap("Foes", starts("Goblin"))
    gm.submit()
    own_server.load_dice(3, 10, 7, 2, 1)
    gm.tap("Start fight", "Roll turn order")
    expect(gm.tray).to_contain_text("Goblin")
    gm.tap("Attack", "Roll", "End turn", within=gm.tray)
    expect(ada.card("Dunra <b>")).to_contain_text("Body 6/10")
    expect(ada.page.get_by_text("Your turn")).to_be_visible()
    ada.show("Scene")
    ada.tap("Attack Goblin", "Charge")
    expect(ada.tray).to_contain_text("d12 + 1 Combat + 1 Goblin Fighter, to beat 6")
    expect(ada.tray).to_contain_text("Exactly 2/3")
    ada.is_sound()
    gm.is_sound()
    ada.fill({"Face of Sword d12": 11}, ada.tray)
    ada.tap("Roll")
    gm.reads("Goblin is defeated.")

    gm.tap("End fight", "Award XP")
    gm.submit({"XP": 115})
    ada.show("Sheet")
    ada.tap(starts("Combat 1"), "d8 Body")
    ada.fill({"Face of Body d8": 5}, ada.page)
    ada.tap("Roll points")
    expect(ada.card("Dunra <b>")).to_contain_text("Level 2 · 165 XP")
    expect(ada.card("Dunra <b>")).to_contain_text("Body 11/15")
    ada.is_sound()


def test_a_favored_weapon_and_the_rolls_that_wait_for_real_dice(own_server, screen):
    table = own_server.new_table("torchlight")
    seat = table.join("Ada")
    file = sheet(
        "Human", ["Set vs Charge"], ["Spear"], armour="Leather", level=3, training={"Combat": 3}, todo={"skills": 1}
    )
    hero = table.move("character.import", file=file)["put"][0]["id"]
    table.move("character.give", character=hero, seat=seat.seat)
    ogre = table.move("foe.add", creature="Ogre")["put"][0]["id"]
    table.move("fight.start", faces=[12, 1])
    ada = screen(PHONE).sit(seat)
    ada.tap(starts("Favored Weapon"))
    ada.submit({"Weapon": "Spear"})
    ada.page.get_by_label("Wait for my real dice").click()
    ada.tap("Brace", "End turn")
    ada.reads("It is Ogre’s turn.")

    table.move("attack", fighter=ogre, target=hero, tactics=["charge"])
    expect(ada.tray).to_contain_text("+ 1 Favored Weapon")
    ada.fill({"I roll real dice": True, "Face of Spear d12": 5}, ada.tray)
    ada.tap("Strike")
    ada.reads("3 base × 2 Set vs Charge + 1 Spear")
    table.move("attack", fighter=ogre, target=hero, tactics=["charge"], faces=[6])
    ada.fill({"Face of Armour d6": 6}, ada.tray)
    ada.tap("Roll armour")
    ada.reads("Wren’s armour blocks 1 of 8.")


def test_dodging_casting_and_a_character_file(own_server, screen):
    table = own_server.new_table("torchlight")
    seat = table.join("Ada")
    magic = {"training": {"Magic": 1}, "power": 3, "realms": ["Fire"], "spells": ["Ember Dart"], "scrolls": ["Kindle"]}
    file = sheet("Elf", ["Dodge Blow", "Cast Spells", "Scroll Lore"], **magic)
    hero = table.move("character.import", file=file)["put"][0]["id"]
    table.move("character.give", character=hero, seat=seat.seat)
    wolf = table.move("foe.add", creature="Wolf")["put"][0]["id"]
    ada = screen(PHONE, color_scheme="dark").sit(seat)

    table.move("attack", fighter=wolf, target=hero, faces=[8])
    expect(ada.tray).to_contain_text("Wolf hits Wren with Fangs. Dodge")
    ada.is_sound()
    own_server.load_dice(9, 7)
    ada.tap("Dodge")
    ada.reads("Wren dodges: 9 against 8.")
    ada.tap("Cast Ember Dart", "Wolf", "Roll")
    ada.reads("Wolf takes 4 damage")
    ada.tap("Learn Kindle")
    ada.submit({"Real dice": "12"})
    expect(ada.button("Cast Kindle")).to_be_visible()

    with ada.page.expect_download() as download:
        ada.tap("More for Wren", re.compile("^Save as a file"))
    assert json.loads(download.value.path().read_text())["spells"] == ["Ember Dart", "Kindle"]
    gm = screen(LAPTOP).sit(own_server.new_table("torchlight"))
    gm.tap("Character")
    gm.page.get_by_label("Import a character file").set_input_files(download.value.path())
    expect(gm.card("Wren")).to_contain_text("Power 2/3")
