"""Making a move. A real one, a preview and the trial of an offer all come this way."""

from collections.abc import Mapping

from pydantic import ValidationError

from rushlight.engine.events import MoveMade
from rushlight.engine.models import explained
from rushlight.engine.moves import Move
from rushlight.engine.play import Play
from rushlight.engine.prompts import withdraw_orphans
from rushlight.errors import Forbidden, Refused


def make(play: Play, move: Move, args: Mapping[str, object]) -> None:
    if move.gm_only and not play.seat.is_gm:
        raise Forbidden(f"“{move.title}” is the GM’s move.")
    values = move.values(play, args)
    try:
        move.function(play, **values)
        withdraw_orphans(play)
        play.fire(MoveMade(move.name, move.title, play.lines))
    except ValidationError as error:
        raise Refused(f"That would leave a value out of range. {explained(error)}") from None
