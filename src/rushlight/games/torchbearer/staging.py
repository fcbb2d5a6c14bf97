"""Playing a prepared scene, which is the next area."""

from rushlight.engine import GM_ONLY, Model, Play, Refused
from rushlight.games.common.adventures.playing import close, leave_foes_behind
from rushlight.games.common.adventures.prepared import Running
from rushlight.games.common.adventures.staging import Staging
from rushlight.games.torchbearer.adventuring.delve import (
    IN_TOWN,
    AreaLeft,
    Delve,
    PhaseBegan,
    Sight,
    enter_the_area,
    set_the_standing_obstacle,
)
from rushlight.games.torchbearer.conflicts.conflict import Conflict, require_peace
from rushlight.games.torchbearer.packs import Rating


class TorchbearerScene(Model):
    light: Sight | None = None
    """With none, it stays as it is."""
    obstacle: Rating | None = None
    """For any test for which the rules set none."""
    close_quarters: bool = False
    wild_magic: bool = False


def _end(play: Play) -> None:
    """A conflict ends with a compromise, which only the table can make."""
    require_peace(play)
    if play.all(Conflict):
        raise Refused("The conflict has been decided. Write down its compromise and close it first.")


def _begin(play: Play, title: str, scene: TorchbearerScene) -> None:
    was = play.one(Delve)
    close_quarters = scene.close_quarters if scene.close_quarters or was.close_quarters else None
    wild_magic = scene.wild_magic if scene.wild_magic or was.wild_magic else None
    enter_the_area(play, title, scene.light, close_quarters, wild_magic)
    if scene.obstacle not in (None, was.ob):
        set_the_standing_obstacle(play, scene.obstacle or 0)
    if was.phase != "adventure":
        play.tell(f"It is still the {was.phase} phase, so no turns are counted.", to=GM_ONLY, tone="aside")


rules = Staging(TorchbearerScene, _begin, end=_end, dice=r"[1-9][0-9]?D")


@rules.hook
def put_away_the_last_area(play: Play, event: AreaLeft) -> None:
    close(play)


@rules.hook
def put_it_away_on_the_road(play: Play, event: PhaseBegan) -> None:
    """A camp is made where the party stands. A town is elsewhere, so a scene's walls and foes do not come along."""
    if (event.phase in IN_TOWN) == (event.after in IN_TOWN):
        return
    was_prepared = bool(play.one(Running).scene)
    close(play)
    if was_prepared:
        play.put(play.one(Delve).but(close_quarters=False, wild_magic=False))
        if not play.all(Conflict):
            following = leave_foes_behind(play, keep_foes=False)
            play.put(play.one(Running).but(foes=following))
