"""The conditions of a rule: what must be so for it to fire."""

from collections.abc import Iterable
from typing import Annotated, Literal, cast

from pydantic import Field

from rushlight.engine import Name, Play, Shown
from rushlight.games.common.house_rules import Among, Condition, Firing, Moment
from rushlight.games.common.table.seats import Playable
from rushlight.games.torchbearer.adventuring.delve import Delve, Phase, Sight
from rushlight.games.torchbearer.adventuring.lights import sight
from rushlight.games.torchbearer.adventuring.town import LIFESTYLE
from rushlight.games.torchbearer.characters.creation import CLASSES
from rushlight.games.torchbearer.characters.creatures import ABILITIES, Character, Creature, Item, Monster
from rushlight.games.torchbearer.characters.recovery import Recovering
from rushlight.games.torchbearer.conflicts.conflict import under_way
from rushlight.games.torchbearer.house_rules.facing import fighter_of, item_of, kind_of_conflict, subject_of
from rushlight.games.torchbearer.house_rules.moments import (
    AboutATest,
    Afflicting,
    Casting,
    Contest,
    Outcome,
    Spending,
    Targeted,
    Testing,
    Weighing,
)
from rushlight.games.torchbearer.house_rules.rule import ITEMS, WORDS
from rushlight.games.torchbearer.magic.casting import Spellcasting
from rushlight.games.torchbearer.packs import (
    ARMOUR,
    CONDITIONS,
    CONFLICT_TYPES,
    GEAR,
    SKILLS,
    SPELLS,
    WEAPONS,
    Action,
    Might,
)
from rushlight.games.torchbearer.rolls.successes import count, is_success
from rushlight.wording import counted


def _ratings(play: Play, _: Playable | None) -> Iterable[str]:
    return (*ABILITIES, *SKILLS.at(play))


def _belongings(play: Play, _: Playable | None) -> Iterable[str]:
    return (*GEAR.at(play), *WEAPONS.at(play), *ARMOUR.at(play))


def _foes(play: Play, _: Playable | None) -> Iterable[str]:
    return (word for each in play.all(Monster) if each.audience.public for word in (each.name, *each.descriptors))


def _factors(play: Play, _: Playable | None) -> Iterable[str]:
    return (name for spell in SPELLS.at(play).values() for factors in spell.factors for name in factors.entries)


SOME = Field(min_length=1)
RATINGS = Among(_ratings, "skills and abilities")
Conditions = Annotated[tuple[Name, ...], SOME, Among(CONDITIONS)]
Weapons = Annotated[tuple[Name, ...], SOME, Among(WEAPONS, open=True)]
Belongings = Annotated[tuple[Name, ...], SOME, Among(_belongings, "gear")]

# The test


@WORDS.word("skill", "it is a test of {skills}")
class OfSkill(Condition):
    """The skill or ability that is tested."""

    skills: Annotated[tuple[Name, ...], SOME, RATINGS]

    def holds(self, at: AboutATest, firing: Firing) -> bool:
        swapped = at.swapped[:1] if isinstance(at, Testing) and at.swapped else ()
        return any(each in self.skills for each in (at.test.skill, *at.test.in_place_of, *swapped))


@WORDS.word("recovery", "it is a recovery test[ for {conditions}]")
class OfRecovery(Condition):
    """A test to recover, or a Healer's treatment. With no condition named, any will do."""

    conditions: Annotated[tuple[Name, ...], Among(CONDITIONS)] = ()

    def holds(self, at: AboutATest, firing: Firing) -> bool:
        intent = at.test.intent
        return isinstance(intent, Recovering) and intent.condition in (self.conditions or [intent.condition])


@WORDS.word("versus", "it is a versus test")
class OfVersus(Condition):
    """Someone rolls against you."""

    def holds(self, at: AboutATest, firing: Firing) -> bool:
        return at.test.versus


@WORDS.word("for disposition", "it is the roll for disposition")
class OfDisposition(Condition):
    """The captain's roll at the start of a conflict."""

    def holds(self, at: AboutATest, firing: Firing) -> bool:
        return at.test.intent.is_disposition


