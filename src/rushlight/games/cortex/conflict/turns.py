"""What is on offer in a fight: starting action order, each turn of it, and ending it."""

from dataclasses import dataclass

from rushlight.engine import Bundle, Event, Offer, Offering, OfferingControls, Play, Prompt, Question, offer
from rushlight.games.common.table.seats import is_away
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.attached import AttachedPrompt
from rushlight.games.cortex.characters.presence import (
    acting_for,
    both_sides_stand,
    in_play,
    opponents_of,
    with_the_party,
)
from rushlight.games.cortex.conflict.order import ActionOrder, Sides, may_go_next, takes_turns
from rushlight.games.cortex.conflict.usual import attack, barred_self_care, first_aid, usual_pool, usual_target

rules = Bundle()


@dataclass
class OfferingTurn(Event):
    """Someone has the turn, and has yet to use it. A hook may add to what they are offered, or replace it.

    If it leaves no usual offer, the usual thing is to hand the turn on.
    """

    actor: Actor
    offers: list[Offer]


def a_fight_could_start(play: Play) -> bool:
    return not play.one(ActionOrder).round and both_sides_stand(play)


def is_held(play: Play) -> bool:
    """A turn waits while any prompt needs an answer."""
    return bool(play.derived(_awaited))


def _awaited(play: Play) -> list[Prompt]:
    return [prompt for prompt in play.all(Prompt) if not all(each.optional for each in prompt.questions(play))]


def has_the_turn(play: Play) -> Actor | None:
    """Nobody has it once its holder has left play. The GM then says who goes next."""
    current = play.one(ActionOrder).current
    return next((actor for actor in in_play(play) if actor.id == current), None)


def _is_decided(play: Play) -> bool:
    """An order that never had two sides, such as a chase, goes on until the GM ends it."""
    met = play.one(Sides).met or any(each.taken_out and not with_the_party(each) for each in in_play(play))
    return not takes_turns(play) or (met and not both_sides_stand(play))


def _waits_for_the_turn(play: Play) -> bool:
    acted, awaited = play.one(ActionOrder).begun, play.derived(_awaited)
    can_wait = (acted and isinstance(each, AttachedPrompt) and not each.holds_the_hand_on for each in awaited)
    return all(can_wait) and not _is_decided(play)


@rules.hook
def offer_the_fight(play: Play, event: Offering) -> None:
    order = play.one(ActionOrder)
    if not order.round:
        event.offers += _starts(play) if a_fight_could_start(play) else []
    elif _waits_for_the_turn(play):
        _offer_the_turn(play, event)
    elif not is_held(play):
        event.questions.append(Question(None, "end action order"))
        event.offers.append(_end(order).but(usual=True))


def _offer_the_turn(play: Play, event: Offering) -> None:
    actor, order = has_the_turn(play), play.one(ActionOrder)
    acting = actor if actor and not (order.begun or actor.taken_out) else None
    actions = play.fire(OfferingTurn(acting, _actions(play, acting))).offers if acting else []
    event.questions.append(Question(actor, "take a turn" if acting else "choose who goes next"))
    event.offers += actions + _passes(play, usual=not any(each.usual for each in actions))
    if not both_sides_stand(play):
        event.offers.append(_end(order))


def _actions(play: Play, actor: Actor) -> list[Offer]:
    if not play.controls(actor):
        return []
    usual = usual_target(play, actor)
    attacks = [attack(play, actor, each, usual=each is usual) for each in opponents_of(play, actor)]
    return attacks + first_aid(play, actor)


def _passes(play: Play, *, usual: bool) -> list[Offer]:
    """As a rule the turn goes to someone else, who is here, and to the other side before one's own."""
    actor = has_the_turn(play)
    if not (play.controls(actor) if actor else play.seat.is_gm):
        return []
    expect, allowed = play.one(ActionOrder).turn, may_go_next(play)
    ours = bool(actor and with_the_party(actor))
    best = min(allowed, key=lambda to: (is_away(play, to), to is actor, with_the_party(to) == ours), default=None)
    return [
        offer(
            f"Hand the turn to {to.name}",
            "order.pass",
            {"to": to, "expect": expect},
            actor=actor,
            usual=usual and to is best,
        )
        for to in allowed
    ]


def _starts(play: Play) -> list[Offer]:
    able = takes_turns(play)
    best = min(able, key=lambda actor: (is_away(play, actor), not actor.is_pc), default=None)
    return [
        offer(f"Start action order with {first.name}", "order.start", {"first": first}, usual=first is best)
        for first in able
    ]


def _end(order: ActionOrder) -> Offer:
    return offer("End action order", "order.end", {"expect": order.turn})


@rules.hook
def list_what_is_allowed_out_of_turn(play: Play, event: OfferingControls) -> None:
    order = play.one(ActionOrder)
    if not order.round:
        event.offers += _starts(play) if play.seat.is_gm and not a_fight_could_start(play) else []
        return
    event.offers.append(_end(order))
    if not _waits_for_the_turn(play):
        event.offers += _passes(play, usual=False)


@rules.hook
def list_who_can_roll_against_whom(play: Play, event: OfferingControls) -> None:
    """Each one that the seat may roll for has a test, and each other one in play is named as an opponent.

    So a screen can tell from these who is in play. The seat's own also have their usual attack.
    """
    present, own = in_play(play), {actor.id for actor in acting_for(play)}
    rollers = [actor for actor in present if actor.rolls_alone and play.controls(actor)]
    for actor in rollers:
        args = {"actor": actor, "pool": usual_pool(play, actor)}
        event.offers.append(offer(f"Roll for {actor.name}", "act", args, actor=actor))
        event.offers += barred_self_care(play, actor)
        if actor.id in own and not actor.taken_out and (target := usual_target(play, actor)):
            event.offers.append(attack(play, actor, target, usual=True))
    if first := min(rollers, key=lambda actor: (actor.taken_out, not actor.is_pc), default=None):
        rolling = {actor.id for actor in rollers}
        event.offers += [attack(play, first, each) for each in present if each.id not in rolling]
