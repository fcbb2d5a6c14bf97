"""What each action does, the turn of the round, and who has won."""

from typing import Annotated, Literal

from rushlight.engine import (
    Bundle,
    GmPlay,
    Play,
    Refused,
    picked_from,
)
from rushlight.games.common.house_rules import ends, fire, passes
from rushlight.games.torchbearer.adventuring.grind import pass_turn
from rushlight.games.torchbearer.characters.creatures import Creature
from rushlight.games.torchbearer.conflicts.blows import strike
from rushlight.games.torchbearer.conflicts.choices import disarm, outmaneuver, share_out, undecided
from rushlight.games.torchbearer.conflicts.conflict import (
    ACTIONS_A_ROUND,
    SIDES,
    THROWING,
    Conflict,
    Fighter,
    Side,
    change_hp,
    creature_of,
    current,
    latest,
    other,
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
