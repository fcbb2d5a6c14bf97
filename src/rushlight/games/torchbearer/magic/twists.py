"""The d100 of magic twists."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import (
    GM_ONLY,
    Bundle,
    Chance,
    Event,
    GmPlay,
    Offer,
    Offering,
    Option,
    Play,
    Preview,
    Prompt,
    Question,
    Refused,
    Shown,
    Text,
    offer,
    withdraw,
)
from rushlight.games.torchbearer.characters.creatures import Character, heroes
from rushlight.games.torchbearer.house_rules.rule import EntryRules
from rushlight.games.torchbearer.magic.casting import Spellcasting
from rushlight.games.torchbearer.packs import Count, pack, with_no_rules
from rushlight.games.torchbearer.rolls.setbacks import Setback
from rushlight.games.torchbearer.rolls.test import protect_all_but
from rushlight.packs import PackEntry

Circle = Annotated[int, Field(ge=1, le=5)]
Effect = Literal[
    "",
    "lasts",
    "grips",
    "haste",
    "clone",
    "erase",
    "keep",
    "spoil",
    "salt",
    "sand",
    "poison",
    "rust",
    "vanish",
    "nest",
    "injure",
    "snuff",
    "hunger",
    "exhaust",
    "frighten",
    "anger",
    "wild",
]


class Twist(PackEntry):
    number: Count
    text: Text
    effect: Effect = ""
    """A common effect, in a word. It takes the place of a built-in twist's rules."""
    rules: EntryRules = ()

    upgrades = (with_no_rules,)


TWISTS = pack("twists", Twist)


class Omen(Prompt):
    """A twist that the GM has rolled, and has yet to bring into play."""

    kind: Literal["omen"] = "omen"
    twist: Twist
    circle: Circle
    caster: str | None = None
    spell: str = ""
    setback: str | None = None

    @property
    def label(self) -> str:
        return f"the twist “{self.twist.name}”"

    @property
    def subjects(self) -> Iterable[str | None]:
        return (self.caster, self.setback)

    def questions(self, play: Play) -> Iterator[Question]:
        yield Question(None, f"apply {self.label}")

    def replies(self, play: Play) -> Iterator[Offer]:
        anyone = bool(heroes(play))
        yield offer("Apply", "twist.apply", {"omen": self}, usual=anyone)
        yield offer("Not this one", "discard", {"piece": self}, usual=not anyone)


protect_all_but(Omen, "circle")


@dataclass
class Consulting(Event):
    """The twists that are about to be rolled on."""

    twists: list[Twist]


rules = Bundle(pieces=[Omen], packs=[TWISTS])

listed_only = Option("66-twists", "The 66 twists alone", "Roll magic twists on the house rules’ 66, without our 34.")


@listed_only.hook
def leave_out_ours(play: Play, event: Consulting) -> None:
    event.twists = [twist for twist in event.twists if not twist.stand_in]


def in_order(twists: Iterable[Twist]) -> list[Twist]:
    """A later entry takes the place of an earlier one with its number."""
    return sorted({twist.number: twist for twist in twists}.values(), key=lambda twist: twist.number)


def draw_twist(twists: list[Twist], draw: Callable[[int], int]) -> Twist:
    return twists[draw(len(twists)) - 1]


@rules.move("twist.roll")
def roll_a_magic_twist(
    play: GmPlay, setback: Setback | None = None, caster: Character | None = None, circle: Circle = 1
) -> None:
    """Roll in secret on the magic twists: for a failed casting, or else for a caster and circle of your choice."""
    twists = play.fire(Consulting(in_order(TWISTS.at(play).values()))).twists
    if not twists:
        raise Refused("This table has no twists to roll on.")
    play.declare(
        lambda: Preview(
            odds={"each": Chance.of(Fraction(1, len(twists)))}, working=(f"One die picks among {len(twists)} twists.",)
        )
    )
    play.audience = GM_ONLY
    omen = Omen(twist=draw_twist(twists, play.draw), circle=circle, caster=caster.id if caster else None)
    if setback:
        omen = omen.but(setback=setback.id, caster=setback.test.actor)
        if isinstance(failed := setback.test.intent, Spellcasting):
            omen = omen.but(spell=failed.spell, circle=failed.circle)
    for earlier in play.all(Omen):
        withdraw(play, earlier)
    play.add(omen.but(audience=GM_ONLY))
    face = Shown(size=len(twists), face=twists.index(omen.twist) + 1)
    play.tell(f"Twist {omen.twist.number}: {omen.twist.text}", dice=[face])


@rules.hook
def offer_a_magic_twist(play: Play, event: Offering) -> None:
    rolled = {omen.setback for omen in play.all(Omen)}
    for setback in play.all(Setback):
        if isinstance(setback.test.intent, Spellcasting) and setback.id not in rolled:
            event.offers.append(offer("Roll a magic twist", "twist.roll", {"setback": setback}, prompt=setback))
