"""Effects on a sheet: conditions, Nature, ratings and rewards, and the tests that a rule calls for."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rushlight.engine import Name, Play
from rushlight.games.common.house_rules import Among, Amount, Firing, Moment, Verb
from rushlight.games.torchbearer.characters.advancement import rated, tax_nature
from rushlight.games.torchbearer.characters.conditions import afflict, ailments, relieve
from rushlight.games.torchbearer.characters.creatures import DEAD, FRESH, Character, Creature, Trait
from rushlight.games.torchbearer.characters.recovery import recovery_terms
from rushlight.games.torchbearer.conflicts.conflict import change_hp, under_way
from rushlight.games.torchbearer.house_rules.circumstances import RATINGS
from rushlight.games.torchbearer.house_rules.costs import Point, points_of
from rushlight.games.torchbearer.house_rules.dice import ONE, Standing
from rushlight.games.torchbearer.house_rules.facing import fighter_of, fighters_meant, subject_of
from rushlight.games.torchbearer.house_rules.moments import Afflicting, Piercing, Spending, Taxing
from rushlight.games.torchbearer.house_rules.rule import WORDS
from rushlight.games.torchbearer.packs import CONDITIONS
from rushlight.games.torchbearer.rolls.flow import open_test
from rushlight.games.torchbearer.rolls.intents import Intent
from rushlight.games.torchbearer.rolls.test import Result, Test

ACondition = Annotated[Name, Among(CONDITIONS)]
AnyConditions = Annotated[tuple[Name, ...], Among(CONDITIONS)]


def cannot_take(creature: Creature, condition: str) -> str:
    if creature.has(condition) or creature.is_dead:
        return f"{creature.name} is already {condition if creature.has(condition) else DEAD}."
    return "Nobody is Fresh while they have another condition." if condition == FRESH and creature.conditions else ""


@WORDS.word("give condition", "become {condition}")
class GiveCondition(Verb):
    """It can be one of this table's own conditions."""

    condition: ACondition

    def idle(self, at: Moment, firing: Firing) -> str:
        return cannot_take(subject_of(firing), self.condition)

    def act(self, at: Moment, firing: Firing) -> None:
        afflict(firing.play, subject_of(firing), self.condition, by=firing.name)


@WORDS.word("remove condition", "stop being {condition}")
class RemoveCondition(Verb):
    """It takes no test, and need not follow the order of recovery."""

    condition: ACondition

    def idle(self, at: Moment, firing: Firing) -> str:
        return "" if subject_of(firing).has(self.condition) else f"{firing.subject.name} is not {self.condition}."

    def act(self, at: Moment, firing: Firing) -> None:
        relieve(firing.play, subject_of(firing), self.condition, by=firing.name)


@WORDS.word("shrug off", "do not take the condition")
class ShrugOff(Standing):
    """If it costs nothing and needs no die, the GM cannot make that condition the price of a success."""

    def act(self, at: Afflicting, firing: Firing) -> None:
        at.shrugged = True


@WORDS.word("free recovery", "make a free recovery test[ for {conditions}]")
class FreeRecovery(Verb):
    """It is made at once, in any phase, and takes no check and none of the phase's tries."""

    conditions: AnyConditions = ()

    def ailment(self, firing: Firing) -> str:
        held = (name for name in ailments(firing.play, subject_of(firing)) if name in (self.conditions or [name]))
        return next((name for name in held if CONDITIONS.entry(firing.play, name).ability), "")

    def idle(self, at: Moment, firing: Firing) -> str:
        patient = subject_of(firing)
        if firing.play.all(Test, lambda each: each.actor == patient.id and each.recovery):
            return f"{patient.name} has a recovery test to finish first."
        able = self.ailment(firing) and patient.audience.public and not patient.is_dead
        return "" if able else f"{patient.name} has nothing of that kind to recover from."

    def act(self, at: Moment, firing: Firing) -> None:
        patient, condition = subject_of(firing), CONDITIONS.entry(firing.play, self.ailment(firing))
        terms = recovery_terms(patient, condition) | {"aim": f"to recover from {condition.name}"}
        open_test(firing.play, patient, str(condition.ability), recovery=True, free=True, **terms)
        firing.tell(f"{patient.name} has a free test to recover from {condition.name}.")


class ResistingAFall(Intent):
    purpose: Literal["heart"] = "heart"
    fighter: str

    def settled(self, play: Play, result: Result) -> None:
        if not result.passed and (conflict := under_way(play)):
            change_hp(play, {self.fighter: -conflict.fighter(self.fighter).hp})


class ResistingACondition(Intent):
    purpose: Literal["resist"] = "resist"
    condition: str

    may_be_called_off = False

    def settled(self, play: Play, result: Result) -> None:
        if not result.passed and (creature := play.maybe(Creature, result.test.actor)):
            afflict(play, creature, self.condition)


class CallsForATest(Verb):
    skill: Annotated[Name, RATINGS] = "Health"
    ob: Annotated[Amount, Field(title="Obstacle")] = Amount(base=3)

    def call(self, firing: Firing, intent: Intent, **terms: Any) -> None:
        subject, ob = subject_of(firing), max(firing.amount(self.ob), 0)
        terms |= {"free": True, "gm_chooses": False, "helpers": (), "aim": f"against the {firing.name}"}
        in_conflict = bool(fighter_of(firing.play, subject))
        test = open_test(firing.play, subject, self.skill, intent=intent, ob=ob, in_conflict=in_conflict, **terms)
        firing.tell(f"{test.roller} must test {test.skill} at Ob {ob}.")


