"""A TV, a GM on two devices, and being told that the table waits."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_prep import picture
from tests.support.bouts import party_at
from tests.support.browser import LAPTOP, PHONE
from tests.support.server import Server

FULL_HD, HD = {"width": 1920, "height": 1080}, {"width": 1280, "height": 720}
BOARDS = {"torchlite": "Bane pool", "torg": "Doom pool", "torchlight": "Light", "torchbearer": "hit points"}
WAITING = re.compile("^● Waiting for you · Test table")

# A headless browser has no speaker, motor or screen, so the calls are noted on their way to it.
NOTE_THE_ALERTS = """
window.alerts = [];
for (const [owner, name] of [[OscillatorNode, "start"], [Navigator, "vibrate"], [WakeLock, "request"],
                             [ServiceWorkerRegistration, "showNotification"]]) {
    const real = owner.prototype[name];
    owner.prototype[name] = function (...args) {
        alerts.push(name === "showNotification" ? args[1].body : name);
        return real.apply(this, args);
    };
}
"""
KEEP_THE_LOCKS = """
window.locks = [];
navigator.wakeLock.request = async () => {
    const lock = {released: false, release: async () => (lock.released = true)};
    locks.push(lock);
    return lock;
};
"""


def play_on(seats, until):
    """Takes the usual offers."""
    for _ in range(12):
        if until():
            return
        seat, offer = next((seat, each) for seat in seats for each in seat.offers()["offers"] if each["usual"])
        seat.move(offer["move"], **offer["args"])
    assert until()


def a_fight(server, game):
    gm = server.new_table(game, demo=True)
    ada = party_at(gm.join("Ada"), game, 3)
    pack = "monsters" if game == "torchbearer" else "foes"
    foe = server.http.get(f"/api/games/{game}").json()["packs"][pack]["entries"][0]["name"]
    gm.move("foe.place", name=foe)
    return gm, ada


def on_a_tv(screen, gm, script=""):
    """tv.localhost is loopback too, but the server takes it for an address that phones can reach."""
    tv = screen(HD)
    tv.page.add_init_script(script)
    tv.page.goto(
        f"http://tv.localhost:{gm.server.port}/tv/{gm.table}#{gm.request('POST', '/display/devices').json()['token']}"
    )
    expect(tv.page.locator(".tv")).to_be_visible()
    return tv


@pytest.mark.parametrize("game", BOARDS)
def test_a_display_shows_a_fight_with_nothing_cut_off(server, screen, game):
    gm, ada = a_fight(server, game)
    tv = on_a_tv(screen, gm)
    expect(tv.page.get_by_role("region", name="Scene", exact=True)).to_contain_text(
        gm.pieces("prepared-scene")[0]["read_aloud"][:30]
    )
    gm.upload("image.upload", "map.png", picture())
    gm.move("image.show", image=gm.pieces("image")[-1]["id"])
    play_on((ada, gm), lambda: any(each["dice"] for each in ada.view()["journal"][-1:]) and ada.offers()["waiting"])
    expect(tv.page.get_by_role("region", name="The latest roll").locator(".die").first).to_be_visible()
    expect(tv.page.locator(".tv-waiting")).to_contain_text("Waiting for")
    expect(tv.page.locator(".tv-board")).to_contain_text(BOARDS[game])
    expect(tv.page.get_by_alt_text("What the GM is showing")).to_be_visible()
    for size in (FULL_HD, HD):
        tv.page.set_viewport_size(size)
        tv.page.wait_for_timeout(300)
        boxes = "[...document.querySelectorAll('html, .tv, .tv-fitted')]"
        assert tv.page.evaluate(f"{boxes}.filter(e => e.scrollHeight > e.clientHeight + 1).map(e => e.className)") == []
    tv.is_sound()


def test_in_a_fight_the_roll_has_the_room_and_its_outcome_comes_first(server, screen):
    gm = server.new_table("torchbearer", demo=True)
    ada = party_at(gm.join("Ada"), "torchbearer", 4)
    heroes = [each["id"] for each in ada.pieces("character") if each["owner"] == ada.seat]
    goblin = gm.move("monster.add", name="Gutter Goblin")["put"][0]["id"]
    gm.move("conflict.start", type="Kill", captain=heroes[0], foes=[goblin])
    tv = on_a_tv(screen, gm)
    ada.move("test.roll", test=ada.pieces("test")[0]["id"])
    ada.move("conflict.script", side="party", deeds=[{"fighter": each, "action": "Attack"} for each in heroes[:3]])
    gm.move("conflict.script", side="foes", deeds=[{"fighter": goblin, "action": "Attack"}] * 3)
    play_on((ada, gm), lambda: "against Ob 0" in str(ada.view()["journal"]))
    roll = tv.page.locator(".tv-roll")
    expect(roll.locator("p").first).to_contain_text("against Ob 0")
    tv.page.wait_for_timeout(300)
    assert roll.evaluate("e => e.scrollHeight <= e.clientHeight + 1")
    assert roll.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 20


def test_a_display_keeps_up_with_a_long_evening(server, screen):
    gm = server.new_table("torchlight")
    gm.move("roll", dice="2d6")
    for _ in range(55):
        gm.move("say", text="Well?")
    tv = on_a_tv(screen, gm)
    roll, handout = (tv.page.get_by_role("region", name=name) for name in ("The latest roll", "Handout"))
    expect(roll).to_contain_text("2d6")
    gm.move("note.reveal", note=gm.move("note.add", text="Come at dusk.", secret=True)["put"][0]["id"])
    expect(handout).to_contain_text("Come at dusk.")
    tv.page.reload()
    expect(handout).to_contain_text("Come at dusk.")
    address = tv.page.url
    tv.page.goto("about:blank")
    gm.move("note.add", text="Bring rope.")
    gm.join("Ada").move("note.add", text="Ada owes Bo a torch.")
    tv.page.goto(address)
    expect(handout).to_contain_text("Bring rope.")
    expect(roll).to_be_visible()
    gm.move("session.end"), gm.move("session.start")
    expect(roll.or_(handout)).to_have_count(0)

    party_at(gm, "torchlight", 1)
    for _ in range(24):
        gm.move("foe.place", name="Goblin")
    gm.move("fight.start")
    for _ in range(23):
        gm.move("turn.end")
    expect(tv.page.locator('.tv-row[aria-current="true"]:nth-last-child(2)')).to_be_in_viewport(ratio=0.9)


def test_a_tv_is_paired_by_its_code_and_follows_the_table(tmp_path, screen):
    with Server(tmp_path) as server:
        table = server.new_table("torchlight")
        gm, tv = screen(PHONE).sit(table), screen(HD)
        tv.page.goto(f"http://tv.localhost:{server.port}/tv")
        gm.tap("Table menu", "Show on a TV")
        gm.is_sound()
        gm.fill({"The code on the TV": "aaaaaa"})
        gm.tap("Show the table there")
        expect(gm.dialog).to_contain_text("Looking for the TV that shows AAAAAA")
        gm.submit({"The code on the TV": tv.page.locator(".tv-code").inner_text().lower()})
        qr = tv.page.get_by_alt_text("The invitation as a QR code")
        expect(qr).to_be_visible()
        first = qr.get_attribute("src")
        table.request("POST", "/invite")
        expect(tv.page.locator(f'.tv-invitation img:not([src="{first}"])')).to_be_visible()

        table.move("session.end")
        recap = table.pieces("note")[0]["id"]
        table.move("note.edit", note=recap, text="The bell tolled.")
        table.move("note.reveal", note=recap)
        table.move("session.start")
        expect(tv.page.get_by_role("region", name="Previously")).to_contain_text("The bell tolled.")
        table.move("roll", dice="2d6")
        expect(tv.page.get_by_role("region", name="Previously")).to_have_count(0)
        table.move("table.admit", newcomers=False)
        expect(qr).to_have_count(0)

        server.kill()
        expect(tv.page.get_by_text("Reconnecting…")).to_be_visible()
        server.start()
        table.move("safety.pause")
        expect(tv.page.get_by_role("alert")).to_contain_text("pause card")
        gm.tap("Table menu", "Show on a TV", "Replace the link, and shut every display out")
        expect(tv.page.locator(".tv-code")).to_be_visible()
        tv.page.goto(f"{server.url}/tv/{table.table}#{table.token}")
        expect(tv.page.get_by_text("would show its secrets")).to_be_visible()


def test_a_display_takes_the_wake_lock_again_when_its_tab_returns(server, screen):
    tv = on_a_tv(screen, server.new_table(), script=KEEP_THE_LOCKS)
    tv.page.wait_for_function("() => locks.length === 1")
    tv.page.evaluate("locks[0].release().then(() => document.dispatchEvent(new Event('visibilitychange')))")
    tv.page.wait_for_function("() => locks.length === 2")
    assert tv.page.evaluate("locks.map((lock) => lock.released)") == [True, False]


def test_the_gm_plays_on_a_laptop_and_a_phone_at_once(server, screen):
    table, ada = a_fight(server, "torchlight")
    laptop, phone = screen(LAPTOP).sit(table), screen(PHONE)
    laptop.tap("Table menu", "Use another device too")
    phone.page.goto(laptop.dialog.get_by_label("Link", exact=True).input_value())
    laptop.tap("Close")

    table.move("fight.start")
    while table.offers()["waiting"][0]["seat"] != "gm":
        ada.move("turn.end")
    for device in (phone, laptop):
        expect(device.page).to_have_title(WAITING)
    before = laptop.waiting.inner_text()
    phone.tap(re.compile("^End.* turn"), within=phone.tray)
    for device in (laptop, phone):
        expect(device.waiting).not_to_have_text(before, use_inner_text=True)
    expect(laptop.waiting).to_have_text(phone.waiting.inner_text(), use_inner_text=True)

    for device in (laptop, phone):
        device.tap("Prep")
        device.button(re.compile("The winch room")).first.click()
        device.tap("Edit")
    phone.fill({"Title": "The rope room"}, within=phone.page)
    laptop.fill({"Title": "The wheel room"}, within=laptop.page)
    laptop.tap("Save")
    expect(phone.page.get_by_text("changed elsewhere")).to_be_visible()
    phone.tap("Save")
    expect(laptop.page.get_by_role("heading", name="The rope room")).to_be_visible()

    for device in (laptop, phone):
        device.tap("Table")
    phone.show("Journal")
    phone.context.set_offline(True)
    for device, words in ((phone, "From the phone"), (laptop, "From the laptop")):
        device.page.get_by_label("Say something").fill(words)
        device.tap("Send")
    laptop.reads("From the laptop")
    assert "From the phone" not in laptop.page.content()
    phone.context.set_offline(False)
    for device in (laptop, phone):
        device.reads(re.compile("From the laptop.*From the phone", re.S))
    assert str(table.view()["journal"]).count("From the phone") == 1

    laptop.tap("Invite")
    link = laptop.dialog.get_by_label("Link", exact=True)
    expect(link).to_have_value(re.compile(table.invite))
    phone.tap("Invite", "Replace this invitation with a new one")
    expect(link).not_to_have_value(re.compile(table.invite))


def test_a_player_is_told_once_for_each_thing_that_waits(server, screen):
    gm = server.new_table("torchbearer")
    seat = gm.join("Ada")
    seat.move("character.ready", name="Yrsa Wetboots")
    yrsa, goblin = seat.pieces("character")[0]["id"], gm.move("monster.add", name="Gutter Goblin")["put"][0]["id"]
    ada = screen(PHONE, permissions=["notifications"])
    ada.page.add_init_script(NOTE_THE_ALERTS)
    ada.sit(seat).tap("Table menu", "When the table waits for me")
    choices = ("Play a sound", "Buzz", "Show a notification", "Keep the screen awake")
    ada.fill(dict.fromkeys(choices, True))
    ada.page.wait_for_function("() => alerts.includes('request')")
    ada.is_sound()
    ada.page.reload()
    ada.page.wait_for_function("() => alerts.includes('request')")
    ada.show("Scene")
    ada.page.evaluate("document.hasFocus = () => false; alerts.length = 0")

    icon = ada.page.locator("link[rel=icon]")
    started = gm.move("conflict.start", type="Kill", captain=yrsa, foes=[goblin])
    expect(ada.page).to_have_title(WAITING)
    expect(icon).to_have_attribute("href", re.compile("^data:"))
    gm.move("say", text="Well?")
    ada.reads("Well?")
    ada.page.wait_for_function("() => alerts.length > 3")
    assert ada.page.evaluate("alerts") == ["start", "start", "vibrate", "The table is waiting for you."]
    gm.move("undo", entry=started["seq"])
    expect(ada.page).to_have_title("Test table · Rushlight")
    expect(icon).to_have_attribute("href", re.compile("/static/icon"))


def test_the_settings_say_what_needs_https_and_what_the_browser_lacks(server, screen):
    ada = screen(PHONE)
    ada.page.add_init_script("delete Navigator.prototype.vibrate")
    ada.page.add_init_script("Object.defineProperty(window, 'isSecureContext', {value: false})")
    ada.sit(server.new_table().join("Ada")).tap("Table menu", "When the table waits for me")
    expect(ada.dialog.get_by_text("This needs HTTPS")).to_have_count(2)
    expect(ada.dialog.get_by_text("This browser does not offer it.")).to_have_count(1)
    expect(ada.dialog.get_by_label("Buzz")).to_be_disabled()
