"""Whatever can roll or be rolled against, and what being hit does to it."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, computed_field, field_validator

from rushlight.dice.cortex import Size, stepped
from rushlight.engine import Event, Play, Refused, Text, picked_from
from rushlight.games.common import Playable
from rushlight.games.cortex.traits import ASSET, COMPLICATION, SPECIALTY, STRESS, CortexRules, Trait
from rushlight.wording import clipped, suggestion

TraitName = Annotated[str, picked_from(argument="actor", field="traits")]


class Actor(Playable):
    traits: Annotated[tuple[Trait, ...], Field(max_length=200)] = ()
    taken_out: bool = False

    rolls_alone: ClassVar[bool] = True
    """If not, it only adds its dice to the GM's."""
    rolls_unasked: ClassVar[bool] = False
    """Its pool leaves the GM no real choice, so it reacts by itself."""

    @field_validator("traits")
    @classmethod
    def _one_trait_a_name(cls, traits: tuple[Trait, ...]) -> tuple[Trait, ...]:
        names = [trait.name.casefold() for trait in traits]
        for trait in traits:
            if names.count(trait.name.casefold()) > 1:
                raise ValueError(f"two traits are called {trait.name}")
        return traits

    @property
    def is_pc(self) -> bool:
        return False

    @property
    def base_dice(self) -> tuple[Size, ...]:
        """Dice that are in every pool it rolls."""
        return ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def usual_traits(self) -> tuple[str, ...]:
        """What it rolls when nobody chooses: the largest of each set, and such assets as always apply."""
        best: dict[str, Trait] = {}
        for trait in sorted(self.traits, key=lambda trait: -trait.size):
            situational = (trait.is_asset or trait.set == SPECIALTY) and not self.rolls_unasked
            if not (trait.afflicts or trait.shut_down or situational):
                best.setdefault(trait.name if trait.is_asset else trait.set, trait)
        return tuple(trait.name for trait in self.traits if trait in best.values())

    def in_set(self, set_id: str) -> list[Trait]:
        return [trait for trait in self.traits if trait.set == set_id]

    def find(self, name: str) -> Trait | None:
        return next((trait for trait in self.traits if trait.name.casefold() == name.strip().casefold()), None)

    def trait(self, name: str) -> Trait:
        if trait := self.find(name):
            return trait
        close = suggestion(name, (trait.name for trait in self.traits))
        raise Refused(f"{self.name} has no trait “{clipped(name)}”.{close}")

    def affliction(self, name: str) -> Trait:
        if not (trait := self.trait(name)).afflicts:
            raise Refused(f"{trait.name} is neither a complication nor stress.")
        return trait

    def asset(self, name: str) -> Trait:
        if not (trait := self.trait(name)).is_asset:
            raise Refused(f"{trait.name} is not an asset.")
        return trait

    def with_trait(self, trait: Trait, replacing: str = "") -> Self:
        old = self.find(replacing or trait.name)
        return self.but(traits=[trait if each is old else each for each in self.traits] + ([] if old else [trait]))

    def without(self, *traits: Trait) -> Self:
        names = {trait.name for trait in traits}
        return self.but(traits=[trait for trait in self.traits if trait.name not in names])

    def suffer(self, play: Play, name: str, size: Size) -> None:
        """Take stress or a complication. Hit again, a larger effect replaces it and any other steps it up."""
        rules = play.one(CortexRules)
        stress = rules.stress_kind(name)
        old = self.find(name)
        if old and not old.afflicts:
            name = f"{name[:100]} (complication)"
            old = self.find(name)
        if old:
            trait = old.but(size=max(size, stepped(old.size, 1)))
        else:
            size = max(size, rules.lowest_affliction)
            trait = Trait(name=stress or name, set=STRESS if stress else COMPLICATION, size=size)
        actor = play.put(self.with_trait(trait))
        overflows = bool(old and old.size == 12)
        if not overflows:
            play.tell(f"{self.name}’s {old} becomes d{trait.size}." if old else f"{self.name} takes {trait}.")
        actor.bear(play, trait, overflows=overflows)

    def bear(self, play: Play, trait: Trait, *, overflows: bool) -> None:
        """What follows from a complication's new rating."""
        if overflows:
            self.take_out(play, f"{trait.name} passes d12", trait)

    def take_out(self, play: Play, why: str, by: Trait | None = None) -> None:
        actor = play.put(self.but(taken_out=True))
        play.tell(f"{why}: {self.name} is taken out.", tone="failure" if self.is_pc else "success")
        play.fire(TakenOut(actor, by))

    def relieve(self, play: Play, trait: Trait, *, wholly: bool = False) -> None:
        """Step a complication or stress down. Below the lowest rating it is gone."""
        if wholly or trait.size <= play.one(CortexRules).lowest_affliction:
            play.put(self.without(trait))
            play.tell(f"{self.name} is rid of {trait}.")
        else:
            play.put(self.with_trait(trait.stepped(-1)))
            play.tell(f"{self.name}’s {trait} steps down to d{stepped(trait.size, -1)}.")

    def gain_asset(self, play: Play, name: str, size: Size) -> None:
        old = self.find(name)
        if old and old.set != ASSET:
            name = f"{name[:100]} (asset)"
            old = self.find(name)
        asset = old.restored().but(size=max(size, old.size)) if old else Trait(name=name, set=ASSET, size=size)
        play.put(self.with_trait(asset))
        play.tell(f"{self.name} gains the asset {asset}.")


class Character(Actor):
    """A player character, or a GMC who is built like one."""

    kind: Literal["character"] = "character"
    gmc: bool = False
    pronouns: str = ""
    about: Text = ""
    plot_points: Annotated[int, Field(ge=0, le=999)] = 0

    @property
    def is_pc(self) -> bool:
        return not self.gmc


@dataclass
class TakenOut(Event):
    actor: Actor
    by: Trait | None


@dataclass
class Arrived(Event):
    """A character has been put on the table."""

    character: Character


@dataclass
class Cast(Event):
    """Who is in the story now. A hook may strike out those who are not."""

    actors: list[Actor]


def cast(play: Play) -> list[Actor]:
    return play.fire(Cast([actor for actor in play.all(Actor) if actor.audience.public])).actors


def party(play: Play) -> list[Character]:
    return [actor for actor in cast(play) if isinstance(actor, Character) and actor.is_pc]


def require_in_scene(play: Play, actor: Actor) -> None:
    if not actor.audience.public:
        raise Refused(f"{actor.name} is still hidden. Reveal them first.")
    if not play.fire(Cast([actor])).actors:
        raise Refused(f"{actor.name} is not in this session’s story.")
