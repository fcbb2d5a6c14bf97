"""The numbers that an amount can grow with, and the groups that a rule can act on."""

from typing import cast

from rushlight.engine import Play
from rushlight.games.common.house_rules import Moment
from rushlight.games.torchbearer.characters.conditions import ailments
from rushlight.games.torchbearer.characters.creatures import Character, Creature, Monster, party
from rushlight.games.torchbearer.conflicts.conflict import creature_of, current, other
from rushlight.games.torchbearer.house_rules.facing import fighter_of
from rushlight.games.torchbearer.house_rules.moments import AboutABlow, AboutASpell, Outcome, Twisting
from rushlight.games.torchbearer.house_rules.rule import WORDS


@WORDS.measure("margin", "the margin")
def margin(play: Play, at: Outcome) -> int:
    """How far the test passed or failed by."""
    return abs(at.result.margin)


@WORDS.measure("successes", "the test’s successes")
def successes(play: Play, at: Outcome) -> int:
    """After any +1s and −1s."""
    return at.result.successes


@WORDS.measure("half rolled", "half the successes rolled, rounded up")
def half_rolled(play: Play, at: Outcome) -> int:
    """Before any +1s and −1s."""
    return (at.test.rolled + 1) // 2


@WORDS.measure("blow", "the blow")
def blow(play: Play, at: AboutABlow) -> int:
    """The hit points that it is about to take."""
    return at.points


@WORDS.measure("level", "the holder’s level")
def level(play: Play, at: Moment) -> int:
    """A monster or an animal counts as level 1."""
    return at.holder.level if isinstance(at.holder, Character) else 1


@WORDS.measure("might", "the holder’s Might")
def might(play: Play, at: Moment) -> int:
    """As it is on the sheet."""
    return cast(Creature, at.holder).might


@WORDS.measure("nature", "the holder’s Nature")
def nature(play: Play, at: Moment) -> int:
    """After tax."""
    return cast(Creature, at.holder).rating("Nature")


@WORDS.measure("conditions", "the holder’s count of conditions")
def conditions(play: Play, at: Moment) -> int:
    """Fresh does not count."""
    return len(ailments(play, cast(Creature, at.holder)))


@WORDS.measure("circle", "the spell’s circle")
def circle(play: Play, at: AboutASpell) -> int:
    """From 1 to 5."""
    return at.circle


def _standing(play: Play, at: Moment, *, opposed: bool) -> list[Creature]:
    if not (fighter := fighter_of(play, at.holder)):
        return []
    members = current(play).standing(other(fighter.side) if opposed else fighter.side)
    return list({each.creature: creature_of(play, each) for each in members}.values())


@WORDS.group("enemies", "every enemy")
def enemies(play: Play, at: Moment) -> list[Creature]:
    """Those who still stand on the other side of your conflict."""
    return _standing(play, at, opposed=True)


@WORDS.group("side", "everyone on your side")
def side(play: Play, at: Moment) -> list[Creature]:
    """Those who still stand on your side of a conflict, with you among them."""
    return _standing(play, at, opposed=False)


@WORDS.group("party", "the whole party")
def the_party(play: Play, at: Moment) -> list[Creature]:
    """The living adventurers and their animals."""
    return party(play)


@WORDS.group("monsters", "every monster in sight")
def monsters(play: Play, at: Moment) -> list[Creature]:
    """Hidden ones are spared."""
    return [each for each in play.all(Monster) if each.audience.public and not each.is_dead]


@WORDS.group("everyone", "everyone in sight")
def everyone(play: Play, at: Moment) -> list[Creature]:
    """The monsters in sight and the party, with you among them."""
    return [*monsters(play, at), *party(play)]


@WORDS.group("everyone else", "everyone else in sight")
def everyone_else(play: Play, at: Moment) -> list[Creature]:
    """The monsters in sight and the party, without you."""
    return [each for each in everyone(play, at) if each.id != at.holder.id]


@WORDS.group("victims", "one adventurer for each circle of the spell")
def victims(play: Play, at: Twisting) -> list[Character]:
    """Those whom the GM names, or else the caster and the next in line."""
    return at.people
