"""Moving between adventure, camp, town and winter."""

from typing import Literal

from rushlight.dice.distribution import Distribution
from rushlight.engine import (
    Bundle,
    Chance,
    Expected,
    GmPlay,
    Own,
    Play,
    Preview,
    Refused,
    Shown,
    Text,
    require_expected,
)
from rushlight.games.common.house_rules import consult
from rushlight.games.torchbearer.adventuring.delve import IN_TOWN, Delve, Phase, PhaseBegan, require_phase
from rushlight.games.torchbearer.adventuring.town import present_the_bill
from rushlight.games.torchbearer.characters.creatures import Character, Creature, heroes
from rushlight.games.torchbearer.house_rules.moments import Omening
from rushlight.games.torchbearer.packs import Count, number, pack
from rushlight.games.torchbearer.rolls.test import Test
from rushlight.packs import PackEntry
from rushlight.wording import counted, with_minus


class Happening(PackEntry):
    phase: Literal["camp", "town"]
    rolls: tuple[Count, ...]
    """The totals of 2d6 that bring it."""
    text: Text


EVENTS = pack("events", Happening)

rules = Bundle(packs=[EVENTS])

_TWO_D6 = Distribution({total: 6 - abs(7 - total) for total in range(2, 13)})
_HEADINGS = {
    "adventure": "The party sets out.",
    "camp": "The party makes camp.",
    "town": "The party comes to town.",
    "winter": "Winter closes the roads.",
}


@rules.move("phase.begin")
def begin_a_phase(play: GmPlay, phase: Phase, expect: Expected = None) -> None:
    """Make camp, go to town, sit out the winter, or set out. Leaving town calls for each lifestyle test."""
    delve = play.one(Delve)
    require_expected(expect, delve.phase, f"The party has moved on, to the {delve.phase} phase.")
    adventures = delve.adventures + (phase in IN_TOWN and delve.phase not in IN_TOWN)
    _require_open_road(play, phase, adventures)
    play.put(delve.but(phase=phase, adventures=0 if phase == "winter" else adventures))
    play.tell(_HEADINGS[phase], tone="heading")
    for creature in play.all(Creature):
        play.put(creature.but(tried=()))
    play.fire(PhaseBegan(phase, after=delve.phase))
    for hero in heroes(play) if phase == "adventure" else ():
        play.put(hero.but(checks=0))
        if delve.phase in IN_TOWN:
            present_the_bill(play, play.now(hero))


def _require_open_road(play: Play, phase: Phase, adventures: int) -> None:
    now = play.one(Delve).phase
    if phase == now:
        raise Refused(f"This is already the {phase} phase.")
    for test in play.all(Test):
        raise Refused(f"{test.label} is still open. Finish it or skip it first.")
    if phase == "camp" and now != "adventure":
        raise Refused("Camp is made during an adventure. Set out first.")
    if phase == "camp" and not any(hero.checks for hero in heroes(play)):
        raise Refused("Making camp takes a check, and nobody has one. Use a trait against yourself to earn it.")
    if phase == "winter" and adventures < (needed := number(play, "Adventures before winter")):
        had = f"{adventures}{'' if now in IN_TOWN else ', counting this one'}"
        raise Refused(f"Winter comes after {counted(needed, 'adventure')}, and the party has had {had}.")


@rules.move("phase.event")
def roll_for_an_event(play: GmPlay) -> None:
    """Roll 2d6 on the camp or town events."""
    require_phase(play, "An event", "camp", *IN_TOWN)
    table = "camp" if play.one(Delve).phase == "camp" else "town"
    more = {name: n for hero in heroes(play) for name, n in consult(play, Omening(hero)).more.items()}
    working = tuple(with_minus(f"{name} {n:+}") for name, n in more.items())

    def total(rolled: int) -> int:
        return max(2, min(rolled + sum(more.values()), 12))

    play.declare(lambda: Preview(totals=Chance.each(_TWO_D6.map(total)), working=working))
    faces = [play.draw(6), play.draw(6)]
    found = [each for each in EVENTS.at(play).values() if each.phase == table and total(sum(faces)) in each.rolls]
    # A table's own entries come last, and so outrank ours.
    text = f"{found[-1].name}{' (stand-in)' * found[-1].stand_in}. {found[-1].text}" if found else "Nothing happens."
    play.tell(text, dice=(Shown(size=6, face=face) for face in faces))
    if working:
        play.tell(f"{', '.join(working)}.", tone="aside")


@rules.move("check.give")
def give_a_check(play: Play, hero: Own[Character], to: Character) -> None:
    """Give one of your checks to a friend."""
    if not hero.checks:
        raise Refused(f"{hero.name} has no check to give.")
    play.put(hero.but(checks=hero.checks - 1))
    play.put(play.now(to).but(checks=play.now(to).checks + 1))
    play.tell(f"{hero.name} gives {to.name} a check.")
