"""Who may lend a die to a test."""

from contextlib import suppress

from rushlight.engine import Refused
from rushlight.games.torchbearer.characters.creatures import (
    AFRAID,
    ANGRY,
    Character,
    Companion,
    Creature,
    require_alive,
    require_in_sight,
)
from rushlight.games.torchbearer.rolls.test import Test
from rushlight.wording import clipped


def require_unrolled(*tests: Test) -> None:
    for test in tests:
        if test.stage != "building":
            raise Refused(f"The dice of {test.label} are already rolled.")


def require_able_to_help(test: Test, helper: Creature, wise: str | None) -> None:
    require_unrolled(test)
    require_alive(helper)
    require_in_sight(helper)
    if test.recovery:
        raise Refused("Nobody can help with recovery.")
    if helper.id == test.actor:
        raise Refused("Nobody helps their own test.")
    if helper.id == test.rival or helper.id in test.intent.living_subjects:
        raise Refused(f"{helper.name} is on the other end of this test, and cannot help with it.")
    if isinstance(helper, Companion) and not helper.bond:
        raise Refused(f"{helper.name} helps nobody until it has a bond.")
    if any(each.helper == helper.id for each in test.help):
        raise Refused(f"{helper.name} is helping already.")
    if test.helpers is not None and helper.id not in test.helpers:
        raise Refused(f"{helper.name} cannot help here. In a conflict, only teammates who are still in it can.")
    if wise:
        require_wise(helper, wise)
    elif helper.has(AFRAID):
        raise Refused(f"{helper.name} is Afraid, and cannot help. A wise would still serve.")


def require_wise(creature: Creature, wise: str) -> None:
    if not isinstance(creature, Character) or wise not in creature.wises:
        raise Refused(f"{creature.name} is not {clipped(wise)}.")
    if creature.has(ANGRY):
        raise Refused(f"{creature.name} is Angry, and cannot use wises.")


def could_help(test: Test, helper: Creature) -> bool:
    """With their hands, or with any wise."""
    for wise in (None, *(helper.wises if isinstance(helper, Character) else ())):
        with suppress(Refused):
            require_able_to_help(test, helper, wise)
            return True
    return False
