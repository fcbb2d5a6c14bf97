"""What an SFX is made of."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, computed_field, model_validator

from rushlight.engine import Model, Name, id_of
from rushlight.engine.findings import label_of
from rushlight.games.common import Playable
from rushlight.games.common.house_rules.scribe import ALL_RULES
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.sfx import dice_tricks, gm_steps, phrasing, sheet_steps  # noqa: F401 (they fill VERBS)
from rushlight.games.cortex.sfx.triggers import DURATIONS, TRIGGERS, Duration
from rushlight.games.cortex.sfx.verbs import (
    ANOTHER,
    BY_SIZE,
    CHOSEN,
    EFFECT,
    EVERY,
    GM_POOL,
    LARGEST,
    SMALLEST,
    VERBS,
    Verb,
)
from rushlight.packs import PackEntry
from rushlight.wording import capitalised, listed

if TYPE_CHECKING:
    VerbId = str
    TriggerId = str
else:
    VerbId, TriggerId = Literal[*VERBS], Literal[*TRIGGERS]

Question = Literal["target", "name", "trait", "second", "other_sfx", "milestone", "count"]
Purpose = Literal["stress", "complication", "asset", "recover", "avoid"]
Then = Literal["now", "success", "heroic", "failure", "either"]
Whom = Literal["you", "ally", "foe", "allies", "foes"]

Words = Annotated[
    tuple[Name, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value), Field(max_length=12)
]

KEYWORDS = (CHOSEN, LARGEST, SMALLEST, EVERY, ANOTHER, *BY_SIZE)
_LABELS = {name: phrasing.label(verb) for name, verb in VERBS.items()}


class Step(Model):
    do: Annotated[VerbId, Field(json_schema_extra={"x-names": dict(_LABELS)})]
    what: Words = ()
    """A trait, a set, “largest”, “smallest”, “chosen” or “every”. Several are a choice; none lets you name it."""
    size: DieSize | None = None
    then: Then = "now"
    """Whether it waits for the roll's result."""
    way: Annotated[int, Field(ge=0, le=4)] = 0
    """Steps numbered 1, 2 and so on are alternatives. 0 always applies."""
    among: Annotated[str, Field(max_length=40)] = ""
    """Where `what` names a group of traits to choose one from, the word for one of them, such as “power”.

    `every` takes the whole group.
    """
    like: Annotated[str, Field(max_length=120)] = ""
    """In place of a size: a trait of yours, “effect”, “largest”, “gm pool” or “chosen”."""
    on: Whom = "you"

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        for fault in self._faults():
            raise ValueError(f"{label_of(self.do)} {fault}")
        return self

    def _faults(self) -> Iterator[str]:
        verb = self.verb
        if verb.needs_a_subject and not self.what:
            yield "must say what it acts on"
        if self.then != "now" and verb.changes_a_roll:
            yield "cannot wait for the result"
        if self.on != "you" and not verb.aimable:
            yield "cannot be turned on someone else"
        if self.like and not verb.sized:
            yield "has no die to give a size to"
        if ANOTHER in self.what and (verb.what not in ("trait", "ailment", "any") or len(self.what) < 2):
            yield "can say “another” only of a set of traits on a sheet"

    @property
    def verb(self) -> Verb:
        verb = VERBS[self.do]
        if self.do == "reroll_one" and self.what:
            return replace(verb, rerolls=partial(dice_tricks.lowest, among=self.what))
        return verb

    @property
    def names_something_new(self) -> bool:
        return self.verb.what in ("complication", "asset", "milestone", "sfx")

    @property
    def is_named(self) -> bool:
        return {CHOSEN, LARGEST, SMALLEST}.isdisjoint(self.what)

    @property
    def asks(self) -> set[str]:
        verb = self.verb
        asked = set(verb.asks) if self.on == "you" else {"target"} if self.on in ("ally", "foe") else set()
        if verb.what in ("complication", "asset"):
            return asked | ({"name"} if len(self.what) != 1 or CHOSEN in self.what else set())
        if ANOTHER in self.what:
            return asked | {"second"}
        # A sheet may have several traits of one set, and a pool seldom does. Sets' ids are lower case.
        among_a_set = verb.what != "die" and any(name.islower() for name in self.what)
        is_choice = (
            len(self.what) > 1
            or self.among not in ("", EVERY)
            or not {CHOSEN, *BY_SIZE}.isdisjoint(self.what)
            or among_a_set
        )
        is_mine_to_make = self.on == "you" or (self.on in ("ally", "foe") and verb.reach == "sheet")
        if is_choice and is_mine_to_make and EVERY not in self.what and verb.what in ("die", "any", "trait", "ailment"):
            asked.add("trait")
        return asked


