"""Where a rule's holder stands: their place in a conflict, their opponent, and the item that the rule is on."""

from typing import Any, TypedDict, cast

from rushlight.engine import Play
from rushlight.games.common.house_rules import Firing, Moment
from rushlight.games.common.table.seats import Playable
from rushlight.games.torchbearer.characters.creatures import Creature, Item
from rushlight.games.torchbearer.conflicts.conflict import Conflict, Fighter, Side, other, under_way
from rushlight.games.torchbearer.house_rules.moments import Weighing
from rushlight.games.torchbearer.packs import Action, ConflictType
from rushlight.games.torchbearer.rolls.test import Test


class Facing(TypedDict, total=False):
    other: Creature | None
    action: Action
    against: Action


def subject_of(firing: Firing) -> Creature:
    return cast(Creature, firing.subject)


def item_of(firing: Firing) -> Item | None:
    return next((item for item in cast(Creature, firing.holder).items if item.id == firing.source.about), None)


def fighter_of(play: Play, creature: Playable | None) -> Fighter | None:
    """Of a group of monsters, it is the one whose action is face up, or else the first who stands."""
    conflict = under_way(play)
    if not (conflict and creature):
        return None
    theirs = [each for each in conflict.fighters if each.creature == creature.id]
    if len(theirs) > 1:
        acting = [bout.of(theirs[0].side).fighter for bout in conflict.bouts[-1:] if conflict.stage == "acting"]
        theirs.sort(key=lambda each: (each.id not in acting, not each.hp))
    return theirs[0] if theirs else None


def fighters_meant(firing: Firing) -> list[Fighter]:
    """Those who still stand. A rule that acts on a whole group reaches each of a band of monsters."""
    conflict, subject = under_way(firing.play), firing.subject
    if conflict and firing.rule.on in firing.rule.vocabulary.groups:
        return [each for each in conflict.fighters if each.creature == subject.id and each.hp]
    fighter = fighter_of(firing.play, subject)
    return [fighter] if fighter and fighter.hp else []


def kind_of_conflict(play: Play, at: Moment) -> ConflictType | None:
    if isinstance(at, Weighing):
        return at.kind
    conflict = under_way(play)
    return conflict.type if conflict and any(each.creature == at.holder.id for each in conflict.fighters) else None


def in_the_bout(play: Play, conflict: Conflict, side: Side) -> Facing:
    mine, theirs = conflict.bouts[-1].of(side), conflict.bouts[-1].of(other(side))
    opponent = play.maybe(Creature, conflict.fighter(theirs.fighter).creature)
    return {"other": opponent, "action": mine.action, "against": theirs.action}


def in_the_test(play: Play, test: Test) -> Facing:
    intent: Any = test.intent
    if (intent.is_action or intent.is_disposition) and (conflict := under_way(play)):
        if intent.is_action and conflict.bouts:
            return in_the_bout(play, conflict, intent.side)
        return {"other": play.maybe(Creature, conflict.members(other(intent.side))[0].creature)}
    partner = play.maybe(Test, test.partner)
    return {"other": play.maybe(Creature, partner.actor if partner else getattr(intent, "target", None))}
