"""Rolls of sums, for the command line."""

from rushlight.cli.answers import Answer
from rushlight.dice.sources import DiceSource
from rushlight.dice.sum_parser import parse_sum
from rushlight.dice.sums import roll_sum
from rushlight.wording import counted


def roll(text: str, source: DiceSource) -> Answer:
    parsed = parse_sum(text)
    result = roll_sum(parsed, source.draw)
    dice = [{"size": die.size, "face": die.face, "kept": die.role != "dropped"} for die in result.dice]
    faces = [str(die) + (" (dropped)" if die.role == "dropped" else "") for die in result.dice]
    total = counted(result.total, "success", "successes") if parsed.counts_successes else str(result.total)
    return Answer(
        {"total": result.total, "dice": dice, "label": parsed.label, "source": source.name},
        "\n".join(filter(None, [f"{total} {parsed.label}".strip(), ", ".join(faces), *parsed.notes])),
    )
