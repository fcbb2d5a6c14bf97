"""The one writer of adventures: a zipped folder that Obsidian opens, and that reads back as the same adventure."""

import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from ruamel.yaml import YAML

from rushlight.engine import Play
from rushlight.games.common.adventures.links import Names, links_of
from rushlight.games.common.adventures.manuscript import OURS
from rushlight.games.common.adventures.markdown import Link, UniqueNames, linkable, quoted
from rushlight.games.common.adventures.prepared import Adventure, Page, PreparedScene, pages_of, pictures_of
from rushlight.games.common.aids.rumors import RUMORS
from rushlight.games.common.characters.bestiary import find_bestiary
from rushlight.games.common.game_data.house_packs import entries_named, travelling
from rushlight.games.common.house_rules.scribe import find_scribe
from rushlight.games.common.pictures.images import Image, name_of
from rushlight.packs import PackEntry, packs_of


@dataclass(frozen=True)
class Folder:
    name: str
    texts: Mapping[str, str]
    pictures: Mapping[str, str]
    """Hashes, by path."""

    def zip_into(self, file: IO[bytes], picture: Callable[[str], bytes]) -> None:
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            for path, text in self.texts.items():
                archive.writestr(f"{self.name}/{path}", text)
            for path, digest in self.pictures.items():
                archive.writestr(f"{self.name}/{path}", picture(digest), ZIP_STORED)


def folder_of(play: Play, adventure: Adventure) -> Folder:
    pages, names = pages_of(play, adventure), Names.at(play)
    targets = [names.find(link, page.id) for page in pages for link in links_of(page)]
    used = (*pictures_of(play, adventure), *(each for each in targets if isinstance(each, Image)))
    images = {name_of(play, each): each for each in used}
    texts, files = dict[str, str](), UniqueNames(80, "{} {}")
    for page in pages:
        folder = "scenes" if isinstance(page, PreparedScene) else "notes"
        texts[f"{folder}/{files.claim(file_name(page.title))}.md"] = _page(page)
    pictures = {f"pictures/{name}.webp": image.hash for name, image in images.items()}
    by_id = {image.id: f"{name}.webp" for name, image in images.items()}
    fields = {
        OURS: 1,
        "title": adventure.name,
        "game": play.game.id,
        "scenes": [path for path in texts if path.startswith("scenes/")],
        "notes": [path for path in texts if path.startswith("notes/")],
        "pictures": list(pictures),
        "portraits": {foe: by_id[each] for foe, each in adventure.portraits.items() if each in by_id},
    }
    contents = "\n".join(f"- {Link(linkable(page.title)).written()}" for page in pages)
    texts["adventure.md"] = with_front_matter(fields, f"Rushlight reads only this file’s front matter.\n\n{contents}")
    foes = [*(each for each in targets if isinstance(each, str)), *adventure.portraits]
    foes += [foe.name for page in pages for foe in getattr(page, "foes", ())]
    if packs := dict(game_data(play, adventure, foes, [getattr(page, "settings", {}) for page in pages])):
        data = {name: [travelling(entry) for entry in entries] for name, entries in packs.items()}
        texts["game-data.yaml"] = _yaml({"game": play.game.id, "packs": data})
    return Folder(file_name(adventure.name), texts, pictures)


def game_data(
    play: Play, adventure: Adventure, foes: Iterable[str], settings: object = ()
) -> Iterator[tuple[str, list[PackEntry]]]:
    """Its own entries, the house foes that it uses, the table's house rules, and every house entry that those name."""
    packs, bestiary, scribe = packs_of(play.game), find_bestiary(play.game), find_scribe(play.game)
    found: dict[str, dict[str, PackEntry]] = {name: {} for name in packs}
    for name, pack in packs.items():
        known, ours = pack.at(play), pack.house(play).entries
        wanted = set(adventure.entries.get(name, ()))
        wanted.update(each for each in foes if each in ours and bestiary and pack is bestiary.pack)
        wanted.update(known if scribe and pack is scribe.table_pack else ())
        wanted.update(each.name for each in RUMORS.at(play).values() if pack is RUMORS and each.deck == adventure.name)
        # A random table is listed by any of its rows, since an edited row has a new name.
        tables = {each.partition(": ")[0] for each in wanted} if "table" in pack.model.model_fields else set()
        found[name] = {
            each: known[each] for each in known if each in wanted or getattr(known[each], "table", None) in tables
        }
        found[name] |= {entry.name: entry for entry in map(pack.checked, adventure.held.get(name, ()))}
    named = [settings, [travelling(entry) for some in found.values() for entry in some.values()]]
    for pack, entry in entries_named(play, named, [each for each in packs.values() if not each.model.name_from]):
        found[pack.id].setdefault(entry.name, entry)
    return ((name, list(some.values())) for name, some in found.items() if some)


def _page(page: Page) -> str:
    fields: dict[str, Any] = {"title": page.title}
    if not isinstance(page, PreparedScene):
        return with_front_matter(fields, page.text)
    fields |= {"foes": [foe.model_dump(exclude_defaults=True) for foe in page.foes], **page.settings}
    if not page.read_aloud and page.text.startswith(">"):
        fields["opening"] = "none"
    opening = [quoted(page.read_aloud, "[!read]")] if page.read_aloud else []
    return with_front_matter(fields, "\n\n".join([*opening, page.text]))


def with_front_matter(fields: Mapping[str, object], text: str) -> str:
    given = {name: value for name, value in fields.items() if value not in ([], {})}
    return f"---\n{_yaml(given)}---\n\n{text.rstrip()}\n"


def _yaml(data: object) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.width = 10_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(data, text)
    return text.getvalue()


def file_name(title: str) -> str:
    """One that every system can save, and that is not taken for a hidden file."""
    title = unicodedata.normalize("NFC", title)
    name = " ".join(re.sub(r'[\x00-\x1f\\/:*?"<>|#^\[\]]', " ", title).split())[:80].strip(". ") or "Untitled"
    return f"{name} page" if re.fullmatch(r"(?i)con|prn|aux|nul|com\d|lpt\d|node_modules|__MACOSX", name) else name
