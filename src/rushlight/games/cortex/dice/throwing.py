"""The course of a roll: the action and its reactions are thrown, then fixed, then resolved together."""

from collections.abc import Sequence
from dataclasses import dataclass

from rushlight.engine import Bundle, Event, Forbidden, OptionSwitched, Play, Refused, Removing, withdraw
from rushlight.games.cortex.characters.actors import Actor, Character, require_in_scene
from rushlight.games.cortex.conflict.order import use_turn
from rushlight.games.cortex.conflict.resolving import resolve
from rushlight.games.cortex.dice.ones import lapse, offer_ones, withdraw_ones
from rushlight.games.cortex.dice.pools import Attack, Picks, Pool, build_reaction
from rushlight.games.cortex.dice.roll import Die, Roll, RollWithdrawn
from rushlight.games.cortex.scenes import SceneEnding
from rushlight.wording import counted, listed, possessive

rules = Bundle(pieces=[Roll])


@dataclass
class Thrown(Event):
    """Dice have landed. A hook that gives the roller something more to decide sets `has_choice`."""

    roll: Roll
    has_choice: bool


@dataclass
class Comparing(Event):
    """All sides are fixed, and about to be compared. A hook may still change the action."""

    action: Roll
    reactions: list[Roll]


@dataclass
class ReactingAsUsual(Event):
    """A hook may change which traits are rolled for a defender who has picked none."""

    defender: Actor
    attack: Attack
    traits: list[str]


def require_free_to_act(play: Play, actor: Actor) -> None:
    require_in_scene(play, actor)
    if actor.taken_out:
        raise Refused(f"{actor.does('is')} taken out, and cannot act until the scene ends.")
    if not actor.rolls_alone:
        raise Refused(f"{actor.does('is')} an extra, who adds a die to the GM’s pool and does not roll alone.")
    if play.all(Roll, lambda roll: roll.actor == actor.id and not roll.answers):
        raise Refused(f"{actor.does('has')} a roll that is not finished. Settle it, or ask the GM to cancel it.")


def require_roller(play: Play, roll: Roll) -> Actor | None:
    if roller := roll.roller(play):
        play.require_control(roller)
    elif not play.seat.is_gm:
        raise Forbidden("Those are the GM’s dice.")
    return roller


def begin(play: Play, actor: Actor, pool: Pool, doing: str, **terms: object) -> Roll:
    """Put an action on the table, unrolled. `doing` continues the sentence "… rolls"."""
    lapse(play, actor.id)
    use_turn(play, actor)
    left_out = f", leaving out {listed(die.name for die in pool.left_out)}" if pool.left_out else ""
    play.tell(f"{actor.does('rolls')} {doing}{left_out}.")
    return play.add(pool.as_roll(actor=actor.id, name=actor.name, **terms))


def roll_for(play: Play, purpose: str, actor: Actor, pool: Pool, doing: str, **terms: object) -> None:
    """Roll with no reaction. `Settled` then hands the result to the option whose id is `purpose`."""
    advance(play, throw(play, begin(play, actor, pool, doing, purpose=purpose, **terms)).id)


def throw(play: Play, roll: Roll, *, own: bool = True) -> Roll:
    dice = [die.showing(play.draw(die.size, own=own)) for die in roll.dice]
    return landed(play, roll, dice=dice)


