"""Adventurers, monsters and animal companions, and what they carry."""

from collections import Counter
from typing import Annotated, Any, Literal, Self

from pydantic import Field, computed_field, model_validator

from rushlight.engine import Bundle, Model, Name, Play, Refused, Text, id_of, picked_from
from rushlight.games.common import Adventurer, Playable
from rushlight.games.torchbearer.packs import (
    GEAR,
    Action,
    BenefitName,
    ConditionName,
    Count,
    Gear,
    Might,
    Place,
    Rating,
    SpellName,
    Weapon,
)
from rushlight.wording import agreeing, is_plural

FRESH, HUNGRY, ANGRY, AFRAID = "Fresh", "Hungry and Thirsty", "Angry", "Afraid"
EXHAUSTED, INJURED, SICK, DEAD = "Exhausted", "Injured", "Sick", "Dead"
ABILITIES = ("Will", "Health", "Nature", "Resources", "Circles")
TOWN_ABILITIES = ("Resources", "Circles")
MOST_PERSONA = 3
SUPPLIES = "Supplies"
BODY: dict[Place, int] = {"head": 1, "neck": 1, "hands": 2, "carried": 2, "torso": 3, "belt": 3, "feet": 1}

ItemId = Annotated[str, picked_from(argument="hero", field="items")]

MealId = Annotated[str, picked_from(argument="hero", field="items", having="food water")]


class Item(Gear):
    id: str = ""
    place: Place = "pack"
    damage: Literal["", "broken", "rusted", "spoiled", "salted", "poisoned", "turned to sand"] = ""
    spell: SpellName | None = None
    """What is written on it, if it is a scroll."""
    spent: tuple[str, ...] = ()
    """Powers used in this adventure phase."""
    lost: tuple[str, ...] = ()
    """Powers gone for good."""
    pages: tuple[SpellName, ...] | None = None
    """What is written in a spare spell book. Its carrier's own has None, and its spells are their `book`."""
    came_with: str | None = None
    """The clone whose copy it is, and with whom it vanishes."""

    @model_validator(mode="before")
    @classmethod
    def _from_an_entry(cls, data: Any) -> Any:
        """A program may make an item of a whole built-in entry. The rules stay in the pack."""
        if isinstance(data, dict) and "rules" in data and (not data["rules"] or data.get("name") in GEAR.builtin):
            return {name: value for name, value in data.items() if name != "rules"}
        return data

    @property
    def is_vessel(self) -> bool:
        """It holds plain water, so drinking leaves it empty and does not use it up."""
        return "water" in self.tags and not {"liquid", "food"}.intersection(self.tags)

    @property
    def is_empty(self) -> bool:
        return self.is_vessel and not self.uses

    @computed_field  # type: ignore[prop-decorator]
    @property
    def fault(self) -> str:
        """Why it is of no use, if it is not."""
        return self.damage or "empty" * self.is_empty

    @property
    def size(self) -> int:
        return self.slots.get(self.place, 1)

    @property
    def worn(self) -> bool:
        return self.place in ("head", "hands", "torso")


class Marks(Model):
    passes: Count = 0
    fails: Count = 0


class Standing(Marks):
    """One line of the sheet: a rating, its marks, and the marks that would raise it."""

    name: str
    rating: int
    current: int = 0
    """What is rolled. Tax leaves Nature's below its rating."""
    passes_needed: int
    fails_needed: int


class Slots(Model):
    place: Place
    used: int
    room: int


class Creature(Playable):
    nature: Rating = 3
    """The maximum. Tax lowers the current rating."""
    tax: Rating = 0
    descriptors: tuple[Name, ...] = ()
    might: Might = 3
    conditions: tuple[ConditionName, ...] = ()
    items: tuple[Item, ...] = ()
    living: bool = True
    marks: dict[str, Marks] = {}
    tried: tuple[str, ...] = ()
    """What may be done once a phase, and has been."""
    stand_in: bool = False

    def has(self, condition: str) -> bool:
        return condition in self.conditions

    @computed_field  # type: ignore[prop-decorator]
    @property
    def is_dead(self) -> bool:
        return self.has(DEAD)

    @property
    def is_plural(self) -> bool:
        """For grammar: its name is a plural, as a monster's may be."""
        return False

    def verb(self, singular: str) -> str:
        return agreeing(singular, self.is_plural)

    def rating(self, name: str) -> int:
        """Monsters and animals roll Nature for everything."""
        return max(self.nature - self.tax, 0)

    def standing(self, name: str, rating: int) -> Standing:
        marks = self.marks.get(name, Marks())
        needs = {"passes_needed": max(rating, 1), "fails_needed": max(rating - 1, 0)}
        return Standing(name=name, rating=rating, current=self.rating(name), **dict(marks), **needs)

    def item(self, item_id: str) -> Item:
        for item in self.items:
            if item.id == item_id:
                return item
        raise Refused(f"{self.name} carries no such item.")

    def with_item(self, item: Item) -> Self:
        return self.but(items=[item if each.id == item.id else each for each in self.items])

    def without(self, item: Item) -> Self:
        return self.but(items=[each for each in self.items if each.id != item.id])

    def after_using(self, item: Item) -> Self:
        kept = item.uses > 1 or item.is_vessel
        return self.with_item(item.but(uses=max(item.uses - 1, 0))) if kept else self.without(item)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def broken_armour(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.damage == "broken")


