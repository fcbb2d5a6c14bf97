"""A rule that is still being written. Nothing in it need be sound yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rushlight.engine import Malformed
from rushlight.games.common.house_rules.moments import Trigger
from rushlight.games.common.house_rules.rule import MOST_TERMS, PARTS, lasts_of, rule_parts, trigger_of
from rushlight.games.common.house_rules.sentences import Term, Wording
from rushlight.games.common.house_rules.terms import long, so_far, written_terms
from rushlight.games.common.house_rules.vocabulary import Vocabulary
from rushlight.games.common.house_rules.words import SLOTS, Condition, Slot, Word
from rushlight.wording import capitalised


@dataclass(frozen=True)
class Draft:
    vocabulary: Vocabulary
    trigger: Trigger
    terms: Mapping[Slot, Sequence[Term]]
    """As they were written."""
    on: str
    lasts: dict[str, Any] | None
    unasked: bool
    by_hand: str

    @classmethod
    def read(cls, written: Mapping[str, Any], vocabulary: Vocabulary) -> "Draft":
        """One that is empty starts with the game's first trigger."""
        try:
            parts = {"when": next(iter(vocabulary.triggers))} | rule_parts(dict(written))
            terms: dict[Slot, Sequence[Term]] = {
                slot: [*written_terms(parts.get(PARTS[slot]), slot, vocabulary)][:MOST_TERMS] for slot in SLOTS
            }
            lasts = parts.get("lasts")
            lasts = lasts if isinstance(lasts, dict) else lasts_of(lasts, vocabulary)
            on, unasked, by_hand = str(parts.get("on", "you")), parts.get("unasked"), str(parts.get("by_hand", ""))
            return cls(vocabulary, trigger_of(parts, vocabulary), terms, on, lasts, unasked is True, by_hand)
        except ValueError as error:
            raise Malformed(f"{capitalised(str(error).rstrip('.'))}.") from None

    def words(self, slot: Slot) -> list[type[Word]]:
        return [word for word, _ in self.terms[slot]]

    @property
    def has_a_price(self) -> bool:
        return bool(self.terms["cost"]) or any(issubclass(each, Condition) and each.asks for each in self.words("if"))

    @property
    def wording(self) -> Wording:
        terms = {slot: [(word, so_far(word, values)) for word, values in self.terms[slot]] for slot in SLOTS}
        count = str(self.lasts.get("count", 1)) if self.lasts else ""
        lasts = (int(count) if count.isdecimal() else 1, str(self.lasts.get("unit"))) if self.lasts else None
        return Wording(self.vocabulary, self.trigger, terms, self.on, lasts, self.has_a_price and not self.unasked)

    def in_full(self) -> dict[str, Any]:
        """With every part and blank present, so that the editor can set any of them."""
        terms: dict[str, Any] = {
            slot: [term_in_full(word, values) for word, values in self.terms[slot]] for slot in SLOTS
        }
        rest = {"on": self.on, "lasts": self.lasts, "unasked": self.unasked, "by_hand": self.by_hand}
        return {"when": self.trigger.id, **terms, **rest}


def term_in_full(word: type[Word], written: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """What is faulty stays as it was typed."""
    values = {name: written.get(name) if value is None else value for name, value in so_far(word, written).items()}
    for blank in word.blanks():
        if values[blank.name] is None and blank.is_amount and blank.field.is_required():
            values[blank.name] = blank.type(base=1)
    return long(word, values)
