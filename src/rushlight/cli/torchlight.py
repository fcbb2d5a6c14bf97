"""Torchlight's odds, for the command line."""

from rushlight.cli import sums
from rushlight.cli.shared import Answer
from rushlight.dice.distribution import percent
from rushlight.dice.sum_odds import sum_odds
from rushlight.dice.sum_parser import parse_sum


def odds(text: str, difficulty: int | None) -> Answer:
    """The chance of coming out strictly above the difficulty. With none, the plain distribution."""
    if difficulty is None:
        return sums.odds(text)
    parsed = parse_sum(text)
    chance = sum_odds(parsed).chance(lambda total: total > difficulty)
    return Answer(
        {"success": str(chance), "difficulty": difficulty},
        f"{parsed.text} beats {difficulty}: {percent(chance)} ({chance})",
    )
