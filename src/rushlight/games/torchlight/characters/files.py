"""Character files: making one at random, and bringing one to the table."""

from rushlight.dice.sources import DiceSource
from rushlight.engine import Bundle, CharacterFiles, Play, Refused
from rushlight.engine.files import File
from rushlight.engine.models import checked
from rushlight.games.common.characters.adventurers import tell_what_is_unknown
from rushlight.games.torchlight.characters.fighters import Character, Pool, Todo
from rushlight.games.torchlight.characters.stats import level_for
from rushlight.games.torchlight.gear.equipment import check_loadout
from rushlight.games.torchlight.making import choices
from rushlight.games.torchlight.making.random_characters import Maker
from rushlight.games.torchlight.making.steps import bring_in, introduce
from rushlight.games.torchlight.tables import ARMOUR, POINTS, RACES, SKILLS, SPELLS, WEAPONS, Tables, found
from rushlight.wording import listed

_OF_THE_TABLE = {"id", "kind", "audience", "owner", "stance", "health", "open_to_harm", "step"}

rules = Bundle()


def as_file(character: Character) -> File:
    unwanted = _OF_THE_TABLE | ({"todo"} if character.todo == Todo() else set())
    unwanted |= set() if character.granted else {"granted"}
    fields = character.model_dump(mode="json", exclude=unwanted)
    return {"game": "torchlight", **{name: fields[name] for name in ("name", "race", "level", "xp")}, **fields}


def from_file(play: Play | None, file: File) -> Character:
    fields = {name: value for name, value in file.items() if name != "game" and name not in _OF_THE_TABLE}
    full = {f"max_{pool}": fields[pool] for pool in ("body", "luck", "power") if pool in fields}
    character = checked(Character, full | fields, "This character file is faulty.")
    return character if "size" in file else character.but(size=RACES.entry(play, character.race).size)


def random_character(dice: DiceSource) -> File:
    return as_file(Maker(Tables(), dice.draw).character())


def check_legal(tables: Tables, character: Character) -> None:
    """Refuses a sheet whose level, ranks, skills, points or arms the rules could not have given it."""
    race, todo = tables.get(RACES, character.race), character.todo
    if character.level > level_for(tables, race, character.xp):
        raise Refused(f"{character.xp:,} XP is too little for level {character.level}.")
    level, every = character.level - todo.levels, tables.number("Levels for a skill")
    if sum(character.training.values()) + todo.rank != level:
        raise Refused(f"Ranks of training must add up to the level, which is {level}.")
    allowed = race.skills + (level // every if every else 0)
    if len(character.skills) + todo.skills > allowed:
        raise Refused(f"At level {level} this race has {allowed} skills at most.")
    skills = choices.skill_list(tables)
    for name in character.skills:
        if missing := choices.lacking(tables, character, found(skills, name, "among the skills")):
            raise Refused(f"{name} needs {listed(missing)}, which {character.name} lacks.")
    own = [tables.of(SKILLS).get(name) for name in character.skills]
    if len(character.realms) > sum(not skill or choices.brings_magic(skill) for skill in own):
        raise Refused("One realm comes with Cast Spells, and each further one takes a skill.")
    options = tables.rows(POINTS)
    most: dict[Pool, int] = {
        "body": race.body_die + level * max(option.body_die for option in options),
        "luck": race.luck_die + race.luck_bonus + level * max(option.luck for option in options),
        "power": level * max(option.power_die or 0 for option in options),
    }
    for pool, limit in most.items():
        if max(getattr(character, pool), getattr(character, f"max_{pool}")) - character.granted.get(pool, 0) > limit:
            raise Refused(f"At level {level} this race has {limit} {pool.capitalize()} at most.")
    check_loadout(tables, character)


@rules.move("character.random")
def take_a_random_character(play: Play) -> None:
    """Take a random character of level 1, equipped and ready to play."""
    introduce(play, bring_in(play, Maker(Tables(play), lambda size: play.draw(size, own=False)).character()))


def _bring_in(play: Play, character: Character, _: File) -> None:
    """A player's file must be legal. The GM may bring in any."""
    tables = Tables(play)
    if not play.seat.is_gm:
        try:
            check_legal(tables, character)
        except Refused as error:
            raise Refused(f"{error} The GM can bring in such a character, and hand it to you.") from None
    introduce(play, bring_in(play, character))
    for kind, held, known in (
        ("races", [character.race], tables.of(RACES)),
        ("skills", character.skills, choices.skill_list(tables)),
        ("weapons", character.hands, tables.of(WEAPONS)),
        ("kinds of armour", [character.armour, character.shield], tables.of(ARMOUR)),
        ("spells", character.spells + character.scrolls + character.tome, tables.of(SPELLS)),
    ):
        tell_what_is_unknown(play, character.name, kind, held, known)


character_files = CharacterFiles(as_file, from_file, _bring_in)
