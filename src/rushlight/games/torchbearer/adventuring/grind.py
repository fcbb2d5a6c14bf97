"""Turns, and the conditions that they bring."""

from rushlight.engine import Bundle, Expected, GmPlay, Play, require_expected
from rushlight.games.common.house_rules import fire
from rushlight.games.torchbearer.adventuring.delve import Delve, PhaseBegan, TurnPassed, require_phase
from rushlight.games.torchbearer.adventuring.lights import Light, burn_down, flames, pace
from rushlight.games.torchbearer.characters.conditions import afflict
from rushlight.games.torchbearer.characters.creatures import Character, party
from rushlight.games.torchbearer.house_rules.moments import Guttering
from rushlight.games.torchbearer.packs import CONDITIONS

rules = Bundle()


def pass_turn(play: Play) -> None:
    delve, every = play.one(Delve), pace(play).turns_a_condition
    if delve.phase != "adventure":
        return
    left = min(delve.grind_in, every) - 1
    play.put(delve.but(turn=delve.turn + 1, grind_in=max(left, 0)))
    play.tell(f"Turn {delve.turn + 1}{' passes' if left > 0 else ': the grind takes its toll'}.", tone="aside")
    if left <= 0:
        _grind(play)
    burn_down(play, {light: _left_after_a_turn(play, light) for light in flames(play)})
    play.fire(TurnPassed())
    if left <= 0:
        play.put(play.one(Delve).but(grind_in=pace(play).turns_a_condition))


def _left_after_a_turn(play: Play, light: Light) -> int:
    if light.turns_left <= 1 and (bearer := play.maybe(Character, light.bearer)):
        return min(fire(play, Guttering(bearer)).turns, 999)
    return light.turns_left - 1


def _grind(play: Play) -> None:
    order = sorted((each for each in CONDITIONS.at(play).values() if each.grind), key=lambda each: each.grind)
    for creature in party(play):
        if lacking := next((each.name for each in order if not creature.has(each.name)), None):
            afflict(play, creature, lacking, grind=True)


@rules.move("turn.pass")
def let_a_turn_pass(play: GmPlay, expect: Expected = None) -> None:
    """Count a turn in which nobody tested. Tests and conflicts count their own."""
    require_phase(play, "Counting turns", "adventure")
    require_expected(expect, play.one(Delve).this_turn, "That turn has passed already.")
    pass_turn(play)


@rules.hook
def restart_the_count(play: Play, event: PhaseBegan) -> None:
    play.put(play.one(Delve).but(turn=0, grind_in=pace(play).turns_a_condition))
