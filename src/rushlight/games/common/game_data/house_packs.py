"""A table's own corrections and additions to the built-in packs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rushlight.engine import GM_ONLY, Bundle, Event, GmPlay, Piece, Play, Refused, Upload
from rushlight.engine.events import Undone
from rushlight.limits import limits
from rushlight.packs import HouseEntries, Pack, PackEntry, find_pack
from rushlight.packs.pack import House
from rushlight.packs.reading import PAGE_NUMBERS, PackFile, read_pack_file
from rushlight.packs.workbooks import opened
from rushlight.wording import clipped, counted, listed


@dataclass
class PackChanged(Event):
    pack: str
    names: tuple[str, ...]
    before: Mapping[str, PackEntry] = field(default_factory=dict)
    """The pack's entries as they were."""


@dataclass
class EntriesWritten(Event):
    """The GM has written or uploaded these, and the rest of their file is in place. A hook may refuse them."""

    pack: Pack[Any]
    entries: Sequence[PackEntry]


@dataclass
class EntriesCorrected(Event):
    """A file has changed the text that some entries are named for."""

    pack: str
    names: Mapping[str, str]
    """The new by the old."""


rules = Bundle(pieces=[HouseEntries])


@rules.move("pack.put")
def write_a_pack_entry(play: GmPlay, pack: str, entry: dict[str, Any]) -> None:
    """Add an entry to a pack, for this table only. It replaces a built-in entry of the same name."""
    chosen = find_pack(play.game, pack)
    written, offered = chosen.checked(entry), chosen.at(play)
    old = offered.get(written.name)
    written = _with_what_was_left_out(play, chosen, written)
    # A name that was made from the entry's text follows that text.
    if old and old.name_from and old == old.under_its_own_name():
        written = written.under_its_own_name()
    new = written.fitted_among([each for each in offered.values() if each is not old], old)
    told = f"The GM writes {written.name} into this table’s {chosen.id}."
    lay_over(play, chosen, new, told, replacing=old.name if old else "")
    play.fire(EntriesWritten(chosen, new))


@rules.move("pack.upload", prepares=opened)
def upload_a_pack(play: GmPlay, file: Upload, pack: str = "", replace: bool = False, corrects: bool = True) -> None:
    """Add the entries of a workbook, or of a CSV, YAML or JSON file. With `replace`, they take the place of all others.

    With `corrects`, a rumor that nearly repeats one of its deck replaces that card.
    """
    take_in(play, read_pack_file(file, [play.game], pack, play, as_edits=True, corrects=corrects), replace=replace)


def take_in(play: Play, read: PackFile, *, replace: bool) -> None:
    for name, entries in read.entries.items():
        # Page numbers that came beside other entries are no reason to lose the rest.
        alone = name in read.replace or (replace and (name != PAGE_NUMBERS or len(read.entries) == 1))
        count = counted(len(entries), "entry", "entries")
        told = f"The GM replaces this table’s {name} with {count}." if alone else f"The GM adds {count} to the {name}."
        if entries:
            chosen, corrected = find_pack(play.game, name), read.corrections.get(name, {})
            whole = [_with_what_was_left_out(play, chosen, entry) for entry in entries]
            lay_over(play, chosen, whole, told, alone=alone, by_a_file=True, dropping=corrected.values())
            play.fire(EntriesCorrected(name, {old: new for new, old in corrected.items()}))
    if read.notes:
        play.tell(clipped(" ".join(read.notes), 600), to=GM_ONLY, tone="aside")
    for name, entries in read.entries.items():
        play.fire(EntriesWritten(find_pack(play.game, name), entries))


def _with_what_was_left_out(play: Play, pack: Pack[Any], entry: PackEntry) -> PackEntry:
    """A spreadsheet or a program that knows nothing of an entry's rules must not wipe them."""
    left_out = [
        name for name in entry.kept_unless_given if name in pack.model.model_fields.keys() - entry.model_fields_set
    ]
    known = pack.at(play) if left_out else {}
    old = known.get(entry.name) or next(
        (known[each] for each in known if each.casefold() == entry.name.casefold()), None
    )
    return entry.but(**{name: getattr(old, name) for name in left_out}) if old else entry


@rules.move("pack.drop")
def drop_a_pack_entry(play: GmPlay, pack: str, name: str) -> None:
    """Do without an entry. If it is this table's correction of a built-in one, the built-in one applies again."""
    chosen = find_pack(play.game, pack)
    house, name = chosen.house(play), chosen.entry(play, name).name
    if name in house.entries and name in chosen.builtin:
        house = House({key: data for key, data in house.entries.items() if key != name}, house.struck)
    else:
        house = _without(chosen, house, {name})
    _put(play, chosen, house, [name], f"The GM drops {name} from this table’s {chosen.id}.")


