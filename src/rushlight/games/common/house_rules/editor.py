"""The editor's side of the server. It lays a draft out as a sentence with blanks, and lists only what fits.

The client knows no vocabulary. It draws this, and sets values in the draft at the paths that it is given.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ValidationError

from rushlight.engine import Model, Play
from rushlight.engine.models import explained
from rushlight.games.common.house_rules.amounts import Dice
from rushlight.games.common.house_rules.blanks import Blank
from rushlight.games.common.house_rules.drafts import Draft, term_in_full
from rushlight.games.common.house_rules.fitting import can_be_read, fits
from rushlight.games.common.house_rules.moments import Ending
from rushlight.games.common.house_rules.rule import ACTIVE, MOST_TERMS
from rushlight.games.common.house_rules.scribe import Scribe
from rushlight.games.common.house_rules.sentences import Phrase
from rushlight.games.common.house_rules.terms import NOUNS, so_far
from rushlight.games.common.house_rules.words import SLOTS, Condition, Slot, Word, filled
from rushlight.games.common.table.seats import Playable
from rushlight.wording import capitalised, titled

Path = tuple[str | int, ...]


class RuleEdit(Model):
    path: Path
    value: Any = None


class RuleOption(Model):
    label: str
    help: str = ""
    value: Any = None
    edits: tuple[RuleEdit, ...] = ()
    """What else choosing it sets."""
    opens: str = ""
    """The part whose blanks are then to be filled in."""


class RuleBlank(Model):
    path: Path
    label: str
    kind: Literal["one", "many", "number", "yes", "text"]
    help: str = ""
    options: tuple[RuleOption, ...] = ()
    open: bool = False
    """Any other name may be typed."""
    least: int | None = None
    most: int | None = None


class RulePart(Model):
    """Some words of the sentence. Those that only join the others have no id."""

    text: str
    id: str = ""
    help: str = ""
    blanks: tuple[RuleBlank, ...] = ()
    removal: RuleEdit | None = None
    """With no value, it takes the item out of its list."""
    fault: str = ""


class RuleMenu(Model):
    label: str
    options: tuple[RuleOption, ...]


class RuleSentence(Model):
    draft: dict[str, Any]
    parts: tuple[RulePart, ...]
    menus: tuple[RuleMenu, ...]
    further: tuple[RuleBlank, ...]


@dataclass(frozen=True)
class Editor:
    play: Play
    scribe: Scribe
    draft: Draft
    siblings: Sequence[Draft]
    holder: Playable | None
    pack: str

    def sentence(self) -> RuleSentence:
        menus = [*(self._terms_menu(slot) for slot in SLOTS), self._whom_menu(), self._durations_menu()]
        further = [RuleBlank(path=("by_hand",), label="Anything else, to do by hand", kind="text")]
        if self.scribe.may_fire_unasked and self.draft.terms["cost"] and self.draft.trigger.timing != "use":
            further.append(RuleBlank(path=("unasked",), label="Pay for it without asking", kind="yes"))
        return RuleSentence(
            draft=self.draft.in_full(),
            parts=tuple(map(self._part, self.draft.wording.phrases())),
            menus=tuple(menu for menu in menus if menu.options),
            further=tuple(further),
        )

    # The sentence

    def _part(self, phrase: Phrase) -> RulePart:
        draft, text = self.draft, phrase.text
        for slot in SLOTS:
            if slot == phrase.part and phrase.place is not None:
                return self._term(text, slot, phrase.place)
        if phrase.part == "when":
            return RulePart(text=text, id="when", blanks=(_one_of(("when",), "When", self._triggers()),))
        if phrase.part == "on":
            blank, removal = _one_of(("on",), "Who", self._others()), RuleEdit(path=("on",), value="you")
            return RulePart(text=text, id="on", blanks=(blank,), removal=removal)
        if phrase.part == "lasts" and draft.lasts:
            blanks = [_one_of(("lasts",), "How long", self._durations())]
            if (span := draft.vocabulary.spans.get(str(draft.lasts.get("unit")))) and "{count" in span.lasting:
                blanks.append(RuleBlank(path=("lasts", "count"), label="How many", kind="number", least=1, most=1000))
            removal = RuleEdit(path=("lasts",), value="")
            if not blanks[0].options:
                return RulePart(text=text, id="lasts", removal=removal, fault="This trigger takes no duration.")
            return RulePart(text=text, id="lasts", blanks=tuple(blanks), removal=removal)
        return RulePart(text=text)

    def _term(self, text: str, slot: Slot, place: int) -> RulePart:
        word, written = self.draft.terms[slot][place]
        values = term_in_full(word, written)[word.id]
        blanks = (self._blanks(each, (slot, place, word.id, each.name), values[each.name]) for each in word.blanks())
        return RulePart(
            text=text,
            id=f"{slot} {place}",
            help=help_of(word),
            blanks=tuple(blank for some in blanks for blank in some),
            removal=RuleEdit(path=(slot, place)),
            fault=self._fault(word, values),
        )

    def _fault(self, word: type[Word], values: Mapping[str, Any]) -> str:
        if not self._fits(word, lasts=bool(self.draft.lasts)):
            remedy = "Add a duration, or remove it." if self._fits(word, lasts=True) else "Remove it, or change that."
            return f"This can never apply after “{self.draft.trigger.says}”. {remedy}"
        try:
            word.model_validate({name: value for name, value in values.items() if value is not None})
        except ValidationError as error:
            empty = [each.label for each in word.blanks() if each.field.is_required() and not values[each.name]]
            return f"Fill in “{empty[0]}”." if empty else explained(error)
        return ""

    def _blanks(self, blank: Blank, path: Path, value: Any) -> Iterator[RuleBlank]:
        shown = RuleBlank(path=path, label=blank.label, help=blank.field.description or "", kind="text")
        if blank.is_amount:
            yield from self._amount(blank, path, value if isinstance(value, dict) else {})
        elif (options := self._options(blank)) is not None:
            known = [option.value for option in options]
            given = value if isinstance(value, list) else [value]
            options += [
                RuleOption(label=each, value=each)
                for each in given
                if each and isinstance(each, str) and each not in known
            ]
            if not blank.many and blank.field.default in (None, "") and "" not in known:
                options.insert(0, RuleOption(label="None", value=blank.field.default))
            is_open = bool(blank.among and blank.among.open)
            yield shown.but(kind="many" if blank.many else "one", options=options, open=is_open)
        elif blank.type is bool:
            yield shown.but(kind="yes")
        elif blank.type is int:
            yield shown.but(kind="number", least=blank.bound("ge"), most=blank.bound("le"))
        else:
            yield shown.but(kind="many", open=True) if blank.many else shown

    def _options(self, blank: Blank) -> list[RuleOption] | None:
        if blank.among:
            names = blank.among.at(self.play, self.holder)
            return [RuleOption(label=titled(name) if name.islower() else name, value=name) for name in names]
        if blank.is_period:
            spans = self.draft.vocabulary.spans.values()
            return [RuleOption(label=capitalised(span.id), value=span.id) for span in spans if span.each]
        return [RuleOption(label=blank.label_of(each), value=each) for each in blank.literals] or None

    def _amount(self, blank: Blank, path: Path, value: Mapping[str, Any]) -> Iterator[RuleBlank]:
        def number(name: str, label: str, least: int = -100) -> RuleBlank:
            return RuleBlank(path=(*path, name), label=label, kind="number", least=least, most=100)

        if issubclass(blank.type, Dice):
            yield RuleBlank(path=(*path, "dice"), label="Dice", kind="text", help="Such as 2d6. It can be left empty.")
        yield number("base", "Plus" if value.get("dice") else blank.label)
        measures = self.draft.vocabulary.measures.values()
        readable = [each for each in measures if can_be_read(each, self.draft.trigger, self.draft.words("do"))]
        if readable or value.get("of"):
            options = [RuleOption(label=capitalised(each.says), value=each.id) for each in readable]
            yield _one_of((*path, "of"), "It grows with", [RuleOption(label="Nothing", value=""), *options])
        if value.get("of"):
            yield from (number("each", "By this much"), number("per", "For this many points", 1))

    # What can be added

    @property
    def _can_follow(self) -> bool:
        return any(sibling.lasts for sibling in self.siblings)

    def _fits(self, word: type[Word], *, lasts: bool) -> bool:
        return fits(word, self.draft.trigger, self.draft.words("do"), lasts=lasts)

    def _triggers(self) -> Iterator[RuleOption]:
        for trigger in self.draft.vocabulary.triggers.values():
            if (not trigger.packs or self.pack in trigger.packs) and (trigger.moment is not Ending or self._can_follow):
                yield RuleOption(label=trigger.says, value=trigger.id)

    def _terms_menu(self, slot: Slot) -> RuleMenu:
        present = self.draft.words(slot)
        words = self.draft.vocabulary.words[slot].values() if len(present) < MOST_TERMS else ()
        fresh = (word for word in words if word not in present or (word.blanks() and slot != "cost"))
        return RuleMenu(label=capitalised(NOUNS[slot]), options=tuple(filter(None, map(self._addition, fresh))))

    def _addition(self, word: type[Word]) -> RuleOption | None:
        draft, slot, place = self.draft, word.slot, len(self.draft.terms[word.slot])
        if (word.packs and self.pack not in word.packs) or not self.scribe.has_a_use_for(word.id):
            return None
        wanted = [each.among for each in word.blanks() if each.field.is_required() and each.among]
        if any(not (among.open or among.at(self.play, self.holder)) for among in wanted):
            return None
        if (word.id == ACTIVE and not self._can_follow) or (
            draft.unasked and issubclass(word, Condition) and word.asks
        ):
            return None
        edits = [RuleEdit(path=(slot, place), value=term_in_full(word, {}))]
        label = capitalised(word.worded(so_far(word, {}), draft.vocabulary))
        if not self._fits(word, lasts=bool(draft.lasts)):
            if not (self._fits(word, lasts=True) and (duration := next(self._durations(), None))):
                return None
            edits.append(RuleEdit(path=("lasts",), value=duration.value))
            label += ", for a time"
        opens = f"{slot} {place}" if word.blanks() else ""
        return RuleOption(label=label, help=help_of(word), edits=tuple(edits), opens=opens)

    def _others(self) -> Iterator[RuleOption]:
        trigger = self.draft.trigger
        if trigger.timing == "always" or not self.scribe.acts_on_others:
            return
        if trigger.other:
            yield RuleOption(label=capitalised(trigger.other), value="other")
        for group in self.draft.vocabulary.groups.values():
            if can_be_read(group, trigger):
                yield RuleOption(label=capitalised(group.says), value=group.id)

    def _durations(self) -> Iterator[RuleOption]:
        vocabulary, count = self.draft.vocabulary, (self.draft.wording.lasts or (1,))[0]
        for span in vocabulary.spans.values() if self.draft.trigger.timing != "always" else ():
            if span.lasting:
                lasts = {"count": count if "{count" in span.lasting else 1, "unit": span.id}
                yield RuleOption(label=capitalised(filled(span.lasting, lasts, vocabulary)), value=lasts)

    def _whom_menu(self) -> RuleMenu:
        return _setting("Someone else", "on", self._others() if self.draft.on == "you" else ())

    def _durations_menu(self) -> RuleMenu:
        return _setting("Duration", "lasts", () if self.draft.lasts else self._durations())


def help_of(word: type[Word]) -> str:
    return " ".join((word.__doc__ or "").split())


def _one_of(path: Path, label: str, options: Iterable[RuleOption]) -> RuleBlank:
    return RuleBlank(path=path, label=label, kind="one", options=tuple(options))


def _setting(label: str, part: str, options: Iterable[RuleOption]) -> RuleMenu:
    def setting(option: RuleOption) -> RuleOption:
        has_a_count = part == "lasts" and any(map(str.isdigit, option.label))
        return option.but(edits=[RuleEdit(path=(part,), value=option.value)], opens=part if has_a_count else "")

    return RuleMenu(label=label, options=tuple(map(setting, options)))