@WORDS.word("margin", "the margin is {least} or more")
class ByMargin(Condition):
    """How far the test passed or failed by."""

    least: Annotated[int, Field(ge=1, le=20)] = 2

    def holds(self, at: Outcome, firing: Firing) -> bool:
        return abs(at.result.margin) >= self.least


@WORDS.word("ticked", "you chose to use it on that test")
class Ticked(Condition):
    """Another rule of this entry was ticked for the roll."""

    only_when = ("rolled", "pass", "fail", "tested")

    def holds(self, at: AboutATest, firing: Firing) -> bool:
        return any(f"{key}#".startswith(f"{firing.source.key}#") for key in at.test.plan.using)


# The conflict


@WORDS.word("action", "your action is {actions}")
class OfAction(Condition):
    """Your action in a conflict."""

    actions: Annotated[tuple[Action, ...], SOME]

    def holds(self, at: Contest, firing: Firing) -> bool:
        return at.action in self.actions


@WORDS.word("against", "their action is {actions}")
class AgainstAction(Condition):
    """The action that yours meets."""

    actions: Annotated[tuple[Action, ...], SOME]

    def holds(self, at: Contest, firing: Firing) -> bool:
        return at.against in self.actions


@WORDS.word("favoured", "it is the action that you chose for it")
class Favoured(Condition):
    """Its wielder picks one action for the conflict, as with a sword."""

    def holds(self, at: Contest, firing: Firing) -> bool:
        fighter = fighter_of(firing.play, at.holder)
        if not (fighter and at.action and fighter.favoured == at.action):
            return False
        # A test that an older Rushlight left open has the die already.
        older = not fighter.favours and isinstance(at, Testing)
        return not (older and any(each.reason == fighter.wields for each in cast(Testing, at).test.modifiers))


@WORDS.word("as scripted", "you have not switched this action")
class AsScripted(Condition):
    """No rule has changed your action since it was revealed."""

    def holds(self, at: Contest, firing: Firing) -> bool:
        conflict, fighter = under_way(firing.play), fighter_of(firing.play, at.holder)
        return bool(at.action and conflict and fighter and fighter.id not in conflict.bouts[-1].switched)


@WORDS.word("fight", "you are in a fight")
class InAFight(Condition):
    """A conflict in which weapons and armour count: to kill, to capture or to drive off."""

    def holds(self, at: Moment, firing: Firing) -> bool:
        return bool((kind := kind_of_conflict(firing.play, at)) and kind.is_fight)


@WORDS.word("conflict", "you are in a[ {types}] conflict")
class InAConflict(Condition):
    """With no type named, any conflict will do."""

    types: Annotated[tuple[Name, ...], Among(CONFLICT_TYPES)] = ()

    def holds(self, at: Moment, firing: Firing) -> bool:
        return bool((kind := kind_of_conflict(firing.play, at)) and (not self.types or kind.suits(self.types)))


@WORDS.word("no conflict", "you are not in a conflict")
class AtPeace(Condition):
    """Any time outside a conflict."""

    def holds(self, at: Moment, firing: Firing) -> bool:
        return not kind_of_conflict(firing.play, at)


@WORDS.word("captain", "you are the captain")
class Captain(Condition):
    """You lead your side in a conflict."""

    def holds(self, at: Moment, firing: Firing) -> bool:
        if isinstance(at, Weighing):
            return at.captain
        conflict, fighter = under_way(firing.play), fighter_of(firing.play, at.holder)
        return bool(conflict and fighter and conflict.team(fighter.side).captain == fighter.id)


# The opponent


class OfTheOther(Condition):
    needs_other = True

    def holds(self, at: Moment, firing: Firing) -> bool:
        return self.fits(cast(Creature, at.other), firing.play)

    def fits(self, foe: Creature, play: Play) -> bool:
        raise NotImplementedError


@WORDS.word("foe", "your opponent or target is {kinds}")
class FoeOfKind(OfTheOther):
    """What your opponent or target is."""

    kinds: Annotated[tuple[Literal["living", "not living", "a person", "a beast"], ...], SOME]

    def fits(self, foe: Creature, play: Play) -> bool:
        person = isinstance(foe, Character) or (isinstance(foe, Monster) and foe.humanoid)
        return ("living" if foe.living else "not living") in self.kinds or (
            ("a person" if person else "a beast") in self.kinds
        )


