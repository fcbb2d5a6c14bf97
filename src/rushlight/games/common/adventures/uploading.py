"""Adding an adventure from a file, or bringing one up to date."""

from collections.abc import Sequence
from typing import Any, TypeVar

from rushlight.engine import GM_ONLY, Bundle, GmPlay, Model, Name, Play, Refused, Upload
from rushlight.games.common.adventures.editing import new_adventure
from rushlight.games.common.adventures.markdown import key
from rushlight.games.common.adventures.parcels import Parcel, unpacked
from rushlight.games.common.adventures.prepared import (
    Adventure,
    Page,
    PreparedNote,
    PreparedScene,
    pages_of,
    pictures_of,
    those,
)
from rushlight.games.common.adventures.reading import Reading, Split, read_adventure
from rushlight.games.common.adventures.removing import remove
from rushlight.games.common.game_data.house_packs import EntriesWritten, lay_over
from rushlight.games.common.house_rules.scribe import find_scribe
from rushlight.games.common.pasting.adding import add_items, tally
from rushlight.games.common.pasting.sorting import Correction, Numbers
from rushlight.games.common.pictures.images import Image, name_of, require_room, stored
from rushlight.games.common.table.seats import Playable
from rushlight.packs import HouseEntries, find_pack
from rushlight.wording import clipped, counted, listed

rules = Bundle()

_MOST_TOLD = 5

P = TypeVar("P", bound=Page)


@rules.move("adventure.upload", prepares=unpacked, most_bytes="adventure_bytes")
def upload_an_adventure(
    play: GmPlay,
    file: Upload,
    scenes: Split | None = None,
    main: str = "",
    folder: str = "",
    name: Name | None = None,
    chapter: str | None = None,
    leave_out: Numbers | None = None,
    corrected: dict[int, Correction] | None = None,
) -> None:
    """Add a Markdown or text file, or a zipped folder. One with the name of an adventure here updates that one."""
    parcel = unpacked(file).parcel
    reading = _read_once(
        play, parcel, split=scenes, main=main, folder=folder, chapter=chapter, leave_out=leave_out, corrected=corrected
    )
    was = same_adventure(play, reading, parcel, name)
    parts = {"scene": len(reading.scenes), "note": len(reading.notes), "picture": len(reading.pictures)}
    counts = listed(counted(count, noun) for noun, count in parts.items() if count) or "no pages"
    done = f"update {was.name}" if was else f"add {name or reading.name}"
    play.tell(f"You {done}: {counts}.", to=GM_ONLY, tone="aside")
    add(play, reading, parcel, name)
    if any(item.taken for item in reading.items):
        play.tell(f"Read from its text: {tally(reading.items)}.", to=GM_ONLY, tone="aside")
    for each in reading.unread[:_MOST_TOLD]:
        play.tell(clipped(each, 600), to=GM_ONLY, tone="aside")
    if more := len(reading.unread[_MOST_TOLD:]):
        play.tell(
            f"{counted(more, 'more thing')} could not be read. Look the file over to see all.", to=GM_ONLY, tone="aside"
        )


@rules.move("paste.add", prepares=unpacked, most_bytes="adventure_bytes")
def add_what_a_text_holds(
    play: GmPlay,
    file: Upload,
    folder: str = "",
    leave_out: Numbers | None = None,
    corrected: dict[int, Correction] | None = None,
) -> None:
    """Add the SFX, foes, tables and other entries that a text holds, and keep none of it as pages."""
    parcel = unpacked(file).parcel
    reading = _read_once(play, parcel, split="none", folder=folder, leave_out=leave_out, corrected=corrected)
    if not any(item.taken for item in reading.items):
        raise Refused(
            f"There is nothing to add from {clipped(parcel.name)}."
            + " None of its items is ticked." * bool(reading.items)
        )
    play.tell(f"You add {tally(reading.items)}.", to=GM_ONLY, tone="aside")
    add_items(play, reading.items)


def _read_once(play: Play, parcel: Parcel, **asked: Any) -> Reading:
    """A server rehearses the move first, off the table's lock. That reading serves until the game data changes."""
    basis = (asked, play.all(HouseEntries), [each.name for each in play.all(Playable)])
    if not (parcel.reading and parcel.reading[0] == basis):
        parcel.reading = (basis, read_adventure(play, parcel, **asked))
    reading: Reading = parcel.reading[1]
    return reading


def same_adventure(play: Play, reading: Reading, parcel: Parcel, name: str | None) -> Adventure | None:
    """By its name. If the GM or the file has changed that, by the file's name and most of its pages."""
    adventures = play.all(Adventure)
    titles = {key(each.title) for each in reading.pages}

    def has_its_pages(adventure: Adventure) -> bool:
        theirs = [key(page.title) in titles for page in those(play, Page, adventure.uploaded)]
        return sum(theirs) * 2 > len(theirs)

    named = (each for each in adventures if key(each.name) == key(name or reading.name))
    return next(named, None) or next(
        (each for each in adventures if not name and each.file == parcel.name and has_its_pages(each)), None
    )


