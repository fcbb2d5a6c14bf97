"""Recovering from conditions and tax, and mending armour."""

from typing import Annotated, Literal

from rushlight.engine import Bundle, Own, Play, Refused, picked_from
from rushlight.games.torchbearer.adventuring.delve import IN_TOWN, require_phase
from rushlight.games.torchbearer.characters.conditions import ailments, relieve
from rushlight.games.torchbearer.characters.creatures import (
    INJURED,
    SICK,
    Character,
    Companion,
    Creature,
    require_alive,
    require_in_sight,
)
from rushlight.games.torchbearer.gear.inventory import HandedOver
from rushlight.games.torchbearer.packs import CONDITIONS, Condition, number
from rushlight.games.torchbearer.rolls.flow import attempt
from rushlight.games.torchbearer.rolls.intents import Upon
from rushlight.games.torchbearer.rolls.test import Result, Test

rules = Bundle()

FREE_RECOVERY = "free recovery"
NEEDS_A_HEALER = (INJURED, SICK)


def next_ailment(play: Play, creature: Creature) -> Condition:
    """Recovery goes in a fixed order, so there is only ever one condition to try."""
    require_phase(play, "Recovery", "camp", *IN_TOWN)
    require_alive(creature)
    require_in_sight(creature)
    held = ailments(play, creature)
    if not held:
        raise Refused(f"{creature.name} has nothing to recover from.")
    first = CONDITIONS.entry(play, held[0])
    if not first.ability:
        raise Refused(f"Recovery goes in order, and {first.name} comes first. {first.recovery}")
    return first


class Recovering(Upon):
    purpose: Literal["recover"] = "recover"
    condition: str
    tried: tuple[str, ...] = ()
    """Which of this phase's tries it uses up."""

    def settled(self, play: Play, result: Result) -> None:
        patient = play.get(Creature, self.subject)
        play.put(patient.but(tried=[*patient.tried, *self.tried]))
        if result.passed:
            relieve(play, patient, self.condition)
        else:
            play.tell(f"{patient.name} is still {self.condition}.")


def recovery_terms(patient: Creature, condition: Condition, *tried: str) -> dict[str, object]:
    intent = Recovering(subject=patient.id, condition=condition.name, tried=tried)
    return {"intent": intent, "ob": condition.ob, "gm_chooses": False}


@rules.move("recover")
def recover(play: Play, creature: Own[Creature]) -> None:
    """Test to recover from the first of your conditions. In camp it costs a check, but an animal has one free try."""
    condition, animal = next_ailment(play, creature), isinstance(creature, Companion)
    if animal and FREE_RECOVERY in creature.tried:
        raise Refused(f"{creature.name} has had its free recovery test. Its master can tend it, for a check.")
    if not animal and condition.name in creature.tried:
        raise Refused(
            f"{creature.name} has had this phase’s try at {condition.name}, and that failure blocks the rest."
        )
    terms = recovery_terms(creature, condition, FREE_RECOVERY if animal else condition.name)
    aim = f"to recover from {condition.name}"
    attempt(play, creature, str(condition.ability), aim=aim, recovery=True, free=animal, **terms)


@rules.move("treat")
def treat_a_patient(play: Play, hero: Own[Character], patient: Creature) -> None:
    """Test Healer to cure an adventurer or an animal who is Injured or Sick."""
    condition = next_ailment(play, patient)
    if condition.name not in NEEDS_A_HEALER:
        raise Refused(f"A Healer treats Injured and Sick, and {patient.name} must get over {condition.name} first.")
    if hero.lacks("Healer"):
        raise Refused(f"Treatment takes someone with the Healer skill, which {hero.name} lacks.")
    if (treatment := f"treatment for {condition.name}") in patient.tried:
        raise Refused(f"{patient.name} has had this phase’s {treatment}.")
    attempt(play, hero, "Healer", aim=f"to treat {patient.name}", **recovery_terms(patient, condition, treatment))


@rules.move("nature.recover")
def recover_nature(play: Play, hero: Own[Character]) -> None:
    """Once a camp or town phase, someone with no condition gets back a point of taxed Nature."""
    require_phase(play, "Recovering Nature", "camp", *IN_TOWN)
    if not hero.tax:
        raise Refused(f"{hero.name}’s Nature is not taxed.")
    if ailments(play, hero) or "Nature" in hero.tried:
        raise Refused("Nature comes back one point a phase, once every condition is gone.")
    hero = play.put(hero.but(tax=hero.tax - 1, tried=[*hero.tried, "Nature"]))
    play.tell(f"{hero.name}’s Nature recovers to {hero.rating('Nature')}.", tone="success")


class Repairing(Upon):
    purpose: Literal["repair"] = "repair"
    item: str

    @property
    def living_subjects(self) -> tuple[str, ...]:
        return ()

    def require_ready(self, play: Play, test: Test) -> None:
        wearer = play.get(Creature, self.subject)
        if not test.paid and all(item.id != self.item for item in wearer.broken_armour):
            raise Refused(f"{wearer.name} no longer has that broken armour.")

    def following(self, test: Test, gear: HandedOver) -> "Repairing":
        mine = (gear.giver.id, gear.given.id) == (self.subject, self.item)
        return self.but(subject=gear.taker.id, item=gear.taken.id) if mine else self

    def achieved(self, play: Play, test: Test) -> None:
        wearer = play.get(Creature, self.subject)
        for item in wearer.items:
            if item.id == self.item and item.damage == "broken":
                play.put(wearer.with_item(item.but(damage="")))
                play.tell(f"{wearer.name}’s {item.name} is whole again.", tone="success")
                return
        play.tell(f"{wearer.name} no longer has that broken armour, so nothing is mended.", tone="aside")


@rules.move("armour.repair")
def repair_armour(
    play: Play,
    hero: Own[Character],
    wearer: Creature | None = None,
    item: Annotated[str, picked_from(argument="wearer", field="broken_armour")] | None = None,
) -> None:
    """Test Armorer to mend a piece of broken armour, your own or someone else's. With none named, it is the first."""
    wearer = wearer or hero
    require_in_sight(wearer)
    broken = wearer.item(item) if item else next(iter(wearer.broken_armour), None)
    if not broken:
        raise Refused(f"{wearer.name} has no broken armour.")
    if broken.damage != "broken":
        raise Refused(f"An Armorer mends broken armour, and {wearer.name}’s {broken.name} is not that.")
    ob, intent = number(play, "Ob to repair armour"), Repairing(subject=wearer.id, item=broken.id)
    attempt(play, hero, "Armorer", aim=f"to repair {broken.name}", intent=intent, ob=ob)