@WORDS.word("foe called", "your opponent or target is called {words}")
class FoeCalled(OfTheOther):
    """A word in your opponent's name or descriptors, such as Goblin or Demon."""

    words: Annotated[tuple[Name, ...], SOME, Among(_foes, open=True)]

    def fits(self, foe: Creature, play: Play) -> bool:
        names = [f" {each.casefold()} " for each in (foe.name, *foe.descriptors)]
        return any(
            f" {word.casefold()}{ending} " in each for word in self.words for ending in ("", "s") for each in names
        )


@WORDS.word("foe might", "their Might is {might} {way}")
class FoeOfMight(OfTheOther):
    """How mighty your opponent or target is."""

    might: Might = 4
    way: Literal["or more", "or less"] = "or more"

    def fits(self, foe: Creature, play: Play) -> bool:
        return foe.might >= self.might if self.way == "or more" else foe.might <= self.might


@WORDS.word("their weapon", "their weapon is a {weapons}")
class TheirWeapon(OfTheOther):
    """What your opponent wields."""

    weapons: Weapons

    def fits(self, foe: Creature, play: Play) -> bool:
        fighter = fighter_of(play, foe)
        return bool(
            fighter and fighter.weapon and (fighter.weapon.among(self.weapons) or fighter.wields in self.weapons)
        )


@WORDS.word("not their weapon", "their weapon is not a {weapons}")
class NotTheirWeapon(TheirWeapon):
    """Your opponent wields something else, or nothing."""

    def fits(self, foe: Creature, play: Play) -> bool:
        return not super().fits(foe, play)


# You


@WORDS.word("has condition", "you are {conditions}")
class HasCondition(Condition):
    """One of them is enough."""

    conditions: Conditions

    def holds(self, at: Moment, firing: Firing) -> bool:
        return any(map(subject_of(firing).has, self.conditions))


@WORDS.word("lacks condition", "you are not {conditions}")
class LacksCondition(Condition):
    """You have none of them."""

    conditions: Conditions

    def holds(self, at: Moment, firing: Firing) -> bool:
        return not any(map(subject_of(firing).has, self.conditions))


@WORDS.word("class", "you are a {classes}")
class OfClass(Condition):
    """An adventurer's class."""

    classes: Annotated[tuple[Name, ...], SOME, Among(CLASSES)]

    def holds(self, at: Moment, firing: Firing) -> bool:
        return isinstance(at.holder, Character) and at.holder.calling in self.classes


@WORDS.word("level", "you are level {least} or higher")
class OfLevel(Condition):
    """An adventurer's level."""

    least: Annotated[int, Field(ge=2, le=20)] = 2

    def holds(self, at: Moment, firing: Firing) -> bool:
        return isinstance(at.holder, Character) and at.holder.level >= self.least


@WORDS.word("worn", "you wear it")
class Worn(Condition):
    """This item is on your head, neck, hands, torso or feet, and not packed away."""

    packs = ITEMS

    def holds(self, at: Moment, firing: Firing) -> bool:
        return bool((item := item_of(firing)) and (item.worn or item.place in ("neck", "feet")))


@WORDS.word("wielded", "you wield it")
class Wielded(Condition):
    """It is your weapon this round. Only a rule that has outlasted its moment needs to ask."""

    def holds(self, at: Moment, firing: Firing) -> bool:
        fighter, item = fighter_of(firing.play, at.holder), item_of(firing)
        return bool(fighter and fighter.weapon and fighter.wields == (item.name if item else firing.source.about))


