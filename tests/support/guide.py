"""The steps of the manual's first three pages, taken in a browser. A test takes them, and so does `screenshots.py`."""

import re
import signal
from urllib.parse import urlsplit

from playwright.sync_api import expect

from rushlight import Table
from rushlight.dice.sources import SeededDice
from tests.support.browser import LAPTOP, PHONE
from tests.support.manual import DOCS, blocks
from tests.support.server import Server

PAGES = [DOCS / "guide" / name for name in ("first-session.md", "own-adventure.md", "players.md")]


def server_at_home(folder):
    """Its invitations look as they do with --lan. Nothing connects to that address."""
    return Server(folder, "--public-url", "http://192.168.1.20:8420")


def in_reach(person):
    return person.page.locator("dialog[open], body:not(:has(dialog[open]))")


class NotedDice(SeededDice):
    def __init__(self, seed):
        super().__init__(seed)
        self.faces = []

    def draw(self, size):
        self.faces.append(super().draw(size))
        return self.faces[-1]


class Walk:
    """`labels` are those that it has found on a screen. `picture` is called with each picture's name and subject."""

    def __init__(self, server, screen, picture):
        self.server, self.picture, self.labels = server, picture, set()
        self.gm, self.ada, self.bo = screen(LAPTOP), screen(PHONE), screen(PHONE)

    def tap(self, person, *labels, within=None):
        """By the words that are printed on the button, or on the first line of a tile."""
        for label in labels:
            area = within or in_reach(person)
            printed = person.page.get_by_text(label, exact=True)
            button = area.get_by_role("button")
            reading = button.filter(has_text=re.compile(rf"^\s*{re.escape(label)}\s*$"))
            reading.or_(button.filter(has=printed)).first.click()
            self.labels.add(label)

    def fill(self, person, fields):
        person.fill(fields, in_reach(person))
        self.labels.update(fields)

    def sees(self, person, *labels):
        for label in labels:
            expect(person.page.get_by_text(label).filter(visible=True).first).to_be_visible()
            self.labels.add(label)

    def closes(self, person, label):
        self.tap(person, label)
        expect(person.dialog).to_have_count(0)

    def start_page(self):
        self.gm.page.goto(f"{self.server.url}/#{self.server.secret}")
        self.sees(self.gm, "Start a new table", "The Bell Under Marl Hill")

    def invite(self, picture=None):
        self.tap(self.gm, "Invite")
        link = urlsplit(self.gm.dialog.get_by_label("Link", exact=True).input_value())
        for player, name in ((self.ada, "Ada"), (self.bo, "Bo")):
            player.page.goto(f"{self.server.url}{link.path}#{link.fragment}")
            self.fill(player, {"Your name": name})
            self.tap(player, "Take a seat")
            expect(self.gm.dialog).to_contain_text(name)
        if picture:
            self.picture(picture, self.gm.dialog)
        self.gm.tap("Close")

    def random_character(self, player, seed):
        dice = NotedDice(seed)
        Table.new("torchlight", dice=dice).gm.move("character.random")
        self.server.load_dice(*dice.faces)
        self.tap(player, "Take a random character")
        self.sees(player, "Checks and saves")

    def play(self, scene):
        self.tap(self.gm, "Play", within=self.gm.page.get_by_role("listitem").filter(has=self.gm.button(scene)))
        self.ada.reads(scene)

    def first_session(self):
        gm, ada = self.gm, self.ada
        self.start_page()
        self.picture("start", gm.page)
        self.tap(gm, "The Bell Under Marl Hill")
        self.sees(gm, "Only you")
        self.picture("table", gm.page)

        self.invite(picture="invite")
        self.random_character(self.bo, seed=1)
        gm.tap("More for Brunna Tinsdottir")
        self.tap(gm, "Give to a seat")
        gm.submit({"Seat": "Ada"})

        self.tap(ada, "Search")
        expect(ada.tray.get_by_label("Odds")).to_contain_text("success")
        self.sees(ada, "I roll real dice")
        self.picture("phone", ada.page)
        self.server.load_dice(11)
        self.tap(ada, "Roll", within=ada.tray)
        gm.reads("Brunna Tinsdottir succeeds")
        expect(gm.button(re.compile("^Undo: Brunna Tinsdottir succeeds"))).to_be_visible()

        self.play("The winch room")
        for goblin in ("Goblin 1", "Goblin 2"):
            self.sees(gm, "Reveal")
            gm.tap(f"Reveal {goblin}")
            ada.reads(goblin)
        self.server.load_dice(12, 3, 9, 2)
        self.tap(gm, "Start fight", "Roll turn order")
        self.sees(ada, "Waiting for you")
        self.server.load_dice(9, 2)
        self.tap(ada, "Attack", "Roll", "End turn", within=ada.tray)
        gm.reads("Brunna Tinsdottir hits Goblin 1")
        expect(gm.waiting).to_contain_text("Goblin 1")
        self.tap(gm, "Attack", within=gm.tray)
        expect(gm.tray.get_by_label("Odds")).to_contain_text("success")
        self.picture("laptop", gm.page)
        self.server.load_dice(2)
        self.tap(gm, "Roll", "End turn", within=gm.tray)
        gm.reads("Goblin 1 misses")
        self.tap(gm, "End fight", "End session")
        ada.reads("Session 1 ends")

        self.server.kill(signal.SIGINT)
        self.server.start()
        self.start_page()
        self.tap(gm, "Open", "Start session 2")
        ada.reads("Session 2")

    def a_players_page(self):
        self.tap(self.ada, "Scene", "Journal", "Notes", within=self.ada.page.get_by_role("navigation"))
        self.sees(self.ada, "Private note")
        self.tap(self.ada, "Sheet", within=self.ada.page.get_by_role("navigation"))
        self.ada.tap("Table menu")
        self.tap(self.ada, "Lines and veils")

    def own_adventure(self):
        self.start_page()
        self.tap(self.gm, "Torchlight")
        self.fill(self.gm, {"Table name": "Thursdays"})
        self.tap(self.gm, "Light the table")
        self.invite()
        self.random_character(self.ada, seed=1)
        self.random_character(self.bo, seed=2)
        self.prepare()
        self.write_a_rule()
        self.try_the_fight()
        self.play_the_tomb()

    def prepare(self):
        gm, ((adventure,), (stat_block,)) = self.gm, (blocks(PAGES[1], kind) for kind in ("markdown", "text"))
        self.tap(gm, "Prep")
        self.sees(gm, "Bring in a file")
        file = {"name": "tomb.md", "mimeType": "text/markdown", "buffer": adventure.encode()}
        gm.page.get_by_label("Bring in a file").set_input_files(file)
        expect(gm.dialog).to_contain_text("2 scenes")
        self.picture("bring-in", gm.dialog)
        self.closes(gm, "Add this adventure")

        self.tap(gm, "Paste…")
        self.fill(gm, {"The text": stat_block})
        self.tap(gm, "Read it")
        expect(gm.dialog.locator("mark")).to_contain_text("ML 12")
        self.picture("paste", gm.dialog)
        self.closes(gm, "Add 1 item")
        self.tap(gm, "The vault", "Edit")
        self.fill(gm, {"Add a foe": "Salt Wight"})
        self.tap(gm, "Save")
        self.sees(gm, "Try this fight")
        self.picture("prep", gm.page)

    def write_a_rule(self):
        gm = self.gm
        gm.tap("Table menu")
        self.tap(gm, "House rules", "Write a house rule")
        self.fill(gm, {"Name": "Lucky strike"})
        self.sees(gm, "When you attack")
        self.tap(gm, "Characters", "Effect", "Add +1 to the roll")
        self.fill(gm, {"Amount": 3})
        expect(gm.dialog.locator(".sentence")).to_contain_text("+3")
        self.tap(gm, "Cost", "Spend 1 Luck")
        gm.tap("spend 1 Luck", within=gm.dialog.locator(".sentence"))
        sample = gm.dialog.get_by_role("region", name="Sample roll")
        expect(sample).to_contain_text("+25%")
        sample.scroll_into_view_if_needed()
        self.picture("rule-editor", gm.dialog)
        self.closes(gm, "Save")

    def try_the_fight(self):
        self.tap(self.gm, "Try this fight")
        expect(self.gm.dialog).to_contain_text("Played 400 of 400", timeout=400_000)
        expect(self.gm.dialog).to_contain_text(re.compile(r"Salt Wight.*\d+% to win"))
        self.picture("simulation", self.gm.dialog)
        self.gm.tap("Close")

    def play_the_tomb(self):
        gm, ada = self.gm, self.ada
        self.tap(gm, "The gate", "Play")
        ada.reads("Salt crusts the door")
        self.tap(ada, "Attack", within=ada.tray)
        ada.tap(re.compile("^Lucky strike"), within=ada.tray)
        self.sees(ada, "Lucky strike", "+ 3 Lucky strike")
        self.picture("phone-rule", ada.page)
        self.server.load_dice(10, 1)
        self.tap(ada, "Roll", within=ada.tray)
        gm.tap(re.compile("^Star"), within=gm.journal.get_by_role("listitem").filter(has_text="hits Goblin 1"))
        self.play("The vault")

        self.tap(gm, "End session", "Recap…")
        expect(gm.dialog.get_by_label("Recap", exact=True)).to_have_value(re.compile("hits Goblin 1"))
        self.picture("recap", gm.dialog)
        self.closes(gm, "Share with everyone")
        self.tap(gm, "Start session 2")
        expect(ada.page.get_by_role("region", name="Previously")).to_contain_text("hits Goblin 1")

    def all_the_way(self):
        self.first_session()
        self.a_players_page()
        self.own_adventure()
