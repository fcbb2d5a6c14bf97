import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, starting


@pytest.fixture
def table(server):
    gm = server.new_table("torchlight")
    ada = gm.join("Ada")
    ada.move("character.random")
    return gm, ada, ada.pieces("character")[0]


@pytest.mark.makes("rule.write")
def test_a_gm_writes_a_rule_of_the_table_on_a_phone_and_sees_its_odds(table, screen):
    gm = screen(PHONE).sit(table[0])
    gm.tap("Table menu", "House rules", "Write a house rule")
    gm.fill({"Name": "Dark deeds"})
    gm.tap("Effect", starting("Add +1 to the roll"))
    gm.fill({"Amount": 3})
    gm.tap("Condition", starting("The light is"), "Dark", within=gm.dialog)
    sentence = "When you attack, if the light is dark, add +3 to the roll."
    expect(gm.dialog.locator(".sentence")).to_have_text(sentence)
    expect(gm.dialog.get_by_role("region", name="Sample roll")).to_contain_text("+25%")
    gm.is_sound()

    gm.page.reload()
    gm.tap("Table menu", "House rules", "Write a house rule")
    expect(gm.dialog.locator(".sentence")).to_have_text(sentence)
    gm.tap("When you attack")
    assert gm.button("At all times").evaluate(
        "chip => chip.parentNode.scrollHeight <= chip.parentNode.clientHeight + 1"
    )
    gm.tap("When a fight starts")
    expect(gm.dialog).to_contain_text("This can never apply after “When a fight starts”")
    gm.tap("When a fight starts", "When you attack")
    gm.submit()

    ada = screen(PHONE).sit(table[1])
    ada.tap("Table menu", "House rules")
    expect(ada.dialog).to_contain_text(sentence)


@pytest.mark.makes("rule.propose", "rule.decide", "rule.use", "rule.end", "rule.refill", "rule.drop")
def test_a_player_proposes_a_power_and_uses_it_once_the_gm_accepts(table, screen):
    gm, ada = screen(LAPTOP).sit(table[0]), screen(PHONE).sit(table[1])
    ada.page.locator(".held-rules summary").click()
    ada.tap("Propose a rule", "A pattern", starting("A daily power"))
    ada.submit({"Name": "Fury"})
    expect(gm.tray).to_contain_text("once a day")
    expect(ada.page.locator(".held-rules")).to_contain_text("Fury Waits for the GM")
    gm.tap("Accept")
    ada.tap("Use Fury")
    expect(ada.page.locator(".held-rules")).to_contain_text("0 of 1 left")
    ada.button("Use Fury").scroll_into_view_if_needed()
    ada.is_sound()
    ada.tap("End Fury")
    gm.card(table[2]["name"]).locator("[aria-expanded=false]").first.click()
    gm.tap("Refill Fury")
    expect(ada.button("Use Fury")).to_be_enabled()
    gm.tap("Drop Fury")
    expect(ada.button("Use Fury")).to_have_count(0)


@pytest.mark.makes("rule.answer", "luggage.decide")
def test_an_entry_gets_a_copy_of_anothers_rules_and_travels_with_its_holder(table, server, screen):
    gm, ada, hero = table
    rule = {"when": "fight starts", "cost": {"uses": "day"}, "do": {"tell": "A horn sounds."}}
    gm.move("rule.write", name="Alarm", rules=[rule], binds="foes")
    page = screen(LAPTOP).sit(gm)
    page.tap("Table menu", "Game data")
    page.fill({"Pack": "Gear"})
    page.tap("Write a new entry", "A copy")
    page.fill({"Name": "War horn", "Find one to copy": "alarm"})
    page.tap(starting("Alarm"))
    expect(page.dialog.locator(".sentence")).to_contain_text("A horn sounds.")
    page.tap("Save")
    expect(page.dialog).to_contain_text("War horn")
    gm.move("override", piece=hero["id"], values={"gear": [*hero["gear"], "War horn"]})

    other = server.new_table("torchlight")
    bo = other.join("Bo")
    bo.move("character.import", file=ada.request("GET", f"/characters/{hero['id']}").json())
    host, guest = screen(LAPTOP).sit(other), screen(PHONE).sit(bo)
    host.reads("brings War horn, which would join the gear. When a fight starts")
    host.tap("Add it all")
    host.reads("The GM adds War horn to the gear.")
    other.move("foe.place", name="Goblin")
    other.move("fight.start")
    guest.tap(starting("Use it"))
    guest.reads("War horn: A horn sounds.")


def test_a_half_written_entry_outlasts_a_reload_and_a_new_name_says_what_it_does(table, screen):
    gm = screen(PHONE).sit(table[0])

    def open_the_gear(*then):
        gm.tap("Table menu", "Game data")
        gm.fill({"Pack": "Gear"})
        gm.tap(*then)

    open_the_gear("Write a new entry", "A pattern", starting("A healing potion"))
    gm.fill({"Name": "Cordial"})
    gm.page.reload()
    open_the_gear("Write a new entry")
    expect(gm.dialog.locator(".sentence")).to_contain_text("regain 1d6+1 Body")
    gm.tap("Save", "Write a new entry")
    expect(gm.dialog.get_by_label("Name", exact=True)).to_have_value("")

    gm.page.reload()
    open_the_gear("Edit Cordial")
    gm.fill({"Name": "Tonic"})
    expect(gm.dialog).to_contain_text("Whoever has Cordial keeps it as it is.")
    gm.is_sound()
    gm.tap("Save as a new entry", "Edit Cordial")
    expect(gm.dialog.get_by_label("Name", exact=True)).to_have_value("Cordial")
