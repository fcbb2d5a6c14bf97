"""A conflict, its two teams, and those who fight in it."""

from collections.abc import Collection
from functools import partial
from typing import Any, Literal, Self

from rushlight.engine import Model, Piece, Play, Refused, answering_seat
from rushlight.engine.audiences import GM_SEAT
from rushlight.games.torchbearer.characters.conditions import afflict
from rushlight.games.torchbearer.characters.creatures import DEAD, Creature, Monster
from rushlight.games.torchbearer.packs import Action, ConflictType, Weapon, with_killing
from rushlight.games.torchbearer.rolls.test import Modifier, protect_all_but
from rushlight.wording import agreeing, counted, possessive

Side = Literal["party", "foes"]
SIDES: tuple[Side, ...] = ("party", "foes")
ACTIONS_A_ROUND = 3
THROWING = "throwing"


def other(side: Side) -> Side:
    return "foes" if side == "party" else "party"


class Fighter(Model):
    """One creature's part in a conflict. A group of monsters has a fighter for each."""

    id: str
    creature: str
    name: str
    side: Side
    hp: int = 0
    start: int = 0
    weapon: Weapon | None = None
    wields: str = ""
    """The weapon's own name, which for a magic one is not its type's."""
    favours: bool = False
    """That weapon has a bonus for one action of their choice."""
    favoured: Action | None = None
    favoured_in: int = 0
    """The round in which that action was chosen."""
    disarmed: bool = False
    lost: tuple[str, ...] = ()
    gained: tuple[Weapon, ...] = ()
    """Weapons that exist for this conflict alone."""
    flags: tuple[str, ...] = ()
    """What happens once a conflict, and has."""

    @property
    def may_favour(self) -> bool:
        return bool(self.weapon and (self.favours or self.weapon.versatile))

    @property
    def wields_no_item(self) -> bool:
        """What they hold is a spell, or was improvised."""
        return bool(self.gained) and any(each.name == self.wields for each in self.gained)

    def flagged(self, flag: str) -> Self:
        return self.but(flags=[*self.flags, flag])

    def without_weapon(self) -> Self:
        gained = [each for each in self.gained if each.name != self.wields]
        lost = [*self.lost, self.wields] if self.wields and len(gained) == len(self.gained) else self.lost
        return self.but(weapon=None, wields="", disarmed=True, lost=lost, gained=gained)


class Team(Model):
    captain: str
    disposition: int | None = None
    scripted: bool = False
    acted: tuple[str, ...] = ()
    """Who has acted since everyone last had."""
    edge: tuple[Modifier, ...] = ()
    """What maneuvers have done to the team's next action."""


class Deed(Model):
    fighter: str
    action: Action


class Bout(Model):
    """A pair of revealed actions."""

    party: Deed
    foes: Deed
    forced_versus: bool = False
    switched: tuple[str, ...] = ()
    """The fighters whose action a rule has changed."""

    def of(self, side: Side) -> Deed:
        return self.party if side == "party" else self.foes


class Reaction(Model):
    """Something that a fighter may do between the reveal and the dice."""

    fighter: str
    name: str
    move: str
    rule: str = ""
    """The key of the rule that allows it."""


def _with_killing(conflict: dict[str, Any]) -> dict[str, Any]:
    kind = conflict.get("type")
    return conflict | {"type": with_killing(kind)} if isinstance(kind, dict) else conflict


