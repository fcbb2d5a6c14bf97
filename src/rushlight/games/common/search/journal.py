"""Which lines of the journal a search finds, and which entries each filter keeps."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from rushlight.engine import Game, Model, Play
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.entries import Entry, Line, Record
from rushlight.engine.indexing import Passage, Touch
from rushlight.engine.views import visible_lines
from rushlight.errors import Refused
from rushlight.games.common.campaign.chronicler import chronicler_of
from rushlight.games.common.campaign.outline import SessionSpan, landmark_moves, outline, scene_title
from rushlight.games.common.campaign.recaps import recap_of
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.search.hits import Hit
from rushlight.games.common.search.words import Query, words_in
from rushlight.games.common.table.notes import Note

Only = Literal["story", "rolls", "starred"]

LANDMARK = "landmark"
_TAKES_BACK = ("undo", "rewind")


class TitledSession(SessionSpan):
    title: str
    """That of its recap, if this seat can see one."""


class JournalIndex(Model):
    sessions: tuple[TitledSession, ...]


def passages_of(game: Game, entry: Entry, touches: Sequence[Touch]) -> Iterator[Passage]:
    """What the index keeps of an entry. It stays true whether the entry is undone or not."""
    pieces = dict.fromkeys((*entry.used, *(touch.id for touch in touches)))
    shared = [_about(piece) for piece in pieces] + [LANDMARK] * (entry.move in landmark_moves(game))
    is_findable = not _only_quotes(entry, touches)
    for audience in dict.fromkeys((*(line.audience for line in entry.lines), *(die.audience for die in entry.dice))):
        lines = [line for line in entry.lines if line.audience == audience]
        tags = {
            "story": any(map(_is_story, lines)),
            "rolls": any(map(_is_a_roll, lines)) or any(die.audience == audience for die in entry.dice),
            _said_by(entry.seat): any(line.tone == "speech" for line in lines),
        }
        text = " ".join(_findable(line) for line in lines if is_findable)
        yield Passage(audience, words_in(text), shared + [tag for tag, holds in tags.items() if holds])


def _only_quotes(entry: Entry, touches: Sequence[Touch]) -> bool:
    """Taking back, showing, hiding and writing notes. What they quote is found itself, while the seat can see it."""
    is_bookkeeping = bool(touches) and all(each.only_its_audience or each.kind == Note.kind_name() for each in touches)
    is_play = entry.dice or any(line.tone == "heading" for line in entry.lines)
    return entry.move in _TAKES_BACK or entry.move.startswith("note.") or (is_bookkeeping and not is_play)


def _findable(line: Line) -> str:
    return f"{line.speaker} {line.text}"


def hits_in_the_journal(game: Game, seat: str, query: Query, proposed: Iterable[Entry]) -> Iterator[Hit]:
    for entry in (each for each in proposed if not each.undone):
        if line := next((each for each in visible_lines(entry, seat) if query.matches(_findable(each))), None):
            kind: Literal["scene", "journal"] = "scene" if line.text == scene_title(game, entry) else "journal"
            yield Hit(kind=kind, title=line.speaker, text=query.excerpt(line.text), seq=entry.seq, at=entry.at)


def is_kept(only: Only | None, seen: Record) -> bool:
    """It is given the seat's view of an entry, so a secret roll does not take a line out of the story."""
    is_a_roll = bool(seen.dice) or any(map(_is_a_roll, seen.lines))
    if only == "story":
        return not is_a_roll and any(map(_is_story, seen.lines))
    return is_a_roll if only == "rolls" else bool(seen.lines or seen.dice)


def tags_of_a_character(play: Play, piece: str) -> list[str]:
    """Only for the party. Anyone else may have been in hiding, and the moves that read them would give that away."""
    character = play.named(Adventurer, piece)
    if chronicler_of(play.game).is_foe(character) and not play.seat.is_gm:
        raise Refused(f"{character.name} is not one of the party.")
    return [_about(character.id), *([_said_by(character.owner)] if character.owner not in (None, GM_SEAT) else [])]


def index_of(play: Play, landmarks: Iterable[Record]) -> JournalIndex:
    def titled(span: SessionSpan) -> TitledSession:
        recap = recap_of(play, span.number)
        return TitledSession(**dict(span), title=recap.title if recap else "")

    return JournalIndex(sessions=tuple(map(titled, outline(play.game, landmarks))))


def _is_story(line: Line) -> bool:
    return line.tone in ("story", "speech", "heading")


def _is_a_roll(line: Line) -> bool:
    return bool(line.dice) or line.tone in ("success", "failure")


def _about(piece: str) -> str:
    return f"about {piece}"


def _said_by(seat: str | None) -> str:
    return f"said by {seat}"