@WORDS.word("test or condition", "test {skill} against an obstacle of {ob}, and on a failure become {condition}")
class TestOrCondition(CallsForATest):
    """The test is free, and nobody can help. A monster rolls Nature."""

    condition: ACondition

    def idle(self, at: Moment, firing: Firing) -> str:
        hidden = "" if firing.subject.audience.public else f"{firing.subject.name} is hidden. Reveal it first."
        return hidden or cannot_take(subject_of(firing), self.condition)

    def act(self, at: Moment, firing: Firing) -> None:
        self.call(firing, ResistingACondition(condition=self.condition))


@WORDS.word("test or fall", "test {skill} against an obstacle of {ob}, and on a failure be knocked out")
class TestOrFall(CallsForATest):
    """A failure takes all their hit points. A monster rolls Nature."""

    def idle(self, at: Moment, firing: Firing) -> str:
        coming = at.points if isinstance(at, Piercing) and firing.rule.on == "other" else 0
        return "" if any(each.hp > coming for each in fighters_meant(firing)) else "There is nobody left to knock out."

    def act(self, at: Moment, firing: Firing) -> None:
        for fighter in fighters_meant(firing):
            self.call(firing, ResistingAFall(fighter=fighter.id), roller=fighter.name)


class OnAnAdventurer(Verb):
    def idle(self, at: Moment, firing: Firing) -> str:
        hero = firing.subject
        return self.pointless(hero, firing) if isinstance(hero, Character) else f"{hero.name} is no adventurer."

    def pointless(self, hero: Character, firing: Firing) -> str:
        return ""

    def act(self, at: Moment, firing: Firing) -> None:
        self.change(firing.play.get(Character, firing.subject.id), firing)

    def change(self, hero: Character, firing: Firing) -> None:
        raise NotImplementedError


@WORDS.word("tax nature", "tax your Nature by {amount}")
class TaxNature(OnAnAdventurer):
    """At 0 its maximum drops, as with any tax."""

    amount: Amount = ONE

    def pointless(self, hero: Character, firing: Firing) -> str:
        return "" if firing.amount(self.amount) > 0 else "That would be no tax."

    def change(self, hero: Character, firing: Firing) -> None:
        firing.tell(f"a tax on {hero.name}’s Nature.")
        tax_nature(firing.play, hero, firing.amount(self.amount))


@WORDS.word("restore nature", "get back {amount} of your taxed Nature")
class RestoreNature(OnAnAdventurer):
    """Never beyond its maximum."""

    amount: Amount = ONE

    def pointless(self, hero: Character, firing: Firing) -> str:
        return "" if hero.tax and firing.amount(self.amount) > 0 else f"{hero.name}’s Nature is not taxed."

    def change(self, hero: Character, firing: Firing) -> None:
        hero = firing.play.put(hero.but(tax=max(hero.tax - firing.amount(self.amount), 0)))
        firing.tell(f"{hero.name}’s Nature recovers to {hero.rating('Nature')}.")


@WORDS.word("reduce tax", "take {amount} off the tax")
class ReduceTax(Standing):
    """A tax on Nature is that much smaller, and may come to nothing."""

    amount: Amount = ONE

    def act(self, at: Taxing, firing: Firing) -> None:
        at.tax -= firing.amount(self.amount)


@WORDS.word("change rating", "change your {rating} by {amount:+}, for good")
class ChangeRating(OnAnAdventurer):
    """The rating on the sheet changes, and its marks are cleared."""

    rating: Annotated[Name, RATINGS]
    amount: Amount = ONE

    def change(self, hero: Character, firing: Firing) -> None:
        was = hero.nature if self.rating == "Nature" else hero.rating(self.rating)
        now = max(min(was + firing.amount(self.amount), 30), 0)
        firing.play.put(rated(hero, self.rating, now) if now != was else hero)
        firing.tell(f"{hero.name}’s {self.rating} goes from {was} to {now}.")


@WORDS.word("earn", "earn {amount} {point}")
class Earn(OnAnAdventurer):
    """Fate, Persona or a check."""

    point: Point = "check"
    amount: Amount = ONE

    def change(self, hero: Character, firing: Firing) -> None:
        held = max(min(points_of(hero, self.point) + firing.amount(self.amount), 999), 0)
        firing.play.put(hero.but(**{"checks" if self.point == "check" else self.point.lower(): held}))
        firing.tell(f"{hero.name} earns {held - points_of(hero, self.point)} {self.point}.")


@WORDS.word("grant trait", "gain the trait {trait}")
class GrantTrait(OnAnAdventurer):
    """It is written on the sheet, at level 1."""

    trait: Name

    def pointless(self, hero: Character, firing: Firing) -> str:
        return f"{hero.name} is {self.trait} already." if any(each.name == self.trait for each in hero.traits) else ""

    def change(self, hero: Character, firing: Firing) -> None:
        firing.play.put(hero.but(traits=[*hero.traits, Trait(name=self.trait)]))
        firing.tell(f"{hero.name} gains the trait {self.trait}.")


@WORDS.word("discount", "add {amount} less to your lifestyle")
class Discount(Standing):
    """An expense in town costs that much less, down to nothing."""

    amount: Amount = ONE

    def act(self, at: Spending, firing: Firing) -> None:
        at.cost = max(at.cost - firing.amount(self.amount), 0)
