"""What the table remembers for rules: a character's own, those that are still in effect, and spent uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal

import orjson
from pydantic import Field

from rushlight.engine import Bundle, Event, Model, Play
from rushlight.games.common.characters.kept import Kept
from rushlight.games.common.house_rules.rule import Rule
from rushlight.games.common.table.seats import Playable

Written = Annotated[dict[str, Any], Field(json_schema_extra={"x-rule": True})]
"""A rule as a file has it. Pieces and moves are the same in every game, so they hold rules in this form."""


def as_written(rules: Sequence[Rule]) -> tuple[Written, ...]:
    return tuple(rule.model_dump() for rule in rules)


def read_back(model: type[Rule], written: Sequence[Written]) -> tuple[Rule, ...]:
    return _read(model, orjson.dumps(written))


@lru_cache(maxsize=2_000)
def _read(model: type[Rule], text: bytes) -> tuple[Rule, ...]:
    return tuple(map(model.model_validate, orjson.loads(text)))


class OwnRules(Kept):
    """Rules that one character or foe has, and that come from no entry."""

    kind: Literal["own-rules"] = "own-rules"
    named: dict[str, tuple[Written, ...]] = {}

    protected = ("holder", "named")


class Lasting(Kept):
    """What a rule has left on someone for a time. It is a copy, so it runs its course if the entry changes."""

    kind: Literal["lasting"] = "lasting"
    name: str
    key: str
    about: str = ""
    by: str = ""
    """The id of whoever began it."""
    rules: tuple[Written, ...] = ()
    by_hand: str = ""
    left: Annotated[int, Field(ge=1, le=1000)] = 1
    unit: str
    begun: int = 0
    """The entry that began it, in which no time passes for it."""

    protected = ("holder", "key", "about", "by", "rules", "unit", "begun")


@dataclass
class LastingEnded(Event):
    lasting: Lasting


class Spent(Model):
    count: int
    per: str = ""
    """The span whose end brings them back. Charges have none."""


class SpentUses(Kept):
    kind: Literal["spent-uses"] = "spent-uses"
    spent: dict[str, Spent] = {}

    protected = ("holder", "spent")


rules = Bundle(pieces=[OwnRules, Lasting, SpentUses])


def own_rules(play: Play, holder: Playable) -> dict[str, tuple[Written, ...]]:
    piece = play.maybe(OwnRules, f"own-rules:{holder.id}")
    return piece.named if piece else {}


def keep_own_rules(play: Play, holder: Playable, named: dict[str, tuple[Written, ...]]) -> None:
    _keep(play, OwnRules(id=f"own-rules:{holder.id}", holder=holder.id, audience=holder.audience, named=named), named)


def spent_by(play: Play, holder: Playable) -> dict[str, Spent]:
    piece = play.maybe(SpentUses, f"spent-uses:{holder.id}")
    return piece.spent if piece else {}


def keep_spent(play: Play, holder: Playable, spent: dict[str, Spent]) -> None:
    _keep(play, SpentUses(id=f"spent-uses:{holder.id}", holder=holder.id, audience=holder.audience, spent=spent), spent)


def _keep(play: Play, piece: Kept, contents: object) -> None:
    if contents:
        play.restore(piece)
    elif play.has(piece.id):
        play.remove(piece)


def may_end(play: Play, effect: Lasting) -> bool:
    began = play.maybe(Playable, effect.by)
    return play.seat.is_gm or bool(began and play.controls(began))


def lastings_on(play: Play, holder: Playable) -> list[Lasting]:
    return play.all(Lasting, lambda lasting: lasting.holder == holder.id)


def hand_over(play: Play, key: str, giver: Playable, taker: Playable | None, new_key: str = "") -> None:
    """An item's spent uses go with it, or with no taker are forgotten. `new_key` is for a game that renumbers it."""
    spent = spent_by(play, giver)
    if moving := {name: each for name, each in spent.items() if name == key or name.startswith(f"{key}#")}:
        keep_spent(play, giver, {name: each for name, each in spent.items() if name not in moving})
    if moving and taker:
        renamed = {(new_key or key) + name.removeprefix(key): each for name, each in moving.items()}
        keep_spent(play, taker, spent_by(play, taker) | renamed)
