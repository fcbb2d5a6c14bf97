"""The odds of a pool in TorchLite or Torg."""

from rushlight.dice.cortex_odds import botch_chance, hitch_chance, opposed, pool_odds, totals
from rushlight.dice.pool_parser import parse_pool
from rushlight.errors import Malformed
from rushlight.odds.queries import Odds, Query


def odds(query: Query) -> Odds:
    keep = 2 if query.keep is None else query.keep
    if keep < 1:
        raise Malformed("The number of dice to keep must be 1 or more.")
    sizes = [die.size for die in parse_pool(query.dice)]
    against = None if query.vs is None else totals([die.size for die in parse_pool(query.vs)])
    outcomes = pool_odds(sizes, keep)
    mine = outcomes.map(lambda outcome: outcome.total)
    chances = {"hitch": hitch_chance(sizes), "botch": botch_chance(sizes)}
    if against:
        result = opposed(mine, against, wins_ties=query.first or query.game == "torg")
        chances = {"success": result.success, "heroic": result.heroic} | chances
    return Odds(mine, chances=chances, outcomes=outcomes)
