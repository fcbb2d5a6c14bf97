"""Effects on a test: its dice, its successes, its factors, and second chances."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from rushlight.engine import Name, Play, Text
from rushlight.games.common.house_rules import Among, Amount, Firing, Verb
from rushlight.games.common.table.seats import Playable
from rushlight.games.torchbearer.characters.creatures import EXHAUSTED, INJURED, SICK, Character
from rushlight.games.torchbearer.house_rules.circumstances import RATINGS, SOME
from rushlight.games.torchbearer.house_rules.moments import Failed, Helping, Omening, Opposed, Rolled, Testing
from rushlight.games.torchbearer.house_rules.rule import WORDS
from rushlight.games.torchbearer.packs import GEAR
from rushlight.games.torchbearer.rolls.luck import add_for_sixes, declare_more_dice, failed_places, rerolled
from rushlight.games.torchbearer.rolls.successes import within_limit
from rushlight.games.torchbearer.rolls.test import Face, Modifier, Test
from rushlight.wording import counted

ONE = Amount(base=1)


class Standing(Verb):
    standing = True


def add_to(totals: dict[str, int], firing: Firing, amount: Amount) -> None:
    totals[firing.name] = totals.get(firing.name, 0) + firing.amount(amount)


@WORDS.word("dice", "take {amount:+D}")
class MoreDice(Standing):
    """Dice are added to the pool, or taken from it. Beginner's Luck halves them."""

    amount: Amount = ONE

    def act(self, at: Testing, firing: Firing) -> None:
        at.modifiers.append(Modifier(reason=firing.name, dice=firing.amount(self.amount), halved=True))


@WORDS.word("successes", "take {amount:+s}")
class MoreSuccesses(Standing):
    """As ever, +1s counts only on a roll that has passed or tied."""

    amount: Amount = ONE

    def act(self, at: Testing, firing: Firing) -> None:
        at.modifiers.append(Modifier(reason=firing.name, successes=firing.amount(self.amount)))


@WORDS.word("factors", "count {amount:+factor/factors}")
class MoreFactors(Standing):
    """Each factor is 1 on the obstacle, so −1 makes a test easier."""

    amount: Amount = Amount(base=-1)

    def act(self, at: Testing, firing: Firing) -> None:
        at.modifiers.append(Modifier(reason=firing.name, factors=firing.amount(self.amount)))


@WORDS.word("their dice", "give {amount:+D} to whoever rolls against you")
class TheirDice(Standing):
    """In a versus test, and in any action that meets yours."""

    amount: Amount = Amount(base=-1)

    def act(self, at: Opposed, firing: Firing) -> None:
        at.modifiers.append(Modifier(reason=firing.name, dice=firing.amount(self.amount)))


def _penalties(play: Play, _: Playable | None) -> Iterable[str]:
    usual = ("Unarmed", "Disarmed", "Impeded", INJURED, SICK, EXHAUSTED, "Dim light", "Darkness", "No tools")
    return (*usual, "Wild Magic", *GEAR.at(play))


@WORDS.word("ignore", "ignore the penalty for {penalties:and}")
class Ignore(Standing):
    """Name each as the working of a roll does."""

    penalties: Annotated[tuple[Name, ...], SOME, Among(_penalties, "penalties")]

    def act(self, at: Testing, firing: Firing) -> None:
        at.ignored |= dict.fromkeys(self.penalties, firing.name)


@WORDS.word("swap", "roll {skill} instead[ of {instead_of}]")
class Swap(Standing):
    """Another skill or ability is rolled, and is the one that advances."""

    skill: Annotated[Name, RATINGS]
    instead_of: Annotated[Name | None, RATINGS] = None

    def idle(self, at: Testing, firing: Firing) -> str:
        if not isinstance(at, Testing):
            return ""
        fits = self.instead_of in (None, at.test.skill, *at.test.other_skills, *at.test.in_place_of)
        return "" if fits and isinstance(at.holder, Character) else "That skill is not being rolled."

    def act(self, at: Testing, firing: Firing) -> None:
        if not self.idle(at, firing):
            at.swapped = self.skill, firing.name


