"""The policy that both games share: laying a fight out, choosing in it, and judging it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rushlight.engine import Offer, Play, Prompt, Question
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.policies import Choice, Ending, Hand, Policy
from rushlight.games.common.table.seats import Playable
from rushlight.games.cortex.characters.actors import Actor, Character
from rushlight.games.cortex.characters.presence import in_play, is_acting_for, is_offstage, standing, with_the_party
from rushlight.games.cortex.characters.traits import ASSET, SPECIALTY, STRESS, Trait
from rushlight.games.cortex.conflict.order import ActionOrder
from rushlight.games.cortex.dice.ones import Hitches, Ones
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.policy import tray
from rushlight.games.cortex.policy.landed import Landed
from rushlight.games.cortex.policy.worth import Moment, story_allows
from rushlight.games.cortex.sfx.conditions import is_within_reach
from rushlight.games.cortex.sfx.likely_uses import offers_to_use
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.games.cortex.table_rules import CortexRules

DOES = (
    "The party attacks the worst hurt foe, and the GM spreads attacks over the party. The sides take turns about.",
    "SFX and house rules are used when they give more than they cost. One that leaves something to the story is taken "
    "to fit if it is written for an attack or a defence, and otherwise on one roll in three.",
    "A plot point adds a result when that would turn the roll, or make it much safer. A character with none hinders a "
    "distinction on their next attack.",
    "A character spends a turn easing an ally’s d12 stress, unless only one foe is left.",
)
LEAVES_OUT = (
    "Nobody flees, gives in, interrupts, plays a limit for its plot point, or spends a turn on an asset or a "
    "complication.",
    "It cannot read the story, so a specialty or an SFX may be used where your table would not allow it.",
)
FULL_POOL = 6
"""The GM buys no more dice for a pool that has this many."""


class CortexPolicy(Policy):
    going_down = "is taken out"
    starts: tuple[str, ...] = ("order.start",)
    """The moves that begin a fight."""

    # What each game adds

    def take_away(self, gm: Hand, hero: Adventurer, item: str) -> None:
        assert isinstance(hero, Character)
        is_sfx = any(sfx.name == item for sfx in hero.sfx)
        gm.move("sfx.forget" if is_sfx else "trait.remove", actor=hero, name=item)

    def kit(self, play: Play, actor: Actor) -> list[Trait]:
        """Traits that the usual pool leaves to the story, and that anyone would bring to a fight."""
        return best_of(actor, SPECIALTY, ASSET)

    def wants_hitches(self, play: Play, hitches: Hitches) -> bool:
        raise NotImplementedError

    def buys(self, choice: Choice, hitches: Hitches) -> Iterable[Offer]:
        """What the GM makes of a player's 1s, the best first."""
        raise NotImplementedError

    def wants_an_opportunity(self, play: Play, hero: Character) -> bool:
        raise NotImplementedError

    def seizes(self, choice: Choice) -> Iterable[Offer]:
        """Spends that nobody waits for."""
        raise NotImplementedError

    def before_attacking(self, choice: Choice, actor: Actor) -> Iterable[Offer]:
        return ()

    def on_landed_dice(self, landed: Landed) -> Iterable[Offer]:
        return ()

    # Setting up

    def party(self, play: Play) -> Sequence[Adventurer]:
        return [each for each in standing(play) if isinstance(each, Character) and each.is_pc]

    def foes(self, play: Play) -> Sequence[Playable]:
        return play.all(Actor, lambda each: not (with_the_party(each) or each.taken_out or is_offstage(play, each)))

    def reveal(self, gm: Hand, foe: Playable) -> None:
        gm.move("actor.reveal", actor=foe)

    def stand_down(self, gm: Hand) -> None:
        # Without its reaction an action would succeed, so reactions go last.
        while prompts := gm.play.all(Prompt):
            gm.move("discard", piece=min(prompts, key=lambda each: isinstance(each, Roll) and bool(each.answers)))
        if gm.play.one(ActionOrder).round:
            gm.move("order.end")

    def make_ready(self, gm: Hand) -> None:
        """A scene's settings may have brought hidden foes of their own."""
        for foe in self.foes(gm.play):
            if not foe.audience.public:
                self.reveal(gm, foe)

    # Playing

    def eager(self, play: Play) -> Iterable[Playable]:
        return play.all(Actor, lambda each: _may_yet_be_spared(play, each))

    def might_take(self, play: Play, question: Question, prompt: str | None) -> bool:
        """Rolled 1s lie open for whole rounds, and are often not wanted."""
        ones = play.maybe(Ones, prompt)
        if isinstance(ones, Hitches):
            return self.wants_hitches(play, ones)
        return not (ones and isinstance(question.of, Character)) or self.wants_an_opportunity(play, question.of)

    def choose(self, choice: Choice) -> Iterable[Offer]:
        play = choice.play
        for hitches in play.all(Hitches) if play.seat.is_gm else ():
            yield from self.buys(choice, hitches) if self.wants_hitches(play, hitches) else ()
        yield from self._answers_to_hits(choice)
        yield from self.seizes(choice)
        yield from self._passing_chances(choice)
        if ending := list(choice.of("order.end")):
            yield from ending if play.seat.is_gm else ()
            return
        for usual in choice.usual():
            if (usual.actor or play.seat.is_gm) and (usual.prompt or usual.actor or usual.move in self.starts):
                yield from self._better_than(choice, usual)
                yield usual

    def _better_than(self, choice: Choice, usual: Offer) -> Iterator[Offer]:
        play = choice.play
        actor, roll = play.maybe(Actor, usual.actor), play.maybe(Roll, usual.prompt)
        if roll and usual.move == "roll.settle":
            landed = Landed(choice, roll)
            yield from landed.spends()
            yield from self.on_landed_dice(landed)
            yield landed.settling()
        elif roll and actor and usual.move == "react":
            yield from tray.reacting(choice, usual, roll, actor, self.kit(play, actor))
        elif actor and usual.move == "act":
            alone = (sfx for sfx in actor.usable_sfx(play) if _cannot_be_repeated_for_ever(sfx))
            yield from _worthwhile(choice, actor, (sfx for sfx in alone if sfx.timing == "any" or sfx.ways), sure=False)
            yield from self.before_attacking(choice, actor)
            yield from tray.acting(choice, _first_aid(choice, actor) or usual, actor, self.kit(play, actor))

    def _answers_to_hits(self, choice: Choice) -> Iterator[Offer]:
        for actor in in_play(choice.play):
            if actor.last_hit and is_acting_for(choice.play, actor):
                softening = (sfx for sfx in actor.usable_sfx(choice.play) if sfx.timing == "any" and _softens(sfx))
                yield from _worthwhile(choice, actor, softening, sure=True)

    def _passing_chances(self, choice: Choice) -> Iterator[Offer]:
        """A spare effect is always taken, and an SFX that has been set off unless it costs more than it gives."""
        yield from (each for each in choice.of("effect.assign") if "aim" in each.args)
        for passing in choice.of("sfx.pass"):
            actor = choice.play.get(Actor, passing.actor)
            uses = (each for each in choice.of("sfx.use") if each.prompt == passing.prompt)
            valued = [(_worth(choice.play, actor, each), each) for each in uses]
            yield from (use for worth, use in sorted(valued, key=lambda pair: -pair[0]) if worth >= 0)
            yield passing

    # Judging

    def ending(self, play: Play) -> Ending | None:
        """It waits for the GM to end action order, since the last hit may yet be answered."""
        if play.one(ActionOrder).round:
            return None
        sides = {with_the_party(actor) for actor in standing(play)}
        return None if len(sides) == 2 else Ending(won=True in sides)

    def round(self, play: Play) -> int:
        return play.one(ActionOrder).round

    def is_down(self, play: Play, hero: Adventurer) -> bool:
        return isinstance(hero, Actor) and hero.taken_out and not _may_yet_be_spared(play, hero)

    def tolls(self, play: Play, hero: Adventurer) -> Mapping[str, float]:
        assert isinstance(hero, Character)
        return {"Steps of stress": steps_of(play, hero, STRESS), "Net plot points spent": -hero.plot_points}


