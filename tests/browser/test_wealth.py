import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.torchlight import sheet


@pytest.mark.makes(
    "wealth.choose", "coins.give", "coins.pay", "coins.split", "purchase.add", "purchase.mission", "purchase.make"
)
def test_a_torchlight_table_tries_all_three_ways(own_server, screen):
    table = own_server.new_table("torchlight")
    seat = table.join("Ada")
    for name in ("Wren", "Pike", "Sorrel"):
        table.move("character.import", file=sheet(name=name))
    table.move("character.give", character=table.pieces("character")[0]["id"], seat=seat.seat)
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(seat)
    ada.show("Notes")
    wealth = ada.page.get_by_role("region", name="Wealth")

    gm.tap("Split treasure…")
    gm.fill({"Copper": 7})
    expect(gm.dialog).to_contain_text("2 copper each. That leaves 1 copper")
    gm.submit()
    expect(wealth).to_contain_text("In the pot, for the next split: 1 copper.")
    ada.tap("Wren Pay…")
    ada.submit({"Copper": 1, "To": "Pike"})
    expect(wealth).to_contain_text("Pike 3 copper")
    gm.tap("Sorrel Give…")
    gm.submit({"Gold": 2})
    expect(wealth).to_contain_text("Sorrel 2 gold and 2 copper")
    ada.is_sound()

    gm.page.get_by_text("Not tracked", exact=True).click()
    gm.tap("Big purchase")
    gm.submit({"Name": "A <i>barge</i>", "Missions": 1})
    expect(gm.button("Treasure")).to_have_count(0)
    expect(wealth).to_contain_text("0 of 1 mission")
    expect(ada.page.locator(".sheet-panel")).not_to_contain_text("copper")
    gm.tap("A <i>barge</i> Mission done")
    ada.tap("A <i>barge</i> Buy it")
    gm.reads("The party buys A <i>barge</i>.")

    gm.page.get_by_text("A rated trait", exact=True).click()
    gm.tap("Wren Rate…")
    gm.submit({"Rating": 2})
    ada.tap("Wren Check…")
    own_server.load_dice(4)
    ada.submit({"Purchase": "a mule"})
    gm.reads("Wren can afford a mule")
    gm.is_sound()


def test_a_torchbearer_table_tests_resources(server, screen):
    seat = server.new_table("torchbearer").join("Ada")
    seat.move("character.import", file={"game": "torchbearer", "name": "Ash", "resources": 3})
    ada = screen(PHONE).sit(seat)
    ada.show("Notes")
    ada.tap("Ash Test")
    expect(ada.tray.get_by_label("The working")).to_contain_text("Resources")
    expect(ada.button("Ash Pay…")).to_have_count(0)
