"""Playing a prepared scene."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from rushlight.engine import GM_ONLY, Play, Settings
from rushlight.games.common.adventures.staging import Staging
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.staging import SceneSettings, end_the_last_scene, next_scene
from rushlight.games.torchlite.opposition.difficulty import set_the_difficulty
from rushlight.games.torchlite.opposition.foes import add_a_challenge
from rushlight.wording import clipped

_POOL = re.compile(r"(.{1,120}?),? +([3-6])d(6|8|10|12)( \(hidden\))?", re.IGNORECASE)


def _a_pool(text: str) -> str:
    if not _POOL.fullmatch(text := text.strip()):
        raise ValueError(f"write “{clipped(text)}” as a name and three to six dice, such as Rising Tide 3d6")
    return text


class TorchLiteScene(SceneSettings):
    difficulty: DieSize | None = None
    """With none, it stays as it is."""
    challenge_pools: Annotated[tuple[Annotated[str, AfterValidator(_a_pool)], ...], Field(max_length=10)] = ()
    """Such as “Rising Tide 3d6”, or “Rising Tide 3d6 (hidden)”."""
    downtime: bool = False


def _begin(play: Play, title: str, scene: TorchLiteScene) -> None:
    next_scene(play, title, scene, downtime=scene.downtime)
    if scene.difficulty and "difficulty.set" in play.game.rulebook(play.one(Settings).options).moves:
        set_the_difficulty(play, scene.difficulty)
    elif scene.difficulty:
        play.tell("The scene’s difficulty is not used, since this table sets none.", to=GM_ONLY, tone="aside")
    for name, count, size, hidden in (found.groups() for found in map(_POOL.fullmatch, scene.challenge_pools) if found):
        add_a_challenge(play, name, "challenge", int(count), int(size), hidden=bool(hidden))  # type: ignore[arg-type]


rules = Staging(TorchLiteScene, _begin, end=end_the_last_scene)
