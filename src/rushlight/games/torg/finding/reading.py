"""Reading a Marvel Heroic datafile line by line. Its headings may be left out, as they are in many blogs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from rushlight.games.common.pasting import Line
from rushlight.games.cortex.finding.layout import DIE, Rated, as_a_name, dice_in, is_title, names_in, rated, spelled
from rushlight.games.cortex.finding.milestones import is_a_reward
from rushlight.games.cortex.finding.sfx import Printed, printed
from rushlight.games.torg.dice.pools import RANKS
from rushlight.games.torg.packs import AXIOMS

AFFILIATIONS = ("Solo", "Buddy", "Team")
_PARTS = {
    "affiliations?|axioms": "first",
    "distinctions?": "distinctions",
    "(?:power|ability) ?sets?|powers": "powers",
    "speciali?t(?:y|ies)": "specialties",
    "equipment": "equipment",
    "milestones?": "milestones",
    "history|background|personality|abilities (?:&|and) resources": "about",
}
_HEADING = re.compile(rf"(?:{'|'.join(f'({words})' for words in _PARTS)})(?: ?[:–—] ?(?P<rest>.*))?", re.IGNORECASE)
_SIZES = {"rookie": 6, "novice": 6, "grandmaster": 12} | {rank.lower(): size for size, rank in RANKS.items()}
_RANKED = re.compile(rf"[ ,;|]*([^,;|]{{1,40}}?) ({'|'.join(_SIZES)})\b(?:[ :(]{{1,2}}({DIE})\)?)?", re.IGNORECASE)
_REMINDER = re.compile(r"[\[(]?(?:you )?may (?:convert|substitute)\b.*|\(?d4.{0,20}PP.{0,10}", re.IGNORECASE)
_RULE = re.compile(r"[-|:= ]+")
_MOST_LINES = 200


@dataclass
class PowerSet:
    name: str
    powers: list[Rated] = field(default_factory=list)
    sfx: list[Printed] = field(default_factory=list)


def first_dice(line: Line) -> list[Rated]:
    """The affiliations, or in Torg the axioms, that open a datafile."""
    heading = _HEADING.fullmatch(line.text)
    traits = rated((heading["rest"] or "") if heading else line.text)
    return traits if all(as_a_name(each.name) in (*AFFILIATIONS, *AXIOMS) for each in traits) else []


def part_of(line: Line) -> str:
    heading = _HEADING.fullmatch(line.text)
    return (
        next(part for part, words in zip(_PARTS.values(), heading.groups(), strict=False) if words) if heading else ""
    )


def ranked(text: str) -> list[Rated]:
    """Specialties, as “Combat Master, Covert Expert d8”."""
    text, place, found = spelled(text).rstrip(" .,;|"), 0, []
    while each := _RANKED.match(text, place):
        found.append(Rated(each[1], dice_in(each[3] or "") or (_SIZES[each[2].lower()],)))
        place = each.end()
    return found if place == len(text) else []


@dataclass
class Datafile:
    first: dict[str, Rated] = field(default_factory=dict)
    distinctions: list[Rated] = field(default_factory=list)
    power_sets: list[PowerSet] = field(default_factory=list)
    specialties: list[Rated] = field(default_factory=list)
    equipment: list[Rated] = field(default_factory=list)
    milestones: list[Line] = field(default_factory=list)
    about: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    part: str = "first"
    listed_distinctions: bool = False

    def read(self, lines: Sequence[Line], start: int, end: int) -> int:
        """Returns where it ends. A line or two that fit nowhere do not end it, if it goes on after them."""
        strays: list[str] = []
        reached = start
        for place in range(start, min(end, start + _MOST_LINES)):
            line = lines[place]
            if self._takes(line, lines[place + 1 : min(end, place + 3)], is_next=not strays):
                self.unread += strays
                strays, reached = [], place + 1
            elif len(strays) == 2 or (line.level and self.part != "powers"):
                break
            else:
                strays.append(line.text)
        return reached

    def _takes(self, line: Line, following: Sequence[Line], *, is_next: bool) -> bool:
        text = line.text
        if _RULE.fullmatch(text):
            return True
        if _REMINDER.fullmatch(text):
            self.unread.append(text)
            return True
        if self.part == "first" and (traits := first_dice(line)):
            self.first |= {as_a_name(each.name): each for each in traits}
            return True
        if heading := _HEADING.fullmatch(text):
            self.part, rest = part_of(line), heading["rest"]
            if self.part == "milestones" and rest:
                self.milestones.append(line)
            elif rest and not self._takes_in_its_part(Line(line.number, rest), following, is_next=True):
                self.unread.append(rest)
            return True
        if is_a_reward(line) or (
            is_title(line) and following and following[0].text[:2] == "1 " and is_a_reward(following[0])
        ):
            self.part = "milestones"
            self.milestones.append(line)
            return True
        return self._takes_in_its_part(line, following, is_next=is_next)

    def _takes_in_its_part(self, line: Line, following: Sequence[Line], *, is_next: bool) -> bool:
        text, traits = line.text, rated(line.text)
        if self.part == "about":
            is_prose = is_next and not is_title(line)
            self.about += [text] * is_prose
            return is_prose
        if self.part == "milestones":
            return False
        if (sfx := printed(line)) and (sfx.is_sure or (self.part == "powers" and _is_a_sentence(sfx))):
            self._power_set().sfx.append(sfx)
        elif (specialties := ranked(text)) and self._may_have_specialties(following):
            self.part = "specialties"
            self.specialties += specialties
        elif traits and self.part in ("specialties", "equipment", "distinctions"):
            getattr(self, self.part).extend(traits)
        elif traits:
            self._power_set().powers.extend(traits)
        elif named := _named_powers(text):
            self.part = "powers"
            self.power_sets.append(named)
        elif is_title(line) and self._opens_a_power_set(following):
            self.part = "powers"
            self.power_sets.append(PowerSet(as_a_name(text)))
        elif self.part in ("first", "distinctions") and is_next and (names := _distinctions(line)):
            self._add_distinctions(names)
        else:
            return False
        return True

    def _add_distinctions(self, names: list[str]) -> None:
        """A lone name after a whole list on one line is the end of that line, which a PDF has wrapped."""
        if self.listed_distinctions and len(names) == 1:
            names = [f"{self.distinctions.pop().name} {names[0]}"]
        self.part, self.listed_distinctions = "distinctions", len(names) > 2
        self.distinctions += [Rated(as_a_name(name), (8,)) for name in names]

    def _may_have_specialties(self, following: Sequence[Line]) -> bool:
        """“Weapons Master” can also be a power set or a distinction."""
        is_a_power_set = following and rated(following[0].text) and not ranked(following[0].text)
        may_be_a_distinction = self.part in ("first", "distinctions") and len(self.distinctions) < 3
        return self.part == "specialties" or not (is_a_power_set or may_be_a_distinction)

    def _opens_a_power_set(self, following: Sequence[Line]) -> bool:
        return self.part != "specialties" and any(rated(each.text) and not ranked(each.text) for each in following[:1])

    def _power_set(self) -> PowerSet:
        self.part = "powers"
        if not self.power_sets:
            self.power_sets.append(PowerSet(""))
        return self.power_sets[-1]


def _is_a_sentence(sfx: Printed) -> bool:
    return not sfx.is_an_aside and sfx.text.endswith(".")


def _named_powers(text: str) -> PowerSet | None:
    name, _, rest = text.partition(": ")
    return PowerSet(as_a_name(name), powers) if len(name) < 60 and (powers := rated(rest)) else None


def _distinctions(line: Line) -> list[str]:
    """Three to a line are a list. With fewer commas, it is one that has a comma in it."""
    names = names_in(line.text)
    if ":" in line.text:
        return []
    if len(names) > 2 or re.search("[;|•·]| / ", line.text):
        return names if all(len(name.split()) <= 8 for name in names) else []
    return [line.text] if len(line.text.split()) <= 9 and not line.text.endswith((".", ":")) else []
