"""The rules that wait for a test to pass or fail."""

from rushlight.engine import Play
from rushlight.games.common.house_rules import fire
from rushlight.games.torchbearer.characters.creatures import Creature
from rushlight.games.torchbearer.house_rules.facing import Facing, in_the_test
from rushlight.games.torchbearer.house_rules.listening import listening
from rushlight.games.torchbearer.house_rules.moments import Failed, Outcome, Passed, Tested
from rushlight.games.torchbearer.rolls.test import Result


class Aftermath:
    """It is made before the test has its effect, so a weapon that is lost to the same action still counts."""

    def __init__(self, play: Play, result: Result) -> None:
        self.play, self.result, self.actor = play, result, play.maybe(Creature, result.test.actor)
        self.sources = listening(play, self.actor, Outcome) if self.actor else []
        self.facing: Facing = in_the_test(play, result.test) if self.sources else {}
        if self.sources and result.other and not result.test.in_conflict:
            self.facing["other"] = play.maybe(Creature, result.other.test.actor)

    def fire(self) -> list[str]:
        """It returns the twists that rules suggest. A tie and a roll for disposition neither pass nor fail."""
        play, result, test, twists = self.play, self.result, self.result.test, []
        if not (self.sources and self.actor and (actor := play.maybe(Creature, self.actor.id))):
            return []
        if (test.versus or test.ob is not None) and result.passed:
            fire(play, Passed(actor, test, result, **self.facing), self.sources)
        elif result.margin < 0:
            twists = fire(play, Failed(actor, test, result, **self.facing), self.sources).twists
        fire(play, Tested(actor, test, result, **self.facing), self.sources)
        return twists
