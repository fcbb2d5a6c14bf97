"""Drives for player characters."""

from typing import Literal

from rushlight.dice.cortex import stepped
from rushlight.engine import Bundle, GmPlay, Model, Name, Option, OptionSwitched, Own, Play, Refused, Settings, Single
from rushlight.games.cortex.characters.actors import Arrived, Character, DriveName, require_in_scene
from rushlight.games.cortex.characters.files import Packing, Unpacking
from rushlight.games.cortex.characters.milestones import buy
from rushlight.games.cortex.characters.traits import DRIVE, SIGNATURE, DieSize, Trait
from rushlight.games.cortex.conflict.resolving import Finished
from rushlight.games.cortex.dice.pools import BuildingPool
from rushlight.games.cortex.dice.roll import unmerged
from rushlight.games.cortex.plot_points import pay
from rushlight.games.cortex.scenes import Session, SessionEnding, SessionStarting
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.games.torchlite.characters.advancement import RaisingWithXp
from rushlight.games.torchlite.options import drive_offers
from rushlight.games.torchlite.options.drive_offers import (
    BOUGHT,
    TEMPORARY,
    Question,
    Rewriting,
    has_core_pair,
    permanent,
)

_QUESTIONED = "questioned"


class Drives(Single):
    kind: Literal["drives"] = "drives"
    form: Literal["trait set", "signature assets"] = "trait set"
    shifted: tuple[str, ...] = ()
    """Characters who have had their shift since the session ended."""
    dormant: dict[str, tuple[Trait, ...]] = {}
    """Only older tables have any here. Dormant drives now lie on the sheet, so that they travel with it."""

    protected = ("form", "dormant")


option = Option(
    "drives",
    "Drives",
    "Each PC is torn between two drives, which shift and can be questioned.",
    pieces=[Drives, Question],
    parts=[drive_offers.rules],
)


def _drive(character: Character, name: str) -> Trait:
    if (trait := character.trait(name)) not in permanent(character):
        raise Refused(f"{trait.name} is not one of {character.name}’s permanent drives.")
    return trait


def _set_id(play: Play) -> str:
    return DRIVE if play.one(Drives).form == "trait set" else SIGNATURE


def _is_drive(trait: Trait) -> bool:
    return DRIVE in trait.tags


def _take_up_drives(play: Play, hero: Character) -> None:
    """In the table's form, unless it has removed that set."""
    set_id = _set_id(play)
    if any(each.id == set_id for each in play.one(CortexRules).sets):
        hero = hero.waking(_is_drive)
        play.put(hero.but(traits=[each.but(set=set_id) if _is_drive(each) else each for each in hero.traits]))


def _gain(play: Play, character: Character, name: str, size: DieSize, *tags: str) -> None:
    character = play.now(character)
    character.require_no_trait(name)
    drive = Trait(name=name, set=play.one(CortexRules).trait_set(_set_id(play)).id, size=size, tags=(DRIVE, *tags))
    play.put(character.with_trait(drive))
    play.tell(f"{character.name} has the {'temporary ' if TEMPORARY in tags else ''}drive {drive}.")


def _rating(drive: Trait) -> DieSize:
    """As a signature asset it may be stepped down for the scene, which is no change of its rating."""
    return drive.full_size or drive.size


def _can_step(drive: Trait, steps: int) -> bool:
    return stepped(_rating(drive), steps) != _rating(drive)


def _stepped(drive: Trait, steps: int) -> Trait:
    return drive.stepped(steps).but(full_size=drive.full_size and stepped(drive.full_size, steps))


def _shifted(character: Character, up: Trait, down: Trait) -> Character:
    if up == down or not (_can_step(up, 1) and _can_step(down, -1)):
        raise Refused("One drive steps up and another down, and both must stay between d4 and d12.")
    return character.with_trait(_stepped(up, 1)).with_trait(_stepped(down, -1))


def _rewrite(play: Play, hero: Character, drive: Trait, name: str) -> Character:
    for each in play.all(Question, lambda each: (each.actor, each.rising) == (hero.id, drive.name)):
        play.put(each.but(rising=name))
    return hero.with_trait(drive.but(name=name), drive.name)


def _take_back_lone_steps(play: Play) -> None:
    """Drives balance each other, so a step that the other drive could not match lasts only the session."""
    for question in play.all(Question, lambda each: sum(each.steps) != 0):
        hero, back = play.get(Character, question.actor), -sum(question.steps)
        play.put(question.but(lapsed=True))
        moved = hero.find(question.rising if back < 0 else question.name)
        # If it has since reached the end of its range, the step is with another drive by now.
        able = [drive for drive in (moved, *permanent(hero)) if moved and drive and _can_step(drive, back)]
        for drive in able[:1]:
            play.put(hero.with_trait(_stepped(drive, back)))
            play.tell(
                f"{hero.name}’s {drive} returns to d{_stepped(drive, back).size}: no drive stepped the other way.",
                to=question.audience,
            )


