"""The one reader of adventures. It turns a parcel into scenes, notes, pictures and game data, and says what it left."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from natsort import natsorted, ns

from rushlight.engine import Malformed, Model, Play, Upload
from rushlight.games.common.adventures.books import Chapter, chapters_of, likeliest
from rushlight.games.common.adventures.manuscript import OURS, Manuscript, title_from
from rushlight.games.common.adventures.markdown import UniqueNames, blocks, key, links_in
from rushlight.games.common.adventures.outline import Part, Split, outline
from rushlight.games.common.adventures.parcels import Parcel
from rushlight.games.common.adventures.prepared import SceneFoe
from rushlight.games.common.adventures.relinking import Relinker
from rushlight.games.common.adventures.scenes import SceneReader, WrittenScene
from rushlight.games.common.characters.bestiary import find_bestiary, foe_names
from rushlight.games.common.pasting.paper import Paper
from rushlight.games.common.pasting.sorting import Correction, Item, as_chosen, by_pack, items_in
from rushlight.games.common.pasting.unwrapping import unwrapped
from rushlight.games.common.pictures.encoding import Encoded
from rushlight.games.common.pictures.images import picture_name
from rushlight.games.common.table.seats import Playable
from rushlight.packs import Pack, PackEntry
from rushlight.packs.reading import read_pack_file
from rushlight.wording import clipped, counted, suggestion

__all__ = ["Reading", "Split", "WrittenNote", "read_adventure"]

_HOLDS_PACKS = re.compile(r'^packs *:|\A\s*\{.{0,400}?"packs" *:', re.MULTILINE | re.DOTALL)
_KNOWN_FIELDS = {"title", "aliases", "alias", "game", "scenes", "notes", "pictures", "portraits", OURS}


class WrittenNote(Model):
    title: str
    text: str


@dataclass(frozen=True)
class Reading:
    name: str
    main: str
    split: Split
    scenes: list[WrittenScene]
    notes: list[WrittenNote]
    pictures: dict[str, Encoded]
    """By name, in the order in which the text shows them."""
    portraits: dict[str, str]
    """A picture's name, by foe."""
    packs: dict[str, list[PackEntry]]
    unread: list[str]
    items: list[Item]
    """What its prose holds: stat blocks, SFX, tables and the like."""
    loose: frozenset[int]
    """The numbers of the items that are for the whole table, and not this adventure's own."""
    chapters: tuple[str, ...]
    chapter: str
    """The one that was taken as the adventure, if the text is a whole book."""

    @property
    def pages(self) -> list[WrittenScene | WrittenNote]:
        return [*self.scenes, *self.notes]

    @property
    def loose_items(self) -> list[Item]:
        return [item for item in self.items if item.number in self.loose]

    @property
    def its_entries(self) -> dict[str, list[PackEntry]]:
        """A file of game data overrules the prose."""
        found = {
            pack.id: some
            for pack, some in by_pack(item for item in self.items if item.number not in self.loose).items()
        }
        both = {name: [*found.get(name, ()), *self.packs.get(name, ())] for name in found | self.packs}
        return {name: list({each.name.casefold(): each for each in some}.values()) for name, some in both.items()}

    @property
    def is_an_adventure(self) -> bool:
        return bool(
            not self.items
            or self.pictures
            or self.packs
            or any(each.read_aloud or each.settings for each in self.scenes)
        )


