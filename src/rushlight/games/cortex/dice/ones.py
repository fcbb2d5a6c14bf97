"""Rolled 1s: a PC's hitches, which the GM may buy, and the GM's opportunities, which a player may.

Neither holds play up. They lapse at the same actor's next action, or with the scene.
"""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import Bundle, Offer, Play, Question, offer
from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.characters.attached import AttachedPrompt
from rushlight.games.cortex.characters.presence import in_play
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.scenes import SceneEnding


class Ones(AttachedPrompt):
    roll: str
    actor: str
    """The PC who hitched, or the one whose action drew the opportunity."""
    name: str
    sizes: Annotated[tuple[DieSize, ...], Field(min_length=1)]

    protected = ("roll", "actor")

    def replies(self, play: Play) -> Iterable[Offer]:
        """Each game adds its own ways to buy them."""
        return [offer("Let it pass", "discard", {"piece": self})] if play.seat.is_gm else []

    def lapse(self, play: Play) -> None:
        play.remove(self)
        told = f"The chance to use {self.label} has passed."
        if all(line.text != told for line in play.lines):
            play.tell(told, to=self.audience, tone="aside")

    def use(self, play: Play, count: int = 1) -> None:
        if self.sizes[count:]:
            play.put(self.but(sizes=self.sizes[count:]))
        else:
            play.remove(self)


class Hitches(Ones):
    kind: Literal["hitches"] = "hitches"
    opponent: str | None = None
    marks: tuple[str, ...] = ()

    @classmethod
    def noun(cls) -> str:
        return "roll of 1"

    @property
    def label(self) -> str:
        return f"{self.name}’s roll of 1"

    def questions(self, play: Play) -> Iterable[Question]:
        return [Question(None, f"buy {self.name}’s 1s", optional=True)]


class Opportunities(Ones):
    kind: Literal["opportunities"] = "opportunities"

    @classmethod
    def noun(cls) -> str:
        return "opportunity"

    @property
    def label(self) -> str:
        return f"the opportunity from {self.name}"

    def questions(self, play: Play) -> Iterable[Question]:
        to = f"take an opportunity from {self.name}"
        return [Question(hero, to, optional=True) for hero in play.derived(with_plot_points)]


def with_plot_points(play: Play) -> list[Character]:
    return [each for each in in_play(play) if isinstance(each, Character) and each.is_pc and each.plot_points]


rules = Bundle(pieces=[Hitches, Opportunities])


def offer_ones(play: Play, roll: Roll, action: Roll, opponent: str | None, bought: int) -> None:
    sizes = tuple(sorted((die.size for die in roll.hitches), reverse=True))[bought:]
    if sizes and roll.actor and not roll.for_gm:
        play.add(
            Hitches(roll=roll.id, actor=roll.actor, name=roll.name, sizes=sizes, opponent=opponent, marks=roll.marks)
        )
    elif sizes:
        play.add(Opportunities(roll=roll.id, actor=action.actor or "", name=roll.called, sizes=sizes))


def withdraw_ones(play: Play, roll: Roll) -> None:
    play.remove(*play.all(Ones, lambda ones: ones.roll == roll.id))


def lapse(play: Play, actor_id: str) -> None:
    for ones in play.all(Ones, lambda ones: ones.actor == actor_id):
        ones.lapse(play)


@rules.hook
def lapse_with_the_scene(play: Play, event: SceneEnding) -> None:
    for ones in play.all(Ones):
        ones.lapse(play)
