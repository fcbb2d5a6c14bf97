"""Each game's main screens, on a phone whose text is twice the usual size."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.bouts import party_at
from tests.support.browser import PHONE

LARGE_TEXT = "addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = '200%'))"
A_ROLL = {
    "torchlite": [re.compile(r"^Brawn d\d")],
    "torchbearer": [re.compile(r"^Will \d")],
    "torchlight": ["Search"],
    "torg": [re.compile(r"^Combat d\d")],
}


@pytest.fixture
def phone(screen):
    def make():
        person = screen(PHONE)
        person.page.add_init_script(LARGE_TEXT)
        return person

    return make


def every_tab_fits(person):
    for tab in reversed(person.page.get_by_role("navigation", name="Panels").get_by_role("button").all()):
        tab.click()
        expect(tab).to_have_attribute("aria-pressed", "true")
        person.fits()


def dialog_fits(person, *taps):
    person.tap(*taps)
    expect(person.dialog.locator("button, input").nth(1)).to_be_visible()
    person.fits()
    person.page.keyboard.press("Escape")


@pytest.mark.parametrize("game", A_ROLL)
def test_a_player_joins_looks_round_and_rolls(server, phone, game):
    seat = server.new_table(game, demo=True).join("Ada")
    ada = phone().sit(seat)
    expect(ada.page.get_by_role("heading", name="Who will you play?")).to_be_visible()
    ada.fits()
    party_at(seat, game, 1)
    ada.tap(*A_ROLL[game])
    expect(ada.button("Roll")).to_be_visible()
    every_tab_fits(ada)
    dialog_fits(ada, "Table menu")
    dialog_fits(ada, "Open the search")


@pytest.mark.parametrize("game", A_ROLL)
def test_the_gm_runs_a_fight_and_opens_prep(own_server, phone, game):
    own_server.load_dice(*[4, 2, 3] * 100)
    table = party_at(own_server.new_table(game, demo=True), game, 1)
    scene = next(each for each in table.pieces("prepared-scene") if each["foes"])
    table.move("scene.play", scene=scene["id"], again=True)
    table.move("foe.place", name=scene["foes"][0]["name"])
    gm = phone().sit(table)
    for step in range(5):
        offer = next(each for each in table.offers()["offers"] if each["usual"])
        table.move(offer["move"], **offer["args"])
        table.move("say", text=f"Step {step}")
        gm.reads(f"Step {step}")
        gm.fits()
    every_tab_fits(gm)
    gm.tap("Prep")
    expect(gm.page.get_by_role("navigation", name="Prep")).to_contain_text(scene["title"])
    gm.fits()


def test_the_start_page_and_a_form(server, phone):
    gm = phone()
    gm.page.goto(server.url)
    expect(gm.button("Light the table")).to_be_visible()
    gm.fits()
    gm.sit(server.new_table("torchlight"))
    dialog_fits(gm, "Invite")
    dialog_fits(gm, "Table menu", "Try a fight")
    dialog_fits(gm, "Treasure")
    dialog_fits(gm, "Foes")
    dialog_fits(gm, "Table menu", "House rules", "Write a house rule")


def test_torgs_axioms_are_dealt_out_beside_whole_words(server, phone):
    ada = phone().sit(server.new_table("torg").join("Ada"))
    ada.tap("Guided creation")
    ada.fill({"Name": "Wren"} | {f"Distinction {n}": f"Scar {n}" for n in (1, 2, 3)})
    ada.tap("Next", re.compile("^Aysle"), "Next", "Magic d10")
    ada.fits()
