"""An adventurer as a character file, with their animals and whatever light they bear."""

from typing import Annotated, TypeVar

from pydantic import Field

from rushlight.dice.sources import DiceSource
from rushlight.engine import Audience, CharacterFiles, Malformed, Model, Name, Piece, Play
from rushlight.engine.files import File
from rushlight.engine.models import checked
from rushlight.games.common.characters.adventurers import tell_what_is_unknown
from rushlight.games.common.house_rules.checking import read_rules
from rushlight.games.common.house_rules.keeping import Spent, Written, as_written, keep_spent, own_rules, spent_by
from rushlight.games.common.house_rules.scribe import scribe_of
from rushlight.games.common.house_rules.writing import Proposal
from rushlight.games.torchbearer.adventuring.lights import Light, flames, share_light
from rushlight.games.torchbearer.characters.creation import bring_in, build, random_choices
from rushlight.games.torchbearer.characters.creatures import Character, Companion, Creature
from rushlight.games.torchbearer.house_rules.rule import IN_A_CONFLICT
from rushlight.games.torchbearer.packs import ARMOUR, BENEFITS, CONDITIONS, LIGHTS, SKILLS, SPELLS, WEAPONS
from rushlight.wording import clipped, suggestion

C = TypeVar("C", bound=Creature)

_OF_THE_TABLE = {
    "id",
    "kind",
    "audience",
    "owner",
    "master",
    "bearer",
    "near",
    "lit",
    "dim",
    "burning",
    "room",
    "glows",
    "clone_of",
    "came_with",
}


class _SpentUse(Spent):
    count: Annotated[int, Field(ge=1, le=1000)]


class _Uses(Model):
    spent_uses: Annotated[dict[str, _SpentUse], Field(max_length=1000)] = {}


class _OfAnAnimal(_Uses):
    rules: Annotated[dict[Name, tuple[Written, ...]], Field(max_length=100)] = {}


class _Belongings(_Uses):
    companions: Annotated[tuple[File, ...], Field(max_length=100)] = ()
    lights: Annotated[tuple[File, ...], Field(max_length=100)] = ()


def as_file(hero: Character) -> File:
    hero = _without_copies(hero)
    sheet = _written(hero)
    always = hero.model_dump(include={"level", "will", "health", "nature", "resources", "circles", "skills"})
    sheet.pop("calling", None)
    return {"game": "torchbearer", "name": hero.name, "class": hero.calling, **always, **sheet}


def from_file(play: Play | None, file: File) -> Character:
    sheet = {"calling" if key == "class" else key: value for key, value in file.items()}
    hero = checked(Character, _own(sheet, "game", *_Belongings.model_fields))
    skills = SKILLS.at(play)
    for name in hero.skills if play else ():
        if name not in skills:
            remedy = suggestion(name, skills) or " The GM can add it to this table’s skills."
            raise Malformed(f"There is no skill “{clipped(name)}”.{remedy}")
    return _with_item_ids(hero)


def random_character(dice: DiceSource) -> File:
    return as_file(build(None, random_choices(None, dice.draw)))


def _without_copies(creature: C) -> C:
    """A clone's copies are left out, since nothing would end them at another table."""
    for copy in [item for item in creature.items if item.came_with]:
        creature = creature.without(creature.item(copy.id))
    return creature


def _written(piece: Piece) -> File:
    return piece.model_dump(mode="json", exclude=_OF_THE_TABLE, exclude_computed_fields=True, exclude_defaults=True)


def _own(sheet: File, *others: str) -> File:
    return {key: value for key, value in sheet.items() if key not in {*_OF_THE_TABLE, *others}}


def _with_item_ids(creature: C) -> C:
    if len({item.id for item in creature.items} - {""}) == len(creature.items):
        return creature
    return creature.but(items=[item.but(id=f"item-{number}") for number, item in enumerate(creature.items, 1)])


def _spent_uses(play: Play, creature: Creature) -> dict[str, _SpentUse]:
    """A conflict does not travel, so neither does what was spent for its length."""
    spent = spent_by(play, creature).items()
    return {key: _SpentUse(**dict(each)) for key, each in spent if each.per not in IN_A_CONFLICT}


def _keep_uses(play: Play, creature: Creature, brought: _Uses) -> None:
    keep_spent(play, creature, {key: Spent(**dict(each)) for key, each in brought.spent_uses.items()})


def _animal_as_file(play: Play, animal: Companion) -> File:
    kept = _OfAnAnimal(spent_uses=_spent_uses(play, animal), rules=own_rules(play, animal))
    return _written(_without_copies(animal)) | kept.model_dump(mode="json", exclude_defaults=True)


def _bring_an_animal(play: Play, hero: Character, sheet: File, place: str) -> None:
    """Its rules count once the GM has accepted them, as its master's own do."""
    kept = checked(_OfAnAnimal, {name: sheet[name] for name in _OfAnAnimal.model_fields if name in sheet}, place)
    fields = _own(sheet, *_OfAnAnimal.model_fields) | {"master": hero.id, "owner": hero.owner}
    animal, scribe = play.add(_with_item_ids(checked(Companion, fields, place))), scribe_of(play.game)
    play.tell(f"{animal.name} comes with {hero.name}.")
    _keep_uses(play, animal, kept)
    for name, written in kept.rules.items():
        read, audience = read_rules(scribe, written), Audience(gm=True, character=animal.id)
        text = scribe.text_of(read)
        play.add(Proposal(audience=audience, holder=animal.id, name=name, rules=as_written(read), text=text))
        play.tell(f"{animal.name} brings the rule {name}, which counts once the GM accepts it.", tone="aside")


def _belongings(play: Play, hero: Character) -> File:
    return _Belongings(
        spent_uses=_spent_uses(play, hero),
        companions=tuple(_animal_as_file(play, each) for each in play.all(Companion) if each.master == hero.id),
        lights=tuple(_written(each) for each in flames(play) if each.bearer == hero.id and not each.came_with),
    ).model_dump(mode="json", exclude_defaults=True)


def _bring_in(play: Play, hero: Character, file: File) -> None:
    brought = checked(_Belongings, {name: file[name] for name in _Belongings.model_fields if name in file})
    hero = bring_in(play, hero)
    _keep_uses(play, hero, brought)
    for number, sheet in enumerate(brought.companions, 1):
        _bring_an_animal(play, hero, sheet, f"Companion {number}:")
    for number, sheet in enumerate(brought.lights, 1):
        light = play.add(checked(Light, _own(sheet) | {"bearer": hero.id}, f"Light {number}:"))
        play.tell(f"{hero.name}’s {light.name.lower()} is still burning.")
    share_light(play)
    _tell_what_the_table_lacks(play, hero)


def _tell_what_the_table_lacks(play: Play, hero: Character) -> None:
    arrivals = (hero, *play.all(Companion, lambda each: each.master == hero.id))
    items = [item for each in arrivals for item in each.items]
    for pack, names in (
        (SPELLS, (*hero.known, *hero.book, *hero.written, *hero.memory, *(item.spell for item in items))),
        (CONDITIONS, (name for each in arrivals for name in each.conditions)),
        (BENEFITS, hero.level_benefits),
        (WEAPONS, (item.weapon for item in items)),
        (ARMOUR, (item.armour for item in items)),
        (LIGHTS, (item.light for item in items)),
    ):
        kind = "kinds of armour" if pack is ARMOUR else pack.id
        tell_what_is_unknown(play, hero.name, kind, filter(None, names), pack.at(play))


character_files = CharacterFiles(as_file, from_file, _bring_in, belongings=_belongings)
