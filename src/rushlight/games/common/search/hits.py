"""What a search finds among the things at a table. They are in memory, and are read as the seat sees them."""

import re
import weakref
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cache
from typing import Literal, TypeVar

from rushlight.engine import Model, Piece, Play, Settings
from rushlight.engine.moves import Move
from rushlight.games.common.adventures.prepared import Page, PreparedScene, ReadAloud
from rushlight.games.common.campaign.chronicler import chronicler_of
from rushlight.games.common.search.words import Query, spelt_out
from rushlight.games.common.table.notes import Note
from rushlight.games.common.table.seats import Playable
from rushlight.packs import packs_of

M = TypeVar("M", bound=Model)

Kind = Literal[
    "character", "foe", "note", "recap", "scene", "prepared-scene", "prepared-note", "journal", "data", "move"
]

MOST_OF_A_KIND = 20
_NOT_PROSE = frozenset({"id", "kind", "audience", "owner", "adventure", "rules"})
_AN_ID = re.compile(r"[a-z-]+-[0-9.]+")
_MARKUP = re.compile(r"\\(?=\W)|\*\*|\[\[|\]\]|^[#>]+ ", re.MULTILINE)

_spelt: dict[int, tuple[str, str]] = {}
"""A thing's title and its whole text, by its identity, for as long as it lives. Pieces and entries are frozen."""


class Hit(Model):
    kind: Kind
    title: str = ""
    text: str
    seq: int | None = None
    """Where it is: an entry of the journal, a piece, the entry `title` of a pack, or a move."""
    piece: str | None = None
    pack: str | None = None
    move: str | None = None
    at: datetime | None = None


def hits_at_the_table(play: Play, query: Query) -> Iterator[Hit]:
    """`play` is from a seat's `Sight`."""
    is_foe, scene = chronicler_of(play.game).is_foe, play.maybe(Piece, "scene")
    groups: dict[Kind, Sequence[Piece]] = {
        "character": play.all(Playable, lambda each: not is_foe(each)),
        "foe": play.all(Playable, is_foe),
        "note": play.all(Note, lambda each: not each.session),
        "recap": play.all(Note, lambda each: bool(each.session)),
        "scene": [*play.all(ReadAloud), *([scene] if scene and _title(scene) else [])],
        "prepared-scene": play.all(PreparedScene),
        "prepared-note": play.all(Page, lambda each: not isinstance(each, PreparedScene)),
    }
    for kind, pieces in groups.items():
        for piece in _best(query, reversed(pieces)):
            yield Hit(kind=kind, title=_title(piece), text=_telling(query, piece), piece=piece.id)


def hits_in_the_rules(play: Play, query: Query) -> Iterator[Hit]:
    is_gm = play.seat.is_gm
    moves = play.game.rulebook(play.one(Settings).options).moves.values()
    found = [move for move in moves if (is_gm or not move.gm_only) and query.is_in(_spelt_move(move))]
    for move in sorted(found, key=lambda move: not query.matches(move.title)):
        yield Hit(kind="move", title=move.title, text=move.help, move=move.name)
    packs = (pack for pack in packs_of(play.game).values() if is_gm or not pack.secret)
    entries = [(pack.id, entry) for pack in packs for entry in pack.at(play).values()]
    homes = {id(entry): pack for pack, entry in entries}
    for entry in _best(query, (entry for _, entry in entries)):
        yield Hit(kind="data", title=entry.name, text=_telling(query, entry), pack=homes[id(entry)])


def _best(query: Query, things: Iterable[M]) -> list[M]:
    """Those with the words in their titles come first."""
    found = [each for each in things if query.is_in(_spelling(each)[1])]
    return sorted(found, key=lambda each: not query.is_in(_spelling(each)[0]))[:MOST_OF_A_KIND]


def _spelling(thing: Model) -> tuple[str, str]:
    if not (found := _spelt.get(id(thing))):
        found = _spelt[id(thing)] = spelt_out(_title(thing)), spelt_out(" ".join(_prose(thing)))
        weakref.finalize(thing, _spelt.pop, id(thing), None)
    return found


@cache
def _spelt_move(move: Move) -> str:
    return spelt_out(f"{move.title} {move.name} {move.help}")


def _title(thing: Model) -> str:
    return str(getattr(thing, "title", "") if isinstance(thing, Note | Page) else getattr(thing, "name", ""))


def _telling(query: Query, thing: Model) -> str:
    """The part of it that has the most words of the query. A note found by its title shows how it begins."""
    texts = [_MARKUP.sub("", text) for text in _prose(thing) if text != _title(thing)]
    best = max(texts, key=query.count_in, default="")
    is_telling = isinstance(thing, Note | Page) or query.count_in(best)
    return query.excerpt(best if best and is_telling else _title(thing))


def _prose(value: object) -> Iterator[str]:
    if isinstance(value, Note):
        yield from (value.title, value.text)
    elif isinstance(value, str):
        yield from [value] if value and not _AN_ID.fullmatch(value) else []
    elif isinstance(value, Model):
        yield from _prose([getattr(value, name) for name in type(value).model_fields if name not in _NOT_PROSE])
    elif isinstance(value, dict):
        yield from _prose(list(value.items()))
    elif isinstance(value, tuple | list):
        for each in value:
            yield from _prose(each)
