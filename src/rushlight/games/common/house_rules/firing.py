"""One rule at one moment: all that its words are given."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rushlight.engine import Audience, Play, Shown
from rushlight.games.common.house_rules.amounts import Amount, Dice
from rushlight.games.common.house_rules.moments import Moment
from rushlight.games.common.house_rules.rule import Rule
from rushlight.games.common.table.seats import Playable
from rushlight.wording import listed

UNSEEN = "Something unseen"


@dataclass(frozen=True)
class Source:
    """Something with rules that someone holds: an item, a skill, a benefit, a house rule."""

    name: str
    rules: Sequence[Rule]
    key: str = ""
    """Tells it from others of its name, and is what uses are counted under. Sources with one key do not add up."""
    about: str = ""
    """For the game's own words, such as the id of the item that a cost uses up."""
    lasting: bool = False
    """It is what a rule left on them."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.name)

    def key_of(self, place: int) -> str:
        return f"{self.key}#{place + 1}" if place else self.key


@dataclass
class Firing:
    play: Play
    at: Moment
    source: Source
    place: int
    measured: Mapping[str, int] = field(default_factory=dict)
    """Measures that were taken when the moment was fresh."""
    acting_on: Playable | None = None

    @property
    def rule(self) -> Rule:
        return self.source.rules[self.place]

    @property
    def key(self) -> str:
        return self.source.key_of(self.place)

    @property
    def holder(self) -> Playable:
        return self._now(self.at.holder)

    @property
    def subject(self) -> Playable:
        """Whom a verb acts on. For a condition or a cost it is the holder."""
        return self._now(self.acting_on or self.at.holder)

    @property
    def name(self) -> str:
        """The source's name, unless that would tell someone who cannot see its holder."""
        return self.name_for(self.acting_on or self.at.other)

    def name_for(self, other: Playable | None) -> str:
        theirs = self.at.holder.audience
        return self.source.name if not other or theirs.public or theirs == other.audience else UNSEEN

    def measure(self, name: str) -> int:
        if not name or name in self.measured:
            return self.measured.get(name, 0)
        return int(self.rule.vocabulary.measures[name].read(self.play, self.at))

    def amount(self, amount: Amount) -> int:
        """Without its dice, if it has any."""
        return amount.given(self.measure(amount.of))

    def roll(self, amount: Dice) -> tuple[int, list[Shown]]:
        dice = [Shown(size=size, face=self.draw(size)) for size in amount.sizes]
        return self.amount(amount) + sum(die.face or 0 for die in dice), dice

    def draw(self, size: int) -> int:
        """Typed-in faces serve a rule that is used. One that fires by itself could not have been typed for."""
        return self.play.draw(size, own=self.rule.trigger.timing == "use", to=self.audience)

    @property
    def audience(self) -> Audience:
        return self.play.audience.shared_with(self.subject.audience)

    def tell(self, text: str, dice: Iterable[Shown] = ()) -> None:
        """Say what happened to the subject. The rule's name is put in front."""
        name = self.name_for(self.acting_on)
        self.play.tell(f"{name}: {text}", to=self.audience, dice=dice)

    @property
    def lacking(self) -> str:
        return next(filter(None, (cost.lacking(self.at, self) for cost in self.rule.costs)), "")

    @property
    def price(self) -> str:
        """What the holder is asked to agree to."""
        words = [*(each for each in self.rule.conditions if each.asks), *self.rule.costs]
        return listed(map(self.rule.said, words)) if words else ""

    def _now(self, who: Playable) -> Playable:
        return self.play.maybe(Playable, who.id) or who
