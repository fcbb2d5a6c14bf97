"""Checks and saves."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Annotated

from rushlight.engine import Audience, Bundle, Own, Play, Preview, Refused, picked_from
from rushlight.games.common.house_rules import Firing
from rushlight.games.torchlight.characters import stats
from rushlight.games.torchlight.characters.fighters import Character, Fighter
from rushlight.games.torchlight.entries import Count, Modifier, Task
from rushlight.games.torchlight.house_rules.moments import Failing, Succeeding
from rushlight.games.torchlight.house_rules.permits import permits_of
from rushlight.games.torchlight.house_rules.reading import fire, heeding
from rushlight.games.torchlight.rolls.d12 import D12, Bonus, Result, Ticked, spend_luck, written
from rushlight.games.torchlight.scene import Scene, is_allowed, require_action, take_action
from rushlight.games.torchlight.tables import SITUATIONS, TASKS, Tables, origin

_CALLED = {"Save": "the save", "Anything else": "the check"}
"""In the journal. Any other is “the Search check”."""

rules = Bundle()


def facts(tables: Tables, ticked: Iterable[str]) -> set[str]:
    """What was ticked, and all that it implies."""
    known = tables.of(SITUATIONS)
    return {fact for name in ticked for fact in (name, *(known[name].implies if name in known else ()))}


def may_try(tables: Tables, fighter: Fighter, task: Task) -> bool:
    if not task.needs or task.needs in (*fighter.skills, *(each.name for each in stats.abilities(tables, fighter))):
        return True
    return f"try {task.name}" in permits_of(tables, fighter)


def save_against(tables: Tables, fighter: Fighter, threats: Iterable[str], using: Collection[str] = ()) -> D12:
    save = tables.get(TASKS, "Save")
    roll = D12("Save", save.difficulty, why=origin(save))
    return roll.ruled(tables.play, fighter, facts=facts(tables, threats), using=using) if tables.play else roll


def roll_a_save(firing: Firing, fighter: Fighter, threats: Collection[str]) -> bool:
    """The save that a rule calls for. It rolls by itself."""
    play, audience = firing.play, firing.audience.shared_with(fighter.audience)
    result = save_against(Tables(play), fighter, threats).faces(play, own=False, to=audience)
    outcome = "saves" if result.success else "fails to save"
    result.tell(play, f"{fighter.name} {outcome} against {firing.name_for(fighter)}", to=audience)
    after_a_check(play, fighter, "Save", threats, result)
    return result.success


def after_a_check(play: Play, fighter: Fighter, roll: str, situations: Iterable[str], result: Result) -> None:
    if heeding(play, fighter, moment := Succeeding if result.success else Failing):
        known = facts(Tables(play), situations)
        fire(play, moment(play.now(fighter), roll=roll, facts=known, natural=result.natural, margin=result.margin))


@rules.move("check")
def make_a_check(
    play: Play,
    fighter: Own[Fighter],
    task: Annotated[str, picked_from(pack=TASKS.id)] = "",
    situations: tuple[Annotated[str, picked_from(pack=SITUATIONS.id)], ...] = (),
    difficulty: Modifier | None = None,
    modifier: Modifier = 0,
    feet: Count = 5,
    luck: bool = False,
    secret: bool = False,
    using: Ticked = (),
) -> None:
    """Roll a d12 for a task or a save. It must come out above the difficulty."""
    tables, scene = Tables(play), play.one(Scene)
    if not task:
        open_tasks = tuple(each.name for each in tables.rows(TASKS) if _is_open(play, tables, fighter, each))
        play.declare(lambda: Preview(choices=open_tasks))
    chosen = tables.get(TASKS, task)
    _require_possible(tables, fighter, chosen, situations)
    if chosen.takes_action:
        take_action(play, fighter)
    if secret:
        play.audience = play.audience.shared_with(Audience.gm_and(play.seat.id))
    bonuses = [
        *stats.trained(fighter, chosen.training),
        *(stats.gloom(tables, fighter, scene.light, feet) if chosen.by_sight else ()),
        Bonus(name="modifier", amount=modifier),
    ]
    base = next(each for each in (difficulty, scene.difficulty, chosen.difficulty) if each is not None)
    roll = D12(task, base, tuple(bonuses), spend_luck(play, fighter, luck))
    roll = roll.ruled(play, fighter, facts=facts(tables, situations), using=using)
    if difficulty is None and scene.difficulty is None:
        roll = replace(roll, why=origin(chosen))
    lacks_tools = chosen.tools and isinstance(fighter, Character) and chosen.tools not in fighter.gear
    lacks_tools = lacks_tools and f"tools for {task}" not in permits_of(tables, fighter)
    if lacks_tools or "improvised tools" in situations:
        harder = Bonus(name="improvised tools", amount=tables.number("Improvised tools"))
        roll = replace(roll, difficulty=base + harder.amount, why=written(base, [harder]))
    caught_at, more_at = -tables.number("Caught by"), tables.number("High lore margin")
    odds = {}
    if chosen.can_be_caught:
        odds["caught"] = roll.naturals.chance(lambda natural: roll.margin(natural) <= caught_at)
    if chosen.group == "Lore":
        odds["learns more"] = roll.naturals.chance(lambda natural: roll.margin(natural) >= more_at)
    play.declare(lambda: roll.preview(**odds))

    result = roll.faces(play)
    about = [*situations, *(["improvised tools"] if lacks_tools else [])]
    what = _CALLED.get(task, f"the {task} check") + (f" ({', '.join(dict.fromkeys(about))})" if about else "")
    result.tell(play, f"{fighter.name} {'succeeds on' if result.success else 'fails'} {what}")
    if chosen.can_be_caught and result.margin <= caught_at:
        play.tell(f"{fighter.name} is caught red-handed.", tone="failure")
    if chosen.group == "Lore" and result.success:
        play.tell(f"{fighter.name} knows what it is{', and more besides' if result.margin >= more_at else ''}.")
    after_a_check(play, fighter, task, situations, result)


def _is_open(play: Play, tables: Tables, fighter: Fighter, task: Task) -> bool:
    has_time = not task.takes_action or is_allowed(lambda: require_action(play, fighter))
    return has_time and is_allowed(lambda: _require_possible(tables, fighter, task, ()))


def _require_possible(tables: Tables, fighter: Fighter, task: Task, situations: tuple[str, ...]) -> None:
    # A foe may sneak about unrevealed, and the fallen still resist poison.
    if isinstance(fighter, Character):
        fighter.require_in_play()
        if task.name != "Save":
            fighter.require_able()
    if not may_try(tables, fighter, task):
        needed = "that skill" if task.needs == task.name else task.needs
        raise Refused(f"{task.name} needs {needed}, which {fighter.name} lacks.")
    for name in situations:
        if task.name not in tables.get(SITUATIONS, name).tasks:
            raise Refused(f"“{name}” has no bearing on {task.name}.")