@WORDS.word("success on", "count every {face} or more as a success")
class SuccessOn(Standing):
    """A die usually needs a 4."""

    face: Annotated[int, Field(ge=2, le=5)] = 3

    def act(self, at: Testing, firing: Firing) -> None:
        at.needs = self.face
        at.modifiers.append(Modifier(reason=firing.name, note=f"succeeds on {self.face}+"))


@WORDS.word("free", "spend no turn and no check on it")
class Free(Standing):
    """The test is free, as one that follows an Instinct is."""

    def act(self, at: Testing, firing: Firing) -> None:
        at.free = True
        at.modifiers.append(Modifier(reason=firing.name, note="makes it free"))


@WORDS.word("help", "add {amount:D} to your help")
class BetterHelp(Standing):
    """This is on top of the usual die."""

    amount: Amount = ONE

    def act(self, at: Helping, firing: Firing) -> None:
        add_to(at.more, firing, self.amount)


@WORDS.word("event roll", "give camp and town events {amount:+}")
class EventRoll(Standing):
    """It is added to the GM's 2d6. Several holders of one rule count once."""

    amount: Amount = ONE

    def act(self, at: Omening, firing: Firing) -> None:
        add_to(at.more, firing, self.amount)


class SecondChance(Verb):
    def test(self, at: Rolled, firing: Firing) -> Test:
        return firing.play.now(at.test)

    def show(self, firing: Firing, test: Test, faces: list[Face], text: str) -> None:
        firing.tell(text, firing.play.put(test.but(faces=faces)).shown)


@WORDS.word("reroll", "reroll {amount:failed die/failed dice}")
class Reroll(SecondChance):
    """No die is rerolled twice."""

    amount: Amount = ONE

    def places(self, at: Rolled, firing: Firing) -> list[int]:
        return failed_places(self.test(at, firing))[: max(firing.amount(self.amount), 0)]

    def idle(self, at: Rolled, firing: Firing) -> str:
        return "" if self.places(at, firing) else "There is no failed die to reroll."

    def act(self, at: Rolled, firing: Firing) -> None:
        test, places = self.test(at, firing), self.places(at, firing)
        declare_more_dice(firing.play, test, len(places))
        faces = rerolled(firing.play, test, places, own=bool(at.chosen))
        self.show(firing, test, faces, f"{test.roller} rerolls {counted(len(places), 'die', 'dice')}.")


@WORDS.word("extra dice", "roll {amount:more die/more dice}")
class ExtraDice(SecondChance):
    """They are added to the dice that lie on the table."""

    amount: Amount = ONE

    def act(self, at: Rolled, firing: Firing) -> None:
        test, more = self.test(at, firing), max(firing.amount(self.amount), 0)
        within_limit(len(test.faces) + more)
        declare_more_dice(firing.play, test, more)
        faces = [*test.faces, *(test.face(firing.play.draw(6, own=bool(at.chosen))) for _ in range(more))]
        self.show(firing, test, faces, f"{test.roller} adds {counted(more, 'die', 'dice')}.")


@WORDS.word("sixes", "add a die for each 6")
class Sixes(SecondChance):
    """It does what a Fate point does."""

    def idle(self, at: Rolled, firing: Firing) -> str:
        unopened = any(each.face == 6 and not each.opened for each in self.test(at, firing).faces)
        return "" if unopened else "There is no 6 to add a die for."

    def act(self, at: Rolled, firing: Firing) -> None:
        test = self.test(at, firing)
        faces = add_for_sixes(firing.play, test, own=bool(at.chosen))
        self.show(firing, test, faces, f"{test.roller} adds dice for the sixes.")


@WORDS.word("suggest twist", "offer the GM the twist “{text}”")
class SuggestTwist(Verb):
    """It appears beside the GM's other choices for the failure."""

    text: Annotated[Text, Field(min_length=1, max_length=300)]

    def act(self, at: Failed, firing: Firing) -> None:
        at.twists.append(self.text)
