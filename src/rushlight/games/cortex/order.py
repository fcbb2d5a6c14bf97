"""Action order: each actor picks the next, and the last picks who opens the next round."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import Bundle, Event, Forbidden, GmPlay, Play, Preview, Refused, Single, id_of
from rushlight.games.common.seats import is_away
from rushlight.games.cortex.actors import Actor, cast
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

    def remark_on(self, actor: Actor) -> str:
        """The GM may call for a roll at any time, so one out of turn is noted and not refused."""
        return "(out of turn)" if self.round and self.current != actor.id else ""


@dataclass
class TurnStarting(Event):
    actor: Actor


@dataclass
class TurnEnding(Event):
    """A hook that already knows who goes next sets `following`."""

    actor_id: str | None
    following: Actor | None


@dataclass
class OrderEnding(Event):
    pass


rules = Bundle(pieces=[ActionOrder])


def takes_turns(play: Play) -> list[Actor]:
    return [actor for actor in cast(play) if actor.rolls_alone and not actor.taken_out]


def yet_to_act(play: Play) -> list[Actor]:
    order = play.one(ActionOrder)
    done = (*order.acted, order.current)
    return [actor for actor in takes_turns(play) if actor.id not in done and not is_away(play, actor)]


@rules.move("order.start")
def start_action_order(play: GmPlay, first: Actor) -> None:
    """Go into action order, and choose who starts."""
    if play.one(ActionOrder).round:
        raise Refused("The table is already in action order.")
    open_round(play, 1, first)


@rules.move("order.pass")
def hand_on_the_turn(play: Play, to: Actor | None = None) -> None:
    """End your turn and choose who goes next. The last in a round chooses who opens the next, and may go again."""
    order = play.one(ActionOrder)
    if not order.round:
        raise Refused("The table is not in action order.")
    current = play.maybe(Actor, order.current)
    if not (play.controls(current) if current else play.seat.is_gm):
        raise Forbidden("Whoever has the turn chooses who goes next.")
    to = play.fire(TurnEnding(order.current, to)).following
    waiting = yet_to_act(play)
    allowed = [to] if to else waiting or takes_turns(play)
    play.declare(lambda: Preview(choices=tuple(actor.id for actor in allowed)))
    if not to and len(waiting) != 1:
        raise Refused(f"Choose who goes next: {listed((a.name for a in allowed), 'or')}.")
    to = to or waiting[0]
    if not waiting:
        open_round(play, order.round + 1, to)
    elif to.id in (*order.acted, order.current):
        raise Refused(f"{to.name} has acted this round. Choose {listed((a.name for a in waiting), 'or')}.")
    else:
        play.put(order.but(acted=[*order.acted, *filter(None, [order.current])]))
        give_turn(play, to)


@rules.move("order.end")
def end_action_order(play: GmPlay) -> None:
    """Leave action order."""
    if not play.one(ActionOrder).round:
        raise Refused("The table is not in action order.")
    play.fire(OrderEnding())
    play.put(ActionOrder())
    play.tell("Action order ends.", tone="aside")


def open_round(play: Play, number: int, first: Actor) -> None:
    play.put(ActionOrder(round=number))
    play.tell(f"Round {number}", tone="heading")
    give_turn(play, first)


def give_turn(play: Play, actor: Actor) -> None:
    if all(each.id != actor.id for each in takes_turns(play)):
        raise Refused(f"{actor.name} takes no turn: they are an extra, taken out or not in the scene.")
    play.put(play.one(ActionOrder).but(current=actor.id))
    play.tell(f"It is {actor.name}’s turn.")
    play.fire(TurnStarting(actor))


@rules.hook
def end_with_the_scene(play: Play, event: SceneEnding) -> None:
    play.fire(OrderEnding())
    play.put(ActionOrder())
