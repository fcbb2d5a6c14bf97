"""Effects in a conflict: hit points, blows, armour, weapons and actions."""

from typing import Annotated, Literal

from rushlight.engine import Name
from rushlight.games.common.house_rules import Among, Amount, Firing, Moment, Verb
from rushlight.games.torchbearer.characters.creatures import Item
from rushlight.games.torchbearer.conflicts.actions import are_independent
from rushlight.games.torchbearer.conflicts.choices import disarm
from rushlight.games.torchbearer.conflicts.conflict import THROWING, Deed, change_hp, current, other, update
from rushlight.games.torchbearer.house_rules.dice import ONE, Standing, add_to
from rushlight.games.torchbearer.house_rules.facing import fighter_of, fighters_meant, item_of
from rushlight.games.torchbearer.house_rules.moments import (
    Disposing,
    Gripping,
    Piercing,
    Revealing,
    Shielding,
    Striking,
    Struck,
    Weighing,
)
from rushlight.games.torchbearer.house_rules.rule import WORDS
from rushlight.games.torchbearer.packs import ARMOUR, Action
from rushlight.games.torchbearer.rolls.test import Modifier
from rushlight.wording import counted, listed, with_minus


class OnFighters(Verb):
    def idle(self, at: Moment, firing: Firing) -> str:
        return "" if fighters_meant(firing) else f"{firing.subject.name} is not standing in a conflict."


@WORDS.word("might", "add {amount} to your Might")
class MoreMight(Standing):
    """It decides which conflicts can be started, and the successes for greater Might."""

    amount: Amount = ONE

    def act(self, at: Weighing, firing: Firing) -> None:
        add_to(at.more, firing, self.amount)


@WORDS.word("disposition", "start with {amount:+hit point/hit points}")
class MoreDisposition(Standing):
    """They are added to your own share, and to your side's disposition."""

    amount: Amount = ONE

    def act(self, at: Disposing, firing: Firing) -> None:
        add_to(at.more, firing, self.amount)


@WORDS.word("regain", "regain {amount:hit point/hit points}")
class Regain(Verb):
    """Never more than you started with, and not once you are out."""

    amount: Amount = ONE

    def idle(self, at: Moment, firing: Firing) -> str:
        hurt = any(each.hp < each.start for each in fighters_meant(firing))
        return "" if hurt and firing.amount(self.amount) > 0 else f"{firing.subject.name} has no hit points to regain."

    def act(self, at: Moment, firing: Firing) -> None:
        points = firing.amount(self.amount)
        firing.tell(f"{counted(points, 'hit point')} for {firing.subject.name}.")
        change_hp(firing.play, {each.id: points for each in fighters_meant(firing)})


@WORDS.word("lose", "lose {amount:hit point/hit points}")
class Lose(OnFighters):
    """Armour is no help, and nothing spills over to teammates."""

    amount: Amount = ONE

    def idle(self, at: Moment, firing: Firing) -> str:
        return super().idle(at, firing) if firing.amount(self.amount) > 0 else "That would take no hit points."

    def act(self, at: Moment, firing: Firing) -> None:
        points, fighters = firing.amount(self.amount), fighters_meant(firing)
        firing.tell(f"{counted(points, 'hit point')} from {listed(each.name for each in fighters)}.")
        change_hp(firing.play, {each.id: -points for each in fighters})


@WORDS.word("next action", "give {side} next action {amount:+D}")
class NextAction(Verb):
    """It works as a Maneuver's impeding or position does."""

    amount: Amount = Amount(base=-1)
    side: Literal["the other side’s", "your side’s"] = "the other side’s"

    def idle(self, at: Moment, firing: Firing) -> str:
        return "" if fighter_of(firing.play, firing.subject) else f"{firing.subject.name} is not in a conflict."

    def act(self, at: Moment, firing: Firing) -> None:
        conflict, fighter = current(firing.play), fighter_of(firing.play, firing.subject)
        assert fighter
        side, dice = fighter.side if self.side == "your side’s" else other(fighter.side), firing.amount(self.amount)
        edge = [*conflict.team(side).edge, Modifier(reason=firing.name, dice=dice)]
        firing.play.put(conflict.with_team(side, edge=edge))
        firing.tell(with_minus(f"{dice:+}D to the next action of the {side}."))


@WORDS.word("disarm", "be disarmed")
class Disarm(Verb):
    """The weapon is gone for this conflict."""

    def idle(self, at: Moment, firing: Firing) -> str:
        fighter = fighter_of(firing.play, firing.subject)
        return "" if fighter and not fighter.disarmed else f"{firing.subject.name} has no weapon to lose."

    def act(self, at: Moment, firing: Firing) -> None:
        fallen = fighter_of(firing.play, firing.subject)
        for fighter in fighters_meant(firing) or ([fallen] if fallen else []):
            disarm(firing.play, fighter, by=firing.name)


