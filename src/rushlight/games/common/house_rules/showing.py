"""Rules in words: on a sheet, in the table's list, and in print."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, Protocol, runtime_checkable

from pydantic import BaseModel

from rushlight.engine import Model, Play, Settings
from rushlight.engine.prints import Booklet, Node, Printable, Wanted
from rushlight.games.common.house_rules.firing import Firing, Source
from rushlight.games.common.house_rules.keeping import lastings_on, may_end, spent_by
from rushlight.games.common.house_rules.moments import Moment, Using
from rushlight.games.common.house_rules.plain_words import Counted, uses_left
from rushlight.games.common.house_rules.running import firings_of, source_of, sources_of
from rushlight.games.common.house_rules.scribe import find_scribe, scribe_of
from rushlight.games.common.house_rules.words import filled
from rushlight.games.common.table.seats import Playable
from rushlight.packs import Pack, PackEntry, packs_of
from rushlight.wording import capitalised, titled


class HeldRule(Model):
    name: str
    key: str
    text: str
    left: str = ""
    """Its uses and charges, or for an effect its time."""
    usable: tuple[str, ...] = ()
    """The keys by which `rule.use` takes it."""
    spent: bool = False
    own: bool = False
    """It was written for this holder alone."""
    lasting: str | None = None
    """The id of the piece, if it is an effect that they are under."""
    may_end: bool = False
    binds: str = ""


class HeldRules(Model):
    noun: str
    rules: tuple[HeldRule, ...]


def held_by(play: Play, holder: Playable) -> HeldRules:
    """Someone else's foe shows only the effects that it is under."""
    scribe, spent = scribe_of(play.game), spent_by(play, holder)
    own, vocabulary = scribe.own(play, holder), scribe.rule.vocabulary

    def shown(source: Source) -> HeldRule:
        firings = list(firings_of(play, Moment(holder), [source]))
        return HeldRule(
            name=source.name,
            key=source.key,
            text=scribe.text_of(source.rules),
            left="; ".join(_counts(firings)),
            usable=tuple(each.key for each in firings if each.rule.trigger.moment is Using),
            spent=any(key == source.key or key.startswith(f"{source.key}#") for key in spent),
            own=source.name in own and source.key.endswith("#own"),
        )

    effects = []
    for lasting in lastings_on(play, holder):
        rule, span = shown(source_of(play, lasting)), vocabulary.spans.get(lasting.unit)
        time = filled(span.lasting, {"count": lasting.left}, vocabulary) if span else ""
        text = " ".join(filter(None, [rule.text, lasting.by_hand and f"By hand: {lasting.by_hand}"]))
        effects.append(rule.but(text=text, left=time, lasting=lasting.id, may_end=may_end(play, lasting), spent=False))
    may_read = play.controls(holder) or bool(holder.owner)
    held = [shown(source) for source in sources_of(play, holder) if may_read and not source.lasting]
    # The table's own are listed once, in its menu, unless there is something to tap or to count.
    held = [each for each in held if not each.key.endswith("#table") or each.usable or each.left]
    return HeldRules(noun=scribe.noun, rules=(*effects, *held))


def _counts(firings: list[Firing]) -> list[str]:
    """Where an entry's rules are counted apart, each count says which rule it is for."""
    counts: dict[tuple[str, ...], Firing] = {}
    for each in filter(uses_left, firings):
        counts.setdefault(tuple(cost.tally(each)[0] for cost in each.rule.costs if isinstance(cost, Counted)), each)
    return [
        f"rule {each.place + 1}: {uses_left(each)}" if len(counts) > 1 else uses_left(each) for each in counts.values()
    ]


def table_rules(play: Play) -> HeldRules:
    scribe = scribe_of(play.game)
    rules = (
        HeldRule(name=each.name, key=each.name, text=scribe.text_of(scribe.rules_of(each)), binds=each.binds)
        for each in scribe.table_pack.at(play).values()
    )
    return HeldRules(noun=scribe.noun, rules=tuple(rules))


