"""A TorchLite character apart from any table: what creation makes, and what conversion reads."""

from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field

from rushlight.engine import Model, Name, Text
from rushlight.games.cortex.actors import Character
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.games.cortex.traits import ASSET, DISTINCTION, SIGNATURE, SPECIALTY, Milestone, Trait
from rushlight.games.torchlite.packs import Ratings
from rushlight.games.torchlite.setup import ATTRIBUTE, ROLE

_FIELDS = {
    DISTINCTION: "distinctions",
    ATTRIBUTE: "attributes",
    ROLE: "roles",
    SPECIALTY: "specialties",
    SIGNATURE: "signature_assets",
}


class CharacterFile(Model):
    model_config = ConfigDict(extra="ignore")

    game: Literal["torchlite"] = "torchlite"
    version: Literal[1] = 1
    name: Name
    pronouns: str = ""
    about: Text = ""
    peoples: tuple[str, ...] = ()
    professions: tuple[str, ...] = ()
    persona: str = ""
    distinctions: Ratings = {}
    attributes: Ratings
    roles: Ratings
    specialties: Ratings = {}
    signature_assets: Ratings = {}
    other_traits: dict[Name, Ratings] = {}
    """By trait set."""
    sfx: tuple[Sfx, ...] = ()
    limits: tuple[Sfx, ...] = ()
    milestones: Annotated[tuple[Milestone, ...], Field(max_length=2)] = ()
    xp_earned: Annotated[int, Field(ge=0)] = 0
    xp_spent: Annotated[int, Field(ge=0)] = 0

    @classmethod
    def of(cls, character: Character) -> Self:
        sets: dict[str, dict[str, int]] = {set_id: {} for set_id in _FIELDS}
        for trait in character.traits:
            if not trait.afflicts and trait.set != ASSET:
                sets.setdefault(trait.set, {})[trait.name] = trait.full_size or trait.size
        standard = {field: sets.pop(set_id) for set_id, field in _FIELDS.items()}
        return cls.model_validate(
            dict(character)
            | standard
            | {
                "peoples": character.origins.get("peoples", ()),
                "professions": character.origins.get("professions", ()),
                "persona": "".join(character.origins.get("persona", ())),
                "other_traits": sets,
                "sfx": [sfx for sfx in character.sfx if not sfx.limit],
                "limits": [sfx for sfx in character.sfx if sfx.limit],
            }
        )

    def piece(self) -> Character:
        sets = {set_id: getattr(self, field) for set_id, field in _FIELDS.items()} | self.other_traits
        return Character(
            name=self.name,
            pronouns=self.pronouns,
            about=self.about,
            origins={"peoples": self.peoples, "professions": self.professions, "persona": (self.persona,)},
            traits=tuple(Trait(name=n, set=set_id, size=size) for set_id in sets for n, size in sets[set_id].items()),
            sfx=self.sfx + self.limits,
            milestones=self.milestones,
            xp_earned=self.xp_earned,
            xp_spent=self.xp_spent,
        )

    def data(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_computed_fields=True)
