"""Revealing a pair of actions, and setting out the tests that it calls for."""

from collections.abc import Iterator
from typing import Literal

from rushlight.engine import Bundle, Expected, MoveMade, Play, Refused, Text, require_expected
from rushlight.games.common.house_rules import Firing, choices, consult, fire
from rushlight.games.common.house_rules.running import firings_of
from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.characters.creatures import Character, Creature
from rushlight.games.torchbearer.conflicts.arming import carries, has_hands_for
from rushlight.games.torchbearer.conflicts.choices import undecided
from rushlight.games.torchbearer.conflicts.conflict import (
    SIDES,
    Bout,
    Conflict,
    Deed,
    Fighter,
    Reaction,
    Side,
    creature_of,
    current,
    does,
    other,
    possessive_of,
    under_way,
    update,
)
from rushlight.games.torchbearer.conflicts.events import Readying, Revealed
from rushlight.games.torchbearer.conflicts.might import might_of
from rushlight.games.torchbearer.conflicts.results import ScriptedAction
from rushlight.games.torchbearer.conflicts.scripts import Script, after_acting, require_teammate, yet_to_act
from rushlight.games.torchbearer.conflicts.starting import backing, best_first
from rushlight.games.torchbearer.house_rules.facing import in_the_bout
from rushlight.games.torchbearer.house_rules.listening import listening, only_items_have_rules
from rushlight.games.torchbearer.house_rules.moments import Gripping, Revealing
from rushlight.games.torchbearer.house_rules.rule import has_word
from rushlight.games.torchbearer.packs import Action, Rating, pack
from rushlight.games.torchbearer.rolls.events import Marking
from rushlight.games.torchbearer.rolls.flow import open_test, pair, proceed
from rushlight.games.torchbearer.rolls.pools import ruling
from rushlight.games.torchbearer.rolls.test import NO_PLAN, Modifier, Test, modifier
from rushlight.packs import PackEntry
from rushlight.wording import listed

Meeting = Rating | Literal["versus", "no roll"]


class ActionCard(PackEntry):
    effect: Text = ""
    meets: dict[Action, Meeting]
    """Against each action: the obstacle of an independent test, versus, or no roll."""


ACTION_CARDS = pack("actions", ActionCard)

rules = Bundle(packs=[ACTION_CARDS])


@rules.move("conflict.reveal")
def reveal_the_next_actions(play: Play, expect: Expected = None) -> None:
    """Turn over each side's next action."""
    conflict = current(play)
    require_teammate(play, conflict, "party")
    require_expected(expect, conflict.this_action, "Those actions have been revealed already.")
    scripts = {script.side: script for script in play.all(Script)}
    # An export holds only what its seat could see.
    if lost := [side for side in SIDES if conflict.team(side).scripted and side not in scripts]:
        if play.is_rehearsal:
            raise Refused("What comes of the reveal turns on a secret script.")
        for side in lost:
            play.put(current(play).with_team(side, scripted=False))
        play.tell("A secret script was not in this table’s file, and must be written again.", tone="aside")
        return
    if len(scripts) < len(SIDES):
        raise Refused("Both scripts must be in before anything is revealed.")
    if waiting := undecided(play):
        raise Refused(f"Settle {waiting[0].label} first.")
    earlier = conflict.bouts if conflict.stage == "acting" else ()
    deeds = {side: _taken_by(conflict, side, scripts[side].deeds[len(earlier)]) for side in SIDES}
    teams = {
        side: conflict.team(side).but(acted=after_acting(conflict, side, conflict.team(side).acted, deed.fighter))
        for side, deed in deeds.items()
    }
    bout = Bout(party=deeds["party"], foes=deeds["foes"])
    conflict = play.put(conflict.but(stage="acting", bouts=[*earlier, bout], **teams))
    play.showed_secret = True
    ours, theirs = (f"{possessive_of(play, conflict.fighter(deed.fighter))} {deed.action}" for deed in deeds.values())
    play.tell(f"Action {len(conflict.bouts)}: {ours} meets {theirs}.")
    for side, deed in deeds.items():
        if sources := listening(play, creature_of(play, conflict.fighter(deed.fighter)), Revealing):
            fire(play, _revealing(play, current(play), side), sources)
    set_out_tests(play)


def _revealing(play: Play, conflict: Conflict, side: Side, *chosen: str) -> Revealing:
    actor = creature_of(play, conflict.fighter(conflict.bouts[-1].of(side).fighter))
    return Revealing(actor, chosen=chosen, **in_the_bout(play, conflict, side))


def _taken_by(conflict: Conflict, side: Side, deed: Deed) -> Deed:
    """A teammate steps in for someone who has been knocked out since the script was written."""
    if conflict.fighter(deed.fighter).hp:
        return deed
    return deed.but(fighter=yet_to_act(conflict, side, conflict.team(side).acted)[0])