def _require_session_over(play: Play) -> None:
    if play.one(Session).running:
        raise Refused("That is done at the end of a session.")


@option.move("drives.form", edits="drives")
def choose_how_drives_work(play: GmPlay, form: Literal["trait set", "signature assets"]) -> None:
    """Keep drives as a trait set of their own, or as free signature assets."""
    play.put(play.one(Drives).but(form=form))
    for hero in play.all(Character):
        _take_up_drives(play, hero)
    play.tell(f"Drives are {'a ' if form == 'trait set' else ''}{form}.", tone="aside")


@option.move("drives.choose")
def choose_two_drives(play: Play, actor: Own[Character], one: Name, other: Name) -> None:
    """Write the two core drives, at d8. They should pull against each other."""
    if has_core_pair(actor):
        raise Refused(f"{actor.name} has core drives already.")
    for name in (one, other):
        _gain(play, actor, name, 8)


@option.move("drives.temporary")
def gain_a_temporary_drive(play: Play, actor: Own[Character], name: Name, free: bool = False) -> None:
    """As a scene starts, or if all agree, a plot point buys a d6 drive for the session. The GM can make it free."""
    if free and not play.seat.is_gm:
        raise Refused("Only the GM can grant a drive for free.")
    if not free:
        pay(play, actor, "on a temporary drive")
    _gain(play, actor, name, 6, TEMPORARY)


@option.move("drives.buy")
def buy_a_permanent_drive(play: Play, actor: Own[Character], name: Name) -> None:
    """At a session's end, spend 5 XP on a new d6 drive. It may be one that was temporary."""
    _require_session_over(play)
    _gain(play, buy(play, actor, 5, "gain a drive"), name, 6, BOUGHT)


@option.move("drives.shift")
def shift_your_drives(play: Play, actor: Own[Character], up: DriveName, down: DriveName) -> None:
    """At a session's end, step one permanent drive up and another down."""
    _require_session_over(play)
    drives = play.one(Drives)
    if actor.id in drives.shifted:
        raise Refused(f"{actor.name}’s drives have had their shift for this session.")
    actor = play.put(
        _shifted(actor, _drive(actor, up), _drive(actor, down)), drives.but(shifted=[*drives.shifted, actor.id])
    )
    play.tell(f"{actor.name}’s drives shift: {actor.trait(up)}, {actor.trait(down)}.")


@option.move("drives.question")
def question_a_drive(play: Play, actor: Own[Character], drive: DriveName, becomes: Name, rising: DriveName) -> None:
    """Act against a drive and rewrite it. It is tripled when next rolled, then steps down as another rises."""
    require_in_scene(play, actor)
    old, other = _drive(actor, drive), _drive(actor, rising)
    if old == other or (_can_step(old, -1) and not _can_step(other, 1)):
        raise Refused("Another drive rises as this one falls, and it must stay between d4 and d12.")
    if any((each.actor, each.name) == (actor.id, old.name) for each in play.all(Question)):
        raise Refused(f"{old.name} has been questioned already, and that stands until the session ends.")
    if held := actor.find(becomes):
        raise Refused(f"{actor.name} already has {held}. Questioning rewrites the drive.")
    play.put(_rewrite(play, actor, old, becomes))
    play.add(Question(actor=actor.id, name=becomes, was=old.name, rising=other.name))
    play.tell(f"{actor.name} questions “{old.name}”, which becomes “{becomes}”.")


@option.move("drives.answer")
def settle_a_questioned_drive(
    play: Play, question: Question, keep_wording: bool = True, keep_ratings: bool = True
) -> None:
    """At the session's end, keep or restore the drive's wording, and keep or restore the two ratings."""
    hero = play.named(Character, question.actor, own=True)
    _require_session_over(play)
    _take_back_lone_steps(play)
    hero, question = play.now(hero), play.now(question)
    play.remove(question)
    fallen, risen = hero.find(question.name), hero.find(question.rising)
    if not keep_ratings and all(question.steps) and fallen and risen:
        if not (_can_step(fallen, 1) and _can_step(risen, -1)):
            raise Refused(f"That would step {fallen} up and {risen} down, and both must stay between d4 and d12.")
        hero = _shifted(hero, fallen, risen)
    if not keep_wording and fallen:
        hero.require_no_trait(question.was)
        hero = _rewrite(play, hero, hero.trait(fallen.name), question.was)
    play.put(hero)
    play.tell(f"{hero.name}’s drives are {', '.join(map(str, permanent(hero)))}.")


