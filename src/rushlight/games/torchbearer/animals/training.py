"""Teaching an animal, and what its skills are worth."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic.json_schema import SkipJsonSchema

from rushlight.engine import Bundle, Model, Name, Own, Play, Refused, Removing, picked_from
from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.animals.bonds import factor, handle, master_of
from rushlight.games.torchbearer.characters.advancement import Advanced
from rushlight.games.torchbearer.characters.creatures import ANGRY, AnimalSkill, Character, Companion, Item
from rushlight.games.torchbearer.conflicts.conflict import current
from rushlight.games.torchbearer.conflicts.events import Readying
from rushlight.games.torchbearer.gear.inventory import as_item, receive
from rushlight.games.torchbearer.packs import ARMOUR
from rushlight.games.torchbearer.rolls.events import Reckoning
from rushlight.games.torchbearer.rolls.intents import Upon
from rushlight.games.torchbearer.rolls.setbacks import Setback
from rushlight.games.torchbearer.rolls.test import Modifier, Test
from rushlight.wording import clipped, listed

rules = Bundle()

Trick = Literal["a new skill", "a specialty", "wearing armour", "a new Instinct", "a new Nature"]
Ground = Literal["in camp", "in town", "in the midst of danger"]
_GROUND = {"camp": "in camp", "town": "in town", "winter": "in town", "adventure": "in the midst of danger"}


class Lesson(Model):
    """The one thing about the animal that changes."""

    training: AnimalSkill | None = None
    wears_armour: bool | None = None
    instinct: str | None = None
    descriptors: tuple[str, ...] | None = None


class Training(Upon):
    purpose: Literal["train"] = "train"
    trick: Trick
    lesson: Lesson

    def achieved(self, play: Play, test: Test) -> None:
        animal = play.put(play.get(Companion, self.subject).but(**self.lesson.model_dump(exclude_none=True)))
        if skill := self.lesson.training:
            play.tell(f"{animal.name} will master {skill.name} when its Nature next rises.", tone="success")
        else:
            play.tell(f"{animal.name} takes to {self.trick}.", tone="success")


def _train(play: Play, animal: Companion, trick: Trick, lesson: Lesson) -> None:
    # A failed lesson can still be bought with a condition, and would then overwrite this one.
    for setback in play.all(Setback):
        if isinstance(failed := setback.test.intent, Training) and failed.subject == animal.id:
            raise Refused(f"An animal learns one thing at a time. The GM must first say {setback.label}.")
    factors = (factor(trick, Trick), factor(_GROUND[play.one(Delve).phase], Ground))
    intent = Training(subject=animal.id, trick=trick, lesson=lesson)
    taught = "to wear armour" if lesson.wears_armour else trick
    handle(play, animal, *factors, intent=intent, aim=f"to teach {animal.name} {taught}", ob=animal.nature)


def _require_no_lesson(animal: Companion) -> None:
    if animal.training:
        raise Refused(f"An animal learns one thing at a time. {animal.training.name} is done when its Nature rises.")


class NewSkill(AnimalSkill):
    specialty: SkipJsonSchema[bool] = False
    """Forms leave it out, since a specialty has a move of its own."""


@rules.move("animal.teach")
def teach_a_skill(play: Play, animal: Own[Companion], skill: NewSkill) -> None:
    """Start your animal on a skill, worth +1D. The GM says which actions and conflicts it serves."""
    _require_no_lesson(animal)
    learned = any(each.name == skill.name for each in animal.skills)
    if skill.specialty and not learned:
        raise Refused(f"A specialty is made of a skill that it has. Teach {animal.name} {skill.name} first.")
    if skill.specialty:
        teach_a_specialty(play, animal, skill.name)
        return
    if learned:
        raise Refused(f"{animal.name} has {skill.name} already.")
    _train(play, animal, "a new skill", Lesson(training=AnimalSkill(**dict(skill))))


@rules.move("animal.specialise")
def teach_a_specialty(
    play: Play, animal: Own[Companion], skill: Annotated[str, picked_from(argument="animal", field="skills")]
) -> None:
    """Make one of its skills a specialty, worth +1s. It has only one, for good."""
    _require_no_lesson(animal)
    for each in animal.skills:
        if each.specialty:
            raise Refused(f"{animal.name}’s specialty is {each.name}, and that can never change.")
    _train(play, animal, "a specialty", Lesson(training=_skill(animal, skill).but(specialty=True)))


@rules.move("animal.teach_armour")
def teach_it_to_wear_armour(play: Play, animal: Own[Companion]) -> None:
    """Get your animal used to armour."""
    if animal.wears_armour:
        raise Refused(f"{animal.name} takes armour already.")
    _train(play, animal, "wearing armour", Lesson(wears_armour=True))


@rules.move("animal.mould_instinct")
def mould_its_instinct(play: Play, animal: Own[Companion], instinct: Name) -> None:
    """Train a new Instinct into your animal."""
    _train(play, animal, "a new Instinct", Lesson(instinct=instinct))


@rules.move("animal.mould_nature")
def mould_its_nature(
    play: Play,
    animal: Own[Companion],
    old: Annotated[str, picked_from(argument="animal", field="descriptors")],
    new: Name,
) -> None:
    """Replace one of your animal's Nature descriptors."""
    if old not in animal.descriptors:
        raise Refused(f"{animal.name}’s descriptors are {listed(animal.descriptors)}.")
    descriptors = tuple(new if each == old else each for each in animal.descriptors)
    _train(play, animal, "a new Nature", Lesson(descriptors=descriptors))


