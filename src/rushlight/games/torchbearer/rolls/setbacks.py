"""Failure: the GM's choice of a twist, or success with a condition."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import computed_field

from rushlight.engine import Bundle, Event, GmPlay, Offer, Play, Prompt, Question, Refused, Text, offer
from rushlight.games.torchbearer.characters.advancement import rated
from rushlight.games.torchbearer.characters.conditions import afflict, require_no_immunity
from rushlight.games.torchbearer.characters.creatures import FRESH, Character, Creature
from rushlight.games.torchbearer.gear.inventory import HandedOver
from rushlight.games.torchbearer.packs import CONDITIONS, ConditionName
from rushlight.games.torchbearer.rolls.events import Achieved
from rushlight.games.torchbearer.rolls.intents import with_an_intent
from rushlight.games.torchbearer.rolls.test import Result, Test, protect_all_but


def _with_its_tests_intent(setback: dict[str, Any]) -> dict[str, Any]:
    test = setback.get("test")
    return setback | {"test": with_an_intent(test)} if isinstance(test, dict) else setback


class Setback(Prompt):
    kind: Literal["setback"] = "setback"
    test: Test
    margin: int
    twist_only: str = ""
    """Why no condition can buy success."""
    suggestions: tuple[str, ...] = ()
    """Twists that the rules propose, and apply if the GM picks one."""
    tax: int | None = None
    """What success would cost in Resources."""

    upgrades = (_with_its_tests_intent,)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def shared_by(self) -> tuple[str, ...]:
        """The helpers who may take a condition too. Lending a wise is safe."""
        return tuple(each.helper for each in self.test.help if not each.wise)

    @property
    def label(self) -> str:
        return f"what comes of {self.test.label}"

    @property
    def subjects(self) -> Iterable[str | None]:
        return (self.test.actor, *self.test.intent.subjects)

    def questions(self, play: Play) -> Iterator[Question]:
        yield Question(None, f"say {self.label}")

    def replies(self, play: Play) -> Iterator[Offer]:
        it, actor = {"setback": self}, play.maybe(Creature, self.test.actor)
        yield offer("A twist", "setback.twist", it, usual=True)
        yield from (offer(twist, "setback.twist", it | {"twist": twist}) for twist in self.suggestions)
        if self.twist_only or not actor:
            return
        if self.tax is not None:
            taken = min(self.tax, actor.rating("Resources"))
            yield offer(f"Tax Resources by {taken}" if taken else "The cash covers the tax", "setback.tax", it)
        for each in CONDITIONS.at(play).values():
            if each.grind and not actor.has(each.name):
                yield offer(f"Success, and {each.name}", "setback.condition", it | {"condition": each.name})


protect_all_but(Setback, "twist_only", "tax")


@dataclass
class Failing(Event):
    setback: Setback

    def suggest(self, twist: str) -> None:
        self.setback = self.setback.but(suggestions=[*self.setback.suggestions, twist])


@dataclass
class Twisted(Event):
    test: Test
    twist: str


rules = Bundle(pieces=[Setback])


def set_back(play: Play, result: Result, twists: Iterable[str] = ()) -> None:
    test, margin = result.test, -result.margin
    tax = max(margin - test.cash, 0) if test.skill == "Resources" else None
    play.add(play.fire(Failing(Setback(test=test, margin=margin, tax=tax, suggestions=tuple(twists)))).setback)


@rules.hook
def a_roll_follows_its_gear(play: Play, event: HandedOver) -> None:
    for test in play.all(Test, lambda each: each.paid or each.stage != "building"):
        play.put(test.but(intent=test.intent.following(test, event)))
    for setback in play.all(Setback):
        test = setback.test
        play.put(setback.but(test=test.but(intent=test.intent.following(test, event))))


@rules.move("setback.twist")
def bring_a_twist(play: GmPlay, setback: Setback, twist: Text = "") -> None:
    """The test fails, and the story takes a turn."""
    play.remove(setback)
    play.tell(f"A twist for {setback.test.roller}{': ' + twist if twist else '.'}", tone="failure")
    if twist in setback.suggestions:
        play.fire(Twisted(setback.test, twist))


@rules.move("setback.condition")
def succeed_with_a_condition(
    play: GmPlay, setback: Setback, condition: ConditionName, helpers_take: ConditionName | None = None
) -> None:
    """The roller gets what they wanted and takes a condition. Their helpers may take one too."""
    if setback.twist_only:
        raise Refused(setback.twist_only)
    actor = play.get(Creature, setback.test.actor)
    if FRESH in (CONDITIONS.entry(play, name).name for name in (condition, helpers_take) if name):
        raise Refused("Fresh is no price to pay. Choose another condition.")
    if actor.has(condition):
        raise Refused(f"{actor.name} is already {condition}. Choose another condition, or a twist.")
    require_no_immunity(play, actor, condition)
    play.remove(setback)
    play.tell(f"{actor.name} {actor.verb('succeeds')}, at a price.")
    afflict(play, actor, condition)
    for each in setback.shared_by:
        if helpers_take and (helper := play.maybe(Creature, each)):
            afflict(play, helper, helpers_take)
    play.fire(Achieved(setback.test))


@rules.move("setback.tax")
def succeed_with_taxed_resources(play: GmPlay, setback: Setback) -> None:
    """A failed Resources test succeeds, and the rating drops by the margin less the cash dice."""
    if setback.tax is None:
        raise Refused("Only a failed Resources test can be taxed.")
    hero = play.get(Character, setback.test.actor)
    if not hero.resources:
        raise Refused(f"{hero.name} has Resources 0, so there is nothing to tax. Give a twist or a condition.")
    left = max(hero.resources - max(setback.tax, 0), 0)
    play.remove(setback)
    play.put(rated(hero, "Resources", left) if left != hero.resources else hero)
    play.tell(f"{hero.name} finds the money, and is left with Resources {left}.")
    play.fire(Achieved(setback.test))
