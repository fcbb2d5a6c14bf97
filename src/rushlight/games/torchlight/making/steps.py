"""The moves of the seven steps. Training, skills, points and realms serve again at each new level."""

from collections.abc import Callable
from fractions import Fraction
from math import prod
from typing import Annotated

from rushlight.dice.distribution import fair_die
from rushlight.dice.sum_odds import sum_odds
from rushlight.dice.sum_parser import parse_sum
from rushlight.engine import (
    Bundle,
    Chance,
    Expected,
    Name,
    Own,
    Part,
    Play,
    Preview,
    Refused,
    Shown,
    Text,
    picked_from,
    require_expected,
)
from rushlight.games.common.characters.describing import describe
from rushlight.games.torchlight.characters.fighters import Character, One, WeaponName
from rushlight.games.torchlight.characters.stats import titles
from rushlight.games.torchlight.entries import Training
from rushlight.games.torchlight.gear.equipment import made_good, stowed, why_unusable
from rushlight.games.torchlight.making import choices
from rushlight.games.torchlight.tables import POINTS, RACES, REALMS, Tables
from rushlight.wording import clipped, listed

RaceName = Annotated[str, picked_from(pack=RACES.id)]

rules = Bundle()


def bring_in(play: Play, character: Character) -> Character:
    return play.add(character.but(owner=None if play.seat.is_gm else play.seat.id))


def introduce(play: Play, character: Character) -> None:
    play.tell(f"{character.name} joins the party: {character.race.lower()}, level {character.level}.")


@rules.move("character.new")
def make_a_character(play: Play, race: RaceName) -> None:
    """Begin a character by choosing its race."""
    bring_in(play, _begun(play, race))
    play.tell(f"{play.seat.called} begins a new {race.lower()}.", tone="aside")


@rules.move("character.race")
def start_again_as_another_race(play: Play, character: Own[Character], race: RaceName) -> None:
    """Change race, which clears the other choices. It is possible until dice are rolled."""
    if not (character.todo.base_points and character.todo.gold):
        raise Refused("Race is fixed once dice are rolled. Abandon this character to begin another.")
    play.put(_begun(play, race).but(id=character.id, owner=character.owner))
    play.tell(f"{play.seat.called} starts again with a new {race.lower()}.", tone="aside")


@rules.move("character.abandon")
def abandon_a_new_character(play: Play, character: Own[Character]) -> None:
    """Throw away a character who is not finished."""
    if character.in_play:
        raise Refused(f"{character.name} is finished, and only the GM can remove them.")
    play.remove(character)
    play.tell(f"{play.seat.called} abandons a new {character.race.lower()}.", tone="aside")


@rules.move("character.train")
def assign_a_rank(play: Play, character: Own[Character], training: Training, expect: Expected = None) -> None:
    """Put this level's rank into Combat, Magic or Subterfuge."""
    _require_at(character, expect)
    tables = Tables(play)
    after = choices.with_rank(tables, character, training)
    _record(play, after, f"trains to {training} {after.rank(training)}")
    for title in titles(tables, after, training)[len(titles(tables, character, training)) :]:
        play.tell(f"{character.name} earns the title {title}.", tone="aside")


@rules.move("skill.pick")
def pick_a_skill(
    play: Play, character: Own[Character], skill: str = "", weapon: WeaponName = "", expect: Expected = None
) -> None:
    """Pick a skill or an extra realm. Favored Weapon also names its weapon."""
    _require_at(character, expect)
    tables = Tables(play)
    offers = tuple(
        Part(name=name, note=f"Needs {listed(missing)}" if missing else "", left_out=bool(missing))
        for name, each in choices.skill_list(tables).items()
        if character.has(name) or not choices.knows(character, name)
        for missing in [choices.lacking(tables, character, each)]
    )
    if not skill:
        play.declare(lambda: Preview(items=offers))
    _record(play, choices.with_skill(tables, character, skill, weapon), f"learns {skill}")


@rules.move("skill.drop")
def put_a_skill_back(
    play: Play, character: Own[Character], skill: Annotated[str, picked_from(argument="character", field="skills")]
) -> None:
    """Change your mind about a skill, while the character is being made."""
    if character.in_play or not character.has(skill):
        raise Refused("Only a skill picked for an unfinished character can be put back.")
    _record(play, choices.without_skill(Tables(play), character, skill), f"puts back {skill}")


@rules.move("points.base")
def roll_base_points(play: Play, character: Own[Character], expect: Expected = None) -> None:
    """Roll the race's zero-level Body and Luck."""
    _require_at(character, expect)
    race = RACES.entry(play, character.race)
    _roll_points(play, character, choices.base_dice(race), lambda d: choices.with_base_points(race, character, d))


@rules.move("points.roll")
def roll_a_level_of_points(
    play: Play, character: Own[Character], option: Annotated[str, picked_from(pack=POINTS.id)], expect: Expected = None
) -> None:
    """Roll this level's Body, with the Power or Luck of the chosen option."""
    _require_at(character, expect)
    chosen = POINTS.entry(play, option)
    _roll_points(play, character, choices.option_dice(chosen), lambda d: choices.with_points(chosen, character, d))


