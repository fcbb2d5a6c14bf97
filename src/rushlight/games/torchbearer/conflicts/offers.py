"""What moves a conflict on, from its start to its terms. No offer reads a script, so none can give one away."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rushlight.engine import Bundle, Offer, Offering, OfferingControls, Play, Question, offer
from rushlight.games.common.characters.bestiary import so_many
from rushlight.games.torchbearer.characters.creatures import Companion, Creature, Monster, heroes
from rushlight.games.torchbearer.characters.monsters import habits_of
from rushlight.games.torchbearer.conflicts.arming import weapon_choices
from rushlight.games.torchbearer.conflicts.choices import undecided
from rushlight.games.torchbearer.conflicts.conflict import (
    SIDES,
    Conflict,
    Fighter,
    Side,
    slain,
    speaker,
    teammates,
    under_way,
)
from rushlight.games.torchbearer.conflicts.scripts import seats_of_the_foes, usual_order
from rushlight.games.torchbearer.conflicts.starting import require_possible
from rushlight.games.torchbearer.packs import ACTIONS, CONFLICT_TYPES, Action, ConflictType
from rushlight.games.torchbearer.rolls.offers import allows
from rushlight.wording import clipped, listed

rules = Bundle()

# Thirteen of the 64, the usual one first. Each can hurt whatever it meets, so any run of them ends the conflict.
SCRIPTS: tuple[tuple[Action, ...], ...] = (
    ("Attack", "Attack", "Attack"),
    ("Maneuver", "Attack", "Feint"),
    ("Attack", "Feint", "Defend"),
    ("Feint", "Defend", "Attack"),
    *((first, "Attack", "Attack") for first in ACTIONS[1:]),
    *(("Attack", second, "Attack") for second in ACTIONS[1:]),
    *(("Attack", "Attack", third) for third in ACTIONS[1:]),
)


def in_sight(play: Play) -> list[Monster]:
    """The strongest is first, and so their captain."""
    foes = play.all(Monster, lambda each: each.audience.public and not each.is_dead)
    return sorted(foes, key=lambda each: (-each.might, -each.nature))


def by_preference(play: Play, foes: Sequence[Monster]) -> list[ConflictType]:
    """Fights come first, and after them whatever the first foe has a disposition for."""
    written = habits_of(play, foes[0]).dispositions if foes else {}
    kinds = (each for each in CONFLICT_TYPES.at(play).values() if not each.tames)
    return sorted(kinds, key=lambda kind: (not kind.is_fight, not kind.is_fight and kind.name not in written))


@rules.hook
def offer_to_start(play: Play, event: Offering) -> None:
    if play.seat.is_gm and not play.all(Conflict):
        event.offers += (each.but(usual=not at) for at, each in enumerate(_starts(play, in_sight(play))))


@rules.hook
def offer_an_ambush(play: Play, event: OfferingControls) -> None:
    """The GM's form for a hidden monster opens with the same choices as for one in sight."""
    if play.seat.is_gm and not play.all(Conflict):
        for monster in play.all(Monster, lambda each: not (each.audience.public or each.is_dead)):
            event.offers += islice(_starts(play, [monster]), 1)


def _starts(play: Play, foes: Sequence[Monster]) -> Iterator[Offer]:
    """The most skilled come first, as captain and in the order of acting. Animals that have fought before join in."""
    if not (foes and (team := heroes(play))):
        return
    masters = {hero.id for hero in team}
    animals = play.all(Companion, lambda each: each.has_fought and each.master in masters and not each.is_dead)
    against = clipped(listed(each.name for each in foes))
    for kind in by_preference(play, foes):
        ranked = sorted(team, key=lambda hero: -max(map(hero.rating, kind.disposition)))
        if allows(require_possible, play, kind, ranked, foes):
            args = {"type": kind.name, "captain": ranked[0], "foes": foes, "party": [*ranked, *animals]}
            yield offer(f"Start a conflict with {against}: {kind.name}", "conflict.start", args)


@rules.hook
def offer_any_conflict(play: Play, event: OfferingControls) -> None:
    """The GM's form can change all of it, so this names one that no Might and no darkness bars."""
    kinds = sorted(CONFLICT_TYPES.at(play).values(), key=lambda kind: (kind.is_fight, not kind.in_darkness))
    if play.seat.is_gm and kinds and (team := heroes(play)):
        args = {"type": kinds[0].name, "captain": team[0], "stranger": {"name": "A stranger"}}
        event.offers.append(offer("New conflict", "conflict.start", args))


def _those_who_may_arm(play: Play, conflict: Conflict) -> Iterator[tuple[Fighter, Creature]]:
    for fighter in conflict.fighters if conflict.stage == "scripting" else ():
        if fighter.hp and (creature := play.maybe(Creature, fighter.creature)) and play.controls(creature):
            yield fighter, creature


