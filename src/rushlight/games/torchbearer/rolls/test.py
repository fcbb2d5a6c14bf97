"""A test in progress, and its result."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, computed_field, model_validator

from rushlight import engine
from rushlight.engine import Event, Model, Piece, Play, Prompt, Question, Shown
from rushlight.games.torchbearer.characters.creatures import MOST_PERSONA as MOST_PERSONA
from rushlight.games.torchbearer.packs import Change, Count, Rating
from rushlight.games.torchbearer.rolls.intents import AnyIntent, Plain, with_an_intent
from rushlight.games.torchbearer.rolls.successes import Hand, is_success
from rushlight.wording import counted


class Modifier(Model):
    """One thing that changes a roll, and why."""

    reason: str
    dice: int = 0
    successes: int = 0
    factors: int = 0
    halved: bool = False
    """Beginner's Luck halves it along with the ability."""
    note: str = ""
    """What it does that is no number."""


@lru_cache(maxsize=1_000)
def modifier(reason: str, dice: int = 0, successes: int = 0, *, halved: bool = False) -> Modifier:
    """The same few come up in roll after roll."""
    return Modifier(reason=reason, dice=dice, successes=successes, halved=halved)


class Plan(Model):
    """What the roller brings to a test."""

    skill: str | None = None
    """Another of the skills that the test allows."""
    trait: str | None = None
    """A trait, or one of an animal's skills."""
    trait_use: Literal["benefit", "hinder", "aid opponent"] = "benefit"
    persona: Annotated[int, Field(ge=0, le=MOST_PERSONA)] = 0
    tap_nature: bool = False
    use_nature: bool = False
    """Roll Nature in place of a missing skill."""
    within_nature: bool = False
    supplies: bool = False
    supply: str | None = None
    """An item that is used up as supplies."""
    no_tools: bool = False
    cash: tuple[str, ...] = ()
    other_dice: Change = 0
    """From what the table does not track, such as a level benefit or a blessing."""
    other_successes: Change = 0
    using: tuple[str, ...] = ()
    """The keys of the optional rules that are brought to it."""


NO_PLAN = Plan()


class Help(Model):
    helper: str
    name: str
    wise: str | None = None
    more: dict[str, int] = {}
    """The dice that rules add to it, by name."""


class Face(Model):
    face: int
    rerolled: bool = False
    opened: bool = False
    """A 6 for which Fate has added a die."""
    needs: int = 4

    @computed_field  # type: ignore[prop-decorator]
    @property
    def success(self) -> bool:
        return is_success(self.face, self.needs)


@cache
def face_of(face: int, needs: int = 4) -> Face:
    return Face(face=face, needs=needs)


@cache
def _shown(face: int, success: bool) -> Shown:
    return Shown(size=6, face=face, role="success" if success else "")


Offer = Literal["luck", "reroll one", "reroll all", "give up tie", "rule"]


