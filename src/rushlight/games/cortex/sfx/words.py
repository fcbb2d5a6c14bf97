"""SFX in the words of the editor that all games share. The words are made from the tables of verbs and triggers."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import Field, ValidationError, create_model

from rushlight.engine import Name, Play, Text
from rushlight.engine.findings import described
from rushlight.games.common import Playable, house_rules
from rushlight.games.common.house_rules import Among, Cost, Moment, Rule, Span, Vocabulary
from rushlight.games.common.house_rules.plain_words import Fiction, Uses
from rushlight.games.common.house_rules.rule import Lasts
from rushlight.games.common.house_rules.words import Word
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import COMPLICATION, STRESS, DieSize
from rushlight.games.cortex.sfx import phrasing
from rushlight.games.cortex.sfx.triggers import DURATIONS, TRIGGERS
from rushlight.games.cortex.sfx.verbs import ANOTHER, CHOSEN, EFFECT, EVERY, GM_POOL, LARGEST, SMALLEST, VERBS, Verb
from rushlight.games.cortex.sfx.vocabulary import Purpose, Sfx, Step, Then, Whom
from rushlight.games.cortex.table_rules import CortexRules

USE, BEFORE, ALWAYS, AFTER = "use", "before", "always", "after"
_TIMINGS = {BEFORE: "before", ALWAYS: "before", AFTER: "after"}

WORDS = Vocabulary(
    Span(name, says, "" if name in ("attack", "mended") else f"a {name}") for name, says in DURATIONS.items()
)
WORDS.trigger(BEFORE, "Before you roll, if you choose", "use")(Moment)
WORDS.trigger(AFTER, "Once your dice land, if you choose", "use")(Moment)
WORDS.trigger(USE, "When you choose", "use")(Moment)
WORDS.trigger(ALWAYS, "Whenever you roll", "use")(Moment)
for _name, _trigger in TRIGGERS.items():
    WORDS.trigger(_name, _trigger.says, "event")(Moment)


def _choice(title: str, names: Mapping[Any, str]) -> Any:
    return Field(title=title, json_schema_extra={"x-names": dict(names)})


def _knowing(*what: str) -> tuple[str, ...]:
    return tuple(name for name, trigger in TRIGGERS.items() if trigger.knows in what)


def trait_names(play: Play, holder: Playable | None) -> list[str]:
    """Those of the holder or, for a rule with no one holder, those that every character has. Then the sets."""
    sets = (holder.rules_at(play) if isinstance(holder, Actor) else play.one(CortexRules)).sets
    traits = [each for each in holder.traits if not each.afflicts] if isinstance(holder, Actor) else []
    own = [name for trait in traits for name in (trait.name, *trait.tags)]
    standard = [name for each in sets for name in each.standard]
    return [*(own if holder else standard), *(each.id for each in sets if not each.afflicts)]


def _names(*keywords: str, traits: bool = False, stress: bool = False) -> Among:
    """An SFX may name what its holder has yet to gain, so these are suggestions. The scribe checks the rest."""

    def names(play: Play, holder: Playable | None) -> list[str]:
        kinds = play.one(CortexRules).stress_kinds if stress else ()
        return [*kinds, *(trait_names(play, holder) if traits else ()), *keywords]

    return Among(names, "traits" if traits else "kinds of stress", open=True)


_ON_A_SHEET = _names(STRESS, COMPLICATION, traits=True, stress=True)
_AMONG = {
    "die": _names(LARGEST, SMALLEST, CHOSEN, traits=True),
    "any": _ON_A_SHEET,
    "trait": _names(EVERY, ANOTHER, traits=True),
    "ailment": _names(STRESS, COMPLICATION, EVERY, stress=True),
    "complication": _names(CHOSEN, stress=True),
    "hit": _names(stress=True),
    "stress": _names(stress=True),
}
_WAYS = {0: "always"} | {way: f"as choice {way}" for way in range(1, 5)}
_PURPOSES = {each: phrasing.purposes([each], ()) for each in get_args(Purpose)}
_DIE = Field(title="Die", json_schema_extra={"format": "die"})
_Some = Field(min_length=1, max_length=12)
InThePool = Annotated[tuple[Name, ...], _names(traits=True), _Some]
OnASheet = Annotated[tuple[Name, ...], _ON_A_SHEET, _Some]
Kinds = Annotated[tuple[Name, ...], _AMONG["stress"], Field(max_length=12)]


class Asked(house_rules.Condition):
    """Its blanks are fields of an SFX's condition. `names`, or no blank, stands for the field of the word's name."""

    def fields(self) -> dict[str, Any]:
        return {self.id if name == "names" else name: value for name, value in self} or {self.id: True}

    @classmethod
    def worded(cls, values: Mapping[str, Any], vocabulary: Vocabulary) -> str:
        said = {
            name: phrasing.subject(each) if isinstance(each, tuple) and each else each for name, each in values.items()
        }
        return super().worded(said, vocabulary)


@WORDS.word("purpose", "the roll is to {purpose}")
class ForAPurpose(Asked):
    """What the roll is for, and which kinds of stress."""

    purpose: Annotated[tuple[Purpose, ...], Field(min_length=1), _choice("It is to", _PURPOSES)] = ("stress",)
    stress: Annotated[Kinds, Field(title="Only this stress")] = ()

    only_when = (*_TIMINGS, USE, *_knowing("aim", "roll"))

    @classmethod
    def worded(cls, values: Mapping[str, Any], vocabulary: Vocabulary) -> str:
        purposes = phrasing.purposes(values["purpose"], values["stress"] or ()) if values["purpose"] else "…"
        return f"the roll is to {purposes}"


@WORDS.word("stress", "it is {stress}")
class OfAKind(Asked):
    """The stress or complication is one of these."""

    stress: Annotated[Kinds, Field(min_length=1)]

    only_when = _knowing("kind", "aim", "roll")


@WORDS.word("holds", "the pool has {names}")
class Holding(Asked):
    """One of these traits, sets or keywords is enough."""

    names: Annotated[InThePool, Field(title="One of")]

    only_when = (*_TIMINGS, USE, *_knowing("roll"))


@WORDS.word("lacks", "the pool is without {names}")
class Lacking(Asked):
    """It has none of these traits, sets or keywords."""

    names: Annotated[InThePool, Field(title="None of")]

    only_when = Holding.only_when


@WORDS.word("has", "you have {names}")
class Having(Asked):
    """One of these is on your sheet."""

    names: Annotated[OnASheet, Field(title="One of")]


@WORDS.word("has_no", "you are without {names}")
class NotHaving(Asked):
    """None of these is on your sheet."""

    names: Annotated[OnASheet, Field(title="None of")]


@WORDS.word("foe_has", "the foe has {names}")
class FoeHaving(Asked):
    """One of these is on your opponent’s sheet."""

    names: Annotated[OnASheet, Field(title="One of")]

    only_when = (*_TIMINGS, *(name for name, trigger in TRIGGERS.items() if trigger.brings == "foe"))


@WORDS.word("at_least", "that trait is d{at_least} or more")
class Large(Asked):
    """A smaller die does not count for the other conditions."""

    at_least: Annotated[DieSize, _DIE] = 8


@WORDS.word("no_plot_points", "you have no PP")
class Penniless(Asked):
    """You have no plot points left."""


@WORDS.word("hitches", "{hitches} or more of your dice show 1")
class Hitched(Asked):
    """Your dice show so many 1s."""

    hitches: Annotated[int, Field(ge=1, le=9, title="How many")] = 1

    only_when = (AFTER, *_knowing("roll"))


@WORDS.word("opposing_ones", "the opposition has rolled a 1")
class OpposingOnes(Asked):
    """The other side’s dice show a 1."""

    only_when = (AFTER, *_knowing("roll"))


@WORDS.word("fiction", "{what}")
class Judged(Fiction):
    """Something that only the table can judge."""

    what: Annotated[Text, Field(min_length=1, title="What must be so")]

    only_when = (USE, BEFORE, AFTER, *TRIGGERS)


class Done:
    """A word that stands for a step."""

    verb: ClassVar[Verb]

    @classmethod
    def worded(cls, values: Mapping[str, Any], vocabulary: Vocabulary) -> str:
        get = values.get
        said = phrasing.said(
            cls.verb, get("what") or (), get("size"), get("like") or "", get("among") or "", get("on") or ""
        )
        notes = [phrasing.LATER.get(get("then") or "", ""), f"choice {get('way')}" if get("way") else ""]
        return f"{said} ({', '.join(filter(None, notes))})" if any(notes) else said


def _blanks(verb: Verb) -> Iterator[tuple[str, Any, Any]]:
    if verb.what:
        marks = [
            Field(min_length=int(verb.needs_a_subject), max_length=12, title="Which"),
            _AMONG.get(verb.what, _names()),
        ]
        yield "what", Annotated[tuple[Name, ...], *marks], ... if verb.needs_a_subject else ()
    if verb.sized:
        yield "size", Annotated[DieSize, _DIE], 6
        yield "like", Annotated[str, _names(EFFECT, LARGEST, GM_POOL, traits=True), Field(title="Or as large as")], ""
    if verb.aimable:
        yield "on", Annotated[Whom, _choice("For", phrasing.WHOM)], "you"
    if verb.follows_a_win:
        yield "then", Annotated[Literal["success", "heroic"], _choice("When", phrasing.LATER)], "success"
    elif not verb.changes_a_roll:
        yield "then", Annotated[Then, _choice("When", phrasing.LATER)], "now"
    if verb.what == "trait":
        yield "among", Annotated[str, Field(title="One of a group is called")], ""
    yield "way", Annotated[Literal[0, 1, 2, 3, 4], _choice("It applies", _WAYS)], 0


def _fitting(verb: Verb) -> tuple[str, ...]:
    if verb.reach == "dice":
        return (AFTER,)
    return (BEFORE,) if "count" in verb.asks else tuple(_TIMINGS) if verb.follows_a_win else ()


def _declare(verb: Verb, slot: type[Word]) -> None:
    fields: dict[str, Any] = {name: (kind, default) for name, kind, default in _blanks(verb)}
    bases: Any = (Done, slot)
    # It has no source, and pydantic would search the whole stack of imports for some.
    config = {"use_attribute_docstrings": False}
    made = create_model(
        verb.id, __base__=bases, __doc__=verb.act.__doc__, __module__=__name__, __cls_kwargs__=config, **fields
    )
    word: Any = made
    word.verb, word.only_when = verb, _fitting(verb)
    WORDS.word(verb.id, phrasing.label(verb))(word)


_declare(VERBS["pay"], Cost)
WORDS.word(Uses.id, Uses.says)(Uses)


@WORDS.word("limit", "as a limit that the GM may trigger too")
class Limit(Cost):
    """It is a limit, and not an SFX."""

    limits = True


for _verb in VERBS.values():
    _declare(_verb, house_rules.Verb)
    if _verb.costs:
        _declare(_verb, Cost)


class SfxRule(Rule):
    vocabulary = WORDS

    def _faults(self) -> Iterator[str]:
        yield from super()._faults()
        given = [name for word in self.conditions for name, value in _fields_of(word).items() if value]
        if len(set(given)) < len(given) or sum(isinstance(word, Uses) for word in self.costs) > 1:
            yield "it says one thing twice. Put all the choices in one condition"
        try:
            self.as_sfx({"name": "SFX"}, Sfx)
        except ValidationError as error:
            fault = described(error.errors()).removesuffix(".")
            yield fault[:1].lower() + fault[1:]

    def as_sfx(self, fields: Mapping[str, Any], model: type[Sfx] = Sfx) -> Sfx:
        """`fields` give whatever is no part of the rule, such as its name."""
        uses = next((word for word in self.costs if isinstance(word, Uses)), None)
        condition = {name: value for word in self.conditions for name, value in _fields_of(word).items() if value}
        said = {
            "timing": _TIMINGS.get(self.when, "any"),
            "trigger": self.when if self.when in TRIGGERS else None,
            "unasked": self.unasked or self.when == ALWAYS,
            "limit": any(isinstance(word, Limit) for word in self.costs),
            "condition": condition,
            "costs": [_step(word) for word in self.costs if isinstance(word, Done)],
            "effects": list(map(_step, self.verbs)),
            "uses": uses.times if uses else 0,
            "per": uses.per if uses else "scene",
            "lasts": self.lasts.unit if self.lasts else None,
            "by_hand": self.by_hand,
        }
        return model.model_validate({**fields, **said})

    @classmethod
    def of(cls, sfx: Sfx) -> "SfxRule":
        """Its parts are sound already. What the editor would not write, it shows as a fault to mend."""
        timing = {"any": USE, "before": ALWAYS if sfx.unasked else BEFORE, "after": AFTER}[sfx.timing]
        costs = [_word(step, "cost") for step in sfx.costs if step.verb.costs]
        costs += [Uses(per=sfx.per, times=sfx.uses)] if sfx.uses else []
        # A boon that was filed as a cost happens first either way.
        verbs = [_word(step, "do") for step in (*(each for each in sfx.costs if not each.verb.costs), *sfx.effects)]
        rule = cls.model_validate({"when": USE, "by_hand": "…"})
        parts = {
            "when": sfx.trigger or timing,
            "conditions": tuple(_conditions(sfx)),
            "costs": (*costs, *[Limit()] * sfx.limit),
            "verbs": tuple(verbs),
            "lasts": Lasts(unit=sfx.lasts) if sfx.lasts else None,
            "unasked": sfx.unasked and bool(sfx.trigger),
            "by_hand": sfx.by_hand,
        }
        return rule.model_copy(update=parts)


def _fields_of(word: Word) -> dict[str, Any]:
    return word.fields() if isinstance(word, Asked) else {"phrase": dict(word)["what"]}


def _step(word: Word) -> dict[str, Any]:
    values = dict(word)
    return {"do": word.id, **values} | ({"size": None} if values.get("like") else {})


def _word(step: Step, slot: Literal["cost", "do"]) -> Word:
    word = WORDS.words[slot][step.do]
    return word.model_validate({name: value for name, value in step if name in word.model_fields and value is not None})


def _conditions(sfx: Sfx) -> Iterator[Word]:
    condition = sfx.condition
    for name, word in WORDS.words["if"].items():
        if word is OfAKind and (condition.purpose or not sfx.trigger):
            continue
        if word is not Judged and getattr(condition, name):
            yield word.model_validate(
                {field: getattr(condition, name if field == "names" else field) for field in word.model_fields}
            )
    if condition.phrase.strip():
        yield Judged(what=condition.phrase)
