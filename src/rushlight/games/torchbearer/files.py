"""An adventurer as a character file."""

from rushlight.dice.sources import DiceSource
from rushlight.engine import CharacterFiles, Malformed, Play
from rushlight.engine.files import File
from rushlight.engine.models import Model, checked
from rushlight.games.torchbearer.creation import bring_in, build, random_choices
from rushlight.games.torchbearer.creatures import Character, Companion
from rushlight.games.torchbearer.packs import SKILLS
from rushlight.wording import clipped, suggestion

_OF_THE_TABLE = {"id", "kind", "audience", "owner", "tried"}


class _Belongings(Model):
    companions: tuple[File, ...]


def as_file(hero: Character) -> File:
    sheet = hero.model_dump(mode="json", exclude=_OF_THE_TABLE, exclude_computed_fields=True, exclude_defaults=True)
    always = hero.model_dump(include={"level", "will", "health", "nature", "resources", "circles", "skills"})
    sheet.pop("calling", None)
    return {"game": "torchbearer", "name": hero.name, "class": hero.calling, **always, **sheet}


def from_file(play: Play | None, file: File) -> Character:
    sheet = {"calling" if key == "class" else key: value for key, value in file.items()}
    hero = checked(
        Character, {key: value for key, value in sheet.items() if key not in {"game", "companions", *_OF_THE_TABLE}}
    )
    skills = SKILLS.at(play)
    for name in hero.skills if play else ():
        if name not in skills:
            remedy = suggestion(name, skills) or " The GM can add it to this table’s skills."
            raise Malformed(f"skills: there is no skill “{clipped(name)}”.{remedy}")
    if len({item.id for item in hero.items} - {""}) == len(hero.items):
        return hero
    return hero.but(items=[item.but(id=f"item-{number}") for number, item in enumerate(hero.items, 1)])


def random_character(dice: DiceSource) -> File:
    return as_file(build(None, random_choices(None, dice.draw)))


def _companions(play: Play, hero: Character) -> File:
    animals = [
        animal.model_dump(
            mode="json", exclude={"master", *_OF_THE_TABLE}, exclude_computed_fields=True, exclude_defaults=True
        )
        for animal in play.all(Companion)
        if animal.master == hero.id
    ]
    return {"companions": animals} if animals else {}


def _bring_in(play: Play, hero: Character, file: File) -> None:
    bring_in(play, hero)
    master = play.all(Character)[-1]
    for number, sheet in enumerate(checked(_Belongings, {"companions": file.get("companions", ())}).companions):
        own = {key: value for key, value in sheet.items() if key not in _OF_THE_TABLE}
        animal = checked(Companion, own | {"master": master.id, "owner": master.owner}, f"companions.{number}:")
        play.tell(f"{play.add(animal).name} comes with {hero.name}.")


character_files = CharacterFiles(as_file, from_file, _bring_in, belongings=_companions)
