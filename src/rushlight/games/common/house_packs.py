"""A table's own corrections and additions to the built-in packs."""

from dataclasses import dataclass
from typing import Any

from rushlight.engine import Bundle, Event, GmPlay, Malformed, Play, Refused
from rushlight.packs import HouseEntries, Pack
from rushlight.wording import clipped, listed


@dataclass
class PackChanged(Event):
    pack: str
    name: str


rules = Bundle(pieces=[HouseEntries])


@rules.move("pack.put")
def write_a_pack_entry(play: GmPlay, pack: str, entry: dict[str, Any]) -> None:
    """Add an entry to a pack, for this table only. It replaces a built-in entry of the same name."""
    checked = _pack(play, pack).checked(entry)
    house = _house(play, pack)
    data = checked.model_dump(mode="json", exclude_computed_fields=True)
    play.put(house.but(entries=house.entries | {checked.name: data}))
    play.tell(f"The GM writes {checked.name} into this table’s {pack}.", tone="aside")
    play.fire(PackChanged(pack, checked.name))


@rules.move("pack.drop")
def drop_a_pack_entry(play: GmPlay, pack: str, name: str) -> None:
    """Drop one of this table's own entries. A built-in one of that name applies again."""
    house = _house(play, pack)
    if name not in house.entries:
        raise Refused(f"“{clipped(name)}” is not one of this table’s own {pack}.")
    play.put(house.but(entries={key: data for key, data in house.entries.items() if key != name}))
    play.tell(f"The GM drops {name} from this table’s {pack}.", tone="aside")
    play.fire(PackChanged(pack, name))


def _pack(play: Play, pack_id: str) -> Pack[Any]:
    pack = play.game.packs.get(pack_id)
    if not isinstance(pack, Pack):
        raise Malformed(f"There is no pack “{clipped(pack_id)}”. This game has {listed(play.game.packs)}.")
    return pack


def _house(play: Play, pack_id: str) -> HouseEntries:
    piece_id = _pack(play, pack_id).house_id
    return play.maybe(HouseEntries, piece_id) or HouseEntries(id=piece_id, pack=pack_id, entries={})
