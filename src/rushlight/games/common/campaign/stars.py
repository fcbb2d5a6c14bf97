"""Moments that somebody wants remembered."""

from typing import Literal

from rushlight.engine import EVERYONE, Audience, Bundle, Piece, Play, Refused
from rushlight.engine.views import visible_lines
from rushlight.games.common.table.taking_back import Seq


class Star(Piece):
    """One seat's. The star on a secret is seen by that seat alone, so it gives nothing away."""

    kind: Literal["star"] = "star"
    entry: int
    seat: str

    protected = ("entry", "seat")

    @property
    def is_personal(self) -> bool:
        return True


rules = Bundle(pieces=[Star])


@rules.move("star", reads_journal=True)
def star_a_moment(play: Play, entry: Seq, starred: bool = True) -> None:
    """Mark a moment in the journal for the session’s recap, or take your star off it."""
    found, seat = next(iter(play.journal(entry)), None), play.seat.id
    if not (found and found.seq == entry and (lines := visible_lines(found, seat))):
        raise Refused(f"There is no entry {entry} in the journal.")
    audience = EVERYONE if any(line.audience.public for line in lines) else Audience(seats=(seat,))
    star = Star(id=f"star:{entry}:{seat}", entry=entry, seat=seat, audience=audience)
    if starred and found.undone:
        raise Refused("That move has been undone.")
    if starred:
        play.put(star)
    elif play.has(star.id):
        play.remove(star)
