"""How a game's fights are set up, played and judged when nobody is at the table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from typing import Protocol

from rushlight.engine import Bundle, Game, Offer, OfferingControls, Play, Question, Refused
from rushlight.games.common.adventures.prepared import PreparedScene
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.table.seats import Playable


class Hand(Protocol):
    """The GM's hand on a copy of the table."""

    @property
    def play(self) -> Play:
        """The whole table as it now stands, for reading. Ask again after a move."""

    def move(self, name: str, /, **args: object) -> None: ...


@dataclass
class Choice:
    """One seat's chance to move."""

    play: Play
    """The table as that seat sees it, so a policy can know no secret of the other side."""
    questions: Sequence[Question]
    """What this seat is asked."""
    offers: Sequence[Offer]
    chance: Random
    """For choices that should vary. It is seeded, and is apart from the dice."""
    way: str
    """One of the policy's `ways`."""

    @cached_property
    def controls(self) -> Sequence[Offer]:
        """What the seat's screen would also let it do. They are slow to work out."""
        return self.play.fire(OfferingControls()).offers

    @property
    def is_awaited(self) -> bool:
        return any(not question.optional for question in self.questions)

    def usual(self) -> Iterator[Offer]:
        return (offer for offer in self.offers if offer.usual)

    def of(self, *moves: str) -> Iterator[Offer]:
        return (offer for offer in self.offers if offer.move in moves)


@dataclass(frozen=True)
class Ending:
    won: bool
    price: str = ""
    """What the ending was, in a game that has degrees of them, such as “Won with a minor compromise”."""


class Policy(Bundle):
    """A game has one among its bundles. It picks among offers and reads pieces, and so repeats no rule."""

    does: tuple[str, ...] = ()
    """Sentences for the GM on how it plays."""
    leaves_out: tuple[str, ...] = ()
    going_down = "goes down"
    """It continues “Wren …”, in the rulebook's words."""
    prices: tuple[str, ...] = ()
    """Every `Ending.price`, from best to worst."""

    # Setting up

    def party(self, play: Play) -> Sequence[Adventurer]:
        """Those who could fight now."""
        raise NotImplementedError

    def foes(self, play: Play) -> Sequence[Playable]:
        """The foes on the table that could fight now, hidden ones too."""
        raise NotImplementedError

    def foes_in(self, scene: PreparedScene) -> int:
        """How many foes the scene's own settings bring, beside those from the bestiary."""
        return 0

    def ways(self, play: Play) -> Sequence[str]:
        """The kinds of fight, in a game that has several. The first is the usual one."""
        return ()

    def reveal(self, gm: Hand, foe: Playable) -> None:
        raise NotImplementedError

    def stand_down(self, gm: Hand) -> None:
        """Break off any fight or roll that is under way, at no cost to anyone, since other foes are coming."""
        raise NotImplementedError

    def make_ready(self, gm: Hand) -> None:
        """The foes are in sight. Do whatever else must be done before a fight is offered, such as leaving camp."""

    def require_way(self, play: Play, way: str) -> None:
        """All is ready. Refuse a kind of fight that the rules do not allow these two sides."""

    def items(self, play: Play) -> Sequence[str]:
        """The names of what a character could be given that might matter in a fight."""
        raise NotImplementedError

    def can_use(self, play: Play, hero: Adventurer, item: str) -> bool:
        """Whether one of `items` is worth offering to that character."""
        return True

    def items_of(self, play: Play, hero: Adventurer) -> Sequence[str]:
        raise NotImplementedError

    def give(self, gm: Hand, hero: Adventurer, item: str) -> None:
        """For nothing, and ready to be used."""
        raise NotImplementedError

    def take_away(self, gm: Hand, hero: Adventurer, item: str) -> None:
        raise NotImplementedError

    # Playing

    def eager(self, play: Play) -> Iterable[Playable]:
        """Those whose seats get a say before play goes on, even with nothing on offer, as after a felling blow."""
        return ()

    def might_take(self, play: Play, question: Question, prompt: str | None) -> bool:
        """Whether an optional question is worth the time of working out its seat's offers."""
        return True

    def choose(self, choice: Choice) -> Iterable[Offer]:
        """The best first. The first that the rules accept is made, and with none the seat lets its chance go by."""
        return choice.usual()

    # Judging, from the whole table

    def ending(self, play: Play) -> Ending | None:
        """It is asked after each move, and is None until the fight is decided."""
        raise NotImplementedError

    def round(self, play: Play) -> int:
        """The round that is being fought, or 0."""
        raise NotImplementedError

    def is_down(self, play: Play, hero: Adventurer) -> bool:
        raise NotImplementedError

    def tolls(self, play: Play, hero: Adventurer) -> Mapping[str, float]:
        """Numbers that a fight drives up, by names such as “Body lost”. Its cost is how far each has risen."""
        raise NotImplementedError


@cache
def policy_of(game: Game) -> Policy:
    if policy := next((bundle for bundle in game.bundles if isinstance(bundle, Policy)), None):
        return policy
    raise Refused(f"{game.name} cannot play its own fights.")
