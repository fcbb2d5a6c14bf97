"""A journal's sessions and scenes. They follow from the moves that were made, so an old journal has them too."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from rushlight.engine import Game, Model
from rushlight.engine.entries import Record
from rushlight.games.common.campaign.chronicler import chronicler_of

ENDS_A_SESSION = "session.end"
_OPENS_THE_TABLE = "table.open"
_OPENS_A_SESSION = (_OPENS_THE_TABLE, "session.start")


class SceneMark(Model):
    seq: int
    title: str


class SessionSpan(Model):
    number: int
    first: int
    last: int
    """The `seq` of the entry that ended it, or else of the latest."""
    at: datetime
    """The time of that entry. Its first may be only talk after the session before."""
    has_ended: bool
    scenes: tuple[SceneMark, ...]


def landmark_moves(game: Game) -> frozenset[str]:
    """`outline` needs only the entries of these moves, and the latest."""
    return chronicler_of(game).scene_moves | {ENDS_A_SESSION, *_OPENS_A_SESSION}


def scene_title(game: Game, entry: Record) -> str:
    """Empty, unless it begins a scene in everyone's sight. A demo's first scene follows the table's own heading."""
    if entry.undone or not (entry.move in chronicler_of(game).scene_moves or entry.move == _OPENS_THE_TABLE):
        return ""
    headings = [line.text for line in entry.lines if line.tone == "heading" and line.audience.public]
    return "".join(headings[entry.move == _OPENS_THE_TABLE :][-1:])


def ends_a_session(entry: Record) -> bool:
    return entry.move == ENDS_A_SESSION and not entry.undone


def outline(game: Game, oldest_first: Iterable[Record]) -> Iterator[SessionSpan]:
    number, first, scenes, latest = 1, 1, list[SceneMark](), None
    opening, unnamed = tuple[SceneMark, ...](), chronicler_of(game).opening_scene
    for latest in oldest_first:
        if unnamed and latest.move in _OPENS_A_SESSION and not latest.undone:
            opening = (SceneMark(seq=latest.seq, title=unnamed),)
        if (title := scene_title(game, latest)) and not (scenes and scenes[-1].title == title):
            scenes.append(SceneMark(seq=latest.seq, title=title))
        if ends_a_session(latest):
            yield SessionSpan(
                number=number,
                first=first,
                last=latest.seq,
                at=latest.at,
                has_ended=True,
                scenes=tuple(scenes) or opening,
            )
            number, first, scenes, opening = number + 1, latest.seq + 1, [], ()
    if latest and latest.seq >= first:
        yield SessionSpan(
            number=number, first=first, last=latest.seq, at=latest.at, has_ended=False, scenes=tuple(scenes) or opening
        )
