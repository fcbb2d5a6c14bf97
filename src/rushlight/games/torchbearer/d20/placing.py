"""Putting converted material on the table."""

from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import GM_ONLY, Bundle, GmPlay, Name, Piece, Play, Refused, Removing
from rushlight.games.torchbearer.characters.creatures import Character
from rushlight.games.torchbearer.characters.monsters import Number, StatBlock, place
from rushlight.games.torchbearer.d20.guide import CHALLENGES, HARD_TASKS, SIZES
from rushlight.games.torchbearer.d20.rates import Metal
from rushlight.games.torchbearer.d20.results import Attack, ConvertedMonster, Room
from rushlight.games.torchbearer.gear.inventory import take_loot
from rushlight.games.torchbearer.packs import Bonus, Weapon

_MOST_BONUS = 20


class RoomKey(Piece):
    """The GM's secret list of obstacles and treasure, for a room or for a monster."""

    kind: Literal["room-key"] = "room-key"
    name: Name
    room: Room
    monster: str | None = None


rules = Bundle(pieces=[RoomKey], packs=[CHALLENGES, SIZES, HARD_TASKS])


@rules.move("d20.monster")
def place_a_converted_monster(
    play: GmPlay, monster: ConvertedMonster, count: Number = 1, successes: bool = False
) -> None:
    """Put a converted monster in hiding. With successes, each full 15 of an attack bonus is +1s."""
    placed = place(play, stat_block_of(monster, successes), count, hidden=True)
    if monster.obstacles or monster.notes:
        room = Room(obstacles=monster.obstacles, notes=monster.notes)
        play.add(RoomKey(name=monster.name, room=room, monster=placed.id, audience=GM_ONLY))


def stat_block_of(monster: ConvertedMonster, successes: bool = False) -> StatBlock:
    return StatBlock(
        name=monster.name,
        stand_in=True,
        weapons=tuple(_weapon(attack, successes) for attack in monster.weapons),
        humanoid=monster.humanoid,
        living=monster.living,
        **monster.suggested.model_dump(exclude={"basis"}),
    )


def _weapon(attack: Attack, successes: bool) -> Weapon:
    other = attack.alternative if successes else None
    dice, extra = (other.dice, other.successes) if other else (attack.bonus_dice, 0)
    bonus = Bonus(action="Attack", dice=min(dice, _MOST_BONUS), successes=min(extra, _MOST_BONUS))
    return Weapon(name=attack.name, bonuses=(bonus,) if bonus.dice or bonus.successes else ())


@rules.move("d20.room")
def place_a_converted_room(play: GmPlay, name: Name, room: Room) -> None:
    """Keep a room's obstacles and treasure in the scene, where only the GM sees them."""
    play.add(RoomKey(name=name, room=room, audience=GM_ONLY))
    play.tell(f"The GM prepares {name}.", to=GM_ONLY, tone="aside")


@rules.move("d20.loot")
def hand_out_coins(
    play: GmPlay,
    key: RoomKey,
    metal: Metal,
    hero: Character,
    dice: Annotated[int, Field(ge=1, le=30)] = 1,
    slots: Annotated[int, Field(ge=0, le=6)] = 1,
) -> None:
    """Move dice of a room's coins into an adventurer's inventory."""
    left = getattr(key.room.coins, metal)
    if dice > left:
        raise Refused(f"{key.name} has {left}D of {metal} left.")
    play.put(key.but(room=key.room.but(coins=key.room.coins.but(**{metal: left - dice}))))
    # The key stays secret, but what is taken from it is told as openly as the hero is seen.
    play.audience = hero.audience
    take_loot(play, hero, f"{metal.capitalize()} coins", slots, dice)


@rules.hook
def drop_its_key(play: Play, event: Removing) -> None:
    play.remove(*(key for key in play.all(RoomKey) if key.monster == event.piece.id))
