"""Before the dice: naming a test, setting its terms, helping, and the roll itself."""

from typing import Annotated, Literal

from rushlight.engine import Bundle, Forbidden, GmPlay, Own, Play, Refused, Removing, picked_from
from rushlight.games.common.house_rules import fire, settle
from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.characters.advancement import require_points, spend
from rushlight.games.torchbearer.characters.creatures import (
    ABILITIES,
    Character,
    Creature,
    Monster,
)
from rushlight.games.torchbearer.gear.inventory import lose, use_up
from rushlight.games.torchbearer.house_rules.facing import in_the_test
from rushlight.games.torchbearer.house_rules.listening import listening
from rushlight.games.torchbearer.house_rules.moments import Helping
from rushlight.games.torchbearer.packs import SKILLS, Rating, SkillName
from rushlight.games.torchbearer.rolls.advice import what_ifs
from rushlight.games.torchbearer.rolls.events import Achieved, Rolling
from rushlight.games.torchbearer.rolls.flow import attempt, oppose, payer, proceed, throw, together
from rushlight.games.torchbearer.rolls.forecast import forecast, opposition
from rushlight.games.torchbearer.rolls.helping import require_able_to_help, require_unrolled
from rushlight.games.torchbearer.rolls.helping import require_wise as require_wise
from rushlight.games.torchbearer.rolls.pools import Pool, reckon, trait_of
from rushlight.games.torchbearer.rolls.test import NO_PLAN, Factor, Help, Modifier, Plan, Test
from rushlight.wording import counted

rules = Bundle(pieces=[Test])


def require_roller(play: Play, test: Test) -> None:
    if actor := play.maybe(Creature, test.actor):
        play.require_control(actor)
    elif not play.seat.is_gm:
        raise Forbidden("The GM rolls for the opposition.")


def _checked_skill(play: Play, name: str) -> str:
    return name if name in ABILITIES else SKILLS.entry(play, name).name


@rules.move("test.begin")
def begin_a_test(play: Play, creature: Own[Creature], skill: str, ob: Rating | None = None, free: bool = False) -> None:
    """Name the skill or ability that you will roll. Others can then offer help."""
    if free and not play.seat.is_gm:
        raise Forbidden("The GM says whether a test is free. Tell them if it follows your Instinct.")
    monster = isinstance(creature, Monster)
    standing = play.one(Delve).ob
    ob = standing if ob is None else ob
    attempt(play, creature, _checked_skill(play, skill), ob=ob, free=free or monster, gm_chooses=not monster)
    # The obstacle is the GM's to set. A player may pass on one that was said aloud, but never in silence.
    if ob != standing and not play.seat.is_gm:
        play.tell(f"{play.seat.called} gives its obstacle as Ob {ob}, in place of the GM’s Ob {standing}.")


@rules.move("test.terms", edits="test")
def set_the_terms(
    play: GmPlay, test: Test, ob: Rating | None = None, free: bool | None = None, factors: tuple[Factor, ...] = ()
) -> None:
    """Set a test's obstacle, add factors, or make it free, as an Instinct is."""
    require_unrolled(test)
    changes = [each.in_words for each in factors]
    added = (Modifier(reason=each.reason, factors=each.count) for each in factors)
    test = test.but(modifiers=[*test.modifiers, *added])
    if ob is not None:
        if test.ob is None:
            raise Refused("A versus or disposition roll has no obstacle. Add a factor instead.")
        test, changes = test.but(ob=ob), [f"Ob {ob}", *changes]
    if free is not None and not test.in_conflict:
        test, changes = test.but(free=free), [*changes, "free" if free else "not free"]
    play.put(test)
    if changes:
        play.tell(f"{test.label}: {', '.join(changes)}.", tone="aside")


@rules.move("test.oppose")
def make_it_a_versus_test(
    play: GmPlay,
    test: Test,
    rival: Creature | None = None,
    skill: SkillName | None = None,
    ability: Literal["Will", "Health", "Nature"] | None = None,
    dice: Rating = 4,
) -> None:
    """Oppose a test with a creature, or else with bare dice. A rival adventurer rolls the skill or ability named."""
    require_unrolled(test)
    if test.partner or not test.gm_chooses:
        raise Refused(f"The rules already say what {test.label} is rolled against.")
    oppose(play, test, rival, _checked_skill(play, skill) if skill else ability, dice)
    play.tell(f"{test.label} is versus {rival.name if rival else f'{dice}D'}.", tone="aside")


@rules.move("test.help")
def offer_help(
    play: Play,
    test: Test,
    helper: Own[Creature],
    wise: Annotated[str, picked_from(argument="helper", field="wises")] | None = None,
) -> None:
    """Lend +1D with your hands, or with a wise."""
    require_able_to_help(test, helper, wise)
    play.tell(f"{helper.name} helps {test.roller}{f' with {wise}' if wise else ''}.", tone="aside")
    more: dict[str, int] = {}
    if sources := listening(play, helper, Helping):
        facing = in_the_test(play, test)
        facing["other"] = play.maybe(Creature, test.actor)
        more = fire(play, Helping(helper, test, **facing), sources).more
    if play.has(test.id):
        play.put(test.but(help=[*test.help, Help(helper=helper.id, name=helper.name, wise=wise, more=more)]))


