import json
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from pathlib import Path

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rushlight.dice.cortex import SIZES, Face, readings
from rushlight.dice.cortex_odds import botch_chance, hitch_chance, opposed, pool_odds, totals
from rushlight.dice.pool_parser import parse_pool
from rushlight.errors import Malformed

CASES = json.loads((Path(__file__).parent / "cortex-odds.json").read_text())["cases"]


def sizes(text):
    return [die.size for die in parse_pool(text)]


@pytest.mark.parametrize(
    "text", ["d8 d6", "d8, d6", "d8,d6", "d8+d6", "D8 D6", "(d8) (d6)", "⑧ ⑥", "⑧⑥", "8 6", "8, d6", "[d8];1d6,"]
)
def test_a_pool_may_be_spelt_many_ways(text):
    assert sizes(text) == [8, 6]


def test_a_bare_number_is_a_size_where_there_are_no_words():
    assert sizes("4 3d8 10 10") == [4, 8, 8, 8, 10, 10]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Brawn d10 Cunning Rebel d8", [(10, "Brawn"), (8, "Cunning Rebel")]),
        ("d10 Brawn d8 Durability", [(10, "Brawn"), (8, "Durability")]),
        ("Magic 8 Ball d6", [(6, "Magic 8 Ball")]),
        ("d6 Magic 8 Ball", [(6, "Magic 8 Ball")]),
        ("Brawn: d10, d6 Hammer & Tongs", [(10, "Brawn"), (6, "Hammer & Tongs")]),
        ("R2D2 (d8) Goons 2d4", [(8, "R2D2"), (4, "Goons"), (4, "Goons")]),
    ],
)
def test_dice_keep_their_names(text, dice):
    assert [(die.size, die.name) for die in parse_pool(text)] == dice


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("2 d8", "»2 d8«"),
        ("4 d8", "4d8 or d4 d8"),
        ("d20 d8", "»d20«"),
        ("d7", "»d7«"),
        ("0d8", "»0d8«"),
        ("", "no dice"),
        (", ,", "no dice"),
        ("d8+4", "»+4«"),
        ("d8 -1", "»-1«"),
        ("d8 x2", "»x2«"),
        ("3d6 keep 2", "»keep 2«"),
        ("3d6 × 10", "»*«"),
        ("4d6kh3", "»4d6kh3«"),
        ("Brawn 10", "»Brawn 10«"),
        ("Brawn d10 Soldier 8", "»Soldier 8«"),
        ("d10 Brawn d8 6", "»6«"),
        ("61d6", "60 dice at most"),
        ("999999999999d6", "60 dice at most"),
    ],
)
def test_a_faulty_pool_is_refused_naming_the_part(text, named):
    with pytest.raises(Malformed) as caught:
        parse_pool(text)
    assert named in str(caught.value)


@given(st.text("0123468dD ,+()a⑧⑳٣²", max_size=12) | st.text(max_size=12))
def test_any_text_gives_a_pool_or_our_own_error(text):
    try:
        pool = sizes(text)
    except Malformed:
        return
    assert pool
    assert set(pool) <= set(SIZES)


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ([(6, 4), (6, 1), (8, 6), (12, 8)], [(14, 6), (12, 8), (10, 12)]),
        ([(6, 5), (8, 7), (10, 5)], [(12, 10)]),
        ([(6, 2), (4, 2), (4, 2)], [(4, 6)]),
        ([(8, 1), (10, 7)], [(7, 4)]),
        ([(6, 1), (8, 1)], [(0, 4)]),
    ],
)
def test_readings_run_from_best_total_to_best_effect_in_any_order(dice, expected):
    for order in permutations(dice):
        assert [(each.total, each.effect) for each in readings([Face(*die) for die in order])] == expected


@given(st.lists(st.sampled_from(SIZES).flatmap(lambda n: st.builds(Face, st.just(n), st.integers(2, n))), min_size=3))
def test_readings_are_exactly_the_choices_that_nothing_betters(dice):
    dice = dice[:6]
    legal = {
        (dice[a].face + dice[b].face, dice[c].size)
        for a, b in combinations(range(len(dice)), 2)
        for c in range(len(dice))
        if c not in (a, b)
    }
    best = {one for one in legal if not any(o != one and o[0] >= one[0] and o[1] >= one[1] for o in legal)}
    assert [(each.total, each.effect) for each in readings(dice)] == sorted(best, reverse=True)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["pool"])
def test_odds_match_the_recorded_cases(case):
    pool, mine, theirs = sizes(case["pool"]), totals(sizes(case["pool"])), totals(sizes(case["vs"]))
    effects = pool_odds(pool).map(lambda outcome: f"d{outcome.effect}").chances()
    assert {size: str(chance) for size, chance in effects.items()} == case["effect"]
    assert str(sum(total * chance for total, chance in mine.chances().items())) == case["mean_total"]
    assert str(botch_chance(pool)) == case["botch"]
    assert str(opposed(mine, theirs, wins_ties=False).success) == case["success_torchlite"]
    assert str(opposed(mine, theirs, wins_ties=True).success) == case["success_torg"]
    assert str(opposed(mine, theirs, wins_ties=False).heroic) == case["heroic"]


@pytest.mark.parametrize("hitch_on", [1, 2])
@pytest.mark.parametrize("keep", [1, 2, 3, 5])
@pytest.mark.parametrize("pool", [[12], [4, 4, 4], [4, 6, 6, 8], [12, 10, 4], [6, 4, 4, 8, 4]], ids=str)
def test_odds_agree_with_rolling_every_way(pool, keep, hitch_on):
    rolls = list(product(*([Face(size, face) for face in range(1, size + 1)] for size in pool)))
    best = (readings(roll, keep, hitch_on=hitch_on)[0] for roll in rolls)
    assert pool_odds(pool, keep, hitch_on).weights == Counter((each.total, each.effect) for each in best)
    hitched = sum(any(die.face <= hitch_on for die in roll) for roll in rolls)
    assert hitch_chance(pool, hitch_on) == Fraction(hitched, len(rolls))


def test_a_large_pool_agrees_with_icepool():
    pool = [4, 6, 8, 10, 12] * 3
    die = icepool.Pool([icepool.d(size).map({1: 0}) for size in pool]).highest(3).sum()
    assert totals(pool, keep=3).chances() == {total: die.probability(total) for total in die}


def test_sixty_dice_are_counted_in_full():
    assert pool_odds([4, 6, 8, 10, 12] * 12).ways == (4 * 6 * 8 * 10 * 12) ** 12
