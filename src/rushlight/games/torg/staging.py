"""Playing a prepared scene."""

from rushlight.engine import GM_ONLY, Play
from rushlight.games.common.adventures.staging import Staging
from rushlight.games.cortex.staging import SceneSettings, end_the_last_scene, next_scene
from rushlight.games.torg.cosms.reality import Reality, enter_the_cosm
from rushlight.games.torg.packs import COSMS, CosmName


class TorgScene(SceneSettings):
    cosm: CosmName | None = None
    """With none, the reality stays as it is."""
    transition: bool = False


def _begin(play: Play, title: str, scene: TorgScene) -> None:
    next_scene(play, title, scene, downtime=scene.transition)
    here = play.one(Reality).cosm
    if not scene.cosm or scene.cosm == here:
        return
    if scene.cosm in list(COSMS.at(play)):
        enter_the_cosm(play, scene.cosm, "story")
    else:
        play.tell(
            f"{scene.cosm} is no longer among the cosms, so the reality stays {here}.", to=GM_ONLY, tone="failure"
        )


rules = Staging(TorgScene, _begin, end=end_the_last_scene, names=lambda scene: [(COSMS, scene.cosm)])
