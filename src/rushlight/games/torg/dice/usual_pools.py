"""What is rolled for someone who has picked no traits."""

from collections.abc import Iterable

from rushlight.engine import Bundle, Play
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import Trait
from rushlight.games.cortex.conflict.usual import ActingAsUsual
from rushlight.games.cortex.dice.pools import Attack
from rushlight.games.cortex.dice.roll import unmerged
from rushlight.games.cortex.dice.throwing import ReactingAsUsual
from rushlight.games.torg.cosms.reality import disconnection_of, is_barred
from rushlight.games.torg.setup import AXIOM, RESOURCE

rules = Bundle()


def axiom_of(attack: Attack) -> str | None:
    return next((die.name for die in unmerged(attack.dice) if die.set == AXIOM), None)


def _allowed(play: Play, actor: Actor, names: Iterable[str]) -> list[str]:
    """No resource is spent unasked, and one asset joins at most."""
    wanted: Iterable[Trait] = (trait for trait in map(actor.trait, names) if trait.set != RESOURCE)
    if disconnection_of(play, actor):
        wanted = filter(None, (_or_next_best(play, actor, trait) for trait in wanted))
    traits = {trait.name: trait for trait in wanted}.values()
    lesser_assets = sorted((trait for trait in traits if trait.is_asset), key=lambda trait: -trait.size)[1:]
    return [trait.name for trait in traits if trait not in lesser_assets]


def _or_next_best(play: Play, actor: Actor, trait: Trait) -> Trait | None:
    if not is_barred(play, actor, trait):
        return trait
    usable = (each for each in actor.in_set(trait.set) if not (each.shut_down or is_barred(play, actor, each)))
    return max(usable, key=lambda each: each.size, default=None)


def _with_axiom(actor: Actor, names: list[str], axiom: str) -> list[str]:
    others = [name for name in names if actor.trait(name).set != AXIOM]
    return [held.name, *others] if (held := actor.find(axiom)) and not held.shut_down else others


@rules.hook
def act_where_the_opponent_is_weakest(play: Play, event: ActingAsUsual) -> None:
    """The reaction is held to the action's axiom, so what counts is the lead in it."""
    actor, opponent = event.actor, event.opponent
    event.traits = _allowed(play, actor, event.traits)
    if opponent and (axioms := [axiom for axiom in actor.in_set(AXIOM) if not axiom.shut_down]):
        theirs = {axiom.name: axiom.size for axiom in opponent.in_set(AXIOM) if not axiom.shut_down}
        best = max(axioms, key=lambda axiom: (axiom.size - theirs.get(axiom.name, 0), axiom.size))
        event.traits = _with_axiom(actor, event.traits, best.name)


@rules.hook
def react_with_what_is_allowed(play: Play, event: ReactingAsUsual) -> None:
    event.traits = _allowed(play, event.defender, event.traits)
    if axiom := axiom_of(event.attack):
        event.traits = _with_axiom(event.defender, event.traits, axiom)
