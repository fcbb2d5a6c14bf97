"""Might, as rules have it."""

from rushlight.engine import Play
from rushlight.games.common.house_rules import consult
from rushlight.games.torchbearer.characters.creatures import Creature
from rushlight.games.torchbearer.house_rules.listening import listening
from rushlight.games.torchbearer.house_rules.moments import Weighing
from rushlight.games.torchbearer.packs import ConflictType


def might_of(
    play: Play, creature: Creature, foe: Creature, kind: ConflictType, *, captain: bool
) -> tuple[int, list[str]]:
    """Against that foe, with the names of the rules that change it."""
    sources = listening(play, creature, Weighing)
    more = consult(play, Weighing(creature, kind, captain, other=foe), sources).more if sources else {}
    return creature.might + sum(more.values()), [*more]
