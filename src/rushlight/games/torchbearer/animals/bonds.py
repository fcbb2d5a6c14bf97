"""The bond between animal and master, and the commands and care that rest on it."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

from rushlight.engine import Bundle, Name, Own, Play, Refused
from rushlight.games.common.table.seats import HandedOn
from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.animals.catching import HUSBANDRY
from rushlight.games.torchbearer.characters.creatures import Bond, Capture, Character, Companion, require_alive
from rushlight.games.torchbearer.characters.recovery import NEEDS_A_HEALER, next_ailment, recovery_terms
from rushlight.games.torchbearer.conflicts.events import Mustering
from rushlight.games.torchbearer.rolls.events import Reckoning
from rushlight.games.torchbearer.rolls.flow import attempt
from rushlight.games.torchbearer.rolls.intents import Upon
from rushlight.games.torchbearer.rolls.test import Modifier, Result, Test

rules = Bundle()

Order = Literal["one word", "enter a first conflict", "several steps"]
Fit = Literal["inside its Nature", "outside its Nature"]
Distance = Literal["right here", "nearby", "far away"]

BONDS: dict[Bond, Modifier] = {
    "Hostile": Modifier(reason="Hostile bond", successes=-1),
    "Resentful": Modifier(reason="Resentful bond", dice=-1),
    "Ambivalent": Modifier(reason="Ambivalent bond"),
    "Trustful": Modifier(reason="Trustful bond", dice=1),
    "Loyal": Modifier(reason="Loyal bond", successes=1),
}


def factor(entry: str, factor_list: Any) -> Modifier:
    """The first entry of a list counts 1, the second 2, and so on."""
    return Modifier(reason=entry[0].upper() + entry[1:], factors=get_args(factor_list).index(entry) + 1)


def master_of(play: Play, animal: Companion) -> Character:
    require_alive(animal)
    if master := play.maybe(Character, animal.master):
        return master
    raise Refused(f"{animal.name} has no master. The GM can name one by hand.")


def bond_of(animal: Companion) -> Modifier:
    if not animal.bond:
        raise Refused(f"{animal.name} takes no training or command until it has a bond. Form one first.")
    return BONDS[animal.bond]


def handle(play: Play, animal: Companion, *factors: Modifier, **terms: Any) -> None:
    """Open a test to train or command, with the bond and any difference in Might."""
    master = master_of(play, animal)
    mightier = Modifier(reason="Its greater Might", factors=max(animal.might - master.might, 0))
    modifiers = [bond_of(animal), *factors, mightier]
    if "about" in terms:  # From a plug-in that gives no intent.
        terms["about"] = terms["about"] | {"subject": animal.id}
    attempt(play, master, HUSBANDRY, modifiers=modifiers, **terms)


def bond_after(was: Bond | None, margin: int) -> Bond:
    """A winter test is read on the same scale as the first, but a pass never worsens the bond."""
    scale = list(BONDS)
    place = max(min(margin, 2), -2) + 2
    return scale[max(place, scale.index(was)) if was and margin >= 0 else place]


class Bonding(Upon):
    purpose: Literal["bond"] = "bond"
    was: Bond | None = None

    @property
    def outcomes(self) -> Mapping[int, str]:
        return {margin: bond_after(self.was, margin) for margin in range(-2, 3)}

    def settled(self, play: Play, result: Result) -> None:
        animal, master = play.get(Companion, self.subject), play.get(Character, result.test.actor)
        if animal.bond:
            play.put(master.but(lifestyle=master.lifestyle + 1))
        bond = bond_after(animal.bond, result.margin)
        play.put(animal.but(bond=bond, tried=[*animal.tried, "bond"]))
        play.tell(f"{animal.name}’s bond with {master.name} is {bond}.")


@rules.move("animal.bond")
def form_a_bond(play: Play, animal: Own[Companion]) -> None:
    """Test Animal Husbandry to bond with an animal. Each winter you may try again, for +1 lifestyle."""
    if animal.bond and (play.one(Delve).phase != "winter" or "bond" in animal.tried):
        raise Refused(f"{animal.name} is {animal.bond}. A bond can be tested again once each winter.")
    modifier = bond_of(animal) if animal.bond else factor(animal.caught, Capture)
    terms: dict[str, Any] = {"intent": Bonding(subject=animal.id, was=animal.bond), "gm_chooses": False}
    aim = f"to bond with {animal.name}"
    attempt(play, master_of(play, animal), HUSBANDRY, aim=aim, ob=animal.might, modifiers=[modifier], **terms)


class Commanding(Upon):
    purpose: Literal["command"] = "command"
    order: Order

    def achieved(self, play: Play, test: Test) -> None:
        animal, to_fight = play.get(Companion, self.subject), self.order == "enter a first conflict"
        play.put(animal.but(has_fought=animal.has_fought or to_fight))
        play.tell(f"{animal.name} obeys{', and will join conflicts from now on' if to_fight else ''}.", tone="success")


@rules.move("animal.command")
def give_a_command(
    play: Play,
    animal: Own[Companion],
    order: Order = "one word",
    fit: Fit = "inside its Nature",
    where: Distance = "right here",
) -> None:
    """Test Animal Husbandry to have your animal do as you say."""
    factors = (factor(order, Order), factor(fit, Fit), factor(where, Distance))
    intent = Commanding(subject=animal.id, order=order)
    handle(play, animal, *factors, intent=intent, aim=f"to command {animal.name}", ob=0)


@rules.hook
def a_first_conflict_takes_a_command(play: Play, event: Mustering) -> None:
    for fighter in event.conflict.members("party"):
        if (animal := play.maybe(Companion, fighter.creature)) and not animal.has_fought:
            raise Refused(f"{animal.name} has never fought. Its master must first command it to enter a conflict.")


@rules.move("animal.tend")
def tend_an_animal(play: Play, animal: Own[Companion]) -> None:
    """Spend a check and test Animal Husbandry, to give your animal another try at recovery."""
    condition = next_ailment(play, animal)
    if condition.name in NEEDS_A_HEALER:
        raise Refused(f"An animal that is {condition.name} needs a Healer, or its one free recovery test.")
    modifiers = [BONDS[animal.bond]] if animal.bond else []
    terms = recovery_terms(animal, condition) | {"modifiers": modifiers, "costs_check": True, "recovery": True}
    attempt(play, master_of(play, animal), HUSBANDRY, aim=f"to tend {animal.name}", **terms)


@rules.hook
def food_is_the_supply(play: Play, event: Reckoning) -> None:
    supply = event.plan.supply
    if supply and (event.plan.skill or event.test.skill) == HUSBANDRY and "food" not in event.actor.item(supply).tags:
        raise Refused("The supplies for Animal Husbandry are rations or other food.")


@rules.hook
def animals_follow_their_master(play: Play, event: HandedOn) -> None:
    for animal in play.all(Companion):
        if animal.master == event.piece.id:
            play.put(animal.but(owner=event.piece.owner))


@rules.move("animal.name", edits="animal")
def name_an_animal(play: Play, animal: Own[Companion], name: Name) -> None:
    """Give your animal a name."""
    play.put(animal.but(name=name))
    play.tell(f"{animal.name} is now called {name}.", tone="aside")
