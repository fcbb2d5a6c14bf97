"""The rates of exchange. The house rules give them, and the rounding is our ruling."""

from collections.abc import Mapping
from typing import Literal

from rushlight.engine import Malformed

Metal = Literal["copper", "silver", "gold"]

# The house rules have no electrum. Twenty pieces are worth a hundred of silver.
_A_DIE: dict[str, tuple[int, Metal]] = {
    "cp": (1000, "copper"),
    "sp": (100, "silver"),
    "ep": (20, "silver"),
    "gp": (10, "gold"),
    "pp": (5, "gold"),
}


def ob_for_dc(dc: int) -> int:
    if dc < 0:
        raise Malformed("A DC is 0 or more.")
    return max(dc // 5, 1)


def ob_for_chance(in_six: int) -> int:
    if not 1 <= in_six <= 6:
        raise Malformed("A chance in 6 is from 1 to 6.")
    return 6 - in_six


def bonus_dice(attack: int) -> int:
    return max(attack, 0) // 5


def successes_and_dice(attack: int) -> tuple[int, int]:
    """The other way to count a bonus: +1s for each full 15, and the rest in dice."""
    successes, rest = divmod(max(attack, 0), 15)
    return successes, bonus_dice(rest)


def coin_dice(coins: Mapping[str, int]) -> dict[Metal, int]:
    """A die for each started heap of `cp`, `sp`, `ep`, `gp` or `pp`."""
    dice: dict[Metal, int] = {"copper": 0, "silver": 0, "gold": 0}
    for coin, count in coins.items():
        heap, metal = _A_DIE[coin]
        dice[metal] += -(-count // heap)
    return dice
