"""What failing costs a PC."""

from collections.abc import Iterator
from typing import Literal

from rushlight.dice.cortex import stepped
from rushlight.engine import Bundle, GmPlay, Offer, Play, Question, offer
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.attached import AttachedPrompt
from rushlight.games.cortex.characters.traits import DieSize, StressKind
from rushlight.games.cortex.conflict.resolving import Resolved
from rushlight.games.cortex.dice.ones import Hitches, withdraw_ones
from rushlight.games.cortex.plot_points import earn
from rushlight.games.cortex.scenes import SceneEnding
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.games.torchlite.opposition.foes import Challenge


class Failure(AttachedPrompt):
    """Stress that a failed roll has earned, until the GM says of which kind."""

    kind: Literal["failure"] = "failure"
    name: str
    usual: str
    effect: DieSize | None = None
    """A challenge pool's effect die, which the GM may inflict in place of a d6."""
    size: DieSize = 6
    fixed: bool = False
    """An SFX has named the kind."""

    holds_the_hand_on = False

    @property
    def label(self) -> str:
        return f"{self.name}’s stress for failing"

    def questions(self, play: Play) -> Iterator[Question]:
        yield Question(None, f"choose {self.label}")

    def replies(self, play: Play) -> Iterator[Offer]:
        kinds = (self.usual,) if self.fixed else play.one(CortexRules).stress_kinds
        for kind in kinds:
            args = {"failure": self, "stress": kind}
            yield offer(f"{kind} d{self.size}", "failure.stress", args, usual=kind == self.usual)
            if self.effect:
                yield offer(f"{kind} d{self.effect}", "failure.stress", args | {"use_effect": True})
        yield offer("No stress", "discard", {"piece": self}, usual=self.usual not in kinds)


rules = Bundle(pieces=[Failure])


@rules.hook
def charge_for_failure(play: Play, event: Resolved) -> None:
    verdict = event.verdict
    hero, opponent = verdict.action.roller(play), verdict.reaction.roller(play)
    if verdict.success or not (hero and hero.is_pc):
        return
    if event.aim.kind == "recover" and not opponent:
        _botch_recovery(play, event, hero)
    elif (kinds := play.one(CortexRules).stress_kinds) and (isinstance(opponent, Challenge) or not opponent):
        named, steps = play.one(CortexRules).stress_kind(verdict.action.failure_stress), verdict.action.failure_steps
        size, effect = stepped(6, steps), stepped(verdict.effect().size, steps) if opponent else 4
        usual, larger = named or kinds[0 if opponent else -1], effect if effect > size else None
        play.add(Failure(actor=hero.id, name=hero.name, usual=usual, effect=larger, size=size, fixed=bool(named)))


def _botch_recovery(play: Play, event: Resolved, helper: Actor) -> None:
    patient = play.maybe(Actor, event.aim.target)
    unbought = any(each.roll == event.verdict.action.id for each in play.all(Hitches))
    if unbought and patient and (ailment := patient.find(event.aim.name)):
        withdraw_ones(play, event.verdict.action)
        patient.suffer(play, ailment.name, ailment.size)
        for actor in {helper.id: helper, patient.id: patient}.values():
            earn(play, actor, "for the hitch")


@rules.move("failure.stress")
def inflict_stress_for_failing(
    play: GmPlay, failure: Failure, stress: StressKind | None = None, use_effect: bool = False
) -> None:
    """Choose the kind of stress that a failed roll costs: a d6, or a challenge pool's effect die if you prefer."""
    kind = play.one(CortexRules).require_stress_kind(stress) if stress else failure.usual
    play.remove(failure)
    play.get(Actor, failure.actor).suffer(play, kind, failure.effect or failure.size if use_effect else failure.size)


@rules.hook
def charge_what_is_still_owed(play: Play, event: SceneEnding) -> None:
    for failure in play.all(Failure):
        play.remove(failure)
        if hero := play.maybe(Actor, failure.actor):
            hero.suffer(play, failure.usual, failure.size)
