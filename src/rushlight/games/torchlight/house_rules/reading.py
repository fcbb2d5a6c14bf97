"""Reading a fighter's rules at one moment.

An attack has some eight moments, and most have no rule. So each kit's rules are sorted by moment once, and kept.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from rushlight.engine import Piece, Play
from rushlight.games.common import house_rules
from rushlight.games.common.characters.kept import Kept
from rushlight.games.common.house_rules import Moment, Source, Verb
from rushlight.games.common.house_rules.keeping import Lasting, OwnRules
from rushlight.games.common.house_rules.running import sources_of
from rushlight.games.torchlight.characters.fighters import Character, Fighter
from rushlight.games.torchlight.entries import Weapon
from rushlight.games.torchlight.house_rules.carrying import of_one_strike
from rushlight.games.torchlight.house_rules.moments import fighter
from rushlight.games.torchlight.house_rules.vocabulary import WORDS
from rushlight.games.torchlight.tables import (
    ABILITIES,
    ARMOUR,
    GEAR,
    HOUSE_RULES,
    SKILLS,
    SPELLS,
    WEAPON_NOTES,
    WEAPONS,
    Tables,
)
from rushlight.packs import HouseEntries

M = TypeVar("M", bound=Moment)
ByMoment = dict[type[Moment], list[Source]]

_PACKS = {pack.id for pack in (ABILITIES, ARMOUR, GEAR, HOUSE_RULES, SKILLS, SPELLS, WEAPON_NOTES, WEAPONS)}
_MOST_KITS = 1_000


@dataclass
class Kit:
    """All the rules that one fighter has."""

    sources: Sequence[Source]
    made_from: Sequence[Piece]
    """It is filed under their identities, so it keeps them alive."""
    permits: frozenset[str] | None = None
    """Set, once they are known to depend on nothing else."""
    by_weapon: dict[str, ByMoment] = field(default_factory=dict)


_kits: dict[object, Kit] = {}


def kit_of(play: Play, who: Fighter) -> Kit:
    key: object = (who.hands, who.skills, who.spells)
    if type(who) is Character:
        key = (key, who.race, who.gear, who.armour, who.shield)
    pages, kept = play.all(HouseEntries), play.all(Kept)
    if written := _written_for(play, who, pages, kept) if pages or kept else ():
        key = (key, *map(id, written))
    if not (kit := _kits.get(key)):
        if len(_kits) >= _MOST_KITS:
            _kits.clear()
        kit = _kits[key] = Kit(list(sources_of(play, who)), written)
    return kit


def _written_for(play: Play, who: Fighter, pages: list[HouseEntries], kept: list[Kept]) -> list[Piece]:
    """The table's own rules. Getting them marks them as used by this move, whether or not the kit is known."""
    theirs = [each for each in kept if each.holder == who.id]
    read = [*(page for page in pages if page.pack in _PACKS), *(each for each in theirs if isinstance(each, OwnRules))]
    return [*map(play.now, read), *(each for each in theirs if isinstance(each, Lasting))]


def heeding(play: Play, who: Fighter, moment: type[Moment], weapon: Weapon | None = None) -> Sequence[Source]:
    """Their sources that have a rule for that moment, in a strike with that weapon."""
    kit, name = kit_of(play, who), weapon.name if weapon else ""
    if (known := kit.by_weapon.get(name)) is None:
        sources = of_one_strike(Tables(play), who, weapon, kit.sources) if weapon else kit.sources
        known = kit.by_weapon[name] = _by_moment(sources)
    return known.get(moment, ())


def _by_moment(sources: Sequence[Source]) -> ByMoment:
    found: ByMoment = {}
    for source in sources:
        for moment in set().union(*[_moments_of(rule.when, *map(type, rule.verbs)) for rule in source.rules]):
            found.setdefault(moment, []).append(source)
    return found


@lru_cache(maxsize=1_000)
def _moments_of(when: str, *verbs: type[Verb]) -> set[type[Moment]]:
    """A rule that always applies is read wherever one of its verbs can act."""
    trigger = WORDS.triggers[when]
    if trigger.timing != "always":
        return {trigger.moment}
    return {each for verb in verbs for each in _with_its_kinds(verb.moment())}


def _with_its_kinds(moment: type[Moment]) -> list[type[Moment]]:
    return [moment, *(each for kind in moment.__subclasses__() for each in _with_its_kinds(kind))]


def consult(play: Play, at: M, weapon: Weapon | None = None) -> M:
    sources = heeding(play, fighter(at.holder), type(at), weapon)
    return house_rules.consult(play, at, sources) if sources or at.chosen else at


def fire(play: Play, at: Moment, weapon: Weapon | None = None) -> None:
    if sources := heeding(play, fighter(at.holder), type(at), weapon):
        house_rules.fire(play, at, sources)
