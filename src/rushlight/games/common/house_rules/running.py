"""Firing rules. A game makes a moment, and calls `fire`, or for a roll `consult` and then `settle`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal, TypeVar
from weakref import WeakKeyDictionary

from rushlight.engine import Offer, Play, Prompt, Question, Refused, offer
from rushlight.engine.previews import RuleChoice
from rushlight.games.common.house_rules.firing import Firing, Source
from rushlight.games.common.house_rules.keeping import Lasting, Written, as_written, lastings_on, read_back
from rushlight.games.common.house_rules.moments import Moment, Trigger
from rushlight.games.common.house_rules.plain_words import uses_left
from rushlight.games.common.house_rules.rule import Rule
from rushlight.games.common.house_rules.scribe import scribe_of
from rushlight.games.common.house_rules.words import Condition, Verb
from rushlight.games.common.table.seats import Playable
from rushlight.wording import clipped

M = TypeVar("M", bound=Moment)

DEEPEST = 5
"""A rule may set off another, to this depth."""
MOST_IN_A_CHAIN = 100


class MayUse(Prompt):
    """A rule that has a price could fire. Play goes on, and the chance lapses when the game's clock next moves."""

    kind: Literal["may-use"] = "may-use"
    name: str
    key: str
    about: str = ""
    rules: tuple[Written, ...]
    place: int
    holder: str
    other: str | None = None
    measured: dict[str, int] = {}
    price: str = ""
    begun: int = 0

    protected = ("key", "about", "rules", "place", "holder", "other", "measured", "begun")

    @classmethod
    def noun(cls) -> str:
        return "chance to use a rule"

    @property
    def label(self) -> str:
        return f"the chance to use {self.name}"

    @property
    def subjects(self) -> Iterable[str | None]:
        return (self.holder, self.other)

    def questions(self, play: Play) -> Iterable[Question]:
        does = read_back(scribe_of(play.game).rule, self.rules)[self.place].what_it_does
        return [Question(play.maybe(Playable, self.holder), f"use {self.name}{does and f': {does}'}", optional=True)]

    def replies(self, play: Play) -> Iterable[Offer]:
        actor = play.maybe(Playable, self.holder)
        yield offer(f"Use it ({self.price})", "rule.answer", {"chance": self}, actor=actor, usual=True)
        yield offer("Let it pass", "rule.answer", {"chance": self, "use": False}, actor=actor)


def sources_of(play: Play, holder: Playable) -> Iterator[Source]:
    scribe, seen = scribe_of(play.game), set()
    for source in scribe.sources(play, holder):
        if source.rules and source.key not in seen:
            seen.add(source.key)
            yield source
    for lasting in lastings_on(play, holder):
        yield source_of(play, lasting)


def source_of(play: Play, lasting: Lasting) -> Source:
    rules = read_back(scribe_of(play.game).rule, lasting.rules)
    return Source(lasting.name, rules, f"{lasting.key}#lasting", lasting.about, lasting=True)


def consult(play: Play, at: M, sources: Iterable[Source] | None = None) -> M:
    """Let rules change a roll that is being made up, or a number that is being read. The table does not change."""
    if _is_unheeded(at, sources):
        return at
    for firing in _fitting(play, at, sources):
        if not firing.rule.optional and firing.lacking:
            continue
        if not firing.rule.optional or _is_chosen(firing):
            _change_the_moment(firing)
            at.fired.append(firing)
    _require_the_chosen(at)
    return at


def settle(play: Play, at: Moment) -> None:
    """The roll that was consulted is being made: pay for its rules, and do the rest of what they say."""
    for firing in at.fired:
        if not _only_changes_its_moment(firing.rule):
            carry_out(replace(firing, play=play), consulted=True)


def _only_changes_its_moment(rule: Rule) -> bool:
    return not (rule.costs or rule.lasts or rule.by_hand or rule.optional) and all(verb.standing for verb in rule.verbs)


def choices(play: Play, at: Moment, sources: Iterable[Source] | None = None) -> list[RuleChoice]:
    """The optional rules that fit that moment. Nothing fires."""
    return [_choice(firing) for firing in _fitting(play, at, sources) if firing.rule.optional]


def fire(play: Play, at: M, sources: Iterable[Source] | None = None, *, only_chosen: bool = False) -> M:
    """Something happens, and each rule that waits for it fires once. `sources` stands in for all the holder's."""
    if _is_unheeded(at, sources):
        return at
    for firing in _fitting(play, at, sources):
        rule, timing = firing.rule, firing.rule.trigger.timing
        if rule.optional and timing in ("roll", "choice"):
            goes = _is_chosen(firing)
        elif timing == "use" and firing.lacking:
            raise Refused(firing.lacking)
        else:
            goes = not (only_chosen or firing.lacking)
        if goes and rule.optional and timing == "event" and rule.can_wait:
            _ask(firing)
        elif goes and carry_out(firing):
            at.fired.append(firing)
    _require_the_chosen(at)
    return at