def set_out_tests(play: Play) -> None:
    """Open the tests of the pair that is face up, in place of any that it had. Help that was given stays."""
    earlier = {test.actor: test for test in play.all(Test) if test.intent.is_action}
    play.remove(*earlier.values())
    conflict = current(play)
    if conflict.stage != "acting":  # A rule has ended it.
        return
    bout = conflict.bouts[-1]
    meetings = {side: _meeting(play, conflict, side) for side in SIDES}
    rolling = [side for side in SIDES if meetings[side] != "no roll"]
    versus = len(rolling) == 2 and ("versus" in meetings.values() or bout.forced_versus)
    tests, reactions = [], []
    for side in SIDES:
        fighter, meeting = conflict.fighter(bout.of(side).fighter), meetings[side]
        reactions += play.fire(
            Revealed(fighter, bout.of(side).action, list(_reactions(play, conflict, fighter)))
        ).reactions
        if side in rolling:
            test = _open(play, conflict, fighter, meeting if isinstance(meeting, int) else 0)
            tests.append(_helped_as_before(play, test, earlier.get(fighter.creature)))
        elif not earlier or fighter.creature in earlier:
            play.tell(f"{does(play, fighter, 'gets')} no roll.", tone="aside")
    if len(tests) == 2:
        pair(play, tests[0], tests[1], versus=versus)
    if reactions and tests and all(test.automatic for test in tests):
        play.put(tests[0].but(automatic=False))
    if reactions or current(play).reactions:
        play.put(current(play).but(reactions=reactions))
    proceed(play)


def _helped_as_before(play: Play, test: Test, earlier: Test | None) -> Test:
    kept = [each for each in earlier.help if each.helper in (test.helpers or ())] if earlier else []
    return play.put(test.but(help=kept)) if kept else test


def _meeting(play: Play, conflict: Conflict, side: Side) -> Meeting:
    mine, theirs = conflict.bouts[-1].of(side), conflict.bouts[-1].of(other(side))
    if side == "party" and mine.action in conflict.type.captain_only and mine.fighter != conflict.party.captain:
        return "no roll"
    return ACTION_CARDS.entry(play, mine.action).meets.get(theirs.action, 0)


def are_independent(play: Play) -> bool:
    """Whether both actions of the pair that is face up are rolled, each against an obstacle."""
    conflict = current(play)
    return not conflict.bouts[-1].forced_versus and all(
        isinstance(_meeting(play, conflict, side), int) for side in SIDES
    )


def _reactions(play: Play, conflict: Conflict, fighter: Fighter) -> Iterator[Reaction]:
    if not (sources := listening(play, creature_of(play, fighter), Revealing)):
        return
    at, names = _revealing(play, conflict, fighter.side), set()
    open_keys = {each.key for each in choices(play, at, sources) if not each.lacking}
    for firing in firings_of(play, at, sources) if open_keys else ():
        if firing.key in open_keys and not _cannot_switch(firing):
            rule, thrown = firing.rule, has_word(firing.rule, "throw")
            name = (
                f"Throw the {fighter.wields}"
                if thrown
                else f"{firing.name}: {listed(map(rule.said, rule.verbs or rule.words))}"
            )
            if name not in names:
                names.add(name)
                yield Reaction(
                    fighter=fighter.id,
                    name=name,
                    move="conflict.throw" if thrown else "conflict.react",
                    rule=firing.key,
                )


def _cannot_switch(firing: Firing) -> bool:
    """A rule that lasts is never idle, but one that starts with a switch of action needs that switch."""
    return firing.rule.on == "you" and any(
        verb.id == "switch" and verb.idle(firing.at, firing) for verb in firing.rule.verbs
    )


def _open(play: Play, conflict: Conflict, fighter: Fighter, ob: int) -> Test:
    creature, action = creature_of(play, fighter), conflict.bouts[-1].of(fighter.side).action
    skills = conflict.type.skills.get(action) or conflict.type.disposition
    skill, *others = best_first(creature, skills)
    modifiers, helpers = backing(play, fighter, conflict.standing(fighter.side))
    modifiers += [*_weapon(play, conflict, fighter, creature), *conflict.team(fighter.side).edge]
    modifiers.append(_advantage(play, conflict, fighter, creature))
    test = open_test(
        play,
        creature,
        skill,
        roller=fighter.name,
        aim=f"to {action}",
        intent=ScriptedAction(side=fighter.side),
        ob=ob,
        other_skills=others,
        modifiers=play.fire(Readying(fighter, action, modifiers)).modifiers,
        helpers=helpers,
        free=True,
        gm_chooses=False,
        in_conflict=True,
    )
    may_swap = isinstance(creature, Character) and not only_items_have_rules(play)
    if may_swap and (ruled := ruling(play, creature, test, NO_PLAN)) and ruled.swapped:
        return play.put(test.but(skill=ruled.swapped[0], other_skills=(), in_place_of=skills))
    return test


