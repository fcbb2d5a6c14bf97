"""Rules that come from outside, checked against one table."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import ValidationError

from rushlight.engine import Malformed, Play, Refused
from rushlight.engine.models import explained
from rushlight.games.common.house_rules.rule import Rule
from rushlight.games.common.house_rules.scribe import Scribe, scribe_of
from rushlight.games.common.table.seats import Playable
from rushlight.wording import capitalised, clipped, counted, listed, suggestion


def read_rules(scribe: Scribe, written: Sequence[Any]) -> Sequence[Rule]:
    if len(written) > scribe.most_rules:
        raise Malformed(f"One {scribe.noun} may have {counted(scribe.most_rules, 'sentence')} at most.")
    rules = []
    for number, each in enumerate(written, 1):
        try:
            rules.append(scribe.rule.model_validate(each))
        except ValidationError as error:
            raise Malformed(f"{f'Rule {number}: ' if len(written) > 1 else ''}{explained(error)}") from None
    try:
        return scribe.together(rules)
    except ValueError as error:
        raise Malformed(f"{capitalised(str(error))}.") from None


def faults_at(play: Play, rules: Sequence[Rule], *, holder: Playable | None = None, pack: str = "") -> Iterator[str]:
    """Why they could never fire here, for that holder or in that pack."""
    for rule in rules:
        if rule.trigger.packs and pack not in rule.trigger.packs:
            yield f"“{rule.trigger.says}” can start a rule only among the {listed(rule.trigger.packs, 'or')}."
        for word in rule.words:
            if word.packs and pack not in word.packs:
                yield f"“{capitalised(rule.said(word))}” belongs only among the {listed(word.packs, 'or')}."
            for blank in word.blanks():
                value, among = getattr(word, blank.name), blank.among
                for name in filter(None, value if blank.many else [value]) if among else ():
                    if among and not among.has(play, holder, name):
                        close = suggestion(name, among.at(play, holder))
                        yield f"There is no “{clipped(name)}” among the {among.called}.{close}"
    yield from scribe_of(play.game).faults(play, rules, holder)


def require_sound(
    play: Play, name: str, rules: Sequence[Rule], *, holder: Playable | None = None, pack: str = ""
) -> None:
    for fault in faults_at(play, rules, holder=holder, pack=pack):
        raise Refused(f"{name} could never work. {fault}")