@WORDS.word("gear", "you {how} {gear}")
class WithGear(Condition):
    """Some other item, or a kind of weapon or armour. One of them is enough."""

    gear: Belongings
    how: Literal["carry", "wear", "wield", "wear broken"] = "carry"

    def holds(self, at: Moment, firing: Firing) -> bool:
        named = [i for i in subject_of(firing).items if self._names(firing.play, i)]
        if self.how == "wield":
            fighter = fighter_of(firing.play, at.holder)
            return bool(fighter and fighter.weapon and (fighter.weapon.among(self.gear) or fighter.wields in self.gear))
        within_reach = named if self.how == "carry" else [i for i in named if i.worn or i.place in ("neck", "feet")]
        return any(bool(item.damage) == (self.how == "wear broken") for item in within_reach)

    def _names(self, play: Play, item: Item) -> bool:
        kinds = (WEAPONS.at(play).get(item.weapon or ""), ARMOUR.at(play).get(item.armour or ""))
        names = (item.name, item.weapon, item.armour, *(kind.counts_as for kind in kinds if kind))
        return any(each in self.gear for each in names)


# The place and the time


@WORDS.word("phase", "it is the {phases} phase")
class InPhase(Condition):
    """Adventure, camp, town or winter."""

    phases: Annotated[tuple[Phase, ...], SOME]

    def holds(self, at: Moment, firing: Firing) -> bool:
        return firing.play.one(Delve).phase in self.phases


@WORDS.word("light", "it is {levels} where you stand")
class InLight(Condition):
    """How well you can see, counting the lights that reach you."""

    levels: Annotated[tuple[Sight, ...], SOME]

    def holds(self, at: Moment, firing: Firing) -> bool:
        play, holder = firing.play, at.holder
        return (sight(play, holder) if isinstance(holder, Character) else play.one(Delve).light) in self.levels


@WORDS.word("close quarters", "you are in close quarters")
class InCloseQuarters(Condition):
    """The GM has marked the area as tight."""

    def holds(self, at: Moment, firing: Firing) -> bool:
        return firing.play.one(Delve).close_quarters


@WORDS.word("condition", "it is {conditions}")
class TheCondition(Condition):
    """The condition that you are about to take."""

    conditions: Conditions

    def holds(self, at: Afflicting, firing: Firing) -> bool:
        return at.condition in self.conditions


@WORDS.word("cause", "it comes from {cause}")
class ByCause(Condition):
    """Whether the passing of turns brought the condition."""

    cause: Literal["the grind", "anything but the grind"] = "the grind"

    def holds(self, at: Afflicting, firing: Firing) -> bool:
        return at.grind == (self.cause == "the grind")


@WORDS.word("expense", "it is for {expenses}")
class TheExpense(Condition):
    """What you are paying for in town."""

    expenses: Annotated[tuple[Name, ...], SOME, Among(LIFESTYLE, "lifestyle costs")]

    def holds(self, at: Spending, firing: Firing) -> bool:
        return at.expense in self.expenses


# Magic


@WORDS.word("factor", "it was cast with {factors}")
class WithFactor(Condition):
    """One of the spell's factors, as the caster chose them."""

    factors: Annotated[tuple[Name, ...], SOME, Among(_factors, "spells’ factors", open=True)]

    def holds(self, at: Casting, firing: Firing) -> bool:
        return any(each in self.factors for each in at.factors)


@WORDS.word("casting", "you are casting a spell")
class IsCasting(Condition):
    """The test is to cast a spell or a prayer."""

    def holds(self, at: AboutATest, firing: Firing) -> bool:
        return isinstance(at.test.intent, Spellcasting)


@WORDS.word("cast from it", "you are casting a spell that it holds")
class CastFromIt(Condition):
    """The test is to cast a spell that is stored in this item."""

    packs = ITEMS

    def holds(self, at: AboutATest, firing: Firing) -> bool:
        return isinstance(at.test.intent, Spellcasting) and at.test.intent.origin == firing.source.name


@WORDS.word("outroll", "you beat the caster with as many dice as they had")
class Outroll(Condition):
    """The table rolls the caster's pool for you, and you need more successes than they got."""

    rolls = True

    def holds(self, at: Targeted, firing: Firing) -> bool:
        faces = [firing.draw(6) for _ in range(at.dice)]
        shown = [Shown(size=6, face=face, role="success" if is_success(face) else "") for face in faces]
        firing.tell(f"{counted(count(faces), 'success', 'successes')} against the caster’s {at.successes}.", shown)
        return count(faces) > at.successes
