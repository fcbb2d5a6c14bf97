"""Closing a conflict, and going on when a fighter or a prompt leaves it."""

from collections.abc import Sequence

from rushlight.engine import (
    Bundle,
    Expected,
    GmPlay,
    Play,
    Removing,
    Text,
    require_expected,
    withdraw,
)
from rushlight.engine.events import Undone
from rushlight.games.common.house_rules import ends
from rushlight.games.torchbearer.adventuring.delve import PhaseBegan
from rushlight.games.torchbearer.adventuring.grind import pass_turn
from rushlight.games.torchbearer.characters.conditions import PartyChanged
from rushlight.games.torchbearer.characters.creatures import Creature, Monster
from rushlight.games.torchbearer.conflicts.choices import Choice, undecided
from rushlight.games.torchbearer.conflicts.conflict import (
    SIDES,
    Conflict,
    Fighter,
    bury_the_slain,
    current,
    require_peace,
    under_way,
    update,
)
from rushlight.games.torchbearer.conflicts.scripts import Script
from rushlight.games.torchbearer.house_rules.rule import IN_A_CONFLICT
from rushlight.games.torchbearer.rolls.events import Lull
from rushlight.games.torchbearer.rolls.test import Test

IS_OVER = "The conflict is over."

rules = Bundle()


@rules.move("conflict.close")
def close_the_conflict(
    play: GmPlay,
    terms: Text = "",
    remove_the_monsters: bool = False,
    spare_the_monsters: bool = False,
    expect: Expected = None,
) -> None:
    """Write down the compromise and clear the conflict away, or call it off. Monsters that lost a Kill conflict die."""
    conflict = current(play)
    require_expected(expect, conflict.id, "That conflict has been closed already.")
    _clear_away(play)
    play.tell(f"{IS_OVER if conflict.stage == 'over' else 'The conflict is called off.'} {terms}".strip())
    if not spare_the_monsters:
        bury_the_slain(play, conflict)
    if conflict.stage != "over" and conflict.bouts and not conflict.free:
        pass_turn(play)
    for fighter in conflict.members("foes") if remove_the_monsters else ():
        if monster := play.maybe(Monster, fighter.creature):
            play.fire(Removing(monster))
            play.remove(monster)


def _clear_away(play: Play) -> None:
    was_under_way = under_way(play)
    play.remove(*play.all(Script), *play.all(Conflict))
    if was_under_way:
        ends(play, *IN_A_CONFLICT)
    for prompt in undecided(play):
        withdraw(play, prompt)


@rules.hook
def go_on_without(play: Play, event: Removing) -> None:
    """Skipping a prompt, or removing someone who fights, must not leave the conflict waiting."""
    gone = event.piece
    if isinstance(gone, Conflict):
        _clear_away(play)
    leaving = [each for conflict in play.all(Conflict) for each in conflict.fighters if each.creature == gone.id]
    if leaving:
        play.remove(gone)
        _drop_out(play, leaving)
    elif isinstance(gone, Test | Choice) and under_way(play):
        play.remove(gone)
        play.fire(Lull())


@rules.hook
def the_dead_fight_no_more(play: Play, event: PartyChanged) -> None:
    if conflict := under_way(play):
        dead = {each.id for each in play.all(Creature) if each.is_dead}
        if fallen := [each for each in conflict.fighters if each.creature in dead and each.start]:
            _drop_out(play, fallen)


def _drop_out(play: Play, fighters: Sequence[Fighter]) -> None:
    """The pair that is face up cannot be rolled without either of its actors, even one who has no roll."""
    update(play, *(each.but(hp=0, start=0) for each in fighters))
    acting = {bout.of(side).fighter for bout in current(play).bouts[-1:] for side in SIDES}
    if any(each.id in acting for each in fighters):
        for test in play.all(Test, lambda each: each.intent.is_action):
            withdraw(play, test)
    play.fire(Lull())


@rules.hook
def nothing_waits_on_a_finished_conflict(play: Play, event: Undone) -> None:
    """Undoing an old roll or choice can bring its prompt back."""
    for prompt in () if under_way(play) else undecided(play):
        withdraw(play, prompt)


@rules.hook
def no_rest_in_a_fight(play: Play, event: PhaseBegan) -> None:
    require_peace(play)
    for conflict in play.all(Conflict):
        bury_the_slain(play, conflict)
    _clear_away(play)
