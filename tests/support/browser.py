"""Driving the real client in Chromium."""

import os
import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from scripts.programs import chromium

PHONE = {"width": 390, "height": 760}
LAPTOP = {"width": 1366, "height": 800}
AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
MISFITS = Path(__file__).with_name("misfits.js")

expect.set_options(timeout=20_000)


def launch(playwright):
    path = os.environ.get("RUSHLIGHT_CHROMIUM") or chromium()
    return path and playwright.chromium.launch(executable_path=path, args=["--font-render-hinting=none"])


def starting(text):
    return re.compile(f"^{re.escape(text)}")


def play_on_next_week(server, gm, player, session):
    """End a Cortex game's session, and start the next after a restart."""
    gm.tap("End session")
    gm.submit()
    server.kill()
    server.start()
    gm.tap(f"Start session {session}", within=gm.page.locator(".between-sessions"))
    expect(player.page.locator(".table")).to_contain_text(f"Session {session} ·")


class Screen:
    """One person's browser. `faults` collects script errors and breaches of the content policy."""

    def __init__(self, browser, size, **options):
        self.context = browser.new_context(viewport=size, **options)
        self.page = self.context.new_page()
        self.page.set_default_timeout(20_000)
        self.phone = size == PHONE
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda note: "Content Security" in note.text and self.faults.append(note.text))
        self.made = set()
        self.page.on("response", self._note_a_move)
        self.tray = self.page.get_by_role("region", name="Dice tray")
        self.waiting = self.page.locator(".waiting")
        self.dialog = self.page.get_by_role("dialog")
        self.journal = self.page.locator(".journal")

    def _note_a_move(self, response):
        address = urlsplit(response.url)
        if response.ok and address.path.endswith("/moves"):
            self.made.add(response.request.post_data_json["move"])
        elif response.ok and address.path.endswith("/uploads"):
            self.made.update(parse_qs(address.query).get("move", ()))

    def sit(self, client):
        self.page.goto(f"{client.server.url}/t/{client.table}#{client.token}")
        expect(self.page.locator(".table")).to_be_visible()
        return self

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, *names, within=None):
        for name in names:
            self.button(name, within).click()

    def press(self, *names, within=None, most=150):
        """By keyboard alone: Tab to each button, in at most so many stops, and press Enter."""
        for name in names:
            button = self.button(name, within).first
            expect(button).to_be_enabled()
            for _ in range(most + 1):
                if button.evaluate("button => button === document.activeElement"):
                    break
                self.page.keyboard.press("Tab")
            else:
                raise AssertionError(f"Tab does not reach {name} in {most} stops.")
            self.page.keyboard.press("Enter")

    def tap_twice(self, control):
        """Two taps 200 ms apart at one spot, whatever lies there by then. The page times them, whatever the load."""
        expect(control).to_be_enabled()
        control.scroll_into_view_if_needed()
        self.page.wait_for_selector("html:not([data-tapped])")
        control.evaluate("""async (control) => {
            const {x, y, width, height} = control.getBoundingClientRect();
            const later = new Promise((resolve) => setTimeout(resolve, 200));
            control.click();
            await later;
            const under = document.elementFromPoint(x + width / 2, y + height / 2);
            under.dispatchEvent(new MouseEvent("click", {bubbles: true}));
        }""")

    def card(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def show(self, tab):
        if self.phone:
            self.tap(tab, within=self.page.get_by_role("navigation"))

    def fill(self, fields, within=None):
        for label, value in fields.items():
            field = (within or self.dialog).get_by_label(label, exact=True)
            if isinstance(value, bool):
                field.set_checked(value)
            elif field.evaluate("element => element.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(str(value))

    def submit(self, fields=None):
        """Fill in the open dialog's form, send it, and see it close."""
        self.fill(fields or {})
        self.dialog.locator("button[type=submit]").click()
        expect(self.dialog).to_have_count(0)

    def reads(self, text):
        expect(self.journal.locator(".entries")).to_contain_text(text)

    def fits(self):
        """No sideways scrolling, no word broken in two, and every control can be scrolled to and tapped."""
        self.page.wait_for_selector("html:not([data-tapped])")
        misfits = self.page.evaluate(MISFITS.read_text())
        assert not misfits, misfits

    def is_sound(self):
        """Nothing serious for axe in either theme, and no sideways scrolling."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        for theme, rules in (("dark", "{runOnly: ['color-contrast']}"), ("light", "{}")):
            self.page.emulate_media(color_scheme=theme)
            found = self.page.evaluate(f"axe.run({rules}).then(result => result.violations)")
            serious = [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
            assert not serious, (theme, serious)
        boxes = "[...document.querySelectorAll('html, .panel, .tray, .entries, dialog')]"
        too_wide = self.page.evaluate(f"{boxes}.filter(e => e.scrollWidth > e.clientWidth).map(e => e.className)")
        assert not too_wide, too_wide
