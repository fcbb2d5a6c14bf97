"""The demo table, whose adventure is in `data/demo.yaml`."""

from ruamel.yaml import YAML

from rushlight.engine import Demo, Model, Name, Play, Text
from rushlight.games.common.notes import write_a_note
from rushlight.games.cortex.scenes import Distinctions, frame_this_scene
from rushlight.games.cortex.sheets import bring_in
from rushlight.games.cortex.traits import DieSize
from rushlight.games.torchlite.foes import Form, add_a_challenge, add_an_extra
from rushlight.games.torchlite.packs import DATA, ReadyCharacter
from rushlight.games.torchlite.quick import ready_character


class _Page(Model):
    title: Name
    text: Text


class _Challenge(Model):
    name: Name
    form: Form
    count: int
    size: DieSize
    assets: str = ""
    drives: tuple[Name, ...] = ()


class _Adventure(Model):
    scene: Name
    distinctions: Distinctions
    guide: ReadyCharacter
    opening: _Page
    secrets: tuple[_Page, ...]
    challenges: tuple[_Challenge, ...]
    extras: dict[Name, DieSize]


def _lay_out(play: Play) -> None:
    adventure = _Adventure.model_validate(YAML(typ="safe").load(DATA / "demo.yaml"))
    for challenge in adventure.challenges:
        add_a_challenge(play, **dict(challenge), hidden=True)
    for name, size in adventure.extras.items():
        add_an_extra(play, name, size, hidden=True)
    for page in (adventure.opening, *adventure.secrets):
        write_a_note(play, page.text, page.title, secret=page is not adventure.opening)
    bring_in(play, ready_character(play, adventure.guide).piece())
    frame_this_scene(play, adventure.scene, adventure.distinctions)
    play.tell("The story so far is in the notes.", tone="aside")


demo = Demo("The Beacon at Crake Ferry", _lay_out, options=("bane-pool", "upsets"))
