"""The game's numbers and lists. A table can correct any of them."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from rushlight.engine import Bundle, Model, Name, Play, Text, picked_from
from rushlight.games.common.house_rules import HouseRule
from rushlight.games.torchbearer.house_rules.rule import EntryRules, has_word
from rushlight.packs import Pack, PackEntry
from rushlight.wording import clipped, with_minus

E = TypeVar("E", bound=PackEntry)

Count = Annotated[int, Field(ge=0, le=999)]
Rating = Annotated[int, Field(ge=0, le=30)]
Change = Annotated[int, Field(ge=-20, le=20)]
Might = Annotated[int, Field(ge=1, le=8)]
Ability = Literal["Will", "Health"]
Action = Literal["Attack", "Defend", "Feint", "Maneuver"]
Place = Literal["head", "neck", "hands", "carried", "torso", "belt", "feet", "pack", "sack"]
Tag = Literal["food", "water", "liquid", "metal", "oil", "jewel"]
ACTIONS: tuple[Action, ...] = get_args(Action)

SkillName = Annotated[str, picked_from(pack="skills")]
ConditionName = Annotated[str, picked_from(pack="conditions")]
GearName = Annotated[str, picked_from(pack="gear")]
SpellName = Annotated[str, picked_from(pack="spells")]
BenefitName = Annotated[str, picked_from(pack="benefits")]


def pack(name: str, model: type[E], *, secret: bool = False) -> Pack[E]:
    return Pack(name, model, Path(__file__).parent / "data" / f"{name.replace(' ', '-')}.yaml", secret)


def with_no_rules(entry: dict[str, Any]) -> dict[str, Any]:
    """Version 1 said all that it did in other fields, so it must not be given the built-in entry's rules."""
    return {"rules": []} | entry


class Number(PackEntry):
    value: Count


class Skill(PackEntry):
    ability: Ability
    """What Beginner's Luck rolls."""
    social: bool = False
    needs_light: bool = False
    helped_by: tuple[SkillName, ...] = ()
    rules: EntryRules = ()
    """They bind whoever has the skill."""


class Condition(PackEntry):
    effect: Text = ""
    recovery: Text = ""
    ability: Ability | None = None
    ob: Rating = 0
    grind: Count = 0
    """Its place in the grind's order, or 0 if the grind never brings it."""


class Level(PackEntry):
    level: Count
    fate: Count
    persona: Count
    memory: tuple[Count, ...]
    """How many spells of each circle a caster can hold."""

    name_from = "Level {level}"


class LightSource(PackEntry):
    turns: Count
    lit: Count
    dim: Count
    burns_oil: bool = False


class Bonus(Model):
    action: Action
    dice: Change = 0
    successes: Change = 0
    against: Action | None = None
    in_close_quarters: bool = False

    def worth(self) -> str:
        changes = [with_minus(f"{n:+}{unit}") for n, unit in ((self.dice, "D"), (self.successes, "s")) if n]
        when = [f"vs {self.against}"] * bool(self.against) + ["if tight"] * self.in_close_quarters
        return " ".join(changes + when)

    def in_words(self) -> str:
        return f"{self.action} {self.worth()}"

    def as_a_cell(self) -> str:
        return (self.worth() if self.dice or self.successes else f"+0D {self.worth()}").strip().replace("−", "-")


def _by_action(bonuses: tuple[Bonus, ...]) -> tuple[Bonus, ...]:
    """A spreadsheet's columns can keep no other order."""
    return tuple(sorted(bonuses, key=lambda bonus: ACTIONS.index(bonus.action)))