@rules.move("points.settle")
def settle_a_one(play: Play, character: Own[Character], reroll: bool = False, expect: Expected = None) -> None:
    """A point die showed 1: take half of its maximum, or reroll and keep whatever comes."""
    _require_at(character, expect)
    one = choices.first_one(character)
    pool = one.pool.capitalize()
    if not reroll:
        _record(
            play, choices.with_one_settled(character, one.half), f"takes half of the d{one.size}: {one.half} {pool}"
        )
        return
    faces = fair_die(one.size)
    odds = {"better": faces.chance(lambda face: face > one.half), "worse": faces.chance(lambda face: face < one.half)}
    play.declare(lambda: Preview(pool=_parts([one]), odds={name: Chance.of(each) for name, each in odds.items()}))
    face = play.draw(one.size)
    _record(
        play, choices.with_one_settled(character, face), f"rerolls for {face} {pool}", Shown(size=one.size, face=face)
    )


@rules.move("realm.pick")
def pick_the_free_realm(
    play: Play, character: Own[Character], realm: Annotated[str, picked_from(pack=REALMS.id)], expect: Expected = None
) -> None:
    """Take the realm that comes with Cast Spells, and its first spell."""
    _require_at(character, expect)
    _record(play, choices.with_free_realm(Tables(play), character, realm), f"enters the realm of {realm}")


@rules.move("gold.roll")
def roll_starting_gold(play: Play, character: Own[Character], expect: Expected = None) -> None:
    """Roll 3d6 × 10 gold to shop with."""
    _require_at(character, expect)
    dice = (Part(name="Gold", size=6),) * 3
    play.declare(lambda: Preview(pool=dice, totals=Chance.each(sum_odds(parse_sum("3d6*10"))), unit="gold"))
    shown: list[Shown] = []
    after = choices.with_gold(character, _showing(play, shown))
    _record(play, after, f"has {after.coins} to spend", *shown)


@rules.move("shop.done")
def finish_shopping(play: Play, character: Own[Character], expect: Expected = None) -> None:
    """Go on to the name."""
    _require_at(character, expect)
    if character.todo.gold:
        raise Refused(f"Roll {character.name}’s starting gold first.")
    play.put(character.with_todo(shopping=False))


@rules.move("character.finish")
def name_the_character(play: Play, character: Own[Character], name: Name, about: Text = "") -> None:
    """Name a new character, who is then ready to play."""
    introduce(play, play.put(choices.named(character, name).but(about=about)))


@rules.move("character.edit", edits="character")
def edit_name_and_description(
    play: Play, character: Own[Character], name: Name | None = None, about: Text | None = None
) -> None:
    """Change a character's name and description. Whatever is left out stays as it is."""
    describe(play, character, name=name, about=about)


def _require_at(character: Character, expect: str | None) -> None:
    require_expected(expect, choices.progress(character), f"That choice is already made for {character.name}.")


def _begun(play: Play, race: str) -> Character:
    """Named for its player until it has a name, so that two new elves can be told apart."""
    name = clipped(f"{play.seat.name}’s {race.lower()}")
    return choices.begun(Tables(play), RACES.entry(play, race)).but(name=name)


def _roll_points(play: Play, before: Character, dice: list[One], rolling: Callable[[choices.Draw], Character]) -> None:
    working = listed(f"d{die.size} for {die.pool.capitalize()}" for die in dice)
    odds = {"rolling a 1": Chance.of(Fraction(1 - prod(Fraction(die.size - 1, die.size) for die in dice)))}
    play.declare(
        lambda: Preview(pool=_parts(dice), working=(f"{working}. On a 1, you take half or reroll.",), odds=odds)
    )
    shown: list[Shown] = []
    after = rolling(_showing(play, shown))
    gains = {"Body": after.max_body - before.max_body, "Luck": after.max_luck - before.max_luck}
    gains["Power"] = after.max_power - before.max_power
    deeds = []
    if any(gains.values()):
        deeds.append(f"gains {listed(f'{gain} {pool}' for pool, gain in gains.items() if gain)}")
    if ones := after.todo.ones:
        deeds.append(f"rolls a 1 for {listed(one.pool.capitalize() for one in ones)}")
    _record(play, after, ", and ".join(deeds), *shown)


def _parts(dice: list[One]) -> tuple[Part, ...]:
    return tuple(Part(name=die.pool.capitalize(), size=die.size) for die in dice)


def _showing(play: Play, shown: list[Shown]) -> choices.Draw:
    def draw(size: int) -> int:
        shown.append(Shown(size=size, face=play.draw(size)))
        return shown[-1].face

    return draw


def _record(play: Play, character: Character, deed: str, *dice: Shown) -> None:
    tables, before = Tables(play), character
    # A skill that was put back may have been what allowed the sword or the mail.
    for name in () if character.in_play else (*character.hands, character.armour, character.shield):
        if (item := tables.for_sale().get(name)) and why_unusable(tables, character, item):
            character = stowed(character, name)
    play.put(choices.carried_on(tables, made_good(tables, before, character)))
    play.tell(f"{character.name} {deed}.", tone="story" if dice else "aside", dice=dice)
