"""Preparing: adding, changing, ordering, copying and deleting adventures and their pages."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from rushlight.engine import GM_ONLY, Bundle, Expected, GmPlay, Name, Play, Refused
from rushlight.engine.models import LongText
from rushlight.errors import Clash
from rushlight.games.common.adventures.links import Names, follow_a_new_name, renamed_in
from rushlight.games.common.adventures.markdown import key
from rushlight.games.common.adventures.prepared import (
    Adventure,
    Page,
    PreparedNote,
    PreparedScene,
    SceneFoe,
    SceneFoes,
    pages_of,
    pictures_of,
)
from rushlight.games.common.adventures.removing import remove
from rushlight.games.common.adventures.staging import staging_of
from rushlight.games.common.characters.bestiary import bestiary_of
from rushlight.games.common.game_data.house_packs import words_in, write_a_pack_entry
from rushlight.games.common.pictures.images import (
    name_of,
    unused,
)
from rushlight.packs import find_pack
from rushlight.wording import clipped, listed

rules = Bundle()

P = TypeVar("P", bound=Page)
Place = Annotated[int, Field(ge=1, le=100_000)]
"""Its number in the list, from 1."""


def tell_the_gm(play: Play, text: str) -> None:
    play.tell(text, to=GM_ONLY, tone="aside")


# Adventures


@rules.move("adventure.add")
def start_an_adventure(play: GmPlay, name: Name) -> None:
    """Begin to prepare an adventure. Only you see it."""
    tell_the_gm(play, f"You start to prepare {new_adventure(play, name).name}.")


def new_adventure(play: Play, name: str) -> Adventure:
    require_unused(name, (each.name for each in play.all(Adventure)), "an adventure")
    return play.add(Adventure(name=name, place=max((each.place for each in play.all(Adventure)), default=0) + 1))


@rules.move("adventure.rename", edits="adventure")
def rename_an_adventure(play: GmPlay, adventure: Adventure, name: Name) -> None:
    """Give an adventure another name."""
    require_unused(name, (each.name for each in play.all(Adventure) if each.id != adventure.id), "an adventure")
    play.put(adventure.but(name=name))
    tell_the_gm(play, f"{adventure.name} is now called {name}.")


@rules.move("adventure.move")
def reorder_an_adventure(play: GmPlay, adventure: Adventure, to: Place) -> None:
    """Put an adventure at another place in the list."""
    order = _moved([each.id for each in sorted(play.all(Adventure), key=lambda each: each.place)], adventure.id, to)
    for place, each in enumerate(order, 1):
        play.put(play.get(Adventure, each).but(place=place))
    tell_the_gm(play, f"{adventure.name} is now number {order.index(adventure.id) + 1}.")


@rules.move("adventure.copy")
def copy_an_adventure(play: GmPlay, adventure: Adventure) -> None:
    """Make a second adventure with the same pages and pictures, none of them played or shown."""
    copy = new_adventure(play, unused(adventure.name, (each.name for each in play.all(Adventure))))
    ids = {page.id: play.add(page.but(adventure=copy.id)).id for page in pages_of(play, adventure)}
    for image in pictures_of(play, adventure):
        ids[image.id] = play.add(image.but(name=name_of(play, image), audience=GM_ONLY, on_show=False)).id
    lists = {
        name: [ids[each] for each in getattr(adventure, name) if each in ids]
        for name in ("scenes", "notes", "pictures")
    }
    portraits = {foe: ids[each] for foe, each in adventure.portraits.items() if each in ids}
    play.put(copy.but(**lists, portraits=portraits, entries=adventure.entries, held=adventure.held))
    tell_the_gm(play, f"You copy {adventure.name} as {copy.name}.")


@rules.move("adventure.remove")
def delete_an_adventure(play: GmPlay, adventure: Adventure) -> None:
    """Delete an adventure with its pages. Its foes and other game data stay, and so do pictures that were shown."""
    remove(play, adventure)
    tell_the_gm(play, f"You delete {adventure.name}.")


@rules.move("adventure.include")
def include_game_data(
    play: GmPlay, adventure: Adventure, pack: str, names: tuple[Name, ...], included: bool = True
) -> None:
    """List foes, rumors or other entries of a pack with an adventure, so that they go in its download."""
    chosen = find_pack(play.game, pack)
    given = dict.fromkeys(chosen.entry(play, name).name if included else name for name in names)
    kept = [name for name in adventure.entries.get(chosen.id, ()) if name not in given]
    entries = adventure.entries | {chosen.id: (*kept, *given) if included else kept}
    play.put(adventure.but(entries={name: some for name, some in entries.items() if some}))
    some = clipped(listed(f"“{name}”" for name in given) or "nothing", 200)
    tell_the_gm(play, f"You {f'list {some} with' if included else f'take {some} off the list for'} {adventure.name}.")


@rules.move("adventure.write")
def write_game_data(play: GmPlay, adventure: Adventure, pack: str, entry: dict[str, Any]) -> None:
    """Write a foe, a rumor or another entry of a pack, and list it with an adventure."""
    chosen = find_pack(play.game, pack)
    before = set(chosen.at(play))
    write_a_pack_entry(play, pack, entry)
    if new := tuple(name for name in chosen.at(play) if name not in before):
        include_game_data(play, adventure, pack, new)


# Pages


@rules.move("page.add")
def add_a_page(
    play: GmPlay,
    adventure: Adventure,
    kind: Literal["scene", "note"],
    title: Name,
    text: LongText = "",
    read_aloud: LongText = "",
    foes: SceneFoes = (),
    settings: dict[str, Any] | None = None,
) -> None:
    """Add a scene or a note to the end of an adventure. Its text is Markdown."""
    require_unused(title, (each.title for each in pages_of(play, adventure)), "a page")
    blank = (PreparedScene if kind == "scene" else PreparedNote)(adventure=adventure.id, title=title, text=text)
    page = _listed(
        play, adventure, blank.but(**_scene_fields(play, blank, read_aloud or None, foes or None, settings or None))
    )
    tell_the_gm(play, f"You add the {kind} {page.label} to {adventure.name}.")


@rules.move("page.edit")
def edit_a_page(
    play: GmPlay,
    page: Page,
    title: Name | None = None,
    text: LongText | None = None,
    read_aloud: LongText | None = None,
    foes: SceneFoes | None = None,
    settings: dict[str, Any] | None = None,
    expect: Expected = None,
) -> None:
    """Change a scene or a note. Links to it follow a new title."""
    if expect not in (None, str(page.edition)):
        raise Clash(f"{page.label} has been changed since you opened it.")
    changes = _scene_fields(play, page, read_aloud, foes, settings) | ({} if text is None else {"text": text})
    if title and title != page.title:
        others = (each.title for each in pages_of(play, play.get(Adventure, page.adventure)) if each.id != page.id)
        require_unused(title, others, "a page")
        changes |= renamed_in(page.but(**changes), Names.at(play), page, title) | {"title": title}
        follow_a_new_name(play, page, title)
    if (changed := page.but(**changes)) != page:
        tell_the_gm(play, f"You edit {play.put(changed.but(edition=page.edition + 1)).label}.")


def _scene_fields(
    play: Play, page: Page, read_aloud: str | None, foes: SceneFoes | None, settings: dict[str, Any] | None
) -> dict[str, Any]:
    held = play.get(Adventure, page.adventure).held.values()
    # What it names already may have been dropped since, which must not keep the GM from saving.
    allowed = {entry["name"] for some in held for entry in some} | set(words_in(getattr(page, "settings", {})))
    given = {
        "read_aloud": read_aloud,
        "foes": foes and [known_foe(play, each, page) for each in foes],
        "settings": settings and staging_of(play.game).tidied(play, settings, allowed),
    }
    fields = {name: value for name, value in given.items() if value is not None}
    if fields and not isinstance(page, PreparedScene):
        raise Refused("Only a scene has foes, settings and text to read aloud.")
    return fields


def known_foe(play: Play, foe: SceneFoe, page: Page) -> SceneFoe:
    """One that it has already may have left the bestiary since, which must not keep the GM from saving."""
    if any(each.name == foe.name for each in getattr(page, "foes", ())):
        return foe
    return foe.but(name=bestiary_of(play.game).pack.entry(play, foe.name).name)


@rules.move("page.move")
def reorder_a_page(play: GmPlay, page: Page, to: Place) -> None:
    """Put a scene or a note at another place in its adventure."""
    adventure, field = play.get(Adventure, page.adventure), _list_for(page)
    order = _moved(getattr(adventure, field), page.id, to)
    play.put(adventure.but(**{field: order}))
    tell_the_gm(play, f"{page.label} is now number {order.index(page.id) + 1}.")


@rules.move("page.copy")
def copy_a_page(play: GmPlay, page: Page, to: Adventure | None = None) -> None:
    """Copy a scene or a note, within its adventure or to another."""
    adventure = to or play.get(Adventure, page.adventure)
    title = unused(page.title, (each.title for each in pages_of(play, adventure)))
    copy = _listed(play, adventure, page.but(adventure=adventure.id, title=title), after=page.id)
    tell_the_gm(play, f"You copy {page.label} as {copy.label}, in {adventure.name}.")


@rules.move("page.remove")
def delete_a_page(play: GmPlay, page: Page) -> None:
    """Delete a scene or a note."""
    remove(play, page)
    tell_the_gm(play, f"You delete {page.label}.")


def _listed(play: Play, adventure: Adventure, page: P, after: str = "") -> P:
    page, field = play.add(page), _list_for(page)
    order = getattr(adventure, field)
    play.put(
        adventure.but(**{field: _moved(order, page.id, order.index(after) + 2 if after in order else len(order) + 1)})
    )
    return page


def _list_for(page: Page) -> str:
    return "scenes" if isinstance(page, PreparedScene) else "notes"


def _moved(ids: Iterable[str], moving: str, to: int) -> list[str]:
    others = [each for each in ids if each != moving]
    return [*others[: to - 1], moving, *others[to - 1 :]]


def require_unused(name: str, taken: Iterable[str], what: str) -> None:
    if key(name) in map(key, taken):
        raise Refused(f"There is already {what} called “{name}”. Choose another name.")
