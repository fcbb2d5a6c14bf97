"""The words that every game with rules as data has."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from rushlight.engine import Name, Shown, Text
from rushlight.games.common.house_rules.blanks import Period
from rushlight.games.common.house_rules.firing import Firing
from rushlight.games.common.house_rules.keeping import Spent, keep_spent, spent_by
from rushlight.games.common.house_rules.moments import Ending, Moment, Using
from rushlight.games.common.house_rules.rule import ACTIVE
from rushlight.games.common.house_rules.vocabulary import Vocabulary
from rushlight.games.common.house_rules.words import Condition, Cost, Verb
from rushlight.wording import counted

PLAIN_WORDS = Vocabulary()

PLAIN_WORDS.trigger("use", "When you choose", "use", other="someone you choose")(Using)
PLAIN_WORDS.trigger("always", "At all times", "always", other="your opponent")(Moment)
PLAIN_WORDS.trigger("ends", "When its effect ends", "event")(Ending)

Times = Annotated[int, Field(ge=1, le=1000)]


@PLAIN_WORDS.word("fiction", "{what}")
class Fiction(Condition):
    """Something that only the table can judge. It is a box to tick."""

    what: Annotated[Name, Field(title="What must be so")]

    asks = True

    def holds(self, at: Moment, firing: Firing) -> bool:
        return True

    @classmethod
    def worded(cls, values: Mapping[str, Any], vocabulary: Vocabulary) -> str:
        return values["what"] or "the table agrees that …"


@PLAIN_WORDS.word("chance", "a d{die} shows {shows}")
class Luck(Condition):
    """A die is rolled each time."""

    least: Annotated[int, Field(ge=1, le=100, title="Lowest face")] = 4
    most: Annotated[int, Field(ge=1, le=100, title="Highest face")] | None = None
    die: Annotated[int, Field(ge=2, le=100, title="Sides")] = 6

    rolls = True

    def model_post_init(self, context: Any) -> None:
        if self.least > min(self.die, self.most or self.die):
            raise ValueError(f"a d{self.die} never shows a face in that range")

    def holds(self, at: Moment, firing: Firing) -> bool:
        face = firing.draw(self.die)
        holds = self.least <= face <= (self.most or self.die)
        firing.tell(
            f"the d{self.die} shows {face}{'' if holds else ', so nothing comes of it'}.",
            [Shown(size=self.die, face=face)],
        )
        return holds

    @classmethod
    def worded(cls, values: Mapping[str, Any], vocabulary: Vocabulary) -> str:
        least, most = values["least"] or "…", values["most"]
        shows = f"{least} or more" if not most else least if least == most else f"{least} to {most}"
        return cls.says.format(die=values["die"] or "…", shows=shows)


@PLAIN_WORDS.word(ACTIVE, "you are under its effect")
class Active(Condition):
    """Another rule of this entry has a duration, and is still in effect."""

    def holds(self, at: Moment, firing: Firing) -> bool:
        return firing.source.lasting


class Counted(Cost):
    """A cost that the sheet shows as so many left."""

    limits = True

    def tally(self, firing: Firing) -> tuple[str, int, int, str]:
        """What it is counted under, how many there are, how many one use takes, and when they come back."""
        raise NotImplementedError

    def left(self, firing: Firing) -> int:
        key, most, _, _ = self.tally(firing)
        spent = spent_by(firing.play, firing.holder).get(key)
        return max(0, most - (spent.count if spent else 0))

    def pay(self, at: Moment, firing: Firing) -> None:
        key, most, taken, per = self.tally(firing)
        spent = Spent(count=most - self.left(firing) + taken, per=per)
        keep_spent(firing.play, firing.holder, spent_by(firing.play, firing.holder) | {key: spent})


@PLAIN_WORDS.word("uses", "{times} {per}")
class Uses(Counted):
    """It works only so many times in each period, such as once a day."""

    per: Annotated[Period, Field(title="In each")]
    times: Times = 1

    def tally(self, firing: Firing) -> tuple[str, int, int, str]:
        return firing.key, self.times, 1, self.per

    def lacking(self, at: Moment, firing: Firing) -> str:
        return "" if self.left(firing) else f"{firing.source.name} works only {firing.rule.said(self)}."

    @classmethod
    def worded(cls, values: Mapping[str, Any], vocabulary: Vocabulary) -> str:
        times, span = values["times"], vocabulary.spans.get(values["per"])
        return f"{({1: 'once', 2: 'twice'}).get(times, f'{times or 0} times')} {span.each if span else 'in each …'}"


@PLAIN_WORDS.word("charges", "for {spend} of its {has:charge/charges}")
class Charges(Counted):
    """They do not come back, unless the GM refills them. All the rules of an entry draw on the same charges."""

    has: Annotated[Times, Field(title="It has")] = 10
    spend: Annotated[Times, Field(title="Each use takes")] = 1

    def model_post_init(self, context: Any) -> None:
        if self.spend > self.has:
            raise ValueError(f"a use cannot take {self.spend} of {counted(self.has, 'charge')}")

    def tally(self, firing: Firing) -> tuple[str, int, int, str]:
        return f"{firing.source.key}#charges", self.has, self.spend, ""

    def lacking(self, at: Moment, firing: Firing) -> str:
        left = self.left(firing)
        return "" if left >= self.spend else f"{firing.source.name} has {counted(left, 'charge')} left."


@PLAIN_WORDS.word("tell", "tell the table “{text}”")
class Tell(Verb):
    """A line in the journal, for an outcome that is only told."""

    text: Annotated[Text, Field(min_length=1, max_length=1000)]

    once = True

    def act(self, at: Moment, firing: Firing) -> None:
        firing.tell(self.text)


def uses_left(firing: Firing) -> str:
    """Such as “2 of 3 left”. It is empty for a rule with no such limit."""
    counts = (cost for cost in firing.rule.costs if isinstance(cost, Counted))
    return ", ".join(f"{cost.left(firing)} of {cost.tally(firing)[1]} left" for cost in counts)
