"""Building a pool from the traits that a player picks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field, model_validator

from rushlight.dice.cortex import Size, stepped
from rushlight.dice.pool_parser import check_pool_size, parse_pool
from rushlight.engine import Event, Model, Part, Play, Refused
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.presence import in_play, with_the_party
from rushlight.games.cortex.characters.traits import AFFLICTIONS, COMPLICATION, DISTINCTION, STRESS, Trait
from rushlight.games.cortex.conflict.aims import Aim
from rushlight.games.cortex.dice.roll import Die, Roll, unmerged
from rushlight.games.cortex.plot_points import earn
from rushlight.games.cortex.scenes import Scene
from rushlight.games.cortex.sfx.vocabulary import Use
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import listed

SCENE = "scene distinction"

Names = Annotated[tuple[str, ...], Field(max_length=200)]


class Picks(Model):
    """What goes into a pool. A bare list is read as `traits`."""

    traits: Names = ()
    """Your own traits, the scene's distinctions and the group's shared assets."""
    hinder: Names = ()
    """Distinctions to roll as d4, for a plot point each."""
    leave_out: Names = ()
    """The opponent's complications and stress that do not apply."""
    sfx: Annotated[tuple[Use, ...], Field(max_length=10)] = ()
    extra: str = ""
    """Any other dice that the table agrees on, such as “High ground d6”."""

    @model_validator(mode="before")
    @classmethod
    def _from_names(cls, value: Any) -> Any:
        return {"traits": value} if isinstance(value, list | tuple) else value


@dataclass
class Pool:
    dice: list[Die] = field(default_factory=list)
    left_out: list[Die] = field(default_factory=list)
    working: list[str] = field(default_factory=list)
    warning: str = ""
    offers: list[str] = field(default_factory=list)
    """In a preview, the SFX whose conditions this pool meets."""
    beside: list[Part] = field(default_factory=list)
    """Dice that are rolled with it, but are no part of it."""
    fails_anyway: Fraction = Fraction(0)
    may_add_result: bool = False
    terms: dict[str, Any] = field(default_factory=dict)
    """Fields of the `Roll` that differ from the usual, such as `keep` or `effect_steps`."""

    @property
    def sizes(self) -> list[int]:
        return [die.size for die in self.dice]

    def offer(self, die: Die, leave_out: tuple[str, ...]) -> bool:
        """Add a die that the table may rule does not apply, and say whether it does."""
        declined = die.name.casefold() in map(str.casefold, leave_out)
        (self.left_out if declined else self.dice).append(die.but(optional=True))
        return not declined

    def add(self, name: str, size: Size) -> None:
        self.dice.append(Die(name=name, size=size))

    def add_trait(self, trait: Trait, why: str) -> None:
        self.dice.append(Die.of(trait).but(note=why))

    def step(self, place: int, steps: int, why: str) -> None:
        """Stepping up a d12 keeps it and adds a d6. Stepping down a d4 removes it."""
        die = self.dice[place]
        if steps < 0 and die.size == 4:
            del self.dice[place]
        elif steps > 0 and die.size == 12:
            self.dice.append(Die(name=die.name, size=6, note=why))
        else:
            self.dice[place] = die.but(size=stepped(die.size, steps), note=why)

    def largest(self) -> int:
        return max(range(len(self.dice)), key=lambda place: self.dice[place].size)

    def smallest(self) -> int:
        return min(range(len(self.dice)), key=lambda place: self.dice[place].size)

    def parts(self) -> tuple[Part, ...]:
        return tuple(
            Part(name=die.name, size=die.size, note=die.note, optional=die.optional, left_out=dice is self.left_out)
            for dice in (self.dice, self.left_out)
            for die in dice
        ) + tuple(self.beside)

    def as_roll(self, **terms: Any) -> Roll:
        return Roll(dice=tuple(self.dice), **(self.terms | terms))


@dataclass(frozen=True)
class Attack:
    """What a reaction answers."""

    attacker: Actor | None
    dice: Sequence[Die]
    aim: Aim

    @property
    def borrowed(self) -> tuple[str, ...]:
        """A complication that an SFX put in its bearer's pool is not rolled by the opposition too."""
        return tuple(die.name for die in unmerged(self.dice) if die.set in (COMPLICATION, STRESS))


