"""The bane pool, which stands in for both the difficulty dice and the GM's plot points."""

from typing import Annotated, Literal

from pydantic import Field

from rushlight.dice.cortex import Size
from rushlight.engine import EVERYONE, Expected, GmPlay, Name, Offering, OfferingControls, Option, Play, Refused, offer
from rushlight.games.cortex.characters.actors import Actor, Character
from rushlight.games.cortex.characters.presence import Entered, is_offstage
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.conflict.opposing import Testing
from rushlight.games.cortex.conflict.order import about_to_act, interrupt, yet_to_act
from rushlight.games.cortex.conflict.turns import OfferingTurn
from rushlight.games.cortex.dice.gm_pool import GmPool
from rushlight.games.cortex.dice.ones import Hitches
from rushlight.games.cortex.dice.roll import Die
from rushlight.games.cortex.plot_points import GmCurrency, earn
from rushlight.games.cortex.scenes import SessionStarting, end_scene, require_this_scene, this_scene
from rushlight.games.torchlite.dice.hitches import USUAL_COMPLICATION, complicate
from rushlight.games.torchlite.opposition.difficulty import joining_dice

_QUICKNESS = ("Agility", "Scout")


class BanePool(GmPool):
    kind: Literal["bane-pool"] = "bane-pool"
    opening: DieSize = 6
    traits: Annotated[tuple[Die, ...], Field(max_length=10)] = ()
    """GMC traits that join it in tests."""

    title = "bane pool"


option = Option(
    "bane-pool",
    "Bane pool",
    "One pool, fed by hitches, opposes tests and pays for the GM’s tricks.",
    pieces=[BanePool],
    replaces=["difficulty.set", "hitch.buy"],
)


@option.hook
def be_the_gms_currency(play: Play, event: GmCurrency) -> None:
    event.purse = play.one(BanePool)


@option.hook
def oppose_tests(play: Play, event: Testing) -> None:
    if not event.fixed:
        pool = play.one(BanePool)
        sizes: list[Size] = [*pool.dice, 6, 6][: max(2, len(pool.dice))]
        event.name, event.dice = "Bane pool", [*(Die(name="Bane", size=size) for size in sizes), *pool.traits]


@option.hook
def open_each_session(play: Play, event: SessionStarting) -> None:
    if not event.cliffhanger:
        pool = play.one(BanePool)
        pool.hold(play, [pool.opening] * 2, "A new session resets the stakes")


@option.move("bane.open")
def set_the_opening_pair(play: GmPlay, size: DieSize = 6) -> None:
    """Choose the pair that the bane pool starts each session with, and reset it to that now."""
    play.one(BanePool).but(opening=size).hold(play, [size, size], "The GM sets the stakes")


@option.move("bane.habits")
def adjust_the_bane_pool(play: GmPlay, gmc_traits: str = "", grow_by_steps: bool = False) -> None:
    """Have GMC traits, such as “Alert Guard d8”, join its rolls. Choose whether earned dice step up the smallest."""
    traits = joining_dice(gmc_traits)
    play.put(play.one(BanePool).but(traits=traits, grows_by_steps=grow_by_steps))
    play.tell(f"The bane pool rolls {f'with {gmc_traits.strip()}' if traits else 'alone'}.", tone="aside")


@option.move("bane.buy")
def buy_hitches_for_the_pool(play: GmPlay, hitches: Hitches, step_up: DieSize | None = None) -> None:
    """Pay one plot point for all of a roll's hitches. Add a die that is a step larger for each, or step one up once."""
    play.remove(hitches)
    play.one(BanePool).grow(play, 1 if step_up else len(hitches.sizes), step_up, f"on {hitches.label}")
    earn(play, play.get(Character, hitches.actor), "for the hitches" if hitches.sizes[1:] else "for the hitch")


@option.move("bane.complicate")
def buy_a_hitch_as_a_complication(play: GmPlay, hitches: Hitches, complication: Name) -> None:
    """Pay a plot point, and give a complication the size of the hitched die."""
    complicate(play, hitches, complication, hitches.sizes[0])


