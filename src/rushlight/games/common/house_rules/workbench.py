"""What the editor asks for: where to start, and a draft laid out with its faults and its odds."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field

from rushlight.dice.distribution import TooMuchWork
from rushlight.engine import Chance, Model, Offer, Play, offer
from rushlight.errors import RushlightError
from rushlight.games.common.game_data.house_packs import lay_over, travelling
from rushlight.games.common.house_rules.checking import faults_at, read_rules
from rushlight.games.common.house_rules.drafts import Draft
from rushlight.games.common.house_rules.editor import Editor, RuleSentence
from rushlight.games.common.house_rules.firing import Source
from rushlight.games.common.house_rules.keeping import Written, as_written
from rushlight.games.common.house_rules.rule import MOST_RULES, Rule
from rushlight.games.common.house_rules.scribe import Sample, Scribe, scribe_of
from rushlight.games.common.house_rules.words import SLOTS
from rushlight.games.common.table.seats import Playable
from rushlight.packs import Pack, find_pack


class RuleSubject(Model):
    """Whose rules are being edited: a holder's own, an entry's, or with neither the table's."""

    holder: str | None = None
    pack: str = ""
    name: str = ""
    """Set, if they exist already."""


class RuleDraft(RuleSubject):
    rules: Annotated[tuple[Written, ...], Field(max_length=MOST_RULES)] = ()
    sample: str | None = None
    """The id of whoever makes the sample roll."""


class NamedRules(Model):
    name: str
    rules: tuple[Written, ...] = ()
    pack: str = ""
    text: str = ""


class RuleStart(Model):
    noun: str
    rules: tuple[Written, ...]
    binds: str | None
    """For a rule of the table."""
    patterns: tuple[NamedRules, ...]
    copies: tuple[NamedRules, ...]
    """Every entry that has rules, as far as this seat may see."""
    without: Offer | None = None
    """The GM's move that would do without these rules, to compare a fight with."""


class SampleOdds(Model):
    label: str
    without: dict[str, Chance]
    with_it: dict[str, Chance]
    change: str


class Sampler(Model):
    id: str
    name: str


class RuleLayout(Model):
    sentences: tuple[RuleSentence, ...]
    has_room: bool
    """For another sentence."""
    faults: tuple[str, ...]
    """Those of the whole. A part shows its own."""
    text: str
    reach: str
    samplers: tuple[Sampler, ...]
    sampler: str | None
    odds: SampleOdds | None = None


def start(play: Play, subject: RuleSubject) -> RuleStart:
    scribe = scribe_of(play.game)
    holder, pack = _found(play, scribe, subject)
    entry = pack.entry(play, subject.name) if pack and subject.name else None
    rules = scribe.rules_of(entry) if entry else scribe.own(play, holder).get(subject.name, ()) if holder else ()
    copies = [
        NamedRules(name=each.name, pack=source.id, rules=as_written(theirs), text=scribe.text_of(theirs))
        for source in scribe.packs_with_rules(play.game)
        if play.seat.is_gm or not source.secret
        for each in source.at(play).values()
        if (theirs := scribe.rules_of(each))
    ]
    return RuleStart(
        noun=scribe.noun,
        rules=as_written(rules),
        binds=getattr(entry, "binds", "everyone") if pack is scribe.table_pack else None,
        patterns=tuple(
            NamedRules(name=name, rules=tuple(map(dict, each)))
            for name, each in scribe.patterns.items()
            if all(_belongs(Draft.read(dict(rule), scribe.rule.vocabulary), pack) for rule in each)
        ),
        copies=tuple(copies),
        without=doing_without(play, subject) if rules and play.seat.is_gm else None,
    )


