"""The choices that make a character and raise its level. Players and the random maker go through the same ones."""

from collections.abc import Callable

from rushlight.engine import Refused
from rushlight.games.common.aids.coins import Coins
from rushlight.games.torchlight.characters.fighters import Character, One, Pool, Todo, less
from rushlight.games.torchlight.characters.stats import level_for
from rushlight.games.torchlight.entries import TRAININGS, PointOption, Race, Skill, Training
from rushlight.games.torchlight.gear.equipment import STARTING_GEAR, why_barred
from rushlight.games.torchlight.house_rules.permits import can, granted_by, skill_for
from rushlight.games.torchlight.tables import RACES, REALMS, SKILLS, SPELLS, WEAPONS, Tables, found
from rushlight.wording import listed

Draw = Callable[[int], int]


def begun(tables: Tables, race: Race) -> Character:
    todo = Todo(rank=True, skills=race.skills, base_points=True, points=True, gold=True, shopping=True, naming=True)
    return Character(
        name=f"New {race.name.lower()}",
        race=race.name,
        size=race.size,
        xp=tables.number("Starting XP"),
        gear=STARTING_GEAR,
        hands=("Dagger",),
        todo=todo,
    )


def progress(character: Character) -> str:
    """What a step's move can be told to expect. It changes with each roll, step and level."""
    todo = character.todo
    dice = (todo.base_points, todo.points, len(todo.ones), todo.gold)
    return f"{character.level - todo.levels} {character.step} {' '.join(str(int(each)) for each in dice)}"


def with_rank(tables: Tables, character: Character, training: Training) -> Character:
    if not character.in_play:
        # Until the character is finished, choosing again moves the one rank.
        ranks = {each: int(each == training) for each in TRAININGS}
        return pruned(tables, character.but(training=ranks).with_todo(rank=False))
    if not character.todo.rank:
        raise Refused(f"{character.name} has no rank to assign. One comes with each level.")
    return character.but(training=character.training | {training: character.rank(training) + 1}).with_todo(rank=False)


def realm_skill(realm: str) -> str:
    return f"Realm ({realm})"


def skill_list(tables: Tables) -> dict[str, Skill]:
    """The skills, and each realm as an extra one."""
    casting = skill_for(tables, "cast spells")
    realms = (
        Skill(name=realm_skill(realm.name), needs=casting, help=realm.help, stand_in=realm.stand_in)
        for realm in tables.rows(REALMS)
    )
    return {**tables.of(SKILLS), **{skill.name: skill for skill in realms}}


def brings_magic(skill: Skill | None) -> bool:
    return bool(skill and "cast spells" in granted_by(skill.rules))


def needs_a_weapon(skill: Skill) -> bool:
    return any(condition.id == "favored weapon" for rule in skill.rules for condition in rule.conditions)


def _has_or_equals(tables: Tables, character: Character, name: str) -> bool:
    """A skill that allows all that a prerequisite does will serve for it."""
    if character.has(name):
        return True
    skills = tables.of(SKILLS)
    needed = granted_by(skills[name].rules) if name in skills else set()
    return bool(needed) and any(needed <= granted_by(skills[each].rules) for each in character.skills if each in skills)


def lacking(tables: Tables, character: Character, skill: Skill) -> list[str]:
    missing = [skill.needs] if skill.needs and not _has_or_equals(tables, character, skill.needs) else []
    if skill.training and character.rank(skill.training) < skill.rank:
        missing.append(f"{skill.training} {skill.rank}")
    return missing


def knows(character: Character, skill: str) -> bool:
    return character.has(skill) or skill in map(realm_skill, character.realms)


def with_skill(tables: Tables, character: Character, name: str, weapon: str = "") -> Character:
    skill = found(skill_list(tables), name, "among the skills")
    if character.todo.rank:
        raise Refused(f"Assign {character.name}’s rank of training first: skills depend on it.")
    if knows(character, name):
        raise Refused(f"{character.name} already has {name}.")
    if missing := lacking(tables, character, skill):
        raise Refused(f"{name} needs {listed(missing)}, which {character.name} lacks.")
    if not character.todo.skills:
        start, every = tables.get(RACES, character.race).skills, tables.number("Levels for a skill")
        raise Refused(f"No skill is left to pick: this race starts with {start}, and gains one every {every} levels.")
    return learning(tables, character.with_todo(skills=character.todo.skills - 1), skill, weapon)


def learning(tables: Tables, character: Character, skill: Skill, weapon: str = "") -> Character:
    """With that skill, whether or not they have earned it."""
    name, character = skill.name, character.but(skills=(*character.skills, skill.name))
    if needs_a_weapon(skill):
        if not weapon:
            raise Refused(f"{name} needs a kind of weapon, such as Sword.")
        favored = tables.get(WEAPONS, weapon)
        if why := why_barred(tables.get(RACES, character.race), favored):
            raise Refused(why)
        character = character.but(favored_weapon=favored.name)
    if realm := next((realm for realm in tables.of(REALMS) if realm_skill(realm) == name), None):
        return _entering(tables, character, realm)
    return character.with_todo(realm=True) if brings_magic(skill) else character