def add(play: Play, reading: Reading, parcel: Parcel, name: str | None = None) -> Adventure:
    """Pages keep their ids and whether they were played. What the GM added by hand stays."""
    adventure = same_adventure(play, reading, parcel, name) or new_adventure(play, name or reading.name)
    old = {(type(page), key(page.title)): page for page in pages_of(play, adventure)}

    def page(kind: type[P], written: Model) -> str:
        fresh = kind(adventure=adventure.id, **dict(written))
        if not (was := old.get((kind, key(fresh.title)))):
            return play.add(fresh).id
        changed = was.but(**dict(written))
        return was.id if changed == was else play.put(changed.but(edition=was.edition + 1)).id

    lists = {
        "scenes": [page(PreparedScene, each) for each in reading.scenes],
        "notes": [page(PreparedNote, each) for each in reading.notes],
        "pictures": list((pictures := _add_pictures(play, adventure, reading)).values()),
    }
    uploaded = [each for some in lists.values() for each in some]
    for gone in (
        each for kind in (Page, Image) for each in those(play, kind, set(adventure.uploaded).difference(uploaded))
    ):
        remove(play, gone)  # type: ignore[arg-type]
    adventure = play.now(adventure)
    merged = {field: _with_the_gms_own(some, getattr(adventure, field)) for field, some in lists.items()}
    portraits = adventure.portraits | {foe: pictures[picture] for foe, picture in reading.portraits.items()}
    adventure = play.put(adventure.but(**merged, uploaded=uploaded, portraits=portraits, file=parcel.name))
    add_items(play, reading.loose_items)
    return _add_game_data(play, adventure, reading)


def _with_the_gms_own(uploaded: Sequence[str], before: Sequence[str]) -> list[str]:
    """Each stays after whatever it followed."""
    order, known = list(uploaded), set(uploaded)
    for place, each in enumerate(before):
        if each not in known:
            order.insert(order.index(before[place - 1]) + 1 if place else 0, each)
    return order


def _add_pictures(play: Play, adventure: Adventure, reading: Reading) -> dict[str, str]:
    old, ids = {key(name_of(play, each)): each for each in pictures_of(play, adventure)}, {}
    for name, picture in reading.pictures.items():
        was = old.get(key(name))
        if was and was.hash == picture.blob.hash:
            # The store may have lost it, and this mends that.
            play.attach(picture.blob)
            ids[name] = was.id
        elif was:
            # What the players were shown is not what it is now.
            ids[name] = play.put(was.but(**stored(play, picture), audience=GM_ONLY, on_show=False)).id
        else:
            ids[name] = play.add(Image.model_validate(stored(play, picture) | {"name": name})).id
    if ids:
        require_room(play, f"the pictures of {adventure.name}")
    return ids


def waits(play: Play, pack: str) -> bool:
    """Players can read most packs, and an adventure's treasure is a secret until it is played."""
    chosen, scribe = find_pack(play.game, pack), find_scribe(play.game)
    return not (chosen.secret or (scribe and chosen is scribe.table_pack))


def _add_game_data(play: Play, adventure: Adventure, reading: Reading) -> Adventure:
    held, laid, packs = {}, [], reading.its_entries
    for name in dict.fromkeys([*packs, *adventure.uploaded_entries]):
        pack, entries = find_pack(play.game, name), packs.get(name, [])
        offered = set(known := pack.at(play))
        new = [entry for entry in entries if entry.name not in offered or known[entry.name] != entry]
        # A rumor or a row is named for its text, so a corrected one would otherwise stand beside the old.
        gone = set(adventure.uploaded_entries.get(name, ())).difference(entry.name for entry in entries)
        stale = gone & offered if pack.model.name_from else set()
        if new and waits(play, name):
            held[name] = [entry.model_dump(mode="json", exclude_computed_fields=True) for entry in new]
        elif new or stale:
            told = f"The GM adds {counted(len(new), 'entry', 'entries')} to the {name}."
            lay_over(play, pack, entries, told, by_a_file=True, dropping=stale)
            laid.append(EntriesWritten(pack, [entry for entry in new if entry in reading.packs.get(name, ())]))
    for event in () if held else laid:
        play.fire(event)
    uploaded = {name: [entry.name for entry in entries] for name, entries in packs.items()}
    by_hand = {
        name: [each for each in some if each not in adventure.uploaded_entries.get(name, ())]
        for name, some in adventure.entries.items()
    }
    listed_with_it = {
        name: [*dict.fromkeys([*uploaded.get(name, ()), *by_hand.get(name, ())])] for name in uploaded | by_hand
    }
    entries_of = {name: some for name, some in listed_with_it.items() if some}
    return play.put(adventure.but(held=held, entries=entries_of, uploaded_entries=uploaded))
