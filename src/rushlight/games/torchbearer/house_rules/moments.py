"""The triggers, and what each lets a rule know and change."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rushlight.games.common.house_rules import Moment
from rushlight.games.torchbearer.characters.creatures import Character, Item
from rushlight.games.torchbearer.house_rules.rule import WORDS
from rushlight.games.torchbearer.packs import Action, ConflictType, Place
from rushlight.games.torchbearer.rolls.test import Modifier, Result, Test

if TYPE_CHECKING:
    from rushlight.games.torchbearer.magic.casting import Spellcasting
    from rushlight.games.torchbearer.magic.twists import Omen

OPPONENT = "your opponent"


@dataclass(kw_only=True)
class Contest(Moment):
    """It may belong to a pair of actions that is face up."""

    action: Action | None = None
    against: Action | None = None


# Tests


@dataclass
class AboutATest(Contest):
    test: Test


@WORDS.trigger("test", "When you make a test", "roll", other=OPPONENT)
@dataclass
class Testing(AboutATest):
    modifiers: list[Modifier] = field(default_factory=list)
    ignored: dict[str, str] = field(default_factory=dict)
    """The reasons of penalties that do not count, each with the rule that says so."""
    swapped: tuple[str, str] | None = None
    """The skill that is rolled instead, and the rule that says so."""
    needs: int = 4
    free: bool = False


@dataclass
class Opposed(Contest):
    """Someone is about to roll against the holder."""

    modifiers: list[Modifier]


@WORDS.trigger("rolled", "When you have seen your dice", "choice", other=OPPONENT)
@dataclass
class Rolled(AboutATest):
    pass


@dataclass
class Outcome(AboutATest):
    result: Result


@WORDS.trigger("pass", "When you pass a test", "event", other=OPPONENT)
@dataclass
class Passed(Outcome):
    pass


@WORDS.trigger("fail", "When you fail a test", "event", other=OPPONENT)
@dataclass
class Failed(Outcome):
    twists: list[str] = field(default_factory=list)

    named_by_the_game = True


@WORDS.trigger("tested", "After any test of yours", "event", other=OPPONENT)
@dataclass
class Tested(Outcome):
    pass


@WORDS.trigger("help", "When you help with a test", "event", other="whoever you help")
@dataclass
class Helping(AboutATest):
    more: dict[str, int] = field(default_factory=dict)

    named_by_the_game = True


# Conflicts


@WORDS.trigger("disposition", "When your side’s disposition is set", "event", other="the other side’s captain")
@dataclass
class Disposing(Moment):
    more: dict[str, int] = field(default_factory=dict)

    named_by_the_game = True


@WORDS.trigger("reveal", "When your action is revealed", "choice", other=OPPONENT)
@dataclass
class Revealing(Contest):
    pass


@dataclass
class AboutABlow(Contest):
    points: int


@WORDS.trigger("hit", "When you land a blow", "event", other=OPPONENT)
@dataclass
class Striking(AboutABlow):
    pierces: list[str] = field(default_factory=list)


@WORDS.trigger("struck", "When a blow lands on you", "choice", other=OPPONENT)
@dataclass
class Struck(AboutABlow):
    absorbed: dict[str, int] = field(default_factory=dict)
    spare_armour: list[Item] = field(default_factory=list)
    second_die: str = ""
    """The rule that gives failed armour another try."""

    named_by_the_game = True


@WORDS.trigger("teammate struck", "When a blow is about to land on a teammate", "event", other="that teammate")
@dataclass
class Shielding(Moment):
    steps_in: bool = False


@WORDS.trigger("wound", "When your blow gets past armour", "event", other=OPPONENT)
@dataclass
class Piercing(AboutABlow):
    shared: bool = False


@WORDS.trigger("round ends", "When a round of a conflict ends", "event")
@dataclass
class RoundEnding(Moment):
    pass


@dataclass
class Gripping(Contest):
    """A weapon's own bonuses are being counted."""

    no_benefit: str = ""


@dataclass
class Weighing(Moment):
    """Might is being compared, perhaps for a conflict that has yet to start."""

    kind: ConflictType
    captain: bool
    more: dict[str, int] = field(default_factory=dict)


# The grind


@WORDS.trigger("condition", "When you would take a condition", "event")
@dataclass
class Afflicting(Moment):
    condition: str
    grind: bool = False
    shrugged: bool = False


@WORDS.trigger("taxed", "When your Nature would be taxed", "event")
@dataclass
class Taxing(Moment):
    tax: int


@WORDS.trigger("light ends", "When a light that you bear would burn out", "event")
@dataclass
class Guttering(Moment):
    turns: int = 0


@WORDS.trigger("turn", "When a turn passes", "event")
@dataclass
class Turning(Moment):
    pass


@WORDS.trigger("phase", "When a phase begins", "event")
@dataclass
class Arriving(Moment):
    pass


@WORDS.trigger("session ends", "When a session ends", "event")
@dataclass
class Parting(Moment):
    pass


@WORDS.trigger("lifestyle", "When you add to your lifestyle", "event")
@dataclass
class Spending(Moment):
    expense: str
    cost: int


@dataclass
class Being(Moment):
    """What an adventurer has at all times is being brought up to date."""

    glows: dict[str, str] = field(default_factory=dict)
    room: dict[Place, int] = field(default_factory=dict)


@dataclass
class Omening(Moment):
    """A camp or town event is about to be rolled."""

    more: dict[str, int] = field(default_factory=dict)


# Magic


@dataclass
class AboutASpell(Moment):
    circle: int


@WORDS.trigger("cast", "When this spell takes effect", "event", other="its target", packs=("spells",))
@dataclass
class Casting(AboutASpell):
    factors: tuple[str, ...]


@WORDS.trigger("targeted", "When a spell is cast on you", "event", other="its caster")
@dataclass
class Targeted(AboutASpell):
    dice: int
    successes: int
    warded: bool = False
    reflected: bool = False


@WORDS.trigger("twist", "When this twist falls on your casting", "event", packs=("twists",))
@dataclass
class Twisting(AboutASpell):
    omen: "Omen"
    people: list[Character]
    failed: "Spellcasting | None"


@dataclass
class Recalling(Moment):
    """The spells that a caster has at hand are being listed."""

    stored: list[tuple[Item, str]] = field(default_factory=list)
