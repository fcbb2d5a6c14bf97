"""Rolling for who goes first. Each roller keeps their effect die to interrupt with."""

from collections.abc import Iterator
from typing import Literal

from rushlight.engine import (
    EVERYONE,
    Bundle,
    GmPlay,
    Model,
    MoveMade,
    Offer,
    Offering,
    OfferingControls,
    Own,
    Play,
    Prompt,
    Question,
    Refused,
    Single,
    offer,
)
from rushlight.games.common.table.seats import is_away
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.conflict.order import ActionOrder, OrderEnding, open_round, takes_turns
from rushlight.games.cortex.conflict.resolving import Finished, Settled, land_further_effects
from rushlight.games.cortex.conflict.turns import a_fight_could_start
from rushlight.games.cortex.conflict.usual import usual_pool
from rushlight.games.cortex.dice.pools import Picks, build_pool
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.dice.throwing import require_free_to_act, roll_for
from rushlight.games.cortex.odds.advice import declare_pool
from rushlight.games.cortex.scenes import withdraw_all
from rushlight.games.torchlite.options.open_rolls import is_rolling
from rushlight.wording import listed

INITIATIVE = "dynamic-initiative"


class Score(Model):
    total: int
    effect: DieSize


class InitiativeCall(Prompt):
    kind: Literal["initiative-call"] = "initiative-call"
    scores: dict[str, Score] = {}

    @property
    def label(self) -> str:
        return "the call for initiative"

    def may_roll(self, play: Play) -> list[Actor]:
        return [actor for actor in takes_turns(play) if actor.id not in self.scores]

    def must_roll(self, play: Play) -> list[Actor]:
        return [actor for actor in self.may_roll(play) if actor.is_pc and not is_away(play, actor)]

    def is_complete(self, play: Play) -> bool:
        """A GMC need not roll, but one who has is waited for."""
        return not self.must_roll(play) and not play.all(Roll, lambda roll: roll.purpose == INITIATIVE)

    def leaders(self, play: Play) -> list[Actor]:
        rolled = [actor for actor in takes_turns(play) if actor.id in self.scores]
        ranks = [(self.scores[actor.id].total, self.scores[actor.id].effect) for actor in rolled]
        return [actor for actor, rank in zip(rolled, ranks, strict=True) if rank == max(ranks)]

    def questions(self, play: Play) -> Iterator[Question]:
        for actor in self.must_roll(play):
            if not is_rolling(play, actor):
                yield Question(actor, "roll for initiative")
        if self.is_complete(play):
            yield Question(None, "choose who goes first")

    def replies(self, play: Play) -> Iterator[Offer]:
        awaited, is_complete = self.must_roll(play), self.is_complete(play)
        for actor in self.may_roll(play):
            args = {"actor": actor, "pool": usual_pool(play, actor)}
            yield offer(
                f"Roll initiative for {actor.name}", "initiative.roll", args, actor=actor, usual=actor in awaited
            )
        if is_complete:
            yield from self.openers(play, usual=True)
        if is_complete and not takes_turns(play):
            yield offer("Call it off", "discard", {"piece": self}, usual=True)

    def openers(self, play: Play, *, usual: bool) -> Iterator[Offer]:
        for place, actor in enumerate(self.leaders(play) or takes_turns(play)):
            yield offer(f"{actor.does('goes')} first", "initiative.begin", {"first": actor}, usual=usual and not place)


class Interrupts(Single):
    kind: Literal["interrupts"] = "interrupts"
    dice: dict[str, DieSize] = {}
    bought_for: tuple[str, ...] = ()
    """GMCs who have had their bought interrupt this scene."""

    def grant(self, play: Play, actor_id: str, size: DieSize) -> None:
        play.put(self.but(dice=self.dice | {actor_id: max(size, self.dice.get(actor_id, 4))}))


rules = Bundle(pieces=[InitiativeCall, Interrupts])


@rules.move("initiative.call")
def call_for_initiative(play: GmPlay) -> None:
    """Start an action order. Every player rolls, and a GMC may."""
    if play.one(ActionOrder).round or play.all(InitiativeCall):
        raise Refused("An action order has already begun.")
    play.add(InitiativeCall())
    play.tell("Roll for initiative.", tone="heading")


@rules.move("initiative.roll")
def roll_for_initiative(play: Play, actor: Own[Actor], pool: Picks) -> None:
    """An unopposed roll. The highest total goes first, and your effect die becomes your Interrupt die."""
    require_free_to_act(play, actor)
    if actor.id in _call(play).scores:
        raise Refused(f"{actor.does('has')} rolled for initiative.")
    dice = build_pool(play, actor, pool)
    declare_pool(play, actor, pool, dice, note="Unopposed: the effect die becomes your Interrupt die.")
    roll_for(play, INITIATIVE, actor, dice, "for initiative")


@rules.move("initiative.begin")
def begin_the_order(play: GmPlay, first: Actor | None = None) -> None:
    """Begin without waiting for more rolls, or break a tie for first."""
    call = _call(play)
    leaders = call.leaders(play) or takes_turns(play)
    if not leaders:
        raise Refused("Nobody is in the scene to take a turn.")
    first = first or (leaders[0] if len(leaders) == 1 else None)
    if not first or all(each.id != first.id for each in leaders):
        raise Refused(f"Choose who goes first: {listed((actor.name for actor in leaders), 'or')}.")
    play.remove(call)
    play.put(play.one(Interrupts).but(dice={actor: score.effect for actor, score in call.scores.items()}))
    open_round(play, 1, first)


def _call(play: Play) -> InitiativeCall:
    for call in play.all(InitiativeCall):
        return call
    raise Refused("The GM has not called for initiative.")


@rules.hook
def record_the_roll(play: Play, event: Settled) -> None:
    roll = event.roll
    if roll.purpose != INITIATIVE or not roll.actor:
        return
    land_further_effects(play, roll, event.reactions, skipping=1)
    play.fire(Finished(roll, won=True))
    if play.one(ActionOrder).round:
        play.one(Interrupts).grant(play, roll.actor, roll.effect)
        play.tell(f"The order has begun, and {roll.does(play, 'keeps')} a d{roll.effect} Interrupt die.", tone="aside")
    for call in play.all(InitiativeCall):
        call = play.put(call.but(scores=call.scores | {roll.actor: Score(total=roll.total, effect=roll.effect)}))
        if call.is_complete(play) and len(leaders := call.leaders(play)) > 1:
            play.tell(f"{listed(actor.name for actor in leaders)} tie for first, so the GM chooses.")


@rules.hook
def begin_once_nobody_is_awaited(play: Play, event: MoveMade) -> None:
    """The last roll may be settled or cancelled, and the last roller may go away or leave the table."""
    for call in play.all(InitiativeCall):
        if call.is_complete(play) and len(call.leaders(play)) == 1:
            play.audience = EVERYONE
            begin_the_order(play)


@rules.hook
def end_with_the_order(play: Play, event: OrderEnding) -> None:
    withdraw_all(play, InitiativeCall)


@rules.hook
def offer_the_call(play: Play, event: Offering) -> None:
    if a_fight_could_start(play) and not play.all(InitiativeCall):
        event.offers.append(offer("Call for initiative", "initiative.call", usual=True))


@rules.hook
def let_the_gm_hurry_things(play: Play, event: OfferingControls) -> None:
    if calls := play.all(InitiativeCall):
        event.offers += [] if calls[0].is_complete(play) else calls[0].openers(play, usual=False)
    elif not (play.one(ActionOrder).round or a_fight_could_start(play)):
        event.offers.append(offer("Call for initiative", "initiative.call"))
