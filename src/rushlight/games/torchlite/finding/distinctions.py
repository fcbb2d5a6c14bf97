"""Peoples, professions and personas. Their SFX and milestones have been found already, and are only named here."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rushlight.engine import Malformed, Play
from rushlight.engine.models import checked
from rushlight.games.common.pasting import Find, Line, Paper
from rushlight.games.cortex.finding.layout import as_a_name, is_title, names_in, rated, span, title_above
from rushlight.games.cortex.finding.milestones import LABEL
from rushlight.games.torchlite.making.creation import misfit_of
from rushlight.games.torchlite.packs import LIMITS, PEOPLES, PERSONAS, PROFESSIONS, Persona
from rushlight.packs import Pack
from rushlight.wording import clipped, listed

_HEADING = re.compile(
    r"(?:(?:typical|suggested|common) (?:(.{1,40}?) )??|(?:(.{1,40}) )?quick )(?:signature )?"
    r"(attributes|roles|assets|specialties|SFX|limits)(?: ?: ?(.*))?",
    re.IGNORECASE,
)
_LONGEST_INTRODUCTION = 20


@dataclass(frozen=True)
class Heading:
    """Such as “Typical Dwarf Assets”."""

    owner: str
    part: str
    rest: str


def heading_of(line: Line) -> Heading | None:
    found = _HEADING.fullmatch(line.text)
    return Heading(as_a_name(found[1] or found[2] or ""), found[3].lower(), found[4] or "") if found else None


@dataclass
class _Chapter:
    name: str
    ratings: dict[str, dict[str, dict[str, int]]] = field(default_factory=dict)
    """Attributes or roles, and then by kind."""
    lists: dict[str, list[str]] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def takes(self, part: str, text: str, kind: str = "") -> bool:
        if part in ("attributes", "roles"):
            traits = {as_a_name(each.name): each.dice[0] for each in rated(text) if len(each.dice) == 1}
            if traits:
                self.ratings.setdefault(part, {}).setdefault(kind, {}).update(traits)
            return bool(traits)
        names = names_in(text)
        if part == "sfx" or not names or any(len(name.split()) > 8 for name in names):
            return False
        self.lists.setdefault(part, []).extend(names)
        return True


def peoples_and_professions(play: Play, paper: Paper, found: Sequence[Find]) -> Iterator[Find]:
    lines = list(paper.written())
    sfx = {each.start: each for each in found if each.kind in ("SFX", "limit") and each.entries}
    limits = {_folded(name): name for name in LIMITS.at(play)}
    limits |= {_folded(each.name): each.name for each in sfx.values() if each.kind == "limit"}
    place = floor = 0
    while place < len(lines):
        if not (heading := heading_of(lines[place])):
            place += 1
            continue
        start = _start_of(heading.owner, lines, place, floor)
        chapter = _Chapter(clipped(heading.owner or as_a_name(lines[start].text), 100))
        place = floor = _read(chapter, lines, place, sfx)
        if chapter.ratings or chapter.lists.keys() & {"assets", "specialties"}:
            yield _find(play, chapter, limits, *span(lines, start, place))


def _folded(name: str) -> str:
    return name.casefold().replace("'", "’")


def _start_of(owner: str, lines: Sequence[Line], place: int, floor: int) -> int:
    above = range(place - 1, max(floor, place - _LONGEST_INTRODUCTION) - 1, -1)
    titles = (each for each in above if is_title(lines[each]))
    return next((each for each in titles if not owner or _folded(lines[each].text) == _folded(owner)), place)


def _read(chapter: _Chapter, lines: Sequence[Line], first: int, sfx: Mapping[int, Find]) -> int:
    """Returns where it ends."""
    part = kind = ""
    for place in range(first, len(lines)):
        line, following = lines[place], lines[place + 1 : place + 2]
        if heading := heading_of(line):
            if place > first and (heading.part in chapter.ratings or heading.owner not in ("", chapter.name)):
                return place
            part, kind = heading.part, ""
            if heading.rest and not chapter.takes(part, heading.rest):
                chapter.unread.append(heading.rest)
        elif each := sfx.get(line.number):
            chapter.lists.setdefault("limits" if each.kind == "limit" else "sfx", []).append(each.name)
        elif part == "attributes" and is_title(line) and following and rated(following[0].text):
            kind = as_a_name(line.text)
        elif line.level or _opens_another(line, following) or not chapter.takes(part, line.text, kind):
            if is_title(line) or not (following and (following[0].number in sfx or heading_of(following[0]))):
                return place
            chapter.unread.append(line.text)
    return len(lines)


def _opens_another(line: Line, following: Sequence[Line]) -> bool:
    """With no markup, the last name of a list and the next chapter's title differ only in what follows."""
    if line.is_item or not following or not is_title(line) or "," in line.text:
        return False
    heading = heading_of(following[0])
    return heading.owner == as_a_name(line.text) if heading else following[0].text.endswith(".")


