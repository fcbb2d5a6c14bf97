"""Dynamic initiative: going before someone with an Interrupt die. The opening roll is in `initiative_call`."""

from collections.abc import Iterator
from typing import Literal

from rushlight.dice.cortex import Size
from rushlight.engine import (
    GmPlay,
    MoveMade,
    Offer,
    Option,
    Own,
    Play,
    Prompt,
    Question,
    Refused,
    offer,
    withdraw,
)
from rushlight.games.common.table.seats import is_away
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.conflict.order import (
    ActionOrder,
    Interrupting,
    OrderEnding,
    TurnEnding,
    about_to_act,
    interrupt,
    takes_turns,
    yet_to_act,
)
from rushlight.games.cortex.conflict.turns import OfferingTurn
from rushlight.games.cortex.dice.pools import BuildingPool
from rushlight.games.cortex.plot_points import earn
from rushlight.games.cortex.scenes import SceneEnding, withdraw_all
from rushlight.games.torchlite.options import initiative_call
from rushlight.games.torchlite.options.initiative_call import (  # noqa: F401 (programs import them from here)
    INITIATIVE,
    InitiativeCall,
    Interrupts,
    Score,
    begin_the_order,
    call_for_initiative,
    record_the_roll,
    roll_for_initiative,
)

_PRICES: dict[Size, int] = {8: 1, 10: 2, 12: 3}


class Interruption(Prompt):
    """An interrupt that its target is able to respond to."""

    kind: Literal["interruption"] = "interruption"
    by: str
    actor: str
    size: DieSize

    protected = ("by", "actor")

    @property
    def label(self) -> str:
        return f"the d{self.size} interrupt"

    @property
    def subjects(self) -> tuple[str, str]:
        return self.by, self.actor

    def questions(self, play: Play) -> Iterator[Question]:
        if by := play.maybe(Actor, self.by):
            yield Question(play.maybe(Actor, self.actor), f"answer {by.whose} d{self.size} interrupt")

    def replies(self, play: Play) -> Iterator[Offer]:
        actor, args = play.maybe(Actor, self.actor), {"interruption": self}
        if held := play.one(Interrupts).dice.get(self.actor):
            yield offer(f"Respond with the d{held}", "interrupt.answer", args | {"respond": True}, actor=actor)
        yield offer("Let it pass", "interrupt.answer", args, actor=actor, usual=True)

    def withdrawn(self, play: Play) -> None:
        """The die bought nothing, so it goes back."""
        if play.has(self.by):
            play.one(Interrupts).grant(play, self.by, self.size)


option = Option(
    INITIATIVE,
    "Dynamic initiative",
    "Roll to see who acts first, and keep the effect die to interrupt with.",
    pieces=[Interruption],
    parts=[initiative_call.rules],
    replaces=["order.start"],
)


@option.move("interrupt")
def spend_your_interrupt_die(play: Play, actor: Own[Actor]) -> None:
    """Go before whoever is about to take a turn. They may respond with a die as large."""
    _interrupt_with(play, actor, _expend(play, actor))


@option.move("interrupt.buy")
def buy_an_interrupt(play: GmPlay, gmc: Actor, size: DieSize = 8) -> None:
    """Pay the acting PC 1, 2 or 3 plot points for a d8, d10 or d12 interrupt. Each GMC can do so once a scene."""
    interrupts = play.one(Interrupts)
    if gmc.id in interrupts.bought_for:
        its = "their" if gmc.is_plural else "its"
        raise Refused(f"{gmc.does('has')} had {its} one bought interrupt of this scene.")
    hero = about_to_act(play, gmc)
    if gmc.is_pc or not hero.is_pc or size not in _PRICES:
        raise Refused("A bought interrupt is a d8, d10 or d12, for a GMC against a PC.")
    play.put(interrupts.but(bought_for=[*interrupts.bought_for, gmc.id]))
    earn(play, hero, "for being interrupted", _PRICES[size])
    _interrupt_with(play, gmc, size)


@option.move("interrupt.answer")
def respond_or_let_it_pass(play: Play, interruption: Interruption, respond: bool = False) -> None:
    """Spend your own Interrupt die to keep your turn, or let it pass and go next."""
    actor = play.named(Actor, interruption.actor, own=True)
    play.remove(interruption)
    if respond:
        play.tell(f"{actor.does('responds')} with a d{_expend(play, actor)}, and {actor.verb('keeps')} the turn.")
    else:
        interrupt(play, play.get(Actor, interruption.by))


def _expend(play: Play, actor: Actor) -> Size:
    interrupts = play.one(Interrupts)
    if actor.id not in interrupts.dice:
        raise Refused(f"{actor.does('has')} no Interrupt die. A new one comes with the next action order.")
    play.put(interrupts.but(dice={each: size for each, size in interrupts.dice.items() if each != actor.id}))
    return interrupts.dice[actor.id]


def _interrupt_with(play: Play, actor: Actor, size: Size) -> None:
    target = about_to_act(play, actor)
    play.tell(f"{actor.does('interrupts')} {target.name} with a d{size}.")
    if play.one(Interrupts).dice.get(target.id, 0) >= size and not is_away(play, target):
        play.add(Interruption(by=actor.id, actor=target.id, size=size))
    else:
        interrupt(play, actor)


def _require_no_interruption(play: Play) -> None:
    if play.all(Interruption):
        raise Refused("An interrupt waits for its answer: respond, or let it pass.")


@option.hook
def offer_interrupts(play: Play, event: OfferingTurn) -> None:
    interrupts, target = play.one(Interrupts), event.actor
    for actor in yet_to_act(play):
        if size := interrupts.dice.get(actor.id):
            label = f"Interrupt {target.name} with the d{size}"
            event.offers.append(offer(label, "interrupt", {"actor": actor}, actor=actor))
        if target.is_pc and not (actor.is_pc or actor.id in interrupts.bought_for):
            label = f"Pay {target.name} 1 PP to interrupt with a d8"
            event.offers.append(offer(label, "interrupt.buy", {"gmc": actor}, actor=actor))


@option.hook
def wait_for_the_answer(play: Play, event: TurnEnding) -> None:
    _require_no_interruption(play)


@option.hook
def take_one_at_a_time(play: Play, event: Interrupting) -> None:
    _require_no_interruption(play)


@option.hook
def answer_before_acting(play: Play, event: BuildingPool) -> None:
    if not event.attack and event.actor.id == play.one(ActionOrder).current:
        _require_no_interruption(play)


@option.hook
def overtaken_by_events(play: Play, event: MoveMade) -> None:
    for each in play.all(Interruption):
        order, able = play.one(ActionOrder), {actor.id for actor in takes_turns(play)}
        if order.current != each.actor or order.begun or each.by in order.acted or not able >= set(each.subjects):
            withdraw(play, each)


@option.hook
def end_with_the_order(play: Play, event: OrderEnding) -> None:
    withdraw_all(play, Interruption)
    play.put(play.one(Interrupts).but(dice={}))


@option.hook
def renew_with_the_scene(play: Play, event: SceneEnding) -> None:
    play.put(Interrupts())
