"""Reads the text that `phrasing` writes. A reading stands only if it would be written in the very same words."""

from collections.abc import Collection, Iterator
from itertools import chain
from typing import Any

from pydantic import ValidationError

from rushlight.games.cortex.prose import free_text
from rushlight.games.cortex.prose.chart import Chart, Found, Grammar, Match
from rushlight.games.cortex.prose.nouns import SETS
from rushlight.games.cortex.prose.tokens import tokens_of
from rushlight.games.cortex.sfx import phrasing
from rushlight.games.cortex.sfx.triggers import DURATIONS, TRIGGERS
from rushlight.games.cortex.sfx.verbs import ANOTHER, BY_SIZE, CHOSEN, EVERY, VERBS, Verb
from rushlight.games.cortex.sfx.vocabulary import Condition, Sfx

Fields = dict[str, Any]
_MOST_WORDS = 600
_OURS = Grammar()
_rule = _OURS.add


def read_our_own(name: str, text: str, limit: bool, traits: Collection[str]) -> Sfx | None:
    said, _, by_hand = text.partition("By hand: ")
    if len(tokens := tokens_of(said)) > _MOST_WORDS or (fields := Chart(_OURS, tokens, traits).whole("sfx")) is None:
        return None
    if place := fields.get("phrase"):
        fields["phrase"] = _as_typed(said, *place)
    condition = {field: fields.pop(field) for field in Condition.model_fields if field in fields}
    if not (fields.get("trigger") or fields.get("timing")):
        fields["timing"] = "before" if "purpose" in condition else "any"
    try:
        sfx = Sfx.model_validate(fields | {"name": name, "limit": limit, "condition": condition, "by_hand": by_hand})
    except ValidationError:
        return None
    return sfx if sfx.text == text else None


def _as_typed(text: str, start: int, end: int) -> str:
    phrase = text[start:end]
    return phrase if start or phrase.split()[0] == "I" else phrase[0].lower() + phrase[1:]


def _literal(text: str) -> str:
    return " ".join({"(": "LB", ")": "RB"}.get(token.word, token.word) for token in tokens_of(text))


def _table(name: str, said: dict[Any, str]) -> None:
    for value, words in said.items():
        _rule(name, _literal(words), lambda _, value=value: value)  # type: ignore[misc]


def _merged(match: Match) -> Fields:
    return {field: value for _, each in match.captures if isinstance(each, dict) for field, value in each.items()}


def _phrase(chart: Chart, start: int) -> Iterator[tuple[int, Found]]:
    """Up to a colon. An author may put a price or a limit there, and we never do."""
    for end in range(start, len(chart.tokens)):
        word, following = chart.words[end : end + 2]
        is_ours = not {"turn", "round", "scene", "session"}.isdisjoint(chart.words[end : end + 3])
        if word in ("pp", "per") or (word in ("once", "twice") and following in ("a", "each", "every") and is_ours):
            return
        if following == ":":
            yield end + 1, Found(9 * (end + 1 - start), {"phrase": (chart.tokens[start].start, chart.tokens[end].end)})


def _word(chart: Chart, start: int) -> Iterator[tuple[int, Found]]:
    if start < len(chart.tokens):
        yield start + 1, Found(1, chart.tokens[start].text)


_OURS.scanners |= {"name": free_text.name, "phrase": _phrase, "word": _word}

_table("size", {sides: f"d{sides}" for sides in (4, 6, 8, 10, 12)})
_table(
    "set",
    {each: each for each in (*SETS, *BY_SIZE, "asset", "signature", "equipment", "stress", "complication", "trauma")},
)
_table("keyword", phrasing.SUBJECTS)
_table("like", phrasing.SIZES)
_table("whom", phrasing.WHOM)
_table("then", phrasing.LATER)
_table("lasts", DURATIONS)
_table("trigger", {name: trigger.says for name, trigger in TRIGGERS.items()})
_table("group", {EVERY: "every", ANOTHER: "another"})
_rule("group", "other", lambda _: ANOTHER)
_rule("like", "your (<name> | <set>)", lambda m: m.captures[0][1])

# Steps

_rule("item", "(<keyword> | <name> | [a/an] <set>)", lambda m: m.captures[0][1])
_rule("item", "it", lambda _: CHOSEN)
_rule("names", "[<group>] <item> [{, <item>} or <item>]", lambda m: [*m.all("group"), *m.all("item")])
_rule("names", "every <item> {, <item>} and <item>", lambda m: [EVERY, *m.all("item")])
_rule("what", "<names>", lambda m: {"what": m["names"]})
_rule("what", "one <names> <word>", lambda m: {"what": m["names"], "among": m["word"]})
_rule("every", "<item> [{, <item>} and <item>]", lambda m: {"what": [EVERY, *m.all("item")]})
_rule("die", "<size>", lambda m: {"size": m["size"]})
_rule("die", "[die] the size of <like>", lambda m: {"like": m["like"]})


def _subject(verb: Verb, fields: Fields) -> Fields | None:
    what = fields.get("what", [])
    if verb.what in ("complication", "asset"):
        return fields | {"what": [] if what == [verb.what] else [CHOSEN if it == verb.what else it for it in what]}
    return fields | {"what": []} if verb.what == "hit" and what == ["stress", "complication"] else fields


