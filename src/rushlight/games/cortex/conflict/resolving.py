"""Comparing totals, and turning the winner's effect dice into consequences."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rushlight.dice.cortex import HEROIC_MARGIN, Size, stepped
from rushlight.engine import Bundle, Event, Offer, Play, Question, Refused, offer
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.attached import AttachedPrompt
from rushlight.games.cortex.conflict import aims
from rushlight.games.cortex.conflict.aims import Aim
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.scenes import SceneEnding, withdraw_all
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import possessive


class SpareEffect(AttachedPrompt):
    """The d6 that comes of stepping up a d12 effect."""

    kind: Literal["spare-effect"] = "spare-effect"
    beaten: str | None
    done: tuple[Aim, ...]

    protected = ("actor", "beaten", "done")

    @property
    def label(self) -> str:
        return "the spare d6 effect"

    def questions(self, play: Play) -> Iterable[Question]:
        return [Question(play.maybe(Actor, self.actor), "use a spare d6 effect", optional=True)]

    def replies(self, play: Play) -> Iterable[Offer]:
        actor, beaten = play.maybe(Actor, self.actor), play.maybe(Actor, self.beaten)
        yield offer("Let it go", "effect.assign", {"effect": self}, actor=actor, usual=True)
        kinds = [kind for kind in play.one(CortexRules).stress_kinds if all(kind != aim.name for aim in self.done)]
        if beaten and kinds and any(aim.hostile for aim in self.done):
            args = {"effect": self, "aim": Aim(kind="stress", name=kinds[0], target=beaten.id)}
            yield offer(f"Inflict {kinds[0]} d6 on {beaten.name}", "effect.assign", args, actor=actor)


rules = Bundle(pieces=[SpareEffect])


@dataclass(frozen=True)
class Effect:
    size: Size
    spare: int
    working: str


@dataclass(frozen=True)
class Verdict:
    action: Roll
    reaction: Roll

    @cached_property
    def success(self) -> bool:
        lead = self.action.total - self.reaction.total
        return not self.action.doomed and (self.reaction.doomed or lead > 0 or (lead == 0 and not self.reaction.first))

    @property
    def winner(self) -> Roll:
        return self.action if self.success else self.reaction

    @property
    def loser(self) -> Roll:
        return self.reaction if self.success else self.action

    @property
    def heroic_steps(self) -> int:
        return max(0, self.winner.total - self.loser.total) // HEROIC_MARGIN

    def effect(self, place: int = 0, *, heroic: bool = True) -> Effect:
        """One of the winner's effects. Steps up come first, then the comparison with the loser's."""
        start = self.winner.effect_size(place) if place else self.winner.effect
        steps = (self.heroic_steps if heroic else 0) + (0 if place else self.winner.effect_steps) - self.loser.blunts
        size = stepped(start, steps)
        working = f"d{start}" + (f", stepped {'up' if steps > 0 else 'down'} to d{size}" if size != start else "")
        if self.loser.effect > size > 4:
            size = stepped(size, -1)
            working += f", down to d{size} against their d{self.loser.effect}"
        return Effect(size, max(0, steps - (12 - start) // 2), working)


@dataclass
class Settled(Event):
    """A roll with a `purpose` is fixed. The option that began it decides what follows."""

    roll: Roll
    reactions: list[Roll]


@dataclass
class Resolved(Event):
    """An action has met one reaction, and its effects have landed."""

    verdict: Verdict
    aim: Aim


@dataclass
class Finished(Event):
    """One side's roll has had its result."""

    roll: Roll
    won: bool
    verdict: Verdict | None = None