class Conflict(Piece):
    kind: Literal["conflict"] = "conflict"
    type: ConflictType
    fighters: tuple[Fighter, ...]
    party: Team
    foes: Team
    stage: Literal["disposition", "scripting", "acting", "over"] = "disposition"
    round: int = 0
    bouts: tuple[Bout, ...] = ()
    """This round's, or while scripting the last round's."""
    reactions: tuple[Reaction, ...] = ()
    extra_might: int = 0
    free: bool = False
    outcome: str = ""

    upgrades = (_with_killing,)

    @property
    def label(self) -> str:
        return f"the {self.type.name} conflict"

    @property
    def next_action(self) -> int:
        """Which of the round's three is the next to be revealed."""
        return len(self.bouts) + 1 if self.stage == "acting" else 1

    @property
    def this_round(self) -> str:
        """What a move that belongs to this round expects."""
        return f"{self.id} round {self.round}"

    @property
    def this_action(self) -> str:
        return f"{self.this_round} action {self.next_action}"

    def team(self, side: Side) -> Team:
        return self.party if side == "party" else self.foes

    def with_team(self, side: Side, **changes: object) -> Self:
        return self.but(**{side: self.team(side).but(**changes)})

    def with_bout(self, **changes: object) -> Self:
        return self.but(bouts=[*self.bouts[:-1], self.bouts[-1].but(**changes)])

    def fighter(self, fighter_id: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.id == fighter_id:
                return fighter
        raise Refused("There is no such fighter in this conflict.")

    def members(self, side: Side) -> list[Fighter]:
        return [each for each in self.fighters if each.side == side]

    def standing(self, side: Side) -> list[Fighter]:
        return [each for each in self.fighters if each.side == side and each.hp > 0]

    def hit_points(self, side: Side) -> int:
        return sum(each.hp for each in self.members(side))


protect_all_but(Conflict, "extra_might", "free", "outcome")


def current(play: Play) -> Conflict:
    for conflict in play.all(Conflict):
        return conflict
    raise Refused("There is no conflict. The GM starts one.")


def under_way(play: Play) -> Conflict | None:
    for conflict in play.all(Conflict):
        if conflict.stage != "over":
            return conflict
    return None


def require_peace(play: Play) -> None:
    if under_way(play):
        raise Refused("A conflict is under way. Finish it or call it off first.")


def update(play: Play, *fighters: Fighter) -> None:
    conflict, changed = current(play), {each.id: each for each in fighters}
    play.put(conflict.but(fighters=[changed.get(each.id, each) for each in conflict.fighters]))


def latest(play: Play, fighter: Fighter) -> Fighter:
    return current(play).fighter(fighter.id)


def creature_of(play: Play, fighter: Fighter) -> Creature:
    return play.get(Creature, fighter.creature)


def creature_id(fighter_id: str) -> str:
    """The second of a group of monsters has an id such as monster-7/2."""
    return fighter_id.partition("/")[0]


def teammates(play: Play, conflict: Conflict, side: Side) -> list[Creature]:
    """Those of a side who are still on the table: the standing before the fallen, and the dead last."""
    members = sorted(conflict.members(side), key=lambda each: not each.hp)
    found = (play.maybe(Creature, each) for each in dict.fromkeys(each.creature for each in members))
    return sorted(filter(None, found), key=lambda each: each.is_dead)


def speaker(play: Play, conflict: Conflict, side: Side, but: Collection[str] = ()) -> Creature | None:
    """Whose player is asked on a side's behalf: the captain's, or the next who is here. None is the GM."""
    team = teammates(play, conflict, side)
    return next((each for each in team if answering_seat(play, each) not in (GM_SEAT, *but)), None)


def change_hp(play: Play, changes: dict[str, int]) -> None:
    """Never below 0, and never above the start."""
    for fighter_id, change in changes.items():
        fighter = current(play).fighter(fighter_id)
        hp = max(min(fighter.hp + change, fighter.start), 0)
        if hp != fighter.hp:
            update(play, fighter.but(hp=hp))
            verb = partial(agreeing, plural=_is_plural(play, fighter))
            points = f"{verb('regains' if hp > fighter.hp else 'loses')} {counted(abs(hp - fighter.hp), 'hit point')}"
            left = f"{verb('has')} {hp} left" if hp else f"{verb('is')} out"
            play.tell(f"{fighter.name} {points}, and {left}.")


def _is_plural(play: Play, fighter: Fighter) -> bool:
    """Their creature may just have left the table."""
    creature = play.maybe(Creature, fighter.creature)
    return bool(creature and creature.is_plural)


def does(play: Play, fighter: Fighter, verb: str) -> str:
    """`Wren gains`, `Cellar Rats gain`."""
    return f"{fighter.name} {agreeing(verb, _is_plural(play, fighter))}"


def possessive_of(play: Play, fighter: Fighter) -> str:
    return possessive(fighter.name) if _is_plural(play, fighter) else f"{fighter.name}’s"


def slain(play: Play, conflict: Conflict) -> list[Monster]:
    """Who dies when it is closed. What becomes of adventurers who lose is the GM's to say."""
    if not conflict.type.kills or conflict.stage != "over":
        return []
    beaten = {each.creature for each in conflict.fighters if not conflict.standing(each.side)}
    return play.all(Monster, lambda each: each.id in beaten and not each.is_dead)


def bury_the_slain(play: Play, conflict: Conflict) -> None:
    for monster in slain(play, conflict):
        afflict(play, monster, DEAD)
