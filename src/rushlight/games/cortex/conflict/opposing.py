"""Who opposes an action, and with what."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rushlight.engine import Event, Play, Single
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.conflict.aims import Aim
from rushlight.games.cortex.dice.pools import Attack, Pool, add_afflictions
from rushlight.games.cortex.dice.roll import Die, Roll
from rushlight.games.cortex.dice.throwing import reaction_pool
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import listed


class GmHabits(Single):
    kind: Literal["gm-habits"] = "gm-habits"
    rolls_by_hand: bool = False
    """The opposition waits for the GM, who can pick its traits, type in real dice and spend on it."""


@dataclass
class Testing(Event):
    """Asks for the GM's dice when nobody opposes an action. They stay None if the seat may not know them."""

    actor: Actor
    aim: Aim
    name: str = "Difficulty"
    dice: list[Die] | None = None
    fixed: bool = False
    """The rules name these dice, so nothing replaces or joins them."""
    first: bool = False
    told_as: str = "a test"
    """It follows “rolls” in the journal."""


@dataclass
class Opposition:
    pool: Pool | None
    roll: Roll
    note: str
    told_as: str = ""


def opposition(
    play: Play, actor: Actor, dice: Sequence[Die], opponent: Actor | None, aim: Aim, leave_out: tuple[str, ...]
) -> Opposition:
    attack = Attack(actor, dice, aim)
    by_hand = play.one(GmHabits).rolls_by_hand
    if opponent and opponent.rolls_alone:
        pool = reaction_pool(play, opponent, attack, ())
        standard = {each.id for each in play.one(CortexRules).sets if each.standard}
        offered = Pool(terms=pool.terms, fails_anyway=pool.fails_anyway)
        for die in pool.dice:
            if die.optional or (die.set and die.set not in standard and opponent.rolls_unasked):
                offered.offer(die, leave_out)
            else:
                offered.dice.append(die)
        unasked = opponent.rolls_unasked and not by_hand and not opponent.owner
        spared = tuple(die.name for die in offered.left_out)
        roll = offered.as_roll(actor=opponent.id, name=opponent.name, unasked=unasked, leave_out=spared)
        guess = "" if unasked else f" The odds take {opponent.name} to roll their best traits."
        under = f" {opponent.whose} roll is under {listed(each.use.sfx for each in roll.sfx)}." if roll.sfx else ""
        return Opposition(offered, roll, f"You roll first, and win a tie.{guess}{under}")
    test = play.fire(Testing(actor, aim))
    pool = Pool(list(test.dice or ()))
    if opponent:
        pool.dice += [Die(name=opponent.name, size=size) for size in opponent.base_dice]
    if not test.fixed:
        add_afflictions(play, pool, actor, leave_out + attack.borrowed)
    roll = pool.as_roll(
        actor=None,
        name=test.name,
        ones="opportunity",
        first=test.first,
        unasked=not by_hand,
        leave_out=leave_out,
        about=[opponent.id] if opponent else [],
    )
    if test.dice is None:
        return Opposition(None, roll, "The difficulty is secret: odds unknown.", test.told_as)
    return Opposition(
        pool, roll, "The GM rolls first, and wins a tie." if test.first else "You win a tie.", test.told_as
    )
