"""House entries that travel with a character. The GM who receives them sees them before they are added."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rushlight.engine import GM_ONLY, Bundle, GmPlay, Malformed, Offer, Play, Prompt, Question, Refused, Seat, offer
from rushlight.engine.files import File
from rushlight.games.common.characters.adventurers import Arriving, Leaving, admit
from rushlight.games.common.game_data.house_packs import EntriesWritten, entries_named, lay_over, travelling
from rushlight.games.common.house_rules.checking import read_rules, require_sound
from rushlight.games.common.house_rules.keeping import OwnRules, Written, own_rules
from rushlight.games.common.house_rules.scribe import scribe_of
from rushlight.games.common.house_rules.showing import described
from rushlight.games.common.table.seats import Playable
from rushlight.packs import Pack, PackEntry, packs_of
from rushlight.wording import clipped, listed

OWN = "own rules"
_MOST_ENTRIES = 200


class Luggage(Prompt):
    kind: Literal["luggage"] = "luggage"
    name: str
    character: str | None = None
    file: File | None = None
    """Set, for a character who cannot come in without these entries."""
    brought_by: str
    entries: dict[str, tuple[dict[str, Any], ...]] = {}
    own: dict[str, tuple[Written, ...]] = {}
    clashes: bool = False
    """The table has other entries under some of their names."""

    protected = ("character", "file", "brought_by", "entries", "own", "clashes")

    @property
    def label(self) -> str:
        return f"what {self.name} brings"

    @property
    def subjects(self) -> Iterable[str | None]:
        return [self.character]

    def questions(self, play: Play) -> Iterable[Question]:
        names = dict.fromkeys([*(entry["name"] for some in self.entries.values() for entry in some), *self.own])
        to = f"decide on {self.label}: {clipped(listed(names), 200)} (the journal has the details)"
        return [Question(None, to, optional=True)]

    def replies(self, play: Play) -> Iterable[Offer]:
        def reply(label: str, take: str) -> Offer:
            return offer(label, "luggage.decide", {"luggage": self, "take": take}, usual=take == "new")

        yield reply("Add only what is new" if self.clashes else "Add it all", "new")
        yield from [reply("Add it all, in place of ours", "all")] if self.clashes else []
        yield reply(f"Turn {self.name} away" if self.file else "Leave it out", "none")


rules = Bundle(pieces=[Luggage])


@rules.hook
def pack_what_is_used(play: Play, event: Leaving) -> None:
    house: dict[str, Any] = {}
    own = own_rules(play, event.character) if OwnRules in play.game.kinds.values() else {}
    table_pack = scribe_of(play.game).table_pack
    packs = [pack for pack in packs_of(play.game).values() if not pack.secret and pack is not table_pack]
    # A file names a race, and not the abilities that come with it.
    held = [source.name for source in scribe_of(play.game).sources(play, event.character)]
    for pack, entry in entries_named(play, [event.file, own, held], packs):
        house.setdefault(pack.id, []).append(travelling(entry))
    if house := house | ({OWN: own} if own else {}):
        event.file["house"] = house


@dataclass(frozen=True)
class _Brought:
    pack: Pack[Any]
    entry: PackEntry
    ours: PackEntry | None


def _unlike_ours(play: Play, house: Mapping[str, Any]) -> Iterator[_Brought]:
    packs, scribe = packs_of(play.game), scribe_of(play.game)
    for name, entries in house.items():
        if not (pack := packs.get(name)) or pack.secret or pack is scribe.table_pack:
            raise Malformed(f"A character cannot bring entries of a pack “{clipped(name)}”.")
        if not isinstance(entries, list | tuple) or len(entries) > _MOST_ENTRIES:
            raise Malformed(f"The file’s {pack.id} must be a list of {_MOST_ENTRIES} entries at most.")
        known = pack.at(play)
        spelt = {each.casefold(): each for each in (*pack.builtin, *pack.house(play).entries)}
        for entry in map(pack.checked, entries):
            ours = known.get(spelt.get(entry.name.casefold(), ""))
            if ours != entry:
                yield _Brought(pack, entry, ours)


@rules.hook
def show_what_is_brought(play: Play, event: Arriving) -> None:
    scribe, house = scribe_of(play.game), dict(event.house)
    own = house.pop(OWN, {})
    if not isinstance(own, dict) or not all(isinstance(each, list | tuple) for each in own.values()):
        raise Malformed(f"The file’s “{OWN}” must give a list of rules for each name.")
    brought = list(_unlike_ours(play, house))
    if not (brought or own) or (event.file and not brought):
        return
    entries: dict[str, list[dict[str, Any]]] = {}
    for each in brought:
        entries.setdefault(each.pack.id, []).append(travelling(each.entry))
        how = "differs from ours" if each.ours else f"would join the {each.pack.id}"
        text = described(play, each.pack, each.entry, each.ours)
        play.tell(f"{event.name} brings {each.entry.name}, which {how}. {text}".strip(), to=GM_ONLY, tone="aside")
    for name, written in own.items():
        text = scribe.text_of(read_rules(scribe, written))
        play.tell(f"{event.name} brings a rule of their own, {clipped(name)}. {text}", to=GM_ONLY, tone="aside")
    luggage = Luggage(
        audience=GM_ONLY,
        name=event.name,
        character=event.character.id if event.character else None,
        file=event.file,
        brought_by=play.seat.id,
        entries=entries,
        own=own,
        clashes=any(each.ours for each in brought),
    )
    play.add(luggage)
    event.held = True
    waits = f"{event.name} comes in once the GM has" if event.file else "They count once the GM has"
    play.tell(f"{event.name} brings house rules from another table. {waits} added them.", tone="aside")


@rules.move("luggage.decide")
def decide_on_house_entries(play: GmPlay, luggage: Luggage, take: Literal["new", "all", "none"] = "new") -> None:
    """Add the house entries that a character brings: those that are new here, all of them, or none."""
    play.remove(luggage)
    play.audience = play.get(Playable, luggage.character).audience if luggage.character else play.seat.audience
    if take == "none":
        play.tell(f"The GM leaves out {luggage.label}.", tone="aside")
        return
    taken: dict[Pack[Any], list[PackEntry]] = {}
    for each in _unlike_ours(play, luggage.entries):
        if take == "all" or not each.ours:
            taken.setdefault(each.pack, []).append(each.entry)
    for pack, entries in taken.items():
        lay_over(play, pack, entries, f"The GM adds {listed(each.name for each in entries)} to the {pack.id}.")
    for pack, entries in taken.items():
        play.fire(EntriesWritten(pack, entries))
    character = _let_in(play, luggage) if luggage.file else play.get(Playable, luggage.character)
    _give(play, character, luggage.own)
    if not play.lines:
        play.tell(f"The GM keeps this table’s own entries in place of {luggage.label}.", tone="aside")


def _let_in(play: Play, luggage: Luggage) -> Playable:
    """The file is judged as it would have been from the seat that brought it."""
    gm, play.seat = play.seat, play.maybe(Seat, luggage.brought_by) or play.seat
    try:
        return admit(play, luggage.file or {})
    except Refused as error:
        raise Refused(
            f"{luggage.name} still cannot come in, so turn them away. Their player would be told: {error}"
        ) from None
    finally:
        play.seat = gm


def _give(play: Play, character: Playable, own: Mapping[str, Sequence[Written]]) -> None:
    scribe = scribe_of(play.game)
    for name, written in own.items():
        require_sound(play, name, read := read_rules(scribe, written), holder=character)
        scribe.give(play, play.now(character), name, read, name if name in scribe.own(play, character) else "")
