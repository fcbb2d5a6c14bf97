"""Torg's built-in packs."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import Field

from rushlight.engine import Model, Name, Text, picked_from
from rushlight.games.cortex.characters.character_file import Rated
from rushlight.games.cortex.characters.traits import DieSize, Milestone
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.packs import Pack, PackEntry

DATA = Path(__file__).parent / "data"

Axiom = Literal["Magic", "Social", "Spirit", "Tech"]
AXIOMS: tuple[Axiom, ...] = get_args(Axiom)
Level = Annotated[int, Field(ge=0, le=99)]

CosmName = Annotated[Name, picked_from(pack="cosms")]
AbilitySetName = Annotated[Name, picked_from(pack="ability sets")]
ItemName = Annotated[Name, picked_from(pack="items")]
SpecialtyName = Annotated[Name, picked_from(pack="specialties")]


class Levels(Model):
    magic: Level = 0
    social: Level = 0
    spirit: Level = 0
    tech: Level = 0

    def of(self, axiom: str) -> int:
        return int(getattr(self, axiom.lower()))

    def supports(self, needs: "Levels") -> bool:
        return all(needs.of(axiom) <= self.of(axiom) for axiom in AXIOMS)

    @property
    def keywords(self) -> list[str]:
        """As a trait carries them: “Tech 21”."""
        return [f"{axiom} {self.of(axiom)}" for axiom in AXIOMS if self.of(axiom)]


class Cosm(PackEntry):
    limits: Levels
    laws: tuple[Sfx, ...] = ()
    dear_resources_without: str = ""
    """There, a resource costs 2 PP to anyone who lacks this specialty."""


class AbilitySet(PackEntry):
    needs: Levels = Levels()
    powers: Annotated[dict[Name, DieSize], Field(min_length=1)]
    sfx: tuple[Sfx, ...] = ()
    note: str = ""


class Item(PackEntry):
    size: DieSize
    needs: Levels = Levels()
    keywords: tuple[Annotated[Name, picked_from(pack="item SFX")], ...] = ()


class Specialty(PackEntry):
    names_something: str = ""
    """What its holder has to name, such as a religion."""


class Axioms(Model):
    Magic: DieSize
    Social: DieSize
    Spirit: DieSize
    Tech: DieSize

    def in_words(self) -> str:
        return ", ".join(f"{axiom} d{size}" for axiom, size in self)


class Datasheet(PackEntry):
    """The choices that make a character."""

    pronouns: str = ""
    about: Text = ""
    cosm: CosmName
    axioms: Axioms
    distinctions: tuple[Name, ...]
    ability_sets: tuple[AbilitySetName, ...] = ()
    items: tuple[ItemName, ...] = ()
    master: tuple[SpecialtyName, ...] = ()
    expert: tuple[SpecialtyName, ...] = ()
    religion: str = ""
    """For the Faith specialty."""
    milestones: Annotated[tuple[Annotated[Name, picked_from(pack="milestones")], ...], Field(max_length=2)] = ()


class Foe(PackEntry):
    """A mob, or a single villain who takes stress as a hero does."""

    count: Annotated[int, Field(ge=0, le=30)] = 0
    """How many dice it has as a mob. With none, it is a single villain."""
    size: DieSize = 6
    """The size of a mob’s dice."""
    axioms: Axioms | None = None
    traits: str = ""
    """Its powers, written as “Claws d8, Speed d10”."""
    about: Text = ""
    pronouns: str = ""
    cosm: Annotated[str, picked_from(pack="cosms")] = ""
    """A villain’s home. With none, they belong wherever they are."""
    distinctions: Rated = {}
    specialties: Rated = {}
    equipment: Rated = {}
    other_traits: dict[Name, Rated] = {}
    """By trait set."""
    keywords: dict[Name, tuple[Name, ...]] = {}
    """By trait: a power’s ability set first, then needs such as “Tech 21”, and words such as “Accurate”."""
    sfx: tuple[Sfx, ...] = ()
    other_dice: Annotated[tuple[DieSize, ...], Field(max_length=30)] = ()
    """A mob’s dice of other sizes."""
    home_limits: Levels | None = None
    """For a home that this table has no cosm for."""


class Words(PackEntry):
    words: Annotated[tuple[Name, ...], Field(min_length=3)]


COSMS = Pack("cosms", Cosm, DATA / "cosms.yaml")
ABILITY_SETS = Pack("ability sets", AbilitySet, DATA / "ability_sets.yaml")
ITEMS = Pack("items", Item, DATA / "items.yaml")
ITEM_SFX = Pack("item SFX", Sfx, DATA / "item_sfx.yaml")
SFX = Pack("SFX", Sfx)
"""Those that belong to no ability set. A table pastes or writes its own."""
COMMON_SFX = Pack("plot point spends", Sfx, DATA / "common_sfx.yaml")
SPECIALTIES = Pack("specialties", Specialty, DATA / "specialties.yaml")
MILESTONES = Pack("milestones", Milestone, DATA / "milestones.yaml")
READY = Pack("ready characters", Datasheet, DATA / "ready.yaml")
FOES = Pack("foes", Foe, DATA / "foes.yaml", secret=True)
WORDS = Pack("random words", Words, DATA / "words.yaml")

ALL = (COSMS, ABILITY_SETS, ITEMS, ITEM_SFX, SFX, COMMON_SFX, SPECIALTIES, MILESTONES, READY, FOES, WORDS)