def read_adventure(
    play: Play,
    parcel: Parcel,
    *,
    split: Split | None = None,
    main: str = "",
    folder: str = "",
    chapter: str | None = None,
    leave_out: Iterable[int] | None = None,
    corrected: Mapping[int, Correction] | None = None,
) -> Reading:
    """With a `folder`, only what is inside it is read. With a `chapter`, only that makes pages."""
    script = Manuscript(parcel, folder.strip("/"), main)
    packs, bestiary = _game_data(play, script), find_bestiary(play.game)
    papers = (
        {} if script.is_ours else {path: Paper(_stem(path), unwrapped(text)) for path, text in script.texts.items()}
    )
    found = items_in(play, papers.values())
    items = as_chosen(play, found, leave_out, corrected or {})
    chapters, chosen = _one_chapter(script, papers.get(script.main), chapter)
    own_foes = [*packs.get(bestiary.pack.id, []), *by_pack(items).get(bestiary.pack, [])] if bestiary else []
    foes = {key(name): name for name in (*foe_names(play), *(each.name for each in own_foes))}
    split, parts = outline(script, split)
    links = _relink(script, parts, elsewhere={*foes, *(key(each.name) for each in play.all(Playable))})
    for part in parts:
        part.require_short()
    foe_pack = bestiary.pack if bestiary else None
    coming = {each.name for some in packs.values() for each in some}
    reader = SceneReader(play, foes, script.unread.append, coming, _stat_blocks(found, foe_pack))
    read = reader.read_ours if script.is_ours else reader.read
    scenes = [read(part.title, part.text, part.fields) for part in parts if part.is_scene]
    scenes = _with_their_stat_blocks(scenes, found, items, foe_pack)
    pictures = _pictures(script, parts, links)
    _report_the_rest(script, parts, reader)
    if not scenes and "#" in split and not items:
        script.unread.append(f"{script.main} has no “{split}” headings, so there are no scenes.")
    is_played = any(each.read_aloud for each in scenes)
    return Reading(
        name=script.name,
        main=script.main,
        split=split,
        scenes=scenes,
        notes=[WrittenNote(title=part.title, text=part.text) for part in parts if not part.is_scene],
        pictures=pictures,
        portraits=_portraits(script, pictures, foes),
        packs=packs,
        unread=script.unread,
        items=items,
        loose=frozenset(item.number for item in found if _is_loose(item, papers.get(script.main), chosen, is_played)),
        chapters=tuple(each.title for each in chapters),
        chapter=chosen.title if chosen else "",
    )


def _stem(path: str) -> str:
    return title_from(re.sub(r" ?\([0-9]+\)$", "", PurePosixPath(path).stem).replace("_", " "))


def _one_chapter(script: Manuscript, paper: Paper | None, wanted: str | None) -> tuple[list[Chapter], Chapter | None]:
    """An empty `wanted` is the whole text, and None the likeliest. The rest of a book makes no pages."""
    chapters = chapters_of(paper) if paper else []
    chosen = next((each for each in chapters if wanted and key(each.title) == key(wanted)), None)
    if wanted and not chosen:
        raise Malformed(
            f"{script.main} has no chapter “{clipped(wanted)}”.{suggestion(wanted, (each.title for each in chapters))}"
        )
    if paper and (chosen := chosen or (likeliest(chapters, len(paper.lines)) if wanted is None else None)):
        script.texts[script.main], script.fields[script.main] = paper.quote(chosen.start, chosen.end), {}
        script.unread.append(f"Only the chapter “{chosen.title}” becomes pages. The rest is read for its entries.")
    return chapters, chosen


def _is_loose(item: Item, main: Paper | None, chapter: Chapter | None, is_played: bool) -> bool:
    """A book's peoples and SFX are wanted at once. What lies in something that is to be played waits for that."""
    if item.find.character or (chapter and item.paper is main and not chapter.start <= item.find.start < chapter.end):
        return True
    return not (is_played or all(pack.secret for pack, _ in item.find.entries))


def _stat_blocks(found: list[Item], bestiary: Pack[Any] | None) -> dict[str, list[str]]:
    sheets = (item for item in found if item.find.character or any(pack is bestiary for pack, _ in item.find.entries))
    return {key(item.find.name): item.source.split("\n") for item in sheets}


def _with_their_stat_blocks(
    scenes: list[WrittenScene], found: list[Item], items: list[Item], bestiary: Pack[Any] | None
) -> list[WrittenScene]:
    """A foe whose block is printed in a scene waits there out of sight, unless the scene names its foes itself."""
    openings = {item.number: next(item.paper.written(item.find.start, item.find.end), None) for item in found}
    foes = {
        opening.text: entry.name
        for item in items
        for pack, entry in item.find.entries
        if item.taken and pack is bestiary and (opening := openings[item.number])
    }

    def staged(scene: WrittenScene) -> WrittenScene:
        lines = (scene.title, *(line.text for line in Paper("", unwrapped(scene.text)).written()))
        names = list(dict.fromkeys(foes[line] for line in lines if line in foes))
        return scene.but(foes=[SceneFoe(name=name, hidden=True) for name in names[:30]])

    return [scene if scene.foes or not foes else staged(scene) for scene in scenes]


