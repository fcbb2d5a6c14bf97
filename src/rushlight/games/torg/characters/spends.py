"""Plot point spends that are not SFX, and getting back what was shut down."""

from typing import Annotated, Literal

from rushlight.dice.cortex import Size
from rushlight.engine import Bundle, Name, Own, Play, Refused, picked_from
from rushlight.games.cortex.characters.actors import Actor, Character, TraitName
from rushlight.games.cortex.characters.traits import SPECIALTY, Trait
from rushlight.games.cortex.conflict.actions import attempt
from rushlight.games.cortex.conflict.aims import Aim
from rushlight.games.cortex.conflict.resolving import Finished
from rushlight.games.cortex.dice.ones import Opportunities
from rushlight.games.cortex.dice.pools import Picks
from rushlight.games.cortex.plot_points import pay
from rushlight.games.cortex.scenes import Scene, SceneEnding
from rushlight.games.cortex.sfx.using import TriggeredLimit
from rushlight.games.torg.cosms.reality import local_cosm
from rushlight.games.torg.dice.pools import ONE_USE
from rushlight.games.torg.setup import POWER, RESOURCE, specialty_of

OwnSpecialty = Annotated[str, picked_from(argument="actor", field="traits", having="specialty")]

_RESTORING = "restore "

rules = Bundle()


def _grant(play: Play, hero: Character, name: str, size: Size, *tags: str) -> None:
    hero.require_no_trait(name)
    trait = Trait(name=name, set=RESOURCE, size=size, tags=tags)
    play.put(hero.with_trait(trait))
    play.tell(f"{hero.name} has {trait}.")


def resource_price(play: Play, hero: Character) -> int:
    cosm = local_cosm(play)
    if not (cosm and cosm.dear_resources_without):
        return 1
    exempting = specialty_of(hero, cosm.dear_resources_without)
    return 1 if exempting and exempting.size >= 8 else 2


def _buy_resource(play: Play, hero: Character, specialty: str, name: str) -> None:
    source, cosm = hero.trait(specialty), local_cosm(play)
    if source.set != SPECIALTY or source.size < 8:
        raise Refused("A resource comes from an Expert or Master specialty.")
    price = resource_price(play, hero)
    law = f", in {cosm.name} and without {cosm.dear_resources_without}" if cosm and price > 1 else ""
    pay(play, hero, f"for a resource{law}", price)
    _grant(play, hero, name, 8 if source.size > 8 else 6)


@rules.move("resource.make")
def call_on_a_resource(play: Play, actor: Own[Character], specialty: OwnSpecialty, name: Name) -> None:
    """In a transition scene, spend a plot point for a d6 from an Expert specialty, or a d8 from a Master one."""
    if not play.one(Scene).downtime:
        raise Refused("A resource is made in a transition scene, or on one of the GM’s opportunities.")
    _buy_resource(play, actor, specialty, name)


@rules.move("opportunity.activate")
def activate_an_opportunity(
    play: Play,
    opportunities: Opportunities,
    actor: Own[Character],
    on: Literal["push", "stunt", "asset", "resource", "power"],
    trait: TraitName = "",
    name: str = "",
) -> None:
    """On a 1 of the GM's, spend a plot point for a d8 push, a d10 stunt, a step on an asset, a resource or a power."""
    if not actor.is_pc:
        raise Refused("The GM’s opportunities are for the heroes.")
    opportunities.use(play)
    if on == "resource":
        _buy_resource(play, actor, trait, name.strip() or f"{trait} resource")
        return
    pay(play, actor, "to activate an opportunity")
    if on in ("push", "stunt"):
        _grant(play, actor, name.strip() or f"Big {on}", 8 if on == "push" else 10, ONE_USE)
    elif on == "asset":
        if (asset := actor.asset(trait)).size == 12:
            raise Refused(f"{asset.name} is already d12.")
        play.put(actor.with_trait(asset.stepped(1)))
        play.tell(f"{actor.whose} {asset} steps up.")
    else:
        if not ((power := actor.trait(trait)).shut_down and power.set == POWER):
            raise Refused(f"{power.name} is not a power that is shut down.")
        _restore(play, actor, power)


@rules.move("limit.refuse")
def refuse_a_limit(play: Play, limit: TriggeredLimit) -> None:
    """Turn down the plot point. The GM may then force the limit with a doom die."""
    actor = play.named(Actor, limit.actor, own=True)
    play.put(limit.but(refused=True))
    play.tell(f"{actor.does('refuses')} {limit.name}.")


@rules.move("trait.recover")
def recover_what_was_shut_down(play: Play, actor: Own[Actor], pool: Picks, trait: TraitName) -> None:
    """Act against the doom pool, to get back equipment that is shut down. A power does not return this way."""
    if not (lost := actor.trait(trait)).shut_down:
        raise Refused(f"{lost.name} is not shut down.")
    if lost.set == POWER:
        raise Refused(f"{lost.name} is a power. It returns on one of the GM’s opportunities, or in a transition scene.")
    attempt(play, actor, pool, None, Aim(name=f"recover {lost.name}"[:120]), stake=_RESTORING + lost.name)


@rules.hook
def get_it_back(play: Play, event: Finished) -> None:
    actor, stake = event.roll.roller(play), event.roll.stake
    if event.won and stake.startswith(_RESTORING) and actor and (trait := actor.find(stake.removeprefix(_RESTORING))):
        _restore(play, actor, trait)


def _restore(play: Play, actor: Actor, trait: Trait) -> None:
    play.put(actor.with_trait(trait.restored()))
    play.tell(f"{actor.does('has')} {trait.name} back.")


@rules.hook
def last_through_the_next_action_scene(play: Play, event: SceneEnding) -> None:
    if not play.one(Scene).downtime:
        for hero in play.all(Character):
            play.put(hero.without(*hero.in_set(RESOURCE)))
