"""What a person does reaches the table in order, and forms and seats keep what they were given."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.torchlight import sheet
from tests.support.waiting import eventually


def speech(seat):
    return [line["text"] for entry in seat.view()["journal"] for line in entry["lines"] if line["tone"] == "speech"]


def say(person, *lines):
    for line in lines:
        person.page.get_by_label("Say something").fill(line)
        person.page.keyboard.press("Enter")


def cut_off(person):
    person.context.route("**/moves", lambda route: route.abort())


def unsent(page):
    return page.get_by_role("region", name="Unsent moves")


def test_moves_wait_in_order_through_a_closed_tab_and_can_be_cancelled_or_refused(server, screen):
    table = server.new_table()
    table.move("character.ready", name="Mother Orrek")
    note = table.move("note.add", title="Letter", text="Dear sir")["put"][0]
    gm = screen(LAPTOP).sit(table)
    cut_off(gm)
    for points in (30, 7):
        gm.tap("More for Mother Orrek", re.compile("^Set by hand"))
        gm.fill({"Plot points": points})
        gm.tap("Set by hand", "Close", within=gm.dialog)
    gm.tap("More for Letter", re.compile("^Edit note"))
    gm.fill({"Text": "Dear madam"})
    gm.tap("Edit note", "Close", within=gm.dialog)
    say(gm, "1", "2", "oops", "3", "4")
    gm.tap("Cancel", within=unsent(gm.page).get_by_role("listitem").filter(has_text="oops"))
    expect(unsent(gm.page)).to_contain_text("7 moves wait")
    gm.is_sound()
    address, page = gm.page.url, gm.context.new_page()
    gm.page.close()
    table.move("note.remove", note=note["id"])
    gm.context.unroute("**/moves")
    page.goto(address)
    eventually(lambda: page.wait_for_timeout(50) or len(speech(table)) == 4)
    assert (speech(table), table.pieces("character")[0]["plot_points"]) == (["1", "2", "3", "4"], 7)
    expect(unsent(page).get_by_role("listitem")).to_have_text(re.compile("Edit note.*Dear madam.*Refused: There is no"))
    page.get_by_role("button", name="Dismiss", exact=True).click()
    expect(unsent(page)).to_have_count(0)


def test_a_move_that_lands_late_closes_no_other_form_and_a_whisper_says_who_hears(server, screen):
    table = server.new_table()
    ada, bo = screen(PHONE).sit(table.join("Ada")), table.join("Bo")
    cut_off(ada)
    ada.tap("Table menu", "Whisper")
    ada.fill({"Text": "The key is under the mat"})
    assert not ada.dialog.locator("form").evaluate("form => form.checkValidity()")
    ada.fill({"To": "Bo"})
    expect(ada.dialog).to_contain_text("Only you, Bo and the GM will see this.")
    ada.tap("Whisper", "Close", within=ada.dialog)
    ada.show("Notes")
    ada.tap("Note")
    ada.fill({"Text": "Half a thought"})
    expect(ada.dialog).to_contain_text("Everyone will see this.")
    ada.context.unroute("**/moves")
    ada.reads("under the mat")
    expect(unsent(ada.page)).to_have_count(0)
    ada.fill({"Secret": True})
    expect(ada.dialog).to_contain_text("Only you and the GM will see this.")
    expect(ada.dialog.get_by_label("Text", exact=True)).to_have_value("Half a thought")
    ada.tap("Close", "Open the search")
    ada.fill({"Words to find": "undo"})
    ada.tap(re.compile("^Undo The key"))
    ada.submit()
    expect(ada.journal).not_to_contain_text("under the mat")
    ada.page.reload()
    ada.reads("A message that was taken back.")
    table.move("undo", entry=bo.view()["seq"])
    ada.reads("under the mat")


def test_two_tabs_of_a_seat_share_one_outbox_which_outlasts_either(server, screen):
    table = server.new_table()
    gm = screen(LAPTOP).sit(table)
    other = gm.context.new_page()
    other.goto(gm.page.url)
    expect(other.locator(".table")).to_be_visible()
    gm.context.set_offline(True)
    for page, line in zip([other, gm.page] * 3, ["1", "2", "oops", "/roll 2d", "3", "4"], strict=True):
        page.get_by_label("Say something").fill(line)
        page.keyboard.press("Enter")
    gm.tap("Cancel", within=unsent(gm.page).get_by_role("listitem").filter(has_text="oops"))
    expect(unsent(other)).to_contain_text("5 moves wait")
    other.close()
    gm.tap("Table menu", "Lines and veils", "Close")
    gm.context.set_offline(False)
    expect(unsent(gm.page)).to_contain_text("These moves were not made.")
    assert speech(table) == ["1", "2", "3", "4"]


def test_a_form_says_that_it_waits_and_reopens_with_the_waiting_edit(server, screen):
    table = server.new_table()
    table.move("note.add", title="Letter", text="Dear sir")
    gm = screen(LAPTOP).sit(table)
    gm.tap("More for Letter", re.compile("^Edit note"))
    gm.context.set_offline(True)
    gm.fill({"Text": "Dear madam"})
    gm.tap("Edit note")
    expect(gm.dialog).to_contain_text("This waits to be sent.")
    expect(gm.dialog.get_by_label("Text", exact=True)).to_be_disabled()
    gm.tap("Close", "More for Letter", re.compile("^Edit note"))
    expect(gm.dialog.get_by_label("Text", exact=True)).to_have_value("Dear madam")
    expect(gm.dialog).not_to_contain_text("This waits")
    gm.tap("Close", "Note")
    gm.fill({"Text": "Hush", "Secret": True})
    expect(gm.dialog).to_contain_text("cannot be reached to confirm who will see this")


def test_a_quick_refusal_keeps_the_text_of_a_form_that_was_closed(server, screen):
    gm, held = screen(LAPTOP), []
    gm.page.clock.install()
    gm.sit(server.new_table()).tap("Note")
    gm.fill({"Text": "A long thought"})
    gm.page.route("**/moves", lambda route: held.append(route))
    gm.page.clock.pause_at(gm.page.evaluate("Date.now()") / 1000 + 5)
    gm.page.evaluate("document.querySelector('dialog form').requestSubmit()")
    gm.page.keyboard.press("Escape")
    eventually(lambda: gm.dialog.count() == 0 and held)
    held[0].fulfill(status=409, json={"error": {"code": "refused", "message": "Not just now."}})
    expect(unsent(gm.page)).to_contain_text(re.compile("A long thought.*Not just now"))


def test_moves_wait_for_a_fresh_link_and_a_slow_one_does_not_shut_out_its_asker(server, screen):
    table, held = server.new_table(), []
    gm = screen(LAPTOP).sit(table)
    cut_off(gm)
    say(gm, "My long speech")
    table.token = table.request("POST", "/seats/gm/token").json()["token"]
    expect(unsent(gm.page)).to_contain_text(re.compile("once this browser has the seat again.*My long speech"))
    gm.context.unroute("**/moves")
    gm.sit(table).reads("My long speech")

    gm.page.route("**/token", lambda route: held.append((route, route.fetch())))
    gm.tap("Table menu", "Seats", "Fresh link")
    with gm.page.expect_websocket() as opened:
        gm.tap("Issue the link")
    eventually(lambda: gm.page.wait_for_timeout(50) or (held and opened.value.is_closed()))
    held[0][0].fulfill(response=held[0][1])
    expect(gm.dialog.get_by_label("Link", exact=True)).to_be_visible()
    gm.page.goto(server.url)
    gm.page.goto(f"{server.url}/t/{table.table}#{table.token}")
    gm.page.get_by_role("link", name="Go back to your seat as GM").click()
    gm.reads("My long speech")


def test_torchlights_fight_form_closes_and_its_weapon_box_goes_back_after_a_refusal(own_server, screen):
    table = own_server.new_table("torchlight")
    table.move("character.import", file=sheet(hands=["Sword"], gear=["Crossbow"]))
    seat = table.join("Ada")
    table.move("character.give", character=table.pieces("character")[0]["id"], seat=seat.seat)
    table.move("foe.invent", name="Dummy", body=50, weapon="Dagger")
    gm = screen(LAPTOP).sit(table)
    gm.tap("Start fight")
    own_server.load_dice(12, 1)
    gm.tap("Roll turn order")
    expect(gm.dialog).to_have_count(0)
    ada, held = screen(PHONE).sit(seat), []
    ada.tap("Attack", within=ada.tray)
    ada.page.route("**/moves", lambda route: held.append(route))
    ada.fill({"Weapon": "Crossbow"}, within=ada.tray)
    shown = ada.tray.get_by_label("Weapon", exact=True).locator("option:checked")
    expect(shown).to_have_text("Crossbow")
    eventually(lambda: ada.page.wait_for_timeout(20) or held)
    held[0].fulfill(status=409, json={"error": {"code": "refused", "message": "Not just now."}})
    expect(shown).to_have_text("Sword")


def test_edit_forms_open_with_the_present_values_and_show_a_clash(server, screen):
    table = server.new_table()
    hero = next(p["id"] for p in table.move("character.ready", name="Mother Orrek")["put"] if p["kind"] == "character")
    note = table.move("note.add", title="Letter", text="A long handout")["put"][0]["id"]
    gm = screen(LAPTOP).sit(table)
    gm.tap("Open the search", re.compile("^Edit note"))
    expect(gm.dialog.get_by_label("Text", exact=True)).to_have_value("A long handout")
    gm.fill({"Title": "Mine"})
    table.move("note.edit", note=note, title="Theirs", text="A longer handout")
    expect(gm.dialog).to_contain_text("Someone has changed “Title” meanwhile, to “Theirs”")
    gm.submit()
    assert [(each["title"], each["text"]) for each in table.pieces("note")] == [("Mine", "A longer handout")]

    gm.tap("More for Mother Orrek", re.compile("^Set by hand"))
    gm.fill({"Plot points": ""})
    assert not gm.dialog.locator("form").evaluate("form => form.checkValidity()")
    gm.fill({"Plot points": 9})
    table.move("override", piece=hero, values={"plot_points": 4})
    gm.tap("Set by hand", within=gm.dialog)
    expect(gm.dialog.get_by_role("alert")).to_contain_text("plot points from 1 to 4")
    expect(gm.dialog.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    table.move("override", piece=hero, values={"plot_points": 5})
    gm.tap("Set by hand", within=gm.dialog)
    expect(gm.dialog.get_by_role("alert")).to_contain_text("plot points from 1 to 5")
    gm.tap("Set mine anyway")
    gm.reads("plot points from 5 to 9")
    gm.tap("Character", "or paste one")
    gm.fill({"Its text": '{"game": "torchlite", "name": '})
    gm.tap("Bring it in")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("The pasted text: This is not JSON")


def test_a_refused_tick_goes_back_and_a_rival_house_rule_offers_to_switch(server, screen):
    table = server.new_table("torg")
    gm = screen(PHONE).sit(table)
    gm.tap("Table menu", "House rules")
    options = server.http.get("/api/games/torg").json()["options"]
    one = next(option for option in options if option["rivals"])
    other = next(option for option in options if option["id"] in one["rivals"])
    boxes = [gm.dialog.get_by_label(option["name"], exact=True) for option in (one, other)]
    refusal = {"error": {"code": "refused", "message": "Not just now."}}
    gm.page.route("**/moves", lambda route: route.fulfill(status=409, json=refusal), times=1)
    boxes[0].click()
    expect(gm.dialog.get_by_role("alert")).to_have_text("Not just now.")
    expect(boxes[0]).not_to_be_checked()
    gm.tap("Dismiss")
    boxes[0].click()
    gm.reads("is on.")
    boxes[1].click()
    expect(boxes[1]).not_to_be_checked()
    gm.tap("Switch to it")
    expect(boxes[1]).to_be_checked()
    expect(boxes[0]).not_to_be_checked()


def test_a_player_whose_browser_forgot_asks_for_their_seat_back(server, screen):
    table = server.new_table()
    ada = table.join("Ada")
    gm, phone = screen(LAPTOP).sit(table), screen(PHONE).sit(ada)
    expect(phone.page).not_to_have_url(re.compile("#"))
    ada.token = table.request("POST", f"/seats/{ada.seat}/token").json()["token"]
    phone.page.goto(f"{server.url}/join/{table.table}#{table.invite}")
    phone.tap("I am Ada")
    expect(phone.page.get_by_role("link", name=re.compile("^Go back"))).to_have_count(0)
    code = re.search(r"\d{3}", phone.page.get_by_text("your code is").inner_text())[0]
    phone.is_sound()
    phone.page.reload()
    expect(phone.page.get_by_text(f"your code is {code}")).to_be_visible()
    expect(gm.page.get_by_text(f"Someone asks for Ada’s seat. Their screen shows {code}.")).to_be_visible()
    gm.tap("Allow")
    expect(phone.page.locator(".table")).to_be_visible()
    assert ada.view()["seat"] == ada.seat


@pytest.mark.parametrize("lost", ["**/api/games/torchlite*", "**/static/torchlite-*.js"])
def test_one_failed_fetch_while_loading_is_tried_again(server, screen, lost):
    ada, failed = screen(PHONE), []
    ada.page.route(lost, lambda route: (failed.append(route.request.url), route.abort()), times=1)
    ada.sit(server.new_table().join("Ada"))
    assert len(failed) == 1


def test_a_pool_that_is_changed_and_rolled_while_the_server_is_down_shows_its_result(own_server, screen):
    seat = own_server.new_table().join("Ada")
    seat.move("character.ready", name="Brenna Coalhand")
    ada = screen(PHONE).sit(seat)
    ada.tap("Brawn d8")
    expect(ada.tray).to_contain_text("success")
    own_server.kill()
    ada.tap("Soldier d10")
    expect(ada.tray).to_contain_text("Brawn, Soldier: no odds until the table is back.")
    ada.tap("Roll")
    expect(unsent(ada.page).get_by_role("listitem")).to_have_text("Act Brawn · Soldier · Brenna CoalhandCancel")
    own_server.load_dice(2, 2, 8, 8)
    # The roll arrives before the socket is back, so the page hears of it only in the table's view.
    ada.page.route(f"**/api/tables/{seat.table}", lambda route: _once_it_has_rolled(seat, route))
    own_server.start()
    expect(ada.tray.locator(".latest")).to_contain_text("Brenna Coalhand succeeds")


def _once_it_has_rolled(seat, route):
    route.continue_() if seat.view()["journal"][-1]["move"] == "act" else route.abort()


def test_the_start_page_outlasts_a_failed_fetch_too(server, screen):
    gm, failed = screen(LAPTOP), []
    gm.page.route("**/static/Start-*.js", lambda route: (failed.append(route.request.url), route.abort()), times=1)
    gm.page.goto(server.url)
    expect(gm.button("Light the table")).to_be_visible()
    assert len(failed) == 1


def test_a_view_that_trickles_in_for_minutes_still_loads(server, screen):
    """The page's clock is wound on by ten seconds for each small part of the view."""
    seat, ada = server.new_table().join("Ada"), screen(PHONE)
    ada.page.clock.install()
    ada.page.add_init_script("""
        const [realFetch, RealSocket] = [fetch, WebSocket];
        window.sockets = window.heard = 0;
        window.WebSocket = class extends RealSocket {
          constructor(url) { super(url); sockets++; this.addEventListener("message", () => heard++) }
        };
        window.fetch = async (url, options) => {
          const reply = await realFetch(url, options);
          if (!/tables\\/\\w+$/.test(url)) return reply;
          const bytes = new Uint8Array(await reply.arrayBuffer()), size = Math.ceil(bytes.length / 12);
          return new Response(new ReadableStream({start(stream) {
            let sent = 0;
            options.signal.onabort = () => stream.error();
            window.more = () => {
              stream.enqueue(bytes.slice(sent, sent += size));
              if (sent >= bytes.length) stream.close();
            };
          }}));
        };
    """)
    ada.page.goto(f"{server.url}/t/{seat.table}#{seat.token}")
    eventually(lambda: ada.page.evaluate("'more' in window"))
    for _ in range(12):
        heard = ada.page.evaluate("more(), heard")
        ada.page.clock.run_for(10_000)
        eventually(lambda heard=heard: ada.page.evaluate("heard") > heard)
    expect(ada.page.locator(".table")).to_be_visible()
    assert ada.page.evaluate("sockets") == 1


