"""What a challenge pool does with its turn, other than attack, and the choice of which die a blow hits."""

from collections.abc import Iterator

from rushlight.dice.cortex import stepped
from rushlight.engine import (
    Bundle,
    Expected,
    GmPlay,
    Offer,
    OfferingControls,
    Play,
    Refused,
    offer,
    require_expected,
    withdraw,
)
from rushlight.games.cortex.characters.actors import AfflictionName, Character, TakenOut
from rushlight.games.cortex.characters.presence import standing
from rushlight.games.cortex.characters.traits import COMPLICATION, DieSize
from rushlight.games.cortex.conflict.order import ActionOrder, use_turn
from rushlight.games.cortex.conflict.resolving import Resolved
from rushlight.games.cortex.conflict.turns import OfferingTurn
from rushlight.games.cortex.plot_points import earn
from rushlight.games.cortex.scenes import SceneEnding
from rushlight.games.torchlite.opposition.foes import Blow, Challenge

rules = Bundle()


@rules.move("challenge.strike")
def choose_the_die_to_hit(play: Play, blow: Blow, die: DieSize | None = None) -> None:
    """Choose which die of a challenge pool an effect hits. A larger effect removes it; any other steps it down."""
    challenge = play.named(Challenge, blow.challenge)
    play.remove(blow)
    if challenge.dice:
        challenge.strike(play, blow.effect, die or challenge.best_die_for(blow.effect))


@rules.move("challenge.escalate")
def step_up_its_smallest_die(play: GmPlay, challenge: Challenge, expect: Expected = None) -> None:
    """Use a challenge's turn to step up its smallest die."""
    _take_its_turn(play, challenge, expect)
    smallest = min(challenge.dice)
    if smallest == 12:
        raise Refused(f"Every die of {challenge.name} is already d12.")
    challenge.hold(play, [*challenge.less(smallest), stepped(smallest, 1)], f"{challenge.does('grows')} worse")


@rules.move("challenge.bide")
def earn_the_gm_a_plot_point(play: GmPlay, challenge: Challenge, expect: Expected = None) -> None:
    """Use a challenge's turn to earn the GM a plot point."""
    _take_its_turn(play, challenge, expect)
    earn(play, None, f"as {challenge.does('bides')} {'their' if challenge.is_plural else 'its'} time")


@rules.move("challenge.absorb")
def trade_a_die_for_a_complication(
    play: GmPlay, challenge: Challenge, actor: Character, complication: AfflictionName, expect: Expected = None
) -> None:
    """Use a challenge's turn to give up its smallest die and take in a PC's complication in its place."""
    _take_its_turn(play, challenge, expect)
    trait = actor.trait(complication)
    if trait.set != COMPLICATION:
        raise Refused(f"{trait.name} is not a complication.")
    play.put(actor.without(trait))
    dice = [*challenge.less(min(challenge.dice)), trait.size]
    challenge.hold(play, dice, f"{challenge.does('takes')} in {actor.whose} {trait}")


def _take_its_turn(play: Play, challenge: Challenge, expect: str | None) -> None:
    if challenge.taken_out or not challenge.dice:
        raise Refused(f"{challenge.does('is')} defeated.")
    order = play.one(ActionOrder)
    require_expected(expect, "used" if order.begun else order.turn, f"{challenge.does('has')} used that turn.")
    use_turn(play, challenge)


@rules.hook
def offer_them_on_its_turn(play: Play, event: OfferingTurn) -> None:
    if isinstance(event.actor, Challenge):
        event.offers += _uses_of_a_turn(play, event.actor, play.one(ActionOrder).turn)


@rules.hook
def offer_them_outside_action_order(play: Play, event: OfferingControls) -> None:
    for actor in standing(play) if play.seat.is_gm and not play.one(ActionOrder).round else ():
        if isinstance(actor, Challenge):
            event.offers += _uses_of_a_turn(play, actor, None)


def _uses_of_a_turn(play: Play, challenge: Challenge, expect: str | None) -> Iterator[Offer]:
    args = {"challenge": challenge, "expect": expect}
    yield offer("Step up a die", "challenge.escalate", args, actor=challenge)
    yield offer("Earn a PP", "challenge.bide", args, actor=challenge)
    if held := [(hero, trait) for hero in standing(play) if hero.is_pc for trait in hero.in_set(COMPLICATION)]:
        hero, trait = max(held, key=lambda pair: pair[1].size)
        taken = args | {"actor": hero, "complication": trait.name}
        yield offer(f"Trade a die for {hero.name}’s {trait}", "challenge.absorb", taken, actor=challenge)


@rules.hook
def land_unclaimed_blows(play: Play, event: SceneEnding) -> None:
    while blows := play.all(Blow):
        blow, challenge = blows[0], play.maybe(Challenge, blows[0].challenge)
        if challenge and challenge.dice and challenge.audience.public:
            choose_the_die_to_hit(play, blow)
        else:
            withdraw(play, blow)


@rules.hook
def let_the_winner_choose_the_die(play: Play, event: Resolved) -> None:
    for blow in play.all(Blow, lambda blow: not blow.by and blow.challenge == event.verdict.loser.actor):
        play.put(blow.but(by=event.verdict.winner.actor))


@rules.hook
def spare_the_defeated(play: Play, event: TakenOut) -> None:
    for blow in play.all(Blow, lambda blow: blow.challenge == event.actor.id):
        withdraw(play, blow)
