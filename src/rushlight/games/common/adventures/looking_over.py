"""What an upload would add, for the GM to look over first."""

from collections.abc import Iterator

from rushlight.engine import Model, Play
from rushlight.games.common.adventures.drawing import in_plain_words
from rushlight.games.common.adventures.markdown import boxes_in, key
from rushlight.games.common.adventures.parcels import Parcel
from rushlight.games.common.adventures.prepared import Adventure, pages_of
from rushlight.games.common.adventures.reading import Reading, Split
from rushlight.games.common.adventures.scenes import staged
from rushlight.games.common.adventures.uploading import same_adventure, waits
from rushlight.games.common.pasting.adding import ItemFound, shown
from rushlight.packs import find_pack
from rushlight.wording import clipped, counted, listed


class SceneFound(Model):
    title: str
    read_aloud: str
    later_boxes: int
    """They wait for the GM to tap them."""
    staged: str
    """Its foes and settings, in words."""


class AdventureFound(Model):
    """What an upload would add, for the GM to look over."""

    name: str
    updates: bool
    changes: tuple[str, ...]
    split: Split
    main: str
    files: tuple[str, ...]
    scenes: tuple[SceneFound, ...]
    notes: tuple[str, ...]
    pictures: tuple[str, ...]
    game_data: tuple[str, ...]
    unread: tuple[str, ...]
    is_an_adventure: bool
    """Its text is worth keeping as pages, and is not only a source of entries."""
    chapters: tuple[str, ...]
    chapter: str
    items: tuple[ItemFound, ...]


def found_in(play: Play, parcel: Parcel, reading: Reading, name: str | None = None) -> AdventureFound:
    was = same_adventure(play, reading, parcel, name)
    return AdventureFound(
        name=was.name if was else name or reading.name,
        updates=bool(was),
        changes=tuple(_changes(play, was, reading)) if was else (),
        split=reading.split,
        main=reading.main,
        files=tuple(sorted(parcel.texts)),
        scenes=tuple(
            SceneFound(
                title=each.title,
                read_aloud=clipped(in_plain_words(each.read_aloud[:1000]), 200),
                later_boxes=len(boxes_in(each.text)),
                staged=staged(play, each),
            )
            for each in reading.scenes
        ),
        notes=tuple(each.title for each in reading.notes),
        pictures=tuple(reading.pictures),
        game_data=tuple(_game_data(play, reading)),
        unread=tuple(reading.unread),
        is_an_adventure=reading.is_an_adventure,
        chapters=reading.chapters,
        chapter=reading.chapter,
        items=tuple(shown(play, item) for item in reading.items),
    )


def _changes(play: Play, adventure: Adventure, reading: Reading) -> Iterator[str]:
    old = {key(page.title): page for page in pages_of(play, adventure)}
    new = {key(each.title): each for each in reading.pages}
    differing = [
        each.title
        for name, each in new.items()
        if name in old and any(getattr(old[name], field, None) != value for field, value in each)
    ]
    gone = [page.title for name, page in old.items() if name not in new and page.id in adventure.uploaded]
    for what, titles in (
        ("It adds", [each.title for name, each in new.items() if name not in old]),
        ("It replaces the text of", differing),
        ("It removes", gone),
    ):
        if titles:
            yield clipped(f"{what} {listed(f'“{each}”' for each in titles)}.", 1000)


def _game_data(play: Play, reading: Reading) -> Iterator[str]:
    for name, entries in reading.packs.items():
        pack = find_pack(play.game, name)
        what = (
            counted(len(entries), "entry", "entries")
            if pack.model.name_from
            else clipped(listed(each.name for each in entries), 300)
        )
        ours = [each.name for each in entries if pack.at(play).get(each.name, each) != each]
        replacing = f" This replaces the table’s {clipped(listed(ours), 200)}." if ours else ""
        when = (
            " Players can read these, so they wait until you play a scene."
            if waits(play, name)
            else ""
            if pack.secret
            else " They bind the table at once, and players can read them."
        )
        yield f"For the {name}: {what}.{replacing}{when}"
