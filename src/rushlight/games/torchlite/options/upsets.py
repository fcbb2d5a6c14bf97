"""Upsets: changes to the scene that loom until someone beats them or they come to pass."""

from typing import Annotated

from pydantic import Field

from rushlight.dice.cortex import HEROIC_MARGIN, Size, stepped
from rushlight.engine import (
    Expected,
    Name,
    Option,
    Own,
    Play,
    Refused,
    picked_from,
    require_expected,
)
from rushlight.games.common.table.seats import is_away
from rushlight.games.cortex.characters.actors import Actor, require_in_scene
from rushlight.games.cortex.characters.presence import standing
from rushlight.games.cortex.conflict.aims import Aim
from rushlight.games.cortex.conflict.order import ActionOrder, TurnStarting, takes_turns
from rushlight.games.cortex.conflict.resolving import Finished, Settled, SpareEffect, land_further_effects
from rushlight.games.cortex.dice.pools import Picks, build_pool
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.dice.throwing import require_free_to_act, roll_for
from rushlight.games.cortex.odds.advice import declare_pool
from rushlight.games.cortex.plot_points import earn, pay
from rushlight.games.cortex.scenes import Scene, SceneEnding, withdraw_all
from rushlight.games.torchlite.options import last_chance, looming
from rushlight.games.torchlite.options.last_chance import (
    answered,
    come_to_pass,
    offer_last_chance,
    remind,
    spend_the_turn,
    take_off,
)
from rushlight.games.torchlite.options.looming import UPSETS, Fallout, FormerUpset, Upset
from rushlight.wording import listed

option = Option(
    UPSETS,
    "Upsets",
    "Roll to change the scene itself. Others give in, or contest it.",
    parts=[looming.rules, last_chance.rules],
)


@option.move("upset.loom")
def roll_an_upset(play: Play, actor: Own[Actor], pool: Picks, aim: Name) -> None:
    """Start to change the scene. Your total is what others must beat, and your effect what they risk."""
    require_free_to_act(play, actor)
    dice = build_pool(play, actor, pool)
    declare_pool(play, actor, pool, dice, note="Your total is what others must beat.")
    roll_for(play, option.id, actor, dice, f"an upset: {aim}", stake=aim)


@option.move("upset.contest")
def contest_upsets(play: Play, actor: Own[Actor], pool: Picks, upsets: tuple[Upset, ...], aim: Name) -> None:
    """Beat the highest total, to put your own upset in their place. Each one after the first costs a plot point."""
    require_free_to_act(play, actor)
    if not upsets:
        raise Refused("Say which upsets you contest.")
    upsets = tuple({upset.id: upset for upset in upsets}.values())
    for upset in upsets:
        if actor.id in (upset.actor, *upset.gave_in):
            raise Refused(f"{actor.name} started “{upset.name}” or gave in to it, and so cannot contest it.")
    dice, highest = build_pool(play, actor, pool), max(upset.total for upset in upsets)
    if len(upsets) > 1:
        pay(play, actor, "for an effect die against each upset", len(upsets) - 1)
    declare_pool(play, actor, pool, dice, highest, note=f"You must beat {highest}.")
    for upset in upsets:
        spend_the_turn(play, actor, upset)
    aims, about = [Aim(name=upset.name[:120]) for upset in upsets], [upset.id for upset in upsets]
    doing = f"to contest {listed(f'“{upset.name}”' for upset in upsets)}"
    roll_for(play, option.id, actor, dice, doing, stake=aim, aims=aims, about=about, to_beat=highest)