class Test(Prompt):
    kind: Literal["test"] = "test"
    actor: str | None
    """None for opposition that is only a number of dice."""
    roller: str
    skill: str
    other_skills: tuple[str, ...] = ()
    in_place_of: tuple[str, ...] = ()
    """The skills that would be rolled, had a rule not put this one in their place."""
    aim: str = ""
    """Reads after the skill, as in "to recover from Angry"."""
    intent: AnyIntent = Field(default_factory=Plain)
    """What it is for, and so which rule settles it."""
    ob: Count | None = None
    """None in a versus or disposition roll."""
    versus: bool = False
    partner: str | None = None
    """The test that is settled together with this one."""
    rival: str | None = None
    """The creature that opposes it, outside a conflict."""
    modifiers: tuple[Modifier, ...] = ()
    free: bool = False
    """It takes no turn, and no check in camp."""
    costs_check: bool = False
    """It takes a check in any phase."""
    paid: bool = False
    """It breaks the tie of a test that was paid for."""
    gm_chooses: bool = True
    """Failure is the GM's choice of a twist or a condition."""
    in_conflict: bool = False
    recovery: bool = False
    helpers: tuple[str, ...] | None = None
    """Who may help, if not the whole party."""
    help: tuple[Help, ...] = ()
    automatic: bool = False
    """The table rolls it when its time comes."""
    stage: Literal["building", "rolled", "fixed"] = "building"
    plan: Plan = NO_PLAN
    faces: tuple[Face, ...] = ()
    cash: int = 0
    """The dice of treasure that were spent on it."""
    plus: int = 0
    minus: int = 0
    needs: int = 4
    """The least face that is a success."""
    gave_up: bool = False
    outlook: str = ""
    offers: tuple[Offer, ...] = ()
    taken: tuple[Offer, ...] = ()

    upgrades = (with_an_intent,)

    @model_validator(mode="wrap")
    @classmethod
    def _from_a_word_and_a_dict(cls, data: Any, validate: Callable[[Any], Self]) -> Self:
        """A plug-in may still give `purpose` and `about` in place of an intent."""
        if isinstance(data, dict) and ("purpose" in data or "about" in data):
            rest = validate({name: value for name, value in data.items() if name not in ("purpose", "about")})
            data = with_an_intent({"purpose": rest.purpose, "about": rest.about} | data)
        return validate(data)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def purpose(self) -> str:
        return self.intent.purpose

    @computed_field  # type: ignore[prop-decorator]
    @property
    def about(self) -> dict[str, Any]:
        """The intent as a dict, for programs that were written before it had a type."""
        fields = self.intent.model_dump(mode="json", exclude={"purpose", "notes"}, exclude_none=True)
        return self.intent.notes | fields | ({} if self.stage == "building" else {"cash": self.cash})

    @computed_field  # type: ignore[prop-decorator]
    @property
    def takes_cash(self) -> bool:
        """Treasure can be spent on it."""
        return self.skill == "Resources"

    @property
    def subjects(self) -> Iterable[str | None]:
        return (self.actor, self.partner, *self.intent.subjects)

    def questions(self, play: Play) -> Iterable[Question]:
        return play.fire(Asking(self)).questions

    def replies(self, play: Play) -> Iterable[engine.Offer]:
        return play.fire(Asking(self)).offers

    def asking(self, play: Play) -> tuple[Iterable[Question], Iterable[engine.Offer]]:
        event = play.fire(Asking(self))
        return event.questions, event.offers

    def withdrawn(self, play: Play) -> None:
        if self.in_conflict:
            play.fire(Lull())

    @property
    def label(self) -> str:
        return f"{self.roller}’s {self.skill} test"

    @property
    def hand(self) -> Hand:
        return Hand(len(self.faces), self.plus, self.minus, self.needs)

    @property
    def rolled(self) -> int:
        return sum(each.face >= self.needs for each in self.faces)

    def face(self, face: int, *, rerolled: bool = False) -> Face:
        return Face(face=face, rerolled=rerolled, needs=self.needs)

    @property
    def shown(self) -> list[Shown]:
        return [_shown(each.face, each.success) for each in self.faces]


@dataclass
class Asking(Event):
    """Whom an open test waits for, and what they may do about it."""

    test: Test
    questions: list[Question] = field(default_factory=list)
    offers: list[engine.Offer] = field(default_factory=list)


@dataclass
class Lull(Event):
    """Every test that could settle has."""


def protect_all_but(kind: type[Piece], *editable: str) -> None:
    """A prompt's workings are no business of an override: the GM has moves for those, and can always skip it."""
    kind.protected = tuple(name for name in kind.model_fields if name not in editable)


protect_all_but(Test, "ob", "free", "plus", "minus")


class Factor(Model):
    reason: str = "Factor"
    count: Rating = 1

    @property
    def in_words(self) -> str:
        many = counted(self.count, "factor")
        return many if self.reason == Factor().reason else f"{self.reason} ({many})"


@dataclass
class Result:
    test: Test
    successes: int
    margin: int
    """Negative on a failure."""
    other: "Result | None" = None

    @property
    def passed(self) -> bool:
        return self.margin > 0 if self.test.versus else self.margin >= 0

    @property
    def tied(self) -> bool:
        return self.test.versus and self.margin == 0
