"""What each action does, the turn of the round, and the end of it all."""

from collections.abc import Sequence
from typing import Annotated, Literal

from rushlight.engine import (
    Bundle,
    Expected,
    GmPlay,
    Play,
    Refused,
    Removing,
    Text,
    picked_from,
    require_expected,
    withdraw,
)
from rushlight.engine.events import Undone
from rushlight.games.common.house_rules import ends, fire, passes
from rushlight.games.torchbearer.adventuring.delve import PhaseBegan
from rushlight.games.torchbearer.adventuring.grind import pass_turn
from rushlight.games.torchbearer.characters.conditions import PartyChanged
from rushlight.games.torchbearer.characters.creatures import DEAD, Creature, Monster
from rushlight.games.torchbearer.conflicts.blows import strike
from rushlight.games.torchbearer.conflicts.choices import Choice, disarm, outmaneuver, share_out, undecided
from rushlight.games.torchbearer.conflicts.conflict import (
    ACTIONS_A_ROUND,
    SIDES,
    THROWING,
    Conflict,
    Fighter,
    Side,
    bury_the_slain,
    change_hp,
    creature_of,
    current,
    latest,
    other,
    require_peace,
    under_way,
    update,
)
from rushlight.games.torchbearer.conflicts.events import Acted, Decided, RoundEnded
from rushlight.games.torchbearer.conflicts.scripts import Script
from rushlight.games.torchbearer.conflicts.starting import roll_disposition
from rushlight.games.torchbearer.house_rules.holding import of_a_weapon
from rushlight.games.torchbearer.house_rules.listening import listening
from rushlight.games.torchbearer.house_rules.moments import RoundEnding
from rushlight.games.torchbearer.house_rules.rule import IN_A_CONFLICT
from rushlight.games.torchbearer.packs import Count, number
from rushlight.games.torchbearer.rolls.events import Lull
from rushlight.games.torchbearer.rolls.flow import proceed
from rushlight.games.torchbearer.rolls.intents import Intent
from rushlight.games.torchbearer.rolls.test import Result, Test

rules = Bundle()


class ScriptedAction(Intent):
    purpose: Literal["action"] = "action"
    side: Side

    is_action = True

    def settled(self, play: Play, result: Result) -> None:
        action_rolled(play, result)


def action_rolled(play: Play, first: Result) -> None:
    """Both actions are read from the conflict as it stood, so two independent hits land together."""
    conflict = current(play)
    if conflict.party.edge or conflict.foes.edge or conflict.reactions:
        teams = {side: conflict.team(side).but(edge=()) for side in SIDES}
        conflict = play.put(conflict.but(reactions=(), **teams))
    bout = conflict.bouts[-1]
    for result in filter(None, (first, first.other)):
        assert isinstance(result.test.intent, ScriptedAction)
        side = result.test.intent.side
        fighter, target = (conflict.fighter(bout.of(each).fighter) for each in (side, other(side)))
        action = bout.of(side).action
        if play.fire(Acted(fighter, action, result)).handled or not result.passed:
            continue
        if action == "Maneuver":
            outmaneuver(play, fighter, target, result.margin)
        elif action == "Defend":
            _regroup(play, latest(play, fighter), result.margin)
        elif result.margin:
            strike(play, fighter, target, action, result.margin)
    for fighter in current(play).fighters:
        if THROWING in fighter.flags:
            update(play, fighter.but(flags=[flag for flag in fighter.flags if flag != THROWING]))
            disarm(play, fighter)
    passes(play, "action")


def _regroup(play: Play, fighter: Fighter, margin: int) -> None:
    own = min(margin, fighter.start - fighter.hp)
    change_hp(play, {fighter.id: own})
    share_out(play, fighter, fighter.side, margin - own, heals=True)


@rules.hook
def carry_on(play: Play, event: Lull) -> None:
    if not (conflict := under_way(play)):
        return
    if conflict.reactions:
        unrolled = [test.stage == "building" for test in play.all(Test) if test.intent.is_action]
        if not (unrolled and all(unrolled)):
            play.put(conflict.but(reactions=()))
    if undecided(play):
        return
    for side in SIDES if conflict.stage == "disposition" else ():
        if current(play).team(side).disposition is None:
            roll_disposition(play, side, 0)
    conflict = current(play)
    if not all(conflict.standing(side) for side in SIDES):
        _decide(play, next((side for side in SIDES if conflict.standing(side)), None))
    elif conflict.stage == "disposition" or (conflict.stage == "acting" and len(conflict.bouts) == ACTIONS_A_ROUND):
        play.fire(RoundEnded())
        play.put(_without_scripts(play).but(stage="scripting", round=conflict.round + 1))
        play.tell(f"Round {conflict.round + 1}: choose weapons, then script.", tone="aside")
        if conflict.stage == "acting" and _end_the_round(play):
            proceed(play)


def _end_the_round(play: Play) -> bool:
    """It says whether any rule fired. A spell's weapon has its say even when it is not in hand."""
    passes(play, "round")
    fired = False
    for fighter in {each.creature: each for each in reversed(current(play).fighters) if each.hp}.values():
        creature = creature_of(play, fighter)
        spare = (of_a_weapon(play, fighter, each) for each in fighter.gained if each.name != fighter.wields)
        if sources := [*listening(play, creature, RoundEnding), *spare]:
            fired |= bool(fire(play, RoundEnding(creature), sources).fired)
    return fired


