"""A question about odds, and its answer."""

from dataclasses import dataclass, field
from fractions import Fraction

from rushlight.dice.cortex_odds import Outcome
from rushlight.dice.distribution import Distribution
from rushlight.errors import Malformed
from rushlight.wording import clipped, listed


@dataclass(frozen=True)
class Query:
    dice: str
    game: str = ""
    """With none, the dice are a sum."""
    vs: str | None = None
    keep: int | None = None
    first: bool = False
    ob: int | None = None
    fate: bool = False
    difficulty: int | None = None
    armour: int | None = None
    damage: int | None = None


@dataclass(frozen=True)
class Odds:
    totals: Distribution[int]
    unit: str = "total"
    chances: dict[str, Fraction] = field(default_factory=dict)
    outcomes: Distribution[Outcome] | None = None
    """In the Cortex games, by total and effect."""
    explosion_depth: int | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rules:
    what: str
    module: str
    takes: tuple[str, ...] = ()


GAMES = {
    "": Rules("a sum", "sums"),
    "torchlite": Rules("a Cortex pool", "cortex", ("vs", "keep", "first")),
    "torchbearer": Rules("Torchbearer", "torchbearer", ("vs", "ob", "fate")),
    "torchlight": Rules("Torchlight", "torchlight", ("difficulty", "armour", "damage")),
    "torg": Rules("a Cortex pool", "cortex", ("vs", "keep", "first")),
}


def require_dice_rules(game: str) -> None:
    known = [each for each in GAMES if each]
    if game not in known:
        raise Malformed(f"There are no dice rules for “{clipped(game)}”. Choose {listed(known, 'or')}.")
