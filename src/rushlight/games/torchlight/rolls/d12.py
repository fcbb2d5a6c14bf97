"""The one roll of the game: a d12 and its bonuses, which must come out above a difficulty."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter
from typing import Annotated

from pydantic import Field

from rushlight.dice.distribution import Distribution
from rushlight.engine import Audience, Chance, Model, Part, Play, Preview, Refused, Shown, WhatIf
from rushlight.engine.entries import Role
from rushlight.games.common.house_rules import settle
from rushlight.games.torchlight.characters.fighters import Character, Fighter
from rushlight.games.torchlight.house_rules.moments import Checking, Rolling, Share
from rushlight.games.torchlight.house_rules.reading import consult, heeding
from rushlight.games.torchlight.tables import Tables
from rushlight.wording import with_minus

Ticked = Annotated[tuple[str, ...], Field(json_schema_extra={"x-offered": True})]
"""The keys of the optional rules that are brought to a roll. Its preview lists them, and no form asks for them."""

_AMOUNT = attrgetter("amount")


class Bonus(Model):
    name: str
    amount: int

    def __str__(self) -> str:
        return f"{'−' if self.amount < 0 else '+'} {abs(self.amount)} {self.name}"


@lru_cache(maxsize=1_000)
def bonus(name: str, amount: int) -> Bonus:
    """The same few join roll after roll."""
    return Bonus(name=name, amount=amount)


@lru_cache(maxsize=64)
def shown(size: int, face: int, role: Role = "") -> Shown:
    return Shown(size=size, face=face, role=role)


def as_bonuses(shares: Iterable[Share]) -> list[Bonus]:
    return [bonus(share.name, share.amount) for share in shares if share.amount]


def summed(bonuses: Iterable[Bonus | Share]) -> int:
    return sum(map(_AMOUNT, bonuses))


def written(start: object, bonuses: Iterable[Bonus | Share]) -> str:
    """`d12 + 1 Combat − 2 dim light`."""
    text = with_minus(start) if isinstance(start, int) else str(start)
    for each in bonuses:
        if amount := each.amount:
            text += f" {'−' if amount < 0 else '+'} {abs(amount)} {each.name}"
    return text


class Verdict(Model):
    """A rule has settled the roll, whatever its die shows."""

    by: str
    success: bool

    def on(self, margin: int) -> int:
        return max(1, margin) if self.success else min(0, margin)

    def __str__(self) -> str:
        return f" {self.by} makes it {'succeed' if self.success else 'fail'}."


class Result(Model):
    faces: tuple[int, ...]
    bonuses: tuple[Bonus, ...]
    difficulty: int
    verdict: Verdict | None = None

    @property
    def natural(self) -> int:
        return max(self.faces)

    @property
    def total(self) -> int:
        return max(self.faces) + summed(self.bonuses)

    @property
    def margin(self) -> int:
        margin = self.total - self.difficulty
        return self.verdict.on(margin) if self.verdict else margin

    @property
    def success(self) -> bool:
        return self.margin > 0

    def tell(self, play: Play, text: str, *, to: Audience | None = None) -> None:
        natural = self.natural
        working = f" ({written(natural, self.bonuses)})" if any(map(_AMOUNT, self.bonuses)) else ""
        kept = self.faces.index(natural)
        dice = [shown(12, face, "" if n == kept else "dropped") for n, face in enumerate(self.faces)]
        line = f"{text}: {with_minus(self.total)}{working} against {with_minus(self.difficulty)}.{self.verdict or ''}"
        play.tell(line, tone="success" if self.success else "failure", dice=dice, to=to)


@dataclass(frozen=True)
class D12:
    name: str
    difficulty: int
    bonuses: tuple[Bonus, ...] = ()
    luck_dice: int = 0
    why: str = ""
    """How the difficulty came about."""
    verdict: Verdict | None = None
    rules: Rolling | None = None
    """What rules made of it. They are paid for when it is rolled."""

    def ruled(
        self, play: Play, roller: Fighter, kind: str = "", facts: Collection[str] = (), using: Collection[str] = ()
    ) -> "D12":
        """With the roller's rules. `using` names the optional ones that they have ticked."""
        if not (using or heeding(play, roller, Checking)):
            return self
        return self.under(consult(play, Checking(roller, roll=kind or self.name, facts=facts, chosen=using)))

    def under(self, at: Rolling) -> "D12":
        if not (at.fired or at.choices):
            return self
        verdict = self.verdict or (Verdict(by=at.sure_by, success=True) if at.sure_by else None)
        bonuses = (*self.bonuses, *as_bonuses(at.bonuses))
        return D12(self.name, self.difficulty, bonuses, self.luck_dice, self.why, verdict, at)

    @property
    def extra_dice(self) -> list[str]:
        """What each comes from."""
        return ["Luck"] * self.luck_dice + (self.rules.extra_dice if self.rules else [])

    @property
    def pool(self) -> tuple[Part, ...]:
        return tuple(Part(name=name, size=12) for name in (self.name, *self.extra_dice))

    @property
    def naturals(self) -> Distribution[int]:
        dice = 1 + len(self.extra_dice)
        return Distribution({face: face**dice - (face - 1) ** dice for face in range(1, 13)})

    def margin(self, natural: int) -> int:
        margin = natural + summed(self.bonuses) - self.difficulty
        return self.verdict.on(margin) if self.verdict else margin

    @property
    def chance(self) -> Fraction:
        return self.naturals.chance(lambda natural: self.margin(natural) > 0)

    def preview(self, **more_odds: Fraction) -> Preview:
        extra = self.extra_dice
        die = f"The best of {1 + len(extra)} d12 ({', '.join(dict.fromkeys(extra))})" if extra else "d12"
        why = f" ({self.why})" if self.why else ""
        working = f"{written(die, self.bonuses)}, to beat {with_minus(self.difficulty)}{why}."
        return Preview(
            pool=self.pool,
            working=(f"{working}{self.verdict or ''}",),
            rules=tuple(self.rules.choices) if self.rules else (),
            odds={name: Chance.of(chance) for name, chance in {"success": self.chance, **more_odds}.items()},
        )

    def faces(self, play: Play, *, own: bool = True, to: Audience | None = None) -> Result:
        if self.rules:
            settle(play, self.rules)
            for name in self.rules.extra_dice:
                play.tell(f"{name}: {self.rules.holder.name} rolls another d12.", tone="aside")
        faces = tuple([play.draw(12, own=own, to=to) for _ in range(1 + len(self.extra_dice))])
        return Result(faces=faces, bonuses=self.bonuses, difficulty=self.difficulty, verdict=self.verdict)

    def roll(self, play: Play) -> Result:
        """Show the odds to a preview, or else roll."""
        play.declare(self.preview)
        return self.faces(play)


def spend_luck(play: Play, fighter: Fighter, wanted: bool) -> int:
    """The extra d12s that a Luck point buys, if one is wanted."""
    if not wanted:
        play.advise(lambda: [WhatIf("Spend Luck", {"luck": True}, "1 Luck")])
        return 0
    if not (isinstance(fighter, Character) and fighter.luck):
        raise Refused(f"{fighter.name} has no Luck to spend. A character’s comes back with a night’s rest.")
    play.put(fighter.but(luck=fighter.luck - 1))
    play.tell(f"{fighter.name} spends 1 Luck, and has {fighter.luck - 1} left.", tone="aside")
    return Tables(play).number("Luck dice")