@rules.move("test.unhelp")
def take_back_help(play: Play, test: Test, helper: Creature) -> None:
    """Withdraw your help, or turn down someone else's."""
    require_unrolled(test)
    if not play.controls(helper):
        require_roller(play, test)
    if any(each.helper == helper.id for each in test.help):
        play.put(test.but(help=[each for each in test.help if each.helper != helper.id]))
        play.tell(f"{helper.name} no longer helps {test.roller}.", tone="aside")


@rules.move("test.cancel")
def call_off_a_test(play: Play, test: Test) -> None:
    """Think better of a test before any dice are rolled."""
    require_roller(play, test)
    require_free_to_call_off(play, test)
    play.remove(*together(play, test))
    play.tell(f"{test.roller} thinks better of it.", tone="aside")


def require_free_to_call_off(play: Play, test: Test) -> None:
    require_unrolled(*together(play, test))
    if test.in_conflict or test.paid or not test.intent.may_be_called_off:
        raise Refused(f"{test.label} has to be rolled. Only the GM can skip it.")


def ready_to_roll(play: Play, test: Test, plan: Plan) -> tuple[Pool, Character | None]:
    """The pool, and who pays a check for it. It refuses a roll that cannot be made."""
    test.intent.require_ready(play, test)
    pool = reckon(play, test, plan)
    return pool, None if pool.ruled and pool.ruled.free else payer(play, test)


@rules.move("test.roll")
def roll_a_test(play: Play, test: Test, plan: Plan | None = None, using: tuple[str, ...] = ()) -> None:
    """Roll, with whatever traits, Persona, supplies and optional rules you bring to it."""
    require_roller(play, test)
    require_unrolled(test)
    hero = play.maybe(Character, test.actor)
    plan = plan or NO_PLAN
    plan = plan if hero else Plan(**plan.model_dump(include={"trait", "other_dice", "other_successes", "using"}))
    plan = plan.but(using=[*plan.using, *using]) if using else plan
    pool, pays = ready_to_roll(play, test, plan)
    rival = play.maybe(Test, test.partner) if test.versus else None
    if rival and plan.trait and plan.trait_use == "aid opponent":
        require_unrolled(rival)
        gift = Modifier(reason=f"{test.roller}’s {plan.trait}", dice=2)
        rival = play.put(rival.but(modifiers=[*rival.modifiers, gift]))
    if play.is_rehearsal:
        against = opposition(play, rival)
        play.advise(lambda: what_ifs(play, test, plan, pool, against))
        play.declare(lambda: forecast(test, pool, against))
    if pays:
        play.put(pays.but(checks=pays.checks - 1))
    if pool.ruled:
        settle(play, pool.ruled)
        _require_enough_left(play, test, plan)
    cash = sum(hero.item(each).cash for each in set(plan.cash)) if hero else 0
    throw(play, test.but(cash=cash) if cash else test, pool, plan, own=True)
    if hero:
        _pay_for(play, play.now(hero), plan)
    play.fire(Rolling(test))
    proceed(play)


def _require_enough_left(play: Play, test: Test, plan: Plan) -> None:
    """A rule's cost and the plan cannot both spend one thing, and that must be known before the dice."""
    if not play.has(test.id):
        raise Refused(f"What those rules cost would leave nobody to roll {test.label}.")
    if hero := play.maybe(Character, test.actor):
        require_points(hero, persona=plan.persona + plan.tap_nature)
        for item in filter(None, (plan.supply, *plan.cash)):
            hero.item(item)


def _pay_for(play: Play, hero: Character, plan: Plan) -> None:
    if plan.supply:
        hero = use_up(play, hero, hero.item(plan.supply))
    if plan.cash:
        hero = lose(play, hero, [item for item in hero.items if item.id in plan.cash], "spends")
    if plan.trait and plan.trait_use == "benefit":
        used = trait_of(hero, plan.trait)
        hero = hero.but(traits=[each.but(used=each.used + 1) if each is used else each for each in hero.traits])
    elif plan.trait:
        earned = 1 if plan.trait_use == "hinder" else 2
        hero = hero.but(checks=hero.checks + earned)
        play.tell(f"{plan.trait} works against {hero.name}, who earns {counted(earned, 'check')}.")
    spend(play, play.put(hero), persona=plan.persona + plan.tap_nature)


@rules.hook
def get_what_was_wanted(play: Play, event: Achieved) -> None:
    event.test.intent.achieved(play, event.test)


@rules.hook
def drop_what_hangs_on_it(play: Play, event: Removing) -> None:
    """Someone who has left lends no die."""
    for test in play.all(Test, lambda each: each.stage == "building"):
        for gone in (each for each in test.help if each.helper == event.piece.id):
            play.put(test.but(help=[each for each in test.help if each is not gone]))
            play.tell(f"{gone.name} no longer helps {test.roller}.", tone="aside")
