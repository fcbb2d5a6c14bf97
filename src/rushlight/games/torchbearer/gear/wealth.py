"""Torchbearer's wealth is a rated trait already: Resources."""

from rushlight.engine import Bundle, Play, TableOpened
from rushlight.games.common.aids.wealth import Wealth

rules = Bundle()


@rules.hook
def rate_wealth(play: Play, event: TableOpened) -> None:
    play.put(Wealth(way="trait"))
