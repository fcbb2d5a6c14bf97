"""Whom an open test waits for, and what the roller and their friends may do about it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import ParamSpec

from rushlight.engine import Bundle, MoveMade, Offer, OfferingControls, Play, Prompt, Question, Refused, offer, withdraw
from rushlight.engine.prompts import withdraw_orphans
from rushlight.games.torchbearer.characters.conditions import PartyChanged
from rushlight.games.torchbearer.characters.creatures import Character, Creature, party
from rushlight.games.torchbearer.rolls.building import ready_to_roll, require_free_to_call_off
from rushlight.games.torchbearer.rolls.flow import rules_to_try
from rushlight.games.torchbearer.rolls.helping import require_able_to_help
from rushlight.games.torchbearer.rolls.pools import Pool, from_a_trait
from rushlight.games.torchbearer.rolls.setbacks import Setback
from rushlight.games.torchbearer.rolls.test import Asking, Plan, Test
from rushlight.wording import listed

P = ParamSpec("P")

rules = Bundle()


def allows(rule: Callable[P, object], *args: P.args, **named: P.kwargs) -> bool:
    """Asks a move's own check, where the answer decides which offer is the usual one."""
    try:
        rule(*args, **named)
    except Refused:
        return False
    return True


@rules.hook
def ask_for_help(play: Play, event: Asking) -> None:
    """Help is usual in a conflict, where a helper has no failure to share. It comes before the roll that ends it."""
    test = event.test
    if test.stage != "building" or test.automatic or test.recovery:
        return
    busy = {test.actor, *(each.helper for each in test.help)}
    for friend in party(play):
        if friend.id in busy or (test.helpers is not None and friend.id not in test.helpers):
            continue
        ways = [None, *(friend.wises if isinstance(friend, Character) else ())]
        able = list(islice((wise for wise in ways if allows(require_able_to_help, test, friend, wise)), 1))
        if able:
            event.questions.append(Question(friend, f"help {test.roller}", optional=True))
        for wise in ways if play.controls(friend) else ():
            args, usual = {"test": test, "helper": friend, "wise": wise}, test.in_conflict and [wise] == able
            event.offers.append(offer(f"{wise or 'Help'} +1D", "test.help", args, actor=friend, usual=usual))


@rules.hook
def ask_for_the_roll(play: Play, event: Asking) -> None:
    test, it = event.test, {"test": event.test}
    if test.stage != "building" or test.automatic:
        return
    actor = play.maybe(Creature, test.actor)
    plans = {f"Roll {test.skill}": Plan()}
    if isinstance(actor, Character) and actor.lacks(test.skill):
        plans = {"Roll Beginner’s Luck": Plan(), "Roll Nature": Plan(use_nature=True)}
    usual, pool = _first_allowed(play, test, plans.values())
    is_ours = not actor or play.controls(actor)
    extras = list(_extras(test, actor, pool)) if is_ours and pool and test.in_conflict else []
    for label, plan in plans.items() if is_ours else ():
        event.offers.append(offer(label, "test.roll", it | {"plan": plan}, actor=actor, usual=plan is usual))
        for names, more in extras:
            args = it | {"plan": plan.but(**more)}
            event.offers.append(offer(f"{label}, with {listed(names)}", "test.roll", args, actor=actor))
    if may_call_off := allows(require_free_to_call_off, play, test):
        event.offers.append(offer("Call off the test", "test.cancel", it, actor=actor, usual=not usual))
    if usual or may_call_off:
        who = f" for {test.roller}" if not actor else ""
        event.questions.append(Question(actor, f"roll {test.skill} {test.aim}".strip() + who))
    else:
        event.questions.append(Question(None, f"skip {test.label}, which cannot be rolled"))
        event.offers.append(offer("Skip", "discard", {"piece": test}, usual=True))


def _first_allowed(play: Play, test: Test, plans: Iterable[Plan]) -> tuple[Plan | None, Pool | None]:
    for plan in plans:
        with suppress(Refused):
            return plan, ready_to_roll(play, test, plan)[0]
    return None, None


