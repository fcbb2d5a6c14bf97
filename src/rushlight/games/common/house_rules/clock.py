"""Time passing: durations run out, and uses come back."""

from rushlight.engine import Play
from rushlight.games.common.house_rules.keeping import Lasting, LastingEnded, SpentUses
from rushlight.games.common.house_rules.moments import Ending
from rushlight.games.common.house_rules.running import MayUse, fire, source_of
from rushlight.games.common.table.seats import Playable


def passes(play: Play, unit: str, holder: Playable | None = None, count: int = 1) -> None:
    """So many of that span have gone by, for everyone or for one. What this very move began is spared."""
    _refresh(play, {unit}, holder)
    for lasting in _lastings(play, {unit}, holder):
        if lasting.begun != play.seq and play.has(lasting.id):
            if lasting.left > count:
                play.put(lasting.but(left=lasting.left - count))
            else:
                end(play, lasting)


def ends(play: Play, *units: str, holder: Playable | None = None) -> None:
    """Whatever is counted in those spans is over, as rounds are when their fight is."""
    _refresh(play, set(units), holder)
    for lasting in _lastings(play, set(units), holder):
        if play.has(lasting.id):
            end(play, lasting)


def end(play: Play, lasting: Lasting) -> None:
    play.remove(lasting)
    if holder := play.maybe(Playable, lasting.holder):
        play.tell(f"{lasting.name} ends for {holder.name}.", to=lasting.audience, tone="aside")
        play.fire(LastingEnded(lasting))
        fire(play, Ending(holder), [source_of(play, lasting)])


def _lastings(play: Play, units: set[str], holder: Playable | None) -> list[Lasting]:
    return play.all(Lasting, lambda each: each.unit in units and (not holder or each.holder == holder.id))


def _refresh(play: Play, units: set[str], holder: Playable | None) -> None:
    play.remove(*play.all(MayUse, lambda each: each.begun != play.seq and (not holder or each.holder == holder.id)))
    for piece in play.all(SpentUses, lambda each: not holder or each.holder == holder.id):
        left = {key: spent for key, spent in piece.spent.items() if spent.per not in units}
        if not left:
            play.remove(piece)
        elif left != piece.spent:
            play.put(piece.but(spent=left))
