"""Putting what was found on the table, and showing it beforehand."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from rushlight.engine import Model, Play
from rushlight.games.common.characters.adventurers import admit
from rushlight.games.common.game_data.house_packs import lay_over, travelling
from rushlight.games.common.house_rules.showing import described
from rushlight.games.common.pasting.sorting import Item, by_pack
from rushlight.wording import clipped, counted, listed

_LONGEST_SHOWN, _LONGEST_CORRECTED = 6_000, 24_000
_WORD = re.compile(r"\w+")


def add_items(play: Play, items: Sequence[Item]) -> None:
    for pack, entries in by_pack(items).items():
        if any(pack.at(play).get(entry.name) != entry for entry in entries):
            # The GM has been told what was read, and only a pack that players see is news to anyone else.
            told = "" if pack.secret else f"The GM adds {counted(len(entries), 'entry', 'entries')} to the {pack.id}."
            lay_over(play, pack, entries, told, by_a_file=True)
    for item in items:
        if item.taken and item.find.character:
            admit(play, item.find.character)


def tally(items: Sequence[Item]) -> str:
    """Such as “3 mobs and 40 SFX”."""
    kinds = Counter(item.find.kind for item in items if item.taken)
    return listed(counted(count, kind, _plural(kind)) for kind, count in kinds.items())


def _plural(kind: str) -> str:
    return kind if kind == "SFX" else f"{kind}es" if kind.endswith("s") else f"{kind}s"


class ItemFound(Model):
    number: int
    kind: str
    name: str
    source: str
    to_correct: str = ""
    """Its source as it was written, for the GM to change. Nothing if it is too long to send whole."""
    understood: str
    """What it would be at the table, in words."""
    unread: tuple[str, ...]
    """The parts of its source that became no data."""
    remarks: tuple[str, ...]
    taken: bool
    can_be_taken: bool
    pack: str = ""
    entry: dict[str, Any] | None = None
    """Set, if it is one entry, for a form to correct."""


def shown(play: Play, item: Item) -> ItemFound:
    find, only = item.find, item.find.entries[0] if len(item.find.entries) == 1 else None
    lines = (line.text for line in item.paper.written(find.start, find.end))
    source = clipped("\n".join(line for line in lines if line.strip("-:=| ")), _LONGEST_SHOWN)
    return ItemFound(
        number=item.number,
        kind=find.kind,
        name=find.name,
        source=source,
        to_correct=written if len(written := item.to_correct) <= _LONGEST_CORRECTED else "",
        understood=clipped("\n".join(_in_words(play, item)), _LONGEST_SHOWN),
        unread=tuple(_as_written(words, source) for words in find.unread),
        remarks=tuple(find.remarks),
        taken=item.taken,
        can_be_taken=bool(find.entries or find.character),
        pack=only[0].id if only else "",
        entry=travelling(only[1]) if only else None,
    )


def _as_written(words: str, source: str) -> str:
    """A finder may have tidied their dashes, quotes and table bars, and then they could not be marked in place."""
    parts = _WORD.findall(words)
    if words in source or not parts or len(words) > len(source):
        return words
    loose = r"\W{1,12}".join(parts)
    found = re.search(rf"(?<!\w){loose}(?!\w)[^\w\s|]{{0,4}}", source)
    return found[0] if found else words


def _in_words(play: Play, item: Item) -> list[str]:
    if sheet := item.find.character:
        rated = {name: each for name, each in sheet.items() if each and isinstance(each, dict)}
        parts = (
            (name, [f"{trait} d{size}" for trait, size in each.items() if isinstance(size, int)])
            for name, each in rated.items()
        )
        return [
            "A character.",
            *(f"{name.replace('_', ' ').capitalize()}: {', '.join(some)}." for name, some in parts if some),
        ]
    return [*item.find.understood] or [described(play, pack, entry) for pack, entry in item.find.entries]
