"""A table's own corrections and additions to the built-in packs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from rushlight.engine import Bundle, Event, GmPlay, Play, Refused, Upload
from rushlight.limits import limits
from rushlight.packs import HouseEntries, Pack, PackEntry, find_pack
from rushlight.packs.reading import PAGE_NUMBERS, read_pack_file
from rushlight.wording import clipped, counted


@dataclass
class PackChanged(Event):
    pack: str
    names: tuple[str, ...]


rules = Bundle(pieces=[HouseEntries])


@rules.move("pack.put")
def write_a_pack_entry(play: GmPlay, pack: str, entry: dict[str, Any]) -> None:
    """Add an entry to a pack, for this table only. It replaces a built-in entry of the same name."""
    chosen = find_pack(play.game, pack)
    checked = chosen.checked(entry)
    lay_over(play, chosen, [checked], f"The GM writes {checked.name} into this table’s {chosen.id}.")


@rules.move("pack.upload")
def upload_a_pack(play: GmPlay, file: Upload, pack: str = "", replace: bool = False) -> None:
    """Add a YAML, JSON or CSV file's entries to this table. With `replace`, they take the place of all others."""
    read = read_pack_file(file, [play.game], pack, play)
    for name, entries in read.entries.items():
        # Page numbers that came beside other entries are no reason to lose the rest.
        alone = name in read.replace or (replace and (name != PAGE_NUMBERS or len(read.entries) == 1))
        count = counted(len(entries), "entry", "entries")
        told = f"The GM replaces this table’s {name} with {count}." if alone else f"The GM adds {count} to the {name}."
        if entries:
            lay_over(play, find_pack(play.game, name), entries, told, alone=alone)


@rules.move("pack.drop")
def drop_a_pack_entry(play: GmPlay, pack: str, name: str) -> None:
    """Drop one of this table's own entries, so that a built-in one applies again, or do without a built-in one."""
    chosen = find_pack(play.game, pack)
    house, name = chosen.house(play), chosen.entry(play, name).name
    if name in house.entries:
        house = house.but(entries={key: data for key, data in house.entries.items() if key != name})
    else:
        house = house.but(struck=dict.fromkeys((*house.struck, name)).keys())
    _put(play, chosen, house, [name], f"The GM drops {name} from this table’s {chosen.id}.")


@rules.move("pack.restore")
def restore_a_pack(play: GmPlay, pack: str) -> None:
    """Bring back the built-in entries that this table did without. Its own entries stay."""
    chosen = find_pack(play.game, pack)
    house = chosen.house(play)
    _put(play, chosen, house.but(struck=()), house.struck, f"The GM brings back the built-in {chosen.id}.")


def lay_over(play: Play, pack: Pack[Any], entries: Iterable[PackEntry], told: str, *, alone: bool = False) -> None:
    house = pack.house(play)
    # “sword” is meant to replace “Sword”, under the spelling that characters and rules already use.
    spelt = {name.casefold(): name for name in (*house.entries, *pack.builtin)}
    new = {}
    for entry in entries:
        name = spelt.get(entry.name.casefold(), entry.name)
        new[name] = entry.model_dump(mode="json", exclude_computed_fields=True) | {"name": name}
    struck = [name for name in (pack.builtin if alone else house.struck) if name not in new]
    _put(play, pack, house.but(entries=new if alone else house.entries | new, struck=struck), new, told)


def _put(play: Play, pack: Pack[Any], house: HouseEntries, names: Iterable[str], told: str) -> None:
    if len(house.entries) > limits().pieces:
        raise Refused(f"A pack may have {limits().pieces:,} entries at most.")
    play.put(house)
    if pack.builtin and not pack.secret and not pack.at(play):
        raise Refused(f"The {pack.id} need one entry at least. Add another before you drop this.")
    play.tell(clipped(told, 300), to=house.audience, tone="aside")
    play.fire(PackChanged(pack.id, tuple(names)))
