import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE


@pytest.mark.makes("act", "react", "roll.settle", "roll.add_result", "hitch.buy", "failure.stress")
def test_a_gm_and_two_players_play_a_scene_and_lose_nothing(own_server, screen):
    gm, ada, bo = screen(LAPTOP), screen(PHONE, has_touch=True), screen(LAPTOP, color_scheme="dark")
    gm.page.goto(own_server.url)
    gm.fill({"Table name": "The Drowned Abbey"}, gm.page)
    gm.is_sound()
    gm.tap("Light the table", "Invite")
    link = gm.dialog.get_by_label("Link", exact=True).input_value()
    for player, name, hero in [(ada, "Ada", "Brenna"), (bo, "Bo", "Pip")]:
        player.page.goto(link)
        player.fill({"Your name": name}, player.page)
        player.tap("Take a seat", re.compile(f"^{hero}"))
    expect(gm.dialog).to_contain_text("Seated: Ada and Bo.")
    gm.tap("Close", "Mob")
    gm.submit({"Name": "Drowned Monks"})

    # Bo's half-typed words outlast everyone else's moves.
    chat = bo.page.get_by_label("Say something")
    chat.fill("I do not like <b>that</b>")

    ada.tap("Dwarf d8", "Brawn d8", "Armor d6")
    gm.tap("Difficulty d6")
    expect(ada.tray.get_by_label("Odds")).to_contain_text("76.8%")
    ada.tap("Soldier d10")
    ada.fill({"Against": "Drowned Monks"}, ada.tray)
    expect(ada.tray.get_by_label("The opposition")).to_contain_text("Drowned Monks")
    ada.is_sound()
    own_server.load_dice(5, 1, 4, 3, 6, 5, 2)
    ada.tap("Roll")
    expect(ada.tray).to_contain_text("9 with d10 effect, 1 hitch")
    ada.is_sound()
    ada.tap(re.compile("^Add a result"))
    expect(ada.button("0 PP")).to_be_visible()
    expect(ada.tray).to_contain_text("12 with d4 effect")
    ada.tap("Accept")
    bo.reads("Brenna Coalhand succeeds: 12 against 11 from Drowned Monks.")
    expect(bo.card("Drowned Monks")).to_contain_text("Damaged")

    gm.tap("Buy…")
    gm.submit({"Complication": "Soaked Through"})
    expect(ada.button("Soaked Through d6")).to_be_visible()
    expect(ada.button("1 PP")).to_be_visible()

    expect(chat).to_be_focused()
    chat.press("Enter")
    gm.reads("Bo: I do not like <b>that</b>")

    bo.tap("Soldier d4", "Brains d6", "Working, other dice and real dice")
    bo.fill({"I roll real dice": True, "Face of Soldier d4": 2, "Face of Brains d6": 3}, bo.tray)
    own_server.load_dice(6, 6)
    bo.tap("Roll")
    bo.reads("Real dice, typed in")
    gm.tap("Demoralized")
    expect(bo.button("Demoralized d6")).to_be_visible()
    gm.tap(re.compile("^Undo: Pip Underbough takes Demoralized"))
    gm.submit()
    expect(bo.button("Demoralized d6")).to_have_count(0)
    expect(bo.journal.locator("del")).to_have_text("Pip Underbough takes Demoralized d6.")
    gm.tap("Exhausted")

    gm.tap("Attack")
    gm.fill({"Against": "Brenna Coalhand"}, gm.tray)
    expect(gm.tray.get_by_label("The opposition")).to_contain_text("Soldier")
    own_server.load_dice(6, 6, 3, 3)
    gm.tap("Roll", "Accept")
    expect(ada.tray).to_contain_text("who have 12 with d6")
    for each in (gm, ada, bo):
        each.is_sound()

    ada.page.reload()
    expect(ada.tray).to_contain_text("who have 12 with d6")
    own_server.kill()
    expect(ada.page.get_by_text("Reconnecting")).to_be_visible()
    own_server.load_dice(4, 5, 1, 2)
    ada.tap("Roll")
    own_server.start()
    ada.tap("Accept")
    expect(ada.button("Damaged d6")).to_be_visible()
    expect(ada.button("Soaked Through d6")).to_be_visible()
    expect(bo.button("Exhausted d6")).to_be_visible()
    gm.reads("Brenna Coalhand takes Damaged d6.")
    live = gm.journal.inner_text()
    gm.page.reload()
    expect(gm.journal).to_have_text(live, use_inner_text=True)


