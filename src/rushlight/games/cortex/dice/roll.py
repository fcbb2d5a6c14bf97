"""One side's dice, from the moment they are called for until the result is known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import Field, computed_field, model_validator

from rushlight.dice.cortex import Reading, Size, best_reading, readings
from rushlight.engine import Event, Model, Offer, Play, Prompt, Question, Shown, offer
from rushlight.engine.entries import Role
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import DieSize, Trait
from rushlight.games.cortex.conflict.aims import Aim
from rushlight.games.cortex.sfx.vocabulary import Deferred

Few = Annotated[int, Field(ge=0, le=60)]

_SET_BY_SFX = (
    "sfx", "keep", "hitch_on", "effect_steps", "blunts", "warded_by", "punishes_twos", "free_effects", "failure_stress",
    "failure_steps",
)  # fmt: skip


class Die(Model):
    name: str = ""
    size: DieSize
    face: Annotated[int, Field(ge=0)] = 0
    """0 until it is rolled."""
    set: str = ""
    """The trait set it came from, if it is the roller's own."""
    tags: tuple[str, ...] = ()
    note: str = ""
    optional: bool = False
    merged: tuple["Die", ...] = ()
    """Dice that an SFX merged into this one. They still count as being in the pool."""

    @classmethod
    def of(cls, trait: Trait) -> "Die":
        return _die(trait.name, trait.size, 0, trait.set, trait.tags, "", optional=False)

    def showing(self, face: int) -> "Die":
        if self.merged:
            return self.but(face=face)
        return _die(self.name, self.size, face, self.set, self.tags, self.note, optional=self.optional)

    def answers_to(self, word: str) -> bool:
        """Only the roller's own dice do: the opponent's Damaged is not theirs."""
        return bool(self.set) and (word == self.set or word.casefold() in map(str.casefold, (self.name, *self.tags)))

    @model_validator(mode="after")
    def _has_that_face(self) -> Self:
        if self.face > self.size:
            raise ValueError(f"a d{self.size} has no face {self.face}")
        return self


@lru_cache(4096)
def _die(name: str, size: Size, face: int, set_id: str, tags: tuple[str, ...], note: str, *, optional: bool) -> Die:
    """A table rolls the same few dice all evening."""
    return Die(name=name, size=size, face=face, set=set_id, tags=tags, note=note, optional=optional)


def unmerged(dice: Iterable[Die]) -> list[Die]:
    return [each for die in dice for each in ((die, *unmerged(die.merged)) if die.merged else (die,))]


@lru_cache(2048)
def _shown(size: int, face: int, name: str, role: Role) -> Shown:
    return Shown(size=size, face=face, name=name, role=role)


