"""Pieces that belong to one character or foe, beside their sheet."""

from rushlight.engine import Bundle, MoveMade, Piece, Play
from rushlight.games.common.table.seats import Playable

rules = Bundle()


class Kept(Piece):
    """It is seen by whoever sees its holder, and leaves the table with them."""

    holder: str


@rules.hook
def follow_the_holder(play: Play, event: MoveMade) -> None:
    kept = play.all(Kept)
    # Listing is no use of a piece, so this keeps nobody from an undo.
    holders = {each.id: each for each in play.all(Playable)} if kept else {}
    for piece in kept:
        if not (holder := holders.get(piece.holder)):
            play.remove(piece)
        elif piece.audience != holder.audience:
            play.put(piece.but(audience=holder.audience))
