"""Ending a session: its record, and the draft of its recap. A recap is a note, which the GM edits and reveals."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal

from rushlight.engine import GM_ONLY, Bundle, GmPlay, MoveMade, Piece, Play, Refused
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.entries import Line
from rushlight.games.common.campaign.deeds import Deeds
from rushlight.games.common.campaign.minutes import Minutes
from rushlight.games.common.campaign.outline import ENDS_A_SESSION, ends_a_session
from rushlight.games.common.campaign.stars import Star
from rushlight.games.common.table.notes import Note
from rushlight.limits import limits
from rushlight.wording import clipped, escaped, listed

STARTS_A_SESSION = "session.start"
_LONGEST_LINE = 600


class PastSession(Piece):
    kind: Literal["past-session"] = "past-session"
    number: int
    last: int
    """The `seq` of the entry that ended it."""
    scenes: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    deeds: tuple[Deeds, ...] = ()
    followed: bool = False
    """Whether the next one has been started."""

    protected = ("number", "last")

    @property
    def label(self) -> str:
        return f"the record of session {self.number}"


rules = Bundle(pieces=[PastSession])


def last_session(play: Play) -> PastSession | None:
    return max(play.all(PastSession), key=lambda each: each.number, default=None)


def recap_of(play: Play, number: int) -> Note | None:
    return next(iter(play.all(Note, lambda each: each.session == number)), None)


@rules.hook
def remember_the_session(play: Play, event: MoveMade) -> None:
    if event.name == ENDS_A_SESSION:
        _write_it_up(play)
    elif event.name == STARTS_A_SESSION and (last := last_session(play)):
        play.put(last.but(followed=True))


def _write_it_up(play: Play) -> None:
    """Sessions that ended before there were records get theirs too, but no recap."""
    last, starred = last_session(play), {star.entry for star in play.all(Star)}
    number, minutes = last.number + 1 if last else 1, Minutes(play.game, starred)
    for entry in play.journal(last.last + 1 if last else 1):
        minutes.take_in(entry)
        if ends_a_session(entry):
            play.add(_record(minutes, number, entry.seq).but(followed=True))
            number, minutes = number + 1, Minutes(play.game, starred)
    minutes.close(play.changes)
    record = play.add(_record(minutes, number, play.seq))
    if not recap_of(play, number):
        text = _drafted(record, minutes)
        play.add(
            Note(title=f"Session {number}", text=text, markdown=True, session=number, owner=GM_SEAT, audience=GM_ONLY)
        )


@rules.move("recap.redraft", reads_journal=True)
def draft_a_recap_again(play: GmPlay, recap: Note) -> None:
    """Replace a recap’s text with a fresh draft, which takes in what has been starred since the session ended."""
    records = {each.number: each for each in play.all(PastSession)}
    if not (record := records.get(recap.session or 0)):
        raise Refused(f"{recap.label} is no session’s recap.")
    if recap.audience != GM_ONLY:
        raise Refused("That recap has been shared. Hide it first.")
    minutes, before = Minutes(play.game, {star.entry for star in play.all(Star)}), records.get(record.number - 1)
    for entry in takewhile(lambda each: each.seq <= record.last, play.journal(before.last + 1 if before else 1)):
        minutes.take_in(entry)
    play.put(recap.but(text=_drafted(record, minutes)))
    play.tell(f"You draft {recap.label} again.", tone="aside")


def _drafted(record: PastSession, minutes: Minutes) -> str:
    return clipped("\n\n".join(_draft(record, minutes)), limits().chapter) or "The party’s story goes on."


def _record(minutes: Minutes, number: int, last: int) -> PastSession:
    return PastSession(
        number=number, last=last, scenes=tuple(minutes.scenes), foes=tuple(minutes.foes), deeds=tuple(minutes.deeds)
    )


def _draft(record: PastSession, minutes: Minutes) -> Iterator[str]:
    if record.scenes:
        yield f"**Scenes:** {'; '.join(escaped(each.removesuffix('.')) for each in record.scenes)}."
    if record.foes:
        yield f"**Foes:** {escaped(listed(record.foes))}."
    if minutes.moments:
        yield "**Moments**"
        yield "\n".join(f"- {' '.join(map(_quoted, lines))}" for lines in minutes.moments)
    if record.deeds:
        yield "**The party**"
        yield "\n".join(f"- {_told_of(each)}" for each in record.deeds)


def _quoted(line: Line) -> str:
    text = clipped(line.text, _LONGEST_LINE)
    return escaped(f"{line.speaker}: “{text}”" if line.tone == "speech" else text)


def _told_of(deeds: Deeds) -> str:
    facts = "".join(f" {heading}: {escaped(listed(some))}." for heading, some in deeds.phrases())
    return f"**{escaped(deeds.name)}**{f' {listed(deeds.events)}.' if deeds.events else ' —'}{facts}"
