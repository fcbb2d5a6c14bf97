"""Extras, challenge pools, mobs and bosses, and how each of them takes a hit."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rushlight.dice.cortex import Size, stepped, written
from rushlight.engine import EVERYONE, GM_ONLY, Bundle, GmPlay, Name, Offer, Play, Prompt, Question, Refused, offer
from rushlight.games.cortex.characters.actors import Actor, Hurt
from rushlight.games.cortex.characters.crowds import Crowd, arrival, typed_traits
from rushlight.games.cortex.characters.traits import DRIVE, SIGNATURE, DieSize, Trait

Form = Literal["challenge", "mob", "boss"]


class Extra(Actor):
    kind: Literal["extra"] = "extra"
    size: DieSize

    rolls_alone = False

    @property
    def base_dice(self) -> tuple[Size, ...]:
        return (self.size,)

    def bear(self, play: Play, trait: Trait, *, overflows: bool) -> None:
        if overflows or trait.size > self.size:
            self.take_out(play, f"{trait.name} passes d{self.size}", trait)


class Blow(Prompt):
    """An effect that has beaten a challenge pool of unequal dice, until someone picks the die it hits."""

    kind: Literal["blow"] = "blow"
    challenge: str
    effect: DieSize
    usual: DieSize
    by: str | None = None
    """Whose roll it came from. Without one the GM is asked."""

    protected = ("challenge", "by")

    @property
    def label(self) -> str:
        return f"the choice of which die the d{self.effect} effect hits"

    @property
    def subjects(self) -> tuple[str]:
        return (self.challenge,)

    def questions(self, play: Play) -> Iterator[Question]:
        if (challenge := play.maybe(Challenge, self.challenge)) and challenge.dice:
            to = f"choose which die of {challenge.name} the d{self.effect} effect hits"
            yield Question(play.maybe(Actor, self.by), to)

    def replies(self, play: Play) -> Iterator[Offer]:
        if not (challenge := play.maybe(Challenge, self.challenge)):
            return
        for die in dict.fromkeys(challenge.dice):
            label = f"Remove a d{die}" if _removes(self.effect, die) else f"Step a d{die} down"
            args, usual = {"blow": self, "die": die}, die == challenge.best_die_for(self.effect)
            yield offer(label, "challenge.strike", args, actor=play.maybe(Actor, self.by), usual=usual)


def _removes(effect: Size, die: Size) -> bool:
    return effect > die or die == 4


class Challenge(Crowd):
    kind: Literal["challenge"] = "challenge"
    form: Form = "challenge"
    full_dice: Annotated[tuple[DieSize, ...], Field(max_length=30)] = ()
    """The dice that it began with, once play has changed them."""

    @property
    def is_plural(self) -> bool:
        return self.form != "boss" and super().is_plural

    def hold(self, play: Play, dice: list[Size], why: str) -> None:
        Crowd.hold(self.but(full_dice=self.full_dice or self.dice), play, dice, why)

    def suffer(self, play: Play, name: str, size: Size) -> None:
        if self.form != "challenge":
            super().suffer(play, name, size)
            return
        play.fire(Hurt(self, name))
        if len(set(self.dice)) > 1:
            play.add(Blow(challenge=self.id, effect=size, usual=self.best_die_for(size), audience=self.audience))
        elif self.dice:
            self.strike(play, size, self.dice[0])

    def gain_asset(self, play: Play, name: str, size: Size) -> None:
        if self.form == "challenge":
            self.hold(play, [*self.dice, size], f"{self.does('gains')} {name} as a d{size}")
        else:
            super().gain_asset(play, name, size)

    def best_die_for(self, effect: Size) -> Size:
        """The largest die that this effect would remove, or else the largest."""
        return max([die for die in self.dice if die < effect] or self.dice)

    def strike(self, play: Play, effect: Size, die: Size) -> None:
        if _removes(effect, die):
            self.lose(play, die)
        else:
            self.hold(play, [*self.less(die), stepped(die, -1)], f"{self.does('steps')} a d{die} down")


rules = Bundle(pieces=[Extra, Challenge, Blow])


def enter(play: Play, foe: Extra | Challenge, hidden: bool) -> None:
    foe = play.add(foe.but(audience=GM_ONLY if hidden else EVERYONE))
    what = f"a d{foe.size} extra" if isinstance(foe, Extra) else f"a {foe.form} of {written(foe.dice)}"
    play.tell(f"{foe.name}, {what}, {arrival(hidden, foe.is_plural)}.", to=foe.audience)


@rules.move("extra.add")
def add_an_extra(play: GmPlay, name: Name, size: DieSize = 6, hidden: bool = False) -> None:
    """Add a bit player with a single trait, such as Bored Guard d8. It joins the difficulty of rolls against it."""
    enter(play, Extra(name=name, size=size), hidden)


@rules.move("challenge.add")
def add_a_challenge(
    play: GmPlay,
    name: Name,
    form: Form = "mob",
    count: int = 3,
    size: DieSize = 6,
    assets: str = "",
    drives: Annotated[tuple[Name, ...], Field(max_length=2)] = (),
    hidden: bool = False,
) -> None:
    """Add a challenge pool, mob or boss. Write its assets as “Rusty Spears d6, Numbers d8”."""
    if not 3 <= count <= 6 or size == 4:
        raise Refused("A challenge pool starts with three to six equal dice, from d6 to d12.")
    traits = [Trait(name=drive, set=DRIVE, size=8) for drive in drives]
    traits += typed_traits(assets, SIGNATURE)
    enter(play, Challenge(name=name, form=form, dice=(size,) * count, traits=tuple(traits)), hidden)
