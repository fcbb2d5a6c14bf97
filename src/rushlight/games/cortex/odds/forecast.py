"""The odds shown before a roll."""

from fractions import Fraction
from functools import lru_cache

from rushlight.dice.cortex_odds import botch_chance, hitch_chance, opposed, totals
from rushlight.dice.distribution import Distribution
from rushlight.engine import Chance, Preview
from rushlight.games.cortex.dice.pools import Pool
from rushlight.games.cortex.dice.roll import Roll
from rushlight.wording import possessive


def pool_totals(pool: Pool) -> Distribution[int]:
    return _totals(tuple(sorted(pool.sizes)), pool.terms.get("keep", 2), pool.terms.get("hitch_on", 1))


# Advice asks about the same opposition again and again.
_totals = lru_cache(256)(totals)


def forecast_reaction(pool: Pool, action: Roll, *, wins_ties: bool) -> Preview:
    whose = possessive(action.name)
    if not action.doomed:
        return forecast(pool, action.total, wins_ties=wins_ties, note=f"{whose} total is {action.total}.")
    preview = forecast(pool, wins_ties=wins_ties, note=f"{whose} roll has failed, whatever this one shows.")
    return preview.but(odds={"success": Chance.of(Fraction(1))} | preview.odds)


def forecast(pool: Pool, against: Pool | int | None = None, *, wins_ties: bool = False, note: str = "") -> Preview:
    """Both sides are taken to choose their best total. `against` may be a total that is already fixed."""
    mine, hitch_on = pool_totals(pool), pool.terms.get("hitch_on", 1)
    odds = {
        pool.terms.get("ones", "hitch"): hitch_chance(pool.sizes, hitch_on),
        "botch": botch_chance(pool.sizes, hitch_on),
    }
    if against is not None:
        theirs = Distribution({against: 1}) if isinstance(against, int) else pool_totals(against)
        result, spared = opposed(mine, theirs, wins_ties=wins_ties), 1 - pool.fails_anyway
        gifted = 0 if isinstance(against, int) else against.fails_anyway * (1 - result.success)
        odds = {"success": (result.success + gifted) * spared, "heroic": result.heroic * spared} | odds
    return Preview(
        pool=pool.parts(),
        opposition=against.parts() if isinstance(against, Pool) else (),
        working=(*pool.working, *([note] if note else [])),
        warning=pool.warning,
        choices=tuple(pool.offers),
        odds={name: Chance.of(chance) for name, chance in odds.items()},
        totals=Chance.each(mine),
    )
