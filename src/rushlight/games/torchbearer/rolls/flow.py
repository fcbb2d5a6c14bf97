"""Opening tests, throwing their dice, and settling each as soon as nobody has a choice left."""

from collections.abc import Iterator
from typing import Any

from rushlight.engine import Play, Preview, Refused, withdraw
from rushlight.engine.entries import Tone
from rushlight.engine.previews import RuleChoice
from rushlight.engine.prompts import withdraw_orphans
from rushlight.games.common.house_rules import choices, fire, passes, settle
from rushlight.games.common.house_rules.running import MOST_IN_A_CHAIN
from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.adventuring.grind import pass_turn
from rushlight.games.torchbearer.characters.advancement import mark, tax_nature
from rushlight.games.torchbearer.characters.creatures import (
    ABILITIES,
    ANGRY,
    Character,
    Creature,
    Monster,
    require_alive,
    require_in_sight,
)
from rushlight.games.torchbearer.house_rules.facing import in_the_test
from rushlight.games.torchbearer.house_rules.listening import listening
from rushlight.games.torchbearer.house_rules.moments import Rolled, Testing
from rushlight.games.torchbearer.house_rules.rule import has_word
from rushlight.games.torchbearer.packs import SKILLS
from rushlight.games.torchbearer.rolls.events import Achieved, Lull, Marking, Settled
from rushlight.games.torchbearer.rolls.forecast import forecast, opposition, written
from rushlight.games.torchbearer.rolls.intents import Opposing, Plain
from rushlight.games.torchbearer.rolls.outcomes import Aftermath
from rushlight.games.torchbearer.rolls.pools import Pool, reckon
from rushlight.games.torchbearer.rolls.setbacks import set_back
from rushlight.games.torchbearer.rolls.successes import versus
from rushlight.games.torchbearer.rolls.test import NO_PLAN, Modifier, Offer, Plan, Result, Test, face_of
from rushlight.wording import counted


def open_test(play: Play, actor: Creature, skill: str, **terms: Any) -> Test:
    """Put a test on the table. A monster's waits for nobody, and is rolled by the next `proceed`."""
    require_in_sight(actor)
    automatic = isinstance(actor, Monster) and not play.one(Delve).by_hand
    rolled = skill if isinstance(actor, Character) else "Nature"
    test = Test(**{"actor": actor.id, "roller": actor.name, "skill": rolled, "automatic": automatic} | terms)
    return play.add(test.but(automatic=False) if test.automatic and _has_a_choice(play, actor, test) else test)


def _has_a_choice(play: Play, actor: Creature, test: Test) -> bool:
    sources = listening(play, actor, Testing)
    found = choices(play, Testing(actor, test, **in_the_test(play, test)), sources) if sources else ()
    return any(not each.lacking for each in found)


def attempt(play: Play, actor: Creature, skill: str, **terms: Any) -> Test:
    """Open a test that someone has chosen to make. One at a time, so that nobody gets round a limit by queueing."""
    require_alive(actor)
    for test in play.all(Test):
        if test.actor == actor.id and isinstance(test.intent, Plain) and test.stage == "building" and not test.partner:
            withdraw(play, test)
        elif test.actor == actor.id:
            raise Refused(f"{test.label} is still open. Finish it or call it off first.")
    test = open_test(play, actor, skill, automatic=False, **terms)
    # The GM may yet make a plain test free, and a rule any test. Then its check is asked for only at the roll.
    if not (
        isinstance(test.intent, Plain)
        or any(has_word(r, "free") for s in listening(play, actor, Testing) for r in s.rules)
    ):
        payer(play, test)
    play.tell(f"{actor.name} will test {test.skill} {test.aim}".strip() + ".", tone="aside")
    return test


def payer(play: Play, test: Test) -> Character | None:
    """Who pays a check for this test, if it costs one. A master pays for their animal."""
    if test.paid or not (test.costs_check or (play.one(Delve).phase == "camp" and not test.free)):
        return None
    actor = play.maybe(Creature, test.actor)
    hero = play.maybe(Character, getattr(actor, "master", test.actor))
    if hero and not hero.checks:
        raise Refused(f"This test costs a check, and {hero.name} has none. A friend can give one.")
    return hero


def pair(play: Play, first: Test, second: Test, *, versus: bool) -> None:
    for test, partner in ((first, second), (second, first)):
        play.put(test.but(partner=partner.id, versus=versus, ob=None if versus else test.ob))


