"""Who may roll to recover whose stress."""

from rushlight.engine import Bundle, Play
from rushlight.games.cortex.conflict.aims import AllowingAim
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.games.torchlite.setup import DEMORALIZED

rules = Bundle()


@rules.hook
def need_a_helper(play: Play, event: AllowingAim) -> None:
    actor, aim = event.actor, event.aim
    stress = play.one(CortexRules).stress_kind(aim.name)
    if aim.kind == "recover" and aim.target == actor.id and stress not in (None, DEMORALIZED):
        event.refusal = (
            f"{actor.name} cannot roll to recover their own {stress}. It takes a helper, an SFX or downtime."
        )
