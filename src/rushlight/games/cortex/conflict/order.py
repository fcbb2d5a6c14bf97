"""Action order: each actor picks the next, and the last picks who opens the next round."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import (
    Bundle,
    Event,
    Expected,
    Forbidden,
    GmPlay,
    Play,
    Preview,
    Refused,
    Single,
    id_of,
    require_expected,
)
from rushlight.games.common.table.seats import is_away
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.presence import both_sides_stand, bring_into_the_scene, is_offstage, standing
from rushlight.games.cortex.scenes import SceneEnding
from rushlight.wording import listed

ActorId = Annotated[str, id_of(Actor)]


class ActionOrder(Single):
    kind: Literal["action-order"] = "action-order"
    round: Annotated[int, Field(ge=0)] = 0
    """0 outside action order."""
    current: ActorId | None = None
    acted: tuple[ActorId, ...] = ()
    """Who has finished a turn this round."""
    begun: bool = False
    """Whoever has the turn has rolled, so it is too late to interrupt them."""
    interrupted: tuple[ActorId, ...] = ()
    """Who was about to act, and so {put_off[0].verb('goes')} next."""

    @property
    def turn(self) -> str:
        """What a move that ends this turn should expect."""
        return f"{self.round}.{len(self.acted)}.{self.current}"

    def remark_on(self, actor: Actor) -> str:
        """The GM may call for a roll at any time, so one out of turn is noted and not refused."""
        return "(out of turn)" if self.round and self.current != actor.id else ""


class Sides(Single):
    kind: Literal["sides"] = "sides"
    met: bool = False
    """This action order has had two sides, and so is over when one of them is beaten or gone."""


@dataclass
class TurnStarting(Event):
    actor: Actor


@dataclass
class UsingTurn(Event):
    """Whoever has the turn is about to act. A hook may refuse."""

    actor: Actor


@dataclass
class TurnEnding(Event):
    actor_id: str | None


@dataclass
class Interrupting(Event):
    """Someone is about to interrupt whoever has the turn. A hook may refuse."""

    actor: Actor


@dataclass
class OrderEnding(Event):
    pass


rules = Bundle(pieces=[ActionOrder, Sides])


def takes_turns(play: Play) -> list[Actor]:
    return [actor for actor in standing(play) if actor.rolls_alone]


def _require_a_turn(play: Play, actor: Actor) -> None:
    if all(each.id != actor.id for each in takes_turns(play)):
        raise Refused(f"{actor.does('takes')} no turn: they are an extra, taken out or not in the scene.")


def yet_to_act(play: Play) -> list[Actor]:
    order = play.one(ActionOrder)
    done = (*order.acted, order.current)
    return [actor for actor in takes_turns(play) if actor.id not in done and not is_away(play, actor)]


def _put_off(play: Play) -> list[Actor]:
    """Those who were interrupted and are still owed their turn, the latest first."""
    interrupted = reversed(play.one(ActionOrder).interrupted)
    return [actor for each in interrupted for actor in yet_to_act(play) if actor.id == each]


def may_go_next(play: Play) -> list[Actor]:
    return _put_off(play)[:1] or yet_to_act(play) or takes_turns(play)


def use_turn(play: Play, actor: Actor) -> None:
    """If it is their turn, they have now acted, and what is left is to hand it on."""
    if (order := play.one(ActionOrder)).current == actor.id:
        play.fire(UsingTurn(actor))
        play.put(order.but(begun=True))


def require_this_turn(play: Play, expect: str | None) -> None:
    require_expected(expect, play.one(ActionOrder).turn, "That turn is already over.")


def _call_on(play: Play, actor: Actor) -> None:
    """The GM brings in someone who is offstage by giving them the turn."""
    if play.seat.is_gm and is_offstage(play, actor):
        bring_into_the_scene(play, actor)


@rules.move("order.start")
def start_action_order(play: GmPlay, first: Actor) -> None:
    """Go into action order, and choose who starts."""
    if play.one(ActionOrder).round:
        raise Refused("The table is already in action order.")
    _call_on(play, first)
    open_round(play, 1, first)


@rules.move("order.pass")
def hand_on_the_turn(play: Play, to: Actor | None = None, expect: Expected = None) -> None:
    """End your turn and choose who goes next. The last in a round chooses who opens the next, and may go again."""
    order = play.one(ActionOrder)
    if not order.round:
        raise Refused("The table is not in action order.")
    require_this_turn(play, expect)
    current = play.maybe(Actor, order.current)
    if not (play.controls(current) if current else play.seat.is_gm):
        raise Forbidden("Whoever has the turn chooses who goes next.")
    play.fire(TurnEnding(order.current))
    if to:
        _call_on(play, to)
    waiting, put_off, allowed = yet_to_act(play), _put_off(play), may_go_next(play)
    if not allowed:
        raise Refused("Nobody is left to take a turn. The GM can end action order.")
    if put_off and to and to.id != put_off[0].id:
        raise Refused(f"{put_off[0].does('was')} interrupted, and so {put_off[0].verb('goes')} next.")
    play.declare(lambda: Preview(choices=tuple(actor.id for actor in allowed)))
    if not to and len(allowed) != 1:
        raise Refused(f"Choose who goes next: {listed((a.name for a in allowed), 'or')}.")
    to = to or allowed[0]
    if not waiting:
        open_round(play, order.round + 1, to)
    elif to.id in (*order.acted, order.current):
        raise Refused(f"{to.does('has')} acted this round. Choose {listed((a.name for a in waiting), 'or')}.")
    else:
        still = [actor.id for actor in reversed(put_off[1:])]
        play.put(order.but(acted=[*order.acted, *filter(None, [order.current])], interrupted=still))
        give_turn(play, to)


@rules.move("order.end")
def end_action_order(play: GmPlay, expect: Expected = None) -> None:
    """Leave action order."""
    if not play.one(ActionOrder).round:
        raise Refused("The table is not in action order.")
    require_this_turn(play, expect)
    play.fire(OrderEnding())
    play.put(ActionOrder(), Sides())
    play.tell("Action order ends.", tone="aside")


def open_round(play: Play, number: int, first: Actor) -> None:
    play.put(ActionOrder(round=number))
    play.tell(f"Round {number}", tone="heading")
    give_turn(play, first)


def about_to_act(play: Play, interrupter: Actor) -> Actor:
    """Whom that actor would interrupt, if they are able to."""
    order = play.one(ActionOrder)
    current = play.maybe(Actor, order.current)
    if not (order.round and current):
        raise Refused("Nobody is about to take a turn: the table is not in action order.")
    if order.begun:
        raise Refused(f"{current.does('has')} begun their turn. Interrupt whoever is about to go next.")
    if interrupter.id == current.id or interrupter.id in order.acted:
        raise Refused(f"{interrupter.does('has')} had a turn this round, or {interrupter.verb('has')} it now.")
    _require_a_turn(play, interrupter)
    play.fire(Interrupting(interrupter))
    return current


def interrupt(play: Play, interrupter: Actor) -> None:
    current, order = about_to_act(play, interrupter), play.one(ActionOrder)
    play.put(order.but(interrupted=[*(each for each in order.interrupted if each != interrupter.id), current.id]))
    play.tell(f"{interrupter.does('goes')} before {current.name}.")
    give_turn(play, interrupter)


def give_turn(play: Play, actor: Actor) -> None:
    _require_a_turn(play, actor)
    play.put(play.one(ActionOrder).but(current=actor.id, begun=False))
    if not play.one(Sides).met and both_sides_stand(play):
        play.put(Sides(met=True))
    play.tell(f"It is {actor.whose} turn.")
    play.fire(TurnStarting(actor))


@rules.hook
def end_with_the_scene(play: Play, event: SceneEnding) -> None:
    play.fire(OrderEnding())
    play.put(ActionOrder(), Sides())
