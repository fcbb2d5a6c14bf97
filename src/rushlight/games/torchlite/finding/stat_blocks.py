"""Challenge pools, mobs, bosses, GMCs and extras, as entries of the bestiary."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from rushlight.engine import Malformed, Play
from rushlight.engine.models import checked
from rushlight.games.common.pasting import Find, Line, Paper
from rushlight.games.cortex.finding.layout import (
    DIE,
    Rated,
    as_a_name,
    dice_in,
    is_title,
    names_in,
    rated,
    span,
    spelled,
    title_above,
)
from rushlight.games.cortex.finding.sfx import Printed, heading_of_a_list, printed, read_together
from rushlight.games.torchlite.finding.distinctions import heading_of
from rushlight.games.torchlite.opposition.bestiary import FOES, Foe
from rushlight.games.torchlite.setup import ATTRIBUTES, ROLES
from rushlight.wording import clipped

_FORM = "(?P<form>mob|boss|challenge|crisis|trap|hazard)"
_DICE = rf"(?P<dice>{DIE}(?:[ ,+]{{1,3}}{DIE}){{0,60}})\.?"
_POOLS = (
    re.compile(rf"{_FORM} (?:dice|die|pool|trait)(?P<called>) ?[:–—-]? ?(?:{_DICE}|(?<=: ).{{1,40}})", re.IGNORECASE),
    re.compile(rf"{_FORM}(?P<called>):? {_DICE}", re.IGNORECASE),
    re.compile(rf"(?P<called>[^:()]{{1,80}}) \({_FORM}(?: dice| pool)?\):? {_DICE}", re.IGNORECASE),
)
_SETS = {
    "distinction": "distinctions",
    "attribute": "attributes",
    "role": "roles",
    "specialt": "specialties",
    "skill": "specialties",
    "drive": "drives",
    "signature asset": "assets",
    "asset": "assets",
    "trait": "assets",
    "gear": "assets",
}
_SET = re.compile(rf"({'|'.join(_SETS)})(?:s|y|ies)?(?: ?: ?(.*))?", re.IGNORECASE)
_EXTRA = re.compile(r"extras?: (.+)|(.{1,80}) \(extra\):?( \S+)", re.IGNORECASE)
_A_SCENES_SETTING = re.compile(r"(?:difficulty|challenge pools|downtime|foes) ?:", re.IGNORECASE)
_FIRST_ROW = re.compile(r"\s*0?1(?:[-–][0-9]+)?[.):]?\s+\S")
_KINDS = {"challenge": "challenge pool", "gmc": "GMC"}
_LONGEST_DESCRIPTION, _MOST_LINES = 3, 200


@dataclass
class _Block:
    form: str
    dice: tuple[int, ...] = ()
    about: list[str] = field(default_factory=list)
    sets: dict[str, dict[str, int]] = field(default_factory=dict)
    sfx: list[Printed] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    heading: str = ""
    """The trait set, or the list of SFX or limits, that the last subheading began."""

    def takes(self, line: Line) -> bool:
        if labelled := _SET.fullmatch(line.text):
            self._take_a_set(_SETS[labelled[1].lower()], labelled[2] or "")
        elif heading := heading_of_a_list(line) if line.text.endswith(":") or " " not in line.text else "":
            self.heading = heading
            self.unread += [line.text] * (" " in line.text)
        elif line.level:
            return False
        elif traits := rated(line.text):
            self._rate(traits, self.heading if self.heading in _SETS.values() else "", line.text)
        elif self.heading == "distinctions" and is_title(line) and len(self.sets.get(self.heading, ())) < 3:
            self._take_a_set(self.heading, line.text)
        elif rated(line.text.partition(": ")[2]) and not printed(line):
            self.unread.append(line.text)
        elif (sfx := printed(line)) and not is_title(line):
            if sfx.is_an_aside:
                self.unread.append(line.text)
            else:
                self.sfx.append(replace(sfx, limit=sfx.limit or self.heading == "limits"))
        else:
            return False
        return True

    def _take_a_set(self, name: str, text: str) -> None:
        self.heading = "" if text and name != self.heading else name
        if traits := rated(text, any_names=True):
            self._rate(traits, name, text)
        elif name in ("distinctions", "drives") and not dice_in(text):
            names = names_in(text) if name == "distinctions" else [text.rstrip(".")] * bool(text)
            self._rate([Rated(each, (8,)) for each in names], name, text)
        elif text:
            self.unread.append(text)

    def _rate(self, traits: Sequence[Rated], set_name: str, source: str) -> None:
        for trait in traits:
            name = as_a_name(trait.name)
            if len(trait.dice) > 1 or name.casefold() in map(str.casefold, self.names):
                self.unread.append(source)
                why = "has several dice, and a trait has one" if len(trait.dice) > 1 else "is there twice"
                self.remarks.append(f"{name} {why}.")
                continue
            self.sets.setdefault(set_name or self._usual_set(name), {})[name] = trait.dice[0]
            self.about += [f"{name}: {trait.note}."] * bool(trait.note)

    def _usual_set(self, name: str) -> str:
        if self.form != "gmc":
            return "assets"
        return "attributes" if name in ATTRIBUTES else "roles" if name in ROLES else "assets"

    @property
    def names(self) -> list[str]:
        return [name for traits in self.sets.values() for name in traits]

    def find(self, name: str, start: int, end: int) -> Find:
        kind, name = _KINDS.get(self.form, self.form), clipped(name, 100)
        sfx, by_hand = read_together(self.sfx, [*self.names, *ATTRIBUTES, *ROLES])
        entry = {"name": name, "form": self.form, "dice": self.dice, "about": "\n\n".join(self.about), "sfx": sfx}
        try:
            foe = checked(Foe, entry | self.sets)
        except Malformed as fault:
            return Find(kind, name, start, end, remarks=[str(fault)])
        return Find(kind, name, start, end, [(FOES, foe)], unread=self.unread + by_hand, remarks=self.remarks)


def stat_blocks(play: Play, paper: Paper, found: Sequence[Find]) -> Iterator[Find]:
    lines = list(paper.written())
    place = floor = 0
    while place < len(lines):
        if heading_of(lines[place]):
            place = _past_ratings(lines, place + 1)
            continue
        pool = _pool(lines[place])
        title = title_above(lines, place, floor, _LONGEST_DESCRIPTION) if pool or _opens_a_gmc(lines[place]) else None
        if not pool and title is None:
            place += 1
            continue
        block, called = _opened_by(pool), pool["called"] if pool else ""
        if called and title is not None and title < place - 2:
            title = None
        start = place if title is None else title
        block.about += [line.text for line in lines[start + 1 : place]] + [called] * (bool(called) and start < place)
        end = _read_body(block, lines, place + bool(pool))
        if pool or (len(block.names) > 2 and block.sets.keys() & {"attributes", "roles", "specialties", "assets"}):
            if title is None and not called:
                block.remarks.append("It has no name on a line above its dice.")
            name = called if title is None else lines[title].text
            yield block.find(as_a_name(name) or f"Unnamed {block.form}", *span(lines, start, end))
            floor = end
        place = max(end, place + 1)


def _past_ratings(lines: Sequence[Line], place: int) -> int:
    """A people’s attributes, with a title for each of its kinds, are no GMC’s."""
    while place < len(lines) and any(rated(line.text) for line in lines[place : place + 2]):
        place += 1
    return place


def _pool(line: Line) -> re.Match[str] | None:
    text = spelled(line.text)
    return next((found for pattern in _POOLS if (found := pattern.fullmatch(text))), None)


def _opened_by(pool: re.Match[str] | None) -> _Block:
    if not pool:
        return _Block("gmc")
    form = pool["form"].lower()
    return _Block(form if form in ("mob", "boss") else "challenge", dice_in(pool["dice"] or ""))


def _opens_a_gmc(line: Line) -> bool:
    if labelled := _SET.fullmatch(line.text):
        return _SETS[labelled[1].lower()] in ("distinctions", "attributes", "roles", "drives")
    return any(as_a_name(trait.name) in (*ATTRIBUTES, *ROLES) for trait in rated(line.text))


def _read_body(block: _Block, lines: Sequence[Line], first: int) -> int:
    """Returns where it ends. One line that fits nowhere does not end it, if the block plainly goes on."""
    last = min(len(lines), first + _MOST_LINES)
    for place in range(first, last):
        line, following = lines[place], lines[place + 1 : place + 2]
        heads_a_table = following and _FIRST_ROW.match(following[0].source) and len(rated(line.text)) == 1
        if _pool(line) or _EXTRA.fullmatch(line.text) or _A_SCENES_SETTING.match(line.text) or heads_a_table:
            return place
        if block.takes(line):
            continue
        if line.level or not following or _pool(following[0]) or (is_title(line) and _opens_a_gmc(following[0])):
            return place
        has_more_traits = not block.sfx and rated(following[0].text)
        has_more_sfx = not is_title(line) and line.text[-1] != ":" and (sfx := printed(following[0])) and sfx.is_sure
        if not (has_more_traits or has_more_sfx):
            return place
        block.unread.append(line.text)
    return last


def extras(play: Play, paper: Paper, found: Sequence[Find]) -> Iterator[Find]:
    """A name with a die could be any trait, so it must be called an extra, or be all that was pasted."""
    lines = list(paper.written())
    is_listed = all(rated(line.text) for line in lines)
    for line in lines:
        called = _EXTRA.fullmatch(line.text)
        traits = rated(called[1] or called[2] + called[3]) if called else rated(line.text) if is_listed else []
        for trait in traits:
            block = _Block("extra", trait.dice, [trait.note] * bool(trait.note))
            yield block.find(as_a_name(trait.name), line.number, line.number + 1)
        is_listed = (is_listed and bool(traits)) or line.text.rstrip(":").casefold() == "extras"