@option.hook
def loom_or_fall(play: Play, event: Settled) -> None:
    roll, actor = event.roll, event.roll.roller(play)
    if roll.purpose != option.id or not actor:
        return
    effects = [roll.effect, *(roll.effect_size(place) for place in range(1, len(roll.about)))]
    former = {each.upset.id: each.upset for each in play.all(FormerUpset)}
    contested = [
        (upset, effect)
        for each, effect in zip(roll.about, effects, strict=False)
        if (upset := play.maybe(Upset, each) or former.get(each))
    ]
    still_there = [upset for upset, _ in contested if play.has(upset.id)]
    # A roll is judged by what it was rolled against, even if someone else has dealt with that since.
    totals = [upset.total for upset, _ in contested]
    highest = max(totals if len(totals) == len(roll.about) else [roll.to_beat or 0, *totals], default=0)
    won = roll.total > highest
    if won:
        heroic = (roll.total - highest) // HEROIC_MARGIN if roll.about else 0
        start, steps = min(effects), heroic + roll.effect_steps
        _loom(play, actor, roll, stepped(start, steps))
        for _ in range(steps - (12 - start) // 2):
            play.add(SpareEffect(actor=actor.id, beaten=None, done=()))
            play.tell(f"A step past d12 gives {actor.name} another d6 effect.", tone="aside")
        for upset in still_there:
            take_off(play, upset)
            remind(play, upset.gave_in, f"Still held by “{upset.name}”, if the story says so")
        land_further_effects(play, roll, event.reactions, skipping=len(effects))
    else:
        play.tell(f"{actor.does('fails')}: {roll.total} against {highest}.", tone="failure")
        for upset, effect in contested:
            size = max(6, stepped(upset.effect, -1) if effect > upset.effect else upset.effect)
            if play.has(upset.actor):
                play.add(Fallout(by=upset.actor, actor=actor.id, size=size, usual=upset.name))
        for upset in still_there:
            answered(play, upset.but(failed=[*upset.failed, actor.id]), actor)
    play.fire(Finished(roll, won))


def _loom(play: Play, actor: Actor, roll: Roll, effect: Size) -> None:
    others = [each.id for each in takes_turns(play) if each.id != actor.id]
    upset = Upset(name=roll.stake, actor=actor.id, total=roll.total, effect=effect, eligible=tuple(others))
    # Whoever was about to act when it loomed takes that turn under it.
    order = play.one(ActionOrder)
    under_it = [each for each in others if each == order.current and not order.begun]
    play.add(upset.but(open_to_all=True, had_a_turn=under_it))
    play.tell(f"An upset looms at {roll.total} with d{effect}: {roll.stake}", tone="success")


@option.move("upset.aim")
def say_whom_it_is_aimed_at(
    play: Play,
    upset: Upset,
    eligible: tuple[Actor, ...],
    removes: tuple[Actor, ...] = (),
    disables: Annotated[str, picked_from(single="scene", field="distinctions")] = "",
) -> None:
    """Say who may give in to your upset, whom it would remove, and which scene distinction it would end."""
    play.named(Actor, upset.actor, own=True)
    for actor in (*eligible, *removes):
        require_in_scene(play, actor)
    if disables and disables not in play.one(Scene).distinctions:
        raise Refused("The scene has no such distinction.")
    others = list({actor.id: actor for actor in (*eligible, *removes) if actor.id != upset.actor}.values())
    aimed = upset.but(eligible=[each.id for each in others], removes=[each.id for each in removes], disables=disables)
    everyone = {actor.id for actor in takes_turns(play)} - {upset.actor}
    play.put(aimed.but(open_to_all=bool(others) and everyone <= set(aimed.eligible)))
    stakes = [f"is aimed at {listed(actor.name for actor in others) if others else 'nobody'}"]
    stakes += [f"would remove {listed(actor.name for actor in removes)}"] if removes else []
    stakes += [f"would end {disables}"] if disables else []
    play.tell(f"“{upset.name}” {listed(stakes)}.")
    _ask_again(play, play.now(upset), [actor for actor in takes_turns(play) if _is_newly_affected(actor, upset, aimed)])


def _is_newly_affected(actor: Actor, before: Upset, after: Upset) -> bool:
    if actor.id == before.actor:
        return False
    removed = actor.id in after.removes and actor.id not in before.removes
    aimed_at = actor.id in after.eligible and not before.is_aimed_at(actor)
    return removed or aimed_at or after.disables not in ("", before.disables)


def _ask_again(play: Play, upset: Upset, actors: list[Actor]) -> None:
    """They chose, or let their turn go by, under other stakes."""
    ids = [actor.id for actor in actors]
    here = [actor.id for actor in actors if upset.last_chance and not is_away(play, actor)]
    play.put(
        upset.but(
            gave_in=[each for each in upset.gave_in if each not in ids],
            paid=list(dict.fromkeys([*upset.paid, *(each for each in upset.gave_in if each in ids)])),
            had_a_turn=[each for each in upset.had_a_turn if each not in ids],
            last_chance=list(dict.fromkeys([*upset.last_chance, *here])),
        )
    )
    remind(
        play,
        [each for each in ids if each in (*upset.gave_in, *upset.had_a_turn)],
        "The stakes have changed, so they choose again",
    )


@option.move("upset.give_in")
def give_in(play: Play, actor: Own[Actor], upset: Upset) -> None:
    """Accept a looming upset's constraint for the scene, and earn a plot point. You can no longer contest it."""
    if not upset.is_aimed_at(actor):
        raise Refused(f"“{upset.name}” is not aimed at {actor.name}.")
    if all(each.id != actor.id for each in standing(play)):
        raise Refused(
            f"{actor.does('is')} taken out or not in the scene, and so {actor.verb('has')} nothing to give in to."
        )
    if actor.id in upset.gave_in:
        raise Refused(f"{actor.does('has')} already given in.")
    if actor.id in upset.contesting(play):
        raise Refused(f"{actor.does('is')} contesting it.")
    play.tell(f"{actor.does('gives')} in to “{upset.name}”.")
    if actor.id not in upset.paid:
        earn(play, actor, "for giving in")
    spend_the_turn(play, actor, upset)
    answered(play, play.put(upset.but(gave_in=[*upset.gave_in, actor.id])), actor)


@option.move("upset.let_be")
def let_it_happen(play: Play, actor: Own[Actor], upset: Upset) -> None:
    """Pass up your last chance to contest an upset."""
    if actor.id not in upset.last_chance:
        raise Refused(f"“{upset.name}” is not waiting for {actor.name}.")
    if actor.id in upset.contesting(play):
        raise Refused(f"{actor.does('is')} contesting it.")
    play.tell(f"{actor.does('lets')} “{upset.name}” be.", tone="aside")
    answered(play, upset, actor)


@option.move("upset.resolve")
def bring_it_to_pass(play: Play, upset: Upset, expect: Expected = None) -> None:
    """Resolve your upset, after a last chance for those who have had no turn under it. The GM can cut that short."""
    owner, order = play.named(Actor, upset.actor, own=True), play.one(ActionOrder)
    require_expected(expect, upset.stamp, f"“{upset.name}” has moved on. Look at it again before you resolve it.")
    if play.seat.is_gm and upset.last_chance:
        come_to_pass(play, upset)
    elif upset.last_chance:
        raise Refused("Others still have their last chance to contest it or give in.")
    elif order.round and not play.seat.is_gm:
        raise Refused(f"In action order it resolves by itself, at the top of {owner.whose} next turn.")
    else:
        offer_last_chance(play, upset)


@option.move("upset.fallout")
def name_the_complication(play: Play, fallout: Fallout, name: Annotated[str, Field(max_length=120)] = "") -> None:
    """Name the complication that someone takes for failing to contest your upset."""
    play.named(Actor, fallout.by, own=True)
    play.remove(fallout)
    play.get(Actor, fallout.actor).suffer(play, name.strip() or fallout.usual, fallout.size)


@option.hook
def take_a_turn_under_them(play: Play, event: TurnStarting) -> None:
    for upset in play.all(Upset):
        if upset.actor == event.actor.id:
            offer_last_chance(play, upset)
        elif event.actor.id not in upset.had_a_turn:
            play.put(upset.but(had_a_turn=[*upset.had_a_turn, event.actor.id]))


@option.hook
def end_with_the_scene(play: Play, event: SceneEnding) -> None:
    withdraw_all(play, Upset)
    withdraw_all(play, Fallout)
