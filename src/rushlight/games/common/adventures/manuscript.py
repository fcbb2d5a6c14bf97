"""An adventure's texts with their front matter, which of them is the main one, and what the whole is called."""

import re
import unicodedata
from functools import cached_property
from pathlib import PurePosixPath

from natsort import natsorted, ns

from rushlight.engine import Malformed
from rushlight.games.common.adventures.dialects import front_matter, with_plain_spaces
from rushlight.games.common.adventures.drawing import text_of_html
from rushlight.games.common.adventures.markdown import PLAIN_LINK, WIKI_LINK, Link, blocks, key
from rushlight.games.common.adventures.parcels import Parcel
from rushlight.packs.nodes import Node
from rushlight.wording import clipped, listed, suggestion

OURS = "rushlight"
"""A field in the main file of a download, whose texts are taken exactly as they stand."""

_FRONT_PAGES = ("index", "start", "home", "introduction", "intro", "overview", "readme")
_HOUSEKEEPING = ("license", "licence", "copying", "changelog", "contributing", "code_of_conduct")
_REFERENCE = re.compile(r"(?i)(monsters|bestiary|foes|npcs|characters|items|handouts|appendi\w+)/")
_MOST_NAMED = 8


class Unread(list[str]):
    """What the GM is told was left out, or taken otherwise than they might expect."""

    def name_some(self, what: str, names: list[str]) -> None:
        if names:
            more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
            self.append(f"{what}: {listed([*(f'“{clipped(each)}”' for each in names[:_MOST_NAMED]), *more])}.")


class Manuscript:
    def __init__(self, parcel: Parcel, folder: str = "", main: str = "") -> None:
        self.parcel, self.folder, self.unread = parcel, folder, Unread(parcel.unread)
        self.fields: dict[str, dict[str, Node]] = {}
        self.texts: dict[str, str] = {}
        for path in natsorted(filter(self.holds, parcel.texts), alg=ns.PATH | ns.IGNORECASE):
            self.fields[path], self.texts[path], fault = front_matter(parcel.texts[path])
            self.unread += [f"{path}: {fault}"] if fault else []
        if not any(OURS in fields for fields in self.fields.values()):
            self.texts = {path: with_plain_spaces(text) for path, text in self.texts.items()}
        if all(map(self.is_empty, self.texts)):
            where = f"{clipped(parcel.name)}{f' under “{clipped(folder)}”' if folder else ''}"
            raise Malformed(f"{where} has no Markdown or text to read. {' '.join(parcel.unread[:3])}".strip())
        if main and main not in self.texts:
            raise Malformed(f"{clipped(parcel.name)} has no file “{clipped(main)}”.{suggestion(main, self.texts)}")
        self.main = main or self._likeliest_main()
        self.is_ours = OURS in self.fields[self.main]
        self.is_a_file_a_scene = not (main or self._is_named_as_main(self.main)) and len(self.numbered) >= 5

    def holds(self, path: str) -> bool:
        return not self.folder or path.startswith(f"{self.folder}/")

    def is_empty(self, path: str) -> bool:
        return not (self.texts[path].strip() or self.fields[path])

    def field(self, path: str, name: str) -> str:
        node = self.fields[path].get(name)
        return node.value if node and isinstance(node.value, str) else ""

    def items(self, path: str, name: str) -> list[str]:
        node = self.fields[path].get(name)
        nodes = node.value if node and isinstance(node.value, list) else [node] if node else []
        return [each.value for each in nodes if isinstance(each.value, str)]

    @cached_property
    def numbered(self) -> set[str]:
        """The files that are numbered as a dungeon's rooms are, if a third or more are. A date is no such number."""
        paths = {path for path in self.texts if re.match(r"[0-9]{1,3}(?![0-9])", PurePosixPath(path).name)}
        paths = {path for path in paths if not _REFERENCE.search(path)}
        return paths if len(paths) * 3 > len(self.texts) else set()

    @cached_property
    def name(self) -> str:
        text = self.texts[self.main]
        titles = [block.text for block in blocks(text) if block.level == 1 and not block.depth]
        given = self.field(self.main, "title") or (titles[0] if len(titles) == 1 else "")
        if self.is_ours:
            return clipped(given.strip(), 120) or title_from(self._folder_name)
        # A page that only happens to be the main file does not name the whole.
        is_at_the_top = "/" not in self.main.removeprefix(f"{self.folder}/")
        leads = len(self.texts) == 1 or self._is_named_as_main(self.main) or (is_at_the_top and "\n## " in text)
        return title_from(given if given and leads and self.main not in self._rooms else self._folder_name)

    @property
    def _rooms(self) -> set[str]:
        return self.numbered if self.is_a_file_a_scene else set()

    @cached_property
    def _folder_name(self) -> str:
        """A browser saves a second download as “Tomb (1).zip”."""
        name = PurePosixPath(self.folder).name or self.parcel.name
        return re.sub(r"(?i)( ?\([0-9]+\))?(\.(zip|md|markdown|txt))?$", "", name, count=1)

    def _is_named_as_main(self, path: str) -> bool:
        return _stem(path) in (key(self._folder_name), "adventure", "main")

    def _likeliest_main(self) -> str:
        headings = {path: len(re.findall(r"(?m)^## ", text)) for path, text in self.texts.items()}
        written = [path for path in self.texts if _stem(path) not in _HOUSEKEEPING] or list(self.texts)
        most, longest = max(headings.values()), max(written, key=lambda path: len(self.texts[path]))

        def rank(path: str) -> tuple[int, ...]:
            """Among equals the first wins, so a campaign opens with its first full chapter."""
            stem, depth = _stem(path), path.removeprefix(f"{self.folder}/").count("/")
            return (
                OURS not in self.fields[path],
                self.is_empty(path),
                not (self._is_named_as_main(path) and headings[path]),
                stem == "readme" and path != longest,
                depth,
                not headings[path],
                not self._is_named_as_main(path),
                _FRONT_PAGES.index(stem) if stem in _FRONT_PAGES else len(_FRONT_PAGES),
                headings[path] * 5 < most if depth else -headings[path],
            )

        return min(written, key=rank)


def title_from(source: str) -> str:
    """A heading's words, without their markup."""
    words = PLAIN_LINK.sub(r"\2", WIKI_LINK.sub(lambda found: Link.read(found).words, source[:1000]))
    words = text_of_html(words) if "<" in words or "&" in words else words
    words = re.sub(r"\{#[\w-]+\}|\*+|`|==|\\(?=\W)|(?<!\w)_+|_+(?!\w)", "", words)
    return clipped(" ".join(unicodedata.normalize("NFC", words).split()), 120) or "Untitled"


def _stem(path: str) -> str:
    return key(PurePosixPath(path).stem)