class Trait(Model):
    name: Name
    level: Annotated[int, Field(ge=1, le=3)] = 1
    used: Count = 0
    """Times it has helped this session."""


def _with_its_book_as_gear(hero: dict[str, Any]) -> dict[str, Any]:
    """Version 1 let a caster go on using a book that had gone. These two classes started with one."""
    return {"book_is_gear": hero.get("calling") in ("Elf Ranger", "Human Magician")} | hero


class Character(Creature, Adventurer):
    kind: Literal["character"] = "character"
    calling: Name = "Adventurer"
    """The class."""
    level: Annotated[int, Field(ge=1, le=20)] = 1
    will: Rating = 4
    health: Rating = 4
    resources: Rating = 0
    circles: Rating = 1
    skills: dict[Name, Rating] = {}
    learning: dict[Name, Count] = {}
    """Tries made with Beginner's Luck."""
    traits: tuple[Trait, ...] = ()
    wises: tuple[Name, ...] = ()
    belief: Text = ""
    goal: Text = ""
    instinct: Text = ""
    benefits: Text = ""
    level_benefits: tuple[BenefitName, ...] = ()
    """Entries of the table's benefits, whose rules they play by."""
    fate: Count = 0
    persona: Count = 0
    fate_spent: Count = 0
    persona_spent: Count = 0
    checks: Count = 0
    lifestyle: Count = 0
    known: tuple[SpellName, ...] = ()
    book: tuple[SpellName, ...] = ()
    """What is written in their own spell book."""
    book_is_gear: bool = False
    """They have had a spell book in their inventory. One that a file or the GM only listed is taken on trust."""
    memory: tuple[SpellName, ...] = ()
    prepared: tuple[SpellName, ...] = ()
    """What memory refills with."""
    burning: tuple[Name, ...] = ()
    """The lights that they bear. `share_light` keeps it current."""
    clone_of: str | None = None
    room: dict[Place, int] = {}
    """Slots that rules give them. This and `glows` are kept current after each move."""
    glows: dict[str, str] = {}
    """Each rule that makes them shine, with the light that it is like."""

    protected = (*Creature.protected, "room", "glows", "burning", "clone_of")
    upgrades = (_with_its_book_as_gear,)

    @property
    def own_book(self) -> Item | None:
        return next((item for item in self.items if item.spell_book and item.pages is None), None)

    @property
    def has_a_book(self) -> bool:
        return bool(self.own_book) or not self.book_is_gear

    @computed_field  # type: ignore[prop-decorator]
    @property
    def written(self) -> tuple[str, ...]:
        """The spells in the books that they carry."""
        spare = (spell for item in self.items for spell in item.pages or ())
        return tuple(dict.fromkeys((*(self.book if self.has_a_book else ()), *spare)))

    @computed_field  # type: ignore[prop-decorator]
    @property
    def armour_worn(self) -> tuple[str, ...]:
        """The ids of those items."""
        return tuple(item.id for item in self.items if item.armour and item.worn)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def supplies(self) -> tuple[str, ...]:
        """The ids of the items that are likeliest to be used up as supplies."""
        return tuple(
            item.id for item in self.items if not item.fault and ("food" in item.tags or item.name == SUPPLIES)
        )

    @computed_field  # type: ignore[prop-decorator]
    @property
    def persona_for_a_roll(self) -> int:
        return min(self.persona, MOST_PERSONA)

    def as_it_leaves(self, item: Item) -> Item:
        """A spell book takes its spells with it."""
        return item.but(pages=self.book) if item == self.own_book else item

    def without(self, item: Item) -> Self:
        lighter = super().without(item)
        return lighter.but(book=(), book_is_gear=True)._opening_a_book() if item == self.own_book else lighter

    def with_new(self, item: Item) -> Self:
        item = item.but(pages=item.pages or ()) if item.spell_book else item
        return self.but(items=[*self.items, item])._opening_a_book()

    def _opening_a_book(self) -> Self:
        """A spare book becomes the own book of someone who has none.

        Spells that are taken on trust go only into a real, blank book. In a borrowed one they would leave with it.
        """
        on_trust = self.book and not self.book_is_gear
        books = (item for item in self.items if item.spell_book)
        spare = next((item for item in books if not (on_trust and (item.pages or item.came_with))), None)
        if self.own_book or not spare:
            return self
        book = list(dict.fromkeys((*self.book, *(spare.pages or ()))))
        return self.with_item(spare.but(pages=None)).but(book=book, book_is_gear=True)

    def rating(self, name: str) -> int:
        if name == "Nature":
            return super().rating(name)
        return int(getattr(self, name.lower())) if name in ABILITIES else self.skills.get(name, 0)

    @property
    def in_party(self) -> bool:
        return not self.is_dead

    def lacks(self, skill: str) -> bool:
        return skill not in ABILITIES and not self.skills.get(skill)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def abilities(self) -> tuple[Standing, ...]:
        return tuple(self.standing(name, getattr(self, name.lower())) for name in ABILITIES)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def trained(self) -> tuple[Standing, ...]:
        return tuple(self.standing(name, rating) for name, rating in sorted(self.skills.items()) if rating)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def inventory(self) -> tuple[Slots, ...]:
        room = BODY | {place: BODY.get(place, 0) + more for place, more in self.room.items()}
        for item in self.items:
            for place, more in item.holds.items() if item.place in BODY else ():
                room[place] = room.get(place, 0) + more
        places = dict.fromkeys([*room, *(item.place for item in self.items)])
        used = {place: sum(item.size for item in self.items if item.place == place) for place in places}
        # A light takes a hand, unless that hand already holds the lantern or the bundle.
        held = Counter(item.light or "" for item in self.items if item.place == "carried")
        used["carried"] += (Counter(self.burning) - held).total()
        return tuple(Slots(place=place, used=used[place], room=room.get(place, 0)) for place in places)


