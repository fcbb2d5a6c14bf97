"""The shape of each table's rows. But for their rules the stand-ins are flat, to suit a spreadsheet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from rushlight.engine import picked_from
from rushlight.games.common.aids.coins import IN_COPPER
from rushlight.games.common.house_rules import HouseRule, Rules
from rushlight.games.torchlight.house_rules.vocabulary import TorchlightRule
from rushlight.packs import PackEntry

Training = Literal["Combat", "Magic", "Subterfuge"]
Size = Literal["Tiny", "Small", "Medium", "Large", "Huge"]
DamageType = Literal["slashing", "piercing", "crushing", "fire", "cold", "poison", "other"]
Light = Literal["bright", "dim", "dark", "magical darkness"]

TRAININGS: tuple[Training, ...] = get_args(Training)
SIZES: tuple[Size, ...] = get_args(Size)
PHYSICAL = ("slashing", "piercing", "crushing")

Count = Annotated[int, Field(ge=0, le=1_000_000)]
Modifier = Annotated[int, Field(ge=-100, le=100)]
Sides = Annotated[int, Field(ge=2, le=100)]
ArmourValue = Annotated[int, Field(ge=0, le=30)]
ItsRules = Rules[TorchlightRule]

_PRICE = re.compile(rf"((?:[0-9]{{1,9}}|[0-9]{{1,3}},[0-9]{{3}})(?:\.[0-9]{{1,2}})?) *([pgesc]p|{'|'.join(IN_COPPER)})")


class Race(PackEntry):
    size: Size
    skills: Annotated[int, Field(ge=0, le=6)] = 3
    body_die: Sides
    luck_die: Sides
    luck_bonus: Count = 0
    extra_xp: Count = 0
    """In percent."""
    barred: tuple[str, ...] = ()
    """Weapons, or groups of them."""
    largest_weapon: Size = "Large"
    two_handed_from: Size = "Huge"


def _with_no_rules(entry: dict[str, Any]) -> dict[str, Any]:
    """An ability from before there were rules says all that it does in its columns."""
    return {"rules": []} | entry


class Ability(PackEntry):
    race: Annotated[str, picked_from(pack="races")]
    help: str = ""
    bonus: Modifier = 0
    rolls: tuple[str, ...] = ()
    when: tuple[str, ...] = ()
    sees: dict[Light, int | None] = {}
    """How many feet, in each light. No number is no limit."""
    rules: ItsRules = ()

    columns: ClassVar[tuple[str, ...]] = ("bonus", "rolls", "when", "sees")
    """A spreadsheet's way to write simple rules."""
    upgrades = (_with_no_rules,)

    @model_validator(mode="before")
    @classmethod
    def _columns_in_place_of_rules(cls, data: Any) -> Any:
        """One that fills in the columns does not also take over the rules of the entry that it replaces."""
        has_columns = isinstance(data, dict) and (data.get("rolls") or data.get("sees"))
        return {"rules": ()} | data if has_columns else data


class Situation(PackEntry):
    tasks: tuple[str, ...]
    implies: tuple[str, ...] = ()


class Skill(PackEntry):
    help: str = ""
    training: Training | None = None
    rank: Count = 0
    needs: str = ""
    rules: ItsRules = ()


class WeaponNote(PackEntry):
    rules: ItsRules = ()


class TableRule(HouseRule):
    rules: ItsRules = ()


class PointOption(PackEntry):
    body_die: Sides
    power_die: Sides | None = None
    luck: Count = 0


class Number(PackEntry):
    value: Annotated[int, Field(ge=0, le=1000)]
    help: str = ""


class Goods(PackEntry):
    cost: Annotated[float, Field(ge=0, le=1_000_000)] = 0
    """In gold. A silver piece is 0.1, and a copper 0.01."""
    lot: Annotated[int, Field(ge=1, le=100)] = 1
    """How many the shop offers at a time. The cost is for one."""
    rules: ItsRules = ()

    also_called = {
        "price": "cost",
        "gp": "cost",
        "gold": "cost",
        "damage type": "type",
        "damage modifier": "damage",
        "dmg": "damage",
        "armour value": "av",
    }

    prices = ("cost",)
    units = {name: IN_COPPER[coin] / IN_COPPER["gold"] for coin in IN_COPPER for name in (coin, f"{coin[0]}p")}

    @field_validator("cost", mode="before")
    @classmethod
    def _in_gold(cls, cost: object) -> object:
        """A price list may say “5 sp”."""
        if found := _PRICE.fullmatch(str(cost).lower()):
            worth = next(copper for coin, copper in IN_COPPER.items() if coin[0] == found[2][0])
            return float(found[1].replace(",", "")) * worth / IN_COPPER["gold"]
        return cost

    @property
    def copper(self) -> int:
        return round(self.cost * 100)