def _extras(test: Test, actor: Creature | None, pool: Pool) -> Iterator[tuple[list[str], dict[str, object]]]:
    """The likeliest things to bring to a roll in a conflict, with their names. The tray can make any other plan."""
    optional = [each for each in pool.ruled.choices if not each.lacking] if pool.ruled else []
    trait: dict[str, dict[str, object]] = {}
    persona: dict[str, dict[str, object]] = {}
    if isinstance(actor, Character) and test.intent.is_action:
        able = [each for each in actor.traits if allows(from_a_trait, actor, each)]
        trait = {best.name: {"trait": best.name} for best in sorted(able, key=lambda each: -each.level)[:1]}
        if points := actor.persona_for_a_roll:
            persona = {"tapped Nature": {"tap_nature": True}, f"{points} Persona": {"persona": points}}
    for ticked in ([], *([each] for each in optional), *([optional] if len(optional) > 1 else ())):
        for spent in ({}, *({name: more} for name, more in persona.items())):
            if names := [*(each.name for each in ticked), *trait, *spent]:
                fields = {field: value for more in (trait | spent).values() for field, value in more.items()}
                yield names, fields | {"using": [each.key for each in ticked]}


@rules.hook
def ask_whether_it_stands(play: Play, event: Asking) -> None:
    test, actor = event.test, play.maybe(Creature, event.test.actor)
    if test.offers and actor:
        event.questions.append(Question(actor, "say whether the roll stands"))
        event.offers += _second_chances(test, actor) if isinstance(actor, Character) else ()
        for each in rules_to_try(play, test) if "rule" in test.offers else ():
            args = {"test": test, "rule": each.key}
            event.offers.append(offer(f"{each.name} ({each.text})", "test.rule", args, actor=actor))
        event.offers.append(offer("Let it stand", "test.accept", {"test": test}, actor=actor, usual=True))


def _second_chances(test: Test, hero: Character) -> Iterator[Offer]:
    it = {"test": test}
    if "luck" in test.offers:
        yield offer("Fate: add for sixes", "test.luck", it, actor=hero)
    for wise in hero.wises:
        if "reroll one" in test.offers:
            yield offer(f"{wise}: Fate rerolls one", "test.reroll", it | {"wise": wise}, actor=hero)
        if "reroll all" in test.offers:
            yield offer(f"{wise}: Persona rerolls all", "test.reroll", it | {"wise": wise, "every": True}, actor=hero)
    for trait in hero.traits if "give up tie" in test.offers else ():
        yield offer(f"{trait.name}: lose, for 2 checks", "test.give_up", it | {"trait": trait.name}, actor=hero)


@rules.hook
def offer_to_change_a_test(play: Play, event: OfferingControls) -> None:
    for test in play.all(Test, lambda each: each.stage == "building"):
        event.offers += _changes(play, test)


def _changes(play: Play, test: Test) -> Iterator[Offer]:
    it = {"test": test}
    for each in test.help:
        if helper := play.maybe(Creature, each.helper):
            args = it | {"helper": helper}
            yield offer(f"{each.wise or 'Help'} +1D", "test.unhelp", args, actor=helper, prompt=test)
    if test.automatic:
        yield offer("Roll for them", "test.roll", it, actor=play.maybe(Creature, test.actor), prompt=test)
    elif not test.in_conflict:
        yield offer("Free", "test.terms", it | {"free": not test.free}, prompt=test)
        yield offer("Versus", "test.oppose", it, prompt=test)


@rules.hook
def nobody_waits_for_the_dead(play: Play, event: PartyChanged) -> None:
    dead = {each.id for each in play.all(Creature, lambda each: each.is_dead)}
    for prompt in play.all(Prompt) if dead else ():
        test = prompt.test if isinstance(prompt, Setback) else prompt
        needs = (test.actor, *test.intent.living_subjects) if isinstance(test, Test) else prompt.subjects
        if dead.intersection(needs) and play.has(prompt.id):
            withdraw(play, prompt)


@rules.hook
def a_death_set_by_hand_counts_too(play: Play, event: MoveMade) -> None:
    if event.name == "override" and play.all(Creature, lambda each: each.is_dead):
        play.fire(PartyChanged())
        withdraw_orphans(play)
