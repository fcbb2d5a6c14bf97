"""Lifestyle and the market."""

from functools import partial
from typing import Annotated, Literal

from rushlight.engine import Bundle, OfferingControls, Own, Play, Refused, offer, picked_from
from rushlight.games.common.house_rules import fire
from rushlight.games.torchbearer.adventuring.delve import IN_TOWN, Delve, require_phase
from rushlight.games.torchbearer.characters.conditions import afflict
from rushlight.games.torchbearer.characters.creatures import FRESH, Character, heroes
from rushlight.games.torchbearer.gear.inventory import receive, stowed
from rushlight.games.torchbearer.house_rules.moments import Spending
from rushlight.games.torchbearer.offers.menus import first_open, menu
from rushlight.games.torchbearer.packs import GEAR, Count, GearName, pack
from rushlight.games.torchbearer.rolls.flow import attempt, open_test
from rushlight.games.torchbearer.rolls.intents import Intent
from rushlight.games.torchbearer.rolls.test import Test
from rushlight.packs import PackEntry


class Cost(PackEntry):
    cost: Count


LIFESTYLE = pack("lifestyle", Cost)

rules = Bundle(packs=[LIFESTYLE])


class PayingTheBill(Intent):
    purpose: Literal["lifestyle"] = "lifestyle"

    may_be_called_off = False

    def achieved(self, play: Play, test: Test) -> None:
        _leave_town(play, play.get(Character, test.actor))


class Buying(Intent):
    purpose: Literal["buy"] = "buy"
    gear: str

    def require_ready(self, play: Play, test: Test) -> None:
        GEAR.entry(play, self.gear)

    def achieved(self, play: Play, test: Test) -> None:
        play.tell(f"{test.roller} buys {self.gear}.")
        receive(play, play.get(Character, test.actor), GEAR.entry(play, self.gear))


def present_the_bill(play: Play, hero: Character) -> None:
    play.put(hero.but(lifestyle=0))
    if hero.lifestyle:
        open_test(
            play, hero, "Resources", aim="to pay for the stay", intent=PayingTheBill(), ob=hero.lifestyle, free=True
        )
    else:
        _leave_town(play, hero)


def _leave_town(play: Play, hero: Character) -> None:
    if not hero.conditions and not hero.tax:
        afflict(play, hero, FRESH)


@rules.move("town.spend")
def add_to_lifestyle(play: Play, hero: Own[Character], cost: Annotated[str, picked_from(pack=LIFESTYLE.id)]) -> None:
    """Take lodging or do business in town. The costs add up to the Resources test made on leaving."""
    require_phase(play, "Lifestyle", *IN_TOWN)
    price = fire(play, Spending(hero, cost, LIFESTYLE.entry(play, cost).cost)).cost
    hero = play.put(hero.but(lifestyle=hero.lifestyle + price))
    play.tell(f"{hero.name}: {cost}. Lifestyle is now Ob {hero.lifestyle}.")


def _wares(play: Play) -> list[str]:
    return [name for name, gear in GEAR.at(play).items() if gear.price is not None]


def _price(play: Play, hero: Character, gear: str) -> int:
    wanted = GEAR.entry(play, gear)
    if wanted.price is None:
        raise Refused(f"Nobody sells {wanted.name}.")
    stowed(hero, wanted)
    return wanted.price


@rules.move("town.buy")
def buy_at_the_market(play: Play, hero: Own[Character], gear: GearName = "") -> None:
    """Test Resources against an item's price."""
    require_phase(play, "The market", *IN_TOWN)
    if not gear:
        stalls = menu(_wares(play), partial(_price, play, hero))
        play.declare(lambda: stalls)
        raise Refused("Choose something to buy.")
    attempt(play, hero, "Resources", aim=f"to buy {gear}", intent=Buying(gear=gear), ob=_price(play, hero, gear))


@rules.hook
def offer_the_market(play: Play, event: OfferingControls) -> None:
    for hero in filter(play.controls, heroes(play)) if play.one(Delve).phase in IN_TOWN else ():
        for gear in first_open(_wares(play), partial(_price, play, hero)):
            event.offers.append(offer("Market", "town.buy", {"hero": hero, "gear": gear}, actor=hero))
