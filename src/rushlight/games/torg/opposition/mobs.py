"""Mobs, and the ready foes."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from rushlight.dice.cortex import Size, written
from rushlight.engine import EVERYONE, GM_ONLY, Bundle, GmPlay, Name, Play, picked_from
from rushlight.games.cortex.characters.crowds import Crowd, arrival
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.torg.opposition.stat_blocks import place_villain, traits_of
from rushlight.games.torg.packs import FOES, Axioms, Foe


class Mob(Crowd):
    kind: Literal["mob"] = "mob"
    full_dice: Annotated[tuple[DieSize, ...], Field(max_length=30)] = ()
    """Those that it arrived with."""

    @property
    def unhurt_dice(self) -> tuple[Size, ...]:
        """Dice that the GM has since set by hand stand."""
        return self.full_dice if Counter(self.dice) <= Counter(self.full_dice) else self.dice


rules = Bundle(pieces=[Mob])


@rules.move("mob.add")
def add_a_mob(
    play: GmPlay,
    name: Name,
    count: Annotated[int, Field(ge=1, le=8)] = 3,
    size: DieSize = 6,
    traits: str = "",
    axioms: Axioms | None = None,
    hidden: bool = False,
) -> None:
    """Add a mob, which loses a die to stress larger than its size. Write its traits as “Claws d8, Speed d10”."""
    place_foe(play, Foe(name=name, count=count, size=size, traits=traits, axioms=axioms), hidden)


@rules.move("mob.ready")
def add_a_ready_foe(play: GmPlay, name: Annotated[str, picked_from(pack=FOES.id)], hidden: bool = False) -> None:
    """Add one foe from the bestiary."""
    place_foe(play, FOES.entry(play, name), hidden)


def place_foe(play: Play, foe: Foe, hidden: bool) -> None:
    if not foe.count:
        place_villain(play, foe, hidden)
        return
    dice = tuple(sorted((foe.size,) * foe.count + foe.other_dice, reverse=True))
    audience = GM_ONLY if hidden else EVERYONE
    mob = play.add(Mob(name=foe.name, dice=dice, full_dice=dice, traits=traits_of(foe), sfx=foe.sfx, audience=audience))
    play.tell(f"{foe.name}, a mob of {written(dice)}, {arrival(hidden, mob.is_plural)}.", to=audience)
