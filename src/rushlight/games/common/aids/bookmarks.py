"""Page numbers: noted once, shown whenever the thing is used, and gathered into a list as play goes on."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import StringConstraints, computed_field

from rushlight.engine import EVERYONE, Audience, Bundle, Model, MoveMade, Name, Piece, Play
from rushlight.packs import Pack, PackEntry, packs_of
from rushlight.packs.reading import PAGE_NUMBERS

Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=60)]
Page = Annotated[Short, StringConstraints(min_length=1)]

# These speak of a thing without using it.
_NO_USE = ("page.", "pack.", "note.", "rumor.", "safety.", "seat.", "undo", "rewind", "override", "discard")


class Cited(Model):
    name: Name
    page: Page
    book: Short = ""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def citation(self) -> str:
        return f"{self.book} {'p. ' if self.page[0].isdigit() else ''}{self.page}".strip()


class PageNumber(Cited, PackEntry):
    also_called = {"pg": "page", "pages": "page", "source": "book", "rule": "name"}


class Bookmark(Cited, Piece):
    kind: Literal["bookmark"] = "bookmark"


# Secret, since a list of pages can give away which monsters the GM has ready.
PAGES = Pack(PAGE_NUMBERS, PageNumber, secret=True)

rules = Bundle(pieces=[Bookmark], packs=[PAGES])


def pages(play: Play, *, for_gm: bool = True, within: str | None = None) -> dict[str, Cited]:
    """By folded name, or only those names that some text holds. What was noted in play outranks the pack."""
    text, listed = (within or "").casefold(), PAGES.at(play)
    known = [listed[name] for name in listed if within is None or name.casefold() in text]
    if known and not for_gm:
        # Or a player could find out which foes the GM has ready, by trying their names.
        packs = (pack for pack in packs_of(play.game).values() if pack.secret and pack is not PAGES)
        secret = {name.casefold() for pack in packs for name in pack.at(play)}
        known = [each for each in known if each.name.casefold() not in secret]
    noted = play.all(Bookmark, lambda each: within is None or each.name.casefold() in text)
    return {each.name.casefold(): each for each in (*known, *noted)}


@rules.move("page.note")
def note_a_page(play: Play, name: Name, page: Page, book: Short = "") -> None:
    """Give a trait, skill, spell, item or rule its page. Everyone sees it in the list, and again when it is used."""
    bookmark = Bookmark(name=name, page=page, book=book)
    if isinstance(old := pages(play).get(name.casefold()), Bookmark):
        play.put(bookmark.but(id=old.id))
    else:
        play.add(bookmark)
    play.tell(f"{play.seat.called} bookmarks {name}: {bookmark.citation}.", tone="aside")


@rules.move("page.forget")
def remove_a_bookmark(play: Play, bookmark: Bookmark) -> None:
    """Take a page off the table's list."""
    play.remove(bookmark)
    play.tell(f"{play.seat.called} removes the bookmark for {bookmark.name}.", tone="aside")


@rules.hook
def show_the_pages(play: Play, event: MoveMade) -> None:
    if event.name.startswith(_NO_USE) or not (PAGES.at(play) or play.all(Bookmark)):
        return
    mentions = sorted(_mentions(event), key=lambda mention: not mention[0].public)
    known = pages(play, for_gm=play.seat.is_gm, within="\n".join(text for _, text in mentions))
    shown: dict[Audience, list[Cited]] = {}
    for audience, text in mentions:
        folded = text.casefold()
        for key in [key for key in known if key in folded and _names(text, known[key].name)]:
            shown.setdefault(audience, []).append(known.pop(key))
    for audience, cited in shown.items():
        play.tell(f"See {'; '.join(f'{each.name}, {each.citation}' for each in cited)}.", to=audience, tone="aside")
    for each in shown.get(EVERYONE, ()):
        if not isinstance(each, Bookmark):
            play.add(Bookmark(name=each.name, page=each.page, book=each.book))


def _mentions(event: MoveMade) -> Iterator[tuple[Audience, str]]:
    for line in event.lines:
        if line.tone != "speech":
            yield line.audience, "\n".join([line.text, *(die.name for die in line.dice)])
    if event.lines and (first := event.lines[0]).tone != "speech":
        yield first.audience, f"{event.title}\n{event.title.title()}"


def _names(text: str, name: str) -> bool:
    """One word with a capital needs it, or the skill Will would be cited for every “will”."""
    flags = 0 if name.isalpha() and name[0].isupper() else re.IGNORECASE
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, flags))
