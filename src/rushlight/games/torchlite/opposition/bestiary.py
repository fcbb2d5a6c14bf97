"""The bestiary: extras, challenge pools, mobs, bosses and GMCs that are ready to place."""

from collections import defaultdict
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rushlight.engine import Bundle, Name, Play, Refused, Text
from rushlight.games.common.characters.bestiary import bestiary, free_names
from rushlight.games.cortex.characters.actors import Actor, Character
from rushlight.games.cortex.characters.sheets import bring_in
from rushlight.games.cortex.characters.traits import (
    ASSET,
    DISTINCTION,
    DRIVE,
    SIGNATURE,
    SPECIALTY,
    DieSize,
    Trait,
    TraitSet,
)
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.games.torchlite.characters.trait_sets import TraitChanges
from rushlight.games.torchlite.opposition.foes import Challenge, Extra, Form, enter
from rushlight.games.torchlite.packs import DATA, Ratings
from rushlight.games.torchlite.setup import ATTRIBUTE, ROLE
from rushlight.packs import Pack, PackEntry

_FIELDS = {
    DISTINCTION: "distinctions",
    ATTRIBUTE: "attributes",
    ROLE: "roles",
    SPECIALTY: "specialties",
    DRIVE: "drives",
    SIGNATURE: "assets",
}


class Foe(PackEntry):
    form: Literal["extra", Form, "gmc"] = "mob"
    about: Text = ""
    dice: Annotated[tuple[DieSize, ...], Field(max_length=30)] = ()
    """An extra has one, and a GMC none. A challenge pool, mob or boss usually has three to six of one size."""
    distinctions: Ratings = {}
    attributes: Ratings = {}
    roles: Ratings = {}
    specialties: Ratings = {}
    drives: Ratings = {}
    assets: Ratings = {}
    other_traits: dict[Name, Ratings] = {}
    """By trait set."""
    keywords: dict[Name, tuple[Name, ...]] = {}
    """By trait, for SFX to refer to."""
    sfx: Annotated[tuple[Sfx, ...], Field(max_length=60)] = ()
    pronouns: str = ""
    trait_sets: tuple[TraitSet, ...] = ()
    """Those that a GMC has, and the table lacks."""

    @model_validator(mode="after")
    def _fits_its_form(self) -> Self:
        if self.form == "extra" and len(self.dice) != 1:
            raise ValueError("an extra has one die, such as d8")
        if self.form == "gmc" and self.dice:
            raise ValueError("a GMC rolls its traits, so leave its dice empty")
        if self.form != "gmc" and not self.dice:
            raise ValueError(f"a {self.form} needs dice, such as d6, d6, d6")
        names = [trait.name.casefold() for trait in self.traits]
        for trait in self.traits:
            if names.count(trait.name.casefold()) > 1:
                raise ValueError(f"two traits are called {trait.name}")
        return self

    @property
    def traits(self) -> tuple[Trait, ...]:
        sets = [*((set_id, getattr(self, field)) for set_id, field in _FIELDS.items()), *self.other_traits.items()]
        return tuple(
            Trait(name=name, set=set_id, size=size, tags=self.keywords.get(name, ()))
            for set_id, ratings in sets
            for name, size in ratings.items()
        )


FOES = Pack("foes", Foe, DATA / "foes.yaml", secret=True)


def place(play: Play, foe: Foe, count: int, hidden: bool) -> None:
    traits, successors = foe.traits, play.one(TraitChanges).successors
    sfx = tuple(each.remapped(successors) for each in foe.sfx)
    for name in free_names(foe.name, count, {actor.name for actor in play.all(Actor)}):
        if foe.form == "gmc":
            gmc = Character(name=name, gmc=True, traits=traits, sfx=foe.sfx, own_sets=foe.trait_sets)
            bring_in(play, gmc.but(about=foe.about, pronouns=foe.pronouns), hidden=hidden)
        elif foe.form == "extra":
            enter(play, Extra(name=name, size=foe.dice[0], traits=traits, sfx=sfx), hidden)
        else:
            enter(play, Challenge(name=name, form=foe.form, dice=foe.dice, traits=traits, sfx=sfx), hidden)


def write_up(play: Play, actor: Actor) -> Foe:
    """Stress, complications and the scene's assets are left out, and lost dice come back."""
    known = FOES.at(play).get(actor.name)
    entry: dict[str, object] = {"name": actor.name, "sfx": actor.sfx, "about": known.about if known else ""}
    if isinstance(actor, Extra):
        entry |= {"form": "extra", "dice": [actor.size]}
    elif isinstance(actor, Challenge):
        if not (dice := actor.full_dice or actor.dice):
            raise Refused(f"{actor.does('has')} no dice left, and no record of the old ones. Set some dice first.")
        entry |= {"form": actor.form, "dice": dice}
    elif isinstance(actor, Character) and actor.gmc:
        entry |= {"form": "gmc", "about": actor.about, "pronouns": actor.pronouns, "trait_sets": actor.own_sets}
    else:
        raise Refused(f"{actor.does('is')} a player character. To keep one, download their file from the sheet.")
    lasting = [trait.restored() for trait in actor.traits if not trait.afflicts and trait.set != ASSET]
    sets = defaultdict[str, Ratings](dict)
    for trait in lasting:
        sets[trait.set][trait.name] = trait.size
    entry |= {field: sets.pop(set_id, {}) for set_id, field in _FIELDS.items()}
    return Foe.model_validate(entry | {"other_traits": sets, "keywords": {t.name: t.tags for t in lasting if t.tags}})


rules = Bundle(packs=[FOES], parts=[bestiary(FOES, Actor, place, write_up)])