@rules.hook
def offer_weapons(play: Play, event: Offering) -> None:
    conflict = under_way(play)
    for fighter, creature in _those_who_may_arm(play, conflict) if conflict else ():
        arming = weapon_choices(play, fighter)
        others = [name for name in arming.choices if name != fighter.wields]
        if others:
            event.questions.append(Question(creature, "change weapons", optional=True))
        for name in others:
            label = f"{fighter.name} {'casts and spends' if name in arming.costs else 'takes up'} {name}"
            event.offers.append(offer(label, "conflict.arm", {"fighter": fighter.id, "weapon": name}, actor=creature))


def _own_teammate(play: Play, conflict: Conflict, side: Side) -> Creature | None:
    return next((each for each in teammates(play, conflict, side) if each.owner == play.seat.id), None)


def _scripts(conflict: Conflict, side: Side) -> Iterator[list[dict[str, str]]]:
    """Someone who may not take an action takes another, a Maneuver if they may."""
    order, barred = usual_order(conflict, side), conflict.type.captain_only if side == "party" else ()

    def taken(fighter: str, action: Action) -> Action:
        may_not = action in barred and fighter != conflict.party.captain
        return next((each for each in reversed(ACTIONS) if each not in barred), action) if may_not else action

    for actions in dict.fromkeys(tuple(map(taken, order, each)) for each in SCRIPTS):
        yield [{"fighter": fighter, "action": action} for fighter, action in zip(order, actions, strict=True)]


@rules.hook
def offer_scripts(play: Play, event: Offering) -> None:
    """One player is waited for, and any teammate may write it. With nobody here to, the GM does."""
    conflict = under_way(play)
    if not conflict or conflict.stage == "disposition":
        return
    for side in (side for side in SIDES if conflict.standing(side) and not conflict.team(side).scripted):
        asked = speaker(play, conflict, side, but=seats_of_the_foes(play, conflict) if side == "party" else ())
        event.questions.append(Question(asked, f"script for the {side}"))
        own = _own_teammate(play, conflict, side)
        for place, deeds in enumerate(_scripts(conflict, side) if play.seat.is_gm or own else ()):
            label = f"Script for the {side}: {', '.join(deed['action'] for deed in deeds)}"
            args = {"side": side, "deeds": deeds, "expect": conflict.this_round}
            event.offers.append(offer(label, "conflict.script", args, actor=own or asked, usual=not place))


@rules.hook
def offer_the_reveal(play: Play, event: Offering) -> None:
    conflict = under_way(play)
    if conflict and all(conflict.team(side).scripted for side in SIDES) and not undecided(play):
        event.questions.append(Question(None, f"reveal action {conflict.next_action}"))
        label, args = f"Reveal action {conflict.next_action}", {"expect": conflict.this_action}
        event.offers.append(offer(label, "conflict.reveal", args, usual=play.seat.is_gm))


@rules.hook
def offer_reactions(play: Play, event: Offering) -> None:
    conflict = under_way(play)
    if not conflict:
        return
    for each in conflict.reactions:
        if creature := play.maybe(Creature, conflict.fighter(each.fighter).creature):
            event.questions.append(Question(creature, "act before the dice", optional=True))
            event.offers.append(
                offer(
                    each.name,
                    each.move,
                    {"fighter": each.fighter} | ({"rule": each.rule} if each.rule else {}),
                    actor=creature,
                )
            )


@rules.hook
def offer_the_terms(play: Play, event: Offering) -> None:
    for conflict in play.all(Conflict, lambda each: each.stage == "over"):
        event.questions.append(Question(None, "set the terms"))
        it, dying = (
            {"expect": conflict.id},
            clipped(listed(so_many(each.headcount, each.name) for each in slain(play, conflict))),
        )
        label = f"End it, and mark {dying} dead" if slain(play, conflict) else "End the conflict"
        event.offers.append(offer(label, "conflict.close", it, usual=True))
        if slain(play, conflict):
            event.offers.append(
                offer(f"End it, and spare {dying}", "conflict.close", it | {"spare_the_monsters": True})
            )


@rules.hook
def offer_a_conflicts_controls(play: Play, event: OfferingControls) -> None:
    conflict = under_way(play)
    if not conflict:
        return
    event.offers.append(offer("Call off", "conflict.close", {"expect": conflict.id}))
    for side in (side for side in SIDES if conflict.team(side).scripted):
        event.offers.append(offer("Take back", "conflict.unscript", {"side": side}))
    for fighter, creature in _those_who_may_arm(play, conflict):
        it = {"fighter": fighter.id}
        makeshift = it | {"name": "Whatever is at hand", "action": "Attack"}
        event.offers.append(offer("Improvise a weapon", "conflict.improvise", makeshift, actor=creature))
        if fighter.may_favour:
            args = it | {"action": fighter.favoured or "Attack"}
            event.offers.append(offer("Favour an action", "conflict.favour", args, actor=creature))