class Roll(Prompt):
    kind: Literal["roll"] = "roll"
    actor: str | None
    """None for the GM's difficulty."""
    name: str
    stage: Literal["waiting", "choosing", "fixed"] = "waiting"
    for_gm: bool = False
    ones: Literal["hitch", "opportunity"] = "hitch"
    marks: tuple[str, ...] = ()
    """Whatever a game needs to remember about how the pool was made."""
    doomed: bool = False
    """It fails, whatever its total."""
    doomed_by: str = ""
    """Why. It continues the sentence “… fails, because”."""
    punishes_twos: bool = False
    dice: tuple[Die, ...] = ()
    keep: Annotated[int, Field(ge=1, le=60)] = 2
    """How many results the total takes."""
    hitch_on: Annotated[int, Field(ge=1, le=3)] = 1
    bonus: Annotated[int, Field(ge=0, le=999)] = 0
    effect_steps: Annotated[int, Field(ge=-9, le=9)] = 0
    blunts: Annotated[int, Field(ge=-9, le=9)] = 0
    """Steps taken off the effect of whoever beats this roll."""
    warded_by: str = ""
    """The SFX by which the effect of whoever beats this reaction does not land."""
    failure_stress: str = ""
    """The kind that failing costs, where an SFX has fixed it."""
    failure_steps: Annotated[int, Field(ge=0, le=9)] = 0
    effect_instead: DieSize | None = None
    free_effects: Few = 0
    """Extra effect dice that cost no plot point."""
    further_targets: Few = 0
    """How many of those are for targets that it is not yet aimed at."""
    aims: Annotated[tuple[Aim, ...], Field(min_length=1)] = (Aim(),)
    """One for each effect die."""
    total_dice: tuple[int, ...] = ()
    effect_dice: tuple[int, ...] = ()
    sfx: tuple[Deferred, ...] = ()
    offers: tuple[str, ...] = ()
    """SFX that could be used on these dice."""
    rerolled: bool = False

    answers: str | None = None
    """For a reaction, the action's roll."""
    first: bool = False
    """A reaction that is rolled before the action, and so wins a tie."""
    unasked: bool = False
    """A reaction that rolls and chooses by itself."""
    leave_out: tuple[str, ...] = ()
    purpose: str = ""
    """The id of an option that resolves this roll itself."""
    stake: str = ""
    about: tuple[str, ...] = ()
    to_beat: int | None = None

    protected = ("actor", "stage", "aims", "answers", "unasked", "leave_out", "purpose", "about", "sfx", "offers")

    @model_validator(mode="after")
    def _picks_its_own_dice(self) -> Self:
        picked = self.total_dice + self.effect_dice
        if picked and (len(set(picked)) < len(picked) or min(picked) < 0 or max(picked) >= len(self.dice)):
            raise ValueError("the total and effects must be different dice of this roll")
        return self

    @property
    def label(self) -> str:
        return f"the roll of {self.called}"

    @property
    def called(self) -> str:
        """In the middle of a sentence: `Wren`, `the difficulty`."""
        return self.name if self.actor else f"the {self.name.lower()}"

    @property
    def subjects(self) -> Iterable[str | None]:
        return (self.actor, self.answers)

    def questions(self, play: Play) -> Iterable[Question]:
        if self.stage == "choosing":
            yield Question(self.roller(play), "choose a total and an effect")
        elif action := self._awaiting_reaction(play):
            yield Question(self.roller(play), f"roll against {action.name}")

    def replies(self, play: Play) -> Iterable[Offer]:
        roller = self.roller(play)
        if self.stage == "choosing":
            yield offer(
                f"Accept {self.total} with d{self.effect}", "roll.settle", {"roll": self}, actor=roller, usual=True
            )
            for other in (each for each in self.choices if each.total != self.total):
                args = {"roll": self, "total": other.total_dice, "effects": other.effect_dice}
                label = f"Accept {other.total} with d{self.effect_instead or other.effect}"
                yield offer(label, "roll.settle", args, actor=roller)
            yield from self.one_more_result(play)
        elif action := self._awaiting_reaction(play):
            yield offer(f"Roll against {action.name}", "react", {"roll": self}, actor=roller, usual=True)

    def one_more_result(self, play: Play) -> list[Offer]:
        args = {"roll": self, "expect": str(self.keep)}
        spend = offer("Add a result (1 PP)", "roll.add_result", args, actor=self.roller(play), prompt=self)
        return [spend] if self.can_add_result else []

    def withdrawn(self, play: Play) -> None:
        play.fire(RollWithdrawn(self))

    def _awaiting_reaction(self, play: Play) -> "Roll | None":
        """The action that this answers, once the time to roll against it has come."""
        action = play.maybe(Roll, self.answers) if self.stage == "waiting" and not self.unasked else None
        return action if action and (self.first or action.stage == "fixed") else None

    @property
    def usable(self) -> list[int]:
        return [place for place, die in enumerate(self.dice) if die.face > self.hitch_on]

    @property
    def hitches(self) -> list[Die]:
        return [die for die in self.dice if 0 < die.face <= self.hitch_on]

    @property
    def spare(self) -> int:
        """Usable dice that neither the total nor an effect can take."""
        return len(self.usable) - self.keep - len(self.aims)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def can_add_result(self) -> bool:
        # A lone effect die may be given up, since an effect is d4 at worst.
        return self.spare >= (0 if len(self.aims) == 1 else 1)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def can_add_effect(self) -> bool:
        return self.spare >= 1 and not self.answers

    @computed_field  # type: ignore[prop-decorator]
    @property
    def choices(self) -> list[Reading]:
        """From the best total to the best effect."""
        found = readings(self.dice, self.keep, len(self.aims), self.hitch_on)
        return [replace(each, total=each.total + self.bonus) for each in found] if self.bonus else found

    @computed_field  # type: ignore[prop-decorator]
    @property
    def total(self) -> int:
        return sum([self.dice[place].face for place in self.total_dice]) + self.bonus

    @computed_field  # type: ignore[prop-decorator]
    @property
    def effect(self) -> Size:
        return self.effect_instead or self.effect_size(0)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def shown(self) -> list[Shown]:
        return [_shown(die.size, die.face, die.name, self._role(place)) for place, die in enumerate(self.dice)]

    def effect_size(self, place: int) -> Size:
        return self.dice[self.effect_dice[place]].size if place < len(self.effect_dice) else 4

    def reading(self, total: Sequence[int], effects: Sequence[int]) -> Self:
        return self.but(total_dice=total, effect_dice=effects)

    def at_best(self, dice: Sequence[Die] = (), **changes: object) -> Self:
        """New `dice` and `changes` are put in the same copy. The changes must not bear on the reading."""
        dice = dice or self.dice
        best = best_reading(dice, self.keep, len(self.aims), self.hitch_on)
        return self.but(dice=dice, total_dice=best.total_dice, effect_dice=best.effect_dice, **changes)

    def afresh(self) -> Self:
        """Without what SFX did to a usual pool that its roller is not going to roll."""
        return self.but(**{name: Roll.model_fields[name].default for name in _SET_BY_SFX}) if self.sfx else self

    def roller(self, play: Play) -> Actor | None:
        return play.maybe(Actor, self.actor)

    def does(self, play: Play, verb: str) -> str:
        """`Wren succeeds`, `Granary Rats succeed`."""
        roller = self.roller(play)
        return f"{self.name} {roller.verb(verb) if roller else verb}"

    def reactions(self, play: Play) -> list["Roll"]:
        return play.all(Roll, lambda roll: roll.answers == self.id)

    def _role(self, place: int) -> Role:
        if 0 < self.dice[place].face <= self.hitch_on:
            return self.ones
        return "total" if place in self.total_dice else "effect" if place in self.effect_dice else ""


@dataclass
class RollWithdrawn(Event):
    """A roll has left the table with no result."""

    roll: Roll
