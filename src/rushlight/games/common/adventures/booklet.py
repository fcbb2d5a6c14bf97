"""An adventure in print."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rushlight.engine import Play, Refused
from rushlight.engine.prints import Booklet, Node, Printable, Wanted
from rushlight.games.common.adventures.drawing import Drawing
from rushlight.games.common.adventures.links import Names, links_of
from rushlight.games.common.adventures.prepared import Adventure, Page, PreparedScene, pages_of
from rushlight.games.common.adventures.scenes import staged
from rushlight.games.common.adventures.writing import game_data
from rushlight.games.common.aids.rumors import RUMORS
from rushlight.games.common.characters.bestiary import find_bestiary
from rushlight.games.common.house_rules.showing import described
from rushlight.games.common.pictures.images import Image
from rushlight.packs import find_pack
from rushlight.wording import capitalised


def _booklet(play: Play, wanted: Wanted) -> Booklet:
    if not wanted.adventure:
        raise Refused("Say which adventure to print.")
    adventure, names = play.named(Adventure, wanted.adventure), Names.at(play)
    pages = pages_of(play, adventure)
    # The note that has the adventure's own name is its introduction.
    pages.sort(key=lambda page: page.title != adventure.name)
    hashes = {each.id: each.hash for each in play.all(Image)}

    def printed(page: Page) -> Iterator[Node]:
        draw = Drawing(replace(names, foes={}), page.id)
        if page.title != adventure.name or isinstance(page, PreparedScene):
            yield Node.of("h2", page.title)
        if isinstance(page, PreparedScene):
            yield from [Node("box", children=for_paper(draw(page.read_aloud), hashes))] if page.read_aloud else []
            yield from [Node.of("p", Node.of("em", staged(play, page)))] if staged(play, page) else []
        yield from for_paper(draw(page.text), hashes)

    body = [node for page in pages for node in printed(page)]
    return Booklet(
        adventure.name,
        f"An adventure for {play.game.name}",
        [*body, *_appendix(play, adventure, names)],
        contents=len(pages) > 8,
    )


def for_paper(nodes: Sequence[Node], hashes: Mapping[str, str]) -> list[Node]:
    """A page's own headings go below its title. `hashes` are those of pictures, by their ids."""
    lower = {f"h{level}": f"h{min(level + 2, 5)}" for level in range(1, 7)}
    return [
        replace(
            each,
            tag=lower.get(each.tag, each.tag),
            to=hashes[each.to] if each.tag == "img" else each.to,
            children=for_paper(each.children, hashes),
        )
        for each in nodes
    ]


def _appendix(play: Play, adventure: Adventure, names: Names) -> Iterator[Node]:
    pages = pages_of(play, adventure)
    foes = [foe.name for page in pages for foe in getattr(page, "foes", ())]
    foes += [each for page in pages for link in links_of(page) if isinstance(each := names.find(link, page.id), str)]
    packs = dict(game_data(play, adventure, foes))
    if bestiary := find_bestiary(play.game):
        known = bestiary.pack.at(play)
        used = {
            each.name: each
            for each in (*(known[name] for name in foes if name in known), *packs.get(bestiary.pack.id, ()))
        }
        packs = {bestiary.pack.id: []} | packs | {bestiary.pack.id: list(used.values())}
    for name, entries in packs.items():
        pack = find_pack(play.game, name)
        yield from [Node.of("h2", capitalised(name))] if entries else []
        if pack is RUMORS:
            yield from _rumors(entries)
            continue
        for entry in entries:
            title = [] if pack.model.name_from else [Node.of("strong", f"{entry.name}. ")]
            yield Node.of("p", *title, described(play, pack, entry, whole=bool(bestiary and pack is bestiary.pack)))


def _rumors(rumors: Sequence[Any]) -> Iterator[Node]:
    for deck in dict.fromkeys(each.deck for each in rumors):
        rows = [
            Node.of("tr", Node.of("td", each.text), Node.of("td", each.truth)) for each in rumors if each.deck == deck
        ]
        yield Node.of("table", Node.of("tr", Node.of("th", deck), Node.of("th", "The truth")), *rows)


BOOKLET = Printable("adventure", "Adventure", "Its scenes, notes, pictures and foes.", _booklet, gm_only=True)
