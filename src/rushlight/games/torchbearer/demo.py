"""The demo table: a short delve of our own, which goes with the built-in rumor deck."""

from rushlight.engine import EVERYONE, GM_ONLY, Demo, Play, Text
from rushlight.games.common.notes import Note
from rushlight.games.torchbearer.creation import READY, bring_in, build
from rushlight.games.torchbearer.delve import Delve
from rushlight.games.torchbearer.lights import strike_a_light
from rushlight.games.torchbearer.monsters import Number, StatBlock, place
from rushlight.games.torchbearer.packs import pack
from rushlight.packs import PackEntry


class Page(PackEntry):
    text: Text
    secret: bool = True


class Lurker(StatBlock):
    count: Number = 1


def _lay_out(play: Play) -> None:
    play.put(play.one(Delve).but(area="The flooded cloister", light="dim"))
    for page in pack("demo notes", Page).builtin.values():
        play.add(
            Note(title=page.name, text=page.text, owner=play.seat.id, audience=GM_ONLY if page.secret else EVERYONE)
        )
        if not page.secret:
            play.tell(page.text)
    hero = bring_in(play, build(play, READY.entry(play, "Dagna Longstair")))
    strike_a_light(play, hero, next(item.id for item in hero.items if item.light))
    for lurker in pack("demo monsters", Lurker).builtin.values():
        place(play, StatBlock(**lurker.model_dump(exclude={"count"})), lurker.count, hidden=True)
    play.tell("Your notes on running it are below the monsters, or under Notes on a phone.", to=GM_ONLY)


drowned_abbey = Demo("The Drowned Abbey", _lay_out)
