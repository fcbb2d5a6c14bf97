"""Being stressed out, trauma, and how transition scenes and acts heal them."""

from typing import Annotated, Literal

from pydantic import Field

from rushlight.dice.cortex import Size
from rushlight.engine import Bundle, Expected, GmPlay, Own, Play, Refused, Single
from rushlight.games.common.table.seats import HandedOn
from rushlight.games.cortex.characters.actors import (
    Actor,
    Arrived,
    Cast,
    Character,
    HitTakenBack,
    Overflowing,
    TakenOut,
    cast,
)
from rushlight.games.cortex.characters.attached import Attached
from rushlight.games.cortex.characters.milestones import release
from rushlight.games.cortex.characters.traits import STRESS, TRAUMA, DieSize, StressKind, Trait
from rushlight.games.cortex.plot_points import pay
from rushlight.games.cortex.scenes import SceneEnding, SceneStarted, end_scene, require_this_scene
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.games.torg.dice.doom import DoomPool
from rushlight.games.torg.setup import POWER

_STRESSED_OUT = "stressed out"
_FATAL = "fatal"
_OPENING_SIZES = (6, 8, 10)


class Act(Single):
    kind: Literal["act"] = "act"
    number: Annotated[int, Field(ge=1)] = 1


class Overflow(Attached):
    """The stress and trauma that a hero had before the hit that stressed them out, in case its kind is changed."""

    kind: Literal["overflow"] = "overflow"
    stress: Trait
    trauma: Trait | None


OpeningDie = Annotated[DieSize, Field(json_schema_extra={"format": "die", "enum": [*_OPENING_SIZES]})]

rules = Bundle(pieces=[Act, Overflow])


def is_dead(actor: Actor) -> bool:
    return any(_FATAL in trauma.tags for trauma in actor.in_set(TRAUMA))


def _trauma_from(stress: Trait) -> str:
    return f"{stress.name[:100]} trauma"


def _overflows_of(play: Play, actor: Actor) -> list[Overflow]:
    return [each for each in play.all(Overflow) if each.actor == actor.id]


@rules.hook
def name_the_fate(play: Play, event: Overflowing) -> None:
    event.fate = {STRESS: _STRESSED_OUT, TRAUMA: "beyond help"}.get(event.trait.set, event.fate)


@rules.hook
def take_trauma(play: Play, event: TakenOut) -> None:
    actor, cause = event.actor, event.by
    if not (isinstance(actor, Character) and cause):
        return
    if cause.set == TRAUMA:
        play.put(actor.with_trait(cause.but(tags=[_FATAL])))
        play.tell(f"{actor.name} dies.", tone="heading")
    elif cause.set == STRESS:
        actor = play.put(actor.with_trait(cause.but(tags=[_STRESSED_OUT])))
        name = _trauma_from(cause)
        play.remove(*_overflows_of(play, actor))
        play.add(Overflow(actor=actor.id, stress=cause, trauma=actor.find(name), audience=actor.audience))
        if actor.find(name):
            actor.suffer(play, name, 6)
            play.put(play.now(actor).but(last_hit=actor.last_hit))
        else:
            play.put(actor.with_trait(Trait(name=name, set=TRAUMA, size=6)))
            play.tell(f"{actor.does('takes')} {name} d6.")


@rules.move("stress.shift")
def change_the_kind_of_stress(play: Play, actor: Own[Actor], to: StressKind) -> None:
    """Spend a plot point to take the stress that you have just taken as another kind."""
    cortex = play.one(CortexRules)
    kind = cortex.require_stress_kind(to)
    if actor.taken_out and not isinstance(actor, Character):
        raise Refused(f"{actor.does('is')} stressed out already. Undo that hit, and give it as another kind.")
    hit = actor.take_back_hit(play, [each for each in cortex.stress_kinds if each != kind])
    pay(play, actor, f"to take {hit.name} as {kind}")
    play.now(actor).suffer(play, kind, hit.size)


@rules.hook
def take_back_the_trauma_too(play: Play, event: HitTakenBack) -> None:
    actor, hit = event.actor, event.hit
    for overflow in _overflows_of(play, actor) if hit.before == 12 else ():
        spared = play.now(actor).with_trait(overflow.stress)
        if overflow.trauma:
            spared = spared.with_trait(overflow.trauma)
        elif trauma := spared.find(_trauma_from(overflow.stress)):
            spared = spared.without(trauma)
        play.put(spared)
        play.remove(overflow)
        spared_from = "takes no more trauma" if hit.was_out else "is not stressed out after all, and takes no trauma"
        play.tell(f"{actor.name} {spared_from}.")


@rules.hook
def let_the_trauma_stand(play: Play, event: SceneEnding) -> None:
    play.remove(*play.all(Overflow))


def _let_death_stand(play: Play, seat: str | None) -> None:
    """A fatal hit can be taken as another kind, until the player moves on to another hero."""
    for dead in play.all(Character, lambda hero: hero.owner == seat and is_dead(hero)) if seat else ():
        play.put(dead.but(last_hit=None))


@rules.hook
def move_on_to_a_new_hero(play: Play, event: Arrived) -> None:
    _let_death_stand(play, event.character.owner)


@rules.hook
def move_on_to_a_hero_handed_over(play: Play, event: HandedOn) -> None:
    _let_death_stand(play, event.seat.id if event.seat else None)


@rules.hook
def stay_dead(play: Play, event: SceneEnding) -> None:
    event.stays_out.update(hero.id for hero in play.all(Character, is_dead))


@rules.hook
def leave_out_the_dead(play: Play, event: Cast) -> None:
    event.actors = [actor for actor in event.actors if not is_dead(actor)]


@rules.hook
def recover_in_a_transition(play: Play, event: SceneStarted) -> None:
    for actor in cast(play) if event.downtime else ():
        for trait in actor.traits:
            if _STRESSED_OUT in trait.tags:
                play.now(actor).relieve(play, trait, wholly=True)
            elif trait.set == POWER and trait.shut_down:
                play.put(play.now(actor).with_trait(trait.restored()))
                play.tell(f"{actor.does('has')} {trait.name} back.", tone="aside")


@rules.move("act.next")
def start_the_next_act(
    play: GmPlay, doom_dice: Literal[2, 3, 4] = 2, size: OpeningDie = 6, expect: Expected = None
) -> None:
    """End the scene and the act. Trauma steps back, and the doom pool starts afresh."""
    require_this_scene(play, expect)
    end_scene(play)
    act = play.put(Act(number=play.one(Act).number + 1))
    play.tell(f"Act {act.number}", tone="heading")
    open_the_doom_pool(play, doom_dice, size)
    release(play, 10)
    for actor in cast(play):
        for trauma in actor.in_set(TRAUMA):
            play.now(actor).relieve(play, trauma)


@rules.move("doom.open")
def open_the_doom_pool(play: GmPlay, doom_dice: Literal[2, 3, 4] = 2, size: OpeningDie = 6) -> None:
    """Set the doom pool as an act begins: two to four d6s, d8s or d10s."""
    if size not in _OPENING_SIZES:
        raise Refused("The doom pool starts with d6s, d8s or d10s.")
    dice: list[Size] = [size] * doom_dice
    play.one(DoomPool).but(ready=(), unaimed=0).hold(play, dice, "The GM sets the stakes")
