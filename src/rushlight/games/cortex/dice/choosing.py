"""After the dice land: choosing the total and effects, and paying for more of them."""

from itertools import islice
from typing import Annotated

from pydantic import Field

from rushlight.engine import Bundle, Expected, OfferingControls, Play, Refused, offer, require_expected
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.conflict import aims
from rushlight.games.cortex.conflict.aims import Aim, Attacking
from rushlight.games.cortex.conflict.further_targets import further_aims
from rushlight.games.cortex.conflict.opposing import opposition
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.dice.throwing import advance, fix, require_roller
from rushlight.games.cortex.odds.outlook import Outlook
from rushlight.games.cortex.plot_points import pay
from rushlight.wording import counted, possessive

rules = Bundle()

Places = Annotated[tuple[int, ...], Field(max_length=60)]


@rules.move("roll.settle")
def settle_the_roll(play: Play, roll: Roll, total: Places | None = None, effects: Places | None = None) -> None:
    """Fix your total and effect. Dice are named by their place in the pool, from 0. The best total is the default."""
    roller = require_choosing(play, roll)
    if total is not None or effects is not None:
        roll = _chosen(roll, total, effects)
    outlook = Outlook.of(play, roll)
    offered = [sfx for sfx in roller.usable_sfx(play) if sfx.name in roll.offers] if roller else []
    play.declare(lambda: outlook.as_it_stands(offered))
    fix(play, _aimed_at_the_rest(play, roller, roll) if roller and roll.further_targets else roll)
    advance(play, roll.answers or roll.id)


@rules.move("roll.add_result")
def add_a_result_to_the_total(play: Play, roll: Roll, expect: Expected = None) -> None:
    """Spend a plot point to add one more die's result to the total."""
    # The GM's dice fix themselves, so the GM may still spend on them until the roll is resolved.
    roller = require_roller(play, roll) if roll.unasked and roll.stage == "fixed" else require_choosing(play, roll)
    require_expected(expect, str(roll.keep), "That result has already been added.")
    if not roll.can_add_result:
        raise Refused("No die is left to add: 1s and extra effect dice cannot join the total.")
    raised = play.put(roll.but(keep=roll.keep + 1).at_best())
    facing = [play.get(Roll, roll.answers)] if roll.answers else roll.reactions(play)
    why, worth = f"to add a result, which allows a total of {raised.total}", roll.dice[raised.total_dice[-1]].size
    pay(play, roller, why, worth=worth, against=facing[0].actor if facing else None)


@rules.move("roll.add_effect")
def keep_another_effect_die(play: Play, roll: Roll, aim: Aim) -> None:
    """Spend a plot point to keep one more effect die, for something different. A new target rolls against you too."""
    roller = require_choosing(play, roll)
    if roll.answers or not roller:
        raise Refused("Only an action keeps extra effect dice.")
    if not roll.can_add_effect:
        raise Refused("No die is left for another effect: 1s and dice in the total cannot serve.")
    reactions = roll.reactions(play)
    aim = aims.checked(play, roller, aim, reactions[0].roller(play) if reactions else None)
    if any(aim.same_as(other) for other in roll.aims):
        raise Refused("Each effect die must do a different thing.")
    rest = _further_aims(play, roller, roll)
    is_further = aim.hostile == roll.aims[0].hostile and any(aim.target == other.target for other in rest)
    if rest and not is_further and roll.further_targets >= roll.free_effects:
        raise Refused("The free effect dice are for further targets. Aim those first.")
    roll = roll.but(further_targets=max(0, roll.further_targets - is_further))
    why = " ".join(filter(None, ["for another effect die", aim.described(play)]))
    raised = play.put(roll.but(aims=[*roll.aims, aim], free_effects=max(0, roll.free_effects - 1)).at_best())
    if roll.free_effects:
        play.tell(f"{roll.does(play, 'pays')} nothing {why}.", tone="aside")
    else:
        pay(play, roller, why, worth=raised.effect_size(len(roll.aims)), against=aim.target if aim.hostile else None)
    _call_for_a_reaction(play, roller, roll, aim)


