"""What goes into a chronicle. It is gathered from its readers' sight, so neither writer has to ask who may see what."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, tzinfo
from typing import NamedTuple

from rushlight.engine import GM_ONLY, Play, Settings
from rushlight.engine.entries import Line
from rushlight.engine.views import EntryView, Sight
from rushlight.games.common import Adventurer
from rushlight.games.common.adventures.links import Names, links_of
from rushlight.games.common.campaign.deeds import Deeds
from rushlight.games.common.campaign.outline import SessionSpan, ends_a_session, outline
from rushlight.games.common.campaign.recaps import STARTS_A_SESSION, PastSession, recap_of
from rushlight.games.common.campaign.stars import Star
from rushlight.games.common.pictures.images import Image
from rushlight.games.common.pictures.portraits import portrait_of
from rushlight.games.common.table.notes import Note


class Told(NamedTuple):
    seq: int
    line: Line
    is_starred: bool = False
    opens_a_scene: bool = False


@dataclass(frozen=True)
class Chapter:
    span: SessionSpan
    date: date
    recap: Note | None
    lines: Sequence[Told]

    @property
    def title(self) -> str:
        plain, given = f"Session {self.span.number}", self.recap.title if self.recap else ""
        return given if given.partition(":")[0] == plain else f"{plain}: {given}" if given else plain

    @property
    def day(self) -> str:
        return f"{self.date.day} {self.date:%B %Y}"


@dataclass(frozen=True)
class Life:
    id: str
    name: str
    portrait: str
    """A picture's hash."""
    sessions: Sequence[tuple[int, Deeds]]


@dataclass(frozen=True)
class Chronicle:
    title: str
    subtitle: str
    chapters: Sequence[Chapter]
    lives: Sequence[Life]
    notes: Sequence[Note]
    pictures: Sequence[Image]
    """Those that were shown, and that are in no note."""
    names: Names


def gathered(
    sight: Sight, oldest_first: Iterable[EntryView], *, brief: bool = False, zone: tzinfo | None = None
) -> Chronicle:
    """With `brief`, it keeps only the journal's scenes and starred moments. Dates are in `zone`, or this computer's."""
    play = sight.play()
    starred, names = {star.entry for star in play.all(Star)}, replace(Names.at(play), foes={})
    waiting: list[Told] = []

    def read() -> Iterator[EntryView]:
        for entry in oldest_first:
            if not (entry.undone or entry.undoes or entry.redoes):
                waiting.extend(_told(entry, is_starred=entry.seq in starred))
            yield entry

    chapters: list[Chapter] = []
    # A session is yielded as soon as its last entry has been read.
    for span in outline(sight.game, read()):
        scenes = {(scene.seq, scene.title) for scene in span.scenes}
        marked = (each._replace(opens_a_scene=(each.seq, each.line.text) in scenes) for each in waiting)
        lines = [each for each in marked if not brief or each.is_starred or each.opens_a_scene]
        waiting.clear()
        if span.has_ended or lines or not chapters:
            chapters.append(Chapter(span, span.at.astimezone(zone).date(), recap_of(play, span.number), lines))
    embedded = {getattr(names.find(link, note.id), "id", "") for note in play.all(Note) for link in links_of(note)}
    return Chronicle(
        title=play.one(Settings).name,
        subtitle=f"A chronicle of {sight.game.name}{', with the GM’s secrets' if play.seat.is_gm else ''}",
        chapters=chapters,
        lives=_lives(play),
        notes=play.all(Note, lambda each: not each.session),
        pictures=play.all(Image, lambda each: each.audience != GM_ONLY and each.id not in embedded),
        names=names,
    )


def _told(entry: EntryView, *, is_starred: bool) -> list[Told]:
    """Asides are bookkeeping. A chapter's own title and recap say what the start and the end of its session do."""
    if entry.move == STARTS_A_SESSION or (entry.move.startswith("note.") and not is_starred):
        return []
    left_out = ("aside", "heading") if ends_a_session(entry) else ("aside",)
    kept = [line for line in entry.lines if line.tone not in left_out] or (entry.lines if is_starred else ())
    first = 1 if entry.move == "table.open" else 0
    return [Told(entry.seq, line, is_starred) for line in kept[first:]]


def _lives(play: Play) -> list[Life]:
    """Those who have left the table have theirs too."""
    sessions: dict[str, list[tuple[int, Deeds]]] = {}
    for past in sorted(play.all(PastSession), key=lambda each: each.number):
        for deeds in past.deeds:
            sessions.setdefault(deeds.character, []).append((past.number, deeds))
    for hero in play.all(Adventurer, lambda each: each.in_party):
        sessions.setdefault(hero.id, [])
    lives = []
    for key, some in sessions.items():
        here = play.maybe(Adventurer, key)
        portrait = portrait_of(play, here) if here else None
        lives.append(Life(key, here.name if here else some[-1][1].name, portrait.hash if portrait else "", some))
    return lives