class Condition(Model):
    holds: Words = ()
    """The pool must hold one of these traits, sets or keywords."""
    lacks: Words = ()
    purpose: Annotated[tuple[Purpose, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)] = ()
    stress: Words = ()
    """The kinds of stress that the purpose or the trigger is limited to."""
    opposing_ones: bool = False
    """The opposition has rolled a 1."""
    phrase: str = ""
    """Anything else, for the table to judge."""
    has: Words = ()
    """Your sheet must have one of these."""
    has_no: Words = ()
    foe_has: Words = ()
    at_least: DieSize | None = None
    """The smallest die that counts for `holds`, `has` and `foe_has`."""
    no_plot_points: bool = False
    hitches: Annotated[int, Field(ge=0, le=9, title="Dice that show 1")] = 0
    """Your dice show so many 1s, or more."""


_NAMING_TRAITS = ("holds", "lacks", "has", "has_no")


class Sfx(PackEntry):
    model_config = ALL_RULES

    limit: bool = False
    """The GM may trigger it too."""
    timing: Literal["before", "after", "any"] = "any"
    """Before a roll, after its dice land, or at any time."""
    condition: Condition = Condition()
    costs: Annotated[tuple[Step, ...], Field(max_length=8)] = ()
    effects: Annotated[tuple[Step, ...], Field(max_length=8)] = ()
    by_hand: str = ""
    """Whatever the vocabulary cannot say, which the table then does by hand."""
    source: str = ""
    """What it came with, if it leaves the sheet when that does."""
    trigger: TriggerId | None = None
    """What sets it off. With none, its holder chooses when."""
    unasked: bool = False
    """It applies by itself, costs and all, on its trigger or to every pool that fits."""
    uses: Annotated[int, Field(ge=0, le=1000)] = 0
    """How often it can be used in each `per`. 0 is any number."""
    per: Literal["turn", "scene", "session"] = "scene"
    lasts: Duration | None = None
    """How long its changes to pools and traits go on."""

    @model_validator(mode="after")
    def _fits_its_timing(self) -> Self:
        for fault in self._faults():
            raise ValueError(fault)
        return self

    def _faults(self) -> Iterator[str]:
        steps, condition = self.costs + self.effects, self.condition
        knows = TRIGGERS[self.trigger].knows if self.trigger else None
        if not (self.effects or self.by_hand.strip()):
            yield "an SFX needs an effect, or something to do by hand"
        if self.trigger and self.timing != "any":
            yield "an SFX with a trigger has no other timing"
        for step in steps:
            yield from (f"{label_of(step.do)} {fault}" for fault in self._misfits(step))
        if self.unasked and not (self.trigger or self.timing == "before"):
            yield "only an SFX with a trigger, or one that is used before a roll, can apply unasked"
        if self.unasked and (condition.phrase or any(step.way for step in steps)):
            yield "an SFX with alternatives, or with something for the table to judge, has to ask"
        if self.lasts and not (self.by_hand or any(map(_can_last, steps))):
            yield "nothing in this SFX can last. Remove its duration, or add an effect that goes on"
        if condition.at_least and not (condition.holds or condition.has or condition.foe_has):
            yield "a smallest size needs a trait to be the size of"
        if condition.hitches and not (self.timing == "after" or knows == "roll"):
            yield "1s can be counted only once the dice have landed"
        if condition.foe_has and not self.has_a_foe:
            yield "there is no foe at that moment to have a trait"
        asks_of_dice = condition.holds or condition.lacks or condition.opposing_ones
        unknown = (asks_of_dice and knows != "roll") or (condition.purpose and knows not in ("aim", "roll"))
        if self.trigger and (unknown or (condition.stress and not knows)):
            yield f"its condition asks about a roll or a hit that “{TRIGGERS[self.trigger].says}” does not have"

    def _misfits(self, step: Step) -> Iterator[str]:
        verb, follows_a_roll = step.verb, bool(self.trigger and TRIGGERS[self.trigger].knows == "roll")
        is_left_for_later = verb.changes_a_roll and (step.on != "you" or bool(self.lasts or self.trigger))
        if verb.reach == "dice" and self.timing != "after":
            yield "needs the timing “after”"
        elif verb.reach == "pool" and self.timing != "before" and not is_left_for_later:
            yield "needs the timing “before”, or a duration"
        elif self.timing == "any" and (step.then != "now" or (verb.changes_a_roll and not is_left_for_later)):
            yield "belongs to a roll, so the timing must be “before” or “after”"
        if verb.follows_a_win and step.then not in ("success", "heroic"):
            yield "must wait for success"
        if "count" in verb.asks and (self.timing != "before" or self.unasked or self.lasts):
            yield "must be chosen for one roll, before it is rolled"
        if self.unasked and not self.trigger and verb.changes_a_roll and step.on != "you":
            yield "can change another’s pool unasked only on a trigger, such as “attacking”"
        if step.like == EFFECT and step.then == "now" and not (self.timing == "after" or follows_a_roll):
            yield "can be the size of the effect only once there is one"
        if step.like == LARGEST and self.timing == "any" and not follows_a_roll:
            yield "can be the size of the largest die only in a roll"

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(map(self.as_meant, self.costs + self.effects)) if self.source else self.costs + self.effects

    def as_meant(self, step: Step) -> Step:
        """To shut down the ability set that it came with is to shut down one of that set's powers."""
        names_its_set = step.do == "shut_down" and step.what == (self.source,) and not step.among
        return step.but(among="power") if names_its_set else step

    def steps_of(self, way: int) -> list[Step]:
        return [step for step in self.steps if step.way in (0, way)]

    def stands_alone(self, way: int) -> bool:
        """Whether that way is used with no roll. An SFX that belongs to a roll may have one such beside its others."""
        if self.timing == "any":
            return True
        in_a_roll = [step for step in self.steps if step.verb.changes_a_roll or step.then != "now"]
        return bool(in_a_roll) and all(step.way not in (0, way) for step in in_a_roll)

    @property
    def has_a_foe(self) -> bool:
        return TRIGGERS[self.trigger].brings == "foe" if self.trigger else self.timing != "any"

    @property
    def is_automatic(self) -> bool:
        """A trigger asks only where there is something to pay, to judge or to choose."""
        if self.unasked or not self.trigger:
            return self.unasked
        return not (self.costs or self.uses or self.condition.phrase or self.ways or self.asks)

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def text(self) -> str:
        return phrasing.describe(self)

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def ways(self) -> list[str]:
        """The alternatives, if it has any, in the order of their numbers."""
        last = max((step.way for step in self.steps), default=0)
        return [phrasing.steps([step for step in self.steps if step.way == way]) for way in range(1, last + 1)]

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def asks(self) -> list[Question]:
        """The fields of `Use` that the player fills in."""
        asked = {question for step in self.steps for question in step.asks - self._obvious(step)}
        return [question for question in get_args(Question) if question in asked]

    def _obvious(self, step: Step) -> set[str]:
        if not self.trigger:
            return {"target"} if step.on == "foe" and self.has_a_foe else set()
        side = "foe" if step.do == "inflict" else step.on
        is_own_asset = side == "you" and step.verb.what == "asset"
        return {"target"} if is_own_asset or side == TRIGGERS[self.trigger].brings else set()

    def named_traits(self) -> Iterator[str]:
        """Names of traits that must be on the sheet for it to work."""
        names = [name for field in _NAMING_TRAITS for name in getattr(self.condition, field)]
        names += [name for step in self.steps if not step.names_something_new for name in step.what]
        names += [step.like for step in self.steps if step.like not in ("", EFFECT, GM_POOL)]
        return (name for name in names if name not in KEYWORDS)

    def remapped(self, names: Mapping[str, str]) -> Self:
        def swap(words: tuple[str, ...]) -> list[str]:
            return list(dict.fromkeys(names.get(word, word) for word in words))

        def one(step: Step) -> Step:
            what = step.what if step.names_something_new else swap(step.what)
            return step.but(what=what, like=names.get(step.like, step.like))

        swapped = {field: swap(getattr(self.condition, field)) for field in (*_NAMING_TRAITS, "foe_has")}
        costs, effects = list(map(one, self.costs)), list(map(one, self.effects))
        return self.but(condition=self.condition.but(**swapped), costs=costs, effects=effects)

    def in_words(self) -> str:
        """As part of a longer entry, such as a foe."""
        return f"{self.name} ({self.text.rstrip('.')})"


