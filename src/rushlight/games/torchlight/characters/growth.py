"""Experience, and the figures that grow with it."""

from typing import Annotated

from pydantic import Field

from rushlight.engine import Bundle, GmPlay, Part, Play, Preview, Refused, picked_from
from rushlight.games.torchlight.characters import stats
from rushlight.games.torchlight.characters.fighters import Character, Fighter, WeaponName, less, party
from rushlight.games.torchlight.entries import TRAININGS
from rushlight.games.torchlight.gear.equipment import why_barred
from rushlight.games.torchlight.making.choices import learning, needs_a_weapon, with_xp
from rushlight.games.torchlight.rolls.d12 import summed
from rushlight.games.torchlight.tables import RACES, SKILLS, WEAPONS, Tables

rules = Bundle()


@rules.move("xp.award")
def award_xp(play: GmPlay, xp: Annotated[int, Field(ge=0, le=1_000_000)], to: tuple[Character, ...] = ()) -> None:
    """Give this much XP to each character named, or to each of the party if you name none."""
    characters = to or party(play)
    if not characters:
        raise Refused("There is no character to give XP to.")
    for character in characters:
        character.require_in_play()
        after = play.put(with_xp(Tables(play), character, xp))
        play.tell(f"{character.name} gains {xp:,} XP, and has {after.xp:,}.")
        if after.level > character.level:
            play.tell(f"{character.name} reaches level {after.level}.", tone="success")


@rules.move("skill.give")
def give_a_skill(
    play: GmPlay, fighter: Fighter, skill: Annotated[str, picked_from(pack=SKILLS.id)], weapon: WeaponName = ""
) -> None:
    """Give a character or a foe a skill or a feat, waiving its prerequisites. A favored weapon is named too."""
    entry = SKILLS.entry(play, skill)
    if fighter.has(skill):
        raise Refused(f"{fighter.name} already has {skill}.")
    if isinstance(fighter, Character):
        fighter.require_in_play()
        tables = Tables(play)
        if needs_a_weapon(entry) and not weapon:
            race = tables.get(RACES, fighter.race)
            weapons = tuple(each.name for each in tables.rows(WEAPONS) if not why_barred(race, each))
            play.declare(lambda: Preview(choices=weapons))
        play.put(learning(tables, fighter, entry, weapon))
    else:
        play.put(fighter.but(skills=(*fighter.skills, skill)))
    play.tell(f"{fighter.name} gains {skill}.")


@rules.move("skill.take")
def take_a_skill_away(
    play: GmPlay, fighter: Fighter, skill: Annotated[str, picked_from(argument="fighter", field="skills")]
) -> None:
    """Take a skill or a feat from a character or a foe."""
    if not fighter.has(skill):
        raise Refused(f"{fighter.name} has no such skill.")
    play.put(fighter.but(skills=less(fighter.skills, skill)))
    play.tell(f"{fighter.name} loses {skill}.")


@rules.move("character.figures")
def read_out_figures(play: Play, character: Character) -> None:
    """Tell the table a character's titles, defense, armour value, Move die and next level."""
    tables = Tables(play)
    base, bonuses = stats.defense(tables, character)
    needed = stats.xp_needed(tables, RACES.entry(play, character.race)).get(character.level + 1)
    figures = {
        "Titles": ", ".join(title for each in TRAININGS for title in stats.titles(tables, character, each)[-1:]),
        "Defense": str(base + summed(bonuses)),
        "AV": str(stats.armour_value(tables, character)),
        "Move": stats.move_in_words(tables, character),
        "Next level": f"{needed:,} XP" if needed else "",
    }
    parts = tuple(Part(name=name, note=note) for name, note in figures.items() if note)
    play.declare(lambda: Preview(items=parts))
    play.tell(f"{character.name}. {'; '.join(f'{part.name}: {part.note}' for part in parts)}.", tone="aside")
