"""What an effect die is for."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import StringConstraints

from rushlight.dice.cortex import Size
from rushlight.engine import Event, Model, Play, Refused, id_of
from rushlight.games.cortex.characters.actors import Actor, is_in_the_story, require_in_scene
from rushlight.games.cortex.characters.traits import ASSET
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import possessive

AimKind = Literal["overcome", "stress", "complication", "asset", "recover", "disarm"]


class Aim(Model):
    kind: AimKind = "overcome"
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=120)] = ""
    """The stress, complication or asset. To overcome, what you are trying to do."""
    target: Annotated[str, id_of(Actor)] | None = None
    """Whom it lands on, when that is not the obvious one."""

    @property
    def hostile(self) -> bool:
        return self.kind in ("stress", "complication", "disarm")

    def same_as(self, other: "Aim") -> bool:
        return (self.name.casefold(), self.target) == (other.name.casefold(), other.target)

    def described(self, play: Play) -> str:
        """Continues the sentence "… rolls"."""
        who = target.name if (target := play.maybe(Actor, self.target)) else "nobody"
        return {
            "overcome": f"to {self.name}" if self.name else "",
            "stress": f"to inflict {self.name} stress on {who}",
            "complication": f"to give {who} the complication {self.name}",
            "asset": f"to give {who} the asset {self.name}",
            "recover": f"to ease {possessive(who)} {self.name}",
            "disarm": f"to shut down {possessive(who)} {self.name}",
        }[self.kind]


@dataclass
class AllowingAim(Event):
    """Asks whether someone may aim an effect so. A hook that forbids it says why."""

    actor: Actor
    aim: Aim
    refusal: str = ""


@dataclass
class Attacking(Event):
    """A roll is aimed at someone, whose pool is yet to be built. For the first target, so is the attacker's."""

    attacker: Actor
    target: Actor
    aim: Aim
    is_first: bool = True


def refusal_of(play: Play, actor: Actor, aim: Aim) -> str:
    return play.fire(AllowingAim(actor, aim)).refusal


def checked(play: Play, actor: Actor, aim: Aim, opponent: Actor | None) -> Aim:
    """The aim with its target filled in and its name spelt as the sheet spells it."""
    if aim.kind == "overcome":
        return aim.but(target=None)
    target = play.named(Actor, aim.target) if aim.target else opponent if aim.hostile else actor
    if not target:
        raise Refused("Say whom this is aimed at.")
    require_in_scene(play, target)
    if aim.hostile and target.id == actor.id:
        raise Refused(f"{actor.name} cannot aim that at themselves.")
    if aim.hostile and target.taken_out:
        raise Refused(f"{target.does('is')} already taken out.")
    if not aim.name:
        raise Refused(f"Name the {'complication or stress' if aim.kind == 'recover' else aim.kind}.")
    name, held = aim.name, target.find(aim.name)
    match aim.kind:
        case "stress":
            name = play.one(CortexRules).require_stress_kind(name)
        case "recover":
            name = target.affliction(name).name
        case "disarm":
            name = target.asset(name).name
        case _ if held and not (held.afflicts if aim.hostile else held.set == ASSET):
            raise Refused(f"{target.name} already has a trait called {held.name}. Choose another name.")
    aim = Aim(kind=aim.kind, name=name, target=target.id)
    if refusal := refusal_of(play, actor, aim):
        raise Refused(refusal)
    return aim


def land(play: Play, aim: Aim, effect: Size) -> None:
    """Do what a successful effect die was for. The table may have changed since it was aimed."""
    if aim.kind == "overcome":
        return
    target = play.maybe(Actor, aim.target)
    trait = target.find(aim.name) if target else None
    if not target or not is_in_the_story(play, target) or (aim.hostile and target.taken_out):
        play.tell(f"Nobody is left to take the d{effect} effect.", tone="aside")
    elif aim.kind in ("stress", "complication"):
        target.suffer(play, aim.name, effect)
    elif aim.kind == "asset":
        target.gain_asset(play, aim.name, effect)
    elif not trait:
        play.tell(f"{target.name} no longer has {aim.name}.", tone="aside")
    elif aim.kind == "recover":
        equal_will_do = play.one(CortexRules).recovers_on_equal
        target.relieve(play, trait, wholly=effect > trait.size or (equal_will_do and effect == trait.size))
    elif effect > trait.size or trait.size == 4:
        play.put(target.with_trait(trait.but(shut_down=True)))
        play.tell(f"{target.whose} {trait} is shut down for the scene.")
    else:
        play.put(target.with_trait(trait.stepped_for_scene(-1)))
        play.tell(f"{target.whose} {trait} steps down for the scene.")
