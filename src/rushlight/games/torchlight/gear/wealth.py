"""Torchlight counts coins. At a table that rates wealth instead, a purchase is a check."""

from rushlight.engine import Bundle, GmPlay, Name, Own, Play, TableOpened
from rushlight.games.common.aids.wealth import Wealth, require_way
from rushlight.games.torchlight.characters.fighters import Character
from rushlight.games.torchlight.entries import Modifier
from rushlight.games.torchlight.rolls.d12 import D12, Bonus, spend_luck
from rushlight.wording import with_minus

rules = Bundle()


@rules.hook
def count_coins(play: Play, event: TableOpened) -> None:
    play.put(Wealth(way="coins"))


def counts_coins(play: Play, character: Character) -> bool:
    """Starting gear is bought with starting gold, whichever way the table has chosen."""
    return not character.in_play or play.one(Wealth).way == "coins"


@rules.move("wealth.rate")
def rate_wealth(play: GmPlay, character: Character, rating: Modifier) -> None:
    """Set what a character adds to a Wealth check."""
    require_way(play, "trait")
    play.put(character.but(wealth=rating))
    play.tell(f"{character.name}’s Wealth is now {with_minus(f'{rating:+}')}.")


@rules.move("wealth.test")
def check_wealth(
    play: Play, character: Own[Character], purchase: Name, difficulty: Modifier = 5, luck: bool = False
) -> None:
    """Roll a d12 plus Wealth to afford something. It must come out above the GM's difficulty."""
    require_way(play, "trait")
    character.require_in_play()
    wealth = Bonus(name="Wealth", amount=character.wealth)
    roll = D12("Wealth", difficulty, (wealth,), spend_luck(play, character, luck))
    result = roll.ruled(play, character).roll(play)
    result.tell(play, f"{character.name} {'can' if result.success else 'cannot'} afford {purchase}")
