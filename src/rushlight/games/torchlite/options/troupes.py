"""Troupes: each player has several characters, plays one a session, and earns XP for them all."""

from typing import Annotated

from pydantic import Field

from rushlight.engine import (
    Offer,
    Offering,
    OfferingControls,
    Option,
    OptionSwitched,
    Own,
    Play,
    Question,
    Refused,
    Seat,
    Text,
    offer,
)
from rushlight.games.common.table.seats import HandedOn
from rushlight.games.cortex.characters.actors import Arrived, Cast, Character, LeftPlay
from rushlight.games.cortex.characters.milestones import XpEarned
from rushlight.games.cortex.characters.presence import send_offstage
from rushlight.games.cortex.scenes import Session, SessionEnding
from rushlight.games.torchlite.options import troupe_xp
from rushlight.games.torchlite.options.troupe_xp import Retirement, Troupe, keep_the_books, members, troupe_of

option = Option("troupes", "Troupes", "Players keep several characters, who share their XP.", parts=[troupe_xp.rules])


@option.move("troupe.play")
def choose_who_plays_next(play: Play, actor: Own[Character]) -> None:
    """Between sessions, choose which of your troupe plays the next one."""
    if not (actor.owner and actor.is_pc):
        raise Refused(f"{actor.name} is retired, or in no player’s troupe, and cannot be played.")
    if play.one(Session).running and not play.seat.is_gm:
        raise Refused("One character of a troupe plays a session. Choose the next when it ends.")
    troupe = troupe_of(play, actor.owner)
    play.put(troupe.but(playing=actor.id, waits=False))
    plays = "now plays" if play.one(Session).running else "will play"
    play.tell(f"{play.get(Seat, actor.owner).name} {plays} {actor.name}.")
    if troupe.playing != actor.id:
        play.fire(LeftPlay(play.get(Character, troupe.playing)))


@option.move("troupe.retire")
def retire_a_character(play: Play, actor: Own[Character], epilogue: Annotated[Text, Field(min_length=1)]) -> None:
    """End a character's adventures. Say what becomes of them; the GM then has them as a GMC."""
    if not (actor.owner and actor.is_pc):
        raise Refused(f"{actor.name} is in no player’s troupe.")
    troupe, session, player = troupe_of(play, actor.owner), play.one(Session), play.get(Seat, actor.owner)
    record = Retirement(character=actor.id, name=actor.name, epilogue=epilogue, seat=player.id, session=session.number)
    play.add(record.but(sent_offstage=True))
    play.put(actor.but(owner=None, gmc=True, plot_points=0))
    play.tell(f"{actor.name} retires.", tone="heading")
    play.tell(epilogue)
    if session.running and troupe.playing == actor.id:
        play.put(troupe.but(waits=True))
        play.tell(f"{player.name}’s next character enters next session, unless the GM brings them in.", tone="aside")
    send_offstage(play, actor)


@option.move("troupe.mentor")
def name_a_mentor(play: Play, actor: Own[Character], mentor: Retirement) -> None:
    """Name a retired character as your mentor."""
    if actor.id in (mentor.character, *mentor.pupils) or not actor.is_pc:
        raise Refused(f"{mentor.name} cannot become {actor.name}’s mentor, or is already.")
    play.put(mentor.but(pupils=[*mentor.pupils, actor.id]))
    play.tell(f"{mentor.name} is {actor.name}’s mentor.")


@option.hook
def leave_the_others_out(play: Play, event: Cast) -> None:
    event.actors = [
        actor
        for actor in event.actors
        if not (actor.is_pc and actor.owner) or _in_this_session(play, actor.owner) == actor.id
    ]


@option.hook
def join_with_the_players_xp(play: Play, event: Arrived) -> None:
    if event.character.owner:
        keep_the_books(play, event.character.owner)


@option.hook
def change_troupes(play: Play, event: HandedOn) -> None:
    if event.seat and any(each.character == event.piece.id for each in play.all(Retirement)):
        raise Refused(f"{event.piece.name} is retired, and cannot be played.")
    if event.seat:
        keep_the_books(play, event.seat.id, handed=event.piece.id)


@option.hook
def credit_the_player(play: Play, event: XpEarned) -> None:
    """A member's XP is read from their sheet, but one who has just retired is a member no longer."""
    for each in play.all(Retirement, lambda each: each.character == event.character.id):
        if (seat := play.maybe(Seat, each.seat)) and each.session == play.one(Session).number:
            troupe = troupe_of(play, seat.id)
            play.put(troupe.but(xp_earned=troupe.xp_earned + event.xp))
            play.tell(f"That XP goes to {seat.name}’s troupe.", tone="aside")


@option.hook
def share_the_sessions_xp(play: Play, event: SessionEnding) -> None:
    _form_up(play)


@option.hook
def form_troupes(play: Play, event: OptionSwitched) -> None:
    if event.option == option.id and event.on:
        _form_up(play)


def _form_up(play: Play) -> None:
    for troupe in play.all(Troupe, lambda troupe: troupe.waits):
        play.put(troupe.but(waits=False))
    for seat in play.all(Seat):
        keep_the_books(play, seat.id)


@option.hook
def ask_who_plays_next(play: Play, event: Offering) -> None:
    if play.one(Session).running:
        return
    for seat in play.all(Seat):
        if others := _sitting_out(play, seat.id):
            event.questions.append(Question(seat, "choose who plays next session", optional=True))
            event.offers += [_playing(each, f"Play {each.name} next") for each in others]


@option.hook
def offer_changes_of_cast(play: Play, event: OfferingControls) -> None:
    for seat in play.all(Seat, lambda seat: play.seat.is_gm or seat.id == play.seat.id):
        if play.seat.is_gm and play.one(Session).running:
            event.offers += [_playing(each, f"Bring {each.name} in now") for each in _sitting_out(play, seat.id)]
        for hero in members(play, seat.id):
            farewell = {"actor": hero, "epilogue": f"{hero.name} settles down."}
            event.offers.append(offer(f"Retire {hero.name}", "troupe.retire", farewell, actor=hero))
            for mentor in [each for each in play.all(Retirement) if hero.id not in each.pupils][:1]:
                args = {"actor": hero, "mentor": mentor}
                event.offers.append(offer(f"Name {mentor.name} as mentor", "troupe.mentor", args, actor=hero))


def _in_this_session(play: Play, seat: str) -> str | None:
    troupe = troupe_of(play, seat)
    return None if troupe.waits else troupe.playing


def _sitting_out(play: Play, seat: str) -> list[Character]:
    playing = _in_this_session(play, seat)
    return [each for each in members(play, seat) if each.id != playing]


def _playing(hero: Character, label: str) -> Offer:
    return offer(label, "troupe.play", {"actor": hero}, actor=hero)