def _declare(verb: Verb) -> None:
    def step(match: Match) -> Fields | None:
        fields = _merged(match)
        if verb.what == "ailment" and phrasing.needs_a_gloss(fields["what"]) != match.has("("):
            return None
        return _subject(verb, fields | {"do": verb.id, "on": match["whom"] or "you"})

    words = _literal(verb.says.format(what="WHAT", die="SIZE")).replace("size of", "SIZE_OF")
    words = words.replace("size", "<die>").replace("SIZE_OF", "size of")
    patterns = [words.replace("what", "<what>")]
    if verb.what == "ailment":
        patterns.append(words.replace("what", "<every>").replace("your", "all your").replace("anyone", "all of anyone"))
        patterns = [f"{each} [{_literal(phrasing.GLOSS)}]" for each in patterns]
    for pattern in patterns:
        _rule("step", pattern, step)
        _rule("step", f"have <whom> {pattern.replace('your ', 'their ').replace('you have', 'they have')}", step)


for _verb in VERBS.values():
    _declare(_verb)


def _all_of(match: Match, rule: str) -> list[Fields]:
    return list(chain.from_iterable(match.all(rule)))


def _with(steps: list[Fields], **fields: Any) -> list[Fields]:
    return [step | fields for step in steps]


def _numbered(match: Match, rule: str) -> list[Fields]:
    return [step for way, steps in enumerate(match.all(rule), 1) for step in _with(steps, way=way)]


_rule("steps", "<step> [{, <step>} and <step>]", lambda m: m.all("step"))
_rule("run", "<steps>", lambda m: m["steps"])
_rule("run", "either <steps> {or <steps>}", lambda m: _numbered(m, "steps"))
_rule("got", "<run> {, and <run>}", lambda m: _all_of(m, "run"))
_rule("paid", "<got>", lambda m: _with(m["got"], is_a_cost=True))
_rule(
    "clause",
    "[<then> ,] (<got> | <paid> to <got> | the cost is to <paid>)",
    lambda m: _with(_all_of(m, "paid") + _all_of(m, "got"), then=m["then"] or "now"),
)
_rule("plain", "<clause>", lambda m: None if m.has("either") else m["clause"])
_rule("way", "[, with no roll ,] <plain> {; <plain>} .", lambda m: _all_of(m, "plain"))


@_OURS.rule("body", "({<clause> .} | {<plain> .} either <way> or <way> {or <way>}) [it lasts <lasts> .]")
def _body(match: Match) -> Fields:
    steps = _all_of(match, "clause") + _all_of(match, "plain") + _numbered(match, "way")
    costs = [
        {name: value for name, value in step.items() if name != "is_a_cost"} for step in steps if "is_a_cost" in step
    ]
    return {"costs": costs, "effects": [step for step in steps if "is_a_cost" not in step], "lasts": match["lasts"]}


# The opening

_rule("when", "<trigger>", lambda m: {"trigger": m["trigger"]})
for _timing, _said in (("before", "on a roll"), ("after", "once your dice land"), ("any", "for your next roll")):
    _rule("when", _said, lambda _, timing=_timing: {"timing": timing})  # type: ignore[misc]
for _purpose, _said in phrasing.PURPOSES.items():
    _rule(
        "purpose",
        _literal(_said.format(stress="KINDS")).replace("kinds", "<names>"),
        lambda m, purpose=_purpose: (
            None if (purpose, m["names"]) == ("stress", ["complication"]) else (purpose, m["names"])
        ),  # type: ignore[misc]
    )


@_OURS.rule("part", "rolling to <purpose> [{, <purpose>} or <purpose>] [called <names>]")
def _purposes(match: Match) -> Fields:
    kinds: list[str] = next(filter(None, [match["names"], *(names for _, names in match.all("purpose"))]), [])
    return {"purpose": [purpose for purpose, _ in match.all("purpose")], "stress": [] if kinds == ["stress"] else kinds}


_rule("large", "of <size> or more", lambda m: {"at_least": m["size"]})
for _field, _said in (
    ("stress", "if it is <names>"),
    ("holds", "with <names> [<large>] in the pool"),
    ("lacks", "without <names> in the pool"),
    ("has", "while you have <names> [<large>]"),
    ("has_no", "unless you have <names>"),
    ("foe_has", "while the foe has <names> [<large>]"),
):
    _rule("part", _said, lambda m, field=_field: _merged(m) | {field: m["names"]})  # type: ignore[misc]
_rule("number", "<word>", lambda m: int(m["word"]) if m["word"].isdecimal() and len(m["word"]) < 5 else None)
_rule("part", "while you have no pp", lambda _: {"no_plot_points": True})
_rule("part", "with <number> (hitch/hitches or more | die/dice or more showing 1)", lambda m: {"hitches": m["number"]})
_rule("part", "once the opposition has rolled a 1", lambda _: {"opposing_ones": True})
_rule(
    "part",
    "(once | twice | <number> times) a turn/scene/session",
    lambda m: {"uses": m["number"] or (1 if m.has("once") else 2), "per": m.tokens[-1].word},
)
_rule("part", "unasked", lambda _: {"unasked": True})
_rule("sfx", "[(<when> | <part>) {, <part>} [, <phrase>] : | <phrase> :] <body>", _merged)
