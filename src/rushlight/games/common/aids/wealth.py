"""The three ways to treat wealth: counted coins, goals in place of prices, or a rated trait."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, computed_field

from rushlight.engine import Bundle, Event, GmPlay, Name, Own, Piece, Play, Preview, Refused, Single
from rushlight.games.common.aids.coins import Coins
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.wording import counted, listed

Way = Literal["coins", "goals", "trait"]

_WAYS: dict[Way, str] = {"coins": "counted in coins", "goals": "not tracked", "trait": "a rated trait"}


class Wealth(Single):
    kind: Literal["wealth"] = "wealth"
    way: Way = "goals"
    pot: Coins = Coins()
    """What splits have left over. It goes into the next one."""

    protected = ("way",)


class Purchase(Piece):
    """Something too big to be taken for granted: a ship after three missions."""

    kind: Literal["purchase"] = "purchase"
    name: Name
    missions: Annotated[int, Field(ge=1, le=99)]
    done: Annotated[int, Field(ge=0, le=99)] = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def affordable(self) -> bool:
        return self.done >= self.missions


@dataclass
class WealthChosen(Event):
    """A game whose characters have no rating for wealth gives them one here, when the way is `trait`."""

    way: Way


rules = Bundle(pieces=[Wealth, Purchase])


def require_way(play: Play, way: Way) -> None:
    if (chosen := play.one(Wealth).way) != way:
        raise Refused(f"At this table wealth is {_WAYS[chosen]}. The GM can change that, under Wealth.")


def _require_some(coins: Coins) -> None:
    if not coins.value:
        raise Refused("Say how many coins.")


@rules.move("wealth.choose")
def choose_how_to_treat_wealth(play: GmPlay, way: Way) -> None:
    """Count coins, set goals for big purchases, or test a rated trait. Changing the way loses nothing."""
    if way != play.one(Wealth).way:
        play.put(play.one(Wealth).but(way=way))
        play.tell(f"Wealth is now {_WAYS[way]}.", tone="aside")
        play.fire(WealthChosen(way))


@rules.move("coins.give")
def give_treasure(play: GmPlay, character: Adventurer, coins: Coins) -> None:
    """Put coins in a character's purse."""
    require_way(play, "coins")
    _require_some(coins)
    play.put(character.but(coins=character.coins.plus(coins)))
    play.tell(f"{character.name} gains {coins}.")


@rules.move("coins.pay")
def pay(play: Play, character: Own[Adventurer], amount: Coins, to: Adventurer | None = None) -> None:
    """Pay for something, or pay a companion. Change is made as needed."""
    require_way(play, "coins")
    character.require_in_play()
    _require_some(amount)
    play.put(character.but(coins=character.coins.paying(amount.value)[0]))
    if to:
        play.put(play.now(to).but(coins=play.now(to).coins.plus(amount)))
    play.tell(f"{character.name} pays {amount}{f' to {to.name}' if to else ''}.", tone="aside")


@rules.move("coins.split")
def split_treasure(play: GmPlay, coins: Coins, among: tuple[Adventurer, ...] = ()) -> None:
    """Share coins out evenly, among the whole party if you name nobody. What will not divide waits in the pot."""
    require_way(play, "coins")
    sharers = among or [each for each in play.all(Adventurer) if each.in_party]
    wealth = play.one(Wealth)
    if not sharers:
        raise Refused("There is nobody to share it among.")
    if not coins.value + wealth.pot.value:
        raise Refused("There is nothing to split. Say which coins were found.")
    share, remainder = coins.plus(wealth.pot).split(len(sharers))
    found = listed(text for text, part in ((coins, coins), (f"{wealth.pot} from the pot", wealth.pot)) if part.value)
    names = listed(each.name for each in sharers)
    left = f"That leaves {remainder} in the pot." if remainder.value else "Nothing is left over."
    told = f"{names} share {found}, and get {share} each. {left}" if len(sharers) > 1 else f"{names} takes {found}."
    play.declare(lambda: Preview(working=(told,)))
    play.put(wealth.but(pot=remainder), *(each.but(coins=each.coins.plus(share)) for each in sharers))
    play.tell(told)


@rules.move("purchase.add")
def set_a_goal(play: GmPlay, name: Name, missions: Annotated[int, Field(ge=1, le=99)] = 3) -> None:
    """Name a big purchase, and how many missions will pay for it."""
    require_way(play, "goals")
    play.add(Purchase(name=name, missions=missions))
    play.tell(f"{name} will be within reach after {counted(missions, 'mission')}.")


@rules.move("purchase.mission")
def finish_a_mission(play: GmPlay, towards: Purchase) -> None:
    """Count a mission towards a purchase."""
    if towards.affordable:
        raise Refused(f"{towards.name} is already within reach.")
    goal = play.put(towards.but(done=towards.done + 1))
    if goal.affordable:
        play.tell(f"The party can now afford {goal.name}.", tone="success")
    else:
        play.tell(f"A mission is done. {goal.name} is {counted(goal.missions - goal.done, 'mission')} away.")


@rules.move("purchase.make")
def make_the_purchase(play: Play, purchase: Purchase) -> None:
    """Buy what the party has earned."""
    if not purchase.affordable:
        raise Refused(f"{purchase.name} is still {counted(purchase.missions - purchase.done, 'mission')} away.")
    play.remove(purchase)
    play.tell(f"The party buys {purchase.name}.", tone="success")
