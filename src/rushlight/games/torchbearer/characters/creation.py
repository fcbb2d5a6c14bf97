"""Making adventurers: by choices, by dice, or ready made."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from rushlight.engine import Audience, Bundle, Chance, Name, Own, Play, Preview, Refused, Text, picked_from
from rushlight.games.common.characters.adventurers import take_over
from rushlight.games.torchbearer.characters.conditions import PartyChanged
from rushlight.games.torchbearer.characters.creatures import FRESH, Character, Trait
from rushlight.games.torchbearer.gear.inventory import stowed
from rushlight.games.torchbearer.packs import GEAR, SKILLS, SPELLS, GearName, Rating, SkillName, SpellName, pack
from rushlight.packs import Pack, PackEntry
from rushlight.wording import listed

T = TypeVar("T")
E = TypeVar("E", bound=PackEntry)


class Calling(PackEntry):
    will: Rating | None = None
    """None where the player splits the points between Will and Health."""
    points: Rating = 8
    skills: dict[Name, Rating]
    trait: Name
    descriptors: tuple[Name, ...]
    casts: Literal["", "spells", "prayers"] = ""


class Kit(PackEntry):
    """What a class starts with, under that class's name."""

    gear: tuple[GearName, ...]


class Ideas(PackEntry):
    entries: Annotated[tuple[Name, ...], Field(min_length=1)]


class Choices(PackEntry):
    calling: Annotated[str, picked_from(pack="classes")]
    will: Annotated[int, Field(ge=2, le=6)] | None = None
    """For a human. Health is the rest of the 8."""
    home: SkillName
    social: SkillName
    specialty: SkillName
    wise: Name
    spell: SpellName | None = None
    belief: Text = ""
    goal: Text = ""
    instinct: Text = ""


CLASSES = pack("classes", Calling)
KITS = pack("kits", Kit)
IDEAS = pack("ideas", Ideas)
READY = pack("ready characters", Choices)

rules = Bundle(packs=[CLASSES, KITS, IDEAS, READY])

_MOST_AT_START = 4


def _entries(play: Play | None, source: Pack[E]) -> Mapping[str, E]:
    """The command line makes characters with no table."""
    return source.at(play) if play else source.builtin


def _entry(play: Play | None, source: Pack[E], name: str) -> E:
    return source.entry(play, name) if play else source.builtin[name]


def _social_skills(play: Play | None) -> list[str]:
    return [skill.name for skill in _entries(play, SKILLS).values() if skill.social]


def _first_spells(play: Play | None, calling: Calling) -> list[str]:
    spells = _entries(play, SPELLS).values() if calling.casts else ()
    return [spell.name for spell in spells if spell.circle == 1 and spell.prayer == (calling.casts == "prayers")]


def build(play: Play | None, choices: Choices) -> Character:
    calling = _entry(play, CLASSES, choices.calling)
    if calling.will is not None and choices.will not in (None, calling.will):
        raise Refused(f"Every {calling.name} starts with Will {calling.will}. Only humans split their points.")
    if not (social := _social_skills(play)):
        raise Refused("This table’s skills have no social one. The GM can restore them under Game data.")
    if choices.social not in social:
        raise Refused(f"The social skill is {listed(social, 'or')}.")
    skills = dict(calling.skills)
    for name in (choices.home, choices.social, choices.specialty):
        skills[name] = min(skills.get(_entry(play, SKILLS, name).name, 1) + 1, _MOST_AT_START)
    allowed = _first_spells(play, calling)
    if choices.spell and choices.spell not in allowed:
        raise Refused(f"A new {calling.name} can know {listed(allowed, 'or') if allowed else 'no spell'}.")
    spells = [choices.spell] if choices.spell else allowed[:1]
    will = calling.will or choices.will or calling.points // 2
    hero = Character(
        **choices.model_dump(include={"name", "calling", "belief", "goal", "instinct", "stand_in"}),
        **dict.fromkeys(("known", "memory", "prepared"), spells),
        book=tuple(spells) if calling.casts == "spells" else (),
        will=will,
        health=calling.points - will,
        skills=dict(sorted(skills.items())),
        traits=(Trait(name=calling.trait),),
        wises=(choices.wise,),
        descriptors=calling.descriptors,
        conditions=(FRESH,),
    )
    kit = _entries(play, KITS).get(calling.name)
    for name in kit.gear if kit else ():
        hero = stowed(hero, _entry(play, GEAR, name))
    return hero


