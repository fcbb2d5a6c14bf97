"""A character takes their home reality to another table, and their disconnection from it."""

from rushlight.engine import Bundle, Model, Play
from rushlight.games.cortex.characters.files import Packing, Unpacking
from rushlight.games.torg.cosms.reality import FarHome, disconnect, disconnection_of, home_cosm
from rushlight.games.torg.packs import COSMS, Cosm, Levels

rules = Bundle()


class _Packed(Model):
    home_limits: Levels | None = None
    """The world laws are among the SFX."""
    disconnected: bool = False


@rules.hook
def pack_a_reality(play: Play, event: Packing) -> None:
    home, cut_off = home_cosm(play, event.character), disconnection_of(play, event.character)
    event.add(_Packed(home_limits=home.limits if home else None, disconnected=bool(cut_off)))


@rules.hook
def unpack_a_reality(play: Play, event: Unpacking) -> None:
    hero, packed = event.character, event.take(_Packed)
    name = "".join(hero.origins.get("cosm", ()))
    known = COSMS.at(play).get(name)
    remark = ""
    if not name:
        remark = f"{hero.name} has no home cosm, and belongs anywhere. The pencil on the sheet sets one."
    elif not known and packed.home_limits:
        play.add(FarHome(actor=hero.id, cosm=Cosm(name=name, limits=packed.home_limits), audience=hero.audience))
        remark = f"This table has no cosm {name}, so {hero.name} brings its limits and laws along."
    elif not known:
        remark = f"The limits of {name} are unknown here. Until the GM writes that cosm, {hero.name} belongs anywhere."
    elif packed.home_limits and packed.home_limits != known.limits:
        remark = f"{name} has other limits at this table, and they apply to {hero.name}."
    if remark:
        play.tell(remark, tone="aside")
    if packed.disconnected:
        disconnect(play, hero)
