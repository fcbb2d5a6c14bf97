"""An SFX's text, written from its data. Two SFX that play differently never read alike."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from rushlight.games.cortex.sfx.triggers import DURATIONS, TRIGGERS
from rushlight.games.cortex.sfx.verbs import ANOTHER, CHOSEN, EFFECT, EVERY, GM_POOL, LARGEST, VERBS, Verb
from rushlight.wording import capitalised, counted, listed, with_article

if TYPE_CHECKING:
    from rushlight.games.cortex.sfx.vocabulary import Condition, Sfx, Step

WELL_KNOWN_STRESS = (
    *("Damaged", "Demoralized", "Enthralled", "Exhausted", "Physical", "Mental", "Emotional"),
    *("Afraid", "Angry", "Anxious", "Corrupted", "Injured", "Insecure"),
)
"""Names that a reader takes for stress without being told."""
GLOSS = "(stress or a complication)"
SUBJECTS = {
    "largest": "the largest die",
    "smallest": "the smallest die",
    "chosen": "a die of your choice",
    "signature": "a signature asset",
    "equipment": "an item",
    "stress": "stress",
}
_UNNAMED = {"complication": "a complication", "asset": "an asset", "hit": "stress or complication"}
_IN_A_LABEL = _UNNAMED | {"die": "a die in the pool", "ailment": "stress", "milestone": "another", "stress": "one kind"}
_IN_A_LABEL["sfx"] = "a named SFX"
SIZES = {EFFECT: "the effect die", LARGEST: "the pool’s largest die", GM_POOL: "the GM’s largest die"}
SIZES[CHOSEN] = "that trait’s own rating"
PURPOSES = {
    "stress": "inflict {stress}",
    "complication": "inflict a complication",
    "asset": "create an asset",
    "recover": "ease {stress}",
    "avoid": "avoid {stress}",
}
WHOM = {"ally": "an ally", "foe": "a foe", "allies": "each ally", "foes": "each foe"}
LATER = {
    "success": "on a success",
    "heroic": "on a heroic success",
    "failure": "on a failure",
    "either": "after the roll",
}


def label(verb: Verb) -> str:
    """With no blank filled in."""
    says = verb.says.replace(", starting at {die}", "").replace(" at {die}", "").replace(" as large as a {die}", "")
    return says.format(what=_IN_A_LABEL.get(verb.what, "a trait"), die="die")


def describe(sfx: Sfx) -> str:
    opening = ", ".join(filter(None, [_when(sfx), *_conditions(sfx.condition, sfx), _how(sfx), sfx.condition.phrase]))
    body = [*_body(sfx), *([f"it lasts {DURATIONS[sfx.lasts]}"] if sfx.lasts else [])]
    sentences = [f"{sentence}." for sentence in body]
    if opening:
        sentences[:1] = [" ".join([f"{opening}:", *sentences[:1]])]
    return " ".join([*map(capitalised, sentences), *([f"By hand: {sfx.by_hand}"] if sfx.by_hand else [])])


def _when(sfx: Sfx) -> str:
    if sfx.trigger:
        return TRIGGERS[sfx.trigger].says
    if sfx.timing == "before":
        return "" if sfx.condition.purpose else "on a roll"
    return "once your dice land" if sfx.timing == "after" else "for your next roll" if sfx.condition.purpose else ""


def _how(sfx: Sfx) -> str:
    times = {1: "once", 2: "twice"}.get(sfx.uses, f"{sfx.uses} times")
    return ", ".join([f"{times} a {sfx.per}"] * bool(sfx.uses) + ["unasked"] * sfx.unasked)


def _body(sfx: Sfx) -> Iterator[str]:
    """Where alternatives run through several clauses, each is told whole, so that it is plain what goes with what."""
    costs, effects = ([sfx.as_meant(step) for step in part] for part in (sfx.costs, sfx.effects))
    with_ways = {(part is costs, step.then) for part in (costs, effects) for step in part if step.way}
    if len(with_ways) < 2:
        yield from _clauses(costs, effects)
        return
    numbers = sorted({step.way for step in (*costs, *effects)})
    told = {way: list(_clauses(*(_of_way(part, way) for part in (costs, effects)))) for way in numbers}
    yield from told.pop(0, [])
    for place, (way, clauses) in enumerate(told.items()):
        alone = ", with no roll," if sfx.timing != "any" and sfx.stands_alone(way) else ""
        yield f"{'or' if place else 'either'}{alone} {'; '.join(clauses)}"


def _of_way(some: Sequence[Step], way: int) -> list[Step]:
    return [step.but(way=0) for step in some if step.way == way]


def _clauses(costs: Sequence[Step], effects: Sequence[Step]) -> Iterator[str]:
    for then in ("now", *LATER):
        paid, got = (_alternatives([step for step in part if step.then == then]) for part in (costs, effects))
        if clause := f"{paid} to {got}" if paid and got else f"the cost is to {paid}" if paid else got:
            yield f"{LATER[then]}, {clause}" if then in LATER else clause


def steps(some: Sequence[Step]) -> str:
    phrases = [said(VERBS[step.do], step.what, step.size, step.like, step.among, step.on) for step in some]
    # A player makes one choice for the whole SFX.
    for place in range(1, len(some)):
        if some[place].what == some[place - 1].what == (CHOSEN,):
            phrases[place] = phrases[place].replace(SUBJECTS[CHOSEN], "it")
    return listed(phrases)


def _alternatives(some: Sequence[Step]) -> str:
    parts = []
    for optional, run in groupby(some, lambda step: step.way > 0):
        ways = [steps(list(same)) for _, same in groupby(sorted(run, key=lambda step: step.way), lambda step: step.way)]
        parts.append(("either " if optional else "") + " or ".join(ways))
    return ", and ".join(parts)


def subject(names: Sequence[str], *, bare: bool = False) -> str:
    """A `bare` one follows a possessive, and so has no article."""
    for word in (EVERY, ANOTHER):
        if word in names:
            rest = listed([name for name in names if name != word], "and" if word == EVERY else "or")
            return f"{'other' if bare and word == ANOTHER else word} {rest}"
    return listed(names if bare else map(_with_an_article, names), "or")


def _with_an_article(name: str) -> str:
    return SUBJECTS.get(name, with_article(name) if name.islower() else name)


def needs_a_gloss(ailments: Sequence[str]) -> bool:
    """“Step up your Rage” would be taken for a gift."""
    return not all(name.islower() or name in WELL_KNOWN_STRESS for name in ailments)


def said(verb: Verb, what: Sequence[str], size: int | None, like: str, among: str, on: str) -> str:
    if verb.what in _UNNAMED or verb.what in ("milestone", "stress", "sfx"):
        unnamed = _UNNAMED.get(verb.what, "…")
        named = listed((unnamed if name == CHOSEN else name for name in what), "or") if what else unnamed
    elif what:
        is_one = among not in ("", EVERY)
        named = f"one {listed(what, 'or')} {among}" if is_one else subject(what, bare=verb.what == "ailment")
    else:
        named = "…"
    says = verb.says
    if EVERY in what and verb.what == "ailment":
        says, named = (
            says.replace("your", "all your").replace("anyone’s", "all of anyone’s"),
            named.removeprefix("every "),
        )
    if verb.what == "ailment" and needs_a_gloss(what):
        says += f" {GLOSS}"
    if on in WHOM:
        says = f"have {WHOM[on]} {says.replace('your ', 'their ').replace('you have', 'they have')}"
    if like:
        says = says.replace("at {die}", "at the size of {die}").replace("a {die}", "a die the size of {die}")
    return says.format(what=named, die=SIZES.get(like, f"your {like}") if like else f"d{size or 6}")


def purposes(purpose: Sequence[str], stress: Sequence[str]) -> str:
    kinds = subject(stress) if stress else "stress"
    said = listed((PURPOSES[each].format(stress=kinds) for each in purpose), "or")
    return said if not stress or kinds in said else f"{said} called {kinds}"


def _conditions(condition: Condition, sfx: Sfx) -> Iterator[str]:
    if condition.purpose:
        yield f"rolling to {purposes(condition.purpose, condition.stress)}"
    elif condition.stress and sfx.trigger:
        yield f"if it is {subject(condition.stress)}"
    large = f" of d{condition.at_least} or more" if condition.at_least else ""
    for names, form in (
        (condition.holds, f"with {{}}{large} in the pool"),
        (condition.lacks, "without {} in the pool"),
        (condition.has, f"while you have {{}}{large}"),
        (condition.has_no, "unless you have {}"),
        (condition.foe_has, f"while the foe has {{}}{large}"),
    ):
        yield form.format(subject(names)) if names else ""
    yield "while you have no PP" if condition.no_plot_points else ""
    yield f"with {counted(condition.hitches, 'die', 'dice')} or more showing 1" if condition.hitches else ""
    yield "once the opposition has rolled a 1" if condition.opposing_ones else ""
