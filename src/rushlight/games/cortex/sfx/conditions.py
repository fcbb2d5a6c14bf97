"""Whether an SFX fits a roll, and whether its holder can use it now."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rushlight.engine import Play
from rushlight.games.cortex.characters.actors import Actor, Character
from rushlight.games.cortex.characters.traits import Trait
from rushlight.games.cortex.conflict.aims import Aim
from rushlight.games.cortex.dice.roll import Die, Roll
from rushlight.games.cortex.plot_points import gm_purse
from rushlight.games.cortex.sfx.allowing import AllowingSfx
from rushlight.games.cortex.sfx.sheet_steps import fitting_traits, kinds_of_hit
from rushlight.games.cortex.sfx.verbs import BY_SIZE
from rushlight.games.cortex.sfx.vocabulary import Condition, Sfx, Step
from rushlight.wording import counted, listed


@dataclass(frozen=True)
class Situation:
    dice: Sequence[Die]
    aim: Aim
    reacting: bool
    opposing_ones: bool = False
    hitches: int = 0
    foe: Actor | None = None

    @classmethod
    def of(cls, play: Play, roll: Roll) -> "Situation":
        action = play.maybe(Roll, roll.answers) or roll
        return cls.facing(play, roll, [action] if roll.answers else roll.reactions(play))

    @classmethod
    def facing(cls, play: Play, roll: Roll, others: Sequence[Roll]) -> "Situation":
        aim = (others[0] if roll.answers and others else roll).aims[0]
        foe = others[0].roller(play) if others else None
        if not (foe or roll.answers) and aim.hostile:
            foe = play.maybe(Actor, aim.target)
        return cls(roll.dice, aim, bool(roll.answers), any(each.hitches for each in others), len(roll.hitches), foe)


def holds(dice: Iterable[Die | Trait], names: Sequence[str], at_least: int | None = None) -> bool:
    large = (die for die in dice if die.size >= (at_least or 4))
    return any(die.answers_to(name) or die.size in BY_SIZE.get(name, ()) for die in large for name in names)


def unmet(sfx: Sfx, situation: Situation) -> str:
    """The first condition on a roll that does not hold, as the rest of a sentence."""
    return unmet_by_the_roll(sfx.condition, () if sfx.trigger else sfx.steps, situation)


def unmet_by_the_roll(condition: Condition, steps: Sequence[Step], situation: Situation) -> str:
    aim = situation.aim
    fits_stress = not condition.stress or aim.name in condition.stress or aim.kind in condition.stress
    # A plain test may be one to avoid something, which only the table can tell.
    purposes = {"avoid"} if aim.kind == "overcome" or (situation.reacting and fits_stress) else set[str]()
    if not situation.reacting and (fits_stress or aim.kind not in ("stress", "recover")):
        purposes.add(aim.kind)
    if condition.purpose and purposes.isdisjoint(condition.purpose):
        return "is not for this roll."
    if condition.holds and not holds(situation.dice, condition.holds, condition.at_least):
        return f"needs {_named(condition.holds, condition)} in the pool."
    for step in steps:
        if step.verb.what == "die" and step.on == "you" and step.is_named and not holds(situation.dice, step.what):
            return f"needs {listed(step.what, 'or')} in the pool."
        if step.do in ("riposte", "punish_twos", "ward") and step.on == "you" and not situation.reacting:
            return "is for a reaction."
    if holds(situation.dice, condition.lacks):
        return f"needs a pool without {listed(condition.lacks, 'or')}."
    if condition.opposing_ones and not situation.opposing_ones:
        return "needs the opposition to have rolled a 1."
    if situation.hitches < condition.hitches:
        return f"needs {counted(condition.hitches, 'die that shows', 'dice that show')} 1."
    return unmet_by_the_foe(condition, situation.foe)


def unmet_by_the_foe(condition: Condition, foe: Actor | None) -> str:
    if condition.foe_has and not (foe and holds(foe.traits, condition.foe_has, condition.at_least)):
        return f"needs a foe who has {_named(condition.foe_has, condition)}."
    return ""


def _named(names: Sequence[str], condition: Condition) -> str:
    return listed(names, "or") + (f" of d{condition.at_least} or more" if condition.at_least else "")


def unready(actor: Actor, sfx: Sfx) -> str:
    """Why they cannot use it now, whatever the roll, as a sentence."""
    condition = sfx.condition
    if sfx.name in actor.resting:
        return f"{sfx.name} is shut down until the scene ends."
    if sfx.uses and actor.spent.get(sfx.name, 0) >= sfx.uses:
        return f"{sfx.name} has no use left this {sfx.per}."
    if sfx.lasts and not sfx.trigger and any(each.name == sfx.name and each.steps for each in actor.lingering):
        return f"{sfx.name} is still in effect."
    if condition.has and not holds(actor.traits, condition.has, condition.at_least):
        return f"{sfx.name} needs {actor.name} to have {_named(condition.has, condition)}."
    if condition.has_no and holds(actor.traits, condition.has_no):
        return f"{sfx.name} cannot be used while {actor.does('has')} {listed(condition.has_no, 'or')}."
    if condition.no_plot_points and isinstance(actor, Character) and actor.plot_points:
        return f"{sfx.name} needs {actor.name} to have no plot points."
    return ""


def _points(steps: Sequence[Step]) -> int:
    return sum(step.do == "pay" and step.on == "you" for step in steps)


def is_within_reach(play: Play, actor: Actor, sfx: Sfx) -> bool:
    """Not worth a button: it is spent, costs a plot point that a PC lacks, or adds a trait that the sheet lacks."""
    always = sfx.steps_of(0)
    if isinstance(actor, Character) and actor.is_pc and actor.plot_points < _points(always):
        return False
    if unready(actor, sfx) or not all(fitting_traits(actor, step) for step in always if step.do == "add_trait"):
        return False
    return not play.fire(AllowingSfx(actor, sfx)).refusal


def can_pay_for_all(play: Play, actor: Actor, steps: Sequence[Step]) -> bool:
    """What applies unasked is not tried first, so this stands in for its refusal."""
    points = _points(steps)
    from_the_gm = [step.size or 6 for step in steps if step.do == "spend_gm_die"]
    from_the_gm += [4] * (sum(step.do == "step_down_gm_pool" for step in steps) + (0 if actor.is_pc else points))
    if isinstance(actor, Character) and actor.is_pc and actor.plot_points < points:
        return False
    return all(gm_purse(play).could_pay(sum(each >= size for each in from_the_gm), size) for size in from_the_gm)


def is_idle(subject: Actor, step: Step) -> bool:
    """They have nothing for that step to act on."""
    if step.verb.what == "hit":
        return not subject.has_just_taken(kinds_of_hit(subject, step.what))
    return step.verb.what in ("trait", "ailment") and not fitting_traits(subject, step)
