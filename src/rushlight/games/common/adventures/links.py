"""What the names in `[[links]]` stand for, as far as one seat can see."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from rushlight.engine import Piece, Play
from rushlight.games.common.adventures.markdown import Link, key, linkable, links_in, with_links
from rushlight.games.common.adventures.prepared import Adventure, Page, texts_of
from rushlight.games.common.characters.bestiary import foe_names
from rushlight.games.common.pictures.images import Image, name_of, picture_name
from rushlight.games.common.table.notes import Note
from rushlight.games.common.table.seats import Playable


@dataclass(frozen=True)
class Names:
    """It holds no `Play`, so it can be read on another thread. Each list has the oldest first."""

    pieces: Mapping[str, list[Piece]]
    pictures: Mapping[str, list[Image]]
    foes: Mapping[str, str]
    homes: Mapping[str, str]
    """The adventure that each page and picture belongs to."""

    @classmethod
    def at(cls, play: Play) -> "Names":
        pieces: dict[str, list[Piece]] = {}
        pictures: dict[str, list[Image]] = {}
        for piece in (*play.all(Note), *play.all(Playable), *play.all(Page)):
            pieces.setdefault(key(title_of(piece)), []).append(piece)
        for image in play.all(Image):
            pictures.setdefault(key(name_of(play, image)), []).append(image)
        homes = {
            piece: each.id for each in play.all(Adventure) for piece in (*each.scenes, *each.notes, *each.pictures)
        }
        return cls(pieces, pictures, {key(name): name for name in foe_names(play) if play.seat.is_gm}, homes)

    def find(self, link: Link, source: str) -> Piece | str | None:
        """A piece, or a foe's name in the bestiary. What is in the same adventure as the piece `source` comes first."""
        home, name = self.homes.get(source), key(link.page)
        if link.embeds and not home and link.heading.startswith("image-"):
            return next((each for some in self.pictures.values() for each in some if each.id == link.heading), None)
        if link.embeds and (pictures := self.pictures.get(key(picture_name(link.page)))):
            return next((each for each in pictures if self.homes.get(each.id) == home), pictures[0])
        pieces = self.pieces.get(name, []) if name else []
        pieces = self.pieces.get(key(f"{link.page}#{link.heading}"), pieces) if link.heading and not pieces else pieces
        ours = (each for each in pieces if home and self.homes.get(each.id) == home)
        sheets = (each for each in pieces if isinstance(each, Playable) and each.owner)
        return next(ours, None) or next(sheets, None) or self.foes.get(name) or next(iter(pieces), None)

    def linking_to(self, target: Piece) -> list[Piece]:
        sources = (each for some in self.pieces.values() for each in some if each.id != target.id)
        return [each for each in sources if any(self.leads_to(link, each, target) for link in links_of(each))]

    def leads_to(self, link: Link, source: Piece, target: Piece) -> bool:
        is_named = isinstance(target, Image) or key(link.page) == key(title_of(target))
        return is_named and getattr(self.find(link, source.id), "id", None) == target.id


def link_to(image: Image) -> Link:
    """For a text that has left its adventure. Two adventures may each have a “Map”, so it has the id too."""
    return Link(f"{image.name}.webp", heading=image.id, embeds=True)


def title_of(piece: Piece) -> str:
    return str(getattr(piece, "title", "") or getattr(piece, "name", ""))


def links_of(piece: Piece) -> Iterable[Link]:
    return (link for text in texts_of(piece).values() for link in links_in(text))


def follow_a_new_name(play: Play, target: Page | Image, name: str) -> None:
    """Call it before the renaming. It leaves the target's own text to `renamed_in`."""
    names = Names.at(play)
    for source in (each for each in names.linking_to(target) if isinstance(each, Page)):
        play.put(source.but(**renamed_in(source, names, target, name), edition=source.edition + 1))


def renamed_in(source: Page, names: Names, target: Page | Image, name: str) -> dict[str, str]:
    """Its texts, with links to the target under the new name. A link keeps the words that it showed."""

    def renamed(link: Link) -> Link:
        if not names.leads_to(link, source, target):
            return link
        if link.embeds and isinstance(target, Image):
            return replace(link, page=f"{name}.webp")
        return replace(link, page=linkable(name), label=link.words)

    return {field: with_links(text, renamed) for field, text in texts_of(source).items()}
