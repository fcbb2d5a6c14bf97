"""One game's closed list of triggers, conditions, costs, verbs and spans."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import Any, TypeVar

from rushlight.engine import Play
from rushlight.games.common.house_rules.moments import Moment, Reading, Span, Timing, Trigger
from rushlight.games.common.house_rules.words import SLOTS, Slot, Word
from rushlight.games.common.table.seats import Playable

W = TypeVar("W", bound=type[Word])
M = TypeVar("M", bound=type[Moment])
Measure = TypeVar("Measure", bound=Callable[[Play, Any], int])
Group = TypeVar("Group", bound=Callable[[Play, Any], Iterable[Playable]])


@dataclass
class _Declared:
    triggers: dict[str, Trigger] = field(default_factory=dict)
    words: dict[Slot, dict[str, type[Word]]] = field(default_factory=lambda: {slot: {} for slot in SLOTS})
    measures: dict[str, Reading] = field(default_factory=dict)
    groups: dict[str, Reading] = field(default_factory=dict)


class Vocabulary:
    def __init__(
        self, spans: Iterable[Span] = (), *, words_in: Iterable[str] = (), shared: "Vocabulary | None" = None
    ) -> None:
        """`words_in` names the modules that declare its words. They act on packs that hold rules, so they load late."""
        self.spans = {span.id: span for span in spans}
        self._modules, self._shared, self._own = tuple(words_in), shared, _Declared()

    # Declaring

    def trigger(
        self, id: str, says: str, timing: Timing, *, other: str = "", packs: tuple[str, ...] = ()
    ) -> Callable[[M], M]:
        def declare(moment: M) -> M:
            self._own.triggers[id] = Trigger(id, says, moment, timing, other, packs)
            return moment

        return declare

    def word(self, id: str, says: str) -> Callable[[W], W]:
        def declare(word: W) -> W:
            word.id, word.says = id, says
            self._own.words[word.slot][id] = word
            return word

        return declare

    def measure(self, id: str, says: str) -> Callable[[Measure], Measure]:
        """Declare `function(play, at)`, a number that an amount can grow with."""

        def declare(function: Measure) -> Measure:
            self._own.measures[id] = Reading(id, says, function)
            return function

        return declare

    def group(self, id: str, says: str) -> Callable[[Group], Group]:
        """Declare `function(play, at)`, those on whom a rule can act all at once."""

        def declare(function: Group) -> Group:
            self._own.groups[id] = Reading(id, says, function)
            return function

        return declare

    # Reading

    @cached_property
    def _all(self) -> _Declared:
        for module in self._modules:
            import_module(module)
        own, shared = self._own, self._shared._all if self._shared else _Declared()
        return _Declared(
            _joined(own.triggers, shared.triggers),
            {slot: _joined(self._in_order(own.words[slot]), shared.words[slot]) for slot in SLOTS},
            _joined(own.measures, shared.measures),
            _joined(own.groups, shared.groups),
        )

    def _in_order(self, words: dict[str, type[Word]]) -> dict[str, type[Word]]:
        """Menus follow `words_in`, whichever of those modules happened to be imported first."""
        places = {module: place for place, module in enumerate(self._modules)}
        return dict(sorted(words.items(), key=lambda pair: places.get(pair[1].__module__, len(places))))

    @cached_property
    def triggers(self) -> dict[str, Trigger]:
        return self._all.triggers

    @cached_property
    def words(self) -> dict[Slot, dict[str, type[Word]]]:
        return self._all.words

    @cached_property
    def measures(self) -> dict[str, Reading]:
        return self._all.measures

    @cached_property
    def groups(self) -> dict[str, Reading]:
        return self._all.groups


def _joined(own: dict[str, Any], shared: dict[str, Any]) -> dict[str, Any]:
    """A game's own come first, and may take a shared word's place."""
    return own | {key: value for key, value in shared.items() if key not in own}
