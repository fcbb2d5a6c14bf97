"""Acting and reacting."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from rushlight.engine import Bundle, GmPlay, MoveMade, Own, Play, Refused
from rushlight.games.cortex.characters.actors import Actor, require_in_scene
from rushlight.games.cortex.conflict import aims
from rushlight.games.cortex.conflict.aims import Aim, Attacking
from rushlight.games.cortex.conflict.opposing import GmHabits, opposition
from rushlight.games.cortex.conflict.order import ActionOrder
from rushlight.games.cortex.dice.ones import lapse
from rushlight.games.cortex.dice.pools import Attack, Names, Picks, Pool, build_pool, build_reaction
from rushlight.games.cortex.dice.roll import Die, Roll
from rushlight.games.cortex.dice.throwing import (
    advance,
    begin,
    reaction_pool,
    require_free_to_act,
    require_roller,
    throw,
)
from rushlight.games.cortex.odds.advice import adding_a_result, declare_pool, what_ifs
from rushlight.games.cortex.odds.forecast import forecast_reaction
from rushlight.wording import listed

rules = Bundle(pieces=[GmHabits])


@rules.move
def act(
    play: Play, actor: Own[Actor], pool: Picks, against: Actor | None = None, aim: Aim = Aim(), spare: Names = ()
) -> None:
    """Roll against someone, or against the GM’s dice. `spare` names dice of the opposition that do not apply."""
    attempt(play, actor, pool, against, aim, spare)


def attempt(
    play: Play, actor: Actor, pool: Picks, against: Actor | None, aim: Aim, spare: Names = (), stake: str = ""
) -> None:
    """`stake` stays on the roll, for a rule that wants to know it again when it is resolved."""
    require_free_to_act(play, actor)
    aim = aims.checked(play, actor, aim, against)
    opponent = play.get(Actor, aim.target) if aim.hostile and not against else against
    _check_opponent(play, actor, opponent, aim)
    if opponent and aim.hostile:
        play.fire(Attacking(actor, opponent, aim))
        actor, opponent = play.now(actor), play.now(opponent)
    mine = build_pool(play, actor, pool, opponent, aim)
    opponent = opponent and play.now(opponent)
    theirs = opposition(play, play.now(actor), mine.dice, opponent, aim, spare)
    declare_pool(play, actor, pool, mine, theirs.pool, wins_ties=not theirs.roll.first, note=theirs.note)

    facing = (
        f"against {opponent.name}" if opponent and aim.target != opponent.id else "" if opponent else theirs.told_as
    )
    doing = " ".join(filter(None, [facing, aim.described(play), play.one(ActionOrder).remark_on(actor)]))
    action = begin(play, actor, mine, doing, aims=[aim], stake=stake)
    if theirs.pool and theirs.pool.left_out:
        play.tell(f"The opposition goes without {listed(die.name for die in theirs.pool.left_out)}.", tone="aside")
    reaction = play.add(theirs.roll.but(answers=action.id))
    if reaction.first and reaction.unasked:
        throw(play, reaction, own=False)
    throw(play, action)
    advance(play, action.id)


@rules.move
def react(play: Play, roll: Roll, pool: Picks | None = None) -> None:
    """Roll against an action. With no traits picked, the usual ones are rolled."""
    defender = require_roller(play, roll)
    action = play.get(Roll, roll.answers or roll.id)
    if roll.stage != "waiting":
        raise Refused(f"{roll.does(play, 'has')} already rolled.")
    if action.stage != "fixed" and not roll.first:
        raise Refused(f"{action.does(play, 'fixes')} a total and effect first.")
    aim = next((aim for aim in action.aims if aim.hostile and aim.target == roll.actor), action.aims[0])
    attack = Attack(action.roller(play), action.dice, aim)
    if not defender:
        dice = _gms_dice(play, roll, attack)
    elif pool:
        dice = build_reaction(play, defender, pool, attack)
    else:
        dice = reaction_pool(play, defender, attack, roll.leave_out)
    odds_of = partial(forecast_reaction, action=action, wins_ties=roll.first)
    play.advise(lambda: () if action.doomed else adding_a_result(dice, odds_of))
    play.advise(lambda: what_ifs(play, defender, pool, dice) if defender and pool else ())
    play.declare(lambda: odds_of(dice))
    if defender and defender.is_pc:
        lapse(play, defender.id)
    throw(play, roll.afresh().but(unasked=False, dice=dice.dice, **dice.terms))
    advance(play, action.id)


@rules.move("gm.by_hand")
def roll_the_opposition_yourself(play: GmPlay, by_hand: bool) -> None:
    """Have each opposing roll wait for you, to pick traits, use real dice or spend on it. Or let it roll itself."""
    play.put(GmHabits(rolls_by_hand=by_hand))
    play.tell("The GM rolls the opposition." if by_hand else "The opposition rolls by itself.", tone="aside")


@rules.hook
def react_with_what_is_left(play: Play, event: MoveMade) -> None:
    """A reaction that rolls itself is built with its action, and someone else's blow may land before it is thrown."""
    # An undo puts the reaction back by itself.
    if not play.touched(Actor) or play.undoes or play.redoes:
        return
    waiting = play.all(Roll, lambda each: each.stage == "waiting" and each.unasked)
    changes = {change.id: change for change in play.changes} if waiting else {}
    for roll in waiting:
        is_new = roll.id in changes and not changes[roll.id].before
        change = None if is_new else changes.get(roll.actor or "")
        if change and isinstance(change.before, Actor) and isinstance(change.after, Actor):
            play.put(roll.but(dice=_left_of(roll.dice, change.before, change.after) or roll.dice))


def _left_of(dice: Iterable[Die], before: Actor, after: Actor) -> list[Die]:
    """It is not built afresh, since an SFX may have changed it."""
    lost, gained = Counter(before.base_dice), Counter(after.base_dice)
    lost, gained = lost - gained, gained - lost
    left = [Die(name=after.name, size=size) for size in gained.elements()]
    for die in dice:
        was, now = before.find(die.name), after.find(die.name)
        if not die.set and die.name == before.name and lost[die.size]:
            lost[die.size] -= 1
        elif not (was and die.set == was.set) or was == now:
            left.append(die)
        elif now and not now.shut_down:
            left.append(die.but(size=now.size) if die.size == was.size else die)
    return left


def _gms_dice(play: Play, roll: Roll, attack: Attack) -> Pool:
    """Built afresh, since the GM may have changed or spent on them while the roll waited."""
    patient = play.maybe(Actor, attack.aim.target)
    cured = attack.aim.kind == "recover" and not (patient and patient.find(attack.aim.name))
    if attack.attacker and not cured:
        extra = play.maybe(Actor, "".join(roll.about))
        if pool := opposition(play, attack.attacker, attack.dice, extra, attack.aim, roll.leave_out).pool:
            return pool
    return Pool(list(roll.dice))


def _check_opponent(play: Play, actor: Actor, opponent: Actor | None, aim: Aim) -> None:
    if not opponent:
        return
    require_in_scene(play, opponent)
    if opponent.id == actor.id:
        raise Refused(f"{actor.name} cannot oppose their own roll.")
    if opponent.taken_out:
        raise Refused(f"{opponent.does('is')} taken out, and {opponent.verb('opposes')} nothing.")
    if aim.kind == "recover":
        raise Refused("Recovery is rolled against the GM’s dice, and not against anyone.")
    if aim.hostile and aim.target != opponent.id:
        raise Refused("Whoever the effect is aimed at opposes the roll.")
