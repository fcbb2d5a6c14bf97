"""How an upset comes to pass: the last chance before it, which holds its owner's turn, and the aftermath."""

from collections.abc import Iterable
from typing import Literal

from rushlight.engine import EVERYONE, Bundle, MoveMade, OptionSwitched, Play, Refused, withdraw
from rushlight.games.common.table.seats import is_away
from rushlight.games.cortex.characters.actors import Actor, cast
from rushlight.games.cortex.characters.attached import Attached
from rushlight.games.cortex.characters.presence import send_offstage, standing, with_the_party
from rushlight.games.cortex.conflict.order import ActionOrder, Interrupting, TurnEnding, UsingTurn, takes_turns
from rushlight.games.cortex.dice.pools import BuildingPool
from rushlight.games.cortex.scenes import Scene, SceneEnding
from rushlight.games.torchlite.options.looming import UPSETS, FormerUpset, Upset
from rushlight.wording import listed


class Removal(Attached):
    """An upset has put someone offstage, unharmed, for the rest of the scene."""

    kind: Literal["removal"] = "removal"
    by: str
    """The upset's name."""


rules = Bundle(pieces=[Removal])


def offer_last_chance(play: Play, upset: Upset) -> None:
    """Someone who was interrupted began a turn under it, but has not had it."""
    put_off, contesting = play.one(ActionOrder).interrupted, upset.contesting(play)
    done = {upset.actor, *upset.gave_in, *(each for each in upset.had_a_turn if each not in put_off)}
    waiting = [
        actor for actor in takes_turns(play) if actor.id in contesting or not (actor.id in done or is_away(play, actor))
    ]
    if waiting:
        play.put(upset.but(last_chance=[actor.id for actor in waiting]))
        play.tell(f"“{upset.name}” is about to happen. Last chance for {listed(actor.name for actor in waiting)}.")
    else:
        come_to_pass(play, upset)


def spend_the_turn(play: Play, actor: Actor, upset: Upset) -> None:
    """A last chance is one's turn, taken early."""
    order = play.one(ActionOrder)
    if actor.id in upset.last_chance and order.round and actor.id not in (order.current, *order.acted):
        play.put(order.but(acted=[*order.acted, actor.id]))
        play.tell(f"That is {actor.whose} turn for this round.", tone="aside")


def answered(play: Play, upset: Upset, actor: Actor) -> None:
    waiting = [each.id for each in upset.waits_for(play) if each.id != actor.id]
    changed = play.put(upset.but(last_chance=waiting, had_a_turn=list(dict.fromkeys([*upset.had_a_turn, actor.id]))))
    if upset.last_chance and not waiting:
        come_to_pass(play, changed)


def come_to_pass(play: Play, upset: Upset) -> None:
    fought = {*upset.failed, *upset.contesting(play)} - set(upset.gave_in)
    take_off(play, upset)
    play.tell(f"It comes to pass: {upset.name}", tone="heading")
    scene = play.one(Scene)
    if upset.disables in scene.distinctions:
        play.put(scene.but(distinctions=[each for each in scene.distinctions if each != upset.disables]))
        play.tell(f"The scene is no longer {upset.disables}.")
    for actor in standing(play):
        if actor.id in upset.removes and actor.id not in fought:
            play.add(Removal(actor=actor.id, by=upset.name))
            play.tell(f"{actor.does('is')} removed from the scene.")
            send_offstage(play, play.now(actor))
    remind(play, upset.gave_in, "Held to it for the rest of the scene")
    remind(play, fought, "Having fought it, they say where they end up")


def take_off(play: Play, upset: Upset) -> None:
    play.remove(upset)
    if upset.contesting(play):
        play.add(FormerUpset(upset=upset))


def remind(play: Play, ids: Iterable[str], what: str) -> None:
    """For what the rules leave to the story."""
    if names := [actor.name for actor in cast(play) if actor.id in ids]:
        play.tell(f"{what}: {listed(names)}.", tone="aside")


def _require_it_settled(play: Play, owner: str | None) -> None:
    for upset in play.all(Upset, lambda upset: upset.actor == owner):
        if waiting := upset.waits_for(play):
            whose = listed(actor.name for actor in waiting)
            raise Refused(f"“{upset.name}” comes first, and waits for {whose}. The GM can resolve it without waiting.")


@rules.hook
def hold_the_owners_roll(play: Play, event: BuildingPool) -> None:
    """`UsingTurn` would refuse it too, but only after a preview has shown its odds."""
    if not event.attack and event.actor.id == play.one(ActionOrder).current:
        _require_it_settled(play, event.actor.id)


@rules.hook
def hold_the_owners_action(play: Play, event: UsingTurn) -> None:
    _require_it_settled(play, event.actor.id)


@rules.hook
def hold_the_owners_turn(play: Play, event: TurnEnding) -> None:
    _require_it_settled(play, event.actor_id)


@rules.hook
def hold_interrupts(play: Play, event: Interrupting) -> None:
    _require_it_settled(play, play.one(ActionOrder).current)


@rules.hook
def keep_the_removed_out_of_it(play: Play, event: BuildingPool) -> None:
    for actor in filter(None, (event.actor, event.opponent)):
        for removal in play.all(Removal) if actor.offstage else ():
            if removal.actor == actor.id:
                raise Refused(f"“{removal.by}” removed {actor.name} from the scene. The GM can bring them back in.")


@rules.hook
def ask_latecomers_too(play: Play, event: MoveMade) -> None:
    for upset in play.all(Upset, lambda upset: bool(upset.last_chance)):
        asked = {upset.actor, *upset.gave_in, *upset.had_a_turn, *upset.last_chance}
        if late := [actor for actor in takes_turns(play) if actor.id not in asked and not is_away(play, actor)]:
            play.put(upset.but(last_chance=[*upset.last_chance, *(actor.id for actor in late)]))
            whose = listed(actor.name for actor in late)
            play.tell(f"Last chance against “{upset.name}” for {whose} too.", to=EVERYONE)


@rules.hook
def go_on_without_those_who_have_gone(play: Play, event: MoveMade) -> None:
    while play.all(Upset):
        able = {actor.id for actor in standing(play)}
        if ownerless := [upset for upset in play.all(Upset) if upset.actor not in able]:
            take_off(play, ownerless[0])
            withdraw(play, ownerless[0])
        elif ready := play.all(Upset, lambda upset: bool(upset.last_chance) and not upset.waits_for(play)):
            play.audience = EVERYONE
            come_to_pass(play, ready[0])
        else:
            break
    play.remove(*play.all(FormerUpset, lambda former: not former.upset.contesting(play)))
    for removal in play.all(Removal):
        if not ((actor := play.maybe(Actor, removal.actor)) and actor.offstage):
            play.remove(removal)


@rules.hook
def rejoin_the_party(play: Play, event: SceneEnding) -> None:
    _end_removals(play)


@rules.hook
def strand_nobody(play: Play, event: OptionSwitched) -> None:
    if event.option == UPSETS and not event.on:
        _end_removals(play)


def _end_removals(play: Play) -> None:
    """A foe who was left behind stays offstage until the GM brings them in."""
    for removal in play.all(Removal):
        play.remove(removal)
        if (actor := play.maybe(Actor, removal.actor)) and actor.offstage and with_the_party(actor):
            play.put(actor.but(offstage=False))
            play.tell(f"{actor.does('is')} back with the party.", tone="aside")