def landed(play: Play, roll: Roll, bought: int = 0, dice: Sequence[Die] = ()) -> Roll:
    """Take in fresh faces, and wait for the roller only if there is something to choose.

    After a reroll, `bought` is how many of the 1s have been paid for already.
    """
    roller = roll.roller(play)
    if roller and roller.last_hit:
        play.put(roller.but(last_hit=None))
    roll = play.put(roll.at_best(dice, stage="choosing", for_gm=not (roller and roller.is_pc)))
    action = play.maybe(Roll, roll.answers) or roll
    withdraw_ones(play, roll)
    if roll.hitches:
        facing = [action] if roll.answers else roll.reactions(play)
        offer_ones(play, roll, action, facing[0].actor if facing else None, bought)
    if roll.punishes_twos and roll.answers and not roll.rerolled:
        offer_ones(
            play,
            action.but(dice=[die.but(face=1) for die in action.dice if die.face == 2], total_dice=(), effect_dice=()),
            action,
            roll.actor,
            0,
        )
    can_pay = not (isinstance(roller, Character) and roller.is_pc) or roller.plot_points > 0
    can_buy = (can_pay or roll.free_effects > 0) and len(roll.usable) > roll.keep
    if play.fire(Thrown(roll, can_buy or (not roll.unasked and len(roll.choices) > 1))).has_choice and not roll.unasked:
        play.tell(f"{possessive(roll.name)} dice:", dice=roll.reading((), ()).shown, tone="aside")
        return play.now(roll)
    return fix(play, play.now(roll))


def fix(play: Play, roll: Roll) -> Roll:
    play.tell(f"{roll.name}: {result_of(roll)}.", dice=roll.shown)
    return play.put(roll.but(stage="fixed"))


def result_of(roll: Roll) -> str:
    if roll.doomed:
        return f"a failure, so the total of {roll.total} does not count"
    if not roll.usable:
        return f"{'a botch' if roll.ones == 'hitch' else 'no die to use'}, total {roll.total}"
    effects = [roll.effect, *(roll.effect_size(place) for place in range(1, len(roll.aims)))]
    ones = ("opportunity", "opportunities") if roll.ones == "opportunity" else ("hitch", "hitches")
    hitches = f", {counted(len(roll.hitches), *ones)}" if roll.hitches else ""
    return f"{roll.total} with {listed(f'd{size}' for size in effects)} effect{hitches}"


def reaction_pool(play: Play, defender: Actor, attack: Attack, leave_out: tuple[str, ...]) -> Pool:
    """What a defender rolls when nobody picks for them."""
    usual = play.fire(ReactingAsUsual(defender, attack, list(defender.usual_traits))).traits
    names, aim = [name for name in usual if name not in leave_out], attack.aim
    if aim.kind == "disarm" and aim.target == defender.id and (asset := defender.find(aim.name)):
        names += [] if asset.shut_down else [asset.name]
    # With no trait left to roll, they still get the smallest die.
    extra = "" if names or defender.base_dice else "d4"
    return build_reaction(play, defender, Picks(traits=tuple(names), leave_out=leave_out, extra=extra), attack)


def advance(play: Play, action_id: str) -> None:
    """Do all that needs nobody: roll the reactions that roll themselves, and resolve once all are fixed."""
    action = play.maybe(Roll, action_id)
    if not action or action.stage != "fixed":
        return
    for reaction in action.reactions(play):
        if reaction.stage == "waiting" and reaction.unasked:
            throw(play, reaction, own=False)
    reactions = action.reactions(play)
    if all(reaction.stage == "fixed" for reaction in reactions):
        play.remove(action, *reactions)
        resolve(play, play.fire(Comparing(action, reactions)).action, reactions)


@rules.hook
def drop_rolls_with_the_scene(play: Play, event: SceneEnding) -> None:
    """Actions take their reactions with them. Withdrawing a reaction would let its action succeed."""
    for action in play.all(Roll, lambda roll: not roll.answers):
        withdraw(play, action)


@rules.hook
def go_on_without(play: Play, event: Removing) -> None:
    if isinstance(event.piece, Roll):
        play.remove(event.piece)
        event.piece.withdrawn(play)


@rules.hook
def cancel_or_go_unopposed(play: Play, event: RollWithdrawn) -> None:
    """Without its action a roll is cancelled. Without a reaction it goes on, unopposed by that one."""
    reactions = event.roll.reactions(play)
    for each in (event.roll, *reactions):
        withdraw_ones(play, each)
    play.remove(*reactions)
    if event.roll.answers:
        advance(play, event.roll.answers)


@rules.hook
def finish_an_options_rolls_first(play: Play, event: OptionSwitched) -> None:
    if any(roll.purpose == event.option for roll in play.all(Roll)):
        raise Refused("That option cannot be switched off while one of its rolls is pending.")
