from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.odds import as_one_pool, chances
from rushlight.dice import sum_odds as counting
from rushlight.dice.cortex import SIZES
from rushlight.dice.cortex_odds import pool_odds, totals
from rushlight.dice.distribution import TooMuchWork
from rushlight.dice.sum_parser import parse_sum
from rushlight.errors import Malformed
from rushlight.games.torchbearer.rolls.successes import open_ended
from rushlight.odds import Query, odds_of
from tests.support.cli import as_json, refusal, rushlight


@settings(max_examples=25)
@given(st.lists(st.sampled_from(SIZES), min_size=1, max_size=6), st.integers(1, 7))
def test_totals_and_effects_agree_with_icepool(pool, keep):
    assert pool_odds(pool, keep).chances() == chances(as_one_pool(pool, keep))


@pytest.mark.parametrize("keep", [1, 30, 59, 60])
def test_sixty_dice_may_keep_any_number(keep):
    pool = [4, 6, 8, 10, 12] * 12
    outcomes = pool_odds(pool, keep)
    assert outcomes.ways == (4 * 6 * 8 * 10 * 12) ** 12
    assert outcomes.map(lambda outcome: outcome.total).weights == totals(pool, keep).weights
    if keep == 60:
        assert totals(pool, keep).mean() == sum(Fraction(size + 1, 2) - Fraction(1, size) for size in pool)


@pytest.mark.parametrize("dice", [0, 1, 4])
def test_fates_sixes_agree_with_icepool(dice):
    die = icepool.Die([0, 0, 0, 1, 1, 1 + icepool.Again], again_depth=8, again_end=0)
    theirs = (dice @ die).map(lambda successes: min(successes, 7))
    assert open_ended(dice, 7).chances() == chances(theirs)


def test_a_versus_test_with_plus_and_minus_successes_agrees_with_rolling_every_way():
    wins = ties = 0
    for faces in product((0, 1), repeat=7):
        mine, theirs = sum(faces[:4]), max(sum(faces[4:]) - 1, 0)
        mine += mine >= theirs
        wins, ties = wins + (mine > theirs), ties + (mine == theirs)
    found = odds_of(Query("4D+1s", "torchbearer", vs="3D-1s")).chances
    assert found == {"success": Fraction(wins, 128), "tie": Fraction(ties, 128)}


def test_fate_reaches_an_obstacle_that_the_dice_alone_cannot():
    assert as_json("odds", "1D", "--game", "torchbearer", "--ob", 2)["success"] == "0"
    assert as_json("odds", "1D", "--game", "torchbearer", "--ob", 2, "--fate")["success"] == "1/12"


def test_damage_after_armour_agrees_with_icepool():
    base = {7: 2, 8: 2, 9: 3, 10: 3, 11: 4, 12: 4, 13: 5}
    dealt = (icepool.d12 + 1).map(lambda total: base[total] + 1 if total > 6 else 0)
    blocked = 3 @ (icepool.d6 >= 5)
    found = odds_of(Query("d12+1", "torchlight", difficulty=6, armour=3, damage=1))
    assert found.totals.chances() == chances((dealt - blocked).clip(0))
    assert "needs a difficulty" in refusal("odds", "d12", "--game", "torchlight", "--armour", 2)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("100d6kh5", icepool.d6.highest(100, 5)),
        ("300d6>=5", 300 @ (icepool.d6 >= 5)),
        ("12d8kl7", icepool.d8.lowest(12, 7)),
        ("{d4,d6,d6,d20,2d6}kh3", icepool.highest(*map(icepool.d, (4, 6, 6, 20)), 2 @ icepool.d6, keep=3)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_large_sums_agree_with_icepool(text, die):
    assert odds_of(Query(text)).totals.chances() == chances(die)


@pytest.mark.parametrize(
    "text", ["1000d1000", "d1000*d1000", "{100d20,100d20,100d20}kh2", "500d100kh250", "(300d1000>500!)/150"]
)
def test_too_much_work_is_refused_before_any_is_done(text, monkeypatch):
    monkeypatch.setattr(counting, "_weights", lambda term: pytest.fail("It began to count."))
    with pytest.raises(TooMuchWork):
        counting.sum_odds(parse_sum(text))


TERMS = st.recursive(
    st.from_regex(r"[0-9]|[1-4]?d[1-8](!|k[hl][1-3]|d[hl]1)?(>=[0-5])?", fullmatch=True),
    lambda terms: (
        st.builds("({}{}{})".format, terms, st.sampled_from("+-*/"), terms)
        | st.builds("{{{},{}}}{}".format, terms, terms, st.sampled_from(["", "kh1", "kl1", ">3"]))
    ),
    max_leaves=4,
)


@given(TERMS | st.text("0123456789dD!khl{}(),+-*/<>=% ", max_size=10))
def test_any_notation_gives_odds_that_add_up_or_our_own_error(text):
    try:
        found = odds_of(Query(text)).totals
    except Malformed:
        return
    assert min(found.weights.values()) > 0
    assert sum(found.chances().values()) == 1


def test_the_terminal_gets_bars_for_every_game():
    for arguments in (["d8 d6", "--game", "torg"], ["d12", "--game", "torchlight", "--difficulty", 5]):
        assert "█" in rushlight("odds", *arguments).stdout


def test_the_route_needs_no_table(server):
    reply = server.http.get("/api/odds", params={"game": "torchlite", "dice": "d8 d8 d6", "vs": "d6 d6"}).json()
    assert (reply["chances"]["success"]["exact"], reply["totals"][0]["at_least"]["exact"]) == ("295/384", "1")
    huge = {"game": "torchlight", "dice": "d12", "difficulty": 5, "damage": "9" * 400}
    assert server.http.get("/api/odds", params=huge).status_code == 422
    assert "too long" in server.http.get("/api/odds?dice=1000d1000").json()["error"]["message"]
