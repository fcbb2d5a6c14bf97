"""A correction in Game data reaches whoever holds that SFX, limit or milestone."""

from collections.abc import Sequence
from typing import TypeVar

from rushlight.engine import Bundle, Play
from rushlight.games.common.game_data.house_packs import PackChanged
from rushlight.games.cortex.characters.actors import Actor, Character
from rushlight.games.cortex.characters.traits import Milestone
from rushlight.games.cortex.sfx.learning import Learning
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.games.torchlite.characters.advancement import SessionMilestone
from rushlight.games.torchlite.packs import LIMITS, MILESTONES, SFX
from rushlight.packs import PackEntry

E = TypeVar("E", bound=PackEntry)

rules = Bundle()


@rules.hook
def follow_a_correction(play: Play, event: PackChanged) -> None:
    """A copy that has been rewritten on its sheet stays as it is, and so does one whose entry is dropped."""
    for pack in (each for each in (SFX, LIMITS, MILESTONES) if each.id == event.pack):
        for name in filter(pack.at(play).__contains__, event.names):
            old, new = event.before.get(name), pack.entry(play, name)
            if old == new:
                continue
            if isinstance(old, Sfx) and isinstance(new, Sfx):
                _correct_sfx(play, old, new)
            elif isinstance(old, Milestone) and isinstance(new, Milestone):
                _correct_milestone(play, old, new)


def _correct_sfx(play: Play, old: Sfx, new: Sfx) -> None:
    """A sheet may hold it as listed, or remapped to the table's own traits."""
    copies, new = (old, play.fire(Learning(old)).sfx), play.fire(Learning(new)).sfx
    for actor in play.all(Actor, lambda each: any(copy in each.sfx for copy in copies)):
        _tell(play, play.put(actor.but(sfx=_swapped(actor.sfx, copies, new))), new)


def _correct_milestone(play: Play, old: Milestone, new: Milestone) -> None:
    if play.one(SessionMilestone).milestone == old:
        play.put(SessionMilestone(milestone=new))
    for character in play.all(Character, lambda each: old in each.milestones):
        _tell(play, play.put(character.but(milestones=_swapped(character.milestones, [old], new))), new)


def _swapped(held: Sequence[E], old: Sequence[E], new: E) -> list[E]:
    return [new if each in old else each for each in held]


def _tell(play: Play, holder: Actor, entry: PackEntry) -> None:
    play.tell(f"{holder.whose} {entry.name} follows the change.", to=holder.audience, tone="aside")
