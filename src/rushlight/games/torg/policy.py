"""What Torg adds to the way that a Cortex fight is tried."""

from collections.abc import Iterator, Mapping, Sequence

from rushlight.engine import Offer, Play, Settings, offer
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.policies import Choice, Hand
from rushlight.games.cortex.characters.actors import Actor, Character
from rushlight.games.cortex.characters.presence import with_the_party
from rushlight.games.cortex.characters.traits import ASSET, SPECIALTY, TRAUMA, Trait
from rushlight.games.cortex.dice.ones import Hitches
from rushlight.games.cortex.policy import tray
from rushlight.games.cortex.policy.playing import DOES, FULL_POOL, LEAVES_OUT, CortexPolicy, best_of, steps_of
from rushlight.games.torg.cosms.contradictions import reality_stress
from rushlight.games.torg.cosms.reality import is_barred
from rushlight.games.torg.dice.doom import DoomPool
from rushlight.games.torg.dice.pools import CONTRADICTION
from rushlight.games.torg.packs import ABILITY_SETS, ITEMS, SFX
from rushlight.games.torg.setup import EQUIPMENT, POWER, RESOURCE

_DOOM_KEPT = 3
"""The GM adds a die to an attack only from a pool that has more than this."""


class TorgPolicy(CortexPolicy):
    does = (
        "Everyone rolls the axiom in which they lead, their usual traits, and their best specialty, asset and stunt.",
        *DOES,
        "Heroes counterattack, take a hit as another kind of stress when it would stress them out, buy stunts with "
        "spare plot points on the GM’s opportunities, and try to reconnect when that would give them a tool back.",
        "The GM buys 1s for up to six doom dice, or for Reality stress, adds a die to an attack while more than three "
        "are left, and otherwise spends as a player would.",
    )
    leaves_out = (*LEAVES_OUT, "Nobody avoids a contradiction, or splits or merges dice. Doom never ends the scene.")
    going_down = "is stressed out"

    def items(self, play: Play) -> Sequence[str]:
        return list(dict.fromkeys([*ITEMS.at(play), *ABILITY_SETS.at(play), *SFX.at(play)]))

    def items_of(self, play: Play, hero: Adventurer) -> Sequence[str]:
        assert isinstance(hero, Character)
        tools = (trait.name for trait in hero.traits if trait.set in (EQUIPMENT, POWER, ASSET))
        return list(dict.fromkeys([*tools, *(sfx.name for sfx in hero.sfx if not sfx.limit)]))

    def give(self, gm: Hand, hero: Adventurer, item: str) -> None:
        if item in ITEMS.at(gm.play):
            gm.move("aspect.item", actor=hero, name=item)
        elif item in ABILITY_SETS.at(gm.play):
            gm.move("aspect.ability_set", actor=hero, name=item)
        else:
            gm.move("sfx.write", actor=hero, sfx=SFX.entry(gm.play, item))

    def kit(self, play: Play, actor: Actor) -> list[Trait]:
        return best_of(actor, SPECIALTY, ASSET, RESOURCE)

    def wants_hitches(self, play: Play, hitches: Hitches) -> bool:
        hurts = CONTRADICTION in hitches.marks and reality_stress.id in play.one(Settings).options
        return hurts or len(play.one(DoomPool).dice) < FULL_POOL

    def buys(self, choice: Choice, hitches: Hitches) -> Iterator[Offer]:
        ways = [each for each in choice.offers if each.prompt == hitches.id]
        if reality_stress.id in choice.play.one(Settings).options:
            yield from (each for each in ways if each.move == "reality.stress")
        if len(choice.play.one(DoomPool).dice) < FULL_POOL:
            how = "all at once" if len(hitches.sizes) > 1 else "add a d6"
            yield from (each for each in ways if each.args.get("how") == how)

    def wants_an_opportunity(self, play: Play, hero: Character) -> bool:
        return hero.plot_points > 1 and not (hero.taken_out or hero.in_set(RESOURCE))

    def seizes(self, choice: Choice) -> Iterator[Offer]:
        play = choice.play
        shifts = [(_borne(play, each), each) for each in choice.of("stress.shift")]
        for borne, shift in sorted(shifts, key=lambda pair: pair[0]):
            if play.get(Actor, shift.actor).taken_out and borne < 12:
                yield shift
        for on in ("power", "stunt"):
            for activation in (each for each in choice.of("opportunity.activate") if each.args["on"] == on):
                if self.wants_an_opportunity(play, play.get(Character, activation.actor)):
                    yield activation

    def before_attacking(self, choice: Choice, actor: Actor) -> Iterator[Offer]:
        play, doom = choice.play, choice.play.one(DoomPool)
        if with_the_party(actor):
            for reconnect in choice.of("reality.reconnect"):
                if any(is_barred(play, actor, actor.trait(name)) for name in actor.usual_traits):
                    yield from tray.acting(choice, reconnect, actor, self.kit(play, actor))
        elif not doom.ready and len(useful := [die for die in doom.dice if die >= 6]) > _DOOM_KEPT:
            yield offer("Add a die to your next roll", "doom.add_die", {"die": min(useful)})

    def tolls(self, play: Play, hero: Adventurer) -> Mapping[str, float]:
        assert isinstance(hero, Character)
        return {**super().tolls(play, hero), "Steps of trauma": steps_of(play, hero, TRAUMA, least=6)}


def _borne(play: Play, shift: Offer) -> int:
    """How much they have already of the kind that the hit would become."""
    stress = play.get(Actor, shift.actor).find(shift.args["to"])
    return stress.size if stress else 0


rules = TorgPolicy()
