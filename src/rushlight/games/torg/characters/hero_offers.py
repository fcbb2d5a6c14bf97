"""What Torg adds to a hero's choices: spending plot points, reconnecting, and getting gear back."""

from collections.abc import Iterator

from rushlight.engine import Bundle, Offer, Offering, OfferingControls, Play, Question, answering_seat, offer
from rushlight.games.cortex.characters.actors import Actor, Character, party
from rushlight.games.cortex.characters.presence import standing
from rushlight.games.cortex.characters.traits import SPECIALTY, free_name
from rushlight.games.cortex.conflict.order import ActionOrder
from rushlight.games.cortex.conflict.turns import OfferingTurn
from rushlight.games.cortex.conflict.usual import usual_pool
from rushlight.games.cortex.dice.ones import Opportunities
from rushlight.games.cortex.scenes import Scene
from rushlight.games.cortex.sfx.using import TriggeredLimit
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.games.torg.characters.spends import resource_price
from rushlight.games.torg.cosms.reality import disconnection_of
from rushlight.games.torg.setup import POWER, RESOURCE

rules = Bundle()


def _falls_to_this_seat(play: Play, hero: Character) -> bool:
    return play.seat.id in (hero.owner, answering_seat(play, hero))


def _spenders(play: Play) -> list[Character]:
    """Nobody waits for these spends, so the GM is not offered them for a player who is here."""
    return [hero for hero in party(play) if hero.plot_points and _falls_to_this_seat(play, hero)]


def _activation(ones: Opportunities, hero: Character, label: str, on: str, trait: str = "") -> Offer:
    args = {"opportunities": ones, "actor": hero, "on": on, "trait": trait}
    return offer(label, "opportunity.activate", args, actor=hero, prompt=ones)


@rules.hook
def offer_the_gms_opportunity(play: Play, event: Offering) -> None:
    # One is as good as another, and the oldest lapses first.
    for ones in play.all(Opportunities)[:1]:
        for hero in _spenders(play):
            event.offers += [
                _activation(ones, hero, "A d8 push, for 1 PP", "push"),
                _activation(ones, hero, "A d10 stunt, for 1 PP", "stunt"),
            ]
            price = resource_price(play, hero)
            for trait in hero.traits:
                if trait.set == POWER and trait.shut_down:
                    on, label = "power", f"Restore {trait.name}, for 1 PP"
                elif trait.is_asset:
                    on, label = "asset", f"Step up {trait.name}, for 1 PP"
                elif trait.set == SPECIALTY:
                    on, label = "resource", f"A resource from {trait.name}, for {price} PP"
                else:
                    continue
                event.offers.append(_activation(ones, hero, label, on, trait.name))


@rules.hook
def offer_another_kind_of_stress(play: Play, event: Offering) -> None:
    kinds = play.one(CortexRules).stress_kinds
    for hero in play.all(Character, lambda each: each.is_pc and each.plot_points > 0):
        if not ((hit := hero.last_hit) and hit.name in kinds and _falls_to_this_seat(play, hero)):
            continue
        event.questions.append(Question(hero, f"take that {hit.name} d{hit.size} as another kind", optional=True))
        event.offers += [
            offer(f"Take it as {kind}, for 1 PP", "stress.shift", {"actor": hero, "to": kind}, actor=hero)
            for kind in kinds
            if kind != hit.name
        ]


@rules.hook
def offer_to_refuse_a_limit(play: Play, event: Offering) -> None:
    for limit in play.all(TriggeredLimit, lambda each: not each.refused):
        actor = play.maybe(Actor, limit.actor)
        event.offers.append(offer(f"Refuse {limit.name}", "limit.refuse", {"limit": limit}, actor=actor, prompt=limit))


def _reconnecting(play: Play, actor: Actor) -> Iterator[Offer]:
    if disconnection_of(play, actor):
        yield offer("Reconnect", "reality.reconnect", {"actor": actor, "pool": usual_pool(play, actor)}, actor=actor)


@rules.hook
def offer_to_spend_a_turn_reconnecting(play: Play, event: OfferingTurn) -> None:
    event.offers += _reconnecting(play, event.actor)


@rules.hook
def offer_to_reconnect_at_leisure(play: Play, event: Offering) -> None:
    for actor in () if play.one(ActionOrder).round else standing(play):
        event.offers += _reconnecting(play, actor)


@rules.hook
def list_the_sheets_controls(play: Play, event: OfferingControls) -> None:
    for actor in filter(play.controls, standing(play)):
        event.offers += _reconnecting(play, actor)
        for trait in actor.traits:
            if trait.shut_down and trait.set != POWER:
                args = {"actor": actor, "trait": trait.name, "pool": usual_pool(play, actor)}
                event.offers.append(offer(f"Recover {trait.name}", "trait.recover", args, actor=actor))


@rules.hook
def list_calling_on_a_resource(play: Play, event: OfferingControls) -> None:
    for hero in _spenders(play) if play.one(Scene).downtime else ():
        for best in sorted(hero.in_set(SPECIALTY), key=lambda trait: -trait.size)[:1]:
            name = free_name(f"{best.name} {RESOURCE}", "another", (trait.name for trait in hero.traits))
            args = {"actor": hero, "specialty": best.name, "name": name}
            label = f"Call on a resource, for {resource_price(play, hero)} PP"
            event.offers.append(offer(label, "resource.make", args, actor=hero))