def test_an_old_phone_plays_and_an_older_one_is_told_what_it_needs(server, screen):
    table, old, older = server.new_table(demo=True), screen(PHONE), screen(PHONE)
    old.page.add_init_script("""
        for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
        delete AbortSignal.timeout; delete HTMLElement.prototype.showPopover; delete Object.groupBy;
    """)
    old.sit(table).tap("Any dice")
    old.submit({"Dice": "2d6"})
    old.reads("GM rolls")
    older.page.add_init_script("delete window.HTMLDialogElement")
    older.page.goto(server.url)
    expect(older.page.get_by_role("alert")).to_contain_text("needs Safari 15.4, Chrome 100")


def test_the_odds_of_at_least_a_total_that_cannot_come_up_and_a_link_that_keeps_the_view(server, screen):
    page = screen(LAPTOP).page
    page.goto(f"{server.url}/odds?dice1=2d6&dice2=2d6%2B6&dice3=2d6*2")
    page.get_by_role("button", name="At least").click()
    expect(page).to_have_url(re.compile("view=at_least"))
    page.reload()
    page.get_by_text("The figures").click()
    for total, cells in [("7", ["58.3%", "100%", "91.7%"]), ("5", ["83.3%", "100%", "97.2%"])]:
        row = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=total, exact=True))
        expect(row.get_by_role("cell")).to_have_text(cells)
