"""Datafiles as Torg holds them: one with milestones is a hero, and any other a villain or a mob."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rushlight.engine import Malformed, Play
from rushlight.engine.models import checked
from rushlight.games.common.pasting import Find, Line, Paper
from rushlight.games.cortex.characters.traits import free_name
from rushlight.games.cortex.finding.layout import Rated, as_a_name, is_title, names_in, rated, span, title_above
from rushlight.games.cortex.finding.milestones import milestones_in
from rushlight.games.cortex.finding.sfx import read_together
from rushlight.games.cortex.sfx.verbs import EVERY
from rushlight.games.cortex.sfx.vocabulary import Sfx, Step
from rushlight.games.torg.characters.character_file import CharacterFile
from rushlight.games.torg.finding.reading import AFFILIATIONS, Datafile, first_dice, part_of
from rushlight.games.torg.packs import ABILITY_SETS, AXIOMS, FOES, MILESTONES, AbilitySet, Foe
from rushlight.games.torg.setup import POWER
from rushlight.wording import clipped, listed

AFFILIATION = "affiliation"
_DICELESS = re.compile(r"(?:affiliations:? )?solo[\W\d]{1,6}buddy[\W\d]{1,6}team[\W\d]{0,4}", re.IGNORECASE)
_IDENTITY = re.compile(r"\[(?:secret|public)[^\]]{0,20}\]$|^(?:real name|identity|alias)\b", re.IGNORECASE)


class _Sheet:
    """A datafile's traits under names that no two of them share."""

    def __init__(self, file: Datafile) -> None:
        self.about, self.unread, self.remarks = list(file.about), list(file.unread), list[str]()
        self.names: list[str] = []
        self.keywords: dict[str, list[str]] = {}
        self.mob = next((each.dice for each in file.first.values() if len(each.dice) > 1), ())
        first = [replace(each, dice=each.dice[:1]) for each in file.first.values() if each.dice is not self.mob]
        self.axioms = self._rated([each for each in first if as_a_name(each.name) in AXIOMS], "axiom")
        self.affiliations = self._rated([each for each in first if as_a_name(each.name) in AFFILIATIONS], AFFILIATION)
        self.powers: dict[str, int] = {}
        for each in file.power_sets:
            powers = self._rated(each.powers, each.name or POWER)
            self.powers |= powers
            self.keywords |= {name: [each.name] for name in powers if each.name}
        self.lists = {
            "specialties": self._rated(file.specialties, "specialty"),
            "distinctions": self._rated(file.distinctions, "distinction"),
            "equipment": self._rated(file.equipment, "equipment"),
        }
        known = [*self.names, *(each.name for each in file.power_sets if each.name)]
        self.sfx, by_hand = read_together([sfx for each in file.power_sets for sfx in each.sfx], known)
        self.unread += by_hand
        if self.affiliations:
            self.remarks.append("Torg has axioms in place of affiliations, so these become a trait set of their own.")

    def _rated(self, traits: Sequence[Rated], kind: str) -> dict[str, int]:
        ratings = {}
        for trait in traits:
            printed = as_a_name(trait.name)
            # Tech is both an axiom and a specialty.
            is_an_axiom = kind == "specialty" and printed in AXIOMS
            name = free_name(f"{printed} specialty" if is_an_axiom else printed, kind, self.names)
            if len(trait.dice) > 1:
                self.remarks.append(f"{printed} has {len(trait.dice)} dice, and keeps the first.")
            if trait.note and kind == "equipment":
                self.keywords[name] = names_in(trait.note)
            elif trait.note:
                self.about.append(f"{name}: {trait.note}.")
            self.names.append(name)
            ratings[name] = trait.dice[0]
        return ratings

    def entry(self, name: str) -> dict[str, Any]:
        others = {AFFILIATION: self.affiliations} if self.affiliations else {}
        return {"name": name, "about": "\n\n".join(self.about), "other_traits": others, **self.lists}

    def foe(self, name: str) -> Foe:
        entry = self.entry(name)
        entry |= {"axioms": self.axioms or None, "keywords": self.keywords, "sfx": self.sfx}
        entry["other_traits"] |= {POWER: self.powers} if self.powers else {}
        if self.mob:
            size = max(self.mob, key=self.mob.count)
            entry |= {"count": self.mob.count(size), "size": size, "other_dice": [d for d in self.mob if d != size]}
        return checked(Foe, entry)

    def hero(self, name: str, milestones: Sequence[Find]) -> CharacterFile:
        self.unread += [words for each in milestones for words in each.unread]
        self.remarks += [f"{each.name} is left out. {remark}" for each in milestones for remark in each.remarks]
        own_sets = [{"id": AFFILIATION, "name": "Affiliations"}] if self.affiliations else []
        entry = self.entry(name) | {"axioms": self.axioms, "powers": self.powers, "trait_sets": own_sets}
        entry["trait_details"] = {power: {"tags": tags} for power, tags in self.keywords.items()}
        entry["sfx"], entry["limits"] = ([each for each in self.sfx if each.limit is limit] for limit in (False, True))
        entry["milestones"] = [milestone for each in milestones for _, milestone in each.entries]
        return checked(CharacterFile, entry)


