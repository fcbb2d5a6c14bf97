"""What the editor needs to know about Torchbearer: who holds rules, patterns to start from, and a sample roll."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from rushlight.engine import GM_ONLY, Play, Refused
from rushlight.games.common.game_data.house_packs import EntriesWritten
from rushlight.games.common.house_rules import EntryScribe, Moment, Rule, Sample, Source, consult, supposing
from rushlight.games.common.house_rules.running import sources_of
from rushlight.games.common.table.seats import Playable
from rushlight.games.torchbearer.characters.creatures import Character, Creature
from rushlight.games.torchbearer.house_rules.holding import carried
from rushlight.games.torchbearer.house_rules.moments import Testing
from rushlight.games.torchbearer.house_rules.rule import TorchbearerRule
from rushlight.games.torchbearer.packs import ARMOUR, GEAR, HOUSE_RULES, WEAPONS
from rushlight.games.torchbearer.rolls.forecast import forecast
from rushlight.games.torchbearer.rolls.pools import counted_up
from rushlight.games.torchbearer.rolls.test import Plan, Test
from rushlight.packs import Pack, PackEntry
from rushlight.wording import clipped, listed

_SAMPLE_OB = 3
_NEEDS_A_CONFLICT = ("fight", "conflict", "action", "against", "for disposition", "their weapon", "hit points", "throw")
_REACH = {
    "gear": "Everyone who carries it plays by the new rules at once. Its slots and tags change only for new ones.",
    "weapons": "Adventurers who carry one play by the change at once. Monsters keep the weapons they came with.",
    "armour": "Whoever wears it plays by the change at once.",
    "spells": "Every casting from now on plays by the change. An effect that is already running keeps its old rules.",
    "monsters": "Monsters of this name on the table get the new rules too, unless you have changed theirs.",
    "twists": "It applies from the next time that this twist is rolled.",
    "skills": "Everyone who has the skill plays by the change at once.",
    HOUSE_RULES.id: "Everyone whom it binds plays by the change at once.",
}


class TorchbearerScribe(EntryScribe):
    rule = TorchbearerRule
    table_pack = HOUSE_RULES
    patterns = {
        "A bonus to a skill": [{"when": "test", "if": "skill", "do": "dice"}],
        "A bonus to an action": [{"when": "test", "if": ["action", "fight"], "do": "successes"}],
        "A bonus when the story allows": [{"when": "test", "if": "fiction", "do": "dice"}],
        "A reroll, once a session": [{"when": "rolled", "cost": {"uses": "session"}, "do": "reroll"}],
        "A cure, once an adventure": [{"when": "use", "cost": {"uses": "adventure"}, "do": "remove condition"}],
        "A chance to stop a blow": [{"when": "struck", "if": ["fight", "chance"], "do": "absorb"}],
        "A light for a few turns": [
            {"when": "use", "cost": {"uses": "adventure phase"}, "do": "shine", "lasts": "3 turns"}
        ],
    }

    def carried(self, play: Play, holder: Playable) -> Iterable[Source]:
        return carried(play, holder) if isinstance(holder, Creature) else ()

    def holders(self, play: Play) -> Sequence[Playable]:
        return play.all(Creature)

    def reach(self, play: Play, pack: Pack[Any], name: str) -> str:
        return _REACH.get(pack.id) or super().reach(play, pack, name)

    def sample(self, play: Play, holder: Playable, source: Source) -> Sample | None:
        if not isinstance(holder, Creature):
            return None
        skill = _skill_for(holder, source.rules)
        test = Test(actor=holder.id, roller=holder.name, skill=skill, ob=_SAMPLE_OB)
        others = [each for each in sources_of(play, holder) if each.name != source.name]
        without, with_it = (consult(play, Testing(holder, test), others) for _ in range(2))
        if len(supposing(play, with_it, source).fired) == len(without.fired):
            return None
        try:
            before, after = (
                partial(forecast, test, counted_up(play, test, Plan(), at), None) for at in (without, with_it)
            )
        except Refused:
            return None
        return Sample(f"{holder.name}’s {skill} at Ob {_SAMPLE_OB}", before, after)

    def faults(self, play: Play, rules: Sequence[Rule], holder: Playable | None) -> Iterator[str]:
        for rule in rules:
            acts_now = [verb for verb in rule.verbs if not (rule.lasts and verb.standing)]
            cannot_wait = any(verb.moment() is not Moment for verb in acts_now)
            if rule.trigger.timing == "event" and cannot_wait and any(each.asks for each in rule.conditions):
                yield f"“{rule.trigger.says}”, play cannot stop to ask the table. Choose another condition."
            peace = next((each for each in rule.conditions if each.id == "no conflict"), None)
            if peace and (war := next((each for each in rule.words if each.id in _NEEDS_A_CONFLICT), None)):
                yield f"“{rule.said(war)}” needs a conflict, and the rule also says “{rule.said(peace)}”."

    def rules_to_check(self, pack: Pack[Any], entry: Any) -> Sequence[Rule]:
        """A monster's weapons and a spell's weapon have rules of their own."""
        weapons = (*getattr(entry, "weapons", ()), getattr(entry, "weapon", None))
        return (*entry.rules, *(rule for weapon in weapons for rule in getattr(weapon, "rules", ())))

    def with_rules(self, pack: Pack[Any], fields: Mapping[str, Any], rules: Sequence[Rule]) -> PackEntry:
        _require_in_place(str(fields.get("name")), rules, pack.id)
        return super().with_rules(pack, fields, rules)


def _skill_for(creature: Creature, rules: Sequence[Rule]) -> str:
    """The one that the rules name, or else Fighter for a conflict, or else their best."""
    if not isinstance(creature, Character):
        return "Nature"
    words = [word for rule in rules for word in rule.words]
    named = [
        name for word in words for name in (*getattr(word, "skills", ()), getattr(word, "instead_of", None)) if name
    ]
    if not named and any(word.id in ("action", "fight", "favoured") for word in words):
        return "Fighter"
    return max(named or creature.skills or ["Health"], key=creature.rating)


def _require_in_place(name: str, rules: Sequence[Rule], pack: str) -> None:
    if pack == "twists" and any(rule.when != "twist" and not rule.follows_another for rule in rules):
        why = "Nobody holds a twist, so its rules start when it falls, or apply while its effect lasts."
        raise Refused(f"{name} could never work. {why}")


rules = TorchbearerScribe()


@rules.hook
def refuse_what_is_out_of_place(play: Play, event: EntriesWritten) -> None:
    for entry in event.entries:
        _require_in_place(entry.name, getattr(entry, "rules", ()), event.pack.id)


@rules.hook
def say_that_it_needs_gear(play: Play, event: EntriesWritten) -> None:
    """A weapon or armour is only a card, and a GM would look for it in vain under Take gear."""
    if not (field := {WEAPONS.id: "weapon", ARMOUR.id: "armour"}.get(event.pack.id)):
        return
    carried_as = {getattr(each, field) for each in GEAR.at(play).values()}
    if names := [each.name for each in event.entries if each.name not in carried_as]:
        remedy = f"Under Game data, write an entry of the gear and choose it as that entry’s {field}."
        play.tell(
            f"No adventurer can carry {clipped(listed(names, 'or'), 200)} yet. {remedy}", to=GM_ONLY, tone="aside"
        )