def supposing(play: Play, at: M, source: Source) -> M:
    """For a sample roll: what those rules would do to this moment, if all their conditions held."""
    for place, rule in enumerate(source.rules):
        if rule.on == "you" and (rule.lasts or rule.trigger.timing == "always" or type(at) is rule.trigger.moment):
            firing = Firing(play, at, source, place, _unmeasurable(rule, at))
            for verb in _standing(rule, at):
                verb.act(at, firing)
                at.fired.append(firing)
    return at


def _unmeasurable(rule: Rule, at: Moment) -> dict[str, int]:
    """A measure of some other moment counts as 1."""
    return {name: 1 for name, measure in rule.vocabulary.measures.items() if not isinstance(at, measure.moment)}


def _is_unheeded(at: Moment, sources: Iterable[Source] | None) -> bool:
    return sources is not None and not sources and not at.chosen


def _fitting(play: Play, at: Moment, sources: Iterable[Source] | None) -> Iterator[Firing]:
    """Conditions are looked at as each rule's turn comes, since an earlier one may have changed things."""
    for source in list(sources_of(play, at.holder) if sources is None else sources):
        for place, rule in enumerate(source.rules):
            trigger = rule.trigger
            if _standing(rule, at) if trigger.timing == "always" else type(at) is trigger.moment:
                firing = Firing(play, at, source, place)
                if not (rule.follows_another and not source.lasting) and _is_met(firing) and not why_idle(firing):
                    yield firing


def unmet(firing: Firing) -> str:
    """The first condition that fails, in words."""
    if firing.rule.on == "other" and not firing.at.other:
        return "there is someone to use it on"
    return next(map(firing.rule.said, _failing(firing)), "")


def _is_met(firing: Firing) -> bool:
    return (firing.rule.on != "other" or bool(firing.at.other)) and not any(_failing(firing))


def _failing(firing: Firing) -> Iterator[Condition]:
    for each in firing.rule.conditions:
        if not each.rolls and ((each.needs_other and not firing.at.other) or not each.holds(firing.at, firing)):
            yield each


def why_idle(firing: Firing) -> str:
    rule = firing.rule
    if rule.lasts or rule.by_hand:
        return ""
    verbs = [verb for verb in rule.verbs if rule.trigger.timing != "always" or isinstance(firing.at, verb.moment())]
    reasons = [verb.idle(firing.at, each) for each in _on_each(firing) for verb in verbs]
    return (reasons[0] if all(reasons) else "") if reasons else "There is nobody for it to act on."


def _standing(rule: Rule, at: Moment) -> list[Verb]:
    return [verb for verb in rule.verbs if verb.standing and isinstance(at, verb.moment())]


def _on_each(firing: Firing) -> list[Firing]:
    on, at = firing.rule.on, firing.at
    if on == "you":
        return [firing]
    whom = [at.other] if on == "other" else firing.rule.vocabulary.groups[on].read(firing.play, at)
    return [replace(firing, acting_on=each) for each in whom if each]


def _choice(firing: Firing) -> RuleChoice:
    text = ", ".join(filter(None, [firing.price, uses_left(firing)]))
    chosen = firing.key in firing.at.chosen
    return RuleChoice(key=firing.key, name=firing.source.name, text=text, chosen=chosen, lacking=firing.lacking)


def _is_chosen(firing: Firing) -> bool:
    firing.at.choices.append(choice := _choice(firing))
    if choice.chosen and choice.lacking:
        raise Refused(choice.lacking)
    return choice.chosen


def _require_the_chosen(at: Moment) -> None:
    for key in at.chosen:
        if all(choice.key != key for choice in at.choices):
            raise Refused(f"{at.holder.name} has no rule “{clipped(key.partition('#')[0])}” that applies here.")


def _change_the_moment(firing: Firing) -> None:
    rule, at = firing.rule, firing.at
    # What it left last time is read as well, and would count twice.
    if rule.on != "you" or (rule.lasts and any(each.key == firing.key for each in lastings_on(firing.play, at.holder))):
        return
    for verb in _standing(rule, at):
        verb.act(at, firing)


def _ask(firing: Firing) -> None:
    play, at, source = firing.play, firing.at, firing.source
    if scribe_of(play.game).why_unable(play, firing.holder):
        return
    play.remove(
        *play.all(MayUse, lambda old: (old.holder, old.key, old.place) == (at.holder.id, source.key, firing.place))
    )
    measures = {amount.of for word in firing.rule.words for _, amount in word.amounts() if amount.of}
    audience = at.holder.audience.shared_with(at.other.audience) if at.other else at.holder.audience
    chance = MayUse(
        audience=audience,
        name=source.name,
        key=source.key,
        about=source.about,
        rules=as_written(source.rules),
        place=firing.place,
        holder=at.holder.id,
        other=at.other.id if at.other else None,
        measured={name: firing.measure(name) for name in measures},
        price=_choice(firing).text,
        begun=play.seq,
    )
    play.add(chance)


