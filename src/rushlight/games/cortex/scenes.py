"""Scenes and sessions, and what runs out with them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import (
    Bundle,
    Event,
    Expected,
    GmPlay,
    Name,
    OfferingControls,
    Play,
    Prompt,
    Refused,
    Single,
    offer,
    require_expected,
    withdraw,
)
from rushlight.games.cortex.characters.actors import Actor, Character, cast
from rushlight.games.cortex.characters.traits import ASSET, COMPLICATION, STRESS
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import listed

Distinctions = Annotated[tuple[Name, ...], Field(max_length=3)]


class Scene(Single):
    kind: Literal["scene"] = "scene"
    number: Annotated[int, Field(ge=1)] = 1
    name: str = ""
    distinctions: Distinctions = ()
    """Up to three, each a d8 that anyone may roll."""
    downtime: bool = False


class Session(Single):
    kind: Literal["session"] = "session"
    number: Annotated[int, Field(ge=1)] = 1
    running: bool = True
    cliffhanger: bool = False


@dataclass
class SceneEnding(Event):
    stays_out: set[str] = field(default_factory=set)
    """The ids of those who are still taken out in the next scene, such as the dead."""


@dataclass
class SceneStarted(Event):
    downtime: bool


@dataclass
class SessionEnding(Event):
    cliffhanger: bool


@dataclass
class SessionStarting(Event):
    cliffhanger: bool


rules = Bundle(pieces=[Scene, Session])


@rules.move("scene.frame", edits="scene")
def frame_this_scene(play: GmPlay, name: str = "", distinctions: Distinctions = ()) -> None:
    """Name the current scene and give it up to three distinctions. Nothing ends."""
    scene = play.put(play.one(Scene).but(name=name.strip(), distinctions=distinctions))
    _announce(play, scene)


Downtime = Annotated[bool, Field(description="It steps all stress down.")]


@rules.move("scene.next")
def start_the_next_scene(
    play: GmPlay, name: str = "", distinctions: Distinctions = (), downtime: Downtime = False, expect: Expected = None
) -> None:
    """End this scene, which clears complications and assets, and frame another."""
    require_this_scene(play, expect)
    end_scene(play)
    begin_scene(play, name, distinctions, downtime=downtime)


def begin_scene(play: Play, name: str, distinctions: tuple[str, ...], *, downtime: bool) -> None:
    scene = play.put(play.one(Scene).but(name=name.strip(), distinctions=distinctions, downtime=downtime))
    _announce(play, scene)
    for actor in cast(play) if downtime else ():
        for stress in actor.in_set(STRESS):
            play.now(actor).relieve(play, stress)
    play.fire(SceneStarted(downtime))


@rules.move("session.end", reads_journal=True)
def end_the_session(play: GmPlay, cliffhanger: bool = False, expect: Expected = None) -> None:
    """End the session and its scene. On a cliffhanger the scene, stress and plot points all carry over."""
    session = play.one(Session)
    if not session.running:
        raise Refused("The session has already ended. Start the next one.")
    require_expected(expect, str(session.number), "That session has already ended.")
    if not cliffhanger:
        end_scene(play)
    play.put(session.but(running=False, cliffhanger=cliffhanger))
    play.tell(f"Session {session.number} ends{' on a cliffhanger' if cliffhanger else ''}.", tone="heading")
    play.fire(SessionEnding(cliffhanger))


@rules.move("session.start")
def start_the_next_session(play: GmPlay, expect: Expected = None) -> None:
    """Begin a new session."""
    session = play.one(Session)
    if session.running:
        raise Refused(f"Session {session.number} is still running. End it first.")
    require_expected(expect, str(session.number), "That session has already been played.")
    play.put(Session(number=session.number + 1))
    play.tell(f"Session {session.number + 1} begins.", tone="heading")
    play.fire(SessionStarting(session.cliffhanger))


@rules.hook
def list_the_ways_on(play: Play, event: OfferingControls) -> None:
    session = play.one(Session)
    label, move = (
        ("End session", "session.end") if session.running else (f"Start session {session.number + 1}", "session.start")
    )
    event.offers.append(offer("Next scene", "scene.next", {"expect": this_scene(play)}))
    event.offers.append(offer(label, move, {"expect": str(session.number)}))


def this_scene(play: Play) -> str:
    """What a move that ends the scene should expect."""
    return str(play.one(Scene).number)


def require_this_scene(play: Play, expect: str | None) -> None:
    require_expected(expect, this_scene(play), "That scene has already ended.")


def withdraw_all(play: Play, kind: type[Prompt]) -> None:
    while prompts := play.all(kind):
        withdraw(play, prompts[0])


def end_scene(play: Play) -> None:
    stays_out = play.fire(SceneEnding()).stays_out
    for actor in play.all(Actor):
        if actor.audience.public:
            _refresh(play, actor, stays_out=actor.id in stays_out)
    play.put(Scene(number=play.one(Scene).number + 1))


def _refresh(play: Play, actor: Actor, *, stays_out: bool) -> None:
    if actor.taken_out and not isinstance(actor, Character):
        play.remove(actor)
        play.tell(f"{actor.name}, who {actor.verb('was')} taken out, {actor.verb('leaves')} the table.", tone="aside")
        return
    held = {name for each in actor.lingering for name in each.traits}
    passing = (each for each in actor.traits if each.set in (ASSET, COMPLICATION) and each.name not in held)
    fleeting = [each for each in passing if not (each.kept or each.treasure)]
    stays_down = not play.one(CortexRules).restores_each_scene
    lasting = [
        trait.but(shared=False)
        if trait.name in held
        else trait.restored().but(
            kept=trait.kept and trait.treasure, shared=False, shut_down=trait.shut_down and stays_down
        )
        for trait in actor.without(*fleeting).traits
    ]
    play.put(actor.but(traits=lasting, taken_out=actor.taken_out and stays_out, resting=(), last_hit=None))
    if fleeting:
        play.tell(f"{actor.does('leaves')} behind {listed(fleeting)}.", tone="aside")


def _announce(play: Play, scene: Scene) -> None:
    quiet = play.one(CortexRules).quiet_scene
    title = f"Scene {scene.number}{f', {quiet}' if scene.downtime else ''}"
    play.tell(f"{title}: {scene.name}" if scene.name else title, tone="heading")
    if scene.distinctions:
        play.tell(f"Scene distinctions: {listed(scene.distinctions)}.", tone="aside")