@dataclass
class BuildingPool(Event):
    """The picked traits are in `pool`, and hooks may change it."""

    actor: Actor
    opponent: Actor | None
    aim: Aim
    """For a reaction, the attacker's."""
    attack: Attack | None
    picks: Picks
    pool: Pool


def build_pool(
    play: Play,
    actor: Actor,
    picks: Picks,
    opponent: Actor | None = None,
    aim: Aim = Aim(),
    attack: Attack | None = None,
) -> Pool:
    ones = "hitch" if actor.is_pc and play.one(CortexRules).has_hitches else "opportunity"
    pool = Pool([Die(name=actor.name, size=size) for size in actor.base_dice], terms={"ones": ones})
    hindered = [_reachable(play, actor, name) for name in picks.hinder]
    picked = [_reachable(play, actor, name) for name in picks.traits] + hindered
    traits = list({(trait.set, trait.name): trait for trait in picked}.values())
    _check_sets(actor.rules_at(play), traits, hindered)
    for trait in traits:
        if trait in hindered:
            pool.dice.append(Die.of(trait).but(size=4, note="hindered"))
            pool.working.append(f"Hindering {trait.name} earns a plot point.")
            earn(play, actor, f"by hindering {trait.name}")
        else:
            pool.dice.append(Die.of(trait))
    if picks.extra.strip():
        pool.dice += [Die(name=die.name, size=die.size, note="by hand") for die in parse_pool(picks.extra)]
    if not pool.dice:
        raise Refused("Pick at least one trait to roll.")
    if opponent:
        add_afflictions(play, pool, opponent, picks.leave_out)
    play.fire(BuildingPool(play.now(actor), opponent, aim, attack, picks, pool))
    check_pool_size(len(pool.dice))
    pool.may_add_result = bool(getattr(play.now(actor), "plot_points", 0))
    return pool


def build_reaction(play: Play, defender: Actor, picks: Picks, attack: Attack) -> Pool:
    if borrowed := attack.borrowed:
        picks = picks.but(leave_out=picks.leave_out + borrowed)
    return build_pool(play, defender, picks, attack.attacker, attack.aim, attack)


def add_afflictions(play: Play, pool: Pool, opponent: Actor, leave_out: tuple[str, ...]) -> None:
    one_each, taken = play.one(CortexRules).one_affliction_each, set()
    for trait in sorted([each for each in opponent.traits if each.set in AFFLICTIONS], key=lambda trait: -trait.size):
        group = trait.set == COMPLICATION
        if not (one_each and group in taken) and pool.offer(
            Die(name=trait.name, size=trait.size, note=opponent.whose), leave_out
        ):
            taken.add(group)


def _reachable(play: Play, actor: Actor, name: str) -> Trait:
    trait = actor.find(name) or _borrowed(play, actor, name) or actor.trait(name)
    if trait.afflicts:
        raise Refused(f"The opposition rolls your {trait.name}. Rolling it yourself takes an SFX.")
    if trait.shut_down:
        raise Refused(f"{trait.name} is shut down, and cannot join a pool.")
    return trait


def _borrowed(play: Play, actor: Actor, name: str) -> Trait | None:
    for distinction in play.one(Scene).distinctions:
        if distinction.casefold() == name.casefold():
            return Trait(name=distinction, set=SCENE, size=8)
    for ally in in_play(play):
        if with_the_party(ally) == with_the_party(actor) and (trait := ally.find(name)) and trait.shared:
            # Looking the lender up records the use, so that they cannot undo the sharing afterwards.
            return play.now(ally).trait(name)
    return None


def _check_sets(cortex: CortexRules, traits: list[Trait], hindered: list[Trait]) -> None:
    for trait in hindered:
        if trait.set not in (DISTINCTION, SCENE) or trait.size != 8:
            raise Refused(f"Only a d8 distinction can be hindered, and {trait} is not one.")
    many = {each.id for each in cortex.sets if each.many}
    single = [trait.set for trait in traits if trait.set not in many]
    for set_id in single:
        if single.count(set_id) > 1:
            same = [trait.name for trait in traits if trait.set == set_id]
            raise Refused(f"A pool takes one {set_id}, so choose {listed(same, 'or')}. A second needs an SFX.")
    if {DISTINCTION, SCENE} <= {trait.set for trait in traits} and not hindered:
        raise Refused("A scene distinction joins your own only if one of the two is hindered.")