def _further_aims(play: Play, roller: Actor, roll: Roll) -> list[Aim]:
    return further_aims(play, roller, roll.aims, roll.sfx) if roll.further_targets else []


def _aimed_at_the_rest(play: Play, roller: Actor, roll: Roll) -> Roll:
    """A roll that took dice for further targets is made on them.

    Those not yet named get the largest dice left, and a d4 once none is.
    """
    unused = (place for place in roll.usable if place not in roll.total_dice + roll.effect_dice)
    left = iter(sorted(unused, key=lambda place: -roll.dice[place].size))
    for aim in _further_aims(play, roller, roll)[: roll.further_targets]:
        roll = roll.but(aims=[*roll.aims, aim], effect_dice=[*roll.effect_dice, *islice(left, 1)])
        play.tell(f"{roll.name} also rolls {aim.described(play)}.", tone="aside")
        _call_for_a_reaction(play, roller, roll, aim)
    return roll


def _call_for_a_reaction(play: Play, roller: Actor, roll: Roll, aim: Aim) -> None:
    target = play.maybe(Actor, aim.target)
    if aim.hostile and target and target.rolls_alone and all(each.actor != target.id for each in roll.reactions(play)):
        play.fire(Attacking(roller, target, aim, is_first=False))
        play.add(opposition(play, play.now(roller), roll.dice, play.now(target), aim, ()).roll.but(answers=roll.id))


@rules.hook
def list_the_spends_on_landed_dice(play: Play, event: OfferingControls) -> None:
    for roll in play.all(Roll):
        roller = roll.roller(play)
        if roll.unasked and roll.stage == "fixed":
            event.offers += roll.one_more_result(play)
        elif roll.stage == "choosing" and roll.can_add_effect:
            label = f"Add an effect ({'free' if roll.free_effects else '1 PP'})"
            args = {"roll": roll, "aim": Aim(name=f"achieve {len(roll.aims) + 1} things at once")}
            if roller and (rest := _further_aims(play, roller, roll)):
                args["aim"] = rest[0]
            event.offers.append(offer(label, "roll.add_effect", args, actor=roller, prompt=roll))


def require_choosing(play: Play, roll: Roll) -> Actor | None:
    roller = require_roller(play, roll)
    if roll.stage != "choosing":
        raise Refused(
            f"{possessive(roll.name)} dice are {'not yet rolled' if roll.stage == 'waiting' else 'already fixed'}."
        )
    return roller


def _chosen(roll: Roll, total: Places | None, effects: Places | None) -> Roll:
    """Whichever of the two is not given is filled with the best of the dice that remain."""
    picked = (*(total or ()), *(effects or ()))
    for place in picked:
        if place not in range(len(roll.dice)):
            raise Refused(f"This roll has dice 0 to {len(roll.dice) - 1}, and no die {place}.")
        if place not in roll.usable:
            raise Refused("A 1 serves neither the total nor the effect.")
    if len(set(picked)) < len(picked):
        raise Refused("A die serves the total or an effect, and only once.")
    rest = [place for place in roll.usable if place not in picked]
    in_total = min(roll.keep, len(roll.usable))
    as_effects = min(len(roll.aims), len(roll.usable) - in_total)
    if total is None:
        total = tuple(sorted(rest, key=lambda place: (-roll.dice[place].face, roll.dice[place].size))[:in_total])
    if effects is None:
        effects = tuple(sorted(rest, key=lambda place: -roll.dice[place].size)[:as_effects])
    if len(total) != in_total or len(effects) != as_effects:
        wanted = counted(in_total, "die", "dice")
        raise Refused(f"Choose {wanted} for the total and {as_effects or 'none'} for effect.")
    return roll.reading(total, effects)
