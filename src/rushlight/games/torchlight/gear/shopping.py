"""Buying, selling, finding and readying gear."""

import math
from typing import Annotated

from pydantic import Field

from rushlight.engine import Bundle, Name, Own, Part, Play, Preview, Refused, picked_from
from rushlight.games.common.aids.coins import as_priced, price
from rushlight.games.common.house_rules import hand_over
from rushlight.games.torchlight.characters.fighters import Character
from rushlight.games.torchlight.entries import Goods
from rushlight.games.torchlight.gear import equipment
from rushlight.games.torchlight.gear.wealth import counts_coins
from rushlight.games.torchlight.house_rules.carrying import item_key
from rushlight.games.torchlight.house_rules.permits import skill_for
from rushlight.games.torchlight.tables import Tables, found
from rushlight.wording import listed

Carried = Annotated[str, picked_from(argument="character", field="gear")]
HowMany = Annotated[int, Field(ge=1, le=100)]

rules = Bundle()


@rules.move("shop.buy")
def buy(
    play: Play,
    character: Own[Character],
    item: str = "",
    count: HowMany = 1,
    anyway: bool = False,
) -> None:
    """Buy from the price lists. What the character cannot use is sold only when asked for anyway."""
    tables, counting = Tables(play), counts_coins(play, character)
    if character.todo.gold:
        raise Refused(f"Roll {character.name}’s starting gold first.")
    if not item:
        play.declare(_shelves(tables, character, counting=counting).model_copy)
    goods = found(tables.for_sale(), item, "for sale")
    if (why := equipment.why_unusable(tables, character, goods)) and not anyway:
        raise Refused(why)
    character, change = equipment.bought(tables, character, goods if counting else goods.but(cost=0), count)
    play.put(character)
    back = f", with {change} in change" if change.value else ""
    cost = f" for {price(goods.copper * count)}{back}" if counting else ""
    play.tell(f"{character.name} {'buys' if counting else 'takes'} {_several(item, count)}{cost}.", tone="aside")


def _several(item: str, count: int) -> str:
    return f"{count} × {item}" if count > 1 else item


def _shelves(tables: Tables, character: Character, *, counting: bool) -> Preview:
    """Each item, the price of a lot of it in the same place of the working, and what is within means."""
    stock, means = tables.for_sale().values(), character.coins.value if counting else math.inf
    return Preview(
        unit="coins" if counting else "nothing",
        items=tuple(_offer(tables, character, goods) for goods in stock),
        working=tuple(price(goods.copper * goods.lot) if goods.copper else "nothing" for goods in stock),
        choices=tuple(goods.name for goods in stock if goods.copper * goods.lot <= means),
    )


def _offer(tables: Tables, character: Character, goods: Goods) -> Part:
    why = equipment.why_unusable(tables, character, goods)
    bars = equipment.bars_casting(tables, character, goods)
    warning = f"No casting in it without {skill_for(tables, 'cast in armour')}." if bars else ""
    return Part(name=goods.name, note=why or warning, left_out=bool(why))


@rules.move("shop.sell")
def sell(play: Play, character: Own[Character], item: Carried, count: HowMany = 1) -> None:
    """Sell something back. An unfinished character gets the whole price."""
    tables = Tables(play)
    after = equipment.made_good(tables, character, equipment.without(character, item, count, tables=tables))
    _pass_on_uses(play, after, item, None)
    what = _several(item, count) + _written_in(character, after)
    copper = resale(tables, character, found(tables.for_sale(), item, "on the price lists"), count)
    if not counts_coins(play, character):
        play.put(after)
        play.tell(f"{character.name} returns {what}.", tone="aside")
        return
    play.put(after.but(coins=after.coins.plus(as_priced(copper))))
    verb = "sells" if character.in_play else "returns"
    play.tell(f"{character.name} {verb} {what} for {price(copper)}.", tone="aside")


def _pass_on_uses(play: Play, giver: Character, item: str, taker: Character | None) -> None:
    """Of several alike, the one that has been used is the first to be thrown away, and the last to be given."""
    if not taker or item not in giver.gear:
        hand_over(play, item_key(item), giver, taker)


def _written_in(before: Character, after: Character) -> str:
    """What a tome takes with it, for the end of its name."""
    return f" (with {listed(before.tome)} in it)" if before.tome and not after.tome else ""


def resale(tables: Tables, character: Character, goods: Goods, count: int) -> int:
    """In copper."""
    return goods.copper * count * (tables.number("Resale percent") if character.in_play else 100) // 100


@rules.move("gear.ready")
def wield_or_wear(play: Play, character: Own[Character], item: Carried, second: bool = False) -> None:
    """Take up a weapon or a shield, or put on armour. A second weapon goes in the other hand."""
    after = play.put(equipment.readied(Tables(play), character, item, second=second))
    if after.hands != character.hands:
        play.put(after.with_stance(braced=False))
    play.tell(f"{character.name} readies {item}{' in the other hand' if second else ''}.", tone="aside")


@rules.move("gear.stow")
def put_away(play: Play, character: Own[Character], item: Carried) -> None:
    """Put away a weapon or a shield, or take off armour."""
    if not item or item not in (*character.hands, character.armour, character.shield):
        raise Refused(f"{character.name} is not using that.")
    play.put(equipment.stowed(character, item))
    play.tell(f"{character.name} puts away {item}.", tone="aside")


@rules.move("gear.add")
def pick_something_up(play: Play, character: Own[Character], item: Name, count: HowMany = 1) -> None:
    """Add something found to the sheet. A name from the price lists brings its rules with it."""
    character.require_in_play()
    name = next((name for name in Tables(play).for_sale() if name.casefold() == item.casefold()), item)
    play.put(character.but(gear=(*character.gear, *[name] * count)))
    play.tell(f"{character.name} picks up {_several(name, count)}.", tone="aside")


@rules.move("gear.drop")
def drop_or_hand_over(play: Play, character: Own[Character], item: Carried, to: Character | None = None) -> None:
    """Use something up, leave it behind, or give it to a companion."""
    character.require_in_play()
    after = play.put(equipment.without(character, item, tables=Tables(play)))
    if not to or to.id != character.id:
        _pass_on_uses(play, after, item, to)
    if to:
        to.require_in_play()
        play.put(equipment.handed(character, after, after if to.id == after.id else to, item))
    what = item + _written_in(character, after)
    play.tell(f"{character.name} {f'gives {what} to {to.name}' if to else f'parts with {what}'}.", tone="aside")
