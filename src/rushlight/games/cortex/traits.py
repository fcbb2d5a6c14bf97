"""Traits, the sets they belong to, and the numbers in which Cortex games differ."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rushlight.dice.cortex import Size, stepped
from rushlight.engine import Model, Name, Refused, Single, picked_from
from rushlight.packs import PackEntry
from rushlight.wording import clipped, listed

DISTINCTION = "distinction"
SPECIALTY = "specialty"
SIGNATURE = "signature"
ASSET = "asset"
COMPLICATION = "complication"
STRESS = "stress"
DRIVE = "drive"


def _as_size(value: object) -> object:
    text = value.strip().lower().removeprefix("d") if isinstance(value, str) else ""
    return int(text) if text in ("4", "6", "8", "10", "12") else value


DieSize = Annotated[Size, BeforeValidator(_as_size), Field(json_schema_extra={"format": "die"})]
"""A size, which may be written `8` or `d8`."""

SetId = Annotated[Name, picked_from(single="cortex-rules", field="sets")]
StressKind = Annotated[Name, picked_from(single="cortex-rules", field="stress_kinds")]


class Trait(Model):
    name: Name
    set: SetId
    size: DieSize
    full_size: DieSize | None = None
    """The rating that returns when the scene ends."""
    shut_down: bool = False
    shared: bool = False
    """The whole group may roll it."""
    kept: bool = False
    """It outlasts the end of this scene."""
    tags: tuple[Name, ...] = ()
    """Keywords that SFX and options can refer to."""

    def __str__(self) -> str:
        return f"{self.name} d{self.size}"

    @property
    def afflicts(self) -> bool:
        """The opposition rolls it, and its bearer does not."""
        return self.set in (COMPLICATION, STRESS)

    @property
    def is_asset(self) -> bool:
        return self.set in (ASSET, SIGNATURE)

    def answers_to(self, word: str) -> bool:
        return word == self.set or word.casefold() in map(str.casefold, (self.name, *self.tags))

    def stepped(self, steps: int) -> "Trait":
        return self.but(size=stepped(self.size, steps))

    def stepped_for_scene(self, steps: int) -> "Trait":
        return self.stepped(steps).but(full_size=self.full_size or self.size)

    def restored(self) -> "Trait":
        return self.but(size=self.full_size or self.size, full_size=None, shut_down=False)


class TraitSet(Model):
    id: Name
    name: Name
    many: bool = False
    """A pool may take any number of its traits, and not just one."""
    afflicts: bool = False
    standard: tuple[Name, ...] = ()
    """The traits that every character has."""


class Milestone(PackEntry):
    one: str
    """When it pays 1 XP."""
    three: str
    """When it pays 3 XP."""
    ten: str
    """When it pays 10 XP, and closes."""


class CortexRules(Single):
    kind: Literal["cortex-rules"] = "cortex-rules"
    sets: tuple[TraitSet, ...] = ()
    stress_kinds: tuple[Name, ...] = ()
    lowest_affliction: DieSize = 6
    """The smallest complication or stress there is."""
    recovers_on_equal: bool = False
    """Whether a recovery effect that equals the die removes it."""
    milestones: bool = True
    once_a_beat: bool = True
    """Whether a milestone's 1 XP is limited."""
    longest_span: Name = "session"
    """What a milestone's 10 XP comes once in."""

    protected = ("sets",)

    def trait_set(self, set_id: str) -> TraitSet:
        for each in self.sets:
            if set_id.casefold() in (each.id.casefold(), each.name.casefold()):
                return each
        raise Refused(f"There is no trait set “{clipped(set_id)}”. Choose {listed((s.id for s in self.sets), 'or')}.")

    def stress_kind(self, name: str) -> str | None:
        return next((kind for kind in self.stress_kinds if kind.casefold() == name.casefold()), None)

    def require_stress_kind(self, name: str) -> str:
        if kind := self.stress_kind(name):
            return kind
        raise Refused(f"Stress is {listed(self.stress_kinds, 'or')}, not “{clipped(name)}”.")