@WORDS.word("fade", "let this weapon fade")
class Fade(Verb):
    """A weapon that a spell made, or that was improvised, is gone."""

    def idle(self, at: Moment, firing: Firing) -> str:
        fighter = fighter_of(firing.play, at.holder)
        gained = fighter and any(each.name == firing.source.about for each in fighter.gained)
        return "" if gained else f"{firing.source.name} is not something that fades."

    def act(self, at: Moment, firing: Firing) -> None:
        fighter, name = fighter_of(firing.play, at.holder), firing.source.about
        assert fighter
        left = fighter.but(gained=[each for each in fighter.gained if each.name != name])
        update(firing.play, fighter.without_weapon() if fighter.wields == name else left)
        firing.play.tell(f"{fighter.name}’s {name} fades.", tone="aside")


@WORDS.word("no benefit", "get none of your weapon’s bonuses")
class NoBenefit(Standing):
    """The dice and successes in its table do not count, as for a shield against a flail."""

    def act(self, at: Gripping, firing: Firing) -> None:
        at.no_benefit = firing.name


@WORDS.word("versus", "make the two tests versus")
class MakeVersus(Verb):
    """Two independent tests become one versus test."""

    def idle(self, at: Revealing, firing: Firing) -> str:
        return "" if are_independent(firing.play) else "There are no two independent tests."

    def act(self, at: Revealing, firing: Firing) -> None:
        firing.play.put(current(firing.play).with_bout(forced_versus=True))
        firing.tell("the tests are versus.")


@WORDS.word("switch", "switch to {action}")
class Switch(Verb):
    """Your action changes after the reveal, before any dice."""

    action: Action = "Feint"

    def idle(self, at: Revealing, firing: Firing) -> str:
        conflict, fighter, item = current(firing.play), fighter_of(firing.play, firing.subject), item_of(firing)
        if not fighter or conflict.bouts[-1].of(fighter.side).fighter != fighter.id:
            return f"{firing.subject.name} is not acting."
        if item and "flames" in item.spent:  # An older table marked the use on the item.
            return f"{item.name} has been used in this phase."
        barred = self.action in conflict.type.captain_only and fighter.id != conflict.team(fighter.side).captain
        same = conflict.bouts[-1].of(fighter.side).action == self.action
        return f"{fighter.name} cannot switch to {self.action}." if barred or same else ""

    def act(self, at: Revealing, firing: Firing) -> None:
        conflict, fighter = current(firing.play), fighter_of(firing.play, firing.subject)
        assert fighter
        changes = {
            fighter.side: Deed(fighter=fighter.id, action=self.action),
            "switched": [*conflict.bouts[-1].switched, fighter.id],
            "forced_versus": any(THROWING in each.flags for each in conflict.fighters),
        }
        firing.play.put(conflict.with_bout(**changes))
        firing.tell(f"{fighter.name}’s action becomes {self.action}.")


@WORDS.word("harder", "add {amount:hit point/hit points} to the blow")
class Harder(Standing):
    """It changes the margin before armour is counted."""

    amount: Amount = ONE

    def act(self, at: Striking, firing: Firing) -> None:
        at.points += firing.amount(self.amount)


@WORDS.word("no blow", "deal no ordinary blow")
class NoBlow(Standing):
    """The margin takes no hit points, since another rule says what happens."""

    def act(self, at: Striking, firing: Firing) -> None:
        at.points = 0


@WORDS.word("pierce", "ignore[ {armour:and}] armour")
class Pierce(Standing):
    """With no kind named, it ignores all of them."""

    armour: Annotated[tuple[Name, ...], Among(ARMOUR, "kinds of armour")] = ()

    def act(self, at: Striking, firing: Firing) -> None:
        at.pierces += self.armour or ARMOUR.at(firing.play)


@WORDS.word("share out", "share out the hits as you like")
class ShareOut(Standing):
    """You choose which of the other side lose the hit points."""

    def act(self, at: Piercing, firing: Firing) -> None:
        at.shared = True


@WORDS.word("absorb", "take {amount:hit point/hit points} off the blow")
class Absorb(Standing):
    """It counts before armour does."""

    amount: Amount = ONE

    def act(self, at: Struck, firing: Firing) -> None:
        add_to(at.absorbed, firing, self.amount)


@WORDS.word("armour", "count as wearing {armour}")
class CountAsArmour(Standing):
    """It serves only if you have no sound armour in that place."""

    armour: Annotated[Name, Among(ARMOUR, "kinds of armour")]

    def act(self, at: Struck, firing: Firing) -> None:
        at.spare_armour.append(Item(name=firing.name, armour=self.armour))


@WORDS.word("second die", "roll a second die if your armour fails")
class SecondDie(Standing):
    """For armour that needs a roll to work, as leather does."""

    def act(self, at: Struck, firing: Firing) -> None:
        at.second_die = firing.name


@WORDS.word("step in", "take the blow yourself")
class StepIn(Standing):
    """Your own armour counts against it."""

    def act(self, at: Shielding, firing: Firing) -> None:
        at.steps_in = True
