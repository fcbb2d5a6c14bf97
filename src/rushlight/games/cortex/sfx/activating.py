"""The start of every use: its checks, its count and its line in the journal."""

from collections.abc import Iterable, Sequence
from typing import Literal

from rushlight.engine import Offer, Play, Question, Refused, offer
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.attached import AttachedPrompt
from rushlight.games.cortex.characters.traits import Trait
from rushlight.games.cortex.sfx.allowing import AllowingSfx
from rushlight.games.cortex.sfx.conditions import Situation, unmet, unready
from rushlight.games.cortex.sfx.doing import Doing
from rushlight.games.cortex.sfx.likely_uses import offers_to_use
from rushlight.games.cortex.sfx.sheet_steps import fitting_traits
from rushlight.games.cortex.sfx.vocabulary import Sfx, Step, Use


class TriggeredLimit(AttachedPrompt):
    """A limit that the GM has triggered. Its choices and rewards stay the player's."""

    kind: Literal["triggered-limit"] = "triggered-limit"
    name: str
    refused: bool = False

    @property
    def label(self) -> str:
        return f"the limit {self.name}"

    def questions(self, play: Play) -> Iterable[Question]:
        if self.refused:
            return [Question(None, f"force {self.name}", optional=True)]
        return [Question(play.maybe(Actor, self.actor), f"play out {self.name}", optional=True)]

    def replies(self, play: Play) -> Iterable[Offer]:
        """One that belongs to a roll is answered by using it in that roll."""
        if self.refused:
            return [offer("Let it go", "discard", {"piece": self}, usual=True)]
        actor = play.get(Actor, self.actor)
        limits = [sfx for sfx in actor.usable_sfx(play) if sfx.name == self.name]
        uses = [use for sfx in limits for use in offers_to_use(play, actor, sfx)]
        return [use.but(usual=not place) for place, use in enumerate(uses)]


def activate(play: Play, actor: Actor, use: Use, timing: str, situation: Situation | None) -> tuple[Use, list[Step]]:
    """Check and announce a use, and return the steps of its chosen way, costs first."""
    sfx = actor.sfx_named(use.sfx, play)
    if sfx.timing != timing and not (timing == "any" and sfx.stands_alone(use.way)):
        when = {"before": "in a pool, before it is rolled", "after": "once your dice have landed"}
        raise Refused(f"{sfx.name} is used {when.get(sfx.timing, 'by itself, and not as part of a roll')}.")
    if sfx.unasked and not sfx.trigger:
        raise Refused(f"{sfx.name} joins every pool that it fits, unasked.")
    if refusal := unready(actor, sfx) or play.fire(AllowingSfx(actor, sfx, _acted_on(actor, sfx, use))).refusal:
        raise Refused(refusal)
    if situation and (why := unmet(sfx, situation)):
        raise Refused(f"{sfx.name} {why} {sfx.text}")
    if use.way > max(1, len(sfx.ways)):
        raise Refused(f"{sfx.name} has no way {use.way}.")
    play.remove(*(each for each in play.all(TriggeredLimit) if (each.actor, each.name) == (actor.id, sfx.name)))
    announce(play, actor, sfx, f"{actor.does('uses')} {sfx.name}")
    return use.but(sfx=sfx.name), sfx.steps_of(use.way)


def announce(play: Play, actor: Actor, sfx: Sfx, told: str) -> None:
    if sfx.uses:
        actor = play.now(actor)
        spent = actor.spent.get(sfx.name, 0) + 1
        play.put(actor.but(spent=actor.spent | {sfx.name: spent}))
        told += f" ({max(0, sfx.uses - spent)} of {sfx.uses} left this {sfx.per})"
    play.tell(f"{told}.{f' By hand: {sfx.by_hand}' if sfx.by_hand else ''}")


def as_far_as_it_goes(doing: Doing, steps: Sequence[Step]) -> None:
    """What set it off has happened, so a step that no longer fits must not block the move."""
    try:
        doing.carry_out(steps)
    except Refused as refusal:
        doing.play.tell(f"{doing.name} is left to the table. {refusal}", tone="aside")
        doing.carry_out(())


def _acted_on(actor: Actor, sfx: Sfx, use: Use) -> tuple[Trait, ...]:
    """A choice of one needs no naming."""
    own = (step for step in sfx.steps if "trait" in step.asks and step.on == "you")
    fitting = {trait for step in own for trait in fitting_traits(actor, step)}
    return tuple(trait for trait in fitting if len(fitting) == 1 or trait == actor.find(use.trait))