def random_choices(play: Play | None, draw: Callable[[int], int]) -> Choices:
    def pick(among: Iterable[T]) -> T:
        listing = list(among)
        return listing[draw(len(listing)) - 1]

    def idea(name: str) -> str:
        return pick(_entry(play, IDEAS, name).entries)

    calling = pick(_entries(play, CLASSES).values())
    spells = _first_spells(play, calling)
    return Choices(
        name=f"{idea('Given names')} {idea('Bynames')}",
        calling=calling.name,
        will=None if calling.will else pick(range(2, 7)),
        home=idea("Home skills"),
        social=pick(_social_skills(play) or ["Persuader"]),
        specialty=idea("Specialties"),
        wise=idea("Wises"),
        spell=pick(spells) if spells else None,
        belief=idea("Beliefs"),
        goal=idea("Goals"),
        instinct=idea("Instincts"),
    )


def bring_in(play: Play, hero: Character) -> Character:
    hero = play.add(hero.but(owner=None if play.seat.is_gm else play.seat.id))
    play.tell(f"{play.seat.called} brings {hero.name}, {hero.calling}.")
    play.fire(PartyChanged())
    return play.now(hero)


@rules.move("character.create")
def create_an_adventurer(play: Play, choices: Choices) -> None:
    """Choose a class, then a home, a social and a specialty skill. Each opens at 2 or adds 1, to 4 at most."""
    hero = build(play, choices)
    skills = ", ".join(f"{name} {rating}" for name, rating in hero.skills.items())
    working = (f"Will {hero.will}, Health {hero.health}, Nature {hero.nature}", skills)
    play.declare(lambda: Preview(working=(*working, ", ".join(item.name for item in hero.items))))
    bring_in(play, hero)


@rules.move("character.random")
def roll_up_an_adventurer(play: Play) -> None:
    """Let the dice make every choice."""
    classes = list(CLASSES.at(play))
    play.declare(lambda: Preview(odds={name: Chance.of(Fraction(1, len(classes))) for name in classes}))
    # These are picks from lists, and would only clutter the journal as dice.
    bring_in(play, build(play, random_choices(play, lambda size: play.draw(size, own=False, to=Audience()))))


@rules.move("character.ready")
def take_a_ready_adventurer(play: Play, name: Annotated[str, picked_from(pack=READY.id)]) -> None:
    """Play one of the ready party. If the GM has laid that one out, you take it over as it stands."""
    ready = READY.entry(play, name)
    if not take_over(play, ready.name):
        bring_in(play, build(play, ready))


_PARTS = {"belief": "Belief", "goal": "Goal", "instinct": "Instinct", "benefits": "level benefits"}


@rules.move("character.edit", edits="hero")
def write_on_the_sheet(
    play: Play,
    hero: Own[Character],
    name: Name | None = None,
    belief: Text | None = None,
    goal: Text | None = None,
    instinct: Text | None = None,
    benefits: Text | None = None,
    wises: tuple[Name, ...] | None = None,
    traits: tuple[Trait, ...] | None = None,
) -> None:
    """Change your name, Belief, Goal, Instinct, level benefits, wises or traits."""
    words = {"name": name, "belief": belief, "goal": goal, "instinct": instinct, "benefits": benefits}
    given = words | {"wises": wises, "traits": traits}
    if changes := {key: value for key, value in given.items() if value not in (None, getattr(hero, key))}:
        play.put(hero.but(**changes))
        if name and name != hero.name:
            play.tell(f"{hero.name} is now called {name}.", tone="aside")
        if parts := [_PARTS.get(key, key) for key in changes if key != "name"]:
            play.tell(f"{name or hero.name} rewrites their {listed(parts)}.", tone="aside")
