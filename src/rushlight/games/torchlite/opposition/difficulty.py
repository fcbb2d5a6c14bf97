"""The GM's standing difficulty, which opposes every test until it is changed."""

from typing import Annotated, Literal

from pydantic import Field

from rushlight.dice.cortex import written
from rushlight.dice.pool_parser import parse_pool
from rushlight.engine import EVERYONE, GM_ONLY, Bundle, GmPlay, Play, Single
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.conflict.opposing import Testing
from rushlight.games.cortex.dice.roll import Die

GRADES = {4: "very easy", 6: "easy", 8: "challenging", 10: "hard", 12: "very hard"}


class Difficulty(Single):
    kind: Literal["difficulty"] = "difficulty"
    size: DieSize = 8
    traits: Annotated[tuple[Die, ...], Field(max_length=20)] = ()
    """GMC traits that join the two dice."""


rules = Bundle(pieces=[Difficulty])


def joining_dice(traits: str) -> tuple[Die, ...]:
    return tuple(Die(name=die.name, size=die.size) for die in parse_pool(traits)) if traits.strip() else ()


@rules.move("difficulty.set")
def set_the_difficulty(play: GmPlay, size: DieSize, traits: str = "", secret: bool = False) -> None:
    """Choose the pair of dice that opposes tests, and any GMC traits that join it, such as “Alert Guard d8”."""
    joining = joining_dice(traits)
    audience = GM_ONLY if secret else EVERYONE
    play.put(Difficulty(size=size, traits=joining, audience=audience))
    more = f", with {traits.strip()}" if joining else ""
    play.tell(f"Tests are {GRADES[size]}: {written([size, size])}{more}.", to=audience, tone="aside")


@rules.hook
def oppose_tests(play: Play, event: Testing) -> None:
    event.first = True
    if event.aim.kind == "recover":
        ailment = play.get(Actor, event.aim.target).trait(event.aim.name)
        event.dice = [*[Die(name="Recovery", size=8)] * 2, Die(name=ailment.name, size=ailment.size)]
        event.fixed = True
    elif difficulty := play.maybe(Difficulty, "difficulty"):
        event.dice = [*[Die(name="Difficulty", size=difficulty.size)] * 2, *difficulty.traits]
        if not difficulty.audience.public:
            # The dice are rolled in the open, but what they stand for need not be.
            event.dice = [die.but(name="Difficulty") for die in event.dice]
