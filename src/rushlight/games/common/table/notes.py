"""Notes and handouts. A handout is a secret note that its author later reveals."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import EVERYONE, Audience, Bundle, Event, Malformed, Own, Owned, Play, Refused, Seat
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.models import LongText
from rushlight.wording import clipped, listed

_MARKS = re.compile(r"^[#>\s]+|[*`]+|!?\[\[(?:[^\[\]|]*\|)?|\]\]")


class Note(Owned):
    kind: Literal["note"] = "note"
    title: str = ""
    text: Annotated[LongText, Field(min_length=1)]
    markdown: bool = False
    """Notes from before there was Markdown are plain text, and stay so."""
    wrapped: bool = False
    """It came from a file, in which the end of a line is no break."""
    session: int | None = None
    """The session whose recap it is."""
    handed_out: int | None = None
    """The `seq` of the entry that last showed it to everyone, by which a display finds it."""

    protected = (*Owned.protected, "handed_out")

    @property
    def is_personal(self) -> bool:
        return not self.audience.gm

    @property
    def label(self) -> str:
        opening = self.text.splitlines()[0][:400]
        words = _MARKS.sub("", opening) if self.markdown else opening
        return f"“{clipped(self.title or words or opening)}”"


rules = Bundle(pieces=[Note])


@dataclass
class NoteWritten(Event):
    """Its text or its audience has changed. A hook may put another version, and leaves that here."""

    note: Note
    was: Note | None = None


@rules.move("note.add")
def write_a_note(play: Play, text: LongText, title: str = "", secret: bool = False, markdown: bool = True) -> None:
    """Pin a note to the table. Only you and the GM see a secret one, until it is revealed."""
    _write(play, text, title, Audience.gm_and(play.seat.id) if secret else EVERYONE, markdown=markdown)


@rules.move("note.private")
def write_a_private_note(play: Play, text: LongText, title: str = "") -> None:
    """Nobody else sees it, not even the GM, unless you reveal it."""
    _write(play, text, title, _kept_for(play.seat.id, private=True), markdown=True)


def _write(play: Play, text: str, title: str, audience: Audience, *, markdown: bool) -> None:
    if not text:
        raise Malformed("“Text” cannot be empty.")
    note = Note(title=title.strip(), text=text, markdown=markdown, owner=play.seat.id, audience=audience)
    # What a player jots down is no handout.
    note = play.fire(NoteWritten(play.add(as_a_handout(play, note) if play.seat.is_gm else note))).note
    play.tell(f"{play.seat.called} writes a note: {note.label}", to=audience, tone="aside")


@rules.move("note.edit", edits="note")
def edit_note(
    play: Play, note: Own[Note], text: LongText | None = None, title: str | None = None, markdown: bool | None = None
) -> None:
    """Rewrite a note."""
    if text == "":
        raise Malformed("“Text” cannot be empty.")
    given = {"text": text, "title": title and title.strip(), "markdown": markdown}
    rewritten = play.put(note.but(**{name: value for name, value in given.items() if value is not None}))
    note = play.fire(NoteWritten(rewritten, was=note)).note
    play.tell(f"{play.seat.called} rewrites the note {note.label}", tone="aside")


@rules.move("note.reveal")
def reveal_note(play: Play, note: Own[Note], to: tuple[Seat, ...] = ()) -> None:
    """Hand a secret note to some seats, or to everyone if you name none."""
    if note.audience.public:
        raise Refused("Everyone can already see that note.")
    audience = Audience.gm_and(*dict.fromkeys((*note.audience.seats, *(seat.id for seat in to)))) if to else EVERYONE
    note = play.fire(NoteWritten(play.put(as_a_handout(play, note.but(audience=audience))), was=note)).note
    play.tell(
        f"{play.seat.called} shows {note.label} to {listed(s.name for s in to) if to else 'everyone'}.", to=audience
    )


@rules.move("note.hide")
def hide_note(play: Play, note: Own[Note], private: bool = False) -> None:
    """Make a note secret again, for its author and the GM. Its author can make it private, for them alone."""
    if private and note.owner != play.seat.id:
        raise Refused("Only its author can make a note private.")
    audience = _kept_for(note.owner or play.seat.id, private=private)
    if note.audience == audience or not note.audience.gm:
        raise Refused("That note is already secret.")
    play.put(note.but(audience=audience))
    play.tell(f"{play.seat.called} puts {note.label} away.", tone="aside")


@rules.move("note.remove")
def remove_note(play: Play, note: Own[Note]) -> None:
    """Take a note off the table."""
    play.remove(note)
    play.tell(f"{play.seat.called} removes the note {note.label}", tone="aside")


def as_a_handout(play: Play, note: Note) -> Note:
    return note.but(handed_out=play.seq) if note.audience.public else note


def _kept_for(seat: str, *, private: bool) -> Audience:
    return Audience(seats=(seat,)) if private and seat != GM_SEAT else Audience.gm_and(seat)
