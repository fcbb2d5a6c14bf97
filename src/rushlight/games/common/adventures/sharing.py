"""The GM's text on its way to players. They get the source, so whatever is not for them is cut out of it."""

import re
from collections.abc import Callable
from dataclasses import replace

from rushlight.engine import GM_ONLY, Audience, Bundle, Piece, Play
from rushlight.engine.audiences import GM_SEAT
from rushlight.games.common.adventures.censoring import Censor
from rushlight.games.common.adventures.links import Names, link_to
from rushlight.games.common.adventures.markdown import Link, links_in
from rushlight.games.common.adventures.prepared import Page
from rushlight.games.common.pictures.images import Image, shown_to
from rushlight.games.common.table.notes import NoteWritten
from rushlight.limits import limits
from rushlight.wording import clipped

rules = Bundle()

_WORD = re.compile(r"[^\W_]+|\[\[|%%")
_MAY_HIDE = re.compile(r"\[\[|\[!|%%[^%]++%%|<!--|\]: *+(?:#|<>)|\]\((?:obsidian:|[^()\s]{1,300}\.md\b)")
"""A note with no link to a page, no callout and no comment is what its author meant everyone to get."""
_EMBED = re.compile(r"!\[\[[^\[\]\n]*\]\]")
_BARE_TAG = re.compile(r"</?(?!br\b)[a-zA-Z]+>")


def for_players(play: Play, text: str, source: Piece, audience: Audience, *, on_show: bool = False) -> str:
    """Without comments, the GM's callouts and the targets of secret links. Its pictures are shown with it."""
    cut = _censored(play, text, source, audience, lambda _, image: shown_to(play, image, audience, on_show=on_show))
    return text.strip() if _words(cut) == _words(text) else cut


def _censored(play: Play, text: str, source: Piece, audience: Audience, show: Callable[[Link, Image], None]) -> str:
    names = Names.at(play) if "[[" in text else None

    def shared(link: Link) -> Link | str:
        target = names.find(link, source.id) if names else None
        if isinstance(target, Image):
            show(link, target)
            return link_to(play.now(target)) if _is_seen_by(audience, play.now(target)) else ""
        if link.embeds:
            return ""
        if isinstance(target, Piece) and _is_seen_by(audience, target):
            return replace(link, heading="") if link.label else link
        # The title was in the GM's sentence, so it may lead there once the page is shown.
        is_bare = not (link.label or link.heading or "/" in link.page)
        return link if is_bare and not isinstance(source, Page) else link.words

    return Censor(shared)(text)


def _is_seen_by(audience: Audience, piece: Piece) -> bool:
    return piece.audience.players or (not audience.players and all(map(piece.audience.includes, audience.seats)))


def _words(text: str) -> list[str]:
    """A text that has lost none of them hid nothing, and can stay as it was typed."""
    return _WORD.findall(text)


@rules.hook
def keep_a_notes_secrets(play: Play, event: NoteWritten) -> None:
    """A player's own words are left alone, since changing a link would tell them that its target exists."""
    note = event.note
    is_the_gms = note.owner == GM_SEAT or (play.seat.is_gm and event.was and event.was.text != note.text)
    if not (is_the_gms and note.markdown and note.audience != GM_ONLY and _MAY_HIDE.search(note.text)):
        return
    # Only the GM's own act shows a picture: not a player's guess at its name, nor a typo mended after it was put away.
    is_handed_on = note.owner == GM_SEAT and event.was and event.was.audience != note.audience
    old = set(links_in(event.was.text if event.was and event.was.markdown and not is_handed_on else ""))

    def show(link: Link, image: Image) -> None:
        if link not in old:
            shown_to(play, image, note.audience)

    cut = _censored(play, note.text, note, note.audience, show)
    if _words(cut) not in (_words(note.text), _words(_BARE_TAG.sub("", note.text))):
        event.note = play.put(note.but(text=cut or "…"))
    if _words(_EMBED.sub("", event.note.text)) != _words(_EMBED.sub("", note.text)):
        told = f"Players get that note without its comments, callouts and secret links. You wrote: {note.text}"
        play.tell(clipped(told, limits().text), to=GM_ONLY, tone="aside")
