"""Changing which trait sets a table uses, and remapping the SFX that named what is gone."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import GM_ONLY, Bundle, GmPlay, Name, Part, Play, Preview, Refused, Single
from rushlight.games.cortex.characters.actors import Actor, Arrived, Character
from rushlight.games.cortex.characters.traits import ASSET, WEALTH, SetId, Trait, TraitSet
from rushlight.games.cortex.sfx.learning import Learning
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import listed

Names = Annotated[tuple[Name, ...], Field(max_length=30)]


class TraitChanges(Single):
    """What became of traits that the table dropped, so that newcomers and new SFX can follow."""

    kind: Literal["trait-changes"] = "trait-changes"
    gone: tuple[str, ...] = ()
    successors: dict[str, str] = {}
    set_names: dict[str, str] = {}
    """SFX name a whole set by its id, which people never see."""

    def called(self, gone: str) -> str:
        return self.set_names.get(gone, gone)


rules = Bundle(pieces=[TraitChanges])


@rules.move("sets.add")
def add_a_trait_set(play: GmPlay, name: Name, traits: Names = (), many: bool = False) -> None:
    """Add a trait set, such as Values or a power set. Every character gets the traits you list, at d6."""
    cortex = play.one(CortexRules)
    if any(name.casefold() in (each.id, each.name.casefold()) for each in cortex.sets):
        raise Refused(f"There is already a trait set called {name}.")
    added = TraitSet(id=name.casefold(), name=name, standard=traits, many=many)
    _change(play, cortex.with_set(added).sets, f"adds the trait set {name}")


@rules.move("sets.remove")
def remove_a_trait_set(play: GmPlay, set: SetId) -> None:
    """Take a trait set off every sheet."""
    old = _changeable(play, set)
    _note_gone(play, [old.id, *old.standard], {})
    changes = play.one(TraitChanges)
    play.put(changes.but(set_names=changes.set_names | {old.id: old.name}))
    sets = [each for each in play.one(CortexRules).sets if each != old]
    _change(play, sets, f"removes the trait set {old.name}")


@rules.move("sets.swap")
def rename_or_swap_a_trait_set(play: GmPlay, set: SetId, name: Name, traits: Names = ()) -> None:
    """Rename a set. List traits to swap them too: each takes the die of the old trait in its place, or else d6."""
    old = _changeable(play, set)
    if traits:
        _note_gone(
            play, [each for each in old.standard if each not in traits], dict(zip(old.standard, traits, strict=False))
        )
    new = old.but(name=name, standard=traits or old.standard)
    sets = [new if each == old else each for each in play.one(CortexRules).sets]
    _change(play, sets, f"makes {old.name} into {name}")


@rules.move("sets.milestones")
def use_milestones_or_not(play: GmPlay, on: bool) -> None:
    """Turn milestones off, to advance characters some other way, or on again."""
    play.put(play.one(CortexRules).but(milestones=on))
    play.tell(f"Milestones are {'on' if on else 'off'}.", tone="aside")


@rules.move("sfx.remap")
def remap_sfx(play: GmPlay, names: dict[Name, Name] | None = None) -> None:
    """In every SFX, put new traits in place of those that are gone. A swap's own pairs are the default."""
    broken, changes = _broken(play), play.one(TraitChanges)
    items = tuple(Part(name=changes.called(name), note=listed(users)) for name, users in broken.items())
    play.declare(lambda: Preview(choices=tuple(broken), items=items))
    successors = changes.successors | (names or {})
    if not broken:
        raise Refused("No SFX names a trait that is gone.")
    if missing := [changes.called(name) for name in broken if successors.get(name, name) in changes.gone]:
        raise Refused(f"Say what takes the place of {listed(missing)}.")
    play.put(changes.but(successors=successors))
    for actor in play.all(Actor):
        play.put(actor.but(sfx=[sfx.remapped(successors) for sfx in actor.sfx]))
    play.tell("Every SFX now names the table’s own traits.", tone="aside")


