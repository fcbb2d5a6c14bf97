"""A looming upset and its fallout: whom they wait for, and what each character may do about them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from rushlight.engine import (
    Bundle,
    Name,
    Offer,
    OfferingControls,
    Piece,
    Play,
    Question,
    Settings,
    id_of,
    offer,
)
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.attached import AttachedPrompt
from rushlight.games.cortex.characters.presence import standing
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.conflict.order import takes_turns
from rushlight.games.cortex.conflict.turns import OfferingTurn
from rushlight.games.cortex.conflict.usual import usual_pool
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.scenes import Scene
from rushlight.games.torchlite.options.open_rolls import is_rolling

UPSETS = "upsets"

Ids = tuple[Annotated[str, id_of(Actor)], ...]


class Upset(AttachedPrompt):
    kind: Literal["upset"] = "upset"
    name: str
    total: int
    effect: DieSize
    eligible: Ids = ()
    """Who may give in, beside those whom it would remove."""
    open_to_all: bool = False
    """Its owner has left nobody out, so those who arrive later may give in too."""
    gave_in: Ids = ()
    paid: Ids = ()
    """Who gave in before the stakes changed. They choose again, and earn no second plot point."""
    failed: Ids = ()
    """Who contested it and lost."""
    had_a_turn: Ids = ()
    last_chance: Ids = ()
    """Who is being waited for, just before it resolves."""
    disables: str = ""
    removes: Ids = ()

    # It asks nothing for most of its life, so it can lie dormant with its option.
    pending = False

    @property
    def label(self) -> str:
        return f"the upset “{self.name}”"

    @property
    def stamp(self) -> str:
        return "last chance" if self.last_chance else "looming"

    def is_aimed_at(self, actor: Actor) -> bool:
        named = actor.id in (*self.eligible, *self.removes)
        return actor.id != self.actor and (named or (self.open_to_all and actor.rolls_alone))

    def contesting(self, play: Play) -> list[str]:
        """Whose roll against it is still open."""
        return [roll.actor for roll in play.all(Roll) if roll.actor and self.id in roll.about]

    def waits_for(self, play: Play) -> list[Actor]:
        if not (self.last_chance and UPSETS in play.one(Settings).options):
            return []
        return [actor for actor in takes_turns(play) if actor.id in self.last_chance]

    def questions(self, play: Play) -> Iterator[Question]:
        for actor in self.waits_for(play):
            if not is_rolling(play, actor):
                yield Question(actor, f"take a last chance against “{self.name}”")

    def replies(self, play: Play) -> Iterator[Offer]:
        for actor in self.waits_for(play):
            if not is_rolling(play, actor):
                yield from self.answers(play, actor)
                yield offer("Let it be", "upset.let_be", {"actor": actor, "upset": self}, actor=actor, usual=True)

    def answers(self, play: Play, actor: Actor) -> Iterator[Offer]:
        if actor.id in (self.actor, *self.gave_in):
            return
        if self.is_aimed_at(actor):
            args = {"actor": actor, "upset": self}
            reward = "" if actor.id in self.paid else ", for 1 PP"
            yield offer(f"Give in to “{self.name}”{reward}", "upset.give_in", args, actor=actor)
        roll = {"actor": actor, "pool": usual_pool(play, actor), "upsets": [self], "aim": "Keep things as they are"}
        yield offer(f"Contest “{self.name}”", "upset.contest", roll, actor=actor)


class FormerUpset(Piece):
    """An upset that was beaten or came to pass while someone was rolling against it. They still risk its effect."""

    kind: Literal["former-upset"] = "former-upset"
    upset: Upset

    protected = ("upset",)


class Fallout(AttachedPrompt):
    """A complication from a failed contest, until the upset's player names it."""

    kind: Literal["fallout"] = "fallout"
    by: str
    size: DieSize
    usual: Name

    protected = ("by", "actor")

    @property
    def label(self) -> str:
        return f"the complication from “{self.usual}”"

    @property
    def subjects(self) -> tuple[str, str]:
        return self.actor, self.by

    def questions(self, play: Play) -> Iterator[Question]:
        if victim := play.maybe(Actor, self.actor):
            yield Question(play.maybe(Actor, self.by), f"name {victim.whose} d{self.size} complication")

    def replies(self, play: Play) -> Iterator[Offer]:
        args = {"fallout": self, "name": self.usual}
        yield offer(f"Call it “{self.usual}”", "upset.fallout", args, actor=play.maybe(Actor, self.by), usual=True)


rules = Bundle(pieces=[Upset, FormerUpset, Fallout])


@rules.hook
def offer_them_on_a_turn(play: Play, event: OfferingTurn) -> None:
    actor, upsets = event.actor, play.all(Upset)
    for upset in upsets:
        event.offers += upset.answers(play, actor)
    if all(upset.actor != actor.id for upset in upsets):
        event.offers.append(_rolling_one(play, actor))


@rules.hook
def offer_them_at_any_time(play: Play, event: OfferingControls) -> None:
    own = list(filter(play.controls, takes_turns(play)))
    event.offers += [_rolling_one(play, actor) for actor in own]
    for upset in play.all(Upset):
        for actor in own:
            event.offers += upset.answers(play, actor)
        if owner := play.maybe(Actor, upset.actor):
            stakes = {"upset": upset, "eligible": [each for each in standing(play) if upset.is_aimed_at(each)]}
            stakes |= {"removes": [each for each in standing(play) if each.id in upset.removes]}
            stakes |= {"disables": upset.disables if upset.disables in play.one(Scene).distinctions else ""}
            event.offers.append(offer("Aim", "upset.aim", stakes, actor=owner))
            label = "Resolve without waiting" if upset.last_chance else "Resolve"
            event.offers.append(offer(label, "upset.resolve", {"upset": upset, "expect": upset.stamp}, actor=owner))


def _rolling_one(play: Play, actor: Actor) -> Offer:
    args = {"actor": actor, "pool": usual_pool(play, actor), "aim": "Turn the tide"}
    return offer("Roll an upset", "upset.loom", args, actor=actor)
