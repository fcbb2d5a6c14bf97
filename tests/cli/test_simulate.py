import json

import pytest

from rushlight.games.common.game_data.house_packs import travelling
from rushlight.games.torchlight.api import FOES
from tests.support.bouts import party_at
from tests.support.cli import as_json, refusal, rushlight

QUICK = ("--seed", 1, "--workers", 0)


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    path = tmp_path_factory.mktemp("party") / "party.json"
    path.write_text(rushlight("character", "torchlight", "--count", 3, "--seed", 1, "--json").stdout)
    return ("simulate", "torchlight", "--party", path)


def test_the_same_seed_prints_the_same_on_any_number_of_cores(party):
    asked = (*party, "--foe", "goblin:3", "--fights", 12, "--seed", 7, "--json")
    one, many = rushlight(*asked, "--workers", 0), rushlight(*asked)
    assert (many.returncode, many.stderr, many.stdout) == (0, "", one.stdout)
    result = json.loads(one.stdout)
    assert (result["fights"], len(result["foes"]), len(result["characters"])) == (12, 3, 3)
    assert 0 <= result["low"] <= result["wins"] <= result["high"] <= 1 < result["rounds"]


def test_it_tells_the_result_its_policy_and_a_fight(party):
    text = rushlight(*party, "--foe", "Goblin:2", "--fights", 5, "--show", "bad", *QUICK).stdout
    for part in ("against Goblin 1 and Goblin 2.", "of 5 fights", "Body lost", "What it leaves out:", "\nRound 1\n"):
        assert part in text


def test_a_pack_brings_foes_and_another_is_compared(party, tmp_path):
    foe = travelling(FOES.builtin["Goblin"])
    for name, body in (("weak", 1), ("strong", 200)):
        (tmp_path / f"{name}.json").write_text(json.dumps({"foes": [foe | {"name": "Ooze: grey", "body": body}]}))
    packs = ("--pack", tmp_path / "weak.json", "--with-pack", tmp_path / "strong.json")
    result = as_json(*party, *packs, "--foe", "Ooze: grey:3", "--fights", 8, *QUICK)
    assert [each["wins"] for each in result["versions"]] == [1, 0]
    assert (result["versions"][1]["name"], result["difference"]["beyond_chance"]) == ("with strong.json", True)


def test_balance_finds_a_count(party):
    result = as_json(*party, "--foe", "Goblin", "--balance", 50, "--fights", 8, *QUICK)
    assert result["name"] == f"{result['count']} × Goblin"
    assert len(result["foes"]) == result["count"] > 1


def test_a_saved_table_is_tried_as_it_stands_and_left_alone(server):
    gm = party_at(server.new_table("torchlight"), "torchlight", 2)
    gm.move("foe.place", name="Ogre")
    before, hero = gm.view(), gm.pieces("character")[0]["name"]
    changes = ("--with-foe", "Goblin", "--with-item", f"{hero}:dagger", "--with-option", "ammunition")
    result = as_json("simulate", "--table", gm.table, "--db", server.db, *changes, "--fights", 2, *QUICK)
    assert [each["foes"] for each in result["versions"]] == [["Ogre"], ["Ogre", "Goblin"]]
    assert gm.view() == before


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((), "no foe to fight"),
        (("--foe", "Gobblin:2"), "Did you mean “Goblin”"),
        (("--foe", "Goblin:0"), "--foe Goblin"),
        (("--foe", "Goblin:31"), "30"),
        (("--foe", "Goblin", "--fights", 10**9), "10,000 times at most"),
        (("--foe", "Goblin", "--with-item", "Sword"), "as in “Wren:Sword”"),
        (("--foe", "Goblin", "--without-rule", "Grit"), "no house rule called “Grit”"),
        (("--balance", 50), "needs a --foe"),
        (("--foe", "Goblin", "--balance", 50, "--with-foe", "Ogre"), "not both"),
    ],
)
def test_a_refusal_names_its_cause(party, flags, cause):
    assert cause in refusal(*party, *flags)


def test_it_needs_a_party_or_a_table():
    assert "--party" in refusal("simulate", "torchlight", "--foe", "Goblin")
