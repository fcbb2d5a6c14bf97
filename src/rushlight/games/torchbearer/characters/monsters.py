"""Putting monsters on the table, in sight or hidden."""

from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import EVERYONE, GM_ONLY, Audience, Bundle, GmPlay, Name, Piece, Play, Removing, picked_from
from rushlight.games.common.characters.bestiary import bestiary
from rushlight.games.common.game_data.house_packs import PackChanged
from rushlight.games.common.house_rules.checking import require_sound
from rushlight.games.common.house_rules.keeping import as_written, keep_own_rules, own_rules
from rushlight.games.common.house_rules.scribe import scribe_of
from rushlight.games.torchbearer.characters.creatures import Creature, Habits, Item, Monster
from rushlight.games.torchbearer.house_rules.rule import EntryRules
from rushlight.games.torchbearer.packs import ARMOUR, Might, Rating, pack
from rushlight.packs import PackEntry
from rushlight.wording import clipped


class _Looks(PackEntry):
    might: Might = 2
    nature: Rating = 3
    descriptors: tuple[Name, ...] = ()
    armour: tuple[Annotated[str, picked_from(pack=ARMOUR.id)], ...] = ()
    humanoid: bool = False
    living: bool = True


class StatBlock(Habits, _Looks):
    """A monster as it is written up."""

    rules: EntryRules = ()
    """Whoever sees the monster sees these, so that their odds are right."""


class Tactics(Habits, Piece):
    """A monster's habits, which stay with the GM when the monster is in sight."""

    kind: Literal["tactics"] = "tactics"
    name: Name
    monster: str

    protected = ("name", "monster")


MONSTERS = pack("monsters", StatBlock, secret=True)
_NO_HABITS = Habits()
Number = Annotated[int, Field(ge=1, le=30)]


def _bring(play: Play, block: StatBlock, count: int, hidden: bool) -> None:
    place(play, block, count, hidden=hidden)


def written_up(play: Play, monster: Monster) -> StatBlock:
    """As it would be with no condition, no tax and its armour whole."""
    looks = monster.model_dump(include=set(_Looks.model_fields))
    habits = habits_of(play, monster).model_dump(include=set(Habits.model_fields))
    armour = [item.armour for item in monster.items if item.armour]
    written = [rule for named in own_rules(play, monster).values() for rule in named]
    return StatBlock.model_validate(looks | habits | {"armour": armour, "rules": written})


rules = Bundle(pieces=[Tactics], packs=[MONSTERS], parts=[bestiary(MONSTERS, Monster, _bring, written_up)])


@rules.move("monster.add")
def add_monsters(
    play: GmPlay, name: Annotated[str, picked_from(pack=MONSTERS.id)], count: Number = 1, hidden: bool = False
) -> None:
    """Put monsters or animals from the list on the table."""
    _bring(play, MONSTERS.entry(play, name), count, hidden)


@rules.move("monster.new")
def write_up_a_monster(play: GmPlay, monster: StatBlock, count: Number = 1, hidden: bool = False) -> None:
    """Put a monster of your own on the table."""
    require_sound(play, monster.name, scribe_of(play.game).rules_to_check(MONSTERS, monster), pack=MONSTERS.id)
    place(play, monster, count, hidden=hidden)


def place(play: Play, block: StatBlock, count: int = 1, *, hidden: bool = False) -> Monster:
    worn = [Item(id=name, name=name, armour=ARMOUR.entry(play, name).name, place="torso") for name in block.armour]
    play.audience = GM_ONLY if hidden else EVERYONE
    looks = block.model_dump(exclude={"armour", "rules", *Habits.model_fields})
    monster = add_with_habits(play, Monster(**looks, items=tuple(worn), count=count, audience=play.audience), block)
    keep_own_rules(play, monster, {block.name: as_written(block.rules)} if block.rules else {})
    play.tell(f"{_counted(monster)} {'in hiding' if hidden else 'in sight'}.")
    return monster


def add_with_habits(play: Play, monster: Monster, habits: Habits) -> Monster:
    monster = play.add(monster)
    secrets = habits.model_dump(include=set(Habits.model_fields))
    whoever_plays_it = Audience(gm=True, character=monster.id)
    name = clipped(f"{monster.name}’s tactics", 120)
    play.add(Tactics(**secrets, name=name, monster=monster.id, audience=whoever_plays_it))
    return monster


def habits_of(play: Play, creature: Creature) -> Habits:
    if isinstance(creature, Monster):
        secret = (each for each in play.all(Tactics) if each.monster == creature.id)
        return next(secret, _NO_HABITS)
    return creature if isinstance(creature, Habits) else _NO_HABITS


@rules.hook
def monsters_follow_their_entry(play: Play, event: PackChanged) -> None:
    """The bestiary is secret, so each monster holds a copy of its rules. One that the GM has changed is left alone."""
    for monster in play.all(Monster, lambda each: each.name in event.names) if event.pack == MONSTERS.id else ():
        entry, own, name = MONSTERS.at(play).get(monster.name), own_rules(play, monster), monster.name
        was = as_written(getattr(event.before.get(name), "rules", ()))
        if entry and name in event.before and own.get(name, ()) == was and (now := as_written(entry.rules)) != was:
            keep_own_rules(play, monster, {key: each for key, each in (own | {name: now}).items() if each})


@rules.hook
def tactics_go_with_their_monster(play: Play, event: Removing) -> None:
    play.remove(*(each for each in play.all(Tactics) if each.monster == event.piece.id))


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
    return f"{monster.name} ×{monster.count} are" if monster.count > 1 else f"{monster.name} {monster.verb('is')}"
