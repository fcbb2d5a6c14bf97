"""Buying a player's hitches, and seizing the GM's opportunities."""

from rushlight.engine import Bundle, GmPlay, Name, Offer, Offering, OfferingControls, Own, Play, Refused, offer
from rushlight.games.cortex.characters.actors import Actor, Character, require_in_scene
from rushlight.games.cortex.characters.presence import in_play, is_acting_for
from rushlight.games.cortex.characters.traits import AFFLICTIONS, ASSET, SIGNATURE, DieSize
from rushlight.games.cortex.dice.ones import Hitches, Opportunities, with_plot_points
from rushlight.games.cortex.plot_points import earn, pay
from rushlight.games.torchlite.opposition.foes import Challenge

rules = Bundle()

USUAL_COMPLICATION = "Off Balance"
"""What an offer calls a complication that the GM has not named."""
_SEIZABLE = (*AFFLICTIONS, ASSET, SIGNATURE)


@rules.move("hitch.buy")
def buy_a_hitch(play: GmPlay, hitches: Hitches, complication: Name) -> None:
    """Pay the player a plot point. They take a d6 complication or stress, or one that they have steps up."""
    complicate(play, hitches, complication, 6)


def complicate(play: Play, hitches: Hitches, complication: str, size: DieSize) -> None:
    hero = play.get(Character, hitches.actor)
    hitches.use(play)
    play.tell(f"The GM buys {hero.name}’s hitch.")
    hero.suffer(play, complication, size)
    earn(play, hero, "for the hitch")


@rules.move("hitch.exploit")
def spend_a_challenge_die_on_a_hitch(play: GmPlay, hitches: Hitches, complication: Name) -> None:
    """Spend the challenge pool's smallest die, and no plot point, to make the hitched die a complication."""
    hero, challenge = play.get(Character, hitches.actor), play.maybe(Challenge, hitches.opponent)
    if not (challenge and challenge.dice and challenge.audience.public):
        raise Refused("That hitch was not rolled against a challenge pool that still has dice.")
    hitches.use(play)
    play.tell(f"{challenge.does('turns')} {hero.name}’s hitch against them.")
    hero.suffer(play, complication, hitches.sizes[0])
    challenge.lose(play, min(challenge.dice))


@rules.move("opportunity.seize")
def seize_an_opportunity(
    play: Play, opportunities: Opportunities, actor: Own[Character], trait: Name, of: Actor | None = None
) -> None:
    """On a 1 of the GM's, spend a plot point to step an asset up, or a complication or stress down."""
    if not actor.is_pc:
        raise Refused("Opportunities are for player characters.")
    holder = of or actor
    require_in_scene(play, holder)
    chosen = holder.trait(trait)
    if not (chosen.afflicts or chosen.is_asset):
        raise Refused("An opportunity steps an asset up, or a complication or stress down.")
    if chosen.is_asset and chosen.size == 12:
        raise Refused(f"{chosen.name} is already d12.")
    opportunities.use(play)
    pay(play, actor, "to seize an opportunity")
    if chosen.afflicts:
        holder.relieve(play, chosen)
    else:
        raised = chosen.stepped_for_scene(1) if chosen.set == SIGNATURE else chosen.stepped_for_good(1)
        play.put(holder.with_trait(raised))
        play.tell(f"{holder.whose} {chosen} steps up to d{raised.size}.")


@rules.hook
def offer_to_buy_them(play: Play, event: Offering) -> None:
    for hitches in play.all(Hitches) if play.seat.is_gm else ():
        args = {"hitches": hitches, "complication": USUAL_COMPLICATION}
        event.offers.append(offer(f"Pay 1 PP for {USUAL_COMPLICATION}", "hitch.buy", args, prompt=hitches, usual=True))
        if challenge := play.maybe(Challenge, hitches.opponent):
            label = f"Spend a die of {challenge.name} for {USUAL_COMPLICATION}"
            event.offers.append(offer(label, "hitch.exploit", args, prompt=hitches))
    event.offers += _seizures(play, best=True)


@rules.hook
def offer_every_way_to_seize_one(play: Play, event: OfferingControls) -> None:
    event.offers += _seizures(play, best=False)


def _seizures(play: Play, *, best: bool) -> list[Offer]:
    """The best is to ease one's own worst ailment, or else an ally's, or else to raise an asset."""
    rolled = play.all(Opportunities)
    heroes = [hero for hero in play.derived(with_plot_points) if is_acting_for(play, hero)] if rolled else []
    if not heroes:
        return []
    traits = ((each, trait) for each in in_play(play) if each.is_pc for trait in each.traits if trait.set in _SEIZABLE)
    held = [(each, trait) for each, trait in traits if trait.afflicts or (trait.size < 12 and not trait.shut_down)]
    offers = []
    for hero in heroes:
        ranked = sorted(held, key=lambda pair: (not pair[1].afflicts, pair[0].id != hero.id, -pair[1].size))
        for holder, trait in ranked[:1] if best else ranked[1:]:
            label = f"Step {holder.whose} {trait} {'down' if trait.afflicts else 'up'} (1 PP)"
            args = {"opportunities": rolled[0], "actor": hero, "trait": trait.name, "of": holder}
            offers.append(offer(label, "opportunity.seize", args, actor=hero, prompt=rolled[0]))
    return offers
