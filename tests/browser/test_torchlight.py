import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.torchlight import sheet


def starts(text):
    return re.compile(f"^{re.escape(text)}")


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_demo_is_three_taps_from_a_roll_and_a_routine_roll_is_two(own_server, screen, size):
    gm = screen(size)
    gm.page.goto(own_server.url)
    own_server.load_dice(7, 2, 3)
    gm.tap(starts("The Bell Under Marl Hill"), "Check", "Roll")
    gm.reads("Brunna Tinsdottir succeeds on the save: 7")
    gm.tap("Play The winch room", "Reveal Goblin 1")
    gm.tap("Attack", "Roll", within=gm.tray)
    gm.reads("misses Goblin 1")

    gm.button("Check").press("Enter")
    expect(gm.tray).to_contain_text("Exactly 1/2")
    for _ in range(20):
        gm.page.keyboard.press("Tab")
        if gm.page.evaluate("document.activeElement.textContent") == "Roll":
            break
    gm.page.keyboard.press("Enter")
    gm.reads("Brunna Tinsdottir fails the save: 3")
    expect(gm.button("Play The barrow door")).to_be_visible()
    gm.is_sound()


@pytest.mark.makes("character.race", "character.train", "character.finish", "skill.pick", "skill.drop")
@pytest.mark.makes("points.base", "points.roll", "points.settle", "gold.roll", "shop.buy", "shop.sell", "shop.done")
@pytest.mark.makes("gear.ready", "gear.stow", "attack")
def test_a_character_is_made_on_a_phone_wins_a_fight_and_gains_a_level(own_server, screen):
    table = own_server.new_table("torchlight")
    gm, ada = screen(LAPTOP, color_scheme="dark").sit(table), screen(PHONE, has_touch=True).sit(table.join("Ada"))
    ada.tap(starts("Elf"), "1 Race", starts("Dwarf"))
    expect(ada.card("Ada’s dwarf")).to_be_visible()
    ada.tap("2 Train", starts("Combat"), starts("History"))
    ada.page.get_by_role("button", name=starts("History"), pressed=True).click()
    ada.tap(starts("Advanced Weapons"))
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
    ada.tap("Buy Sword for 25 gold", "Dagger: Wield", "Sword: Wield")
    expect(ada.page.get_by_role("listitem").filter(has_text="In hand")).to_contain_text("Return for 25 gold")
    ada.tap("Armour", "Buy Leather for 10 gold", "Gear", "Buy Torch for 5 copper")
    ada.tap("Buy Arrow for 1 gold", "Arrow: Return for 1 gold")
    expect(ada.page.get_by_label("Purse")).to_have_text("84 gold, 1 electrum, 4 silver and 5 copper")
    ada.tap("Done shopping")
    ada.fill({"Name": "Dunra <b>"}, ada.page)
    ada.page.reload()
    ada.tap("Join the party")
    expect(gm.card("Dunra <b>")).to_contain_text("Body 10/10")

    ada.tap("Put away Sword", "Wield Sword", "Save", "Poison")
    expect(ada.button("Spend Luck")).to_have_accessible_description("+24%")
    expect(ada.tray).to_contain_text("d12 + 1 Dwarven Saves, to beat 6")
    ada.is_sound()
    ada.fill({"I roll real dice": True, "Face of Save d12": 6}, ada.tray)
    ada.tap("Roll")
    gm.reads("Dunra <b> succeeds on the save (poison): 7")

    gm.tap("Foes", starts("Goblin Stand-in"))
    own_server.load_dice(3, 10, 7, 2, 1)
    gm.tap("Start fight", "Roll turn order")
    expect(gm.tray).to_contain_text("Goblin")
    gm.tap("Attack", "Roll", "End turn", within=gm.tray)
    expect(ada.card("Dunra <b>")).to_contain_text("Body 6/10")
    expect(ada.waiting).to_have_text("Waiting for you (Dunra <b>) to act.")
    ada.show("Scene")
    ada.tap("Attack Goblin", "Charge")
    expect(ada.tray).to_contain_text("d12 + 1 Combat + 1 Goblin Fighter, to beat 6")
    expect(ada.tray).to_contain_text("Exactly 2/3")
    ada.tap("More")
    expect(ada.tray).to_contain_text("Likeliest damage after armour: 0")
    ada.is_sound()
    gm.is_sound()
    own_server.load_dice(1)
    ada.fill({"Face of Sword d12": 11}, ada.tray)
    ada.tap("Roll")
    gm.reads("Goblin is defeated.")

    gm.tap("End the fight", "Award XP")
    gm.submit({"XP": 115})
    ada.show("Sheet")
    ada.tap(starts("Combat 1"), "d8 Body")
    ada.fill({"Face of Body d8": 5}, ada.page)
    ada.tap("Roll points")
    expect(ada.card("Dunra <b>")).to_contain_text("Level 2 · 165 XP")
    expect(ada.card("Dunra <b>")).to_contain_text("Body 11/15")
    ada.is_sound()


@pytest.mark.makes("answer")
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
    ada.tap("Spear", within=ada.dialog)
    ada.page.get_by_label("Wait for my real dice").click()
    ada.tap("Brace", "End turn")
    ada.reads("It is Ogre’s turn.")

    table.move("attack", fighter=ogre, target=hero, tactics=["charge"])
    expect(ada.tray).to_contain_text("+ 1 Favored Weapon")
    ada.fill({"I roll real dice": True, "Face of Spear d12": 5}, ada.tray)
    own_server.load_dice(1, 1)
    ada.tap("Strike")
    ada.reads("3 base × 2 Set vs Charge + 1 Spear")
    table.move("attack", fighter=ogre, target=hero, tactics=["charge"], faces=[6])
    ada.fill({"Face of Armour d6": 6}, ada.tray)
    ada.tap("Roll armour")
    ada.reads("Wren’s armour blocks 1 of 8.")


