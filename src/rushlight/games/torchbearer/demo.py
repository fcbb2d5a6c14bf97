"""The demo table: a short delve of our own, which goes with the built-in rumor deck."""

from rushlight.engine import Demo, Play, Text
from rushlight.games.common.notes import pin_up_an_adventure
from rushlight.games.torchbearer.creation import READY, bring_in, build
from rushlight.games.torchbearer.delve import Delve
from rushlight.games.torchbearer.lights import strike_a_light
from rushlight.games.torchbearer.monsters import Number, StatBlock, place
from rushlight.games.torchbearer.packs import pack
from rushlight.packs import PackEntry


class Page(PackEntry):
    """The first is for everyone, and the rest are the GM's."""

    text: Text


class Lurker(StatBlock):
    count: Number = 1


def _lay_out(play: Play) -> None:
    play.put(play.one(Delve).but(area="The flooded cloister", light="dim"))
    hero = bring_in(play, build(play, READY.entry(play, "Dagna Longstair")))
    strike_a_light(play, hero, next(item.id for item in hero.items if item.light))
    for lurker in pack("demo monsters", Lurker).builtin.values():
        place(play, StatBlock(**lurker.model_dump(exclude={"count"})), lurker.count, hidden=True)
    opening, *secrets = pack("demo notes", Page).builtin.values()
    pin_up_an_adventure(play, opening.name, opening.text, {page.name: page.text for page in secrets})


drowned_abbey = Demo("The Drowned Abbey", _lay_out)