def without_skill(tables: Tables, character: Character, name: str) -> Character:
    """For a change of mind at creation. Whatever rested on the skill goes with it."""
    character = character.but(skills=less(character.skills, name)).with_todo(skills=character.todo.skills + 1)
    was_magic = brings_magic(tables.of(SKILLS).get(name))
    realms = [] if was_magic else [realm for realm in character.realms if realm_skill(realm) != name]
    character = _in_realms(tables, character, realms)
    return pruned(tables, character.with_todo(realm=False) if was_magic else character)


def pruned(tables: Tables, character: Character) -> Character:
    """Without the skills whose prerequisites no longer hold."""
    for name, skill in skill_list(tables).items():
        if character.has(name) and lacking(tables, character, skill):
            return without_skill(tables, character, name)
    return character


def with_free_realm(tables: Tables, character: Character, realm: str) -> Character:
    tables.get(REALMS, realm)
    if not character.in_play and can(tables, character, "cast spells"):
        paid_for = [each for each in character.realms if character.has(realm_skill(each))]
        character = _in_realms(tables, character, paid_for).with_todo(realm=True)
    if not character.todo.realm:
        raise Refused("One realm comes free with Cast Spells. Each further one is picked as a skill.")
    if realm in character.realms:
        raise Refused(f"{character.name} already has the realm of {realm}. Pick another.")
    return _entering(tables, character, realm).with_todo(realm=False)


def _entering(tables: Tables, character: Character, realm: str) -> Character:
    spells = sorted((spell for spell in tables.rows(SPELLS) if spell.realm == realm), key=lambda spell: spell.place)
    first = [spell.name for spell in spells[:1] if spell.name not in character.spells]
    return character.but(realms=(*character.realms, realm), spells=(*character.spells, *first))


def _in_realms(tables: Tables, character: Character, realms: list[str]) -> Character:
    character = character.but(realms=(), spells=())
    for realm in realms:
        character = _entering(tables, character, realm)
    return character


def base_dice(race: Race) -> list[One]:
    return [One(pool="body", size=race.body_die), One(pool="luck", size=race.luck_die)]


def option_dice(option: PointOption) -> list[One]:
    power = [One(pool="power", size=option.power_die)] if option.power_die else []
    return [One(pool="body", size=option.body_die), *power]


def with_base_points(race: Race, character: Character, draw: Draw) -> Character:
    if not character.todo.base_points:
        raise Refused(f"{character.name}’s base Body and Luck are already rolled.")
    return _rolling(gaining(character, "luck", race.luck_bonus), base_dice(race), draw).with_todo(base_points=False)


def with_points(option: PointOption, character: Character, draw: Draw) -> Character:
    if character.todo.base_points:
        raise Refused(f"Roll {character.name}’s base Body and Luck first.")
    if not character.todo.points:
        raise Refused(f"{character.name} has no points to roll. They come with each level.")
    return _rolling(gaining(character, "luck", option.luck), option_dice(option), draw).with_todo(points=False)


def _rolling(character: Character, dice: list[One], draw: Draw) -> Character:
    for die in dice:
        face = draw(die.size)
        ones = (*character.todo.ones, die)
        character = character.with_todo(ones=ones) if face == 1 else gaining(character, die.pool, face)
    return character


def first_one(character: Character) -> One:
    if not character.todo.ones:
        raise Refused(f"None of {character.name}’s point dice shows a 1.")
    return character.todo.ones[0]


def with_one_settled(character: Character, points: int) -> Character:
    return gaining(character, first_one(character).pool, points).with_todo(ones=character.todo.ones[1:])


def gaining(character: Character, pool: Pool, points: int) -> Character:
    """A level heals nobody who is down, so they gain only the higher maximum."""
    is_down = pool == "body" and character.in_play and not character.standing
    fields = [f"max_{pool}"] if is_down else [pool, f"max_{pool}"]
    return character.but(**{field: getattr(character, field) + points for field in fields})


def with_gold(character: Character, draw: Draw) -> Character:
    if not character.todo.gold:
        raise Refused(f"{character.name}’s starting gold is already rolled.")
    gold = Coins(gold=10 * sum(draw(6) for _ in range(3)))
    return character.but(coins=character.coins.plus(gold)).with_todo(gold=False)


def named(character: Character, name: str) -> Character:
    if character.in_play:
        raise Refused(f"{character.name} is already finished.")
    character = character.with_todo(shopping=False)
    if character.step != "name":
        raise Refused(f"The name comes last. Finish the {character.step} step first.")
    return character.but(name=name).with_todo(naming=False)


def with_xp(tables: Tables, character: Character, xp: int) -> Character:
    earned = max(character.level, level_for(tables, tables.get(RACES, character.race), character.xp + xp))
    waiting = character.todo.levels + earned - character.level
    return carried_on(tables, character.but(xp=character.xp + xp, level=earned).with_todo(levels=waiting))


def carried_on(tables: Tables, character: Character) -> Character:
    """Opens the next level's choices once the last's are made, so that a skill never leans on a later rank."""
    if character.step != "done" or not character.todo.levels:
        return character
    waiting, every = character.todo.levels - 1, tables.number("Levels for a skill")
    new_skill = bool(every) and (character.level - waiting) % every == 0
    return character.but(todo=Todo(rank=True, points=True, skills=int(new_skill), levels=waiting))
