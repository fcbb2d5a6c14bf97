import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE

COUNT_TAPS = "addEventListener('click', () => sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1, true)"


def taps(person):
    """Since this was last asked."""
    return person.page.evaluate(
        "() => { const taps = Number(sessionStorage.taps); sessionStorage.taps = 0; return taps }"
    )


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_first_roll_takes_four_taps_and_a_routine_one_two_beyond_its_traits(own_server, screen, size):
    gm = screen(size)
    gm.page.add_init_script(COUNT_TAPS)
    gm.page.goto(own_server.url)
    own_server.load_dice(3, 2, 5, 4, 3)
    gm.tap(re.compile("^The Beacon at Crake Ferry"), "Roll for Tam Sedge")
    expect(gm.tray.get_by_label("Odds")).to_contain_text("success")
    gm.is_sound()
    gm.tap("Roll", "Accept")
    gm.reads("Tam Sedge succeeds: 9 against 5")
    assert taps(gm) == 4

    gm.show("Party")
    gm.tap("Sheet of Tam Sedge", "Ranger d8", "Brawn d8", "Soldier d8")
    taps(gm)
    own_server.load_dice(3, 3, 5, 5, 3)
    gm.tap("Roll", "Accept")
    gm.reads("Tam Sedge succeeds: 10 against 6")
    assert taps(gm) == 2


def test_a_player_takes_a_character_and_rolls_by_keyboard(own_server, screen):
    ada = screen(PHONE).sit(own_server.new_table(demo=True).join("Ada"))
    own_server.load_dice(3, 2, 5, 4, 3)
    for name in (re.compile("^Brenna"), "Dwarf d8", "Brawn d8", "Soldier d10", "Roll", "Accept"):
        button = ada.button(name)
        expect(button).to_be_enabled()
        for _ in range(80):
            if button.evaluate("button => button === document.activeElement"):
                break
            ada.page.keyboard.press("Tab")
        ada.page.keyboard.press("Enter")
    ada.reads("Brenna Coalhand succeeds: 9 against 5")
