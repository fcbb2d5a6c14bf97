"""Placing mobs and villains from the bestiary, and saving them to it."""

from rushlight.engine import Play, Refused
from rushlight.games.common.characters.bestiary import bestiary, free_names
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.torg.opposition.mobs import Mob, place_foe
from rushlight.games.torg.opposition.stat_blocks import stat_block
from rushlight.games.torg.packs import FOES, Foe


def _place(play: Play, foe: Foe, count: int, hidden: bool) -> None:
    # A number that made way for a hidden foe would give it away.
    taken = {actor.name for actor in play.all(Actor) if hidden or actor.audience.public}
    for name in free_names(foe.name, count, taken):
        place_foe(play, foe.but(name=name), hidden)


def _write_up(play: Play, actor: Actor) -> Foe:
    foe = stat_block(play, actor)
    if not isinstance(actor, Mob):
        return foe
    if not (dice := actor.unhurt_dice):
        raise Refused(
            f"{actor.does('has')} no dice left, and the table does not know how many there were. Set them first."
        )
    size = max(dice, key=dice.count)
    return foe.but(count=dice.count(size), size=size, other_dice=[die for die in dice if die != size])


rules = bestiary(FOES, Actor, _place, _write_up)
