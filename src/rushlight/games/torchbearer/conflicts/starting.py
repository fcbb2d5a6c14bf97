"""Starting a conflict, and rolling disposition."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from rushlight.engine import Bundle, GmPlay, Model, Name, Play, Refused, picked_from
from rushlight.games.common.characters.bestiary import so_many
from rushlight.games.common.house_rules import fire
from rushlight.games.torchbearer.adventuring.lights import sight
from rushlight.games.torchbearer.characters import creatures
from rushlight.games.torchbearer.characters.creatures import (
    EXHAUSTED,
    HUNGRY,
    Character,
    Creature,
    Monster,
    require_alive,
)
from rushlight.games.torchbearer.characters.monsters import StatBlock, habits_of, place, reveal
from rushlight.games.torchbearer.conflicts.arming import arm_as_usual
from rushlight.games.torchbearer.conflicts.conflict import (
    SIDES,
    Conflict,
    Fighter,
    Side,
    Team,
    bury_the_slain,
    current,
    latest,
    other,
    require_peace,
    slain,
    update,
)
from rushlight.games.torchbearer.conflicts.events import Mustering
from rushlight.games.torchbearer.conflicts.might import might_of
from rushlight.games.torchbearer.house_rules.listening import listening
from rushlight.games.torchbearer.house_rules.moments import Disposing
from rushlight.games.torchbearer.packs import CONFLICT_TYPES, ConflictType, Might, Rating
from rushlight.games.torchbearer.rolls.flow import open_test, proceed
from rushlight.games.torchbearer.rolls.intents import Intent
from rushlight.games.torchbearer.rolls.test import Modifier, Result, modifier
from rushlight.wording import listed

rules = Bundle(pieces=[Conflict])


class Stranger(Model):
    """Opposition that needs no stat block, such as a reeve to convince or a crowd to sway."""

    name: Name
    nature: Rating = 4
    might: Might = 3


@rules.move("conflict.start")
def start_a_conflict(
    play: GmPlay,
    type: Annotated[str, picked_from(pack=CONFLICT_TYPES.id)],
    captain: Creature,
    foes: tuple[Creature, ...] = (),
    party: tuple[Creature, ...] | None = None,
    extra_might: Rating = 0,
    free: bool = False,
    stranger: Stranger | None = None,
) -> None:
    """Name the captain and the foes. With no party named, every adventurer joins. Hidden foes are revealed."""
    kind = CONFLICT_TYPES.entry(play, type)
    require_peace(play)
    for beaten in (each for ended in play.all(Conflict) for each in slain(play, ended) if each in foes):
        raise Refused(f"{beaten.name} has lost a fight to the death. End that conflict first, and spare it.")
    if stranger:
        foes += (place(play, StatBlock(**stranger.model_dump(), humanoid=True)),)
    against = {each.id for each in foes}
    joining = [each for each in creatures.heroes(play) if each.id not in against] if party is None else party
    team = [captain, *(each for each in joining if each.id != captain.id)]
    if not foes or against.intersection(each.id for each in team):
        raise Refused("A conflict needs at least one foe, and nobody can be on both sides.")
    for creature in (*team, *foes):
        require_alive(creature)
    require_possible(play, kind, team, foes, extra_might)
    begin(play, kind, team, foes, extra_might=extra_might, free=free)


def require_possible(
    play: Play, kind: ConflictType, team: Sequence[Creature], foes: Sequence[Creature], extra_might: int = 0
) -> None:
    """The captain is the first of the team."""
    _require_light(play, kind, team)
    _require_might(play, kind, team[:1] if kind.tames else team, foes, extra_might)


def _require_light(play: Play, kind: ConflictType, team: Sequence[Creature]) -> None:
    blind = [each.name for each in team if isinstance(each, Character) and sight(play, each) == "dark"]
    if blind and not kind.in_darkness:
        allowed = listed((each.name for each in CONFLICT_TYPES.at(play).values() if each.in_darkness), "or")
        raise Refused(f"Darkness allows only {allowed}. Strike a light for {listed(blind)}, or leave them out.")


def _require_might(
    play: Play, kind: ConflictType, team: Sequence[Creature], foes: Sequence[Creature], extra: int
) -> None:
    if kind.reach is None:
        return
    for foe in sorted(foes, key=lambda each: -each.might):
        ours = max(might_of(play, each, foe, kind, captain=each is team[0])[0] for each in team) + extra
        theirs, _ = might_of(play, foe, team[0], kind, captain=foe is foes[0])
        if theirs > ours + kind.reach:
            raise Refused(
                f"With Might {ours}, a {kind.name} conflict works up to Might {ours + kind.reach}, and "
                f"{foe.name} has {theirs}. Choose another kind of conflict."
            )


def begin(
    play: Play, kind: ConflictType, team: Sequence[Creature], foes: Sequence[Creature], **terms: int | bool
) -> None:
    for ended in play.all(Conflict):
        play.remove(ended)
        bury_the_slain(play, ended)
    for creature in (*team, *foes):
        if isinstance(creature, Monster):
            reveal(play, creature)
    ours, theirs = list(_fighters("party", team)), list(_fighters("foes", foes))
    teams = {"party": Team(captain=ours[0].id), "foes": Team(captain=theirs[0].id)}
    conflict = play.add(Conflict.model_validate({"type": kind, "fighters": [*ours, *theirs], **teams, **terms}))
    play.fire(Mustering(conflict))
    sides = (listed(so_many(each.headcount, each.name) for each in side) for side in (team, foes))
    play.tell(f"{kind.name}: {' against '.join(sides)}", tone="heading")
    for fighter in current(play).fighters:
        arm_as_usual(play, fighter)
    for side in SIDES:
        _call_for_disposition(play, side)
    proceed(play)


def _fighters(side: Side, team: Sequence[Creature]) -> Iterator[Fighter]:
    for creature in team:
        count = creature.count if isinstance(creature, Monster) else 1
        for n in range(1, count + 1):
            name = f"{creature.name} {n}" if count > 1 else creature.name
            yield Fighter(id=f"{creature.id}/{n}" if n > 1 else creature.id, creature=creature.id, name=name, side=side)


def best_first(creature: Creature, skills: Sequence[str]) -> list[str]:
    return sorted(skills, key=creature.rating, reverse=True) if isinstance(creature, Character) else ["Nature"]


def backing(play: Play, fighter: Fighter, mates: Sequence[Fighter]) -> tuple[list[Modifier], list[str]]:
    """The dice of monsters, who always help, and the ids of the teammates who may choose to."""
    others = [play.maybe(Creature, each.creature) for each in mates if each.id != fighter.id]
    monsters = sum(isinstance(each, Monster) and not each.has(creatures.AFRAID) for each in others)
    helpers = [each.id for each in others if each and not isinstance(each, Monster)]
    return [modifier("The others help", monsters, halved=True)], helpers


def _call_for_disposition(play: Play, side: Side) -> None:
    conflict = current(play)
    kind, members = conflict.type, conflict.members(side)
    captain = play.get(Creature, members[0].creature)
    fixed = habits_of(play, captain).dispositions if isinstance(captain, Monster) else {}
    if listed_at := fixed.get(kind.name) or fixed.get(kind.counts_as):
        set_disposition(play, side, {"listed": listed_at, "for numbers": len(members) - 1})
        return
    skill, *others = best_first(captain, kind.disposition)
    modifiers, helpers = backing(play, members[0], members)
    terms = {"free": True, "gm_chooses": False, "in_conflict": True, "other_skills": others, "helpers": helpers}
    open_test(play, captain, skill, aim="for disposition", intent=Disposition(side=side), modifiers=modifiers, **terms)


class Disposition(Intent):
    purpose: Literal["disposition"] = "disposition"
    side: Side

    is_disposition = True

    def settled(self, play: Play, result: Result) -> None:
        roll_disposition(play, self.side, result.successes)


def roll_disposition(play: Play, side: Side, successes: int) -> None:
    conflict = current(play)
    captain = play.maybe(Creature, conflict.members(side)[0].creature)
    base = conflict.type.base if isinstance(captain, Character) else "Nature"
    set_disposition(play, side, {"rolled": successes, base: captain.rating(base) if captain else 0})


def set_disposition(play: Play, side: Side, parts: dict[str, int]) -> None:
    """Odd points go to the captain first. With too few to go round, the last are out from the start."""
    conflict = current(play)
    team = [(each, creature) for each in conflict.members(side) if (creature := play.maybe(Creature, each.creature))]
    team = [(each, creature) for each, creature in team if not creature.has(creatures.DEAD)]
    parts = parts | {name: -1 for name in (HUNGRY, EXHAUSTED) if any(creature.has(name) for _, creature in team)}
    shared, total = max(sum(parts.values()), 1), 0
    their_captain = play.maybe(Creature, conflict.members(other(side))[0].creature)
    ruled = {each.id: each for _, each in team}
    more = {
        key: fire(play, Disposing(each, other=their_captain), listening(play, each, Disposing)).more
        for key, each in ruled.items()
    }
    fighters = []
    for at, (fighter, creature) in enumerate(team):
        share = max(shared // len(team) + (at < shared % len(team)) + sum(more[creature.id].values()), 0)
        fighters.append(latest(play, fighter).but(hp=share, start=share))
        parts |= {f"for {name}": parts.get(f"for {name}", 0) + n for name, n in more[creature.id].items()}
        total += share
    update(play, *fighters)
    play.put(current(play).with_team(side, disposition=(total := total or shared)))
    working = ", ".join(f"{amount} {name}" for name, amount in parts.items() if amount).replace("-1 ", "−1 ")
    play.tell(f"The {side} {'has' if side == 'party' else 'have'} disposition {total} ({working}).")
