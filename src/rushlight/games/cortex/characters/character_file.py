"""A Cortex character apart from any table. Each game adds its own trait sets and origins."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from rushlight.engine import Model, Name, Text
from rushlight.engine.files import File
from rushlight.engine.models import checked
from rushlight.games.common.aids.coins import Coins
from rushlight.games.cortex.characters.actors import Character, Hit
from rushlight.games.cortex.characters.traits import (
    ASSET,
    COMPLICATION,
    DISTINCTION,
    SPECIALTY,
    STRESS,
    DieSize,
    Milestone,
    Trait,
    TraitSet,
)
from rushlight.games.cortex.sfx.vocabulary import Lingering, Sfx
from rushlight.games.cortex.table_rules import CortexRules

Rated = dict[Name, DieSize]


class Details(Model):
    """What a trait has beside its rating."""

    stepped_to: DieSize | None = None
    """Its die until the scene ends."""
    shut_down: bool = False
    shared: bool = False
    kept: bool = False
    treasure: bool = False
    tags: tuple[Name, ...] = ()

    @classmethod
    def of(cls, trait: Trait) -> Self:
        same = trait.model_dump(include=set(cls.model_fields))
        return cls(stepped_to=trait.size if trait.full_size else None, **same)

    def trait(self, name: str, set_id: str, rating: DieSize) -> Trait:
        size, full_size = (self.stepped_to, rating) if self.stepped_to else (rating, None)
        return Trait(name=name, set=set_id, size=size, full_size=full_size, **self.model_dump(exclude={"stepped_to"}))


class CortexFile(Model):
    game: str
    version: Annotated[int, Field(ge=1, le=1)] = 1
    name: Name
    pronouns: str = ""
    about: Text = ""
    distinctions: Rated = {}
    specialties: Rated = {}
    other_traits: dict[Name, Rated] = {}
    """By trait set."""
    assets: Rated = {}
    complications: Rated = {}
    stress: Rated = {}
    trait_details: dict[Name, Details] = {}
    trait_sets: Annotated[tuple[TraitSet, ...], Field(max_length=200)] = ()
    """Those that are not the game's own."""
    dormant: tuple[Trait, ...] = ()
    sfx: tuple[Sfx, ...] = ()
    limits: tuple[Sfx, ...] = ()
    resting: tuple[Name, ...] = ()
    spent: dict[Name, Annotated[int, Field(ge=0)]] = {}
    lingering: tuple[Lingering, ...] = ()
    milestones: tuple[Milestone, ...] = ()
    xp_earned: int = 0
    xp_spent: int = 0
    plot_points: int = 1
    bought_plot_points: int = 0
    coins: Coins = Coins()
    gmc: bool = False
    taken_out: bool = False
    last_hit: Hit | None = None
    extras: dict[Name, Any] = {}
    """What a table keeps for a character away from the sheet. Hooks pack and unpack it."""

    rules: ClassVar[CortexRules]
    set_fields: ClassVar[Mapping[str, str]] = {
        DISTINCTION: "distinctions",
        SPECIALTY: "specialties",
        ASSET: "assets",
        COMPLICATION: "complications",
        STRESS: "stress",
    }
    """The field that holds each trait set."""

    @model_validator(mode="after")
    def _names_each_trait_once(self) -> Self:
        homes: dict[str, str] = {}
        for set_id, ratings in self._sets():
            field = self.set_fields.get(set_id, f"other_traits.{set_id}")
            for name in ratings:
                if name.casefold() in homes:
                    raise ValueError(
                        f"there is already a trait “{name}”, in {homes[name.casefold()].replace('_', ' ')}"
                    )
                homes[name.casefold()] = field
        rated = {name for _, ratings in self._sets() for name in ratings}
        for name in self.trait_details.keys() - rated:
            raise ValueError(f"“Trait details” names “{name}”, but no trait is called that")
        return self

    @classmethod
    def of(cls, character: Character) -> Self:
        sets: dict[str, dict[str, int]] = {set_id: {} for set_id in cls.set_fields}
        for trait in character.traits:
            sets.setdefault(trait.set, {})[trait.name] = trait.full_size or trait.size
        details = {trait.name: Details.of(trait) for trait in character.traits}
        return cls.model_validate(
            {name: value for name, value in character if name in cls.model_fields}
            | cls.origin_fields(character.origins)
            | {field: sets.pop(set_id) for set_id, field in cls.set_fields.items()}
            | {
                "other_traits": sets,
                "trait_details": {name: each for name, each in details.items() if each != Details()},
                "trait_sets": character.own_sets,
                "sfx": [sfx for sfx in character.sfx if not sfx.limit],
                "limits": [sfx for sfx in character.sfx if sfx.limit],
            }
        )

    @classmethod
    def origin_fields(cls, origins: Mapping[str, tuple[str, ...]]) -> dict[str, object]:
        raise NotImplementedError

    def origins(self) -> dict[str, tuple[str, ...]]:
        raise NotImplementedError

    def piece(self) -> Character:
        traits = [
            self.trait_details.get(name, Details()).trait(name, set_id, size)
            for set_id, ratings in self._sets()
            for name, size in ratings.items()
        ]
        origins = {name: chosen for name, chosen in self.origins().items() if any(chosen)}
        made = {"traits": traits, "sfx": self.sfx + self.limits, "origins": origins, "own_sets": self.trait_sets}
        return checked(Character, {name: value for name, value in self if name in Character.model_fields} | made)

    def data(self) -> File:
        """Defaults are left out, so that a file is short enough to read. A game's own fields come first."""
        own = [name for name in type(self).model_fields if name not in CortexFile.model_fields]
        always = self.model_dump(mode="json", include={"game", "version", "name", *own})
        rest = self.model_dump(mode="json", exclude_computed_fields=True, exclude_defaults=True)
        return always | rest

    def _sets(self) -> list[tuple[str, Rated]]:
        places = {each.id: place for place, each in enumerate(self.rules.sets)}
        sets = [(set_id, getattr(self, field)) for set_id, field in self.set_fields.items()]
        return sorted([*sets, *self.other_traits.items()], key=lambda each: places.get(each[0], len(places)))