class Habits(Model):
    """The part of a stat block that cannot be seen by looking."""

    dispositions: dict[str, Count] = {}
    """By type of conflict, such as Kill."""
    weapons: tuple[Weapon, ...] = ()
    instinct: Text = ""


class Monster(Creature):
    kind: Literal["monster"] = "monster"
    count: Annotated[int, Field(ge=1, le=30)] = 1
    humanoid: bool = False

    @property
    def headcount(self) -> int:
        return self.count

    @property
    def is_plural(self) -> bool:
        return is_plural(self.name)


Bond = Literal["Hostile", "Resentful", "Ambivalent", "Trustful", "Loyal"]
Capture = Literal["taken young", "trapped", "won in conflict"]


class AnimalSkill(Model):
    name: Name
    actions: tuple[Action, ...] = ()
    conflicts: tuple[Annotated[str, picked_from(pack="conflict types")], ...] = ()
    """With none named, it serves in the fighting conflicts."""
    specialty: bool = False


class Companion(Creature, Habits):
    kind: Literal["companion"] = "companion"
    master: Annotated[str, id_of(Character)]
    caught: Capture
    bond: Bond | None = None
    skills: tuple[AnimalSkill, ...] = ()
    training: AnimalSkill | None = None
    """What it will have learned when its Nature next rises."""
    wears_armour: bool = False
    has_fought: bool = False

    @computed_field  # type: ignore[prop-decorator]
    @property
    def abilities(self) -> tuple[Standing, ...]:
        return (self.standing("Nature", self.nature),)


rules = Bundle(pieces=[Character, Monster, Companion])


def heroes(play: Play) -> list[Character]:
    return [hero for hero in play.all(Character) if not hero.is_dead]


def party(play: Play) -> list[Creature]:
    """The living adventurers and their animals."""
    return [*heroes(play), *(animal for animal in play.all(Companion) if not animal.is_dead)]


def require_alive(creature: Creature) -> None:
    if creature.is_dead:
        raise Refused(f"{creature.name} is dead.")


def require_in_sight(creature: Creature) -> None:
    if not creature.audience.public:
        raise Refused(f"{creature.name} is hidden. Reveal it first.")