def _weapon(play: Play, conflict: Conflict, fighter: Fighter, creature: Creature) -> Iterator[Modifier]:
    action, against = (conflict.bouts[-1].of(side).action for side in (fighter.side, other(fighter.side)))
    if fighter.disarmed or (not fighter.weapon and conflict.type.is_fight and isinstance(creature, Character)):
        yield Modifier(reason="Disarmed" if fighter.disarmed else "Unarmed", dice=-1, halved=True)
    tight = play.one(Delve).close_quarters
    bonuses = [
        bonus
        for bonus in (fighter.weapon.bonuses if fighter.weapon else ())
        if bonus.action == action and bonus.against in (None, against) and (tight or not bonus.in_close_quarters)
    ]
    sources = listening(play, creature, Gripping) if bonuses else []
    if not (
        sources and consult(play, Gripping(creature, **in_the_bout(play, conflict, fighter.side)), sources).no_benefit
    ):
        yield from (
            Modifier(reason=fighter.wields, dice=each.dice, successes=each.successes, halved=True) for each in bonuses
        )


@rules.hook
def a_weapon_that_has_gone_is_no_help(play: Play, event: MoveMade) -> None:
    """However it went: dropped, handed over, rusted, or put aside to bear a light."""
    conflict = under_way(play) if play.touched(Character) or play.undoes else None
    armed = {each.creature: each for each in conflict.fighters if each.weapon} if conflict else {}
    for hero in play.all(Character, lambda each: each.id in armed) if armed else ():
        fighter, weapon = armed[hero.id], armed[hero.id].weapon
        if not weapon or fighter.wields_no_item:
            continue
        if not (carries(hero, fighter, fighter.wields) and has_hands_for(hero, weapon)):
            _put_down(play, fighter, hero)


def _put_down(play: Play, armed: Fighter, hero: Character) -> None:
    """An action that is face up loses the weapon's dice, but keeps its help and the GM's factors."""
    unarmed = armed.but(weapon=None, wields="")
    tests = play.all(Test, lambda each: each.intent.is_action and each.actor == hero.id and each.stage == "building")
    before = [_from_the_weapon(play, armed, hero) for _ in tests]
    update(play, unarmed)
    play.tell(f"{hero.name} no longer wields {armed.wields}.", tone="aside")
    for test, gone in zip(tests, before, strict=True):
        kept = [each for each in test.modifiers if each not in gone]
        modifiers = [*kept, *_from_the_weapon(play, unarmed, hero)]
        play.put(test.but(modifiers=modifiers))
    conflict = current(play)
    play.put(conflict.but(reactions=[each for each in conflict.reactions if each.fighter != armed.id]))


def _from_the_weapon(play: Play, fighter: Fighter, hero: Character) -> list[Modifier]:
    conflict = current(play)
    action = conflict.bouts[-1].of(fighter.side).action
    return play.fire(Readying(fighter, action, list(_weapon(play, conflict, fighter, hero)))).modifiers


def _advantage(play: Play, conflict: Conflict, fighter: Fighter, creature: Creature) -> Modifier:
    """Successes for being mightier than every foe who stands."""
    kind, side, leads = conflict.type, other(fighter.side), []
    for foe in {each.creature: each for each in reversed(conflict.standing(side))}.values() if kind.is_fight else ():
        rival = creature_of(play, foe)
        mine, why = might_of(play, creature, rival, kind, captain=conflict.team(fighter.side).captain == fighter.id)
        theirs, _ = might_of(play, rival, creature, kind, captain=conflict.team(side).captain == foe.id)
        leads.append(
            (mine - theirs + (conflict.extra_might if fighter.side == "party" else -conflict.extra_might), why)
        )
    lead, why = min(leads, default=(0, []))
    return modifier(f"Might, with {listed(why)}" if why else "Might", successes=max(lead, 0))


def react(play: Play, fighter_id: str, key: str, refusal: str, word: str = "") -> None:
    """With no key it takes the first reaction, or the first whose rule has that word."""
    conflict = current(play)
    fighter = conflict.fighter(fighter_id)
    play.require_control(creature := creature_of(play, fighter))
    in_time = any(each.fighter == fighter.id for each in conflict.reactions)
    keys = [each.rule for each in _reactions(play, conflict, fighter) if key in ("", each.rule)] if in_time else []
    for firing in firings_of(play, Revealing(creature)):
        if firing.key in keys and (not word or has_word(firing.rule, word)):
            fire(play, _revealing(play, conflict, fighter.side, firing.key), only_chosen=True)
            set_out_tests(play)
            return
    raise Refused(refusal)


@rules.move("conflict.react")
def act_before_the_dice(play: Play, fighter: str, rule: str = "") -> None:
    """Use a rule between the reveal and the dice. The tests are then set out afresh."""
    react(play, fighter, rule, "That rule cannot be used now. Its time is between the reveal and the dice.")


@rules.move("conflict.throw")
def throw_your_weapon(play: Play, fighter: str, rule: str = "") -> None:
    """Throw a hand axe or a spear. The two independent tests become versus, and then you are disarmed."""
    refusal = "A weapon made for it can be thrown after the reveal, while two independent tests are still unrolled."
    react(play, fighter, rule, refusal, "throw")


@rules.hook
def one_mark_a_conflict(play: Play, event: Marking) -> None:
    fighters = current(play).fighters if event.test.in_conflict else ()
    for fighter in (each for each in fighters if each.id == event.test.actor):
        event.counts = f"marked {event.name}" not in fighter.flags
        if event.counts:
            update(play, fighter.flagged(f"marked {event.name}"))
