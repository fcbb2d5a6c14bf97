"""What the journal's index keeps of an entry: its words and its tags, for each audience."""

from collections.abc import Iterator, Sequence

from rushlight.engine import Game
from rushlight.engine.entries import Entry, Line
from rushlight.engine.indexing import Passage, Touch
from rushlight.games.common.campaign.outline import landmark_moves
from rushlight.games.common.search.words import words_in
from rushlight.games.common.table.notes import Note

LANDMARK = "landmark"
_TAKES_BACK = ("undo", "rewind")


def passages_of(game: Game, entry: Entry, touches: Sequence[Touch]) -> Iterator[Passage]:
    """What the index keeps of an entry. It stays true whether the entry is undone or not."""
    pieces = dict.fromkeys((*entry.used, *(touch.id for touch in touches)))
    shared = [about(piece) for piece in pieces] + [LANDMARK] * (entry.move in landmark_moves(game))
    is_findable = not _only_quotes(entry, touches)
    for audience in dict.fromkeys((*(line.audience for line in entry.lines), *(die.audience for die in entry.dice))):
        lines = [line for line in entry.lines if line.audience == audience]
        tags = {
            "story": any(map(is_story, lines)),
            "rolls": any(map(is_a_roll, lines)) or any(die.audience == audience for die in entry.dice),
            said_by(entry.seat): any(line.tone == "speech" for line in lines),
        }
        text = " ".join(findable(line) for line in lines if is_findable)
        yield Passage(audience, words_in(text), shared + [tag for tag, holds in tags.items() if holds])


def _only_quotes(entry: Entry, touches: Sequence[Touch]) -> bool:
    """Taking back, showing, hiding and writing notes. What they quote is found itself, while the seat can see it."""
    is_bookkeeping = bool(touches) and all(each.only_its_audience or each.kind == Note.kind_name() for each in touches)
    is_play = entry.dice or any(line.tone == "heading" for line in entry.lines)
    return entry.move in _TAKES_BACK or entry.move.startswith("note.") or (is_bookkeeping and not is_play)


def findable(line: Line) -> str:
    return f"{line.speaker} {line.text}"


def is_story(line: Line) -> bool:
    return line.tone in ("story", "speech", "heading")


def is_a_roll(line: Line) -> bool:
    return bool(line.dice) or line.tone in ("success", "failure")


def about(piece: str) -> str:
    return f"about {piece}"


def said_by(seat: str | None) -> str:
    return f"said by {seat}"
