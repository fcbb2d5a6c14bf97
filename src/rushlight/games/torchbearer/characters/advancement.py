"""Passes and fails, new skills, tax and levels."""

from dataclasses import dataclass

from rushlight.engine import Event, Play, Refused
from rushlight.games.common.house_rules import fire
from rushlight.games.torchbearer.characters.creatures import ABILITIES, SICK, Character, Creature, Marks, Monster
from rushlight.games.torchbearer.house_rules.moments import Taxing
from rushlight.games.torchbearer.packs import LEVELS, number


@dataclass
class Advanced(Event):
    creature: Creature
    name: str


def mark(play: Play, creature: Creature, name: str, *, passed: bool) -> None:
    """Rating N rises on N passes and N − 1 fails."""
    creature = play.now(creature)
    if creature.has(SICK) or isinstance(creature, Monster):
        return
    if isinstance(creature, Character) and creature.lacks(name):
        _learn(play, creature, name)
        return
    rating = creature.nature if name == "Nature" else creature.rating(name)
    if rating >= number(play, f"{name if name in ABILITIES else 'Skill'} cap"):
        return
    line = creature.standing(name, rating)
    passes, fails = min(line.passes + passed, line.passes_needed), min(line.fails + (not passed), line.fails_needed)
    if (passes, fails) != (line.passes_needed, line.fails_needed):
        play.put(creature.but(marks=creature.marks | {name: Marks(passes=passes, fails=fails)}))
        return
    creature = play.put(rated(creature, name, rating + 1))
    play.tell(f"{creature.name}’s {name} rises to {rating + 1}.", tone="success")
    play.fire(Advanced(creature, name))


def rated(creature: Creature, name: str, rating: int) -> Creature:
    """The creature with a new rating, which clears its marks."""
    creature = creature.but(marks={key: marks for key, marks in creature.marks.items() if key != name})
    if isinstance(creature, Character) and name not in ABILITIES:
        return creature.but(skills=creature.skills | {name: rating})
    return creature.but(**{name.lower(): rating})


def _learn(play: Play, hero: Character, skill: str) -> None:
    tries = hero.learning.get(skill, 0) + 1
    if tries < hero.nature:
        play.put(hero.but(learning=hero.learning | {skill: tries}))
        return
    others = {name: each for name, each in hero.learning.items() if name != skill}
    play.put(rated(hero.but(learning=others), skill, 2))
    play.tell(f"{hero.name} learns {skill}, at 2.", tone="success")


def tax_nature(play: Play, hero: Character, tax: int) -> None:
    tax, hero = fire(play, Taxing(play.now(hero), tax)).tax, play.now(hero)
    if tax <= 0:
        play.tell(f"{hero.name}’s Nature is not taxed.", tone="aside")
    elif hero.tax + tax < hero.nature:
        play.put(hero.but(tax=hero.tax + tax))
        play.tell(f"{hero.name}’s Nature is taxed by {tax}, to {hero.nature - hero.tax - tax}.", tone="failure")
    else:
        left = play.put(rated(hero.but(tax=0), "Nature", max(hero.nature - 1, 0))).nature
        play.tell(f"{hero.name}’s Nature is taxed to 0. Its maximum drops to {left}, and it refills.", tone="failure")


def require_points(hero: Character, *, fate: int = 0, persona: int = 0) -> None:
    for name, needed, held in (("Fate", fate, hero.fate), ("Persona", persona, hero.persona)):
        if needed > held:
            raise Refused(f"That takes {needed} {name}, and {hero.name} has {held}.")


def spend(play: Play, hero: Character, *, fate: int = 0, persona: int = 0) -> None:
    hero = play.now(hero)
    require_points(hero, fate=fate, persona=persona)
    if fate or persona:
        hero = hero.but(fate=hero.fate - fate, fate_spent=hero.fate_spent + fate)
        hero = play.put(hero.but(persona=hero.persona - persona, persona_spent=hero.persona_spent + persona))
    levels = LEVELS.at(play).values()
    earned = [each.level for each in levels if hero.fate_spent >= each.fate and hero.persona_spent >= each.persona]
    if (level := max(earned, default=1)) > hero.level:
        play.put(hero.but(level=level))
        play.tell(f"{hero.name} reaches level {level}. Write its benefit on the sheet.", tone="success")
