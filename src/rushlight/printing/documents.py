"""What is to be printed, gathered from a table."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from rushlight.engine import Forbidden, Malformed, Play, Refused
from rushlight.engine.prints import Booklet, Card, Cards, Document, Row, Section, Wanted
from rushlight.games.common.aids.bookmarks import Cited
from rushlight.limits import limits
from rushlight.wording import clipped, listed

_LETTERS_A_CARD = 700


def document_of(play: Play, what: str, wanted: Wanted, pages: Mapping[str, Cited]) -> Document:
    """`pages` are all that this seat may be told. Only those of things in the document are shown."""
    if not (printable := play.game.prints.get(what)):
        raise Malformed(f"{play.game.name} has no “{clipped(what)}” to print. It has {listed(play.game.prints)}.")
    if printable.gm_only and not play.seat.is_gm:
        raise Forbidden(f"Only the GM can print the {printable.name.lower()}.")
    document = printable.make(play, wanted)

    def page(*names: str) -> str:
        return next((pages[name.casefold()].citation for name in names if name.casefold() in pages), "")

    def cited(rows: Sequence[Row]) -> list[Row]:
        return [replace(row, page=page(row.value, row.name)) for row in rows]

    def column(sections: Sequence[Section]) -> list[Section]:
        return [replace(section, rows=cited(section.rows)) for section in sections if section.rows or section.spare]

    if isinstance(document, Booklet):
        return document
    if not isinstance(document, Cards):
        return replace(document, facts=cited(document.facts), left=column(document.left), right=column(document.right))
    parts = (part for card in document.cards for part in _continued(card, page(card.front.title)))
    if len(cards := list(islice(parts, limits().cards + 1))) > limits().cards:
        raise Refused(f"One print may have {limits().cards:,} cards at most.")
    return replace(document, cards=cards)


def _continued(card: Card, page: str) -> Iterator[Card]:
    """Text that one card could not hold legibly runs on to more."""
    front = replace(card.front, foot=" · ".join(filter(None, [card.front.foot, page])))
    first, *rest = textwrap.wrap(front.text, _LETTERS_A_CARD, replace_whitespace=False) or [""]
    yield replace(card, front=replace(front, text=first))
    for text in rest:
        yield replace(card, front=replace(front, suit="Continued", rows=(), text=text))
