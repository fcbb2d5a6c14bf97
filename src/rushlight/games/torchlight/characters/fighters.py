"""Characters and foes, and what they have in common."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, computed_field

from rushlight.engine import EVERYONE, Bundle, Model, Name, Play, Refused, Text, picked_from
from rushlight.games.common import Adventurer, Playable
from rushlight.games.torchlight.entries import TRAININGS, ArmourValue, Count, Modifier, Sides, Size, Training
from rushlight.games.torchlight.tables import RACES, SKILLS, SPELLS, WEAPONS

Pool = Literal["body", "luck", "power"]
Step = Literal["training", "skills", "points", "spells", "gear", "name", "done"]
Health = Literal["standing", "unconscious", "dying", "dead", "defeated"]

Names = Annotated[tuple[Name, ...], Field(max_length=500)]
SpellName = Annotated[str, picked_from(pack=SPELLS.id)]
WeaponName = Annotated[str, picked_from(pack=WEAPONS.id)]


class Stance(Model):
    """What has happened to a fighter in this fight."""

    initiative: int | None = None
    first: bool = False
    """A rule puts them ahead of all who rolled."""
    surprised: bool = False
    stalked_by: tuple[str, ...] = ()
    """Those whose side has had its one roll to surprise this fighter."""
    acted: bool = False
    more_attacks: Count = 0
    """What rules have left them of this round's attacks."""
    more_against_anyone: bool = False
    moved: Count | None = None
    """Feet, this round."""
    dodged: bool = False
    braced: bool = False
    fumbled: bool = False
    unloaded: Names = ()
    thrown: Names = ()
    """Or dropped."""
    hit: tuple[str, ...] = ()
    hit_last_round: tuple[str, ...] = ()


class Effect(Model):
    """A spell that lasts until the fight ends, or until a rest."""

    name: Name
    attack: Modifier = 0
    defense: Modifier = 0
    av: ArmourValue = 0
    holds: bool = False
    timed: bool = False
    """A rule's duration ends it, and nothing else does."""


