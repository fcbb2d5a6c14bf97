"""What a rule costs, beyond the uses and charges that every game has."""

from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import Name
from rushlight.games.common.house_rules import Among, Cost, Firing, Moment
from rushlight.games.torchbearer.adventuring.grind import pass_turn
from rushlight.games.torchbearer.characters.advancement import spend, tax_nature
from rushlight.games.torchbearer.characters.conditions import afflict
from rushlight.games.torchbearer.characters.creatures import Character, Item
from rushlight.games.torchbearer.conflicts.conflict import THROWING, change_hp, update
from rushlight.games.torchbearer.gear.inventory import use_up
from rushlight.games.torchbearer.house_rules.facing import fighter_of, item_of, subject_of
from rushlight.games.torchbearer.house_rules.moments import Contest, Revealing
from rushlight.games.torchbearer.house_rules.rule import ITEMS, WORDS
from rushlight.games.torchbearer.packs import CONDITIONS, GEAR

Few = Annotated[int, Field(ge=1, le=10)]
Point = Literal["Fate", "Persona", "check"]


def points_of(hero: Character, point: Point) -> int:
    return {"Fate": hero.fate, "Persona": hero.persona, "check": hero.checks}[point]


@WORDS.word("spend", "spend {count} {point}")
class Spend(Cost):
    """Fate and Persona that are spent count towards the next level."""

    point: Point = "Fate"
    count: Few = 1

    def lacking(self, at: Moment, firing: Firing) -> str:
        hero = firing.holder
        held = points_of(hero, self.point) if isinstance(hero, Character) else 0
        return "" if held >= self.count else f"That takes {self.count} {self.point}, and {hero.name} has {held}."

    def pay(self, at: Moment, firing: Firing) -> None:
        hero = firing.play.get(Character, at.holder.id)
        if self.point == "check":
            firing.play.put(hero.but(checks=hero.checks - self.count))
        else:
            spend(firing.play, hero, **{self.point.lower(): self.count})


class OfAnItem(Cost):
    def item(self, firing: Firing) -> Item | None:
        raise NotImplementedError

    def pay(self, at: Moment, firing: Firing) -> None:
        holder, item = subject_of(firing), self.item(firing)
        if item and isinstance(holder, Character):
            use_up(firing.play, holder, item)
        elif item:
            firing.play.put(holder.after_using(item))


@WORDS.word("consume", "use it up")
class Consume(OfAnItem):
    """The item is gone, or one of its bundle is."""

    packs = ITEMS

    def item(self, firing: Firing) -> Item | None:
        return item_of(firing)

    def lacking(self, at: Moment, firing: Firing) -> str:
        return "" if (item := self.item(firing)) and not item.fault else f"There is no {firing.source.name} left."


@WORDS.word("supplies", "use up one of your {gear}")
class Supplies(OfAnItem):
    """Some other item that you carry."""

    gear: Annotated[Name, Among(GEAR)]

    def item(self, firing: Firing) -> Item | None:
        return next((item for item in subject_of(firing).items if item.name == self.gear and not item.fault), None)

    def lacking(self, at: Moment, firing: Firing) -> str:
        return "" if self.item(firing) else f"{at.holder.name} has no {self.gear}."


@WORDS.word("suffer", "become {condition}")
class Suffer(Cost):
    """You cannot pay with a condition that you already have."""

    condition: Annotated[Name, Among(CONDITIONS)]

    def lacking(self, at: Moment, firing: Firing) -> str:
        return f"{at.holder.name} is already {self.condition}." if subject_of(firing).has(self.condition) else ""

    def pay(self, at: Moment, firing: Firing) -> None:
        afflict(firing.play, subject_of(firing), self.condition, willing=True)


@WORDS.word("tax", "tax your Nature by {points}")
class Tax(Cost):
    """Only an adventurer can pay it."""

    points: Few = 1

    def lacking(self, at: Moment, firing: Firing) -> str:
        hero = firing.holder
        able = isinstance(hero, Character) and hero.rating("Nature") >= self.points
        return "" if able else f"{hero.name} has too little Nature to tax."

    def pay(self, at: Moment, firing: Firing) -> None:
        tax_nature(firing.play, firing.play.get(Character, at.holder.id), self.points)


@WORDS.word("hit points", "give up {points:hit point/hit points}")
class Blood(Cost):
    """In a conflict, and never your last."""

    points: Few = 1

    def lacking(self, at: Moment, firing: Firing) -> str:
        fighter = fighter_of(firing.play, at.holder)
        return "" if fighter and fighter.hp > self.points else f"{at.holder.name} has no hit points to spare."

    def pay(self, at: Moment, firing: Firing) -> None:
        if fighter := fighter_of(firing.play, at.holder):
            change_hp(firing.play, {fighter.id: -self.points})


@WORDS.word("turn", "take a turn")
class TakeATurn(Cost):
    """The grind moves on, and lights burn down."""

    only_when = ("use",)

    def lacking(self, at: Moment, firing: Firing) -> str:
        return "There is no turn to spare in a conflict." if fighter_of(firing.play, at.holder) else ""

    def pay(self, at: Moment, firing: Firing) -> None:
        pass_turn(firing.play)


@WORDS.word("throw", "throw your weapon")
class Throw(Cost):
    """You are disarmed once the action has been rolled."""

    def lacking(self, at: Revealing, firing: Firing) -> str:
        fighter = fighter_of(firing.play, at.holder)
        return "" if fighter and fighter.weapon and THROWING not in fighter.flags else "There is nothing to throw."

    def pay(self, at: Revealing, firing: Firing) -> None:
        if fighter := fighter_of(firing.play, at.holder):
            update(firing.play, fighter.flagged(THROWING))
            firing.play.tell(f"{fighter.name} throws the {fighter.wields}.")


@WORDS.word("once each", "once a conflict for each opponent")
class OnceEach(Cost):
    """It never works twice on the same fighter."""

    limits = True
    needs_other = True

    def lacking(self, at: Contest, firing: Firing) -> str:
        foe = fighter_of(firing.play, at.other)
        return "" if foe and firing.source.name not in foe.flags else f"{firing.source.name} works once on each foe."

    def pay(self, at: Contest, firing: Firing) -> None:
        if foe := fighter_of(firing.play, at.other):
            update(firing.play, foe.flagged(firing.source.name))
