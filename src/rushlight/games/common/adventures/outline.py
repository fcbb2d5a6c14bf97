"""Cutting an adventure's texts into scenes and notes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Literal

from rushlight.errors import TooLarge
from rushlight.games.common.adventures.books import as_a_page, with_boxes
from rushlight.games.common.adventures.boxes import with_safe_boxes
from rushlight.games.common.adventures.dialects import as_markdown, without_html
from rushlight.games.common.adventures.manuscript import Manuscript, title_from
from rushlight.games.common.adventures.markdown import UniqueNames, blocks, key, leaves_code_open
from rushlight.limits import limits
from rushlight.packs.nodes import Node
from rushlight.wording import clipped

Split = Literal["#", "##", "###", "####", "files", "none"]
"""What makes a scene: a heading of that level in the main file, each file, or nothing."""


@dataclass
class Part:
    """A scene or a note, before its links are resolved."""

    path: str
    title: str
    text: str
    is_scene: bool
    fields: dict[str, Node] = field(default_factory=dict)

    def require_short(self) -> None:
        if len(self.text) > limits().chapter:
            raise TooLarge(
                f"“{clipped(self.title)}” in {clipped(self.path, 200)} is longer than {limits().chapter:,} "
                "characters, the most that a page may be. Split it."
            )


def outline(script: Manuscript, split: Split | None) -> tuple[Split, list[Part]]:
    """Without a `split`, it takes the one that suits the texts."""
    if script.is_ours:
        return "files", _as_listed(script)
    texts = {
        path: with_boxes(as_markdown(as_a_page(text)))
        for path, text in script.texts.items()
        if not script.is_empty(path)
    }
    script.unread.name_some("Empty, and so left out", [path for path in script.texts if path not in texts])
    script.unread.name_some(
        "A block of code is never closed, and takes in all that follows it, in",
        [path for path, text in texts.items() if leaves_code_open(text)],
    )
    split = split or _usual_split(script, texts.get(script.main, ""))
    parts = list(_sections(script, texts.pop(script.main, ""), len(split))) if "#" in split else []
    for path, text in texts.items():
        is_scene = path in script.numbered if script.numbered else path != script.main or len(texts) == 1
        parts.append(Part(path, *_titled(script, path, text), is_scene and split == "files", script.fields[path]))
    if len(parts) > limits().pieces:
        raise TooLarge(
            f"{clipped(script.parcel.name)} makes {len(parts):,} pages, and a table holds {limits().pieces:,} at most."
        )
    titles, doubtful = UniqueNames(110), []
    for part in parts:
        part.require_short()
        part.title = titles.claim(part.title)
        part.text, has_doubts = with_safe_boxes(without_html(part.text))
        doubtful += [part.title] if has_doubts else []
    script.unread.name_some("Quoted words that seem to be the GM’s will not be read aloud, in", doubtful)
    return split, parts


def _usual_split(script: Manuscript, main: str) -> Split:
    if script.is_a_file_a_scene:
        return "files"
    levels = Counter(block.level for block in blocks(main) if not block.depth)
    return "##" if levels[2] else "#" if levels[1] > 1 else "###" if levels[3] else "##"


def _sections(script: Manuscript, text: str, level: int) -> Iterator[Part]:
    """What stands under a higher heading, or before any, is a note."""
    lines = text.split("\n")
    cuts = [block for block in blocks(text) if 0 < block.level <= level and not block.depth]
    ends = [*(each.start for each in cuts), len(lines)]
    if (preface := "\n".join(lines[: ends[0]])).strip():
        yield Part(script.main, script.name, preface, is_scene=False)
    for cut, end in zip(cuts, ends[1:], strict=True):
        if (body := "\n".join(lines[cut.end : end])).strip() or cut.level == level:
            yield Part(script.main, title_from(cut.text), body, is_scene=cut.level == level)


def _titled(script: Manuscript, path: str, text: str) -> tuple[str, str]:
    """A file's one top heading is its title. In a vault, which seldom has them, its name is."""
    tops = [block for block in blocks(text) if block.level == 1 and not block.depth]
    lines, given = text.split("\n"), script.field(path, "title")
    opens_it = len(tops) == 1 and not "".join(lines[: tops[0].start]).strip()
    if opens_it and (not given or key(given) == key(title_from(tops[0].text))):
        return title_from(tops[0].text), "\n".join(lines[tops[0].end :])
    return title_from(given or PurePosixPath(path).stem.replace("_", " ")), text


def _as_listed(script: Manuscript) -> list[Part]:
    """A file that the GM has added to a download is a scene if it lies among the scenes."""
    listed = [*script.items(script.main, "scenes"), *script.items(script.main, "notes")]
    order, titles = {path: place for place, path in enumerate(listed)}, UniqueNames(110)
    home = script.main.removesuffix(PurePosixPath(script.main).name)

    def part(path: str) -> Part:
        title = clipped(script.field(path, "title").strip(), 120) or title_from(PurePosixPath(path).stem)
        is_scene = path.startswith(f"{home}scenes/")
        return Part(path, titles.claim(title), script.texts[path].strip(), is_scene, script.fields[path])

    paths = (path for path in script.texts if path != script.main)
    return [part(path) for path in sorted(paths, key=lambda path: order.get(path.removeprefix(home), len(order)))]
