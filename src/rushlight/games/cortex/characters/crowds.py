"""Opposition that rolls several dice of its own, and is beaten by losing them."""

from typing import Annotated

from pydantic import Field

from rushlight.dice.cortex import Size, written
from rushlight.dice.pool_parser import parse_pool
from rushlight.engine import Play, Refused
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import DieSize, Trait
from rushlight.wording import agreeing


class Crowd(Actor):
    dice: Annotated[tuple[DieSize, ...], Field(max_length=30)]

    rolls_unasked = True

    @property
    def base_dice(self) -> tuple[Size, ...]:
        return self.dice

    def bear(self, play: Play, trait: Trait, *, overflows: bool) -> None:
        if self.dice and (overflows or trait.size > min(self.dice)):
            play.tell(f"{trait.name} passes d{min(self.dice)}, and is cleared.", tone="aside")
            self.without(trait).but(last_hit=None).lose(play, min(self.dice))

    def lose(self, play: Play, die: Size) -> None:
        self.hold(play, self.less(die), f"{self.does('loses')} a d{die}")

    def less(self, die: Size) -> list[Size]:
        if die not in self.dice:
            raise Refused(f"{self.does('has')} no d{die}. The dice are {written(self.dice) or 'gone'}.")
        dice = list(self.dice)
        dice.remove(die)
        return dice

    def hold(self, play: Play, dice: list[Size], why: str) -> None:
        crowd = play.put(self.but(dice=sorted(dice, reverse=True)))
        if dice:
            play.tell(f"{why}, and {self.verb('has')} {written(crowd.dice)}.")
        else:
            crowd.take_out(play, f"{'Their' if self.is_plural else 'Its'} last die is gone")


def typed_traits(text: str, set_id: str) -> list[Trait]:
    """Traits written as “Rusty Spears d6, Numbers d8”."""
    dice = parse_pool(text) if text.strip() else []
    for die in dice:
        if not die.name:
            raise Refused(f"The d{die.size} in “{text}” needs a name.")
    return [Trait(name=die.name, set=set_id, size=die.size) for die in dice]


def arrival(hidden: bool, plural: bool = False) -> str:
    return f"{agreeing('waits', plural)} out of sight" if hidden else f"{agreeing('enters', plural)} the scene"
