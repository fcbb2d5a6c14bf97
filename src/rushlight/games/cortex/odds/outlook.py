"""For dice that have landed: how they stand, and the odds of whatever could still change them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from heapq import nlargest
from itertools import product
from typing import Self

from rushlight.dice.cortex_odds import opposed, totals
from rushlight.dice.distribution import Distribution
from rushlight.engine import Chance, Event, Part, Play, Preview
from rushlight.games.cortex.conflict.resolving import Verdict
from rushlight.games.cortex.dice.roll import Die, Roll
from rushlight.games.cortex.dice.throwing import result_of
from rushlight.games.cortex.odds.advice import cost_of
from rushlight.games.cortex.sfx.vocabulary import Sfx, Step
from rushlight.wording import possessive


@dataclass
class FailingAnyway(Event):
    """Asks for the chance that a roll which is still to be thrown fails whatever its total."""

    roll: Roll
    chance: Fraction = Fraction(0)


@dataclass(frozen=True)
class Outlook:
    roll: Roll
    other: Roll | None
    """The first opponent's."""
    other_fails: Fraction = Fraction(0)
    """The chance that theirs fails whatever its total."""

    @classmethod
    def of(cls, play: Play, roll: Roll) -> Self:
        facing = [play.get(Roll, roll.answers)] if roll.answers else roll.reactions(play)
        if not facing or roll.purpose:
            return cls(roll, None)
        other = facing[0]
        fails = play.fire(FailingAnyway(other)).chance if other.stage == "waiting" else Fraction(other.doomed)
        return cls(roll, other, fails)

    def as_it_stands(self, offered: Sequence[Sfx] = ()) -> Preview:
        """With advice on adding a result, and on each of those SFX that could change the total."""
        now = self.with_totals(Distribution({self.roll.total: 1}))
        chances = [(name, cost, self.with_totals(mine)) for name, cost, mine in self._second_chances(offered)]
        previews = {name: preview for name, _, preview in chances}
        advice = tuple(
            each.but(change=self._plainer(now, previews[each.name]) or each.change)
            for each in now.advised(chances).advice
        )
        return Preview(working=self._verdict(), odds=now.odds if self._undecided else {}, advice=advice)

    def with_totals(self, mine: Distribution[int], rolled: Sequence[Die] = ()) -> Preview:
        """The odds if the total came out so."""
        pool = tuple(Part(name=die.name, size=die.size) for die in rolled)
        return Preview(pool=pool, odds=self._odds(mine), totals=Chance.each(mine))

    def rerolling(self, step: Step) -> Preview:
        return self.with_totals(self._rerolled(step), [self.roll.dice[place] for place in rerolled_by(step, self.roll)])

    @property
    def _undecided(self) -> bool:
        return bool(self.other and self.other.stage == "waiting")

    def _second_chances(self, offered: Sequence[Sfx]) -> Iterator[tuple[str, str, Distribution[int]]]:
        roll = self.roll
        one_more = Distribution({roll.but(keep=min(roll.keep + 1, len(roll.dice))).at_best().total: 1})
        if roll.can_add_result:
            yield "Add a result", "1 PP", one_more
        for sfx in offered:
            if reroll := next((step for step in sfx.effects if rerolled_by(step, roll)), None):
                yield sfx.name, cost_of(sfx), self._rerolled(reroll)
            elif any(step.do == "extra_result" for step in sfx.effects):
                yield sfx.name, cost_of(sfx), one_more

    def _rerolled(self, step: Step) -> Distribution[int]:
        roll = self.roll
        places = rerolled_by(step, roll)
        if len(places) == len(roll.dice):
            again = totals([die.size for die in roll.dice], roll.keep, roll.hitch_on)
            return again.map(lambda total: total + roll.bonus)
        staying = [die.face for place, die in enumerate(roll.dice) if place not in places]
        outcomes = product(*(range(1, roll.dice[place].size + 1) for place in places))
        usable = ([face for face in (*staying, *faces) if face > roll.hitch_on] for faces in outcomes)
        return Distribution(Counter(sum(nlargest(roll.keep, faces)) + roll.bonus for faces in usable))

    def _plainer(self, now: Preview, then: Preview) -> str:
        """Other words for a change, where "+0%" or "+100%" to succeed would hide what it buys."""
        if len(then.totals) == 1 and not self._undecided:
            (total,) = then.totals
            reached = [name for name, chance in then.odds.items() if chance.value]
            return f"→ {total}" + (f", {reached[-1] if reached else 'failure'}" if then.odds else "")
        if now.odds and now.odds["success"] == then.odds["success"] and now.odds != then.odds:
            return f"{then.odds['heroic'].percent} heroic"
        return ""

    def _odds(self, mine: Distribution[int]) -> dict[str, Chance]:
        roll, other = self.roll, self.other
        if other and self._undecided:
            theirs = totals([die.size for die in other.dice], other.keep, other.hitch_on)
        elif (to_beat := other.total if other else roll.to_beat) is not None:
            theirs = Distribution({to_beat: 1})
        else:
            return {}
        odds = opposed(mine, theirs, wins_ties=bool(other and (roll.first if roll.answers else not other.first)))
        possible = not roll.doomed
        # When both sides fail anyway, it is the action that loses.
        gifted = self.other_fails * (possible or bool(roll.answers))
        success = gifted + (1 - self.other_fails) * odds.success * possible
        return {"success": Chance.of(success), "heroic": Chance.of(odds.heroic * possible)}

    def _verdict(self) -> tuple[str, ...]:
        roll, other = self.roll, self.other
        reading = f"{result_of(roll)}."
        if not other and roll.to_beat is not None:
            return reading, f"{'Beats' if roll.total > roll.to_beat else 'Does not beat'} {roll.to_beat}."
        if not other or self._undecided:
            return (reading,)
        verdict = Verdict(other, roll) if roll.answers else Verdict(roll, other)
        heroic = "Heroic success" if verdict.heroic_steps else "Success"
        if verdict.loser is other and other.doomed:
            return reading, f"{heroic}, since {possessive(other.name)} roll has failed."
        return reading, f"{heroic if verdict.winner is roll else 'Failure'} against {other.total}."


def rerolled_by(step: Step, roll: Roll) -> list[int]:
    """The places of the dice that this step of an SFX throws again."""
    return step.verb.rerolls(roll) if step.verb.rerolls else []