def test_sheets_scenes_and_action_order(server, screen):
    table = server.new_table()
    gm, ada = screen(PHONE).sit(table), screen(PHONE, color_scheme="dark").sit(table.join("Ada"))
    ada.tap("Start a blank sheet")
    ada.submit({"Name": "Wren"})
    ada.tap("Edit Wren", "Brawn d6", "d10")
    ada.submit()
    ada.tap("Add to Distinctions", "d8")
    ada.is_sound()
    ada.submit({"Name": "Runaway"})
    ada.tap("Done", "1 PP", "Buy a d6 asset")
    ada.submit({"Name": "Rope"})

    gm.tap("Frame", "Add to Distinctions")
    gm.submit({"Name": "The bridge", "Distinctions 1": "High Wind"})
    gm.tap("Boss")
    gm.submit({"Name": "Troll", "Hidden": True})
    gm.tap("Reveal", "Action order")
    gm.submit({"First": "Wren"})
    gm.is_sound()

    expect(ada.page.get_by_text("Your turn")).to_be_visible()
    ada.tap("Runaway d8", "Brawn d10", "Rope d6")
    ada.show("Scene")
    ada.tap("High Wind d8")
    expect(ada.tray).to_contain_text("only if one of the two is hindered")
    ada.tap("Hinder High Wind")
    expect(ada.tray.get_by_label("Odds")).to_contain_text("success")
    ada.is_sound()
    ada.tap("Clear the pool", "Hand the turn to Troll")
    expect(gm.tray).to_contain_text("Troll has the turn")
    gm.tap("Step up a die", "Next scene")
    gm.submit()
    ada.reads("Wren leaves behind Rope d6.")


@pytest.mark.makes("roll.add_effect", "effect.assign", "challenge.strike", "hitch.exploit", "opportunity.seize")
def test_what_can_follow_a_roll_against_a_challenge_pool(own_server, screen):
    table = own_server.new_table()
    seat = table.join("Ada")
    seat.move("character.ready", name="Brenna Coalhand")
    table.move("plot_points.give", actor=table.pieces("character")[0]["id"])
    table.move("challenge.add", name="Flood", form="challenge")
    table.move("challenge.escalate", challenge=table.pieces("challenge")[0]["id"])
    gm, ada = screen(PHONE).sit(table), screen(PHONE).sit(seat)
    ada.tap("Dwarf d8", "Brawn d8", "Soldier d10", "Armor d6", "Greathelm d6")
    ada.fill({"Against": "Flood"}, ada.tray)
    own_server.load_dice(8, 8, 2, 3, 1, 2, 2, 1)
    ada.tap("Roll", re.compile("^Add an effect"))
    ada.is_sound()
    ada.fill({"Effect": "Create an asset…"})
    ada.submit({"Name the asset": "Sandbags"})
    ada.tap("Accept")
    expect(ada.button("Use it…")).to_be_visible()
    ada.is_sound()
    ada.tap("Remove a d8", "Use it…")
    ada.fill({"Effect": "Create an asset…"})
    ada.submit({"Name the asset": "High Ground"})
    gm.reads("Flood loses a d8")

    ada.tap(re.compile("^Seize"))
    ada.is_sound()
    ada.tap(re.compile("High Ground"), within=ada.dialog)
    expect(ada.button("High Ground d8")).to_be_visible()
    gm.tap("Buy…")
    gm.is_sound()
    gm.submit({"Complication": "Soaked", "Pay with a die from Flood": True})
    expect(ada.button("Soaked d6")).to_be_visible()
    expect(ada.button("0 PP")).to_be_visible()


def named(table, name):
    return next(piece["id"] for piece in table.view()["pieces"] if piece.get("name") == name)


