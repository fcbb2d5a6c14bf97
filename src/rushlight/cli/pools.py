"""Rolls and odds of Cortex pools, for the command line."""

from rushlight.cli.charts import bars, named
from rushlight.cli.shared import Answer
from rushlight.dice.cortex import Face, readings
from rushlight.dice.cortex_odds import botch_chance, hitch_chance, opposed, pool_odds, totals
from rushlight.dice.pool_parser import parse_pool
from rushlight.dice.sources import DiceSource
from rushlight.errors import Malformed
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


def odds(text: str, vs: str | None, keep: int, *, wins_ties: bool) -> Answer:
    if keep < 1:
        raise Malformed("--keep must be 1 or more.")
    sizes = [die.size for die in parse_pool(text)]
    against = None if vs is None else totals([die.size for die in parse_pool(vs)])
    outcomes = pool_odds(sizes, keep)
    mine = outcomes.map(lambda outcome: outcome.total)
    chances = {"hitch": hitch_chance(sizes), "botch": botch_chance(sizes)}
    if against:
        result = opposed(mine, against, wins_ties=wins_ties)
        chances = {"success": result.success, "heroic": result.heroic} | chances
    rows = [{**outcome._asdict(), "chance": str(chance)} for outcome, chance in outcomes.chances().items()]
    effects = outcomes.map(lambda outcome: int(outcome.effect))
    return Answer(
        {"outcomes": rows, **{name: str(chance) for name, chance in chances.items()}},
        "\n\n".join([bars(mine.chances()), bars(effects.chances(), "effect"), named(chances)]),
    )
