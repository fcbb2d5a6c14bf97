"""Telling stat blocks from the text around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rushlight.games.torchbearer.d20.guide import Guide
from rushlight.games.torchbearer.d20.prose import as_name

SIZE = "Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal"
_TYPE = (
    "aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical beast|monstrosity"
    "|monstrous humanoid|ooze|outsider|plant|swarm|undead|vermin"
)
SIZE_AND_TYPE = re.compile(
    rf"^(?:Size/Type:? ?|[LNC][GNE]? )?(?P<size>{SIZE})(?:-size| or (?:{SIZE}))? (?P<type>{_TYPE})"
    r"(?=$|,| \(| of (?:Tiny|Small|Medium))",
    re.I | re.M,
)
# Some PDF readers copy a block as one line. Its name, size and type, and armour class then follow each other.
_FLATTENED = re.compile(
    rf"^(?P<name>[^\n.]{{1,60}}?)[.,:]? (?P<kind>(?:{SIZE}) (?i:{_TYPE})\b[^\n]{{0,100}}?) (?=Armou?r Class|AC\b)", re.M
)
_PART_OF_A_BLOCK = re.compile(r"^(?:Actions$|Armou?r Class:? \d)|\bWeapon\sAttack:", re.I | re.M)
_RATED_TITLE = re.compile(r" \(?CR \d")
_ARMOUR_CLASS = re.compile(r"\b(?:AC|(?i:Armou?r Class)):? ?-?\d")
_HIT_DICE = re.compile(r"\b(?:HD|Hit Dice):? ?\d", re.I)
_HIT_POINTS = re.compile(r"^(?:Hit Points|HP):? ?\d", re.I | re.M)
_LABEL = (
    r"(?:AC|Armou?r Class|HD|Hit Dice|Hit Points|HP|Init(?:iative)?|Speed|Move|MV|XP|CR|Senses|Aura|Defense|Frequency"
    r"|No\. (?:Appearing|Enc|of Attacks)|Size|Alignment|THAC[0O]|Att(?:acks?)?|Atk|Damage|Save|Morale)\b"
)
_STAT_LINE = re.compile(rf"{_LABEL}|[A-Z/ .%]{{3,24}}:|[-=]{{3}}|(?:Male|Female) ", re.I)
_FIRST_STAT = re.compile(rf"\b{_LABEL}:? ?[+-]?\d", re.I)
_OPENS_WITH_STAT = re.compile(_LABEL, re.I)
_PLACE = r"(?:(?:Room|Area) [A-Z]?\d|[A-Z]?\d{1,3}[a-z]?[.:] [A-Z][^.\n]{0,60}$)"
_ROOM_HEADING = re.compile(rf"^(?:{_PLACE}|Treasure\.|Development\b)", re.M)
_WINDOW = 600


@dataclass(frozen=True)
class Block:
    name: str
    text: str


@dataclass(frozen=True)
class _Start:
    name: str
    place: int
    end: int | None = None
    """Known at once only for statistics that are run into a paragraph."""


def split(guide: Guide, text: str) -> tuple[list[Block], str]:
    """The stat blocks, and all the rest."""
    text = _FLATTENED.sub(r"\g<name>\n\g<kind>\n", text)
    starts = list(_starts(guide, text))
    if not starts and _PART_OF_A_BLOCK.search(text) and not _ROOM_HEADING.search(text):
        return [Block(title_of(text) or "Monster", text)], ""
    blocks, rest, reached = [], [], 0
    for start, limit in zip(starts, [*(each.place for each in starts[1:]), len(text)], strict=False):
        heading = None if start.end else _ROOM_HEADING.search(text, start.place + len(start.name) + 1, limit)
        end = min(start.end or limit, heading.start() if heading else limit)
        rest.append(text[reached : start.place])
        blocks.append(Block(start.name or "Monster", text[start.place : end]))
        reached = end
    return blocks, "\n\n".join([*rest, text[reached:]])


def title_of(text: str) -> str:
    line = text[:200].partition("\n")[0]
    return as_name(line) if _is_title(line) else ""


def _is_title(line: str) -> bool:
    return 0 < len(line) <= 60 and not line.endswith((".", ",", ";", "!")) and not line[0].islower()


def _starts(guide: Guide, text: str) -> Iterator[_Start]:
    """A block shows itself by a line of size and type, or by an armour class with hit dice or points near it."""
    marks = []
    for pattern in (SIZE_AND_TYPE, _ARMOUR_CLASS):
        for found in pattern.finditer(text):
            guide.count("sizes" if pattern is SIZE_AND_TYPE else "armour classes")
            marks.append(found)
    floor, awaits_armour = 0, False
    for found in sorted(marks, key=lambda each: each.start()):
        place = found.start()
        line = max(text.rfind("\n", max(place - _WINDOW, 0), place) + 1, place - _WINDOW, floor)
        if place < floor:
            continue
        if found.re is SIZE_AND_TYPE:
            start = _under_a_title(text, line, floor)
        elif awaits_armour and place - floor < _WINDOW:
            floor, awaits_armour = found.end(), False
            continue
        elif not _has_hits(text, line, place, floor):
            continue
        elif _OPENS_WITH_STAT.match(text, line):
            start = _under_a_title(text, line, floor)
        else:
            start = _run_in(text, line, found.end())
        floor, awaits_armour = start.end or found.end(), found.re is SIZE_AND_TYPE
        yield start


def _has_hits(text: str, line: int, place: int, floor: int) -> bool:
    """A door has an armour class and hit points too, but not on lines of their own."""
    if line == place:
        return any(each.search(text, max(place - 200, floor), place + 200) for each in (_HIT_DICE, _HIT_POINTS))
    ahead = text[line : place + 120].split("\n\n")[0]
    return bool(_HIT_DICE.search(ahead))


def _under_a_title(text: str, line: int, floor: int) -> _Start:
    top = max(line - _WINDOW, floor)
    lines = text[top:line].split("\n")[:-1]
    place, titles = line, []
    for index in reversed(range(bool(top) and text[top - 1] != "\n", len(lines))):
        above = lines[index]
        place -= len(above) + 1
        if _ROOM_HEADING.match(above):
            break
        if _STAT_LINE.match(above) or not above:
            continue
        if _is_title(above):
            titles.append(_Start(as_name(_RATED_TITLE.split(above)[0]), place))
            # Pathfinder puts a line such as “Goblin warrior 1” between the title, which has the CR, and the size.
            if _RATED_TITLE.search(above):
                return titles[-1]
        if len(titles) > (1 if _is_title(above) else 0):
            break
    return titles[0] if titles else _Start("", line)


def _run_in(text: str, line: int, place: int) -> _Start:
    """“Goblins (4): AC 6; HD 1”, or “…three goblins (AC 6, HD 1) who…”."""
    first = _FIRST_STAT.search(text, line, place)
    stats = first.start() if first else line
    lead = text[line:stats]
    bracketed = lead.rstrip().endswith("(")
    phrase = re.split(r"[.!?;] ", re.sub(r"\([^()]*\)", "", lead).rstrip(" (:.,;-—"))[-1].split(": ")[-1]
    counted = re.split(r"(?i)\b(?:\d+|an?|the|two|three|four|five|six|seven|eight|nine|ten|twelve) ", phrase)[-1]
    ahead = text[stats : stats + _WINDOW]
    length = _to_closing_bracket(ahead) if bracketed else None
    if length is None:
        stop = re.search(r"\n\n|(?<=\.)\n|\n(?=[A-Z\d][^\n:;]{0,40}: (?:AC|HD|Init)\b|[A-Z][a-z]+ [a-z]+ [a-z])", ahead)
        length = stop.start() if stop else len(ahead)
    return _Start(as_name(counted), stats, max(stats + length, place))


def _to_closing_bracket(text: str) -> int | None:
    depth = 1
    for bracket in re.finditer(r"[()]", text):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return bracket.start()
    return None
