"""A pool's working and exact odds, before it is rolled."""

from fractions import Fraction

from rushlight.dice.distribution import Distribution
from rushlight.engine import Chance, Part, Play, Preview, Refused
from rushlight.games.torchbearer.rolls.intents import Intent
from rushlight.games.torchbearer.rolls.pools import Pool, reckon
from rushlight.games.torchbearer.rolls.successes import (
    Hand,
    enough_against,
    open_ended,
    pass_chance,
    spread,
    versus_chances,
)
from rushlight.games.torchbearer.rolls.test import Plan, Test

_FAR = 200
FAR_TAIL = 12
"""Open-ended dice are counted this far past their number and their target. The rest is lumped with that count."""

Opposition = tuple[str, Hand, Distribution[int]]


def opposition(play: Play, rival: Test | None) -> Opposition | None:
    """What the rival has rolled, or else the pool that they have before any choice of theirs."""
    if not rival:
        return None
    if rival.stage != "building":
        return f"{rival.roller}, who rolled {rival.rolled} on", rival.hand, Distribution({rival.rolled: 1})
    try:
        hand = reckon(play, rival, Plan()).hand
    except Refused:
        return None
    return f"{rival.roller} with", hand, spread(hand.dice, hand.needs)


def turns_on_margin(test: Test, ob: int | None) -> bool:
    """At Ob 0 a pass is certain, and an independent action is worth only what it passes by."""
    return ob == 0 or (ob is not None and test.intent.is_action)


def forecast(test: Test, pool: Pool, against: Opposition | None, *, sixes_add: bool = False) -> Preview:
    hand, rolls, by_margin = pool.hand, spread(pool.hand.dice, pool.hand.needs), turns_on_margin(test, pool.ob)
    if sixes_add:
        to_beat = max(against[2].weights) + against[1].plus if against else pool.ob or 0
        rolls = open_ended(hand.dice, enough_against(hand, min(to_beat, _FAR) + hand.dice + FAR_TAIL), hand.needs)
    beyond = margins_over(hand, rolls, pool.ob or 0)
    odds, target = {}, ""
    if pool.ob is not None:
        odds, target = {"success": pass_chance(hand, rolls, pool.ob)}, f" against Ob {pool.ob}"
        odds |= outcome_chances(test.intent, hand, rolls, pool.ob)
        if by_margin:
            odds["by 1 or more"] = beyond.chance(lambda margin: margin >= 1)
            odds["by 3 or more"] = beyond.chance(lambda margin: margin >= 3)
    elif against:
        name, theirs, their_rolls = against
        odds = versus_chances(hand, rolls, theirs, their_rolls)
        target = f" against {name} {written(theirs)}"
    return Preview(
        pool=d6s(hand.dice),
        working=(written(hand) + target, *pool.working),
        odds={name: Chance.of(chance) for name, chance in odds.items()},
        totals=Chance.each(beyond) if by_margin or not odds else {},
        turns_on_totals=by_margin,
        unit="margin" if by_margin else "successes",
        rules=tuple(pool.ruled.choices) if pool.ruled else (),
    )


def outcome_chances(intent: Intent, hand: Hand, rolls: Distribution[int], ob: int) -> dict[str, Fraction]:
    if not (names := intent.outcomes):
        return {}
    outcomes = rolls.map(lambda rolled: names[max(min(hand.against(rolled, ob) - ob, max(names)), min(names))])
    return {name: outcomes.chance(name.__eq__) for name in names.values()}


def margins_over(hand: Hand, rolls: Distribution[int], ob: int) -> Distribution[int]:
    """A failure counts as 0."""
    return rolls.map(lambda rolled: max(hand.against(rolled, ob) - ob, 0))


def d6s(dice: int) -> tuple[Part, ...]:
    return tuple(Part(name=f"die {place + 1}", size=6) for place in range(dice))


def written(hand: Hand) -> str:
    return f"{hand.dice}D" + (f" −{hand.minus}s" if hand.minus else "") + (f" +{hand.plus}s" if hand.plus else "")