def carry_out(firing: Firing, *, consulted: bool = False) -> bool:
    """Pay, act, and leave what lasts. It says whether the rule took effect."""
    play, rule, at = firing.play, firing.rule, firing.at
    willed = rule.optional or rule.trigger.timing == "use"
    with _in_a_chain(firing) as may_go_on:
        if not may_go_on or (not willed and not _is_lucky(firing)):
            return False
        if firing.lacking and willed:
            raise Refused(firing.lacking)
        if firing.lacking:
            return False
        _pay(firing, willed)
        if willed and not _is_lucky(firing):
            return False
        told = len(play.lines)
        if not consulted:
            _change_the_moment(firing)
        for place, each in enumerate(_on_each(firing)):
            for verb in rule.verbs:
                is_a_repeat = verb.once and place
                if not (verb.standing or is_a_repeat) and play.has(each.subject.id) and not verb.idle(at, each):
                    verb.act(at, each)
            if rule.lasts and play.has(each.subject.id):
                _leave(each)
        if rule.by_hand:
            firing.tell(f"by hand: {rule.by_hand}")
        elif told == len(play.lines) and not (willed or rule.costs or _is_named_anyway(rule.trigger, at, consulted)):
            play.tell(f"{firing.source.name} takes effect for {at.holder.name}.", to=firing.audience, tone="aside")
    return True


def _is_named_anyway(trigger: Trigger, at: Moment, consulted: bool) -> bool:
    return consulted or at.named_by_the_game or trigger.timing == "roll"


def _is_lucky(firing: Firing) -> bool:
    return all(each.holds(firing.at, firing) for each in firing.rule.conditions if each.rolls)


def _pay(firing: Firing, willed: bool) -> None:
    at, rule = firing.at, firing.rule
    if not (willed or rule.costs):
        return
    for cost in rule.costs:
        if cost.limits:
            cost.pay(at, firing)
    target = at.other if rule.trigger.timing == "use" else None
    left, audience = uses_left(firing), firing.audience.shared_with((target or at.holder).audience)
    on, left = f" on {target.name}" if target else "", f" ({left})" if left else ""
    firing.play.tell(f"{at.holder.name} uses {firing.source.name}{on}{left}.", to=audience)
    for cost in rule.costs:
        if not cost.limits:
            cost.pay(at, firing)


def _leave(firing: Firing) -> None:
    """The same rule again starts its time afresh, and does not add to itself."""
    play, rule, bearer, source = firing.play, firing.rule, firing.subject, firing.source
    assert rule.lasts
    verbs = [
        verb.but(**{name: amount.settled(firing.measure(amount.of)) for name, amount in verb.amounts()})
        for verb in rule.verbs
        if verb.standing
    ]
    kept: list[Rule] = [type(rule).model_validate({"when": "always", "do": verbs})] if verbs else []
    kept += [] if rule.follows_another else [each for each in source.rules if each.follows_another]
    name = firing.name_for(bearer)
    # Whoever sees the bearer sees all of this piece.
    is_masked = name != source.name
    key = f"unseen {play.seq}" if is_masked else firing.key
    play.remove(*(old for old in lastings_on(play, bearer) if old.key == key and not is_masked))
    lasting = Lasting(
        audience=bearer.audience,
        holder=bearer.id,
        name=name,
        key=key,
        about="" if is_masked else source.about,
        by="" if is_masked else firing.at.holder.id,
        rules=as_written(kept),
        by_hand="" if is_masked else rule.by_hand,
        left=rule.lasts.count,
        unit=rule.lasts.unit,
        begun=play.seq,
    )
    play.add(lasting)
    firing.tell(f"{bearer.name} is under its effect {rule.wording.duration}.")


@dataclass
class _Chain:
    depth: int = 0
    fired: int = 0
    stopped: bool = False


_chains: WeakKeyDictionary[Play, _Chain] = WeakKeyDictionary()


@contextmanager
def _in_a_chain(firing: Firing) -> Iterator[bool]:
    chain = _chains.setdefault(firing.play, _Chain())
    if not chain.depth:
        chain.fired, chain.stopped = 0, False
    may_go_on = chain.depth < DEEPEST and chain.fired < MOST_IN_A_CHAIN
    if not (may_go_on or chain.stopped):
        chain.stopped = True
        limit = f"{DEEPEST} deep" if chain.depth >= DEEPEST else f"{MOST_IN_A_CHAIN} times"
        firing.tell(f"rules have set each other off {limit}, so the chain stops here.")
    chain.depth, chain.fired = chain.depth + 1, chain.fired + 1
    try:
        yield may_go_on
    finally:
        chain.depth -= 1


def firings_of(play: Play, at: Moment, sources: Sequence[Source] | None = None) -> Iterator[Firing]:
    """Every rule that the holder has, whatever its trigger, for a sheet."""
    for source in sources_of(play, at.holder) if sources is None else sources:
        yield from (Firing(play, at, source, place) for place in range(len(source.rules)))