def _can_last(step: Step) -> bool:
    return step.verb.reach in ("pool", "roll") or step.verb.what in ("trait", "complication", "asset", "sfx")


class HouseSfx(Sfx):
    """An SFX that belongs to the table."""

    binds: Literal["everyone", "characters", "foes"] = "everyone"


class Use(Model):
    """One use of an SFX, with the choices that it leaves open. A bare name will do."""

    sfx: str
    way: Annotated[int, Field(ge=1, le=4)] = 1
    name: Annotated[str, Field(max_length=120)] = ""
    """For the asset, stress or complication that it makes."""
    trait: str = ""
    """The die or trait that it acts on."""
    second: str = ""
    """The trait that a step on “another” acts on."""
    other_sfx: str = ""
    """The one that it shuts down."""
    milestone: str = ""
    """The one that it replaces."""
    target: Annotated[str, id_of(Playable)] | None = None
    count: Annotated[int, Field(ge=1, le=10)] = 1
    """How many further targets."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, value: object) -> object:
        return {"sfx": value} if isinstance(value, str) else value


class Deferred(Model):
    """Steps that wait for a roll's result."""

    use: Use
    steps: tuple[Step, ...]
    lasts: Duration | None = None
    unasked: bool = False
    """It joined the pool by itself. A pool may be built and never rolled, so it is paid for when the dice land."""