def _game_data(play: Play, script: Manuscript) -> dict[str, list[PackEntry]]:
    game, written_for, packs = play.game, script.field(script.main, "game"), dict[str, list[PackEntry]]()
    for path, text in script.parcel.data.items():
        if not (script.holds(path) and _HOLDS_PACKS.search(text)):
            continue
        if script.is_ours and written_for != game.id:
            script.unread.append(f"{path} holds game data for “{clipped(written_for)}”, which {game.name} cannot use.")
            continue
        for pack, entries in read_pack_file(Upload(name=path, text=text), [game], play=play).entries.items():
            packs.setdefault(pack, []).extend(entries)
    return packs


def _relink(script: Manuscript, parts: list[Part], elsewhere: set[str]) -> Relinker:
    """`elsewhere` are the keys of the foes and characters that a link may also name."""
    links, names, unread = Relinker(), UniqueNames(90, "{} {}"), script.unread
    for path in natsorted(script.parcel.pictures, alg=ns.PATH | ns.IGNORECASE):
        links.pictures[path] = names.claim(picture_name(path))
        links.add_file(path)
    for path in script.texts:
        links.add_file(path, *script.items(path, "aliases"), *script.items(path, "alias"))
    for part in parts:
        inner = [title_from(block.text) for block in blocks(part.text) if block.level] if "#" in part.text else []
        links.add_page(part.path, part.title, inner)
    for part in parts:
        relinked = links.relinked(part.text, part.path)
        part.text = part.text if script.is_ours else relinked
    known = elsewhere | {key(part.title) for part in parts}
    lost = [each for each in links.lost if key(each) not in known]
    unread.name_some("Links to pages that are not here stay as plain words", lost)
    unread.name_some("Pictures that the text shows, and that are not here", list(links.lost_pictures))
    if links.remote_pictures:
        remote = counted(links.remote_pictures, "picture")
        unread.append(f"{remote} on the web will not be drawn. Save any that you need into the folder.")
    return links


def _pictures(script: Manuscript, parts: list[Part], links: Relinker) -> dict[str, Encoded]:
    paths = {key(name): path for path, name in links.pictures.items()}
    shown = (paths.get(key(picture_name(link.page))) for part in parts for link in links_in(part.text) if link.embeds)
    order = (*script.items(script.main, "pictures"), *shown, *filter(script.holds, links.pictures))
    return {links.pictures[path]: script.parcel.pictures[path] for path in order if path and path in links.pictures}


def _portraits(script: Manuscript, pictures: Mapping[str, Encoded], foes: Mapping[str, str]) -> dict[str, str]:
    """A picture that is named for a foe is that foe's portrait, unless the main file says which are."""
    given = script.fields[script.main].get("portraits")
    if given and isinstance(given.value, dict):
        named = {foe: picture_name(str(each.value)) for foe, each in given.value.items()}
    else:
        named = {} if script.is_ours else {name: name for name in pictures}
    return {foes[key(foe)]: name for foe, name in named.items() if key(foe) in foes and name in pictures}


def _report_the_rest(script: Manuscript, parts: list[Part], reader: SceneReader) -> None:
    staged = {part.path for part in parts if part.is_scene and part.fields}
    fields = {
        name: None
        for path, names in script.fields.items()
        for name in names
        if name not in _KNOWN_FIELDS and not (path in staged and reader.knows(name))
    }
    script.unread.name_some("Front matter that is not kept", list(fields))
    others = [
        *script.parcel.others,
        *(path for path, text in script.parcel.data.items() if not _HOLDS_PACKS.search(text)),
    ]
    script.unread.name_some(
        "Files that are not text, game data or a PNG, JPEG, WebP or GIF picture", list(filter(script.holds, others))
    )