@option.move("bane.introduce")
def bring_a_gmc_into_the_conflict(play: GmPlay, gmc: Actor, die: DieSize | None = None) -> None:
    """Spend a bane die as large as the highest trait of a GMC who is hidden or offstage, to bring them in."""
    if gmc.is_pc:
        raise Refused(f"{gmc.name} is a player’s character, and a bane die brings in a GMC.")
    if gmc.audience.public and not is_offstage(play, gmc):
        raise Refused(f"{gmc.does('is')} in the scene already. Prepare the newcomer hidden.")
    play.audience = EVERYONE
    play.one(BanePool).spend_at_least(play, _highest(gmc), die, "to bring in that GMC")
    play.fire(Entered(play.put(gmc.but(audience=EVERYONE, offstage=False))))
    play.tell(f"{gmc.does('enters')} the scene.")


@option.move("bane.interrupt")
def interrupt_with_a_bane_die(play: GmPlay, gmc: Actor, die: DieSize | None = None) -> None:
    """Spend a die as large as the acting PC's Agility and Scout, or any die if the GMC is as quick, to go first."""
    hero = about_to_act(play, gmc)
    if gmc.is_pc or not hero.is_pc:
        raise Refused("A bane die has a GMC interrupt a PC.")
    price = _quickness(hero) if _quickness(gmc) < _quickness(hero) else 4
    play.one(BanePool).spend_at_least(play, price, die, f"to interrupt {hero.name}")
    interrupt(play, gmc)


@option.move("bane.split")
def split_the_party(play: GmPlay, how: Name, die: DieSize | None = None) -> None:
    """Spend a d10 or d12 on a sudden event that divides the party."""
    play.one(BanePool).spend_at_least(play, 10, die, "to split the party")
    play.tell(f"The party is split: {how}", tone="heading")


@option.move("bane.end_scene")
def end_the_scene_dramatically(play: GmPlay, how: str = "", expect: Expected = None) -> None:
    """Spend two d12s to end the scene at once."""
    require_this_scene(play, expect)
    play.one(BanePool).spend_to_end_the_scene(play, how)
    end_scene(play)


@option.hook
def offer_to_buy_hitches(play: Play, event: Offering) -> None:
    for hitches in play.all(Hitches):
        args = {"hitches": hitches}
        event.offers.append(offer("New bane die", "bane.buy", args, prompt=hitches, usual=True))
        for size in sorted(set(play.one(BanePool).dice) - {12}):
            event.offers.append(offer(f"Step up a d{size}", "bane.buy", args | {"step_up": size}, prompt=hitches))
        label, named = f"Pay 1 PP for {USUAL_COMPLICATION}", args | {"complication": USUAL_COMPLICATION}
        event.offers.append(offer(label, "bane.complicate", named, prompt=hitches))


@option.hook
def offer_to_interrupt(play: Play, event: OfferingTurn) -> None:
    for gmc in yet_to_act(play) if event.actor.is_pc and play.seat.is_gm else ():
        if not gmc.is_pc:
            label = f"Spend a bane die to interrupt {event.actor.name}"
            event.offers.append(offer(label, "bane.interrupt", {"gmc": gmc}, actor=gmc))


@option.hook
def offer_the_special_spends(play: Play, event: OfferingControls) -> None:
    if hidden := play.all(Actor, lambda actor: not actor.is_pc and (actor.offstage or not actor.audience.public)):
        event.offers.append(offer("Bring in a GMC", "bane.introduce", {"gmc": min(hidden, key=_highest)}))
    event.offers.append(offer("Split the party", "bane.split", {"how": "A sudden event"}))
    event.offers.append(offer("End the scene", "bane.end_scene", {"expect": this_scene(play)}))


def _highest(gmc: Actor) -> int:
    return max([*gmc.base_dice, *(trait.size for trait in gmc.traits if not trait.afflicts)], default=4)


def _quickness(actor: Actor) -> int:
    return max((trait.size for name in _QUICKNESS if (trait := actor.find(name))), default=0)
