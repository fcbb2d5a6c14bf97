"""Taking an adventure, a page or a picture away, so that nothing still names it."""

from collections.abc import Iterator

from rushlight.engine import GM_ONLY, Bundle, Play, Removing
from rushlight.games.common.adventures.prepared import (
    Adventure,
    Page,
    Running,
    pages_of,
    pictures_of,
)
from rushlight.games.common.pictures.images import (
    Image,
    kept_name,
)

rules = Bundle()


def remove(play: Play, piece: Adventure | Page | Image) -> None:
    play.fire(Removing(piece))
    play.remove(piece)


def homes(play: Play, piece: str) -> Iterator[Adventure]:
    return (each for each in play.all(Adventure) if piece in (*each.scenes, *each.notes, *each.pictures))


@rules.hook
def leave_no_loose_end(play: Play, event: Removing) -> None:
    gone = event.piece
    if not isinstance(gone, Adventure | Page | Image):
        return
    ids, leaving = {gone.id}, list[Page | Image]()
    if isinstance(gone, Adventure):
        leaving = [*pages_of(play, gone), *(each for each in pictures_of(play, gone) if each.audience == GM_ONLY)]
        play.remove(*leaving)
        ids.update(each.id for each in leaving)
    play.remove(*filter(None, (kept_name(play, each) for each in (gone, *leaving) if isinstance(each, Image))))
    for home in list(homes(play, gone.id)):
        lists = {
            name: [each for each in getattr(home, name) if each != gone.id]
            for name in ("scenes", "notes", "pictures", "uploaded")
        }
        play.put(home.but(**lists, portraits={foe: each for foe, each in home.portraits.items() if each != gone.id}))
    running = play.one(Running)
    if not ids.isdisjoint((running.scene, *running.played)):
        played = [each for each in running.played if each not in ids]
        play.put(running.but(scene=None if running.scene in ids else running.scene, played=played))
