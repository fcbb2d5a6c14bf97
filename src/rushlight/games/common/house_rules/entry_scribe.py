"""The scribe of a game whose entries have a field `rules`, and whose rules `running.py` fires."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rushlight.engine import Game, Play, Text
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.house_rules import bundle, following, using
from rushlight.games.common.house_rules.firing import Source
from rushlight.games.common.house_rules.keeping import as_written, keep_own_rules, own_rules, read_back
from rushlight.games.common.house_rules.rule import Rule
from rushlight.games.common.house_rules.scribe import ALL_RULES, Binds, Scribe
from rushlight.games.common.table.seats import Playable
from rushlight.packs import Pack, PackEntry, packs_of


class HouseRule(PackEntry):
    """A rule of the table itself. A game's subclass adds `rules`."""

    model_config = ALL_RULES

    binds: Binds = "everyone"
    about: Text = ""


class EntryScribe(Scribe):
    def __init__(self) -> None:
        super().__init__(packs=[self.table_pack], parts=[bundle.rules, using.rules, following.rules])

    def carried(self, play: Play, holder: Playable) -> Iterable[Source]:
        """The entries that they have: gear, skills, abilities, or a foe's own entry. It runs for every roll."""
        raise NotImplementedError

    def sources(self, play: Play, holder: Playable) -> Iterator[Source]:
        yield from self.carried(play, holder)
        for name, rules in self.own(play, holder).items():
            yield Source(name, rules, f"{name}#own")
        side = "characters" if isinstance(holder, Adventurer) else "foes"
        for entry in self.table_pack.at(play).values():
            if entry.binds in ("everyone", side):
                yield Source(entry.name, entry.rules, f"{entry.name}#table")

    def packs_with_rules(self, game: Game) -> list[Pack[Any]]:
        return [pack for pack in packs_of(game).values() if "rules" in pack.model.model_fields]

    def rules_of(self, entry: Any) -> Sequence[Rule]:
        rules: Sequence[Rule] = entry.rules
        return rules

    def with_rules(self, pack: Pack[Any], fields: Mapping[str, Any], rules: Sequence[Rule]) -> PackEntry:
        entry: PackEntry = pack.checked({**fields, "rules": as_written(rules)})
        return entry

    def own(self, play: Play, holder: Playable) -> Mapping[str, Sequence[Rule]]:
        return {name: read_back(self.rule, written) for name, written in own_rules(play, holder).items()}

    def give(self, play: Play, holder: Playable, name: str, rules: Sequence[Rule], replacing: str) -> None:
        if replacing:
            following.keep_count(play, holder, f"{replacing}#own", self.own(play, holder)[replacing], rules)
            following.rename(play, holder, f"{replacing}#own", f"{name}#own")
        kept = {each: written for each, written in own_rules(play, holder).items() if each != replacing}
        keep_own_rules(play, holder, kept | {name: as_written(rules)})
        instead = f", in place of {replacing}" if replacing and replacing != name else ""
        play.tell(f"{holder.name} has {name}{instead}. {self.text_of(rules)}", tone="aside")

    def take(self, play: Play, holder: Playable, name: str) -> None:
        following.keep_count(play, holder, f"{name}#own", self.own(play, holder)[name], ())
        keep_own_rules(play, holder, {each: rules for each, rules in own_rules(play, holder).items() if each != name})
        play.tell(f"{holder.name} no longer has {name}.", tone="aside")
