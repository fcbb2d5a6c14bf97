"""What TorchLite adds to the way that a Cortex fight is tried."""

from collections.abc import Iterable, Iterator, Sequence

from rushlight.engine import Offer, Play
from rushlight.games.common.adventures.prepared import PreparedScene
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.policies import Choice, Hand
from rushlight.games.cortex.characters.actors import Actor, Character
from rushlight.games.cortex.characters.traits import AFFLICTIONS, COMPLICATION, SIGNATURE, SPECIALTY, Trait, free_name
from rushlight.games.cortex.dice.ones import Hitches, with_plot_points
from rushlight.games.cortex.policy.playing import DOES, LEAVES_OUT, CortexPolicy, best_of
from rushlight.games.torchlite.packs import SFX
from rushlight.games.torchlite.staging import TorchLiteScene

_DIRE = 10
_SIGNATURE_ASSETS = {f"Signature asset d{size}": size for size in (6, 8, 10, 12)}


class TorchLitePolicy(CortexPolicy):
    does: tuple[str, ...] = (
        "Everyone rolls their usual traits, their best specialty, their best signature asset and any passing assets.",
        *DOES,
        "Players seize opportunities to ease a d10 or d12.",
        "The GM buys hitches for a complication of up to d8, and spends as a player would.",
    )
    leaves_out: tuple[str, ...] = (*LEAVES_OUT, "A challenge pool only attacks.")

    def foes_in(self, scene: PreparedScene) -> int:
        return len(TorchLiteScene.model_validate(scene.settings).challenge_pools)

    def items(self, play: Play) -> Sequence[str]:
        return [*_SIGNATURE_ASSETS, *SFX.at(play)]

    def items_of(self, play: Play, hero: Adventurer) -> Sequence[str]:
        assert isinstance(hero, Character)
        return [*(each.name for each in hero.traits if each.is_asset), *(sfx.name for sfx in hero.sfx if not sfx.limit)]

    def give(self, gm: Hand, hero: Adventurer, item: str) -> None:
        assert isinstance(hero, Character)
        if size := _SIGNATURE_ASSETS.get(item):
            name = free_name("Signature asset", "another", (trait.name for trait in hero.traits))
            gm.move("trait.set", actor=hero, name=name, set=SIGNATURE, size=size)
        else:
            gm.move("sfx.learn", actor=hero, name=item)

    def kit(self, play: Play, actor: Actor) -> list[Trait]:
        passing = [each for each in actor.traits if each.is_asset and each.set != SIGNATURE and not each.shut_down]
        return best_of(actor, SPECIALTY, SIGNATURE) + passing

    def wants_hitches(self, play: Play, hitches: Hitches) -> bool:
        """A hitch makes trouble for a character, and is never what takes them out."""
        hero = play.get(Actor, hitches.actor)
        return not hero.taken_out and all(each.size < 8 for each in hero.in_set(COMPLICATION))

    def buys(self, choice: Choice, hitches: Hitches) -> Iterable[Offer]:
        return reversed([each for each in choice.usual() if each.prompt == hitches.id])

    def wants_an_opportunity(self, play: Play, hero: Character) -> bool:
        return hero.id in play.derived(_in_dire_straits)

    def seizes(self, choice: Choice) -> Iterator[Offer]:
        for seizure in choice.of("opportunity.seize"):
            holder = choice.play.get(Actor, seizure.args["of"])
            trait = holder.trait(seizure.args["trait"])
            if trait.afflicts and trait.size >= _DIRE and not holder.taken_out:
                yield seizure


def _in_dire_straits(play: Play) -> set[str]:
    heroes = (hero for hero in with_plot_points(play) if not hero.taken_out)
    return {hero.id for hero in heroes for trait in hero.traits if trait.set in AFFLICTIONS and trait.size >= _DIRE}
