"""The five coins, paying with change, and the fair split."""

from typing import Annotated, Self

from pydantic import Field

from rushlight.engine import Model, Refused
from rushlight.wording import listed

IN_COPPER = {"platinum": 500, "gold": 100, "electrum": 50, "silver": 10, "copper": 1}

Heap = Annotated[int, Field(ge=0, le=10**9)]


class Coins(Model):
    platinum: Heap = 0
    gold: Heap = 0
    electrum: Heap = 0
    silver: Heap = 0
    copper: Heap = 0

    @classmethod
    def making(cls, copper: int, among: tuple[str, ...] = tuple(IN_COPPER)) -> Self:
        """That value in the fewest coins."""
        counts = {}
        for coin in among:
            counts[coin], copper = divmod(copper, IN_COPPER[coin])
        return cls(**counts)

    @property
    def value(self) -> int:
        return sum(count * IN_COPPER[coin] for coin, count in self)

    def plus(self, other: "Coins") -> "Coins":
        return Coins(**{coin: count + getattr(other, coin) for coin, count in self})

    def paying(self, copper: int) -> tuple["Coins", "Coins"]:
        """The purse after paying, and the change that came back into it."""
        if copper > self.value:
            raise Refused(f"That costs {price(copper)}, and the purse is {price(copper - self.value)} short.")
        left = dict(self)
        for coin, worth in IN_COPPER.items():
            handed = min(left[coin], copper // worth)
            left[coin] -= handed
            copper -= handed * worth
        if not copper:
            return Coins(**left), Coins()
        # Every coin still in the purse is worth more than the debt, so the smallest is broken.
        broken = next(coin for coin in reversed(IN_COPPER) if left[coin])
        left[broken] -= 1
        change = Coins.making(IN_COPPER[broken] - copper)
        return Coins(**left).plus(change), change

    def split(self, ways: int) -> tuple["Coins", "Coins"]:
        """One equal share, and the remainder. Coins that will not divide are changed for smaller ones."""
        share, change = {}, 0
        for coin, worth in IN_COPPER.items():
            # Nobody asks for change in electrum.
            changed = 0 if coin == "electrum" and not self.electrum else change // worth
            share[coin], over = divmod(getattr(self, coin) + changed, ways)
            change += (over - changed) * worth
        return Coins(**share), Coins(copper=change)

    def __str__(self) -> str:
        return listed(f"{count:,} {coin}" for coin, count in self if count)


def as_priced(copper: int) -> Coins:
    return Coins.making(copper, ("gold", "silver", "copper"))


def price(copper: int) -> str:
    return str(as_priced(copper))
