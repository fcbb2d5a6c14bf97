"""What a game tells the editor and the moves about where its rules are kept."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import ConfigDict

from rushlight.engine import Bundle, Game, Play, Preview, Refused
from rushlight.games.common.house_rules.firing import Source
from rushlight.games.common.house_rules.rule import MOST_RULES, Rule, belonging_together
from rushlight.games.common.table.seats import Playable
from rushlight.packs import Pack, PackEntry

Binds = Literal["everyone", "characters", "foes"]
ALL_RULES = ConfigDict(json_schema_extra={"x-all-rules": True})
"""For a pack's entry that is nothing but rules, so that the editor opens in place of a form."""


@dataclass(frozen=True)
class Sample:
    """One roll, without a rule and with it. The functions read no state, as those given to `declare` do not."""

    label: str
    without: Callable[[], Preview]
    with_it: Callable[[], Preview]


class Scribe(Bundle):
    """A game has one among its bundles. `EntryScribe` serves a game whose entries have a field `rules`."""

    rule: type[Rule]
    table_pack: Pack[Any]
    """The table's own house rules. Its entries have a field `binds`."""
    patterns: Mapping[str, Sequence[Mapping[str, Any]]] = {}
    """Common rules to start from, by name. They may leave blanks to fill in."""
    noun = "rule"
    most_rules = MOST_RULES
    may_fire_unasked = True
    acts_on_others = True
    """Whether a rule's `on` can name someone else."""
    worded_fields: tuple[str, ...] = ()
    """An entry's fields that the sentences of its rules cover."""

    def packs_with_rules(self, game: Game) -> list[Pack[Any]]:
        raise NotImplementedError

    def rules_of(self, entry: Any) -> Sequence[Rule]:
        raise NotImplementedError

    def with_rules(self, pack: Pack[Any], fields: Mapping[str, Any], rules: Sequence[Rule]) -> PackEntry:
        """An entry with those rules, and `fields` for the rest of it."""
        raise NotImplementedError

    def own(self, play: Play, holder: Playable) -> Mapping[str, Sequence[Rule]]:
        """What was written for this holder alone, by name."""
        raise NotImplementedError

    def give(self, play: Play, holder: Playable, name: str, rules: Sequence[Rule], replacing: str) -> None:
        raise NotImplementedError

    def take(self, play: Play, holder: Playable, name: str) -> None:
        raise NotImplementedError

    def sources(self, play: Play, holder: Playable) -> Iterable[Source]:
        """All whose rules `running.py` reads for them."""
        return ()

    def holders(self, play: Play) -> Sequence[Playable]:
        """Everyone who can hold rules."""
        return play.all(Playable)

    def why_unable(self, play: Play, holder: Playable) -> str:
        """What keeps them from taking up a rule's chance to fire, if anything does."""
        return ""

    def sample(self, play: Play, holder: Playable, source: Source) -> Sample | None:
        """A roll of theirs that those rules change, supposing that every condition holds. `play` is never committed."""
        return None

    def reach(self, play: Play, pack: Pack[Any], name: str) -> str:
        """A sentence on whom a change to that entry reaches."""
        return "Whoever has it plays by the change at once."

    def has_a_use_for(self, word: str) -> bool:
        """Two games may share a vocabulary. The editor offers no word that means nothing in this one."""
        return True

    def text_of(self, rules: Sequence[Rule]) -> str:
        return " ".join(rule.text for rule in rules)

    def together(self, rules: Sequence[Rule]) -> Sequence[Rule]:
        """Raises `ValueError` if they cannot be one entry's rules."""
        return belonging_together(rules)

    def rules_to_check(self, pack: Pack[Any], entry: Any) -> Sequence[Rule]:
        """Those of an uploaded entry's rules whose names the table must know."""
        return self.rules_of(entry)

    def faults(self, play: Play, rules: Sequence[Rule], holder: Playable | None) -> Iterable[str]:
        """Sentences on why the game cannot take these rules, beyond what each rule checks of itself."""
        return ()


@cache
def find_scribe(game: Game) -> Scribe | None:
    return next((bundle for bundle in game.bundles if isinstance(bundle, Scribe)), None)


def scribe_of(game: Game) -> Scribe:
    if scribe := find_scribe(game):
        return scribe
    raise Refused(f"{game.name} has no rules that can be written as data.")
