import pytest

from tests.support.cli import as_json, json_lines, refusal, rushlight


@pytest.mark.parametrize(
    ("text", "difficulty", "chance"), [("d12", 5, "7/12"), ("d12+1", 5, "2/3"), ("d12-1", 11, "0")]
)
def test_odds_are_of_coming_out_above_the_difficulty(text, difficulty, chance):
    assert as_json("odds", text, "--game", "torchlight", "--difficulty", difficulty)["success"] == chance


def test_odds_without_a_difficulty_are_the_distribution():
    assert as_json("odds", "d12+1", "--game", "torchlight")["distribution"] == {str(n): "1/12" for n in range(2, 14)}


def test_bad_input_is_explained():
    assert "--vs" in refusal("odds", "d12", "--game", "torchlight", "--vs", "d12")
    assert "d12+" in refusal("odds", "d12+", "--game", "torchlight", "--difficulty", 5)


def test_random_characters_are_equipped_and_a_seed_repeats_them():
    files = json_lines("character", "torchlight", "--seed", 7, "--count", 40)
    assert files[:2] == json_lines("character", "torchlight", "--seed", 7, "--count", 2)
    assert {file["race"] for file in files} == {"Human", "Dwarf", "Elf", "Halfling"}
    for file in files:
        assert (file["game"], file["level"], file["xp"], sum(file["training"].values())) == ("torchlight", 1, 50, 1)
        assert len(file["skills"]) == 3 + (file["race"] == "Human")
        assert (file["body"] >= 2, file["luck"] >= 1, file["power"] >= 0, len(file["hands"])) == (True, True, True, 1)
    assert rushlight("character", "torchlight", "--seed", 7).stdout.startswith(f"{files[0]['name']}\n  Race: ")
