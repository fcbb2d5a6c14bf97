"""Spending XP, and choosing SFX and milestones from the packs."""

from dataclasses import dataclass
from typing import Literal

from rushlight.engine import Bundle, Event, GmPlay, Name, Own, Play, Refused, Single
from rushlight.games.cortex.characters.actors import Actor, Arrived, AssetName, Character, DistinctionName, TraitName
from rushlight.games.cortex.characters.milestones import buy, buy_distinction, release, take_up
from rushlight.games.cortex.characters.traits import (
    ASSET,
    DISTINCTION,
    SIGNATURE,
    SPECIALTY,
    WEALTH,
    DieSize,
    Milestone,
    Trait,
)
from rushlight.games.cortex.scenes import SessionStarting
from rushlight.games.cortex.sfx.learning import learn
from rushlight.games.cortex.sfx.using import SfxName
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.games.torchlite.making.quick import DEFAULT_MILESTONE
from rushlight.games.torchlite.packs import LIMITS, SFX
from rushlight.games.torchlite.sessions import MOST_AT_START
from rushlight.wording import listed

# By the size that a trait steps up from.
_FREE_FORM_STEPS = {4: 3, 6: 10, 8: 15, 10: 20}
_STANDARD_STEPS = {4: 10, 6: 15, 8: 20, 10: 25}
_NEW_TRAITS = {(SPECIALTY, 4): 3, (SIGNATURE, 4): 3, (SPECIALTY, 6): 5, (SIGNATURE, 6): 10}


class SessionMilestone(Single):
    kind: Literal["session-milestone"] = "session-milestone"
    milestone: Milestone | None = None


@dataclass
class RaisingWithXp(Event):
    """A hook may refuse."""

    trait: Trait


rules = Bundle(pieces=[SessionMilestone])


def can_step_up(trait: Trait) -> bool:
    return not (trait.afflicts or trait.set in (DISTINCTION, ASSET, WEALTH) or trait.size == 12)


def price_of_a_step(trait: Trait) -> int:
    return (_FREE_FORM_STEPS if trait.set in (SPECIALTY, SIGNATURE) else _STANDARD_STEPS)[trait.size]


@rules.move("xp.step_up")
def step_up_a_trait(play: Play, actor: Own[Character], trait: TraitName) -> None:
    """Spend XP to step up an attribute, role, specialty or signature asset."""
    held = actor.trait(trait)
    old = held.restored()
    play.fire(RaisingWithXp(old))
    if not can_step_up(old):
        raise Refused(f"XP cannot step up {old}.")
    play.put(buy(play, actor, price_of_a_step(old), f"step {old} up").with_trait(held.stepped_for_good(1)))


@rules.move("xp.add_trait")
def add_a_specialty_or_signature_asset(
    play: Play, actor: Own[Character], name: Name, set: Literal["specialty", "signature"], size: DieSize = 6
) -> None:
    """Spend XP on a new specialty or signature asset, at d4 or d6."""
    actor.require_no_trait(name)
    if size > 6:
        raise Refused("A new trait starts at d4 or d6.")
    trait = Trait(name=name, set=set, size=size)
    play.put(buy(play, actor, _NEW_TRAITS[set, size], f"gain {trait}").with_trait(trait))


@rules.move("xp.keep_asset")
def make_an_asset_a_signature_asset(play: Play, actor: Own[Character], asset: AssetName) -> None:
    """Spend 5 XP to keep an asset for good, at d6."""
    if (old := actor.trait(asset)).set != ASSET:
        raise Refused(f"{old.name} is not a temporary asset.")
    trait = Trait(name=old.name, set=SIGNATURE, size=6)
    play.put(buy(play, actor, 5, f"keep {trait} for good").with_trait(trait))


@rules.move("xp.distinction")
def replace_a_distinction(play: Play, actor: Own[Character], distinction: DistinctionName, name: Name) -> None:
    """Spend 3 XP to replace a distinction."""
    buy_distinction(play, actor, 3, distinction, name)


@rules.move("xp.plot_point")
def buy_a_plot_point_for_next_session(play: Play, actor: Own[Character]) -> None:
    """Spend 1 XP to start the next session with one more plot point."""
    if 1 + actor.bought_plot_points >= MOST_AT_START:
        raise Refused(f"A session starts with {MOST_AT_START} plot points at most.")
    actor = buy(play, actor, 1, "start the next session with another plot point")
    play.put(actor.but(bought_plot_points=actor.bought_plot_points + 1))


@rules.move("xp.sfx")
def buy_an_sfx_or_limit(play: Play, actor: Own[Character], sfx: Sfx, replacing: SfxName = "") -> None:
    """Spend 15 XP on a new SFX or 5 to replace one, or 3 to add or replace a limit."""
    if replacing and actor.sfx_named(replacing).limit != sfx.limit:
        raise Refused("A limit replaces a limit, and an SFX an SFX.")
    learn(play, buy(play, actor, 3 if sfx.limit else 5 if replacing else 15, f"learn {sfx.name}"), sfx, replacing)


@rules.move("sfx.learn")
def take_a_listed_sfx(play: Play, actor: Own[Actor], name: Name, replacing: SfxName = "") -> None:
    """Put one of the listed SFX or limits on a sheet, at no cost in XP."""
    learn(play, actor, LIMITS.at(play).get(name) or SFX.entry(play, name), replacing)


@rules.move("milestone.session", edits="session-milestone")
def set_the_session_milestone(play: GmPlay, milestone: Milestone) -> None:
    """Give the whole party a milestone. It takes the place of the last one, of Levelling Up, or of an empty slot."""
    old = play.one(SessionMilestone).milestone
    play.put(SessionMilestone(milestone=milestone))
    play.tell(f"The session milestone is {milestone.name}.")
    for character in play.all(Character):
        _share(play, character, milestone, old)


def _share(play: Play, character: Character, milestone: Milestone, old: Milestone | None) -> None:
    gives_way = (milestone.name, DEFAULT_MILESTONE, old.name if old else "")
    own = [each for each in character.milestones if each.name not in gives_way]
    if character.is_pc and len(own) < 2:
        play.put(character.but(milestones=[*own, milestone]))
        if gone := [each.name for each in character.milestones if each not in own and each.name != milestone.name]:
            play.tell(f"{character.name} has {milestone.name} in place of {listed(gone)}.", tone="aside")
    elif character.is_pc:
        play.tell(f"{character.name} has two milestones of their own, and no room for it.", tone="aside")


@rules.hook
def join_the_session_milestone(play: Play, event: Arrived) -> None:
    if milestone := play.one(SessionMilestone).milestone:
        character = play.now(event.character)
        if not event.travelled:
            _share(play, character, milestone, None)
        elif (
            character.is_pc
            and len(character.milestones) < 2
            and milestone.name not in (m.name for m in character.milestones)
        ):
            take_up(play, character, milestone)


@rules.hook
def a_new_session_pays_ten_again(play: Play, event: SessionStarting) -> None:
    release(play, 10)