def doing_without(play: Play, subject: RuleSubject) -> Offer | None:
    scribe, name = scribe_of(play.game), subject.name
    holder, pack = _found(play, scribe, subject)
    if holder:
        return offer(f"{holder.name} without {name}", "rule.drop", {"holder": holder, "name": name})
    if pack is scribe.table_pack:
        return offer(f"Without the house rule {name}", "pack.drop", {"pack": pack.id, "name": name})
    if pack and "rules" in pack.model.model_fields:
        bare: dict[str, Any] = travelling(pack.entry(play, name)) | {"rules": []}
        return offer(f"{name} without its rules", "pack.put", {"pack": pack.id, "entry": bare})
    return None


def _belongs(draft: Draft, pack: Pack[Any] | None) -> bool:
    limits = [draft.trigger.packs, *(word.packs for slot in SLOTS for word in draft.words(slot))]
    return all(pack and pack.id in packs for packs in limits if packs)


def lay_out(play: Play, asked: RuleDraft) -> Callable[[], RuleLayout]:
    """The function that it returns works out the odds, and reads no state."""
    scribe = scribe_of(play.game)
    holder, pack = _found(play, scribe, asked)
    pack_id, drafts = pack.id if pack else "", [Draft.read(each, scribe.rule.vocabulary) for each in asked.rules]
    sentences = [
        Editor(play, scribe, draft, [each for each in drafts if each is not draft], holder, pack_id).sentence()
        for draft in drafts
    ]
    rules: Sequence[Rule] = ()
    faults: list[str] = []
    if not any(part.fault for sentence in sentences for part in sentence.parts):
        try:
            rules = read_rules(scribe, [sentence.draft for sentence in sentences])
            faults += faults_at(play, rules, holder=holder, pack=pack_id)
        except RushlightError as error:
            faults.append(str(error))
    samplers = [each for each in scribe.holders(play) if play.controls(each)]
    sampler = next((each for each in samplers if each.id == asked.sample), holder or next(iter(samplers), None))
    layout = RuleLayout(
        sentences=tuple(sentences),
        has_room=len(drafts) < scribe.most_rules,
        faults=tuple(faults),
        text=scribe.text_of(rules) if rules and not faults else "",
        reach=scribe.reach(play, pack, asked.name) if pack and pack is not scribe.table_pack and asked.name else "",
        samplers=tuple(Sampler(id=each.id, name=each.name) for each in samplers),
        sampler=sampler.id if sampler else None,
    )
    sample = None
    if sampler and rules and not faults:
        _set_aside(play, scribe, holder, pack, asked.name)
        # A character who is half made, or out of action, may have no roll to make.
        with suppress(RushlightError):
            sample = scribe.sample(play, play.now(sampler), Source(asked.name or "This rule", rules, "#sample"))
    return lambda: layout.but(odds=_odds(sample)) if sample else layout


def _found(play: Play, scribe: Scribe, subject: RuleSubject) -> tuple[Playable | None, Pack[Any] | None]:
    if subject.holder:
        return play.named(Playable, subject.holder, own=True), None
    return None, find_pack(play.game, subject.pack) if subject.pack else scribe.table_pack


def _set_aside(play: Play, scribe: Scribe, holder: Playable | None, pack: Pack[Any] | None, name: str) -> None:
    """The sample is to compare the draft with no rule at all, and not add it to its own last version."""
    with suppress(RushlightError):
        if holder and name in scribe.own(play, holder):
            scribe.take(play, holder, name)
        elif pack and name in pack.at(play):
            lay_over(play, pack, [scribe.with_rules(pack, dict(pack.entry(play, name)), ())], "")


def _odds(sample: Sample) -> SampleOdds | None:
    try:
        without, with_it = sample.without(), sample.with_it()
    except TooMuchWork:
        return None
    advice = without.advised([("", "", with_it)]).advice
    if advice and not advice[0].gain and without.totals != with_it.totals:
        # It succeeds as often, so what it changes is the amount.
        advice = without.but(turns_on_totals=True).advised([("", "", with_it)]).advice or advice
    change = advice[0].change if advice else ""
    return SampleOdds(label=sample.label, without=without.odds, with_it=with_it.odds, change=change)
