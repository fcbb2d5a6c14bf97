"""Whatever can roll or be rolled against, and what being hit does to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, computed_field, field_validator

from rushlight.dice.cortex import Size, stepped
from rushlight.engine import Event, Model, Play, Refused, Text, picked_from
from rushlight.games.common import Adventurer, Playable
from rushlight.games.cortex.characters.traits import (
    AFFLICTIONS,
    ASSET,
    COMPLICATION,
    SIGNATURE,
    SPECIALTY,
    STRESS,
    WEALTH,
    DieSize,
    Milestone,
    Trait,
    TraitSet,
    free_name,
)
from rushlight.games.cortex.sfx.vocabulary import Lingering, Sfx
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import agreeing, clipped, is_plural, listed, possessive, suggestion

TraitName = Annotated[str, picked_from(argument="actor", field="traits")]
AssetName = Annotated[str, picked_from(argument="actor", field="traits", having="asset signature")]
AfflictionName = Annotated[str, picked_from(argument="actor", field="traits", having="complication stress")]
DistinctionName = Annotated[str, picked_from(argument="actor", field="traits", having="distinction")]
DriveName = Annotated[str, picked_from(argument="actor", field="traits", having="drive")]


class Hit(Model):
    """The last stress or complication taken since its bearer last rolled, so that an SFX can soften it."""

    name: str
    size: DieSize
    before: DieSize | None
    after: DieSize
    was_out: bool = False
    """They were taken out before it, and so stay out without it."""


class Actor(Playable):
    traits: Annotated[tuple[Trait, ...], Field(max_length=200)] = ()
    sfx: Annotated[tuple[Sfx, ...], Field(max_length=60)] = ()
    resting: tuple[str, ...] = ()
    """SFX that are shut down for the scene."""
    spent: dict[str, Annotated[int, Field(ge=0)]] = {}
    """How often each SFX with limited uses has been used."""
    lingering: tuple[Lingering, ...] = ()
    taken_out: bool = False
    last_hit: Hit | None = None
    offstage: bool = False
    """In the story but not in the scene, as a retired character is."""

    protected: ClassVar[tuple[str, ...]] = ("owner", "last_hit", "offstage")

    rolls_alone: ClassVar[bool] = True
    """If not, it only adds its dice to the GM's."""
    rolls_unasked: ClassVar[bool] = False
    """Its pool leaves the GM no real choice, so it reacts by itself."""

    @field_validator("traits")
    @classmethod
    def _one_trait_a_name(cls, traits: tuple[Trait, ...]) -> tuple[Trait, ...]:
        names = [trait.name.casefold() for trait in traits]
        for trait in traits if len(set(names)) < len(names) else ():
            if names.count(trait.name.casefold()) > 1:
                raise ValueError(f"two traits are called {trait.name}")
        return traits

    @property
    def is_pc(self) -> bool:
        return False

    @computed_field  # type: ignore[prop-decorator]
    @property
    def side(self) -> Literal["characters", "foes"]:
        """Whose house rules bind it."""
        return "characters" if self.is_pc or self.owner else "foes"

    @computed_field  # type: ignore[prop-decorator]
    @property
    def is_plural(self) -> bool:
        """How the journal speaks of it. No rule depends on this."""
        return is_plural(self.name)

    @property
    def whose(self) -> str:
        return possessive(self.name)

    def verb(self, singular: str) -> str:
        return agreeing(singular, self.is_plural)

    def does(self, verb: str) -> str:
        """`Wren takes`, `Granary Rats take`."""
        return f"{self.name} {self.verb(verb)}"

    @property
    def base_dice(self) -> tuple[Size, ...]:
        """Dice that are in every pool it rolls."""
        return ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def usual_traits(self) -> tuple[str, ...]:
        """What it rolls when nobody chooses: the largest of each set, and such assets as always apply."""
        left_out = AFFLICTIONS if self.rolls_unasked else (*AFFLICTIONS, ASSET, SIGNATURE, SPECIALTY, WEALTH)
        ready = [trait for trait in self.traits if trait.set not in left_out and not trait.shut_down]
        best: dict[str, str] = {}
        for trait in sorted(ready, key=attrgetter("size"), reverse=True):
            best.setdefault(trait.name if trait.set in (ASSET, SIGNATURE) else trait.set, trait.name)
        return tuple([trait.name for trait in ready if trait.name in best.values()])

    def rules_at(self, play: Play) -> CortexRules:
        return play.one(CortexRules)

    def in_set(self, set_id: str) -> list[Trait]:
        return [trait for trait in self.traits if trait.set == set_id]

    def find(self, name: str) -> Trait | None:
        wanted = name.strip().casefold()
        for trait in self.traits:
            if trait.name.casefold() == wanted:
                return trait
        return None

    def trait(self, name: str) -> Trait:
        if trait := self.find(name):
            return trait
        close = suggestion(name, (trait.name for trait in self.traits))
        raise Refused(f"{self.does('has')} no trait “{clipped(name)}”.{close}")

    def usable_sfx(self, play: Play | None) -> list[Sfx]:
        """Those on the sheet and, at a table, those that everyone has and the house rules that bind them."""
        cortex = play.one(CortexRules) if play else None
        if not (cortex and (cortex.common_sfx or cortex.house_sfx)):
            return list(self.sfx)
        house = [sfx for sfx in cortex.house_sfx if sfx.binds in ("everyone", self.side)]
        usable: dict[str, Sfx] = {}
        for sfx in (*self.sfx, *house, *cortex.common_sfx):
            usable.setdefault(sfx.name, sfx)
        return list(usable.values())

    def sfx_named(self, name: str, play: Play | None = None) -> Sfx:
        usable = self.usable_sfx(play)
        for sfx in usable:
            if sfx.name.casefold() == name.casefold():
                return sfx
        raise Refused(f"{self.does('has')} no SFX “{clipped(name)}”.{suggestion(name, (sfx.name for sfx in usable))}")

    def require_no_trait(self, name: str) -> None:
        if trait := self.find(name):
            raise Refused(f"{self.name} already {self.verb('has')} {trait}.")

    def affliction(self, name: str) -> Trait:
        if not (trait := self.trait(name)).afflicts:
            raise Refused(f"{trait.name} is neither a complication nor stress.")
        return trait

    def asset(self, name: str) -> Trait:
        if not (trait := self.trait(name)).is_asset:
            raise Refused(f"{trait.name} is not an asset.")
        return trait

    def with_trait(self, trait: Trait, replacing: str = "") -> Self:
        old = self.find(replacing or trait.name)
        return self.but(traits=[trait if each is old else each for each in self.traits] + ([] if old else [trait]))

    def without(self, *traits: Trait) -> Self:
        names = {trait.name for trait in traits}
        return self.but(traits=[trait for trait in self.traits if trait.name not in names])

    def suffer(self, play: Play, name: str, size: Size) -> None:
        """Take stress or a complication. Hit again, a larger effect replaces it and any other steps it up."""
        play.fire(Hurt(self, play.one(CortexRules).stress_kind(name) or name))
        self._take(play, name, size)

    def _take(self, play: Play, name: str, size: Size) -> None:
        rules = play.one(CortexRules)
        stress = rules.stress_kind(name)
        old = self.find(name)
        if old and not old.afflicts:
            name = f"{name[:100]} (complication)"
            old = self.find(name)
        if old:
            trait = old.but(size=max(size, stepped(old.size, 1)))
        else:
            size = max(size, rules.lowest_affliction)
            trait = Trait(name=stress or name, set=STRESS if stress else COMPLICATION, size=size)
        hit = Hit(
            name=trait.name, size=size, before=old.size if old else None, after=trait.size, was_out=self.taken_out
        )
        actor = play.put(self.with_trait(trait).but(last_hit=hit))
        overflows = bool(old and old.size == 12)
        if not overflows:
            play.tell(f"{self.whose} {old} becomes d{trait.size}." if old else f"{self.does('takes')} {trait}.")
        actor.bear(play, trait, overflows=overflows)

    def has_just_taken(self, kinds: Sequence[str]) -> bool:
        hit = self.last_hit
        trait = self.find(hit.name) if hit else None
        return bool(hit and trait and trait.size == hit.after and (not kinds or hit.name in kinds))

    def take_back_hit(self, play: Play, kinds: Sequence[str]) -> Hit:
        if not ((hit := self.last_hit) and self.has_just_taken(kinds)):
            raise Refused(f"{self.does('has')} not just taken {listed(kinds, 'or') if kinds else 'a hit'}.")
        trait = self.trait(hit.name)
        actor = self.with_trait(trait.but(size=hit.before)) if hit.before else self.without(trait)
        play.put(actor.but(taken_out=self.taken_out and (hit.was_out or hit.before != 12), last_hit=None))
        play.fire(HitTakenBack(play.now(self), hit))
        return hit

    def soften(self, play: Play, kinds: Sequence[str]) -> None:
        """Take the last hit again, one step smaller."""
        hit = self.take_back_hit(play, kinds)
        if hit.size > play.one(CortexRules).lowest_affliction:
            play.now(self)._take(play, hit.name, stepped(hit.size, -1))
            play.put(play.now(self).but(last_hit=None))
        else:
            play.tell(f"{self.does('takes')} no {hit.name} after all.")

    def aggravate(self, play: Play, kinds: Sequence[str]) -> None:
        """Take the last hit again, one step larger."""
        hit = self.take_back_hit(play, kinds)
        play.now(self)._take(play, hit.name, stepped(hit.size, 1))

    def bear(self, play: Play, trait: Trait, *, overflows: bool) -> None:
        """What follows from a complication's new rating."""
        if overflows and (event := play.fire(Overflowing(self, trait))).takes_out:
            self.take_out(play, f"{trait.name} passes d12", trait, event.fate)

    def take_out(self, play: Play, why: str, by: Trait | None = None, fate: str = "taken out") -> None:
        actor = play.put(self.but(taken_out=True))
        play.tell(f"{why}: {self.does('is')} {fate}.", tone="failure" if self.is_pc else "success")
        play.fire(TakenOut(actor, by))
        play.fire(LeftPlay(play.now(actor)))

    def relieve(self, play: Play, trait: Trait, *, wholly: bool = False) -> None:
        """Step a complication or stress down. Below the lowest rating it is gone."""
        if wholly or trait.size <= play.one(CortexRules).lowest_affliction:
            play.put(self.without(trait))
            play.tell(f"{self.does('is')} rid of {trait}.")
        else:
            play.put(self.with_trait(trait.stepped(-1)))
            play.tell(f"{self.whose} {trait} steps down to d{stepped(trait.size, -1)}.")

    def gain_asset(self, play: Play, name: str, size: Size) -> None:
        old, size = self.find(name), max(size, play.one(CortexRules).lowest_asset)
        if old and old.set != ASSET:
            name = f"{name[:100]} (asset)"
            old = self.find(name)
        asset = old.restored().but(size=max(size, old.size)) if old else Trait(name=name, set=ASSET, size=size)
        play.put(self.with_trait(asset))
        play.tell(f"{self.does('gains')} the asset {asset}.")
        play.fire(AssetGained(self, asset.name))


