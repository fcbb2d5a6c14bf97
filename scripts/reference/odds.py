"""Answers to the sources' own questions about their dice."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from rushlight.dice.cortex import SIZES, written
from rushlight.dice.cortex_odds import hitch_chance, opposed, totals
from rushlight.dice.distribution import fair_die, percent
from rushlight.games.torchbearer.animals.bonds import BONDS
from rushlight.games.torchbearer.rolls.successes import spread
from rushlight.games.torchlight.characters.fighters import One

from . import markdown

_POOL, _DOOM = [10, 8, 8, 6], [8, 8]
_D20_DISCONNECTS = {1: Fraction(1, 20), 2: Fraction(4, 20)}


def table(heading: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    cells = ([percent(cell) if isinstance(cell, Fraction) else str(cell) for cell in row] for row in rows)
    return markdown.table(heading, cells)


def contradictions() -> Iterator[tuple[object, ...]]:
    def success(pool: list[int]) -> Fraction:
        return opposed(totals(pool), totals(_DOOM), wins_ties=True).success

    yield "No contradiction", "", "", hitch_chance(_POOL), success(_POOL)
    for level, name in ((1, "single"), (2, "double")):
        added, cut_off = [4] * level, _D20_DISCONNECTS[level]
        pool = _POOL + added
        yield "The d4s (default)", name, hitch_chance(added), hitch_chance(pool), success(pool)
        yield "Reality stress", name, hitch_chance(pool), hitch_chance(pool), success(pool)
        yield "A limit", name, "by choice", hitch_chance(_POOL), success(_POOL)
        yield "The original d20", name, cut_off, hitch_chance(_POOL), success(_POOL) * (1 - cut_off)


def rerolls() -> Iterator[tuple[object, ...]]:
    for size in SIZES:
        half, die = One(pool="body", size=size).half, fair_die(size)
        chances = (die.chance(test) for test in (half.__lt__, half.__eq__, half.__gt__))
        yield f"d{size}", half, float(die.mean()), *chances


def bonds() -> Iterator[tuple[object, ...]]:
    for might in range(1, 7):
        for skill in range(2, 7):
            # Taken young, the obstacle is Might + 1. Each step of margin is a step of bond.
            places = spread(skill).map(lambda rolled: max(min(rolled - might - 1, 2), -2) + 2).chances()  # noqa: B023
            yield might, f"{skill}D", *(places.get(place, "–") for place in range(len(BONDS)))


def page() -> str:
    return f"""# Odds that the sources ask about

The texts that these games come from wonder about their own dice, and this page answers them. For questions of your own,
tap **Compare the odds of any rolls** on the start page, or run [`rushlight odds`](commands.md#rushlight-odds).

## Torg: how often does a contradiction bite?

A pool of {written(_POOL)} acts against {written(_DOOM)}, and both sides take their best total. A rule *bites* when a
contradiction die shows 1, when the GM can buy Reality stress, or when the d20 disconnects.

{table(["Rule", "Contradiction", "It bites", "Any opportunity", "Success"], contradictions())}

Reality stress bites most, since any 1 in the pool will do. The d4s never lower the chance of success: their price is
in opportunities. Only the original rule makes an action fail.

## Torchlight: should I reroll a 1?

A point die that shows 1 may be counted as half its maximum, or rerolled once.

{table(["Die", "Half", "Mean of a reroll", "Better", "The same", "Worse"], rerolls())}

A reroll gains half a point on average with every die, and is better more often than it is worse. Take half only if
you cannot afford a low result.

## Torchbearer: what bond will my animal have?

These are for an animal taken young, by the dice rolled for Animal Husbandry. Count a trapped animal's Might as 1
higher, and that of one won in a conflict as 2 higher.

{table(["Might", "Dice", *BONDS], bonds())}
"""