class Fighter(Playable):
    size: Size = "Medium"
    body: Annotated[int, Field(ge=-(10**7), le=10**7)] = 0
    max_body: Count = 0
    dead: bool = False
    skills: Names = ()
    hands: Annotated[tuple[WeaponName, ...], Field(max_length=2)] = ()
    power: Count = 0
    max_power: Count = 0
    spells: tuple[SpellName, ...] = ()
    effects: tuple[Effect, ...] = ()
    granted: dict[Pool, Annotated[int, Field(ge=-(10**6), le=10**6)]] = {}
    """How much of each maximum comes from rules."""
    stance: Stance = Stance()
    real_dice: bool = False
    """Armour dice, saves against spells and braced strikes wait to be typed in."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def health(self) -> Health:
        if self.dead:
            return "dead"
        if self.body > 0:
            return "standing"
        if self.kind == "foe":
            return "defeated"
        return "dying" if self.body < 0 else "unconscious"

    @property
    def standing(self) -> bool:
        return self.body > 0 and not self.dead

    @property
    def is_out(self) -> bool:
        """Dead or defeated, and so past harming."""
        return self.dead or (self.body <= 0 and self.kind == "foe")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def open_to_harm(self) -> bool:
        return self.in_play and not self.is_out

    @property
    def held_by(self) -> str:
        return next((effect.name for effect in self.effects if effect.holds), "") if self.effects else ""

    @property
    def in_play(self) -> bool:
        return self.audience is EVERYONE or self.audience.public

    @property
    def can_take_a_turn(self) -> bool:
        return self.in_play and self.standing and not self.held_by and not self.stance.surprised

    def has(self, skill: str) -> bool:
        return skill in self.skills

    def require(self, skill: str, doing: str) -> None:
        if not self.has(skill):
            raise Refused(f"{doing} needs the skill {skill}, which {self.name} lacks.")

    def require_in_play(self) -> None:
        if not self.in_play:
            raise Refused(f"{self.name} is out of the players’ sight. Reveal them first.")

    def require_able(self) -> None:
        self.require_in_play()
        if not self.standing:
            raise Refused(f"{self.name} is {self.health}, and needs 1 Body or more to act.")
        if self.held_by:
            is_timed = any(effect.timed for effect in self.effects)
            until = "its time is up" if is_timed else "hurt, or until the fight ends"
            raise Refused(f"{self.name} is held by {self.held_by} until {until}.")

    def letting_go(self, weapon: str) -> Self:
        return self.but(hands=less(self.hands, weapon)).with_stance(thrown=(*self.stance.thrown, weapon))

    def stood_down(self) -> Self:
        """A foe picks up what it dropped."""
        hands = (*self.stance.thrown, *self.hands)[:2] if isinstance(self, Foe) else self.hands
        return self.but(stance=Stance(), hands=hands, effects=[effect for effect in self.effects if effect.timed])

    def with_stance(self, **changes: Any) -> Self:
        return self.but(stance=self.stance.but(**changes))


class One(Model):
    """A point die that showed 1, until its player takes half or rerolls."""

    pool: Pool
    size: Sides

    @computed_field  # type: ignore[prop-decorator]
    @property
    def half(self) -> int:
        return (self.size + 1) // 2


class Todo(Model):
    """What is left of making a character, or of gaining a level."""

    rank: bool = False
    skills: Count = 0
    base_points: bool = False
    points: bool = False
    ones: tuple[One, ...] = ()
    realm: bool = False
    gold: bool = False
    shopping: bool = False
    naming: bool = False
    levels: Annotated[int, Field(ge=0, le=100)] = 0
    """Levels that wait behind this one."""


class Character(Fighter, Adventurer):
    kind: Literal["character"] = "character"
    race: Annotated[str, picked_from(pack=RACES.id)]
    level: Annotated[int, Field(ge=1, le=100)] = 1
    xp: Annotated[int, Field(ge=0, le=10**9)] = 0
    training: dict[Training, Annotated[int, Field(ge=0, le=100)]] = dict.fromkeys(TRAININGS, 0)
    favored_weapon: WeaponName = ""
    luck: Count = 0
    max_luck: Count = 0
    realms: Names = ()
    scrolls: tuple[SpellName, ...] = ()
    tome: tuple[SpellName, ...] = ()
    wealth: Modifier = 0
    """Added to a Wealth check, at a table that rates wealth."""
    gear: Names = ()
    armour: str = ""
    shield: str = ""
    about: Text = ""
    todo: Todo = Todo()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def step(self) -> Step:
        todo = self.todo
        open_steps: dict[Step, object] = {
            "training": todo.rank,
            "skills": todo.skills,
            "points": todo.base_points or todo.points or todo.ones,
            "spells": todo.realm,
            "gear": todo.gold or todo.shopping,
            "name": todo.naming,
        }
        return next((step for step, is_open in open_steps.items() if is_open), "done")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def in_play(self) -> bool:
        return not self.todo.naming

    @property
    def in_party(self) -> bool:
        return self.in_play and not self.dead

    def require_in_play(self) -> None:
        if not self.in_play:
            raise Refused(f"{self.name} is still being made. The next step is {self.step}.")

    def rank(self, training: Training) -> int:
        return self.training.get(training, 0)

    def with_todo(self, **changes: Any) -> Self:
        return self.but(todo=self.todo.but(**changes))


class Foe(Fighter):
    kind: Literal["foe"] = "foe"
    skills: tuple[Annotated[str, picked_from(pack=SKILLS.id)], ...] = ()
    kin: str = ""
    defense: Modifier = 6
    attack: Modifier = 0
    magic: Modifier = 0
    av: ArmourValue = 0
    xp: Count = 0
    sees_in_dark: bool = False
    stand_in: bool = False


rules = Bundle(pieces=[Character, Foe])


def cast(play: Play) -> list[Fighter]:
    """Everyone in the scene."""
    return [fighter for fighter in play.all(Fighter) if fighter.in_play]


def party(play: Play) -> list[Character]:
    return [character for character in play.all(Character) if character.in_party]


def set_stance(play: Play, fighter: Fighter, **changes: Any) -> None:
    """Often nothing changes, and then no copy is made."""
    if (stance := fighter.stance.but(**changes)) is not fighter.stance:
        play.put(fighter.but(stance=stance))


def less(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    """Without one copy of that name, if there is any."""
    place = names.index(name) if name in names else len(names)
    return names[:place] + names[place + 1 :]
