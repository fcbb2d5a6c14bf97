"""Putting monsters on the table, in sight or hidden."""

from typing import Annotated

from pydantic import Field

from rushlight.engine import EVERYONE, GM_ONLY, Bundle, GmPlay, Name, Play, Text, picked_from
from rushlight.games.torchbearer.creatures import Item, Monster
from rushlight.games.torchbearer.packs import ARMOUR, Count, Might, Rating, Weapon, pack
from rushlight.packs import PackEntry


class StatBlock(PackEntry):
    might: Might = 2
    nature: Rating = 3
    descriptors: tuple[Name, ...] = ()
    dispositions: dict[str, Count] = {}
    """By type of conflict, such as Kill."""
    weapons: tuple[Weapon, ...] = ()
    armour: tuple[Annotated[str, picked_from(pack=ARMOUR.id)], ...] = ()
    instinct: Text = ""
    humanoid: bool = False
    living: bool = True


MONSTERS = pack("monsters", StatBlock, secret=True)
Number = Annotated[int, Field(ge=1, le=30)]

rules = Bundle(packs=[MONSTERS])


@rules.move("monster.add")
def add_monsters(
    play: GmPlay, name: Annotated[str, picked_from(pack=MONSTERS.id)], count: Number = 1, hidden: bool = False
) -> None:
    """Put monsters or animals from the list on the table."""
    write_up_a_monster(play, MONSTERS.entry(play, name), count, hidden)


@rules.move("monster.new")
def write_up_a_monster(play: GmPlay, monster: StatBlock, count: Number = 1, hidden: bool = False) -> None:
    """Put a monster of your own on the table."""
    worn = [Item(id=name, name=name, armour=ARMOUR.entry(play, name).name, place="torso") for name in monster.armour]
    play.audience = GM_ONLY if hidden else EVERYONE
    stats = monster.model_dump(exclude={"armour"})
    added = play.add(Monster(**stats, items=tuple(worn), count=count, audience=play.audience))
    play.tell(f"{_counted(added)} {'in hiding' if hidden else 'in sight'}.")


@rules.move("monster.reveal")
def reveal_a_monster(play: GmPlay, monster: Monster) -> None:
    """Let the players see a hidden monster."""
    reveal(play, monster)


def reveal(play: Play, monster: Monster) -> Monster:
    play.audience = EVERYONE
    if not monster.audience.public:
        play.tell(f"{_counted(monster)} in sight.")
    return play.put(monster.but(audience=EVERYONE))


def _counted(monster: Monster) -> str:
    return f"{monster.name} ×{monster.count} are" if monster.count > 1 else f"{monster.name} is"
