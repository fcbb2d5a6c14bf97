"""A piece's Markdown, drawn for one seat."""

from collections.abc import Callable

from rushlight.engine import Model, Piece, Play
from rushlight.engine.prints import Node
from rushlight.games.common.adventures.drawing import Drawing, plain, with_line_breaks
from rushlight.games.common.adventures.links import Names, title_of
from rushlight.games.common.adventures.prepared import texts_of
from rushlight.games.common.adventures.staging import staging_of
from rushlight.games.common.table.notes import Note
from rushlight.wording import clipped


class Backlink(Model):
    id: str
    title: str


class DrawnText(Model):
    text: tuple[Node, ...] = ()
    read_aloud: tuple[Node, ...] = ()
    linked_from: tuple[Backlink, ...] = ()


def drawn(play: Play, piece_id: str) -> Callable[[], DrawnText]:
    """The function that it returns does the slow part, and reads no state."""
    piece, names = play.named(Piece, piece_id), Names.at(play)
    draw = Drawing(names, piece.id, staging_of(play.game).dice)

    def opening_of(note: Piece) -> str:
        return plain(Drawing(names, note.id)(texts_of(note)["text"])).partition("\n")[0]

    def work() -> DrawnText:
        trees = {name: draw(text) for name, text in texts_of(piece).items()}
        if isinstance(piece, Note) and not piece.wrapped:
            trees = {name: with_line_breaks(tree) for name, tree in trees.items()}
        sources = [
            Backlink(id=each.id, title=title_of(each) or f"“{clipped(opening_of(each))}”")
            for each in names.linking_to(piece)
            if title_of(piece)
        ]
        return DrawnText.model_validate(trees | {"linked_from": sources})

    return work