def _changeable(play: Play, set_id: str) -> TraitSet:
    found = play.one(CortexRules).trait_set(set_id)
    if found.afflicts or found.id == ASSET:
        raise Refused("Effect dice become assets, complications and stress, so those sets stay.")
    if found.id == WEALTH:
        raise Refused("That set comes and goes with the table’s way of treating wealth. Change it under Wealth.")
    return found


def _note_gone(play: Play, gone: list[str], successors: dict[str, str]) -> None:
    changes = play.one(TraitChanges)
    fresh = {old: new for old, new in successors.items() if old in gone}
    followed = {old: fresh.get(new, new) for old, new in changes.successors.items()} | fresh
    play.put(changes.but(gone=tuple(dict.fromkeys([*changes.gone, *gone])), successors=followed))


def _change(play: Play, sets: Sequence[TraitSet], what: str) -> None:
    names = [name.casefold() for each in sets for name in each.standard]
    if len(set(names)) < len(names):
        raise Refused("Each standard trait needs a name of its own.")
    present = {name for each in sets for name in (each.id, *each.standard)}
    changes = play.one(TraitChanges)
    successors = {old: new for old, new in changes.successors.items() if old not in present}
    play.put(changes.but(gone=tuple(name for name in changes.gone if name not in present), successors=successors))
    leaving = [name for each in play.one(CortexRules).sets for name in each.standard if name not in present]
    play.put(play.one(CortexRules).but(sets=sets))
    play.tell(f"The GM {what}.")
    for actor in play.all(Actor):
        _fit(play, actor, leaving)
    if broken := _broken(play):
        play.tell(f"Some SFX name {listed(map(changes.called, broken))}, and need remapping.", to=GM_ONLY, tone="aside")


def _fit(play: Play, actor: Actor, leaving: Sequence[str]) -> None:
    if isinstance(actor, Character):
        shared = {each.id for each in play.one(CortexRules).sets}
        actor = actor.but(own_sets=[each for each in actor.own_sets if each.id not in shared])
    sets = {each.id: each for each in actor.rules_at(play).sets}
    changes, traits = play.one(TraitChanges), dict[str, Trait]()
    for trait in actor.traits:
        if trait.set in sets:
            successor = changes.successors.get(trait.name, "")
            if successor in sets[trait.set].standard and not actor.find(successor):
                traits[successor.casefold()] = trait.but(name=successor)
            elif trait.name not in leaving or trait.afflicts or trait.is_asset:
                traits[trait.name.casefold()] = trait
    stays = {*traits, *(old.casefold() for old, new in changes.successors.items() if new.casefold() in traits)}
    if lost := [trait for trait in actor.traits if trait.name.casefold() not in stays]:
        play.tell(f"{actor.does('loses')} {listed(lost)}.", to=actor.audience, tone="aside")
    for each in sets.values() if isinstance(actor, Character) else ():
        for name in each.standard:
            traits.setdefault(name.casefold(), Trait(name=name, set=each.id, size=6))
    play.put(actor.but(traits=list(traits.values())))


def _broken(play: Play) -> dict[str, list[str]]:
    """For each trait that is gone, the SFX that still name it."""
    gone, found = play.one(TraitChanges).gone, dict[str, list[str]]()
    for actor in play.all(Actor):
        for sfx in actor.sfx:
            for name in dict.fromkeys(sfx.named_traits()):
                if name in gone:
                    found.setdefault(name, []).append(f"{actor.whose} {sfx.name}")
    return found


@rules.hook
def fit_a_newcomer(play: Play, event: Arrived) -> None:
    _fit(play, play.now(event.character), () if event.travelled else play.one(TraitChanges).gone)
    character = play.now(event.character)
    successors = {old: new for old, new in play.one(TraitChanges).successors.items() if not character.find(old)}
    play.put(character.but(sfx=[sfx.remapped(successors) for sfx in character.sfx]))


@rules.hook
def fit_a_new_sfx(play: Play, event: Learning) -> None:
    event.sfx = event.sfx.remapped(play.one(TraitChanges).successors)