def described(
    play: Play, pack: Pack[Any], entry: PackEntry, beside: PackEntry | None = None, *, whole: bool = False
) -> str:
    """An entry's fields and rules. Beside another, only the fields in which it differs.

    `whole` is for a stat block, which needs its usual numbers too.
    """
    scribe = find_scribe(play.game)
    rules = scribe.rules_of(entry) if scribe and pack in scribe.packs_with_rules(play.game) else ()
    fields = entry.model_dump(mode="json", exclude_computed_fields=True)
    theirs = beside.model_dump(mode="json") if beside else {}
    hidden = ("name", "stand_in", "rules", *(scribe.worded_fields if scribe and rules else ()))
    names = [name for name in fields if theirs.get(name) != fields[name]] if beside else _stated(entry, whole=whole)
    facts = (
        f"{titled(name)}: {_field(entry, name, fields[name]).rstrip('.') or 'none'}."
        for name in names
        if name not in hidden
    )
    text = scribe.text_of(rules) if scribe and rules else "It has no rules here." if theirs.get("rules") else ""
    return " ".join(filter(None, [*facts, text]))


def _stated(model: BaseModel, *, whole: bool = False) -> list[str]:
    unusual = model.model_dump(exclude_computed_fields=True, exclude_defaults=True)
    return [
        name
        for name, value in model.model_dump(exclude_computed_fields=True).items()
        if name in unusual or (whole and value and not isinstance(value, bool))
    ]


def _field(model: BaseModel, name: str, dumped: Any) -> str:
    """A part with fields of its own says them in brackets after its name."""
    value = getattr(model, name)
    parts = value if isinstance(value, tuple | list) else [value]
    if parts and all(isinstance(each, BaseModel) for each in parts):
        return "; ".join(map(_part, parts))
    return _plain(dumped, "d" if name in dice_of(type(model)) else "")


def _part(part: BaseModel) -> str:
    if isinstance(part, Worded):
        return part.in_words()
    fields = part.model_dump(mode="json")

    def fact(name: str) -> str:
        value, label = getattr(part, name), titled(name).lower()
        if isinstance(value, tuple) and value and isinstance(value[0], Worded):
            return ", ".join(each.in_words() for each in value)
        return label if value is True else f"{label} {_field(part, name, fields[name])}"

    facts = ", ".join(fact(name) for name in _stated(part) if name not in ("name", "stand_in"))
    name = fields.get("name")
    return f"{name} ({facts})" if name and facts else name or facts


@runtime_checkable
class Worded(Protocol):
    """A part of an entry that the rulebook has its own way to write."""

    def in_words(self) -> str: ...


@cache
def dice_of(model: type[BaseModel]) -> set[str]:
    """The fields whose numbers are sizes of dice."""
    properties = model.model_json_schema().get("properties", {})
    return {name for name, schema in properties.items() if '"format": "die"' in json.dumps(schema)}


def _plain(value: Any, die: str = "") -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        said = {name: f"({_plain(each, die)})" for name, each in value.items() if isinstance(each, dict | list)}
        return ", ".join(
            f"{name.replace('_', ' ')} {said.get(name) or _plain(each, die)}" for name, each in value.items() if each
        )
    if isinstance(value, list):
        return ("; " if any(isinstance(each, dict) for each in value) else ", ").join(
            _plain(each, die) for each in value
        )
    return "" if value is None else f"{value:g}" if isinstance(value, float) else f"{die}{value}"


_NO_RULES = ("rumors", "random tables", "page numbers")


def _handout(play: Play, _: Wanted) -> Booklet:
    settings = play.one(Settings)
    nothing = [Node.of("p", "This table plays by the book.")]
    return Booklet("House rules", f"{settings.name} · {play.game.name}", list(_chapters(play)) or nothing)


def _chapters(play: Play) -> Iterator[Node]:
    """It is for the players, so it has nothing of a secret pack."""

    def chapter(title: str, items: list[tuple[str, str]]) -> Iterator[Node]:
        if items:
            yield Node.of("h2", title)
            yield from (Node.of("p", Node.of("strong", f"{name}. "), text) for name, text in items)

    yield from chapter("Options", [(each.name, each.help) for each in play.game.chosen(play.one(Settings).options)])
    first = scribe_of(play.game).table_pack
    for pack in sorted(packs_of(play.game).values(), key=lambda pack: pack is not first):
        if pack.secret or pack.id in _NO_RULES:
            continue
        house, known = pack.house(play), pack.at(play)
        ours = [known[name] for name in house.entries if name not in house.struck]
        items = [
            (each.name, described(play, pack, each, pack.builtin.get(each.name)))
            for each in ours
            if each != pack.builtin.get(each.name)
        ]
        struck = [name for name in house.struck if name in pack.builtin]
        yield from chapter(capitalised(pack.id), items + ([("Not in play", f"{', '.join(struck)}.")] if struck else []))


HANDOUT = Printable("house-rules", "House rules", "A handout of this table’s options, rules and entries.", _handout)
