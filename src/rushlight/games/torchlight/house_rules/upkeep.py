"""Keeping sheets in step with the rules that their fighters hold."""

import weakref
from operator import attrgetter

from rushlight.engine import Bundle, MoveMade, Piece, Play, Refused, Removing
from rushlight.games.common.characters.kept import Kept
from rushlight.games.common.house_rules import Lasting, LastingEnded, UsingARule
from rushlight.games.torchlight.characters.fighters import Character, Fighter, Pool
from rushlight.games.torchlight.house_rules.moments import Growing, fighter
from rushlight.games.torchlight.house_rules.reading import consult
from rushlight.games.torchlight.scene import require_unsurprised
from rushlight.packs import HouseEntries

rules = Bundle()

_POOLS: tuple[Pool, ...] = ("body", "luck", "power")
_GRANTED = attrgetter("granted")
_raising: dict[int, bool] = {}
"""Whether a piece speaks of a maximum, by its identity and for as long as it lives."""


@rules.hook
def require_an_able_user(play: Play, event: UsingARule) -> None:
    require_able_to_use(fighter(event.firing.holder))


def require_able_to_use(user: Fighter) -> None:
    """A foe may use a rule while it is out of sight."""
    if isinstance(user, Character) or user.in_play:
        user.require_able()
    elif not user.standing:
        raise Refused(f"{user.name} is {user.health}.")
    require_unsurprised(user)


@rules.hook
def let_go_when_time_is_up(play: Play, event: LastingEnded) -> None:
    _let_go(play, event.lasting)


@rules.hook
def let_go_when_removed(play: Play, event: Removing) -> None:
    if isinstance(event.piece, Lasting):
        _let_go(play, event.piece)


def _let_go(play: Play, lasting: Lasting) -> None:
    if held := play.maybe(Fighter, lasting.holder):
        play.put(held.but(effects=[each for each in held.effects if not (each.timed and each.name == lasting.name)]))


@rules.hook
def keep_maximums_right(play: Play, event: MoveMade) -> None:
    """No built-in entry raises a maximum, so most tables are spared the sums."""
    is_in_use = any(map(_raises_a_maximum, (*play.all(HouseEntries), *play.all(Kept))))
    for each in play.all(Fighter, None if is_in_use else _GRANTED):
        _grant(play, each, consult(play, Growing(each)).points)


def _raises_a_maximum(piece: Piece) -> bool:
    if id(piece) not in _raising:
        _raising[id(piece)] = '"maximum"' in piece.model_dump_json()
        weakref.finalize(piece, _raising.pop, id(piece), None)
    return _raising[id(piece)]


def _grant(play: Play, who: Fighter, due: dict[Pool, int]) -> None:
    for pool in _POOLS:
        if not hasattr(who, pool):
            continue
        had, most, now = who.granted.get(pool, 0), getattr(who, f"max_{pool}"), getattr(who, pool)
        own = most - had
        # A curse leaves 1 Body at least.
        gift = max(due.get(pool, 0), min(0, (pool == "body") - own), -own)
        if gift == had:
            continue
        gain = max(0, gift - had) if who.standing or pool != "body" else 0
        granted = {name: points for name, points in (who.granted | {pool: gift}).items() if points}
        who = play.put(who.but(granted=granted, **{f"max_{pool}": own + gift, pool: min(own + gift, now + gain)}))
        play.tell(f"{who.name}’s full {pool.capitalize()} is now {own + gift}.", to=who.audience, tone="aside")