def oppose(play: Play, test: Test, rival: Creature | None, skill: str | None = None, dice: int = 0) -> None:
    """Make it a versus test, against a creature or a bare number of dice."""
    terms: dict[str, Any] = {"free": True, "gm_chooses": False, "intent": Opposing(), "helpers": ()}
    if not rival:
        bare = [Modifier(reason="The opposition", dice=dice)]
        automatic = not play.one(Delve).by_hand
        other = Test(actor=None, roller="The opposition", skill="dice", modifiers=bare, automatic=automatic, **terms)
        pair(play, test, play.add(other), versus=True)
        return
    if rival.id == test.actor:
        raise Refused(f"{rival.name} cannot oppose their own test.")
    require_alive(rival)
    others = [Modifier(reason="The others help", dice=rival.count - 1)] if isinstance(rival, Monster) else []
    test = test.but(rival=rival.id, help=[each for each in test.help if each.helper != rival.id])
    pair(play, test, open_test(play, rival, skill or test.skill, modifiers=others, **terms), versus=True)


def throw(play: Play, test: Test, pool: Pool, plan: Plan, *, own: bool) -> Test:
    hand = pool.hand
    faces = [face_of(play.draw(6, own=own), hand.needs) for _ in range(hand.dice)]
    test = test.but(free=True) if pool.ruled and pool.ruled.free else test
    numbers = {"ob": pool.ob, "plus": hand.plus, "minus": hand.minus, "needs": hand.needs}
    test = play.put(test.but(stage="rolled", skill=pool.skill, plan=plan, faces=faces, **numbers))
    aim = f" {test.aim}" if test.aim else ""
    actor = play.maybe(Creature, test.actor)
    rolls = f"{actor.verb('rolls')} {test.skill}{aim}:" if actor else f"rolls{aim and aim + ':'}"
    play.tell(f"{test.roller} {rolls} {written(hand)}.", dice=test.shown)
    if (working := pool.working) and working != [f"{test.skill if actor else test.roller} +{hand.dice}D"]:
        play.tell(("; " if any("," in each for each in working) else ", ").join(working) + ".", tone="aside")
    if actor and (sources := listening(play, actor, Rolled)):
        fire(play, Rolled(actor, test, **in_the_test(play, test)), sources)
        passes(play, "test", actor)
    return play.maybe(Test, test.id) or test


def rules_to_try(play: Play, test: Test) -> list[RuleChoice]:
    """What could still change dice that lie on the table. Each works once on a test."""
    actor = play.maybe(Creature, test.actor)
    if not (actor and (sources := listening(play, actor, Rolled))):
        return []
    found = choices(play, Rolled(actor, test, **in_the_test(play, test)), sources)
    return [each for each in found if not each.lacking and each.key not in test.plan.using]


def proceed(play: Play) -> None:
    settled = 0
    while any(_settles(play, test) for test in play.all(Test)):
        # The turn that a test takes can end a clone, whose own tests must not then be settled.
        withdraw_orphans(play)
        if (settled := settled + 1) >= MOST_IN_A_CHAIN:
            _stop_the_chain(play)
    play.fire(Lull())


def _stop_the_chain(play: Play) -> None:
    """A rule may answer a monster's test by calling for another, and nobody is asked to roll those."""
    scripted = [each.id for each in play.all(Test) if each.intent.is_action or each.intent.is_disposition]
    if called := play.all(Test, lambda each: each.automatic and not each.partner and each.id not in scripted):
        play.remove(*called)
        play.tell(f"Rules have called for {MOST_IN_A_CHAIN} tests in a row, so the chain stops here.")


def together(play: Play, test: Test) -> list[Test]:
    return [each for each in play.all(Test) if each.id in (test.id, test.partner)]


def _settles(play: Play, test: Test) -> bool:
    tests = together(play, test)
    if any(each.stage == "building" and not each.automatic for each in tests):
        return False
    tests = [_throw_for_the_table(play, each) if each.stage == "building" else each for each in tests]
    results = _results(tests)
    for result in results:
        offers = () if result.test.stage == "fixed" else tuple(_offers(play, result))
        stage = "rolled" if offers else "fixed"
        result.test = play.put(result.test.but(stage=stage, offers=offers, outlook=_verdict(result)))
    if any(result.test.offers for result in results):
        return False
    play.remove(*tests)
    _settle(play, results)
    return True


def _throw_for_the_table(play: Play, test: Test) -> Test:
    pool = reckon(play, test, NO_PLAN)
    if play.is_rehearsal:
        against = opposition(play, play.maybe(Test, test.partner) if test.versus else None)
        title = f"{test.roller} rolls {test.skill} {test.aim}".strip()

        def preview() -> Preview:
            odds = forecast(test, pool, against)
            return odds.but(working=[f"{title}: {odds.working[0]}."])

        play.declare(preview)
    if pool.ruled:
        settle(play, pool.ruled)
    return throw(play, test, pool, NO_PLAN, own=False)


