"""Putting SFX on a sheet and taking them off."""

from collections.abc import Iterable
from dataclasses import dataclass

from rushlight.engine import Bundle, Event, Own, Play, Preview, Refused
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.sfx.using import SfxName
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.packs import Pack, packs_of

rules = Bundle()


@dataclass
class Learning(Event):
    """A hook may adapt an SFX to this table on its way to a sheet."""

    sfx: Sfx


def with_other_uses(play: Play | None, pack: Pack[Sfx], names: Iterable[str]) -> tuple[Sfx, ...]:
    """A pasted SFX with two uses is two entries, of which the second has the first as its source."""
    chosen = [pack.entry(play, name) for name in names]
    sources = {each.name for each in chosen}
    return (*chosen, *(each for each in pack.at(play).values() if each.source in sources and each not in chosen))


def learn(play: Play, actor: Actor, sfx: Sfx, replacing: str = "") -> None:
    actor, sfx = play.now(actor), play.fire(Learning(sfx)).sfx
    old = actor.sfx_named(replacing) if replacing else None
    if any(each is not old and each.name.casefold() == sfx.name.casefold() for each in actor.sfx):
        raise Refused(f"{actor.name} already has {sfx.name}.")
    if old and old.name != sfx.name:
        spent = {sfx.name if name == old.name else name: count for name, count in actor.spent.items()}
        actor = actor.but(spent=spent, resting=[sfx.name if name == old.name else name for name in actor.resting])
    held = [sfx if each is old else each for each in actor.sfx] + ([] if old else [sfx])
    if not (old and old.name == sfx.name):
        held = [each for each in held if each is sfx or not (old and each.source == old.name)]
        held += [each for each in _other_uses(play, sfx) if each.name not in {other.name for other in held}]
    play.put(actor.but(sfx=held))
    instead = f" in place of {old.name}" if old and old.name != sfx.name else ""
    play.tell(f"{actor.does('has')} {sfx.name}{instead}. {sfx.text}", tone="aside")


def _other_uses(play: Play, sfx: Sfx) -> list[Sfx]:
    listed = (each for pack in packs_of(play.game).values() if pack.model is Sfx for each in pack.at(play).values())
    return [play.fire(Learning(each)).sfx for each in listed if each.source == sfx.name]


@rules.move("sfx.write")
def write_an_sfx(play: Play, actor: Own[Actor], sfx: Sfx, replacing: SfxName = "") -> None:
    """Put an SFX of your own making on a sheet, or rewrite one."""
    play.declare(lambda: Preview(working=(sfx.text,)))
    learn(play, actor, sfx, replacing)


@rules.move("sfx.forget")
def remove_an_sfx(play: Play, actor: Own[Actor], name: SfxName) -> None:
    """Strike an SFX or a limit from a sheet."""
    sfx = actor.sfx_named(name)
    play.put(actor.but(sfx=[each for each in actor.sfx if each is not sfx and each.source != sfx.name]))
    play.tell(f"{actor.name} no longer has {sfx.name}.", tone="aside")
