"""The journal reads as English."""

import pytest

from tests.support.torchlight import Bout, Draft


@pytest.mark.parametrize(
    ("task", "face", "told"),
    [
        ("Hear", 12, "Wren succeeds on the Hear check: 12 against 5."),
        ("Save", 1, "Wren fails the save: 1 against 6."),
        ("Anything else", 1, "Wren fails the check: 1 against 5."),
    ],
)
def test_a_check_is_named_as_a_player_would_say_it(task, face, told):
    assert Bout().check(task, face) == told


def test_numbers_below_zero_have_a_minus_sign():
    bout = Bout()
    assert bout.check("Hear", 1, modifier=-4, difficulty=-2).endswith(": −3 (1 − 4 modifier) against −2.")
    bout.set(bout.hero, body=-5)
    assert bout.gm.move("heal", fighter=bout.hero, body=2).text == "Wren regains 2 Body, and has −3."


def test_the_scene_is_described_in_whole_sentences():
    gm = Bout().gm
    assert gm.move("scene.light", light="dark").text == "The scene is now in darkness."
    assert gm.move("scene.difficulty", difficulty=7).text == "Every check now has difficulty 7."
    assert gm.move("scene.difficulty").text == "Each task has its own difficulty again."


@pytest.mark.parametrize(
    ("faces", "told"), [([1, 1], "rolls a 1 for Body and Luck."), ([5, 1], "gains 5 Body, and rolls a 1 for Luck.")]
)
def test_points_that_show_a_one_are_named(faces, told):
    draft = Draft("Elf", "Combat", "History", "Charge", "First Aid")
    assert draft.do("points.base", faces=faces).text == f"Ada’s elf {told}"


def test_a_shop_that_charges_nothing_says_so():
    bout = Bout()
    assert bout.ada.preview("shop.buy", character=bout.hero).unit == "coins"
    bout.gm.move("wealth.choose", way="goals")
    assert bout.ada.preview("shop.buy", character=bout.hero).unit == "nothing"
    assert bout.do("shop.buy", item="Club").text == "Wren takes Club."
    assert bout.do("shop.sell", item="Club").text == "Wren returns Club."