def datafiles(play: Play, paper: Paper, found: Sequence[Find]) -> Iterator[Find]:
    lines = list(paper.written())
    openings = list(_openings(lines))
    ends = [start for start, _ in openings[1:]] + [len(lines)]
    for (start, first), limit in zip(openings, ends, strict=False):
        file = Datafile(about=[line.text for line in lines[start + 1 : first]])
        end = file.read(lines, first, limit)
        name = clipped(as_a_name(lines[start].text), 100) if start < first else ""
        if any((file.power_sets, file.specialties, file.distinctions, file.equipment, file.first.keys() - {*AXIOMS})):
            yield _find(file, name, *span(lines, start, end))


def datafiles_without_dice(play: Play, paper: Paper, found: Sequence[Find]) -> Iterator[Find]:
    """Books draw their dice as pictures or in a font of their own, which copying loses."""
    lines = list(paper.written())
    for place, line in enumerate(lines):
        if _DICELESS.fullmatch(line.text):
            title = title_above(lines, place, 0, reach=0)
            name = "A datafile" if title is None or part_of(lines[title]) else as_a_name(lines[title].text)
            why = "Its dice did not come with its text. Type each after its trait, as in “Solo d8”."
            yield Find("datafile", name, *span(lines, place, place + 1), remarks=[why])


def _openings(lines: Sequence[Line]) -> Iterator[tuple[int, int]]:
    """Where each datafile's name is, and where its affiliations begin."""
    floor = 0
    for place, line in enumerate(lines):
        if not (traits := first_dice(line)):
            continue
        is_a_lone_trait = len(traits) == 1 and as_a_name(traits[0].name) in AXIOMS
        goes_on = bool(floor) and all(not each.text.strip("|-: ") for each in lines[floor : min(place, floor + 3)])
        if is_a_lone_trait and not goes_on and not any(map(first_dice, lines[place + 1 : place + 2])):
            continue
        if not goes_on:
            first = place - (place > floor and part_of(lines[place - 1]) == "first")
            title = title_above(lines, first, floor, reach=3)
            if title is not None and title > floor and _IDENTITY.search(lines[title].text):
                title -= is_title(lines[title - 1])
            yield first if title is None else title, first
        floor = place + 1


def _find(file: Datafile, name: str, start: int, end: int) -> Find:
    sheet, milestones = _Sheet(file), list(milestones_in(file.milestones, MILESTONES))
    kind = "hero" if milestones else "mob" if sheet.mob else "villain"
    if not name:
        name = f"Unnamed {kind}"
        sheet.remarks.append("It has no name on a line above its dice.")
    inside = {number for each in milestones for number in range(each.start, each.end)}
    sheet.unread += [line.text for line in file.milestones if line.number not in inside]
    if sheet.axioms and (lacking := [axiom for axiom in AXIOMS if axiom not in sheet.axioms]):
        return Find(kind, name, start, end, remarks=[f"It has no die for {listed(lacking)}."])
    try:
        hero = sheet.hero(name, milestones).data() if milestones else None
        entries = [] if hero else [(FOES, sheet.foe(name))]
    except Malformed as fault:
        return Find(kind, name, start, end, remarks=[str(fault)])
    return Find(kind, name, start, end, entries, hero, sheet.unread, sheet.remarks)


def ability_sets(play: Play, paper: Paper, found: Sequence[Find]) -> Iterator[Find]:
    """A power set by itself: a title, its powers, and at least one SFX or limit."""
    lines = list(paper.written())
    titles = [place for place, line in enumerate(lines) if is_title(line)]
    for place, limit in zip(titles, [*titles[1:], len(lines)], strict=False):
        if place + 1 == limit or not rated(lines[place + 1].text) or _is_claimed(lines[place], found):
            continue
        file = Datafile(part="powers")
        end = file.read(lines, place, limit)
        if not (file.power_sets and file.power_sets[0].name and file.power_sets[0].sfx) or file.specialties:
            continue
        sheet, name = _Sheet(file), clipped(file.power_sets[0].name, 100)
        sfx = [_of_the_whole_set(each, name) for each in sheet.sfx]
        entry = {"name": name, "powers": sheet.powers, "sfx": sfx, "note": " ".join(sheet.about)}
        remarks = [*sheet.remarks, "It needs no axiom levels until you give it some."]
        try:
            entries = [(ABILITY_SETS, checked(AbilitySet, entry))]
        except Malformed as fault:
            entries, remarks = [], [str(fault)]
        yield Find("ability set", name, *span(lines, place, end), entries, unread=sheet.unread, remarks=remarks)


def _of_the_whole_set(sfx: Sfx, name: str) -> Sfx:
    """An ability set's own name stands for one of its powers, unless a step says that it means every one."""

    def said(step: Step) -> Step:
        is_whole = step.do == "shut_down" and not step.among and [*map(str.casefold, step.what)] == [name.casefold()]
        return step.but(among=EVERY) if is_whole else step

    return sfx.but(costs=tuple(map(said, sfx.costs)), effects=tuple(map(said, sfx.effects)))


def _is_claimed(line: Line, found: Sequence[Find]) -> bool:
    """The datafiles are in the paper's order."""
    place = bisect_right(found, line.number, key=lambda each: each.start)
    return place > 0 and line.number < found[place - 1].end