def _results(tests: list[Test]) -> list[Result]:
    if len(tests) == 2 and tests[0].versus:
        first, second = tests
        mine, theirs = versus(first.hand, first.rolled, second.hand, second.rolled)
        margin = -1 if first.gave_up else 1 if second.gave_up else mine - theirs
        results = [Result(first, mine, margin), Result(second, theirs, -margin)]
    else:
        totals = [test.hand.against(test.rolled, test.ob or 0) for test in tests]
        results = [Result(test, total, total - (test.ob or 0)) for test, total in zip(tests, totals, strict=True)]
    if len(results) == 2:
        results[0].other, results[1].other = results[1], results[0]
    return results


def _offers(play: Play, result: Result) -> Iterator[Offer]:
    test, hero = result.test, play.maybe(Character, result.test.actor)
    if rules_to_try(play, test):
        yield "rule"
    if not hero:
        return
    if hero.fate and any(each.face == 6 and not each.opened for each in test.faces):
        yield "luck"
    if hero.wises and not hero.has(ANGRY) and any(not (each.success or each.rerolled) for each in test.faces):
        if hero.fate and "reroll one" not in test.taken:
            yield "reroll one"
        if hero.persona and "reroll all" not in test.taken:
            yield "reroll all"
    if result.tied and hero.traits and not test.plan.trait:
        yield "give up tie"


def _verdict(result: Result) -> str:
    test, successes = result.test, counted(result.successes, "success", "successes")
    if test.ob is None and not test.versus:
        return successes
    target = result.other.successes if test.versus and result.other else f"Ob {test.ob}"
    outcome = "a tie" if result.tied else "a pass" if result.passed else "a failure"
    return f"{successes} against {target}, {outcome}" + (f" by {abs(result.margin)}" if result.margin else "")


def _settle(play: Play, results: list[Result]) -> None:
    first = results[0]
    for result in results[:1] if first.test.versus else results:
        is_neither = result.tied or result.test.automatic or result.test.intent.is_disposition
        tone: Tone = "story" if is_neither else "success" if result.passed else "failure"
        play.tell(f"{result.test.roller}: {result.test.outlook}.", tone=tone)
    for result in results:
        _leave_its_mark(play, result)
    if first.tied and first.other and not first.test.in_conflict:
        play.tell("The tie goes to a roll of Will or Health.", tone="aside")
        pair(play, _tiebreaker(play, first.test), _tiebreaker(play, first.other.test), versus=True)
        return
    aftermaths = [Aftermath(play, result) for result in results]
    first.test.intent.settled(play, first)
    twists, *_ = [each.fire() for each in aftermaths]
    play.fire(Settled(first))
    if first.test.gm_chooses and first.passed:
        play.fire(Achieved(first.test))
    elif first.test.gm_chooses:
        set_back(play, first, twists)
    if not first.test.free:
        pass_turn(play)


def _tiebreaker(play: Play, test: Test) -> Test:
    skill, hero = SKILLS.at(play).get(test.skill), play.maybe(Character, test.actor)
    ability = (skill.ability if skill else "Health" if test.skill == "Health" else "Will") if hero else test.skill
    kept = test.model_dump(include={"actor", "roller", "free", "gm_chooses", "automatic"})
    bare = () if test.actor else test.modifiers
    terms: dict[str, Any] = {
        "aim": "to break the tie",
        "helpers": (),
        "modifiers": bare,
        "intent": test.intent,
        "paid": True,
    }
    return play.add(Test(**kept, **terms, skill=ability))


def _leave_its_mark(play: Play, result: Result) -> None:
    test, plan = result.test, result.test.plan
    actor = play.maybe(Creature, test.actor)
    if not actor:
        return
    name = "Nature" if plan.use_nature else test.skill
    counts = (test.versus and not result.tied) or bool(test.ob)
    if counts and (name in ABILITIES or name in SKILLS.at(play)) and play.fire(Marking(test, name)).counts:
        mark(play, actor, name, passed=result.passed)
    if isinstance(actor, Character):
        outside = not plan.within_nature
        if result.margin < 0 and (plan.tap_nature or (name == "Nature" and outside)):
            tax_nature(play, actor, -result.margin)
        elif result.passed and plan.tap_nature and outside:
            tax_nature(play, actor, 1)
