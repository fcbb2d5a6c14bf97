"""Table talk."""

from typing import Annotated

from pydantic import Field

from rushlight.engine import Audience, Bundle, Play, Refused, Seat, Text

rules = Bundle()


@rules.move
def say(play: Play, text: Annotated[Text, Field(min_length=1)], to: Seat | None = None) -> None:
    """Say something to the table, or whisper it to one seat. The GM hears whispers too."""
    play.tell(text, to=Audience.gm_and(play.seat.id, to.id) if to else None, tone="speech")


@rules.move
def whisper(play: Play, to: Seat, text: Annotated[Text, Field(min_length=1)]) -> None:
    """Say something to one seat. The GM hears whispers too."""
    if to.id == play.seat.id:
        raise Refused("Choose someone else to whisper to.")
    say(play, text, to)