def resolve(play: Play, action: Roll, reactions: list[Roll]) -> None:
    if action.purpose:
        play.fire(Settled(action, reactions))
        return
    reactions = reactions or [unopposed(action)]
    by_target = {reaction.actor: reaction for reaction in reactions if reaction.actor}
    faced = [by_target.get(aim.target or "", reactions[0]) if aim.hostile else reactions[0] for aim in action.aims]
    for reaction in reactions:
        places = [place for place, each in enumerate(faced) if each is reaction]
        verdict = Verdict(action, reaction)
        announce(play, verdict)
        if verdict.success:
            land_effects(play, verdict, places)
        play.fire(Resolved(verdict, action.aims[places[0] if places else 0]))
        play.fire(Finished(reaction, not verdict.success, verdict))
    first = Verdict(action, reactions[0])
    play.fire(Finished(action, first.success, first))


def land_further_effects(play: Play, action: Roll, reactions: list[Roll], skipping: int) -> None:
    """For a roll whose first effects an option has used: the rest land as usual."""
    for place, aim in list(enumerate(action.aims))[skipping:]:
        reaction = next((each for each in reactions if aim.hostile and each.actor == aim.target), None)
        verdict = Verdict(action, reaction or unopposed(action))
        if reaction:
            announce(play, verdict)
        if verdict.success:
            land_effects(play, verdict, [place])


def unopposed(action: Roll) -> Roll:
    """Stands in for opposition that the GM skipped: beaten, but not heroically."""
    return Roll(actor=None, name="", stage="fixed", bonus=min(action.total, 999))


def announce(play: Play, verdict: Verdict) -> None:
    action, reaction = verdict.action, verdict.reaction
    roller = action.roller(play)
    outcome = action.does(play, "succeeds" if verdict.success else "fails")
    outcome += " heroically" if verdict.success and verdict.heroic_steps else ""
    score = f"{action.total} against {reaction.total}" if reaction.name else "unopposed"
    against = f" from {reaction.name}" if reaction.actor else ""
    tie = ", and the first to roll wins a tie" if reaction.name and action.total == reaction.total else ""
    good_news = verdict.success == bool(roller and roller.is_pc)
    told = f"{outcome}: {score}{against}{tie}."
    if (loser := verdict.loser).doomed:
        whose = "" if loser is action else f": {possessive(loser.name)} reaction fails"
        cause = f"because {loser.doomed_by}" if loser.doomed_by else "whatever the total"
        told = f"{outcome}{whose}, {cause}."
    play.tell(told, tone="success" if good_news else "failure")


def land_effects(play: Play, verdict: Verdict, places: list[int]) -> None:
    action = verdict.action
    for place in places:
        if verdict.reaction.warded_by and action.aims[place].hostile:
            play.tell(f"{verdict.reaction.does(play, 'ignores')} the effect, by {verdict.reaction.warded_by}.")
            continue
        effect = verdict.effect(place, heroic=place == places[0])
        play.tell(f"Effect: {effect.working}.", tone="aside")
        aims.land(play, action.aims[place], effect.size)
        for _ in range(effect.spare if action.actor else 0):
            beaten = verdict.reaction.actor or action.aims[place].target
            play.add(SpareEffect(actor=str(action.actor), beaten=beaten, done=action.aims))
            play.tell(f"A step past d12 gives {action.name} another d6 effect.", tone="aside")


@rules.move("effect.assign")
def use_a_spare_effect(play: Play, effect: SpareEffect, aim: Aim | None = None) -> None:
    """Use the extra d6 effect from a step past d12 on something different. With no aim, let it go."""
    actor = play.named(Actor, effect.actor, own=True)
    play.remove(effect)
    if not aim:
        play.tell(f"{actor.does('lets')} a spare effect go.", tone="aside")
        return
    aim = aims.checked(play, actor, aim, play.maybe(Actor, effect.beaten))
    if aim.hostile and aim.target != effect.beaten:
        raise Refused("A spare effect can harm only the one whom the roll beat.")
    if any(aim.same_as(other) for other in effect.done):
        raise Refused("Each effect die must do a different thing.")
    play.tell(f"{actor.does('uses')} a spare d6 effect {aim.described(play)}".strip() + ".")
    aims.land(play, aim, 6)


@rules.hook
def lapse_with_the_scene(play: Play, event: SceneEnding) -> None:
    withdraw_all(play, SpareEffect)
