"""Running the table: its settings, its seats, and who plays whom."""

from dataclasses import dataclass

from rushlight.engine import (
    Bundle,
    Event,
    Forbidden,
    GmPlay,
    Name,
    Owned,
    Play,
    Refused,
    Removing,
    Seat,
    Settings,
)
from rushlight.engine.entries import Tone
from rushlight.engine.referee import require_free_name, switch_options

rules = Bundle()


class Playable(Owned):
    """A character or creature that the GM can hand to a seat."""

    name: Name

    @property
    def headcount(self) -> int:
        """In some games one piece can be several creatures."""
        return 1


@dataclass
class HandedOn(Event):
    """The GM has given a character to a seat, or taken it back. A hook may refuse."""

    piece: Playable
    seat: Seat | None


@rules.move("table.rename", edits="settings")
def rename_table(play: GmPlay, name: Name) -> None:
    """Change the table's name."""
    play.put(play.one(Settings).but(name=name))
    play.tell(f"The table is now called {name}.", tone="aside")


@rules.move("table.admit")
def open_or_close_table(play: GmPlay, newcomers: bool) -> None:
    """Let newcomers join by the invitation, or stop them. Those who have a seat keep it."""
    play.put(play.one(Settings).but(open=newcomers))
    play.tell(f"The table is {'open' if newcomers else 'closed'} to newcomers.", tone="aside")


@rules.move("table.option")
def switch_an_option(play: GmPlay, option: str, on: bool = True, instead: bool = False) -> None:
    """Switch a house rule on or off. While it is off, its pieces lie dormant. `instead` switches its rivals off."""
    (chosen,) = play.game.chosen([option])
    leaving = (option, *(play.game.rivals_of(chosen) if on and instead else ()))
    others = [each for each in play.one(Settings).options if each not in leaving]
    switch_options(play, [*others, option] if on else others)


@rules.move("seat.rename", edits="seat")
def change_name(play: Play, name: Name, seat: Seat | None = None) -> None:
    """Change the name on your seat. The GM can change anyone's."""
    seat = _own_seat(play, seat)
    require_free_name(play, play.put(seat.but(name=name)))
    play.tell(f"{seat.called} is now called {name}.", tone="aside")


@rules.move("seat.away")
def mark_away(play: Play, away: bool = True, seat: Seat | None = None) -> None:
    """Mark a seat as away, or as back. Play does not wait for it, and the GM answers its prompts."""
    seat = play.put(_own_seat(play, seat).but(away=away))
    play.tell(f"{seat.called} is {'away' if away else 'back'}.", tone="aside")


@rules.move("seat.remove")
def remove_seat(play: GmPlay, seat: Seat) -> None:
    """Remove a player. Their link stops working, and their characters and notes stay with the GM."""
    if seat.is_gm:
        raise Refused("A table needs its GM.")
    play.fire(Removing(seat))
    for piece in play.all(Owned):
        if piece.owner == seat.id:
            play.put(piece.but(owner=None))
    play.remove(seat)
    play.tell(f"{seat.name} leaves the table.", tone="aside")


@rules.move("character.give")
def give_to_a_seat(play: GmPlay, character: Playable, seat: Seat | None = None) -> None:
    """Hand any character to a seat, or take it back by naming none."""
    if seat and not character.audience.includes(seat.id):
        raise Refused(f"{seat.name} cannot see {character.name}. Reveal it first.")
    hand_on(play, character, None if seat and seat.is_gm else seat)


def hand_on(play: Play, character: Playable, seat: Seat | None, tone: Tone = "aside") -> None:
    play.fire(HandedOn(play.put(character.but(owner=seat.id if seat else None)), seat))
    play.tell(f"{seat.name if seat else 'The GM'} now plays {character.name}.", tone=tone)


def is_away(play: Play, piece: Owned) -> bool:
    seat = play.maybe(Seat, piece.owner)
    return bool(seat and seat.away)


def _own_seat(play: Play, seat: Seat | None) -> Seat:
    if seat and seat.id != play.seat.id and not play.seat.is_gm:
        raise Forbidden("Only the GM can change another player’s seat.")
    return seat or play.seat
