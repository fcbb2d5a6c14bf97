"""When rules are edited or dropped, spent uses stay with their rule, and a chance to use the old one lapses."""

from collections.abc import Sequence

from rushlight.engine import Bundle, Play
from rushlight.games.common.game_data.house_packs import PackChanged
from rushlight.games.common.house_rules.firing import Source
from rushlight.games.common.house_rules.keeping import SpentUses, as_written, hand_over, keep_spent, spent_by
from rushlight.games.common.house_rules.plain_words import Uses
from rushlight.games.common.house_rules.rule import Rule
from rushlight.games.common.house_rules.running import MayUse
from rushlight.games.common.house_rules.scribe import scribe_of
from rushlight.games.common.table.seats import Playable
from rushlight.packs import find_pack

rules = Bundle()


def keep_count(play: Play, holder: Playable, key: str, before: Sequence[Rule], now: Sequence[Rule]) -> None:
    """Uses are counted by a sentence's place in its entry, which an edit can change."""
    if list(before) == list(now):
        return
    play.remove(*play.all(MayUse, lambda each: (each.holder, each.key) == (holder.id, key)))
    if not now:
        hand_over(play, key, holder, None)
        return
    key_of, spent = Source("", (), key).key_of, dict(spent_by(play, holder))
    counts = {place: spent.pop(key_of(place)) for place in range(len(before)) if key_of(place) in spent}
    for place, count in counts.items():
        new = _new_place(place, before, now)
        if new is not None and (periods := [each.per for each in now[new].costs if isinstance(each, Uses)]):
            spent[key_of(new)] = count.but(per=periods[0])
    if counts:
        keep_spent(play, holder, spent)


def _new_place(place: int, before: Sequence[Rule], now: Sequence[Rule]) -> int | None:
    """Sentences that were reworded are paired off in their order."""
    if before[place] in now:
        return place if place < len(now) and now[place] == before[place] else now.index(before[place])
    old = [number for number, rule in enumerate(before) if rule.costs and rule not in now]
    new = [number for number, rule in enumerate(now) if rule.costs and rule not in before]
    return dict(zip(old, new, strict=False)).get(place)


def rename(play: Play, holder: Playable, key: str, new_key: str) -> None:
    if key != new_key:
        play.remove(*play.all(MayUse, lambda each: (each.holder, each.key) == (holder.id, key)))
        hand_over(play, key, holder, holder, new_key)


@rules.hook
def follow_an_edited_entry(play: Play, event: PackChanged) -> None:
    scribe, pack = scribe_of(play.game), find_pack(play.game, event.pack)
    if pack.secret or pack not in scribe.packs_with_rules(play.game):
        return
    entries = pack.at(play)
    edited = [name for name in event.names if name in event.before]
    concerned = {each.holder for each in play.all(SpentUses)} | {each.holder for each in play.all(MayUse)}
    for holder in (each for each in scribe.holders(play) if each.id in concerned):
        for name in edited:
            before = scribe.rules_of(event.before[name])
            now = scribe.rules_of(entries[name]) if name in entries else ()
            if pack is scribe.table_pack:
                # Other dropped entries stay with whoever holds them.
                keep_count(play, holder, f"{name}#table", before, now if name in list(entries) else ())
            else:
                for key in _keys(play, holder, name, before, now):
                    keep_count(play, holder, key, before, now)


def _keys(play: Play, holder: Playable, name: str, before: Sequence[Rule], now: Sequence[Rule]) -> list[str]:
    """Another pack may have an entry of that name, so the rules must match too."""
    sources, chances = scribe_of(play.game).sources(play, holder), play.all(MayUse)
    keys = {each.key for each in sources if each.name == name and list(each.rules) == list(now)}
    old = (holder.id, name, as_written(before))
    return sorted(keys | {each.key for each in chances if (each.holder, each.name, each.rules) == old})