class Threat(Model):
    name: Name
    size: DieSize


class Lingering(Model):
    """What an SFX has left on someone."""

    name: Name
    lasts: Duration | None = None
    """With none, it is for their next roll that it fits."""
    condition: Condition = Condition()
    steps: Annotated[tuple[Step, ...], Field(max_length=16)] = ()
    """What it does to their rolls."""
    traits: tuple[Name, ...] = ()
    """Those that it made or changed, which stay so until it ends."""
    made: tuple[Name, ...] = ()
    """Those of them that it made, and that end with it."""
    safe_from: tuple[Name, ...] = ()
    """The SFX that cannot inflict stress on them. “every” is each that costs a plot point."""
    threats: tuple[Threat, ...] = ()
    """The complications that the GM has set aside for them."""
    ripe: bool = False
    """The turn with which it ends has begun."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def text(self) -> str:
        parts = [*([phrasing.steps(self.steps)] if self.steps else []), *self.traits]
        parts += [f"no stress from {'an SFX that costs a PP' if each == EVERY else each}" for each in self.safe_from]
        parts += [f"the GM holds {each.name} d{each.size}" for each in self.threats]
        what = listed(parts or [self.name])
        return f"{capitalised(what)}, {DURATIONS[self.lasts] if self.lasts else 'on the next roll'}."
