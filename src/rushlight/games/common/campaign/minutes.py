"""Going through a session's entries for what the whole table saw. Nothing else can reach a recap."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

from rushlight.engine import EVERYONE, Game, Piece
from rushlight.engine.entries import Change, Entry, Line
from rushlight.games.common.campaign.chronicler import chronicler_of
from rushlight.games.common.campaign.deeds import Deeds, deeds_between
from rushlight.games.common.campaign.outline import ends_a_session, scene_title
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.characters.bestiary import so_many, unnumbered
from rushlight.games.common.table.seats import Playable


class Minutes:
    def __init__(self, game: Game, starred: Container[int]) -> None:
        self.scenes: list[str] = []
        self.moments: list[list[Line]] = []
        self._game, self._chronicler, self._starred = game, chronicler_of(game), starred
        self._foes: dict[str, Playable] = {}
        self._first: dict[str, Adventurer] = {}
        self._last: dict[str, Adventurer] = {}
        self._eve: dict[str, Adventurer] = {}
        self._joined: set[str] = set()
        self._gone: set[str] = set()

    def take_in(self, entry: Entry) -> None:
        """An undone entry's changes count, since those of its undo reverse them."""
        if ends_a_session(entry):
            self.close(entry.changes)
            return
        for change in entry.changes:
            self._follow(change)
        if entry.undone or entry.undoes:
            return
        if (title := scene_title(self._game, entry)) and title not in self.scenes[-1:]:
            self.scenes.append(title)
        if entry.seq in self._starred and (lines := [line for line in entry.lines if line.audience.public]):
            self.moments.append([line for line in lines if line.tone != "aside"] or lines)
        elif outcome := self._chronicler.outcome(entry):
            self.moments.append([Line(text=outcome, audience=EVERYONE)])
        for change in entry.changes:
            is_met = bool(entry.dice) or not (change.before and change.before.audience.public)
            if (
                is_met
                and isinstance(foe := change.after, Playable)
                and foe.audience.public
                and self._chronicler.is_foe(foe)
            ):
                self._foes[foe.id] = foe

    def close(self, changes: Iterable[Change]) -> None:
        """With what the move that ends the session has done."""
        self._eve = dict(self._last)
        for change in changes:
            self._follow(change)

    @property
    def foes(self) -> list[str]:
        counts = Counter[str]()
        for foe in self._foes.values():
            counts[unnumbered(foe.name)] += foe.headcount
        return [so_many(count, name) for name, count in counts.items()]

    @property
    def deeds(self) -> Iterator[Deeds]:
        for key, last in self._last.items():
            found = deeds_between(
                self._chronicler, self._first[key], self._eve.get(key, last), last, joined=key in self._joined
            )
            if key in self._gone and not self._chronicler.likeness(last).fate:
                found = found.but(fate="leaves the party", harm=())
            yield from [found] if found.are_news else []

    def _follow(self, change: Change) -> None:
        before, after = _in_sight(change.before), _in_sight(change.after)
        if change.id not in self._first:
            if not (start := next((each for each in (before, after) if each and each.in_party), None)):
                return
            self._first[change.id] = start
            self._joined.update([change.id] if start is after else [])
        self._gone.discard(change.id)
        if after:
            self._last[change.id] = after
        elif change.id in self._joined and not (before and self._chronicler.likeness(before).fate):
            # Made and removed in one session, with no end to their story, which is a slip.
            self._last.pop(change.id, None)
        elif before and not change.after:
            self._last[change.id] = before
            self._gone.add(change.id)


def _in_sight(piece: Piece | None) -> Adventurer | None:
    return piece if isinstance(piece, Adventurer) and piece.audience.public else None
