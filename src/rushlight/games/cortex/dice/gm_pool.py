"""A pool of dice that the GM both rolls and spends."""

from typing import Annotated, ClassVar

from pydantic import Field

from rushlight.dice.cortex import Size, stepped, written
from rushlight.engine import Play, Refused, Single
from rushlight.games.cortex.characters.traits import DieSize


class GmPool(Single):
    dice: Annotated[tuple[DieSize, ...], Field(max_length=40)] = (6, 6)
    grows_by_steps: bool = False
    """A die that the GM earns steps up the smallest one instead."""

    title: ClassVar[str]

    def pay(self, play: Play, why: str, count: int, worth: int) -> None:
        if len(self.dice) < count:
            raise Refused(f"It costs {count} from the {self.title} {why}, and it holds {len(self.dice)}.")
        self.spend(play, sorted(self.dice)[:count], why)

    def could_pay(self, count: int, worth: int) -> bool:
        return sum(die >= worth for die in self.dice) >= count

    def earn(self, play: Play, why: str, count: int) -> None:
        for _ in range(count):
            pool = play.one(type(self))
            can_step = pool.grows_by_steps and min(pool.dice, default=12) < 12
            pool.grow(play, 1, min(pool.dice) if can_step else None, why)

    def grow(self, play: Play, steps: int, die: Size | None, why: str) -> None:
        """A new die is d6 for one step, d8 for two and so on. An existing die takes the steps themselves."""
        if die == 12:
            raise Refused("A d12 cannot step up.")
        self.hold(play, [*self.less([die] if die else []), stepped(die or 4, steps)], f"The {self.title} grows {why}")

    def spend(self, play: Play, dice: list[Size], why: str) -> None:
        self.hold(play, self.less(dice), f"The GM spends {written(dice)} {why}")

    def spend_at_least(self, play: Play, price: int, die: Size | None, why: str) -> Size:
        """A larger die may pay a smaller price. With none named, the smallest that will do is spent."""
        die = die or min((each for each in self.dice if each >= price), default=None)
        if not die or die < price:
            raise Refused(f"It takes a d{price} or larger from the {self.title} {why}.")
        self.spend(play, [die], why)
        return die

    def spend_on_an_sfx(self, play: Play, price: int, why: str) -> None:
        self.spend_at_least(play, price, None, why)

    def spend_to_end_the_scene(self, play: Play, how: str) -> None:
        """Pays and tells how it ends. The caller ends it, after whatever its game adds."""
        self.spend(play, [12, 12], "to end the scene")
        play.tell(how.strip() or "The scene ends.", tone="heading")

    def less(self, dice: list[Size]) -> list[Size]:
        left = list(self.dice)
        for die in dice:
            if die not in left:
                raise Refused(f"That takes {written(dice)}, and the {self.title} is {written(self.dice) or 'empty'}.")
            left.remove(die)
        return left

    def hold(self, play: Play, dice: list[Size], why: str) -> None:
        pool = play.put(self.but(dice=sorted(dice, reverse=True)))
        play.tell(f"{why}. {self.title.capitalize()}: {written(pool.dice) or 'empty'}.", tone="aside")
