import pytest

from tests.support.cli import as_json, json_lines, refusal, rushlight

GAME = ("--game", "torchbearer")


def test_odds_against_an_obstacle_and_a_pool():
    assert as_json("odds", "5D", *GAME, "--ob", 3)["success"] == "1/2"
    assert as_json("odds", "5d", *GAME, "--ob", 0)["success"] == "1"
    versus = as_json("odds", "5D", *GAME, "--vs", "4D")
    assert (versus["success"], versus["tie"]) == ("1/2", "63/256")
    assert "50.0%" in rushlight("odds", "5D+1s", *GAME, "--ob", 3).stdout


def test_a_pool_counts_successes_and_other_text_is_a_sum():
    pool = as_json("roll", "4D", *GAME, "--faces", "3,4,6,1")
    assert (pool["total"], pool["dice"][2]) == (2, {"size": 6, "face": 6})
    assert as_json("roll", "2d6+1", *GAME, "--faces", "3,4")["total"] == 8


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["odds", "61D", *GAME, "--ob", 2], "60 dice"),
        (["odds", "5D", *GAME, "--ob", -1], "0 or more"),
        (["odds", "5D", *GAME, "--ob", 2, "--vs", "3D"], "not both"),
        (["odds", "5D", *GAME, "--vs", "d8"], "not a Torchbearer pool"),
        (["twist", "--circle", 6], "circle"),
    ],
)
def test_bad_input(arguments, words):
    assert words in refusal(*arguments)


def test_twists_cover_the_d100_and_scale_with_the_circle():
    twists = json_lines("twist", "--circle", 3, "--count", 2000, "--seed", 1)
    assert {each["number"] for each in twists} == set(range(1, 101))
    assert len({each["text"] for each in twists}) == 100
    assert {(each["people"], each["turns"]) for each in twists} == {(3, 3)}
    assert max(each["number"] for each in json_lines("twist", "--only-66", "--count", 1000, "--seed", 1)) == 66


def test_a_seed_repeats_a_character():
    hero = as_json("character", "torchbearer", "--seed", 7)
    assert hero == as_json("character", "torchbearer", "--seed", 7)
    assert hero.keys() >= {"game", "name", "class", "will", "health", "skills", "belief", "goal", "instinct"}