@rules.move("animal.armour")
def put_armour_on_it(play: Play, animal: Own[Companion], armour: Annotated[str, picked_from(pack=ARMOUR.id)]) -> None:
    """Move a piece of armour from the master's gear onto a trained animal. What it wore there goes to the master."""
    master = master_of(play, animal)
    if not animal.wears_armour:
        raise Refused(f"{animal.name} must first be taught to wear armour.")
    item = min((each for each in master.items if each.armour == armour), key=_keeps_it, default=None)
    if not item:
        raise Refused(f"{master.name} has no {clipped(armour)} to put on it.")
    on_top = ARMOUR.entry(play, armour).on_top
    place = "head" if on_top else "torso"
    play.put(master.without(item))
    for old in (each for each in animal.items if each.place == place):
        take_off_its_armour(play, play.now(animal), old.id)
    animal = play.now(animal)
    play.put(animal.but(items=[*animal.items, as_item(item, animal).but(place=place)]))
    play.tell(f"{animal.name} now wears {master.name}’s {item.name}.")


def _keeps_it(item: Item) -> tuple[bool, bool]:
    """Of two alike, the animal gets a sound one before a broken one, and a spare before the master's own."""
    return bool(item.damage), item.worn


@rules.move("animal.unarmour")
def take_off_its_armour(
    play: Play, animal: Own[Companion], item: Annotated[str, picked_from(argument="animal", field="items")]
) -> None:
    """Move a piece of armour from an animal, living or dead, back to its master's gear."""
    worn, master = animal.item(item), play.maybe(Character, animal.master)
    if not master:
        raise Refused(f"{animal.name} has no master to take {worn.name}. The GM can name one by hand.")
    play.put(animal.without(worn))
    _hand_back(play, animal, worn, master)


def _hand_back(play: Play, animal: Companion, worn: Item, master: Character) -> None:
    play.tell(f"{master.name} takes {worn.name} off {animal.name}.")
    receive(play, master, worn)


@rules.hook
def its_armour_stays_behind(play: Play, event: Removing) -> None:
    if isinstance(animal := event.piece, Companion) and animal.items:
        if master := play.maybe(Character, animal.master):
            for item in animal.items:
                _hand_back(play, animal, item, play.now(master))
        else:
            play.tell(f"Gone with {animal.name}: {listed(item.name for item in animal.items)}.", tone="aside")


@rules.hook
def training_completes(play: Play, event: Advanced) -> None:
    animal = event.creature
    if isinstance(animal, Companion) and (skill := animal.training):
        others = [each for each in animal.skills if each.name != skill.name]
        play.put(animal.but(skills=[*others, skill], training=None))
        play.tell(f"{animal.name} has mastered {skill.name}: {'+1s' if skill.specialty else '+1D'}.", tone="success")


def _skill(animal: Companion, name: str) -> AnimalSkill:
    for skill in animal.skills:
        if skill.name == name:
            return skill
    raise Refused(f"{animal.name} has not learned “{clipped(name)}”.")


def _worth(animal: Companion, skills: Iterable[AnimalSkill]) -> Iterator[Modifier]:
    for skill in skills:
        if skill.specialty:
            yield Modifier(reason=skill.name, successes=1)
        elif not animal.has(ANGRY):
            yield Modifier(reason=skill.name, dice=1)


@rules.hook
def skills_in_a_conflict(play: Play, event: Readying) -> None:
    if animal := play.maybe(Companion, event.fighter.creature):
        kind = current(play).type
        event.modifiers += _worth(
            animal, (s for s in animal.skills if event.action in s.actions and kind.suits(s.conflicts))
        )


@rules.hook
def a_skill_in_a_test(play: Play, event: Reckoning) -> None:
    if isinstance(event.actor, Companion) and event.plan.trait and not event.test.intent.is_action:
        event.modifiers += _worth(event.actor, [_skill(event.actor, event.plan.trait)])
