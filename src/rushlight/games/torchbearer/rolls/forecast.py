"""A pool's working and exact odds, before it is rolled."""

from rushlight.dice.distribution import Distribution
from rushlight.engine import Chance, Part, Play, Preview, Refused
from rushlight.games.torchbearer.rolls.pools import Pool, reckon
from rushlight.games.torchbearer.rolls.test import Plan, Test
from rushlight.games.torchbearer.successes import Hand, enough_against, open_ended, pass_chance, spread, versus_chances

_FAR = 200
FAR_TAIL = 12
"""With no target to reach, open-ended dice are counted this far past their number. The rest is lumped with it."""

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
    return f"{rival.roller} with", hand, spread(hand.dice)


def forecast(pool: Pool, against: Opposition | None = None, *, sixes_add: bool = False) -> Preview:
    hand, rolls = pool.hand, spread(pool.hand.dice)
    if sixes_add:
        to_beat = max(against[2].weights) + against[1].plus if against else pool.ob or 0
        rolls = open_ended(hand.dice, enough_against(hand, min(to_beat, _FAR) or hand.dice + FAR_TAIL))
    successes = rolls.map(lambda rolled: hand.against(rolled, 0))
    odds, target = {}, ""
    if pool.ob is not None:
        odds, target = {"success": pass_chance(hand, rolls, pool.ob)}, f" against Ob {pool.ob}"
        # At Ob 0 a pass is certain, and the margin is all that is at stake.
        if pool.ob == 0:
            odds["by 1 or more"] = successes.chance(lambda margin: margin >= 1)
            odds["by 3 or more"] = successes.chance(lambda margin: margin >= 3)
    elif against:
        name, theirs, their_rolls = against
        odds = versus_chances(hand, rolls, theirs, their_rolls)
        target = f" against {name} {written(theirs)}"
    return Preview(
        pool=d6s(hand.dice),
        working=(written(hand) + target, *pool.working),
        odds={name: Chance.of(chance) for name, chance in odds.items()},
        totals={} if pool.ob or against else Chance.each(successes),
        unit="successes",
    )


def d6s(dice: int) -> tuple[Part, ...]:
    return tuple(Part(name=f"die {place + 1}", size=6) for place in range(dice))


def written(hand: Hand) -> str:
    return f"{hand.dice}D" + (f" −{hand.minus}s" if hand.minus else "") + (f" +{hand.plus}s" if hand.plus else "")
