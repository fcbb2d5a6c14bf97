"""The controls of the scene and the sheets that nobody waits for. Each move itself says whether it is allowed."""

from collections.abc import Iterator
from typing import get_args

from rushlight.engine import Bundle, Offer, OfferingControls, Play, offer
from rushlight.games.common.aids.rumors import Rumor
from rushlight.games.torchbearer.adventuring.delve import IN_TOWN, Delve, Phase
from rushlight.games.torchbearer.adventuring.town import LIFESTYLE
from rushlight.games.torchbearer.characters.conditions import ailments
from rushlight.games.torchbearer.characters.creatures import (
    HUNGRY,
    Character,
    Companion,
    Item,
    Monster,
    heroes,
    party,
)
from rushlight.games.torchbearer.characters.recovery import NEEDS_A_HEALER
from rushlight.wording import with_article

rules = Bundle()


@rules.hook
def offer_to_move_time_on(play: Play, event: OfferingControls) -> None:
    if not play.seat.is_gm:
        return
    delve = play.one(Delve)
    event.offers += [
        offer("Pass a turn", "turn.pass", {"expect": delve.this_turn}),
        offer("Roll an event", "phase.event"),
        offer("End session", "session.end", {"expect": str(delve.session)}),
    ]
    for phase in (each for each in get_args(Phase) if each != delve.phase):
        event.offers.append(offer(phase.capitalize(), "phase.begin", {"phase": phase, "expect": delve.phase}))


@rules.hook
def offer_what_is_on_a_sheet(play: Play, event: OfferingControls) -> None:
    resting = play.one(Delve).phase != "adventure"
    for creature in filter(play.controls, party(play)):
        it = {"creature": creature}
        event.offers.append(offer("Test Nature", "test.begin", it | {"skill": "Nature"}, actor=creature))
        if resting and ailments(play, creature):
            event.offers.append(offer("Recover", "recover", it, actor=creature))
        if isinstance(creature, Companion):
            event.offers += _handling(play, creature)
        elif isinstance(creature, Character):
            event.offers += _provisions(creature)
            event.offers += _rest(play, creature) if resting else _lights(creature)


def _meals(hero: Character) -> list[Item]:
    return [item for item in hero.items if not item.fault and {"food", "water"}.intersection(item.tags)]


def _provisions(hero: Character) -> Iterator[Offer]:
    for meal in _meals(hero)[:1] if hero.has(HUNGRY) else ():
        yield offer(f"Eat or drink: {meal.name}", "eat", {"hero": hero, "item": meal.id}, actor=hero)


def _lights(hero: Character) -> Iterator[Offer]:
    for light, item in {item.light: item for item in reversed(hero.items) if item.light and not item.damage}.items():
        yield offer(f"Light {with_article(light.lower())}", "light.kindle", {"hero": hero, "item": item.id}, actor=hero)


def _rest(play: Play, hero: Character) -> Iterator[Offer]:
    it = {"hero": hero}
    if hero.tax:
        yield offer("Recover Nature", "nature.recover", it, actor=hero)
    for friend in [each for each in heroes(play) if each.id != hero.id][:1] if hero.checks else ():
        yield offer(f"Give {friend.name} a check", "check.give", it | {"to": friend}, actor=hero)
    for patient in () if hero.lacks("Healer") else party(play):
        if any(map(patient.has, NEEDS_A_HEALER)):
            yield offer(f"Treat {patient.name}", "treat", it | {"patient": patient}, actor=hero)
    for cost in list(LIFESTYLE.at(play))[:1] if play.one(Delve).phase in IN_TOWN else ():
        yield offer(cost, "town.spend", it | {"cost": cost}, actor=hero)


def _handling(play: Play, animal: Companion) -> Iterator[Offer]:
    it, master = {"animal": animal}, play.maybe(Character, animal.master)
    yield offer("Bond", "animal.bond", it, actor=animal)
    yield offer("Command", "animal.command", it, actor=animal)
    yield offer("Teach a skill", "animal.teach", it | {"skill": {"name": "A new skill"}}, actor=animal)
    for skill in animal.skills[:1]:
        yield offer("Make a specialty", "animal.specialise", it | {"skill": skill.name}, actor=animal)
    for armour in [item.armour for item in master.items if item.armour][:1] if master else ():
        yield offer("Put armour on it", "animal.armour", it | {"armour": armour}, actor=animal)
    for item in animal.items:
        yield offer(f"Take off {item.name}", "animal.unarmour", it | {"item": item.id}, actor=animal)
    if ailments(play, animal):
        yield offer("Tend, for a check", "animal.tend", it, actor=animal)
    for meal in _meals(master)[:1] if master and animal.has(HUNGRY) else ():
        yield offer(f"Feed it: {meal.name}", "eat", {"hero": master, "item": meal.id, "feed": animal}, actor=animal)


@rules.hook
def offer_to_catch_animals(play: Play, event: OfferingControls) -> None:
    """One adventurer is named for each, and the form can name another."""
    wild = play.all(Monster, lambda each: each.audience.public and not (each.humanoid or each.is_dead))
    for hero in list(filter(play.controls, heroes(play)))[:1]:
        for animal in wild:
            it = {"hero": hero, "animal": animal}
            event.offers.append(
                offer(
                    "Trap it", "animal.trap", it | {"ob": play.one(Delve).ob if play.seat.is_gm else None}, actor=hero
                )
            )
            event.offers.append(offer("Take its young", "animal.hush", it, actor=hero))


@rules.hook
def offer_to_believe_rumors(play: Play, event: OfferingControls) -> None:
    for rumor in play.all(Rumor, lambda each: bool(each.owner)):
        for hero in [each for each in heroes(play) if each.owner == rumor.owner][:1]:
            args = {"rumor": rumor, "hero": hero, "becomes": "belief"}
            event.offers.append(offer("Make it a Belief", "rumor.adopt", args, actor=hero))