def _find(play: Play, chapter: _Chapter, limits: Mapping[str, str], start: int, end: int) -> Find:
    is_a_people = "attributes" in chapter.ratings or not (chapter.ratings or "specialties" in chapter.lists)
    pack: Pack[Any] = PEOPLES if is_a_people else PROFESSIONS
    kind, part = ("people", "attributes") if is_a_people else ("profession", "roles")
    known = pack.at(play).get(chapter.name)
    entry: dict[str, Any] = dict(known) if known else {}
    entry |= {"name": chapter.name, "stand_in": False} | _ratings(chapter, part, entry)
    chapter.lists["limits"] = _mended(chapter.lists.get("limits", ()), limits)
    for name in chapter.lists["limits"]:
        if _folded(name) not in limits:
            chapter.unread.append(name)
            chapter.remarks.append(f"The limit {name} is neither here nor at the table. Paste the two together.")
    chapter.lists["limits"] = [limits[key] for key in map(_folded, chapter.lists["limits"]) if key in limits]
    for name in ("assets", "sfx") if is_a_people else ("specialties", "sfx", "limits"):
        entry[name] = list(dict.fromkeys(chapter.lists.pop(name, ()))) or entry.get(name, ())
    chapter.unread += [name for names in chapter.lists.values() for name in names]
    chapter.unread += [name for kinds in chapter.ratings.values() for traits in kinds.values() for name in traits]
    try:
        entries = [(pack, checked(pack.model, entry))]
    except Malformed as fault:
        return Find(kind, chapter.name, start, end, remarks=[str(fault)], holds_others=True)
    return Find(kind, chapter.name, start, end, entries, None, chapter.unread, chapter.remarks, holds_others=True)


def _mended(names: Sequence[str], known: Mapping[str, str]) -> list[str]:
    """A PDF may have broken one over two lines."""
    whole: list[str] = []
    for name in names:
        is_the_rest = whole and _folded(name) not in known and _folded(f"{whole[-1]} {name}") in known
        whole.append(f"{whole.pop()} {name}" if is_the_rest else name)
    return whole


def _ratings(chapter: _Chapter, part: str, known: Mapping[str, Any]) -> dict[str, object]:
    """Dice that creation would refuse are likely a misprint, and do not replace those that the table has."""
    kinds = {name: name for name in known.get("kinds", ())}
    by_kind = {kinds.get(kind.removesuffix("s"), kind): each for kind, each in chapter.ratings.pop(part, {}).items()}
    for kind, traits in list(by_kind.items()):
        if fault := misfit_of(part, traits):
            printed = listed([f"{name} d{size}" for name, size in traits.items()])
            outcome = "The table’s present ones are kept" if known else "They are kept as printed"
            chapter.remarks.append(f"{fault} The text has {printed}. {outcome}.")
            if known:
                del by_kind[kind]
    if not by_kind:
        return {}
    usual = by_kind.pop("", None) or (
        known[part] if known.get(part) in by_kind.values() else next(iter(by_kind.values()))
    )
    return {part: usual} | ({"attributes_by_kind": by_kind, "kinds": list(kinds | by_kind)} if by_kind else {})


def personas(play: Play, paper: Paper, found: Sequence[Find]) -> Iterator[Find]:
    """A short title, a description, and then “Milestone: …”. A scene can look the same, so it needs a sign."""
    lines = list(paper.written())
    milestones = {each.start: each for each in found if each.kind == "milestone" and each.entries}
    known, floor = PERSONAS.at(play), 0
    chapter = 0
    """The title that would carry on a list of personas. The first of all does."""
    for place, line in enumerate(lines):
        is_their_heading = line.text.casefold() in ("persona", "personas")
        if is_their_heading:
            chapter = next((each for each in range(place + 1, len(lines)) if is_title(lines[each])), place)
        milestone = milestones.get(line.number)
        if not (milestone and LABEL.match(line.text) and line.text.casefold().startswith("milestone")):
            continue
        title = title_above(lines, place, floor, reach=3)
        floor = next((each for each in range(place, len(lines)) if lines[each].number >= milestone.end), place)
        name = "" if title is None else as_a_name(lines[title].text)
        is_short = 0 < len(name) < 40 and len(name.split()) <= 3 and not re.search(r"^The |ilestone|:", name)
        if title is not None and is_short and (title == chapter or name in known):
            chapter, entry = floor, Persona(name=name, milestone=milestone.name)
            yield Find("persona", name, lines[title].number, milestone.end, [(PERSONAS, entry)], holds_others=True)