class Character(Actor, Adventurer):
    """A player character, or a GMC who is built like one."""

    kind: Literal["character"] = "character"
    gmc: bool = False
    pronouns: str = ""
    about: Text = ""
    plot_points: Annotated[int, Field(ge=0, le=999)] = 0
    bought_plot_points: Annotated[int, Field(ge=0, le=99)] = 0
    """Extra ones for the start of the next session."""
    milestones: Annotated[tuple[Milestone, ...], Field(max_length=2)] = ()
    xp_earned: Annotated[int, Field(ge=0)] = 0
    xp_spent: Annotated[int, Field(ge=0)] = 0
    origins: dict[str, tuple[str, ...]] = {}
    """What was chosen at creation, such as peoples and professions."""
    own_sets: Annotated[tuple[TraitSet, ...], Field(max_length=200)] = ()
    """Trait sets that it brought with it, and that the table lacks."""
    dormant: Annotated[tuple[Trait, ...], Field(max_length=200)] = ()
    """Traits under a rule that the table does not use now."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def xp(self) -> int:
        return self.xp_earned - self.xp_spent

    @property
    def is_pc(self) -> bool:
        return not self.gmc

    @property
    def is_plural(self) -> bool:
        return False

    @property
    def in_party(self) -> bool:
        return self.is_pc

    def rules_at(self, play: Play) -> CortexRules:
        cortex = play.one(CortexRules)
        return cortex.but(sets=cortex.sets + self.own_sets) if self.own_sets else cortex

    def laying_aside(self, which: Callable[[Trait], bool]) -> Self:
        leaving = [trait for trait in self.traits if which(trait)]
        return self.without(*leaving).but(dormant=[*self.dormant, *leaving])

    def waking(self, which: Callable[[Trait], bool]) -> Self:
        woken = self.but(dormant=[trait for trait in self.dormant if not which(trait)])
        for trait in filter(which, self.dormant):
            woken = woken.with_trait(trait.but(name=free_name(trait.name, trait.set, (t.name for t in woken.traits))))
        return woken


@dataclass
class Hurt(Event):
    """Stress or a complication is about to land."""

    actor: Actor
    name: str


@dataclass
class HitTakenBack(Event):
    actor: Actor
    hit: Hit


@dataclass
class AssetGained(Event):
    actor: Actor
    name: str


@dataclass
class Overflowing(Event):
    """Stress or a complication passes d12. A hook that has another rule for it clears `takes_out`."""

    actor: Actor
    trait: Trait
    takes_out: bool = True
    fate: str = "taken out"
    """The game’s word for it."""


@dataclass
class TakenOut(Event):
    actor: Actor
    by: Trait | None


@dataclass
class LeftPlay(Event):
    """Someone can act no more, though they stay on the table: they are taken out, hidden or offstage."""

    actor: Actor


@dataclass
class Arrived(Event):
    """A character has been put on the table."""

    character: Character
    travelled: bool = False
    """It comes from a file, and must lose nothing that it has."""


@dataclass
class Cast(Event):
    """Who is in the story now. A hook may strike out those who are not."""

    actors: list[Actor]


def cast(play: Play) -> list[Actor]:
    return [*play.derived(_cast)]


def _cast(play: Play) -> list[Actor]:
    return play.fire(Cast([actor for actor in play.all(Actor) if actor.audience.public])).actors


def party(play: Play) -> list[Character]:
    return [actor for actor in cast(play) if isinstance(actor, Character) and actor.is_pc]


def is_in_the_story(play: Play, actor: Actor) -> bool:
    return actor.audience.public and bool(play.fire(Cast([actor])).actors)


def require_in_scene(play: Play, actor: Actor) -> None:
    if not actor.audience.public:
        raise Refused(f"{actor.does('is')} still hidden. Reveal them first.")
    if not is_in_the_story(play, actor):
        raise Refused(f"{actor.does('is')} not in this session’s story.")