@pytest.mark.parametrize("change", ["retire", "next session"])
def test_controls_act_for_the_one_of_a_troupe_who_is_in_play(server, screen, change):
    table = server.new_table(options=["troupes"])
    seat = table.join("Ada")
    for name in ("Brenna Coalhand", "Pip Underbough"):
        seat.move("character.ready", name=name)
    ada = screen(LAPTOP).sit(seat)
    ada.tap("Dwarf d8")
    if change == "retire":
        ada.tap("Clear the pool")
        seat.move("troupe.retire", actor=named(table, "Brenna Coalhand"), epilogue="She keeps an inn.")
        table.move("troupe.play", actor=named(table, "Pip Underbough"))
    else:
        table.move("session.end")
        seat.move("troupe.play", actor=named(table, "Pip Underbough"))
        table.move("session.start")
    table.move("scene.frame", distinctions=["High Wind"])
    expect(ada.button("Halfling d8")).to_be_visible()
    ada.tap("High Wind d8")
    expect(ada.tray.get_by_label("Pip Underbough’s pool")).to_have_text(re.compile("^.{0,3}High Wind$"))


def test_the_gm_acts_for_nobody_unasked_and_a_mob_attacks_a_hero(server, screen):
    table = server.new_table()
    table.join("Ada").move("character.ready", name="Brenna Coalhand")
    table.move("scene.frame", distinctions=["High Wind"])
    table.move("challenge.add", name="Goblins")
    gm = screen(LAPTOP).sit(table)
    gm.tap("High Wind d8")
    expect(gm.page.get_by_text("First tap a trait of whoever is rolling.")).to_be_visible()

    gm.tap("Attack")
    expect(gm.tray).to_contain_text("Rolling for Goblins")
    expect(gm.tray.get_by_label("Against", exact=True).locator("option:checked")).to_have_text("Brenna Coalhand")


def test_two_taps_on_add_a_result_spend_one_plot_point(own_server, screen):
    table = own_server.new_table()
    seat = table.join("Ada")
    seat.move("character.ready", name="Brenna Coalhand")
    brenna = named(table, "Brenna Coalhand")
    table.move("plot_points.give", actor=brenna, count=2)
    own_server.load_dice(3, 3)
    seat.move("act", actor=brenna, pool=["Dwarf", "Brawn", "Soldier", "Armor", "Greathelm"], faces=[5, 4, 3, 2, 2])
    ada = screen(PHONE).sit(seat)
    ada.tap_twice(ada.button(re.compile("^Add a result")))
    expect(ada.button("2 PP")).to_be_visible()
    ada.tap("Accept")
    ada.reads("Brenna Coalhand succeeds heroically: 12 against 6")
    assert table.pieces("character")[0]["plot_points"] == 2


@pytest.mark.makes("opportunity.seize")
def test_a_player_with_two_characters_sees_one_opportunity_and_says_who_pays(own_server, screen):
    seat = own_server.new_table().join("Ada")
    for name in ("Brenna Coalhand", "Pip Underbough"):
        seat.move("character.ready", name=name)
    own_server.load_dice(1, 2)
    seat.move("act", actor=seat.pieces("character")[0]["id"], pool=["Dwarf", "Brawn"], faces=[5, 5])
    ada = screen(PHONE).sit(seat)
    ada.tap(re.compile("^Seize…"))
    ada.tap("Pip Underbough", re.compile("Greathelm$"), within=ada.dialog)
    ada.reads("Pip Underbough spends")


@pytest.mark.makes("difficulty.set")
def test_no_form_wipes_the_difficultys_traits_or_its_secrecy(server, screen):
    table = server.new_table()
    table.move("difficulty.set", size=10, traits="Alert Guard d8", secret=True)
    before = table.pieces("difficulty")
    gm = screen(LAPTOP).sit(table)
    gm.tap("Open the search")
    expect(gm.dialog.locator("[data-move='scene.frame']")).to_be_visible()
    expect(gm.dialog.locator("[data-move='difficulty.set']")).to_have_count(0)
    gm.tap("Close", "GMC traits and secrecy")
    expect(gm.dialog.locator(".seen-by")).to_have_text(re.compile("^Only .* will see this"))
    gm.submit()
    assert table.pieces("difficulty") == before
