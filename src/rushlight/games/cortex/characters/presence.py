"""Who is in play, on which side, and whom a seat acts for.

`cast` is everyone in the story. Of those, a GMC who is offstage waits until the GM brings them in.
"""

from dataclasses import dataclass

from rushlight.engine import Bundle, Event, GmPlay, OfferingControls, Play, Refused, answering_seat, offer
from rushlight.games.common.table.seats import HandedOn
from rushlight.games.cortex.characters.actors import Actor, Character, LeftPlay, cast, require_in_scene

rules = Bundle()


@dataclass
class Entered(Event):
    """The GM has brought in someone who was offstage."""

    actor: Actor


def is_offstage(play: Play, actor: Actor) -> bool:
    """A `Cast` hook may count someone as offstage whose sheet does not say so."""
    return any(each.offstage for each in cast(play) if each.id == actor.id)


def in_play(play: Play) -> list[Actor]:
    """Those in the scene now, whether or not they are taken out."""
    return [actor for actor in cast(play) if not actor.offstage]


def standing(play: Play) -> list[Actor]:
    return [actor for actor in cast(play) if not (actor.offstage or actor.taken_out)]


def acting_for(play: Play) -> list[Actor]:
    """Those in play whose choices fall to this seat. The GM's are the opposition, the unplayed and the absent."""
    return [actor for actor in in_play(play) if is_acting_for(play, actor)]


def is_acting_for(play: Play, actor: Actor) -> bool:
    return answering_seat(play, actor) == play.seat.id if play.seat.is_gm else actor.owner == play.seat.id


def with_the_party(actor: Actor) -> bool:
    """A GMC whom a player has been handed fights beside the PCs."""
    return actor.is_pc or bool(actor.owner)


def opponents_of(play: Play, actor: Actor) -> list[Actor]:
    return [each for each in standing(play) if with_the_party(each) != with_the_party(actor)]


def allies_of(play: Play, actor: Actor) -> list[Actor]:
    return [each for each in standing(play) if with_the_party(each) == with_the_party(actor) and each.id != actor.id]


def both_sides_stand(play: Play) -> bool:
    return len({with_the_party(actor) for actor in standing(play)}) == 2


def send_offstage(play: Play, actor: Actor) -> None:
    """They take no turn, and no attack on them is offered, until the GM brings them in."""
    play.fire(LeftPlay(play.put(actor.but(offstage=True))))


@rules.move("actor.enter")
def bring_into_the_scene(play: GmPlay, actor: Actor) -> None:
    """Bring in a GMC who is offstage, so that they take turns."""
    require_in_scene(play, actor)
    if not is_offstage(play, actor):
        raise Refused(f"{actor.does('is')} already in the scene.")
    play.fire(Entered(play.put(actor.but(offstage=False))))
    play.tell(f"{actor.does('enters')} the scene.")


@rules.move("actor.exit")
def send_out_of_the_scene(play: GmPlay, actor: Actor) -> None:
    """Send a GMC offstage. The players still see them, and they take no turn until you bring them in."""
    require_in_scene(play, actor)
    if with_the_party(actor):
        raise Refused(f"{actor.does('is')} one of the party. A player who steps out can be marked as away.")
    if actor.offstage:
        raise Refused(f"{actor.does('is')} already offstage.")
    play.tell(f"{actor.does('leaves')} the scene.")
    send_offstage(play, actor)


@rules.hook
def enter_with_a_player(play: Play, event: HandedOn) -> None:
    if event.seat and isinstance(event.piece, Actor) and event.piece.offstage:
        play.put(event.piece.but(offstage=False))


@rules.hook
def list_entrances_and_exits(play: Play, event: OfferingControls) -> None:
    for actor in cast(play) if play.seat.is_gm else ():
        if actor.offstage:
            event.offers.append(offer("Bring into the scene", "actor.enter", {"actor": actor}, actor=actor))
        elif isinstance(actor, Character) and not with_the_party(actor):
            event.offers.append(offer("Send offstage", "actor.exit", {"actor": actor}, actor=actor))
