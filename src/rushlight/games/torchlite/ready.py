"""Characters that are ready to play."""

from pathlib import Path
from typing import Annotated

from rushlight.engine import Bundle, Name, Play, Text, picked_from
from rushlight.games.cortex.actors import Character
from rushlight.games.cortex.sheets import bring_in
from rushlight.games.cortex.traits import DieSize, Trait
from rushlight.packs import Pack, PackEntry


class ReadyCharacter(PackEntry):
    pronouns: str = ""
    about: Text = ""
    traits: dict[str, dict[Name, DieSize]]
    """By trait set."""


READY = Pack("ready characters", ReadyCharacter, Path(__file__).parent / "data" / "ready.yaml")

rules = Bundle(packs=[READY])


@rules.move("character.ready")
def take_a_ready_character(play: Play, name: Annotated[str, picked_from(pack=READY.id)]) -> None:
    """Play one of the ready characters. You can rename and change them afterwards."""
    ready = READY.entry(play, name)
    traits = (Trait(name=n, set=set_id, size=size) for set_id, each in ready.traits.items() for n, size in each.items())
    bring_in(play, Character(name=ready.name, pronouns=ready.pronouns, about=ready.about, traits=tuple(traits)))