class Weapon(PackEntry):
    # For a weapon within a monster or a spell.
    model_config = ConfigDict(json_schema_extra={"x-shorthands": [action.lower() for action in ACTIONS]})

    bonuses: Annotated[tuple[Bonus, ...], AfterValidator(_by_action)] = ()
    hands: Count = 0
    special: Text = ""
    conflicts: tuple[Annotated[str, picked_from(pack="conflict types")], ...] = ()
    """Where it serves. With none named, it serves in the fighting conflicts."""
    counts_as: Annotated[str, picked_from(pack="weapons")] | None = None
    """The weapon that armour and other weapons take it for."""
    rules: EntryRules = ()
    """In a conflict they apply only while it is wielded."""
    holds_off: bool = False
    """Attack against Attack is a versus test."""
    matched_by: tuple[Name, ...] = ()
    """Weapons against which it has no benefit."""
    disarms: tuple[Name, ...] = ()
    """Weapons that any successful Maneuver with it disarms."""
    thrown: bool = False
    versatile: bool = False
    """+1D to one action, chosen for the conflict."""
    skill: SkillName | None = None
    skill_for: tuple[Action, ...] = ()
    """The actions for which that skill is rolled."""
    instead_of: SkillName | None = None
    """Set, if it replaces only this skill."""

    shorthands = tuple(action.lower() for action in ACTIONS)
    shorthands_for = "bonuses"
    upgrades = (with_no_rules,)

    @property
    def has_shorthands(self) -> bool:
        return bool(self.holds_off or self.matched_by or self.disarms or self.thrown or self.versatile or self.skill)

    def among(self, names: Collection[str]) -> bool:
        return self.name in names or self.counts_as in names

    def in_shorthand(self, fields: dict[str, Any]) -> dict[str, Any]:
        cells = {
            action.lower(): "; ".join(each.as_a_cell() for each in bonuses)
            for action, bonuses in groupby(self.bonuses, lambda bonus: bonus.action)
        }
        return {"name": self.name} | cells | {name: value for name, value in fields.items() if name != "bonuses"}

    @model_validator(mode="before")
    @classmethod
    def _from_columns(cls, data: Any) -> Any:
        """A table of weapons has a column for each action, with cells such as “−1D +1s”."""
        if not isinstance(data, dict) or data.keys().isdisjoint(cls.shorthands):
            return data
        data = dict(data)
        columns = [bonus for action in ACTIONS for bonus in _bonuses(action, str(data.pop(action.lower(), "")))]
        return data | {"bonuses": [*data.get("bonuses", ()), *columns]}


_BONUS = re.compile(
    r"(?P<changes>[+-]?[0-9]{1,2}(d([+-]?[0-9]{1,2}s)?|s([+-]?[0-9]{1,2}d)?))"
    r"((vs\.?|versus|against)(?P<against>attack|defend|feint|maneuver))?(?P<close>inclosequarters|iftight)?"
)


def _bonuses(action: Action, cell: str) -> Iterator[dict[str, object]]:
    text = re.sub(r"[ ()\xa0]", "", cell).replace("−", "-").replace("–", "-").lower()
    # “+1s, +1D vs Defend” is two bonuses, and “−1D, +1s” is one.
    for part in re.split("[;,\n]" if re.search("[a-ce-rt-z]", text) else "[;\n]", text):
        if part in ("", "-", "—", "0", "n/a"):
            continue
        if not (found := _BONUS.fullmatch(part.replace(",", ""))):
            forms = "+1D, -1D +1s, +1D vs Defend or +1D if tight, with a semicolon between several"
            raise ValueError(f"“{clipped(cell)}” under {action} is not a bonus. Write it as {forms}")
        changes = re.findall(r"([+-]?[0-9]+)([ds])", found["changes"])
        when = {"against": found["against"] and found["against"].title(), "in_close_quarters": bool(found["close"])}
        yield {"action": action, **when, **{"dice" if unit == "d" else "successes": int(n) for n, unit in changes}}


class Armour(PackEntry):
    works_on: Rating = 0
    """The least face of a d6 on which it works, or 0 if it always does."""
    once: bool = False
    breaks_on: Rating = 0
    """The highest face of a d6 on which it breaks. At 6 no die is needed."""
    weak_to: tuple[Name, ...] = ()
    weak_breaks_on: Rating = 0
    ignored_by: tuple[Name, ...] = ()
    on_top: bool = False
    """It counts as well as body armour."""
    special: Text = ""
    counts_as: Annotated[str, picked_from(pack="armour")] | None = None
    """The armour that rules take it for."""
    rules: EntryRules = ()
    """They apply while it is worn and sound."""

    def among(self, names: Collection[str]) -> bool:
        return self.name in names or self.counts_as in names


class Gear(PackEntry):
    slots: dict[Place, Count] = {"pack": 1, "sack": 1, "carried": 1}
    """Where it can go, the best place first, and how many slots it takes there."""
    price: Rating | None = None
    """The Resources obstacle, if it is for sale."""
    uses: Count = 1
    tags: tuple[Tag, ...] = ()
    holds: dict[Place, Count] = {}
    hinders: tuple[SkillName, ...] = ()
    """Skills in which it is a factor."""
    cash: Rating = 0
    weapon: Annotated[str, picked_from(pack="weapons")] | None = None
    armour: Annotated[str, picked_from(pack="armour")] | None = None
    light: Annotated[str, picked_from(pack="lights")] | None = None
    spell_book: bool = False
    about: Text = ""

    @model_validator(mode="before")
    @classmethod
    def _known_by_name(cls, data: Any) -> Any:
        """Older tables, packs and character files do not say which item is the spell book."""
        return {"spell_book": True} | data if isinstance(data, dict) and data.get("name") == "Spell book" else data


