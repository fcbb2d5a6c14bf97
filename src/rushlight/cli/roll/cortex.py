"""Rolls of Cortex pools, for the command line."""

from rushlight.cli.answers import Answer
from rushlight.dice.cortex import Face, readings
from rushlight.dice.pool_parser import parse_pool
from rushlight.dice.sources import DiceSource
from rushlight.wording import counted


def roll(text: str, source: DiceSource) -> Answer:
    pool = parse_pool(text)
    faces = [Face(die.size, source.draw(die.size)) for die in pool]
    choices = readings(faces)
    best, other = choices[0], choices[-1]
    hitches = sum(die.face == 1 for die in faces)
    summary = f"{best.total} with d{best.effect} effect"
    if hitches:
        summary += ": a botch" if hitches == len(faces) else f", {counted(hitches, 'hitch', 'hitches')}"
    if other is not best:
        summary += f" (or {other.total} with d{other.effect})"
    dice = [{"size": die.size, "face": face, "name": die.name} for die, (_, face) in zip(pool, faces, strict=True)]
    return Answer(
        {
            "total": best.total,
            "effect": best.effect,
            "hitches": hitches,
            "botch": hitches == len(faces),
            "best_effect": {"total": other.total, "effect": other.effect},
            "dice": dice,
            "source": source.name,
        },
        summary + "\n" + ", ".join("{name} d{size}={face}".format(**die).strip() for die in dice),
    )
