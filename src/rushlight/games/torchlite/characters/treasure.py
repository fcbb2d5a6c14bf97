"""Treasure: an asset that lasts the session."""

from rushlight.engine import Bundle, OfferingControls, Own, Play, Refused, offer
from rushlight.games.cortex.characters.actors import Actor, AssetName
from rushlight.games.cortex.characters.presence import in_play
from rushlight.games.cortex.characters.traits import ASSET
from rushlight.games.cortex.scenes import SessionEnding
from rushlight.wording import listed

rules = Bundle()


@rules.move("asset.treasure")
def mark_an_asset_as_treasure(play: Play, actor: Own[Actor], asset: AssetName, treasure: bool = True) -> None:
    """Treasure lasts until the session ends, and not just the scene. It costs nothing."""
    trait = actor.asset(asset)
    if trait.set != ASSET:
        raise Refused(f"{trait.name} is a signature asset, and lasts as it is.")
    if trait.treasure == treasure:
        raise Refused(f"{trait.name} is {'already' if treasure else 'not'} treasure.")
    play.put(actor.with_trait(trait.but(treasure=treasure)))
    now = "treasure, and lasts the session" if treasure else "no longer treasure"
    play.tell(f"{actor.whose} {trait} is {now}.", tone="aside")


@rules.hook
def list_what_could_be_treasure(play: Play, event: OfferingControls) -> None:
    for actor in filter(play.controls, in_play(play)):
        for trait in actor.in_set(ASSET):
            args = {"actor": actor, "asset": trait.name, "treasure": not trait.treasure}
            label = "Not treasure" if trait.treasure else "Mark as treasure"
            event.offers.append(offer(label, "asset.treasure", args, actor=actor))


@rules.hook
def be_spent_by_the_next_session(play: Play, event: SessionEnding) -> None:
    for actor in () if event.cliffhanger else play.all(Actor, lambda each: each.audience.public):
        spent = [trait for trait in actor.in_set(ASSET) if trait.treasure and not trait.kept]
        play.put(actor.but(traits=[trait.but(kept=False) for trait in actor.without(*spent).traits]))
        if spent:
            play.tell(f"{actor.whose} treasure is gone: {listed(spent)}.", tone="aside")