class GearEntry(Gear):
    """An item is a copy of the rest, and finds these rules by its name."""

    rules: EntryRules = ()
    """They apply while it is carried and sound. A weapon must be wielded, and armour worn."""


class Benefit(PackEntry):
    about: Text = ""
    calling: Annotated[str, picked_from(pack="classes")] | None = None
    """The class that can take it. With none named, any can."""
    level: Annotated[int, Field(ge=1, le=20)] = 1
    rules: EntryRules = ()


class TableRule(HouseRule):
    rules: EntryRules = ()


def with_killing(kind: dict[str, Any]) -> dict[str, Any]:
    """Version 1 of a type of conflict did not say whether it kills."""
    return {"kills": kind.get("name") == "Kill"} | kind


class ConflictType(PackEntry):
    disposition: Annotated[tuple[SkillName, ...], Field(min_length=1)]
    base: Ability
    skills: dict[Action, tuple[Name, ...]]
    reach: Count | None = None
    """In a fighting conflict: how far above one's own Might a foe may be."""
    in_darkness: bool = False
    counts_as: str = ""
    """The type whose listed dispositions and weapons it shares."""
    captain_only: tuple[Action, ...] = ()
    tames: bool = False
    """Winning makes a companion of the animal."""
    kills: bool = False
    """Monsters that lose it are dead."""

    upgrades = (with_killing,)

    @property
    def is_fight(self) -> bool:
        return self.reach is not None

    def suits(self, conflicts: tuple[str, ...]) -> bool:
        return self.name in conflicts or self.counts_as in conflicts if conflicts else self.is_fight


class FactorList(Model):
    name: Name
    entries: tuple[Name, ...]
    """The first counts 1, the second 2, and so on."""
    needs: Name | None = None
    """Another list, from which an entry must then be taken too."""


def _with_its_rules(spell: dict[str, Any]) -> dict[str, Any]:
    """In version 1 a spell's weapon said which skill it rolled, and all else went by the spell's name."""
    rules = original.rules if (original := SPELLS.builtin.get(spell.get("name", ""))) else ()
    kept = (each for each in rules if not has_word(each, "swap") and (spell.get("weapon") or each.when == "cast"))
    return {"rules": [each.model_dump() for each in kept]} | spell


class Spell(PackEntry):
    circle: Annotated[int, Field(ge=1, le=5)] = 1
    prayer: bool = False
    about: Text = ""
    supplies: str = ""
    casting: Literal["fixed", "factors", "versus", "no test"] = "fixed"
    ob: Rating = 0
    """The fixed obstacle, or the base to which factors add."""
    factors: tuple[FactorList, ...] = ()
    weapon: Weapon | None = None
    rolls_like: SpellName | None = None
    """Another spell, whose weapon says where this one's skill is rolled."""
    learn: Rating = 2
    scribe_scroll: Rating = 2
    scribe_book: Rating = 2
    rules: EntryRules = ()
    """Those that neither start when it takes effect, nor last from then, apply while it is wielded as a weapon."""

    upgrades = (_with_its_rules,)


NUMBERS = pack("numbers", Number)
SKILLS = pack("skills", Skill)
CONDITIONS = pack("conditions", Condition)
LEVELS = pack("levels", Level)
LIGHTS = pack("lights", LightSource)
WEAPONS = pack("weapons", Weapon)
ARMOUR = pack("armour", Armour)
GEAR = pack("gear", GearEntry)
CONFLICT_TYPES = pack("conflict types", ConflictType)
SPELLS = pack("spells", Spell)
BENEFITS = Pack("benefits", Benefit)
HOUSE_RULES = Pack("house rules", TableRule)

rules = Bundle(packs=[NUMBERS, SKILLS, CONDITIONS, LEVELS, LIGHTS, WEAPONS, ARMOUR, GEAR, CONFLICT_TYPES, SPELLS])


def number(play: Play, name: str) -> int:
    return NUMBERS.entry(play, name).value
