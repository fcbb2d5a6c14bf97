"""The moves by which people use rules, answer them, and overrule them."""

from collections.abc import Iterator
from dataclasses import dataclass

from rushlight.engine import (
    Bundle,
    Event,
    Expected,
    GmPlay,
    OfferingControls,
    Own,
    Play,
    Refused,
    offer,
    require_expected,
)
from rushlight.games.common.house_rules import keeping
from rushlight.games.common.house_rules.clock import end
from rushlight.games.common.house_rules.firing import Firing, Source
from rushlight.games.common.house_rules.keeping import Lasting, hand_over, may_end, read_back, spent_by
from rushlight.games.common.house_rules.moments import Moment, Using
from rushlight.games.common.house_rules.plain_words import uses_left
from rushlight.games.common.house_rules.running import MayUse, carry_out, firings_of, sources_of, unmet, why_idle
from rushlight.games.common.house_rules.scribe import scribe_of
from rushlight.games.common.table.seats import Playable
from rushlight.wording import clipped, suggestion

rules = Bundle(pieces=[MayUse], parts=[keeping.rules])

_MOST_TARGETS_OFFERED = 16


@dataclass
class UsingARule(Event):
    """A hook may refuse, or spend the holder's action."""

    firing: Firing


def usable(play: Play, at: Using) -> Iterator[Firing]:
    for firing in firings_of(play, at):
        if firing.rule.trigger.moment is Using and (firing.source.lasting or not firing.rule.follows_another):
            yield firing


@rules.move("rule.use")
def use_a_rule(
    play: Play, holder: Own[Playable], rule: str, target: Playable | None = None, expect: Expected = None
) -> None:
    """Use something that has a rule of its own, such as a potion, a wand or a benefit."""
    at = Using(holder, other=target)
    known = list(usable(play, at))
    named = [each for each in known if each.key == rule] or [each for each in known if each.source.name == rule]
    if not named:
        close = suggestion(rule, (each.source.name for each in known))
        raise Refused(f"{holder.name} has nothing called “{clipped(rule)}” to use.{close}")
    firing = next((each for each in named if not each.lacking), named[0])
    name = firing.source.name
    require_expected(expect, uses_left(firing), f"{name} has just been used.")
    if firing.rule.needs_other and not target:
        raise Refused(f"Choose whom to use {name} on.")
    at.other = target if firing.rule.needs_other else None
    _require_ready(firing)
    play.fire(UsingARule(firing))
    carry_out(firing)


@rules.move("rule.answer")
def answer_a_rule(play: Play, chance: MayUse, use: bool = True) -> None:
    """Take up a rule's chance to fire, or let it pass."""
    holder = play.get(Playable, chance.holder)
    play.require_control(holder)
    play.remove(chance)
    if not use:
        play.tell(f"{holder.name} lets {chance.label} pass.", tone="aside")
        return
    source = Source(chance.name, read_back(scribe_of(play.game).rule, chance.rules), chance.key, chance.about)
    at = Moment(holder, other=play.maybe(Playable, chance.other))
    firing = Firing(play, at, source, chance.place, chance.measured)
    if reason := scribe_of(play.game).why_unable(play, holder) or firing.lacking or why_idle(firing):
        raise Refused(reason)
    carry_out(firing)


def _require_ready(firing: Firing) -> None:
    if condition := unmet(firing):
        raise Refused(f"{firing.source.name} works only if {condition}.")
    if reason := firing.lacking or why_idle(firing):
        raise Refused(reason)


@rules.move("rule.end")
def end_an_effect(play: Play, effect: Lasting) -> None:
    """End what a rule has left on someone. A player can end only what their own character began."""
    if not may_end(play, effect):
        raise Refused(f"Only the GM, or whoever began it, can end {effect.name} early.")
    end(play, effect)


@rules.move("rule.refill")
def refill_uses(play: GmPlay, holder: Playable, source: str) -> None:
    """Give back all the uses and charges of something that a character or a foe has."""
    found = next((each for each in sources_of(play, holder) if source in (each.key, each.name)), None)
    before = spent_by(play, holder)
    if found:
        hand_over(play, found.key, holder, None)
    if not found or spent_by(play, holder) == before:
        raise Refused(f"{holder.name} has spent no uses of “{clipped(found.name if found else source)}”.")
    play.tell(f"{holder.name} has all the uses of {found.name} again.", tone="aside")


@rules.hook
def offer_what_can_be_used(play: Play, event: OfferingControls) -> None:
    everyone = scribe_of(play.game).holders(play)
    for holder in filter(play.controls, everyone):
        for firing in usable(play, Using(holder)):
            name, args = firing.source.name, {"holder": holder, "rule": firing.key, "expect": uses_left(firing)}
            if not firing.rule.needs_other:
                event.offers.append(offer(f"Use {name}", "rule.use", args, actor=holder))
                continue
            for target in everyone[-_MOST_TARGETS_OFFERED:]:
                label = f"Use {name} on {target.name}"
                event.offers.append(offer(label, "rule.use", args | {"target": target}, actor=holder))
