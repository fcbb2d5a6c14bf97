"""Spending XP."""

from collections.abc import Iterator
from typing import Annotated

from rushlight.engine import Bundle, Name, OfferingControls, Own, Play, Refused, offer, picked_from
from rushlight.games.cortex.characters.actors import Character, DistinctionName, party
from rushlight.games.cortex.characters.milestones import buy, buy_distinction
from rushlight.games.cortex.characters.traits import DISTINCTION, SPECIALTY, Trait
from rushlight.games.cortex.sfx.learning import learn
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.games.torg.characters.creation import specialty
from rushlight.games.torg.packs import SPECIALTIES, SpecialtyName
from rushlight.games.torg.setup import POWER

_CHEAPEST = 5
_RANKS = {8: "Enhanced", 10: "Superior", 12: "Superhuman"}

PowerName = Annotated[str, picked_from(argument="actor", field="traits", having="power")]
RaisableName = Annotated[str, picked_from(argument="actor", field="traits", having="power specialty")]

rules = Bundle()


@rules.move("xp.distinction")
def replace_a_distinction(play: Play, actor: Own[Character], distinction: DistinctionName, name: Name) -> None:
    """Spend 5 XP to replace a distinction."""
    buy_distinction(play, actor, 5, distinction, name)


@rules.move("xp.sfx")
def buy_an_sfx_or_limit(play: Play, actor: Own[Character], sfx: Sfx) -> None:
    """Spend 10 XP on an SFX, or 5 on a limit."""
    learn(play, buy(play, actor, 5 if sfx.limit else 10, f"learn {sfx.name}"), sfx)


@rules.move("xp.power")
def buy_a_power(play: Play, actor: Own[Character], name: Name, beside: PowerName) -> None:
    """Spend 10 XP on a new d6 power, in the same ability set as one that you have."""
    if (sibling := actor.trait(beside)).set != POWER:
        raise Refused(f"{sibling.name} is not a power.")
    actor.require_no_trait(name)
    power = Trait(name=name, set=POWER, size=6, tags=sibling.tags)
    play.put(buy(play, actor, 10, f"gain {power}").with_trait(power))


@rules.move("xp.specialty")
def buy_an_expert_specialty(play: Play, actor: Own[Character], name: SpecialtyName, religion: str = "") -> None:
    """Spend 10 XP to become Expert in a specialty."""
    trait = specialty(play, name, 8, religion)
    actor.require_no_trait(trait.name)
    play.put(buy(play, actor, 10, f"gain {trait}").with_trait(trait))


def _highest(trait: Trait) -> int:
    return 12 if trait.set == POWER else 10


def _step_price(trait: Trait) -> int:
    return 15 if trait.stepped(1).size == _highest(trait) else 10


@rules.move("xp.step_up")
def step_up_a_power_or_specialty(play: Play, actor: Own[Character], trait: RaisableName) -> None:
    """Spend 10 XP to step a power up as far as d10, or 15 for a d12 power or a Master specialty."""
    old = actor.trait(trait)
    if old.set not in (POWER, SPECIALTY) or old.size >= _highest(old):
        raise Refused(f"XP cannot step up {old}.")
    new = old.stepped(1)
    rank, _, rest = old.name.partition(" ")
    if rank == _RANKS.get(old.size) and not actor.find(f"{_RANKS[new.size]} {rest}"):
        new = new.but(name=f"{_RANKS[new.size]} {rest}")
    play.put(buy(play, actor, _step_price(old), f"make {old} into {new}").with_trait(new, old.name))


def _purchases(play: Play, hero: Character) -> Iterator[tuple[str, str, dict[str, object]]]:
    """The cheapest of each kind, so that a kind is barred only if all of it is."""
    powers, specialties = hero.in_set(POWER), hero.in_set(SPECIALTY)
    raisable = [trait for trait in powers + specialties if trait.size < _highest(trait)]
    for trait in sorted(raisable, key=_step_price)[:1]:
        yield "Step up a power or specialty", "xp.step_up", {"trait": trait.name}
    for power in powers[:1]:
        yield "Gain a power", "xp.power", {"name": "a new power", "beside": power.name}
    for name, entry in SPECIALTIES.at(play).items():
        if not (entry.names_something or hero.find(specialty(play, name, 8, "").name)):
            yield "Gain a specialty", "xp.specialty", {"name": name}
            break
    yield "Gain an SFX or limit", "xp.sfx", {"sfx": {"name": "a new limit", "limit": True, "by_hand": "As agreed."}}
    for distinction in hero.in_set(DISTINCTION)[:1]:
        yield "Replace a distinction", "xp.distinction", {"distinction": distinction.name, "name": "another"}


@rules.hook
def list_what_xp_buys(play: Play, event: OfferingControls) -> None:
    """A player is told why a purchase is barred. The GM's screen is spared those trials for the whole party."""
    for hero in filter(play.controls, party(play)):
        if play.seat.is_gm and hero.xp < _CHEAPEST:
            continue
        event.offers += [
            offer(label, move, args | {"actor": hero}, actor=hero) for label, move, args in _purchases(play, hero)
        ]
