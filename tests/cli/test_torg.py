import json
from pathlib import Path

import pytest

from tests.support.cli import as_json, json_lines

CASES = json.loads((Path(__file__).parents[1] / "dice" / "cortex-odds.json").read_text())["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["pool"])
def test_odds_match_the_recorded_cases(case):
    odds = as_json("odds", case["pool"], "--game", "torg", "--vs", case["vs"])
    assert (odds["success"], odds["heroic"], odds["botch"]) == (case["success_torg"], case["heroic"], case["botch"])


def test_a_random_character_has_a_cosm_and_four_axioms():
    character = as_json("character", "torg", "--seed", 2)
    assert (character["game"], sorted(character["axioms"].values())) == ("torg", [4, 6, 8, 10])
    assert character["cosm"] in {sfx["source"] for sfx in character["sfx"]}


def test_a_party_of_random_characters_has_no_namesakes():
    made = json_lines("character", "torg", "--seed", 1, "--count", 60)
    assert len({each["name"] for each in made}) == 60