@pytest.mark.makes("dodge", "cast", "scroll.cast", "realm.pick", "wealth.rate", "wealth.test")
def test_dodging_casting_wealth_and_a_character_file(own_server, screen):
    table = own_server.new_table("torchlight")
    seat = table.join("Ada")
    magic = {
        "training": {"Magic": 1},
        "power": 3,
        "realms": ["Fire"],
        "spells": ["Ember Dart"],
        "todo": {"realm": True},
    }
    magic |= {"scrolls": ["Kindle", "Fan of Flame"]}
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
    ada.tap("Cast Ember Dart", "Roll")
    ada.reads("Wolf takes 4 damage")
    own_server.load_dice(1, 12)
    ada.tap(starts("Life"))
    expect(ada.button("Cast Mend")).to_be_visible()
    ada.tap("Cast Fan of Flame")
    expect(ada.tray).to_contain_text("Uses up the scroll · 3 targets")
    ada.tap("Spend Luck", "Roll")
    ada.reads("Wolf takes 4 damage, and has 1 Body")
    ada.tap("Learn Kindle")
    ada.submit({"Real dice": "12"})
    expect(ada.button("Cast Kindle")).to_be_visible()

    with ada.page.expect_download() as download:
        ada.tap("More for Wren", re.compile("^Save as a file"))
    assert json.loads(download.value.path().read_text())["spells"] == ["Ember Dart", "Mend", "Kindle"]
    other = own_server.new_table("torchlight")
    other.move("wealth.choose", way="trait")
    gm = screen(LAPTOP).sit(other)
    gm.tap("Character")
    gm.page.get_by_label("Import a character file").set_input_files(download.value.path())
    expect(gm.card("Wren")).to_contain_text("Power 2/3")
    gm.tap("Wren Rate…")
    gm.submit({"Rating": 2})
    gm.tap("Wren Check…")
    gm.submit({"Purchase": "a mule", "Real dice": "4"})
    gm.reads("Wren can afford a mule: 6")


def seated(table, seat, *args, **fields):
    hero = table.move("character.import", file=sheet(*args, **fields))["put"][0]["id"]
    table.move("character.give", character=hero, seat=seat.seat)
    return hero


def test_the_tray_follows_a_fight_as_others_change_it(own_server, screen):
    table = own_server.new_table("torchlight")
    seat = table.join("Ada")
    seated(table, seat, "Human", ["Cast Spells", "Set vs Charge"], power=3, spells=["Mend", "Ember Dart"])
    tam = seated(table, seat, name="Tam")
    wolf = table.move("foe.place", name="Wolf", count=2)["put"][0]["id"]
    table.move("harm", fighter=tam, damage=21, type="fire")
    ada = screen(PHONE).sit(seat)
    ada.tap("Cast Mend")
    expect(ada.tray.get_by_role("button", pressed=True)).to_have_text(["Tam"])
    ada.tap("Cancel")

    table.move("fight.start", faces=[12, 11, 2, 1])
    expect(ada.waiting).to_have_text("Waiting for you (Wren) to act.")
    expect(ada.tray.locator(".tl-actions button")).to_have_text(["Attack", "Cast", "Move", "Check"])
    ada.tap("Cast", within=ada.tray)
    expect(ada.tray.get_by_role("button", pressed=True)).to_have_text(["Tam"])
    ada.fill({"Spell": "Ember Dart"}, ada.tray)
    expect(ada.tray.get_by_role("button", pressed=True)).to_have_text(["Wolf 1"])
    table.move("harm", fighter=wolf, damage=9, type="fire")
    expect(ada.tray).to_contain_text("Choose a target.")
    table.move("heal", fighter=wolf, body=9)
    ada.show("Scene")
    ada.tap("Wren: attack Wolf 1")
    expect(ada.button("Roll")).to_be_visible()
    table.move("harm", fighter=wolf, damage=9, type="fire")
    expect(ada.tray).to_contain_text("Choose a target.")
    expect(ada.button("Roll")).to_have_count(0)
    ada.tap("Cancel")

    table.move("heal", fighter=tam, body=9)
    ada.tap_twice(ada.button("End turn"))
    expect(ada.waiting).to_have_text("Waiting for you (Tam) to act.")
    table.move("scene.light", light="dim")
    ada.reads("The scene is now in dim light.")
    expect(ada.journal).not_to_contain_text("Wolf 2’s turn")


def test_a_second_tap_jumps_no_step_of_creation(own_server, screen):
    table = own_server.new_table("torchlight")
    seat = table.join("Ada")
    hero = seat.move("character.new", race="Elf")["put"][0]["id"]
    ada = screen(PHONE).sit(seat)
    ada.tap_twice(ada.button(starts("Combat")))
    expect(ada.page.get_by_text("3 skills left to pick.")).to_be_visible()
    for skill in ("History", "Charge", "First Aid"):
        seat.move("skill.pick", character=hero, skill=skill)
    seat.move("points.base", character=hero, faces=[1, 1])
    ada.tap_twice(ada.button("Take 3"))
    expect(ada.page.get_by_text("The d4 for Luck shows 1.")).to_be_visible()
    assert len(seat.pieces("character")[0]["todo"]["ones"]) == 1
