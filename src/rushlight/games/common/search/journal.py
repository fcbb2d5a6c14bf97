"""Which lines of the journal a search finds, and which entries each filter keeps."""

from collections.abc import Iterable, Iterator
from typing import Literal

from rushlight.engine import Game, Model, Play
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.views import EntryView
from rushlight.errors import Refused
from rushlight.games.common.campaign.chronicler import chronicler_of
from rushlight.games.common.campaign.outline import SessionSpan, outline, scene_title
from rushlight.games.common.campaign.recaps import recap_of
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.search.hits import Hit
from rushlight.games.common.search.indexing import about, findable, is_a_roll, is_story, said_by
from rushlight.games.common.search.words import Query

Only = Literal["story", "rolls", "starred"]


class TitledSession(SessionSpan):
    title: str
    """That of its recap, if this seat can see one."""


class JournalIndex(Model):
    sessions: tuple[TitledSession, ...]


def hits_in_the_journal(game: Game, query: Query, proposed: Iterable[EntryView]) -> Iterator[Hit]:
    for entry in (each for each in proposed if not each.undone):
        if line := next((each for each in entry.lines if query.matches(findable(each))), None):
            kind: Literal["scene", "journal"] = "scene" if line.text == scene_title(game, entry) else "journal"
            yield Hit(kind=kind, title=line.speaker, text=query.excerpt(line.text), seq=entry.seq, at=entry.at)


def is_kept(only: Only | None, seen: EntryView) -> bool:
    """It is given the seat's view of an entry, so a secret roll does not take a line out of the story."""
    has_a_roll = bool(seen.dice) or any(map(is_a_roll, seen.lines))
    if only == "story":
        return not has_a_roll and any(map(is_story, seen.lines))
    return has_a_roll if only == "rolls" else bool(seen.lines or seen.dice)


def tags_of_a_character(play: Play, piece: str) -> list[str]:
    """Only for the party. Anyone else may have been in hiding, and the moves that read them would give that away."""
    character = play.named(Adventurer, piece)
    if chronicler_of(play.game).is_foe(character) and not play.seat.is_gm:
        raise Refused(f"{character.name} is not one of the party.")
    return [about(character.id), *([said_by(character.owner)] if character.owner not in (None, GM_SEAT) else [])]


def index_of(play: Play, landmarks: Iterable[EntryView]) -> JournalIndex:
    def titled(span: SessionSpan) -> TitledSession:
        recap = recap_of(play, span.number)
        return TitledSession(**dict(span), title=recap.title if recap else "")

    return JournalIndex(sessions=tuple(map(titled, outline(play.game, landmarks))))
