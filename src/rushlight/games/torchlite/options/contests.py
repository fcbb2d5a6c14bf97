"""Contests: two characters roll in turn, each to beat the last total."""

from collections.abc import Iterator
from typing import Literal

from rushlight.engine import (
    Expected,
    MoveMade,
    Name,
    Offer,
    Option,
    Own,
    Play,
    Prompt,
    Question,
    Refused,
    offer,
    require_expected,
    withdraw,
)
from rushlight.games.cortex.characters.actors import Actor, LeftPlay, cast
from rushlight.games.cortex.characters.presence import opponents_of
from rushlight.games.cortex.conflict.resolving import Finished, Settled, Verdict, land_further_effects
from rushlight.games.cortex.conflict.turns import OfferingTurn
from rushlight.games.cortex.conflict.usual import usual_pool
from rushlight.games.cortex.dice.pools import Picks, build_pool
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.dice.throwing import require_free_to_act, roll_for
from rushlight.games.cortex.odds.advice import declare_pool
from rushlight.games.cortex.plot_points import earn
from rushlight.games.cortex.scenes import SceneEnding, withdraw_all
from rushlight.games.torchlite.options.open_rolls import is_rolling
from rushlight.wording import possessive

_MOVED_ON = "That roll of the contest has been answered already."


class Contest(Prompt):
    kind: Literal["contest"] = "contest"
    name: Name
    """The complication that the loser takes."""
    actor: str
    """Whose turn it is."""
    other: str
    standing: Roll | None = None
    rolls: int = 0

    protected = ("actor", "other", "standing")

    @property
    def label(self) -> str:
        return f"the contest over “{self.name}”"

    @property
    def subjects(self) -> tuple[str, str]:
        return self.actor, self.other

    @property
    def stamp(self) -> str:
        return str(self.rolls)

    def due(self, play: Play) -> Actor | None:
        actor = play.maybe(Actor, self.actor)
        return actor if actor and not is_rolling(play, actor) else None

    def questions(self, play: Play) -> Iterator[Question]:
        if actor := self.due(play):
            last = self.standing
            yield Question(
                actor, f"beat {possessive(last.name)} {last.total}, or give in" if last else "open the contest"
            )

    def replies(self, play: Play) -> Iterator[Offer]:
        if not (actor := self.due(play)):
            return
        args = {"contest": self, "expect": self.stamp}
        if self.standing:
            yield offer("Give in, for 1 PP" if self.rolls > 1 else "Give in", "contest.give_in", args, actor=actor)
        yield offer("Answer it", "contest.roll", args | {"pool": usual_pool(play, actor)}, actor=actor, usual=True)

    def withdrawn(self, play: Play) -> None:
        for roll in play.all(Roll, lambda roll: self.id in roll.about):
            withdraw(play, roll)


option = Option("contests", "Contests", "Two characters roll in turn, until one fails or gives in.", pieces=[Contest])


@option.move("contest.start")
def start_a_contest(play: Play, actor: Own[Actor], against: Actor, pool: Picks, complication: Name = "Outdone") -> None:
    """Roll first in a contest. Whoever fails to beat the last total takes the winner's effect as a complication."""
    if against.id == actor.id:
        raise Refused("A contest takes two.")
    for each in (actor, against):
        require_free_to_act(play, each)
        if any(each.id in (contest.actor, contest.other) for contest in play.all(Contest)):
            raise Refused(f"{each.does('is')} in a contest already.")
    roll_in_the_contest(play, play.add(Contest(name=complication, actor=actor.id, other=against.id)), pool)


@option.move("contest.roll")
def roll_in_the_contest(play: Play, contest: Contest, pool: Picks, expect: Expected = None) -> None:
    """Try to beat the last total."""
    require_expected(expect, contest.stamp, _MOVED_ON)
    actor, other = play.named(Actor, contest.actor, own=True), play.maybe(Actor, contest.other)
    require_free_to_act(play, actor)
    if not (other and other.audience.public):
        raise Refused("The other party has left the scene. Ask the GM to end the contest.")
    dice, to_beat = build_pool(play, actor, pool, other), contest.standing.total if contest.standing else None
    declare_pool(play, actor, pool, dice, to_beat, note=f"{other.name} must then beat your total, or give in.")
    roll_for(play, option.id, actor, dice, f"in a contest with {other.name}", about=[contest.id], to_beat=to_beat)


@option.hook
def raise_or_lose(play: Play, event: Settled) -> None:
    roll = event.roll
    if roll.purpose != option.id or not (contest := play.maybe(Contest, roll.about[0])):
        return
    verdict = Verdict(roll, contest.standing.but(first=True)) if contest.standing else None
    if not verdict or verdict.success:
        play.put(contest.but(actor=contest.other, other=contest.actor, standing=roll, rolls=contest.rolls + 1))
        play.tell(f"{play.get(Actor, contest.other).name} must beat {roll.total}, or give in.")
        land_further_effects(play, roll, event.reactions, skipping=1)
        if verdict:
            play.fire(Finished(verdict.loser, won=False))
        return
    play.remove(contest)
    play.tell(
        f"{verdict.winner.does(play, 'wins')} the contest: {verdict.winner.total} against {roll.total}.", tone="success"
    )
    effect = verdict.effect()
    play.tell(f"Effect: {effect.working}.", tone="aside")
    play.get(Actor, contest.actor).suffer(play, contest.name, effect.size)
    play.fire(Finished(verdict.winner, True, verdict))
    play.fire(Finished(roll, False, verdict))


@option.move("contest.give_in")
def give_in_to_the_contest(play: Play, contest: Contest, expect: Expected = None) -> None:
    """Let the other have their way, and take no complication. If you have rolled, earn a plot point."""
    require_expected(expect, contest.stamp, _MOVED_ON)
    actor = play.named(Actor, contest.actor, own=True)
    if not contest.standing or any(contest.id in roll.about for roll in play.all(Roll)):
        raise Refused("Give in on your turn, before you roll.")
    play.remove(contest)
    play.tell(f"{actor.does('gives')} in, and {contest.standing.does(play, 'wins')} the contest.")
    if contest.rolls > 1:
        earn(play, actor, "for giving in")
    play.fire(Finished(contest.standing, won=True))


@option.hook
def offer_one_on_a_turn(play: Play, event: OfferingTurn) -> None:
    actor = event.actor
    for rival in [each for each in opponents_of(play, actor) if each.rolls_alone][:1]:
        args = {"actor": actor, "against": rival, "pool": usual_pool(play, actor)}
        event.offers.append(offer(f"Start a contest with {rival.name}", "contest.start", args, actor=actor))


@option.hook
def end_when_either_leaves(play: Play, event: LeftPlay) -> None:
    for contest in play.all(Contest, lambda contest: event.actor.id in contest.subjects):
        withdraw(play, contest)


@option.hook
def end_when_either_cannot_roll(play: Play, event: MoveMade) -> None:
    """An override, or a change of owner, takes someone out of play with no event of its own."""
    for contest in play.all(Contest):
        if not {actor.id for actor in cast(play) if not actor.taken_out}.issuperset(contest.subjects):
            withdraw(play, contest)


@option.hook
def end_with_the_scene(play: Play, event: SceneEnding) -> None:
    withdraw_all(play, Contest)
