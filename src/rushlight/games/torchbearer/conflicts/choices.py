"""What an action leaves to decide: who takes the points, and how a maneuver is spent."""

from collections.abc import Iterable, Iterator
from typing import Literal

from rushlight.engine import Bundle, Offer, Play, Prompt, Question, Refused, offer
from rushlight.games.torchbearer.characters.creatures import Creature
from rushlight.games.torchbearer.conflicts.conflict import (
    Fighter,
    Side,
    change_hp,
    creature_id,
    current,
    does,
    latest,
    other,
    speaker,
    under_way,
    update,
)
from rushlight.games.torchbearer.conflicts.scripts import require_teammate
from rushlight.games.torchbearer.packs import Count
from rushlight.games.torchbearer.rolls.flow import proceed
from rushlight.games.torchbearer.rolls.test import Lull, Modifier, Test, protect_all_but
from rushlight.wording import capitalised, counted, listed

Effect = Literal["impede", "gain position", "disarm", "impede and gain position"]
COSTS: dict[Effect, int] = {"impede": 1, "gain position": 2, "disarm": 3, "impede and gain position": 3}


class Choice(Prompt):
    """A conflict waits until it is answered or skipped."""

    chooser: str
    """A fighter."""

    @property
    def subjects(self) -> Iterable[str]:
        return (creature_id(self.chooser),)

    def asked(self, play: Play) -> Creature | None:
        return play.maybe(Creature, creature_id(self.chooser))

    def withdrawn(self, play: Play) -> None:
        play.fire(Lull())


class Share(Choice):
    kind: Literal["share"] = "share"
    points: int
    heals: bool
    room: dict[str, int]
    """The most that each fighter can take."""
    usual: dict[str, int]

    @property
    def label(self) -> str:
        return f"the sharing of {counted(self.points, 'hit point')}"

    @property
    def subjects(self) -> Iterable[str]:
        return tuple(map(creature_id, self.room))

    def asked(self, play: Play) -> Creature | None:
        """A teammate answers for a captain who is dead or gone."""
        chooser, conflict = super().asked(play), current(play)
        alive = chooser and not chooser.is_dead
        return chooser if alive else speaker(play, conflict, conflict.fighter(self.chooser).side)

    def questions(self, play: Play) -> Iterator[Question]:
        verb = "regains" if self.heals else "loses"
        yield Question(self.asked(play), f"say who {verb} {counted(self.points, 'hit point')}")

    def replies(self, play: Play) -> Iterator[Offer]:
        args = {"share": self, "among": self.usual}
        yield offer("Share out evenly", "conflict.share", args, actor=self.asked(play), usual=True)

    def withdrawn(self, play: Play) -> None:
        """The points still fall on those who are left."""
        if conflict := under_way(play):
            side = conflict.fighter(next(iter(self.room))).side
            share_out(play, conflict.fighter(self.chooser), side, self.points, heals=self.heals)
        super().withdrawn(play)


class Maneuver(Choice):
    kind: Literal["maneuver"] = "maneuver"
    margin: int
    target: str
    effects: tuple[Effect, ...]

    @property
    def subjects(self) -> Iterable[str]:
        return (creature_id(self.chooser), creature_id(self.target))

    def questions(self, play: Play) -> Iterator[Question]:
        yield Question(self.asked(play), f"spend a Maneuver’s margin of {self.margin}")

    def replies(self, play: Play) -> Iterator[Offer]:
        for effect in self.effects:
            args, best = {"maneuver": self, "effect": effect}, effect == self.effects[-1]
            yield offer(capitalised(effect), "conflict.maneuver", args, actor=self.asked(play), usual=best)


protect_all_but(Share)
protect_all_but(Maneuver)

rules = Bundle(pieces=[Share, Maneuver])


def undecided(play: Play) -> list[Prompt]:
    return [*(test for test in play.all(Test) if test.in_conflict), *play.all(Choice)]


def leader(play: Play, side: Side) -> Fighter:
    return current(play).fighter(current(play).team(side).captain)


def share_out(play: Play, chooser: Fighter, side: Side, points: int, *, heals: bool = False) -> None:
    """Hit points lost or regained among a side. It asks only if there is more than one way."""
    spare = {each.id: each.start - each.hp if heals else each.hp for each in current(play).members(side)}
    room = {fighter: amount for fighter, amount in spare.items() if amount > 0}
    points, usual = min(points, sum(room.values())), dict.fromkeys(room, 0)
    for _ in range(points):
        usual[max(room, key=lambda fighter: room[fighter] - usual[fighter])] += 1
    if len(room) > 1 and 0 < points < sum(room.values()):
        play.add(Share(chooser=chooser.id, points=points, heals=heals, room=room, usual=usual))
    else:
        _deal(play, usual, heals=heals)


def _deal(play: Play, shares: dict[str, int], *, heals: bool) -> None:
    change_hp(play, {fighter: amount if heals else -amount for fighter, amount in shares.items()})


def _answering(play: Play, choice: Choice) -> Fighter:
    chooser = current(play).fighter(choice.chooser)
    require_teammate(play, current(play), chooser.side)
    play.remove(choice)
    return chooser


@rules.move("conflict.share")
def share_out_hit_points(play: Play, share: Share, among: dict[str, Count] | None = None) -> None:
    """Say who loses, or regains, the points that are left over."""
    _answering(play, share)
    among = share.usual if among is None else among
    if sum(among.values()) != share.points or any(n > share.room.get(each, 0) for each, n in among.items()):
        limits = listed(f"{current(play).fighter(each).name} {most}" for each, most in share.room.items())
        raise Refused(f"Share out exactly {share.points}. The most that each can take: {limits}.")
    _deal(play, {each: among.get(each, 0) for each in share.room}, heals=share.heals)
    proceed(play)


def outmaneuver(play: Play, fighter: Fighter, target: Fighter, margin: int) -> None:
    effects = tuple(effect for effect, cost in COSTS.items() if cost <= margin)
    if len(effects) > 1:
        play.add(Maneuver(chooser=fighter.id, margin=margin, target=target.id, effects=effects))
    elif effects:
        _spend(play, fighter, target, effects[0])


def disarm(play: Play, fighter: Fighter, *, by: str = "") -> None:
    update(play, latest(play, fighter).without_weapon())
    play.tell(f"{by and by + ': '}{does(play, fighter, 'is')} disarmed.")


def _spend(play: Play, fighter: Fighter, target: Fighter, effect: Effect) -> None:
    def give(side: Side, reason: str, dice: int) -> None:
        conflict = current(play)
        play.put(conflict.with_team(side, edge=[*conflict.team(side).edge, Modifier(reason=reason, dice=dice)]))

    if effect == "disarm":
        disarm(play, target)
    if "impede" in effect:
        give(other(fighter.side), "Impeded", -1)
        play.tell(f"{does(play, fighter, 'impedes')} the other side: −1D to its next action.")
    if "gain position" in effect:
        give(fighter.side, "Position", 2)
        play.tell(f"{does(play, fighter, 'gains')} position: +2D to that side’s next action.")


@rules.move("conflict.maneuver")
def spend_a_maneuver(play: Play, maneuver: Maneuver, effect: Effect) -> None:
    """1 impedes (−1D to their next action), 2 gains position (+2D to yours), and 3 disarms or does both."""
    fighter = _answering(play, maneuver)
    if effect not in maneuver.effects:
        raise Refused(f"To {effect} takes a margin of {COSTS[effect]}, and this one is {maneuver.margin}.")
    _spend(play, fighter, current(play).fighter(maneuver.target), effect)
    proceed(play)
