"""Three other rules for contradiction. A table uses one of them at most."""

from fractions import Fraction

from rushlight.engine import GmPlay, OfferingControls, Option, Own, Part, Play, Refused, Shown, offer
from rushlight.games.cortex.characters.actors import Character, require_in_scene
from rushlight.games.cortex.characters.presence import standing
from rushlight.games.cortex.characters.traits import STRESS, Trait
from rushlight.games.cortex.dice.ones import Hitches
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.dice.throwing import Thrown
from rushlight.games.cortex.odds.outlook import FailingAnyway
from rushlight.games.cortex.plot_points import earn
from rushlight.games.torg.cosms.reality import REALITY_STRESS, causes_contradiction, disconnect, disconnection_of
from rushlight.games.torg.dice.pools import CONTRADICTION, Contradicting

reality_stress = Option(
    "reality-stress",
    "Contradiction as Reality stress",
    "The d4s stay, and the GM may buy a 1 in such a pool as Reality stress. Stressed out means disconnected.",
    conflicts=["disconnection-limit", "original-contradiction"],
)
as_a_limit = Option(
    "disconnection-limit",
    "Disconnection as a limit",
    "No d4s. The GM or the player triggers a disconnection, for a plot point.",
    conflicts=["original-contradiction"],
)
original = Option(
    "original-contradiction",
    "The original d20 contradiction",
    "No d4s. A d20 beside an action or reaction disconnects on 1, or on 1 to 4 for a double, and that roll fails.",
)

# The highest face of the d20 that disconnects, by the contradiction's level.
_DISCONNECTS_ON = {1: 1, 2: 4}


@reality_stress.move("reality.stress")
def buy_it_as_reality_stress(play: GmPlay, hitches: Hitches) -> None:
    """Pay a plot point to turn an opportunity in a contradicting pool into Reality stress of that die's size."""
    hero = play.get(Character, hitches.actor)
    if CONTRADICTION not in hitches.marks:
        raise Refused("That pool caused no contradiction.")
    hitches.use(play)
    stress = hero.find(REALITY_STRESS)
    if not stress:
        stress = Trait(name=REALITY_STRESS, set=STRESS, size=hitches.sizes[0])
        play.put(hero.with_trait(stress))
        play.tell(f"{hero.name} takes {stress}.")
    elif stress.size == 12:
        disconnect(play, hero)
    else:
        hero.suffer(play, stress.name, hitches.sizes[0])
    earn(play, hero, "for the opportunity")


@as_a_limit.hook
def go_without_dice(play: Play, event: Contradicting) -> None:
    event.adds_dice = False


@as_a_limit.move("reality.disconnect")
def disconnect_for_a_plot_point(play: Play, actor: Own[Character]) -> None:
    """Disconnect, and earn a plot point. The player or the GM may trigger it."""
    require_in_scene(play, actor)
    if not causes_contradiction(play, actor):
        raise Refused(f"Nothing that {actor.name} has is a contradiction here.")
    disconnect(play, actor)
    earn(play, actor, "for disconnecting")


@as_a_limit.hook
def list_disconnecting(play: Play, event: OfferingControls) -> None:
    for actor in filter(play.controls, standing(play)):
        if not disconnection_of(play, actor) and causes_contradiction(play, actor):
            label = f"Disconnect, to earn {'1 PP' if actor.is_pc else 'a doom die'}"
            event.offers.append(offer(label, "reality.disconnect", {"actor": actor}, actor=actor))


@original.hook
def put_a_d20_beside_the_action(play: Play, event: Contradicting) -> None:
    """A reaction rolls one too."""
    event.adds_dice = False
    highest = _DISCONNECTS_ON[event.level]
    event.pool.beside.append(Part(name=CONTRADICTION, size=20))
    event.pool.fails_anyway = Fraction(highest, 20)
    event.pool.working.append(f"The d20 disconnects on {highest} or less.")
    event.pool.terms["marks"] += (f"d20:{highest}",)


def _disconnects_on(roll: Roll) -> int:
    return next((each for each in _DISCONNECTS_ON.values() if f"d20:{each}" in roll.marks), 0)


@original.hook
def count_the_d20_of_a_reaction(play: Play, event: FailingAnyway) -> None:
    event.chance = Fraction(_disconnects_on(event.roll), 20)


@original.hook
def roll_the_d20(play: Play, event: Thrown) -> None:
    roll, actor = event.roll, event.roll.roller(play)
    highest = _disconnects_on(roll)
    if not (actor and highest) or roll.rerolled:
        return
    face = play.draw(20, own=not roll.unasked)
    if face > highest:
        play.tell("Reality lets it pass.", dice=[Shown(size=20, face=face)], tone="aside")
        return
    told = f"Reality bites back: the d20 shows {face}, so {actor.name}’s roll fails whatever its total."
    # The verdict alone has a tone, since a phone shows a few lines from the first that has one.
    play.tell(told, dice=[Shown(size=20, face=face)])
    play.put(roll.but(doomed=True, doomed_by="the d20 disconnects them"))
    event.has_choice = False
    if not disconnection_of(play, actor):
        disconnect(play, actor, quietly=True)
