"""Each side's three actions, secret until they are revealed a pair at a time."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import (
    GM_ONLY,
    Audience,
    Bundle,
    Expected,
    Forbidden,
    MoveMade,
    Piece,
    Play,
    Preview,
    Refused,
    Removing,
    Seat,
    require_expected,
)
from rushlight.games.torchbearer.characters.creatures import Creature
from rushlight.games.torchbearer.conflicts.conflict import ACTIONS_A_ROUND, Conflict, Deed, Side, current
from rushlight.games.torchbearer.rolls.test import protect_all_but
from rushlight.wording import listed


class Script(Piece):
    kind: Literal["script"] = "script"
    side: Side
    deeds: tuple[Deed, ...]


protect_all_but(Script)

rules = Bundle(pieces=[Script])


def require_teammate(play: Play, conflict: Conflict, side: Side) -> None:
    team = (play.maybe(Creature, each.creature) for each in conflict.members(side))
    if not play.seat.is_gm and not any(each and play.controls(each) for each in team):
        raise Forbidden("Only someone on that side can do that.")


def seats_of_the_foes(play: Play, conflict: Conflict) -> list[str]:
    """A player who plays a foe is on that side for the scripts, whoever else they play."""
    foes = {each.creature for each in conflict.members("foes")}
    played = play.all(Creature, lambda each: each.id in foes and bool(each.owner))
    return list(dict.fromkeys(each.owner for each in played if each.owner))


_ALL_PLAYERS = {gm: Audience(gm=gm, players=True) for gm in (False, True)}


def _audience(play: Play, against: Sequence[str], side: Side, *, gm: bool) -> Audience:
    if side == "foes":
        return Audience.gm_and(*against) if against else GM_ONLY
    if not against:
        return _ALL_PLAYERS[gm]
    return Audience(gm=gm, seats=tuple(each.id for each in play.all(Seat) if not each.is_gm and each.id not in against))


def _require_its_writer(play: Play, conflict: Conflict, side: Side) -> None:
    require_teammate(play, conflict, side)
    if side == "party" and play.seat.id in seats_of_the_foes(play, conflict):
        raise Forbidden("You play one of the foes, so the party’s script is hidden from you.")


def yet_to_act(conflict: Conflict, side: Side, acted: Sequence[str]) -> list[str]:
    standing = [each.id for each in conflict.standing(side)]
    return [each for each in standing if each not in acted] or standing


def after_acting(conflict: Conflict, side: Side, acted: Sequence[str], fighter: str) -> list[str]:
    everyone_has = all(each.id in acted for each in conflict.standing(side))
    return [fighter] if everyone_has else [*acted, fighter]


def usual_order(conflict: Conflict, side: Side) -> list[str]:
    acted, order = list(conflict.team(side).acted), []
    for _ in range(ACTIONS_A_ROUND):
        order.append(yet_to_act(conflict, side, acted)[0])
        acted = after_acting(conflict, side, acted, order[-1])
    return order


def _require_legal(conflict: Conflict, side: Side, deeds: Sequence[Deed]) -> None:
    acted, captain = list(conflict.team(side).acted), conflict.fighter(conflict.team(side).captain)
    if len(deeds) != ACTIONS_A_ROUND:
        raise Refused("A script has three actions.")
    for deed in deeds:
        fighter, due = conflict.fighter(deed.fighter), yet_to_act(conflict, side, acted)
        if fighter.side != side or fighter.hp <= 0:
            raise Refused(f"{fighter.name} is out of the conflict, or on the other side.")
        if side == "party" and deed.action in conflict.type.captain_only and fighter != captain:
            only = listed(conflict.type.captain_only)
            raise Refused(f"In a {conflict.type.name} conflict only the captain, {captain.name}, can script {only}.")
        if fighter.id not in due:
            waiting = listed(conflict.fighter(each).name for each in due)
            raise Refused(f"Nobody acts twice before all have acted. {fighter.name} must wait for {waiting}.")
        acted = after_acting(conflict, side, acted, fighter.id)


@rules.move("conflict.script")
def script_three_actions(
    play: Play, side: Side, deeds: Annotated[tuple[Deed, ...], Field(max_length=3)] = (), expect: Expected = None
) -> None:
    """Secretly choose your side's three actions, and who takes each. The GM cannot see the players' script."""
    conflict = current(play)
    _require_its_writer(play, conflict, side)
    require_expected(expect, conflict.this_round, "That script was for a round that is over.")
    if conflict.stage not in ("scripting", "acting") or conflict.team(side).scripted:
        raise Refused("Scripts are written at the start of a round, one for each side.")
    if not conflict.standing(side):
        raise Refused("Nobody on that side is left to act.")

    def preview() -> Preview:
        return Preview(choices=tuple(usual_order(conflict, side)))

    if len(deeds) < ACTIONS_A_ROUND:
        play.declare(preview)
    _require_legal(conflict, side, deeds)
    play.declare(preview)
    play.add(
        Script(
            side=side,
            deeds=deeds,
            audience=_audience(play, seats_of_the_foes(play, conflict), side, gm=play.seat.is_gm),
        )
    )
    play.put(conflict.with_team(side, scripted=True))
    play.tell(f"The {'party’s' if side == 'party' else 'foes’'} script is in.", tone="aside")


@rules.move("conflict.unscript")
def take_back_a_script(play: Play, side: Side) -> None:
    """Take back your side's script before the first reveal. The GM can discard either, unseen, at any time."""
    conflict = current(play)
    _require_its_writer(play, conflict, side)
    if conflict.stage != "scripting" and not play.seat.is_gm:
        raise Refused("The round has begun, and the script stands.")
    if conflict.team(side).scripted:
        play.remove(*(script for script in play.all(Script) if script.side == side))
        play.put(conflict.with_team(side, scripted=False))
        play.tell(f"The {'party’s' if side == 'party' else 'foes’'} script is taken back.", tone="aside")


@rules.hook
def a_discarded_script_is_owed(play: Play, event: Removing) -> None:
    if isinstance(event.piece, Script):
        play.put(current(play).with_team(event.piece.side, scripted=False))


@rules.hook
def a_script_stays_with_its_side(play: Play, event: MoveMade) -> None:
    """A foe can change hands, and a player can join, after a script is locked in."""
    scripts = play.all(Script) if play.touched(Seat, Creature, Script) else ()
    for conflict in play.all(Conflict) if scripts else ():
        against = seats_of_the_foes(play, conflict)
        for script in scripts:
            if (audience := _audience(play, against, script.side, gm=script.audience.gm)) != script.audience:
                play.put(script.but(audience=audience))
