"""Time passing: what SFX have left runs out, and their uses come back."""

from collections.abc import Callable
from typing import Annotated

from rushlight.engine import Bundle, GmPlay, OfferingControls, Own, Play, Refused, offer, picked_from
from rushlight.games.cortex.characters.actors import Actor, require_in_scene
from rushlight.games.cortex.characters.traits import ASSET, COMPLICATION
from rushlight.games.cortex.conflict.order import TurnEnding, TurnStarting
from rushlight.games.cortex.conflict.resolving import Finished
from rushlight.games.cortex.scenes import SceneEnding, SessionEnding, SessionStarting
from rushlight.games.cortex.sfx.vocabulary import Lingering
from rushlight.wording import clipped

LingeringName = Annotated[str, picked_from(argument="actor", field="lingering")]

rules = Bundle()


@rules.move("sfx.end")
def end_what_an_sfx_left(play: Play, actor: Own[Actor], name: str) -> None:
    """End an SFX’s effect on someone early, as when their armour is repaired."""
    if _under(actor, name).threats and not play.seat.is_gm:
        raise Refused("The GM holds that die, so only the GM can let it go.")
    _end(play, actor, lambda each: each.name == name)


@rules.move("sfx.inflict")
def inflict_what_was_set_aside(play: GmPlay, actor: Actor, name: LingeringName) -> None:
    """Give someone the complication that their SFX had you set aside. Of several, it is the oldest."""
    require_in_scene(play, actor)
    if not (held := _under(actor, name)).threats:
        raise Refused(f"{name} has set nothing aside.")
    threat, *others = held.threats
    if others or held.steps or held.traits or held.safe_from:
        play.put(actor.but(lingering=[each.but(threats=others) if each is held else each for each in actor.lingering]))
    else:
        _end(play, actor, lambda each: each is held)
    play.now(actor).suffer(play, threat.name, threat.size)


@rules.move("sfx.refill")
def refill_sfx_uses(play: GmPlay, actor: Actor) -> None:
    """Give someone back every use of their SFX."""
    if not actor.spent:
        raise Refused(f"{actor.does('has')} spent no uses.")
    play.put(actor.but(spent={}))
    play.tell(f"{actor.does('has')} every use of their SFX again.", to=actor.audience, tone="aside")


@rules.hook
def list_what_the_gm_holds(play: Play, event: OfferingControls) -> None:
    for actor in _concerned(play) if play.seat.is_gm else ():
        for each in actor.lingering:
            for threat in each.threats[:1]:
                label = f"Give {actor.name} {threat.name} d{threat.size}"
                event.offers.append(offer(label, "sfx.inflict", {"actor": actor, "name": each.name}, actor=actor))


def _under(actor: Actor, name: str) -> Lingering:
    for each in actor.lingering:
        if each.name == name:
            return each
    raise Refused(f"{actor.does('is')} not under “{clipped(name)}”.")


def _end(play: Play, actor: Actor, which: Callable[[Lingering], bool]) -> None:
    for ending in filter(which, actor.lingering):
        actor = actor.but(lingering=[each for each in actor.lingering if each != ending])
        still_held = {name for each in actor.lingering for name in each.traits}
        for trait in filter(None, (actor.find(name) for name in ending.traits if name not in still_held)):
            is_passing = trait.set in (ASSET, COMPLICATION) and not (trait.kept or trait.treasure)
            actor = (
                actor.without(trait) if is_passing and trait.name in ending.made else actor.with_trait(trait.restored())
            )
        actor = play.put(actor)
        play.tell(f"{ending.name} ends for {actor.name}.", to=actor.audience, tone="aside")


def _give_back_uses(play: Play, actor: Actor, *spans: str) -> None:
    if actor.spent:
        kept = {sfx.name for sfx in actor.usable_sfx(play) if sfx.uses and sfx.per not in spans}
        play.put(play.now(actor).but(spent={name: count for name, count in actor.spent.items() if name in kept}))


def _concerned(play: Play) -> list[Actor]:
    return play.all(Actor, lambda actor: bool(actor.spent or actor.lingering))


@rules.hook
def start_a_turn(play: Play, event: TurnStarting) -> None:
    actor = play.now(event.actor)
    if actor.lingering:
        play.put(actor.but(lingering=[each.but(ripe=each.lasts == "turn") for each in actor.lingering]))
    _give_back_uses(play, actor, "turn")


@rules.hook
def end_with_a_turn(play: Play, event: TurnEnding) -> None:
    for actor in _concerned(play):
        _end(play, actor, lambda each: each.ripe and actor.id == event.actor_id)  # noqa: B023


@rules.hook
def end_with_an_attack(play: Play, event: Finished) -> None:
    """After its result, so that a die which lasts until then serves the attack. What the attack itself leaves stays."""
    roll = event.roll
    if not roll.answers and any(aim.hostile for aim in roll.aims) and (actor := roll.roller(play)):
        own = {each.use.sfx for each in roll.sfx if each.lasts == "attack"}
        _end(play, actor, lambda each: each.lasts == "attack" and each.name not in own)


@rules.hook
def end_with_the_scene(play: Play, event: SceneEnding) -> None:
    for actor in _concerned(play):
        _end(play, actor, lambda each: each.lasts not in ("session", "mended"))
        _give_back_uses(play, actor, "turn", "scene")


@rules.hook
def end_with_the_session(play: Play, event: SessionEnding) -> None:
    for actor in () if event.cliffhanger else _concerned(play):
        _end(play, actor, lambda each: each.lasts == "session")


@rules.hook
def start_a_session(play: Play, event: SessionStarting) -> None:
    for actor in _concerned(play):
        _give_back_uses(play, actor, "session")
