"""The words that rules are made of. Each is one class: its blanks, its wording and what it does."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from string import Formatter
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from rushlight.engine import Model
from rushlight.games.common.house_rules.amounts import Amount, Dice, with_unit
from rushlight.games.common.house_rules.blanks import Blank
from rushlight.games.common.house_rules.moments import Moment, moment_of
from rushlight.wording import listed, with_article

if TYPE_CHECKING:
    from rushlight.games.common.house_rules.firing import Firing
    from rushlight.games.common.house_rules.vocabulary import Vocabulary

Slot = Literal["if", "cost", "do"]
SLOTS: tuple[Slot, ...] = ("if", "cost", "do")


class Word(Model):
    """Its fields are its blanks. It fits the triggers whose moment its `at` is annotated with."""

    id: ClassVar[str]
    says: ClassVar[str]
    """`{blank}` is filled in, with a unit after a colon. What stands in square brackets goes if its blank is empty."""
    slot: ClassVar[Slot]
    needs_other: ClassVar[bool] = False
    """It fits only a trigger that has an opponent or a target."""
    only_when: ClassVar[tuple[str, ...]] = ()
    """Set, if it fits fewer triggers than its moment allows."""

    packs: ClassVar[tuple[str, ...]] = ()
    """Set, if only these packs' entries can have it, as only an item can be used up."""

    @classmethod
    @cache
    def blanks(cls) -> tuple[Blank, ...]:
        return tuple(Blank(name, field) for name, field in cls.model_fields.items())

    @classmethod
    @cache
    def moment(cls) -> type[Moment]:
        return moment_of(getattr(cls, {"if": "holds", "cost": "pay", "do": "act"}[cls.slot]))

    @classmethod
    def worded(cls, values: Mapping[str, Any], vocabulary: "Vocabulary") -> str:
        """A blank that is still to be filled in is None."""
        return filled(cls.says, values, vocabulary)

    def amounts(self) -> Iterator[tuple[str, Amount]]:
        return ((name, value) for name, value in self if isinstance(value, Amount))


class Condition(Word):
    slot = "if"
    asks: ClassVar[bool] = False
    """Only a person can say whether it holds, so the rule waits to be chosen."""
    rolls: ClassVar[bool] = False
    """It draws a die, so it is tried last, and never where odds are being worked out."""

    def holds(self, at: Any, firing: "Firing") -> bool:
        raise NotImplementedError


class Cost(Word):
    slot = "cost"
    limits: ClassVar[bool] = False
    """It reads as “once a day” does, and not as something that is paid."""

    def lacking(self, at: Any, firing: "Firing") -> str:
        """Why it cannot be paid, as a sentence."""
        return ""

    def pay(self, at: Any, firing: "Firing") -> None:
        raise NotImplementedError


class Verb(Word):
    slot = "do"
    standing: ClassVar[bool] = False
    """It changes only its moment, and rolls nothing. Odds can thus show it, and it can last, or apply at all times."""
    once: ClassVar[bool] = False
    """It is not repeated for each of a group."""
    lingers: ClassVar[bool] = False
    """It acts at once, and reads the rule's duration itself or is undone by a hook on `LastingEnded`."""

    def idle(self, at: Any, firing: "Firing") -> str:
        """Why it would do nothing now, as a sentence. A rule whose verbs are all idle does not fire."""
        return ""

    def act(self, at: Any, firing: "Firing") -> None:
        raise NotImplementedError


def filled(template: str, values: Mapping[str, Any], vocabulary: "Vocabulary") -> str:
    def said(value: Any, form: str) -> str:
        if isinstance(value, Amount):
            return value.worded(form, vocabulary.measures)
        if isinstance(value, bool):
            return ""
        if isinstance(value, int):
            return with_unit(value, form)
        if isinstance(value, tuple | list):
            return listed(value, form or "or") if value else "…"
        return value or "…"

    def segment(text: str) -> str:
        parts = list(Formatter().parse(text.strip("[]")))
        if text.startswith("[") and any(name and values[name] in _EMPTY for _, name, _, _ in parts):
            return ""
        return "".join(
            _before(words, said(values[name], form or "")) if name else words for words, name, form, _ in parts
        )

    return "".join(map(segment, re.split(r"(\[.*?\])", template)))


def _before(words: str, blank: str) -> str:
    """A template says “a”, whatever fills its blank."""
    return words.removesuffix("a ") + with_article(blank) if f" {words}".endswith(" a ") else words + blank


_EMPTY: tuple[object, ...] = (None, "", (), [], 0, Amount(), Dice())
