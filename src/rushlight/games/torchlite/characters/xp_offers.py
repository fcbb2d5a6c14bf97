"""What a character's XP can buy just now. Each way to spend it is listed at its cheapest."""

from collections.abc import Iterator

from rushlight.engine import Bundle, Offer, OfferingControls, Play, Refused, offer
from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.characters.traits import ASSET, DISTINCTION, SPECIALTY, Trait, free_name
from rushlight.games.torchlite.characters.advancement import RaisingWithXp, can_step_up, price_of_a_step

rules = Bundle()


@rules.hook
def list_what_xp_buys(play: Play, event: OfferingControls) -> None:
    """Someone with no XP is told so once, and not six times."""
    for hero in play.all(Character, lambda each: each.is_pc and play.controls(each)):
        event.offers += _purchases(play, hero) if hero.xp > 0 else ()
        event.offers.append(offer("An extra plot point next session", "xp.plot_point", {"actor": hero}, actor=hero))


def _purchases(play: Play, hero: Character) -> Iterator[Offer]:
    def buying(label: str, move: str, **args: object) -> Offer:
        return offer(label, move, {"actor": hero, **args}, actor=hero)

    new = free_name("Something new", "new", [each.name for each in hero.traits] + [each.name for each in hero.sfx])
    by_price = sorted(filter(can_step_up, map(Trait.restored, hero.traits)), key=price_of_a_step)
    if cheapest := next((trait for trait in by_price if _may_rise(play, trait)), None):
        yield buying("Step up a trait", "xp.step_up", trait=cheapest.name)
    yield buying("Add a specialty or signature asset", "xp.add_trait", name=new, set=SPECIALTY, size=4)
    for asset in hero.in_set(ASSET)[:1]:
        yield buying("Keep an asset for good", "xp.keep_asset", asset=asset.name)
    for distinction in hero.in_set(DISTINCTION)[:1]:
        yield buying("Replace a distinction", "xp.distinction", distinction=distinction.name, name=new)
    yield buying("Learn an SFX or limit", "xp.sfx", sfx={"name": new, "limit": True, "by_hand": "As agreed."})


def _may_rise(play: Play, trait: Trait) -> bool:
    try:
        play.fire(RaisingWithXp(trait))
    except Refused:
        return False
    return True
