"""Verbs that change the GM's pool, such as doom. Where the GM has a bank instead, each is a plot point."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rushlight.dice.cortex import Size, stepped
from rushlight.engine import Refused
from rushlight.games.cortex.dice.gm_pool import GmPool
from rushlight.games.cortex.sfx.verbs import verb

if TYPE_CHECKING:
    from rushlight.games.cortex.sfx.doing import Doing


@verb("gm", "give the GM’s pool a {die}", costs=True)
def grow_gm_pool(doing: Doing) -> None:
    """A die joins the GM’s pool."""
    _give(doing, doing.size)


@verb("gm", "step up the smallest die in the GM’s pool", costs=True)
def step_up_gm_pool(doing: Doing) -> None:
    """A pool with no die that can step up gains a d6."""
    if isinstance(pool := doing.purse, GmPool):
        pool.grow(doing.play, 1, min((die for die in pool.dice if die < 12), default=None), f"from {doing.name}")
    else:
        pool.earn(doing.play, f"from {doing.name}", 1)


@verb("gm", "step down the largest die in the GM’s pool", costs=True)
def step_down_gm_pool(doing: Doing) -> None:
    """A d4 leaves the pool."""
    if not isinstance(pool := doing.purse, GmPool):
        pool.pay(doing.play, f"on {doing.name}", 1, 4)
    elif die := max(pool.dice, default=None):
        left = pool.less([die]) + ([stepped(die, -1)] if die > 4 else [])
        pool.hold(doing.play, left, f"{doing.name} steps a d{die} down")
    else:
        raise Refused(f"The {pool.title} is empty.")


@verb("gm", "spend from the GM’s pool a die as large as a {die}", costs=True)
def spend_gm_die(doing: Doing) -> None:
    """The smallest die that will do leaves the GM’s pool."""
    if isinstance(pool := doing.purse, GmPool):
        pool.spend_on_an_sfx(doing.play, doing.size, f"on {doing.name}")
    else:
        pool.pay(doing.play, f"on {doing.name}", 1, doing.size)


@verb("gm", "borrow from the GM’s pool a {die}", costs=True)
def borrow_gm_die(doing: Doing) -> None:
    """A die of just that size leaves the GM’s pool. A GM with no pool loses nothing."""
    if isinstance(pool := doing.purse, GmPool):
        pool.hold(doing.play, pool.less([doing.size]), f"{doing.name} borrows a d{doing.size}")


@verb("gm", "move your {what} to the GM’s pool", what="ailment", costs=True)
def shed(doing: Doing) -> None:
    """You are rid of that stress, and its die joins the GM’s pool."""
    for trait in doing.traits():
        doing.subject.relieve(doing.play, trait, wholly=True)
        _give(doing, trait.size)


def _give(doing: Doing, size: Size) -> None:
    if isinstance(pool := doing.purse, GmPool):
        pool.hold(doing.play, [*pool.dice, size], f"The {pool.title} grows from {doing.name}")
    else:
        pool.earn(doing.play, f"from {doing.name}", 1)
