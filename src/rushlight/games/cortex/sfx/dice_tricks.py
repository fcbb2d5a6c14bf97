"""Verbs that change a pool before it is rolled, or a roll after."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rushlight.dice.cortex import stepped
from rushlight.engine import Refused
from rushlight.games.cortex.sfx.verbs import ANOTHER, verb
from rushlight.wording import listed

if TYPE_CHECKING:
    from rushlight.games.cortex.dice.roll import Roll
    from rushlight.games.cortex.sfx.doing import Doing


@verb("pool", "add a {die}", aimable=True)
def add_die(doing: Doing) -> None:
    """One more die joins the pool."""
    doing.pool.add(doing.name, doing.size)


@verb("pool", "add {what} to the pool", what="any")
def add_trait(doing: Doing) -> None:
    """A trait joins the pool that could not otherwise, such as a second of its set or your own stress."""
    trait = doing.trait()
    if trait.shut_down or any(die.name == trait.name and die.set for die in doing.pool.dice):
        raise Refused(f"{trait.name} is shut down, or is in the pool already.")
    doing.pool.add_trait(trait, doing.name)


@verb("pool", "combine {what} with the rest of its set, all a step smaller", what="any")
def combine(doing: Doing) -> None:
    """A further power joins one of its set that is in the pool. Two are each one step smaller, and three are two."""
    pool, group = doing.pool, [name for name in doing.step.what if name != ANOTHER]
    fellows = [place for place, die in enumerate(pool.dice) if any(map(die.answers_to, group))]
    if not fellows:
        raise Refused(f"{doing.name} needs {listed(group, 'or')} in the pool.")
    steps = len({pool.dice[place].name for place in fellows})
    add_trait(doing)
    # The last first, since a d4 that steps down leaves the pool.
    for place, times in [(len(pool.dice) - 1, steps), *((place, 1) for place in reversed(fellows))]:
        for _ in range(min(times, pool.dice[place].size // 2 - 1)):
            pool.step(place, -1, doing.name)


@verb("pool", "add a die the size of the scene’s worst stress or complication")
def add_worst(doing: Doing) -> None:
    """It may be anyone’s."""
    doing.pool.add(doing.name, doing.worst()[1].size)


@verb("pool", "double {what}", what="die", aimable=True)
def double(doing: Doing) -> None:
    """A second die of that size joins the pool."""
    doing.pool.dice.append(doing.pool.dice[doing.place()].but(note=doing.name, optional=False))


@verb("pool", "step up {what}", what="die", aimable=True)
def step_up(doing: Doing) -> None:
    """A die in the pool is one size larger. A d12 stays, and a d6 joins it."""
    doing.pool.step(doing.place(), 1, doing.name)


@verb("pool", "step down {what}", what="die", aimable=True, costs=True)
def step_down(doing: Doing) -> None:
    """A die in the pool is one size smaller. A d4 leaves the pool."""
    doing.pool.step(doing.place(), -1, doing.name)


@verb("pool", "merge two equal dice into one a step larger", asks=("trait",))
def merge(doing: Doing) -> None:
    """The two must be smaller than d12."""
    dice, named = doing.pool.dice, doing.use.trait.casefold()
    counts = Counter(die.size for die in dice)
    pairs = [die for die in dice if counts[die.size] > 1 and die.size < 12 and named in ("", die.name.casefold())]
    if not pairs:
        raise Refused(f"{doing.name} needs two dice of one size, and below d12.")
    first = max(pairs, key=lambda die: die.size)
    place = dice.index(first)
    partner = next(other for other, die in enumerate(dice) if other != place and die.size == first.size)
    merged = (*first.merged, dice[partner])
    dice[place] = first.but(size=stepped(first.size, 1), note=doing.name, optional=False, merged=merged)
    del dice[partner]


@verb("pool", "split {what} into two dice a step smaller", what="die")
def split(doing: Doing) -> None:
    """A d4 cannot be split."""
    _split(doing, 1)


@verb("pool", "split {what} into three dice two steps smaller", what="die")
def split_in_three(doing: Doing) -> None:
    """The die must be a d8 or larger."""
    _split(doing, 2)


def _split(doing: Doing, steps: int) -> None:
    dice, place = doing.pool.dice, doing.place()
    if dice[place].size - 2 * steps < 4:
        raise Refused(f"{dice[place].name} is too small for {doing.name} to split.")
    doing.pool.step(place, -steps, doing.name)
    dice += [dice[place].but(optional=False)] * steps


@verb("pool", "get a {die} and a free effect die for each further target", asks=("count",))
def more_targets(doing: Doing) -> None:
    """Each further target rolls against you too."""
    for _ in range(doing.use.count):
        doing.pool.add(doing.name, doing.size)
    doing.raise_term("free_effects", doing.use.count)
    doing.raise_term("further_targets", doing.use.count)


@verb("pool", "count 2s as 1s", aimable=True, costs=True)
def hitch_on_two(doing: Doing) -> None:
    """A 2 cannot be used either, and can be bought as a 1 can."""
    doing.set_term("hitch_on", 2)


@verb("roll", "step up the effect", aimable=True)
def step_up_effect(doing: Doing) -> None:
    """If the roll succeeds, its effect die is one size larger."""
    doing.raise_term("effect_steps", 1)


@verb("roll", "step down the effect", aimable=True, costs=True)
def step_down_effect(doing: Doing) -> None:
    """If the roll succeeds, its effect die is one size smaller."""
    doing.raise_term("effect_steps", -1)


@verb("roll", "step down the opposing effect", aimable=True)
def blunt(doing: Doing) -> None:
    """If the roll is beaten, the winner’s effect die is one size smaller."""
    doing.raise_term("blunts", 1)


@verb("roll", "step up the opposing effect", aimable=True, costs=True)
def expose(doing: Doing) -> None:
    """If the roll is beaten, the winner’s effect die is one size larger."""
    doing.raise_term("blunts", -1)


@verb("roll", "ignore the opposing effect", aimable=True)
def ward(doing: Doing) -> None:
    """If this reaction is beaten, the attack’s effect does not land."""
    doing.set_term("warded_by", doing.name)


@verb("roll", "count the attacker’s 2s as opportunities too")
def punish_twos(doing: Doing) -> None:
    """It is for a reaction."""
    doing.set_term("punishes_twos", True)


@verb("roll", "keep one more effect die", aimable=True)
def extra_effect(doing: Doing) -> None:
    """It costs no plot point, and must do something different."""
    doing.raise_term("free_effects", 1)


@verb("roll", "add one more result to the total", aimable=True)
def extra_result(doing: Doing) -> None:
    """The total takes a further die."""
    doing.raise_term("keep", 1)


@verb("roll", "make {what} the stress for failing", what="stress", costs=True)
def fail_with(doing: Doing) -> None:
    """In TorchLite, a failed test costs stress of this kind."""
    doing.set_term("failure_stress", doing.step.what[0])


@verb("roll", "step up the stress for failing", costs=True)
def fail_harder(doing: Doing) -> None:
    """In TorchLite, a failed test costs a larger die of stress."""
    doing.raise_term("failure_steps", 1)


def _hitches(roll: Roll) -> list[int]:
    """The largest first."""
    places = (place for place in range(len(roll.dice)) if place not in roll.usable)
    return sorted(places, key=lambda place: -roll.dice[place].size)


def lowest(roll: Roll, among: Sequence[str] = ()) -> list[int]:
    places = [place for place, die in enumerate(roll.dice) if not among or die.name in among]
    return sorted(places, key=lambda place: (roll.dice[place].face, -roll.dice[place].size))[:1]


@verb("dice", "reroll the pool", rerolls=lambda roll: list(range(len(roll.dice))))
def reroll(doing: Doing) -> None:
    """All the dice are thrown again."""
    doing.throw_again()


@verb("dice", "reroll a die that shows 1", rerolls=lambda roll: _hitches(roll)[:1])
def reroll_hitch(doing: Doing) -> None:
    """The largest of them is thrown again."""
    doing.throw_again()


@verb("dice", "reroll up to two dice that show 1", rerolls=lambda roll: sorted(_hitches(roll)[:2]))
def reroll_hitches(doing: Doing) -> None:
    """The two largest of them are thrown again."""
    doing.throw_again()


@verb("dice", "reroll the lowest result", rerolls=lowest)
def reroll_lowest(doing: Doing) -> None:
    """Of several dice that show it, the largest is thrown again."""
    doing.throw_again()


@verb("dice", "reroll one die of your choice", rerolls=lowest, asks=("trait",))
def reroll_one(doing: Doing) -> None:
    """Of several dice with that name, or with none chosen, the lowest result is thrown again."""
    names = dict.fromkeys(die.name for die in doing.roll.dice) if doing.roll else {}
    chosen = [name for name in names if name and name.casefold() == doing.use.trait.casefold()]
    if doing.use.trait and not chosen:
        raise Refused(f"For {doing.name}, choose {listed(names, 'or')}.")
    doing.throw_again(chosen)