def _without_scripts(play: Play) -> Conflict:
    play.remove(*play.all(Script))
    conflict = current(play)
    return conflict.but(party=conflict.party.but(scripted=False), foes=conflict.foes.but(scripted=False))


def compromise(play: Play, left: int, start: int) -> str:
    if left >= start:
        return "no compromise"
    for size in ("minor", "half"):
        if left * 100 > start * number(play, f"Percent left for a {size} compromise"):
            return f"a {size} compromise"
    return "a major compromise"


def _decide(play: Play, winner: Side | None) -> None:
    conflict = current(play)
    outcome = "Both sides are at 0. It is a tie."
    if winner:
        left, start = conflict.hit_points(winner), conflict.team(winner).disposition or 0
        who = "The party wins" if winner == "party" else "The foes win"
        outcome = f"{who} with {left} of {start} left: {compromise(play, left, start)}."
    conflict = play.put(_without_scripts(play).but(stage="over", outcome=outcome))
    play.tell(outcome, tone="success" if winner == "party" else "failure")
    ends(play, *IN_A_CONFLICT)
    if not conflict.free:
        pass_turn(play)
    play.fire(Decided(conflict, winner))


@rules.move("conflict.close")
def close_the_conflict(
    play: GmPlay,
    terms: Text = "",
    remove_the_monsters: bool = False,
    spare_the_monsters: bool = False,
    expect: Expected = None,
) -> None:
    """Write down the compromise and clear the conflict away, or call it off. Monsters that lost a Kill conflict die."""
    conflict = current(play)
    require_expected(expect, conflict.id, "That conflict has been closed already.")
    _clear_away(play)
    play.tell(f"The conflict is {'over' if conflict.stage == 'over' else 'called off'}. {terms}".strip())
    if not spare_the_monsters:
        bury_the_slain(play, conflict)
    if conflict.stage != "over" and conflict.bouts and not conflict.free:
        pass_turn(play)
    for fighter in conflict.members("foes") if remove_the_monsters else ():
        if monster := play.maybe(Monster, fighter.creature):
            play.fire(Removing(monster))
            play.remove(monster)


def _clear_away(play: Play) -> None:
    was_under_way = under_way(play)
    play.remove(*play.all(Script), *play.all(Conflict))
    if was_under_way:
        ends(play, *IN_A_CONFLICT)
    for prompt in undecided(play):
        withdraw(play, prompt)


@rules.move("conflict.hp")
def set_hit_points(
    play: GmPlay,
    conflict: Conflict,
    fighter: Annotated[str, picked_from(argument="conflict", field="fighters")],
    hp: Count,
) -> None:
    """Set a fighter's hit points by hand."""
    who = conflict.fighter(fighter)
    if conflict.stage not in ("scripting", "acting") or not play.maybe(Creature, who.creature):
        raise Refused("Hit points can be set once both dispositions are known, for anyone still on the table.")
    update(play, who.but(hp=hp, start=max(who.start, hp)))
    play.tell(f"By hand, the GM sets {who.name}’s hit points to {hp}.")
    play.fire(Lull())


@rules.hook
def go_on_without(play: Play, event: Removing) -> None:
    """Skipping a prompt, or removing someone who fights, must not leave the conflict waiting."""
    gone = event.piece
    if isinstance(gone, Conflict):
        _clear_away(play)
    leaving = [each for conflict in play.all(Conflict) for each in conflict.fighters if each.creature == gone.id]
    if leaving:
        play.remove(gone)
        _drop_out(play, leaving)
    elif isinstance(gone, Test | Choice) and under_way(play):
        play.remove(gone)
        play.fire(Lull())


@rules.hook
def the_dead_fight_no_more(play: Play, event: PartyChanged) -> None:
    if conflict := under_way(play):
        dead = {each.id for each in play.all(Creature) if each.has(DEAD)}
        if fallen := [each for each in conflict.fighters if each.creature in dead and each.start]:
            _drop_out(play, fallen)


def _drop_out(play: Play, fighters: Sequence[Fighter]) -> None:
    """The pair that is face up cannot be rolled without either of its actors, even one who has no roll."""
    update(play, *(each.but(hp=0, start=0) for each in fighters))
    acting = {bout.of(side).fighter for bout in current(play).bouts[-1:] for side in SIDES}
    if any(each.id in acting for each in fighters):
        for test in play.all(Test, lambda each: each.intent.is_action):
            withdraw(play, test)
    play.fire(Lull())


@rules.hook
def nothing_waits_on_a_finished_conflict(play: Play, event: Undone) -> None:
    """Undoing an old roll or choice can bring its prompt back."""
    for prompt in () if under_way(play) else undecided(play):
        withdraw(play, prompt)


@rules.hook
def no_rest_in_a_fight(play: Play, event: PhaseBegan) -> None:
    require_peace(play)
    for conflict in play.all(Conflict):
        bury_the_slain(play, conflict)
    _clear_away(play)