@option.hook
def weigh_on_the_pool(play: Play, event: BuildingPool) -> None:
    pool, hero = event.pool, event.actor
    if not isinstance(hero, Character):
        return
    drives = {die.name: die for die in unmerged(pool.dice) if DRIVE in die.tags}
    for question in play.all(Question):
        if question.actor == hero.id and not question.ratings and question.name in drives:
            pool.dice += [drives[question.name].but(note=_QUESTIONED)] * 2
            pool.working.append(f"{question.name} has been questioned, and is tripled.")
    # A pool's only die is never stepped away, since there would be nothing to roll.
    if [_rating(drive) for drive in permanent(hero)].count(12) == 1 and pool.sizes != [4]:
        pool.step(pool.largest(), -1, "a lone d12 drive")
        pool.working.append("A lone d12 drive steps the largest die down.")


@option.hook
def shift_after_the_tripled_roll(play: Play, event: Finished) -> None:
    tripled = {die.name for die in event.roll.dice if die.note == _QUESTIONED}
    for question in play.all(Question):
        hero = play.maybe(Character, question.actor)
        if hero and hero.id == event.roll.actor and question.name in tripled and not question.ratings:
            down, up = hero.find(question.name), hero.find(question.rising)
            if down and up:
                play.put(hero.with_trait(_stepped(down, -1)).with_trait(_stepped(up, 1)))
                play.put(question.but(ratings=(_rating(down), _rating(up))))
                play.tell(f"{hero.name}’s drives shift: {_stepped(up, 1)}, {_stepped(down, -1)}.")
            else:
                # One has been struck from the sheet, so nothing shifts, but the tripling is used.
                play.put(question.but(ratings=(4, 12)))


@option.hook
def keep_xp_out_of_it(play: Play, event: RaisingWithXp) -> None:
    if DRIVE in event.trait.tags:
        raise Refused("XP cannot raise a drive. Drives shift at a session’s end, or by being questioned.")


@option.hook
def end_temporary_drives(play: Play, event: SessionEnding) -> None:
    _take_back_lone_steps(play)
    play.put(play.one(Drives).but(shifted=()))
    for hero in play.all(Character):
        play.put(hero.without(*(trait for trait in hero.traits if TEMPORARY in trait.tags)))


@option.hook
def keep_what_was_not_answered(play: Play, event: SessionStarting) -> None:
    _take_back_lone_steps(play)
    for question in play.all(Question):
        play.remove(question)
        play.tell(f"“{question.name}” stands, in place of “{question.was}”.", to=question.audience, tone="aside")


@option.hook
def lie_dormant_while_off(play: Play, event: OptionSwitched) -> None:
    if event.option != option.id:
        return
    older = play.one(Drives).dormant
    if event.on:
        play.put(play.one(Drives).but(dormant={}))
    for hero in play.all(Character):
        if event.on:
            _take_up_drives(play, play.put(hero.but(dormant=hero.dormant + older.get(hero.id, ()))))
        elif hero.audience.public:
            play.put(hero.laying_aside(_is_drive))


@option.hook
def arrive_with_drives(play: Play, event: Arrived) -> None:
    _take_up_drives(play, play.now(event.character))


in_files = Bundle()
"""In force at every table, so that drives pass through one where the option is off."""


class _Packed(Model):
    questioned_drives: tuple[Rewriting, ...] = ()


@in_files.hook
def pack_open_questions(play: Play, event: Packing) -> None:
    asked = (each for each in play.all(Question) if each.actor == event.character.id)
    fields = set(Rewriting.model_fields)
    event.add(_Packed(questioned_drives=tuple(Rewriting(**each.model_dump(include=fields)) for each in asked)))


@in_files.hook
def unpack_drives(play: Play, event: Unpacking) -> None:
    hero, is_on = play.now(event.character), option.id in play.one(Settings).options
    if hero.audience.public and not is_on:
        play.put(hero.laying_aside(_is_drive))
    for each in event.take(_Packed).questioned_drives:
        if is_on:
            play.add(Question(actor=hero.id, audience=hero.audience, **dict(each)))
        else:
            play.tell(f"Drives are off here, so “{each.name}” stands, and “{each.was}” cannot return.", tone="aside")


@in_files.hook
def end_dormant_temporary_drives(play: Play, event: SessionEnding) -> None:
    for hero in play.all(Character, lambda each: bool(each.dormant)):
        play.put(hero.but(dormant=[each for each in hero.dormant if not {DRIVE, TEMPORARY} <= set(each.tags)]))
