"""Cortex dice: their sizes, and choosing a total and effect dice from a rolled pool."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

Size = Literal[4, 6, 8, 10, 12]
SIZES: tuple[Size, ...] = (4, 6, 8, 10, 12)
HEROIC_MARGIN = 5


def stepped(size: int, steps: int) -> Size:
    """The size that many steps up or down, stopping at d4 and d12."""
    return SIZES[max(0, min(len(SIZES) - 1, (size - 4) // 2 + steps))]


def written(sizes: Iterable[int]) -> str:
    return " ".join(f"d{size}" for size in sizes)


class Showing(Protocol):
    @property
    def size(self) -> Size: ...
    @property
    def face(self) -> int: ...


class Face(NamedTuple):
    size: Size
    face: int


@dataclass(frozen=True)
class Reading:
    """One way to read a pool. Dice are named by their places in it."""

    total: int
    effect: Size
    total_dice: tuple[int, ...]
    effect_dice: tuple[int, ...]


def read(dice: Sequence[Showing], total_dice: Sequence[int], effect_dice: Sequence[int]) -> Reading:
    effect = dice[effect_dice[0]].size if effect_dice else 4
    return Reading(sum(dice[place].face for place in total_dice), effect, tuple(total_dice), tuple(effect_dice))


def best_reading(dice: Sequence[Showing], keep: int = 2, effects: int = 1, hitch_on: int = 1) -> Reading:
    return _with_effect(dice, _usable(dice, hitch_on), [], keep, effects)


def readings(dice: Sequence[Showing], keep: int = 2, effects: int = 1, hitch_on: int = 1) -> list[Reading]:
    """The readings worth choosing among, from the best total to the best effect."""
    usable = _usable(dice, hitch_on)
    found = [_with_effect(dice, usable, [], keep, effects)]
    if len(usable) > keep:
        for place in reversed(usable[:keep]):
            if dice[place].size > found[-1].effect:
                better = _with_effect(dice, usable, [place], keep, effects)
                found = [reading for reading in found if reading.total > better.total] + [better]
    return found


def _usable(dice: Sequence[Showing], hitch_on: int) -> list[int]:
    # Of equal faces the smaller die goes into the total, which leaves the larger for the effect.
    ranked = sorted([(-die.face, die.size, place) for place, die in enumerate(dice) if die.face > hitch_on])
    return [place for _, _, place in ranked]


def _with_effect(dice: Sequence[Showing], usable: list[int], chosen: list[int], keep: int, effects: int) -> Reading:
    rest = [place for place in usable if place not in chosen]
    spare = sorted(rest[keep:], key=lambda place: -dice[place].size)
    return read(dice, rest[:keep], (chosen + spare)[:effects])