def best_of(actor: Actor, *sets: str) -> list[Trait]:
    ready = [trait for trait in actor.traits if trait.set in sets and not trait.shut_down]
    held = ([trait for trait in ready if trait.set == each] for each in sets)
    return [max(traits, key=lambda trait: trait.size) for traits in held if traits]


def steps_of(play: Play, hero: Actor, set_id: str, least: int = 0) -> int:
    """The smallest that there can be is one step."""
    least = least or play.one(CortexRules).lowest_affliction
    return sum((trait.size - least) // 2 + 1 for trait in hero.in_set(set_id))


def _may_yet_be_spared(play: Play, actor: Actor) -> bool:
    """They were taken out in this turn, which is the time to answer the hit."""
    return actor.taken_out and bool(actor.last_hit) and actor.is_pc and play.one(ActionOrder).begun


def _softens(sfx: Sfx) -> bool:
    return any(step.verb.what == "hit" for step in sfx.effects)


def _cannot_be_repeated_for_ever(sfx: Sfx) -> bool:
    runs_dry = all(step.verb.what == "ailment" or step.do == "create_asset" for step in sfx.effects)
    return bool(sfx.costs or sfx.uses) or runs_dry


def _worth(play: Play, actor: Actor, use: Offer) -> float:
    sfx = actor.sfx_named(use.args["use"]["sfx"], play)
    return Moment(play, actor).worth(sfx, use.args["use"].get("way", 1))


def _worthwhile(choice: Choice, actor: Actor, alone: Iterable[Sfx], *, sure: bool) -> Iterator[Offer]:
    """Uses of SFX that need no roll. With `sure`, the story is taken to allow them."""
    play = choice.play
    for sfx in (each for each in alone if not (each.limit or each.trigger or each.unasked)):
        helps = Moment(play, actor).best_way(sfx)[0] > 0 and is_within_reach(play, actor, sfx)
        if helps and (sure or story_allows(sfx, choice.chance)):
            yield from (use for use in offers_to_use(play, actor, sfx) if _worth(play, actor, use) > 0)


def _first_aid(choice: Choice, actor: Actor) -> Offer | None:
    actions = list(choice.of("act"))
    for aid in (each for each in actions if each.args["aim"]["kind"] == "recover"):
        patient = choice.play.get(Actor, aid.args["aim"]["target"])
        is_dire = patient.id != actor.id and patient.trait(aid.args["aim"]["name"]).size == 12
        if is_dire and sum("against" in each.args for each in actions) > 1:
            return aid
    return None
