"""Turns a request into an entry. The host commits the entry, then applies it to the state."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache

from rushlight.dice.sources import DiceSource, SecureDice, TypedDice
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.bundles import Bundle
from rushlight.engine.entries import Entry
from rushlight.engine.events import OptionSwitched, TableOpened
from rushlight.engine.making import make
from rushlight.engine.models import Model, Name, check_input, checked
from rushlight.engine.pieces import Seat, Settings, Single
from rushlight.engine.play import Journal, Play
from rushlight.engine.previews import Preview
from rushlight.engine.rehearsal import Rehearsal, rehearse
from rushlight.engine.state import State
from rushlight.engine.views import Sight
from rushlight.errors import Forbidden, Malformed, Refused
from rushlight.limits import limits
from rushlight.wording import agreeing, is_plural


class _Named(Model):
    name: Name


@dataclass
class Referee:
    state: State
    journal: Journal
    dice: DiceSource = field(default_factory=SecureDice)

    def open_table(self, name: str, options: Iterable[str], *, demo: bool = False) -> Entry:
        play = Play(self.state, Seat(id=GM_SEAT, name="GM"), self.dice)
        adventure = play.game.demo if demo else None
        if demo and not adventure:
            raise Malformed(f"{play.game.name} has no demo table.")
        settings = play.put(Settings(name=_checked_name(name)), play.seat)
        play.tell(f"{settings.name}: a game of {play.game.name}.", tone="heading")
        _lay_out(play, play.game.rules)
        switch_options(play, [*options, *(adventure.options if adventure else ())])
        play.fire(TableOpened())
        if adventure:
            adventure.lay_out(play)
        return play.entry("table.open", _now(), final=True)

    def join(self, name: str) -> Entry:
        play = Play(self.state, Seat(id=f"seat-{self.state.seq + 1}", name=_checked_name(name)), self.dice)
        if not self.state.settings.open:
            raise Forbidden("The GM has closed this table to newcomers.")
        if len(play.all(Seat)) >= limits().seats:
            raise Refused(f"A table has {limits().seats} seats at most.")
        require_free_name(play, play.seat)
        play.put(play.seat)
        play.tell(f"{play.seat.called} joins the table.", tone="aside")
        return play.entry("table.join", _now(), final=True)

    def move(self, seat: str, name: str, args: Mapping[str, object], faces: Iterable[int] | None = None) -> Entry:
        move = self.state.game.move(name, self.state.settings.options)
        typed = None if faces is None else TypedDice(faces)
        play = Play(self.state, self.state.seated(seat), self.dice, typed, self.journal)
        make(play, move, args)
        entry = play.entry(name, _now(), anonymous=move.anonymous)
        return entry.but(seq=self.state.seq) if entry.empty else entry

    def preview(self, seat: str, name: str, args: Mapping[str, object]) -> Callable[[], Preview]:
        """Check a move and stop before its dice. The function returned does the sums and reads no state."""
        move = self.state.game.move(name, self.state.settings.options)
        return (
            Preview
            if move.slow
            else rehearse(lambda: Rehearsal(self.state, self.state.seated(seat), self.dice), move, args)
        )

    def reader(self, seat: str) -> Play:
        return Sight(self.state, seat).play()


def switch_options(play: Play, wanted: Iterable[str]) -> None:
    was, chosen = play.one(Settings).options, play.game.chosen(wanted)
    for option in play.game.chosen(was):
        if option not in chosen:
            for kind in (kind for bundle in option.walk() for kind in bundle.pieces):
                if kind.pending and play.all(kind):
                    raise Refused(f"{option.name} cannot be switched off while one of its choices is pending.")
            play.fire(OptionSwitched(option.id, on=False))
            play.tell(f"{option.name} {agreeing('is', is_plural(option.name))} off.", tone="aside")
    play.put(play.one(Settings).but(options=[option.id for option in chosen]))
    for option in chosen:
        if option.id not in was:
            _lay_out(play, option)
            play.tell(f"{option.name} {agreeing('is', is_plural(option.name))} on.", tone="aside")
            play.fire(OptionSwitched(option.id, on=True))


def require_free_name(play: Play, seat: Seat) -> None:
    if any(other.id != seat.id and other.name.casefold() == seat.name.casefold() for other in play.all(Seat)):
        raise Refused(f"“{seat.name}” is taken. Choose another name, or ask the GM for that seat’s link.")


def _lay_out(play: Play, rules: Bundle) -> None:
    for bundle in rules.walk():
        for kind in bundle.pieces:
            if issubclass(kind, Single):
                play.put(play.one(kind))


def _checked_name(name: str) -> str:
    check_input(name, "name")
    return checked(_Named, {"name": name}).name


def _now() -> datetime:
    return _at(int(time.time()))


@lru_cache(maxsize=1)
def _at(second: int) -> datetime:
    return datetime.fromtimestamp(second, UTC)