class Weapon(Goods):
    type: DamageType
    damage: Modifier = 0
    size: Size
    group: str = ""
    missile: bool = False
    range: Count = 0
    """In feet, when shot or thrown."""
    ammunition: str = ""
    """The gear that a shot uses up, at a table that counts it."""
    thrown: bool = False
    two_handed: bool = False
    reach: bool = False
    reload: bool = False
    set_vs_charge: bool = False
    plus_one: bool = False
    """+1 to attack in the first round, and while winning."""
    crush: bool = False
    fumble: bool = False
    advanced: bool = False
    natural: bool = False
    """Part of the body, and not for sale."""


class Armour(Goods):
    av: ArmourValue
    advanced: bool = False
    heavy: bool = False
    shield: bool = False


class Level(PackEntry):
    level: Annotated[int, Field(ge=1, le=100)]
    xp: Count

    name_from = "Level {level}"
    also_called = {"experience": "xp", "xp needed": "xp", "total xp": "xp"}

    @classmethod
    def faults_among(cls, entries: Sequence[Self]) -> Iterator[tuple[Self, str, str]]:
        for lower, higher in cls._out_of_order(entries):
            yield higher, "xp", f"Level {lower.level} needs {lower.xp:,} already. Give the total XP, not the step."

    @classmethod
    def displaced(cls, old: Iterable[Self], new: Sequence[Self], *, by_a_file: bool) -> Iterable[Self]:
        """Levels on the old scale would be reached before those of a file on a steeper one."""
        levels = {row.level for row in new}
        others = [row for row in old if row.level not in levels]
        if by_a_file and cls._out_of_order([*others, *new]):
            return [row for row in others if row.level > min(levels)]
        return ()

    @classmethod
    def _out_of_order(cls, rows: Sequence[Self]) -> list[tuple[Self, Self]]:
        rising = pairwise(sorted(rows, key=lambda row: row.level))
        return [(lower, higher) for lower, higher in rising if higher.xp < lower.xp]


class Title(PackEntry):
    training: Training
    rank: Count


class BaseDamage(PackEntry):
    total: int
    """The least attack total that does this much."""
    damage: Count

    name_from = "{total} or more"


class Build(PackEntry):
    move_die: Literal[4, 6, 8, 10, 12]


class Task(PackEntry):
    group: str = "Common"
    difficulty: Modifier = 5
    training: Training | None = None
    needs: str = ""
    """A skill, or a racial ability."""
    tools: str = ""
    by_sight: bool = False
    can_be_caught: bool = False
    takes_action: bool = False


class Realm(PackEntry):
    help: str = ""


class Spell(PackEntry):
    realm: Annotated[str, picked_from(pack="realms")]
    place: Count
    """In its realm's list."""
    cost: Count
    difficulty: Modifier = 5
    targets: Annotated[int, Field(ge=1, le=20)] = 1
    save: str = ""
    """What a save is against, with commas between. A save avoids the whole spell."""
    damage: Count = 0
    type: DamageType = "other"
    heals: Count = 0
    attack: Modifier = 0
    defense: Modifier = 0
    av: ArmourValue = 0
    holds: bool = False
    light: bool = False
    help: str = ""
    rules: ItsRules = ()


class Creature(PackEntry):
    kin: str = ""
    """Such as goblin or giant, for rules to go by. With commas between, if there are several."""
    size: Size = "Medium"
    body: Annotated[int, Field(ge=1, le=10_000)]
    defense: Modifier = 6
    attack: Modifier = 0
    av: ArmourValue = 0
    weapon: Annotated[str, picked_from(pack="weapons")] = "Fists"
    second_weapon: Annotated[str, picked_from(pack="weapons")] = ""
    skill: str = ""
    """With commas between, if there are several."""
    spells: str = ""
    """With commas between."""
    magic: Modifier = 0
    """Added to casting."""
    power: Count = 0
    xp: Count = 0
    weak: bool = False
    """One is a fair match for one character of level 1."""
    sees_in_dark: bool = False
    rules: ItsRules = ()
