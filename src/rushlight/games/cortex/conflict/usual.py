"""The pool, the aim and the target that most people would choose, for the actions that are offered."""

from dataclasses import dataclass

from rushlight.engine import Event, Offer, Play, offer
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.presence import opponents_of, standing, with_the_party
from rushlight.games.cortex.characters.traits import COMPLICATION, STRESS, Trait
from rushlight.games.cortex.conflict.aims import Aim, refusal_of
from rushlight.games.cortex.conflict.order import ActionOrder
from rushlight.games.cortex.dice.pools import Picks
from rushlight.games.cortex.table_rules import CortexRules

_WITHOUT_STRESS = "On the ropes"


@dataclass
class ActingAsUsual(Event):
    """A hook may change which traits are offered for an action. What it leaves must make a legal pool."""

    actor: Actor
    opponent: Actor | None
    traits: list[str]


def usual_pool(play: Play, actor: Actor, opponent: Actor | None = None) -> Picks:
    """Someone with no trait left to roll still gets the smallest die."""
    many = {each.id for each in actor.rules_at(play).sets if each.many}
    names = actor.usual_traits
    best: dict[str, str] = {}
    for trait in sorted(map(actor.trait, names), key=lambda trait: -trait.size):
        best.setdefault(trait.name if trait.set in many else trait.set, trait.name)
    traits = play.fire(ActingAsUsual(actor, opponent, [name for name in names if name in best.values()])).traits
    return Picks(traits=tuple(traits), extra="" if traits or actor.base_dice else "d4")


def usual_aim(play: Play, target: Actor) -> Aim:
    """More of the stress that they have most of, since only one kind has to pass d12."""
    kinds = play.one(CortexRules).stress_kinds
    if not kinds:
        return Aim(kind="complication", name=_WITHOUT_STRESS)
    sizes = {trait.name: trait.size for trait in target.in_set(STRESS)}
    return Aim(kind="stress", name=max(kinds, key=lambda kind: sizes.get(kind, 0)))


def usual_target(play: Play, actor: Actor) -> Actor | None:
    """The party finishes off whoever is worst hurt. The GM spreads attacks around, so that everyone has a part."""
    opponents = opponents_of(play, actor)
    if not opponents:
        return None
    if with_the_party(actor):
        return max(opponents, key=lambda each: max((trait.size for trait in _ailments(each)), default=0))
    place = sum(each.id < actor.id for each in opponents_of(play, opponents[0]))
    return opponents[(place + max(play.one(ActionOrder).round - 1, 0)) % len(opponents)]


def attack(play: Play, actor: Actor, target: Actor, *, usual: bool = False) -> Offer:
    args = {"actor": actor, "pool": usual_pool(play, actor, target), "against": target, "aim": usual_aim(play, target)}
    return offer(f"Attack {target.name}", "act", args, actor=actor, usual=usual)


def first_aid(play: Play, actor: Actor) -> list[Offer]:
    """A try at easing the worst that anyone in the party suffers, of what this one may treat."""
    patients = [each for each in standing(play) if with_the_party(each)] if with_the_party(actor) else []
    ailments = [(each, trait) for each in patients for trait in treatable(play, actor, each)]
    return [_ease(play, actor, *max(ailments, key=lambda pair: pair[1].size))] if ailments else []


def barred_self_care(play: Play, actor: Actor) -> list[Offer]:
    """These are all refused, so that a screen can leave them out of its choice of effects."""
    allowed = treatable(play, actor, actor)
    return [_ease(play, actor, actor, trait) for trait in _ailments(actor) if trait not in allowed]


def treatable(play: Play, helper: Actor, patient: Actor) -> list[Trait]:
    return [trait for trait in _ailments(patient) if not refusal_of(play, helper, easing(patient, trait))]


def easing(patient: Actor, ailment: Trait) -> Aim:
    return Aim(kind="recover", name=ailment.name, target=patient.id)


def _ease(play: Play, actor: Actor, patient: Actor, ailment: Trait) -> Offer:
    args = {"actor": actor, "pool": usual_pool(play, actor), "aim": easing(patient, ailment)}
    return offer(f"Ease {patient.whose} {ailment.name}", "act", args, actor=actor)


def _ailments(actor: Actor) -> list[Trait]:
    return [trait for trait in actor.traits if trait.set in (STRESS, COMPLICATION)]