@rules.move("pack.restore")
def restore_a_pack(play: GmPlay, pack: str) -> None:
    """Bring back the built-in entries that this table did without. Its own entries stay."""
    chosen = find_pack(play.game, pack)
    house = chosen.house(play)
    restored = House(house.entries, tuple(name for name in house.struck if name not in chosen.builtin))
    _put(play, chosen, restored, house.struck, f"The GM brings back the built-in {chosen.id}.")


@rules.hook
def keep_what_is_carried(play: Play, event: Undone) -> None:
    """An undone entry that something on the table still names is struck, as a dropped one is, and not lost."""
    for page in event.replaced:
        if not isinstance(page, HouseEntries) or (pack := find_pack(play.game, page.pack)).secret:
            continue
        house, known = pack.house(play), pack.at(play)
        lost = {name: data for name, data in page.entries.items() if name not in known}
        others = (each for each in play.all(Piece) if not (isinstance(each, HouseEntries) and each.pack == pack.id))
        named = {word for each in others for word in words_in(each.model_dump())} if lost else set()
        if kept := {name: data for name, data in lost.items() if name in named}:
            pack.keep(play, House(house.entries | kept, (*house.struck, *kept)))
            told = f"Whoever has {listed(kept, 'or')} keeps it, though it is no longer among the {pack.id}."
            play.tell(clipped(told, 300), to=GM_ONLY, tone="aside")


def words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            yield from words_in(item)


def travelling(entry: PackEntry) -> dict[str, Any]:
    """As a file holds it."""
    given = entry.model_dump(mode="json", exclude_computed_fields=True, exclude_defaults=True)
    # Left out, they would be taken from the entry that this one replaces.
    return given | {name: [] for name in entry.kept_unless_given if name in type(entry).model_fields.keys() - given}


def entries_named(play: Play, data: object, packs: Iterable[Pack[Any]]) -> Iterator[tuple[Pack[Any], PackEntry]]:
    """The house entries that some data names. One may name others, as gear names its weapon and a wand its spell."""
    left = [(pack, pack.entry(play, name)) for pack in packs for name in pack.house(play).entries]
    named = set(words_in(data))
    while found := [(pack, entry) for pack, entry in left if entry.name in named]:
        left = [(pack, entry) for pack, entry in left if entry.name not in named]
        named.update(words_in([travelling(entry) for _, entry in found]))
        yield from found


def lay_over(
    play: Play,
    pack: Pack[Any],
    entries: Sequence[PackEntry],
    told: str,
    *,
    alone: bool = False,
    by_a_file: bool = False,
    replacing: str = "",
    dropping: Iterable[str] = (),
) -> None:
    house, offered = pack.house(play), pack.at(play)
    # “sword” is meant to replace “Sword”, under the spelling that characters and rules already use.
    spelt = {name.casefold(): name for name in (*house.entries, *pack.builtin)}
    new = {}
    for entry in entries:
        name = spelt.get(entry.name.casefold(), entry.name)
        new[name] = entry.model_dump(mode="json", exclude_computed_fields=True) | {"name": name}
    leaving = offered.values() if alone else pack.model.displaced(offered.values(), entries, by_a_file=by_a_file)
    gone = [entry.name for entry in leaving if entry.name not in new and entry.name != replacing]
    house = _without(pack, house, {*gone, replacing, *dropping} - new.keys())
    _put(play, pack, House(house.entries | new, tuple(name for name in house.struck if name not in new)), new, told)
    if gone and not alone:
        play.tell(clipped(f"Struck to make way: {listed(gone)}.", 300), to=pack.audience, tone="aside")


def _without(pack: Pack[Any], house: House, names: set[str]) -> House:
    """They are struck and kept, since a character may carry one. Nobody carries what is in a secret pack."""
    entries = {name: data for name, data in house.entries.items() if not (pack.secret and name in names)}
    struck = names.union(house.struck)
    return House(entries, tuple(name for name in {**pack.builtin, **entries} if name in struck))


def _put(play: Play, pack: Pack[Any], house: House, names: Iterable[str], told: str) -> None:
    if len(house.entries) > limits().pieces:
        raise Refused(f"A pack may have {limits().pieces:,} entries at most.")
    before = pack.at(play)
    pack.keep(play, house)
    if pack.builtin and not pack.secret and not pack.at(play):
        raise Refused(f"The {pack.id} need one entry at least. Add another before you drop this.")
    if told:
        play.tell(clipped(told, 300), to=pack.audience, tone="aside")
    play.fire(PackChanged(pack.id, tuple(names), before))
