"""What the GM may do with the doom pool just now."""

from rushlight.engine import Bundle, Offering, OfferingControls, Play, offer
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import free_name
from rushlight.games.cortex.conflict.order import ActionOrder, yet_to_act
from rushlight.games.cortex.dice.ones import Hitches
from rushlight.games.cortex.scenes import Scene, this_scene
from rushlight.games.cortex.sfx.sheet_steps import fitting_traits
from rushlight.games.cortex.sfx.using import TriggeredLimit
from rushlight.games.torg.dice.doom import DoomPool, interrupt_price
from rushlight.games.torg.dice.pools import CONTRADICTION

rules = Bundle()


@rules.hook
def offer_to_buy_opportunities(play: Play, event: Offering) -> None:
    for ones in play.all(Hitches) if play.seat.is_gm else ():
        ways = {"add a d6": "Add a d6", "step up": "Step up the smallest"}
        if len(ones.sizes) > 1:
            ways["all at once"] = "All at once"
        event.offers += [
            offer(label, "doom.buy", {"hitches": ones, "how": how}, usual=how == "add a d6", prompt=ones)
            for how, label in ways.items()
        ]
        if CONTRADICTION in ones.marks:
            event.offers.append(offer("Reality stress", "reality.stress", {"hitches": ones}, prompt=ones))


@rules.hook
def offer_to_force_a_limit(play: Play, event: Offering) -> None:
    for limit in play.all(TriggeredLimit, lambda each: each.refused) if play.seat.is_gm else ():
        actor, die = play.get(Actor, limit.actor), min(play.one(DoomPool).dice, default=4)
        steps = [step for sfx in actor.usable_sfx(play) if sfx.name == limit.name for step in sfx.steps]
        choices = [trait.name for step in steps if step.do == "shut_down" for trait in fitting_traits(actor, step)]
        for trait in dict.fromkeys(choices or [""]):
            label = f"Force it on {trait}, for a d{die}" if trait else f"Force it, for a d{die}"
            event.offers.append(offer(label, "doom.force", {"limit": limit, "trait": trait}, prompt=limit))


@rules.hook
def list_dooms_spends(play: Play, event: OfferingControls) -> None:
    if not play.seat.is_gm:
        return
    distinction = free_name("Trouble", "more", play.one(Scene).distinctions)
    event.offers += [
        offer("Add a die to your next roll", "doom.add_die", {"die": min(play.one(DoomPool).dice, default=6)}),
        offer("Do what a plot point would", "gm.spend"),
        offer("Add a scene distinction", "doom.distinction", {"name": distinction}),
        offer("End the scene", "doom.end_scene", {"expect": this_scene(play)}),
        offer("Gain a die", "gm.earn"),
        offer("Set it afresh", "doom.open"),
        offer("Next act", "act.next", {"expect": this_scene(play)}),
    ]


@rules.hook
def list_interrupts(play: Play, event: OfferingControls) -> None:
    order = play.one(ActionOrder)
    hero = play.maybe(Actor, order.current)
    if not (play.seat.is_gm and hero and hero.is_pc) or order.begun:
        return
    price = interrupt_price(hero, play)
    die = min((size for size in play.one(DoomPool).dice if size >= price), default=price)
    for gmc in yet_to_act(play):
        if not gmc.is_pc:
            event.offers.append(offer(f"Interrupt, for a d{die}", "doom.interrupt", {"gmc": gmc}, actor=gmc))
