"""Taking a scene's text apart: what is read aloud, its foes and settings, and the rest."""

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rushlight.engine import Model, Play
from rushlight.engine.models import Untitled
from rushlight.errors import RushlightError
from rushlight.games.common.adventures.markdown import WIKI_LINK, Link, blocks, key, unquoted
from rushlight.games.common.adventures.prepared import PreparedScene, SceneFoe
from rushlight.games.common.adventures.staging import staging_of
from rushlight.games.common.house_rules.showing import dice_of
from rushlight.packs.nodes import Node
from rushlight.packs.pack import folded
from rushlight.packs.values import Values
from rushlight.wording import clipped, suggestion, titled

_LABELLED = re.compile(r"(?:[-*+] +)?[*_]{0,2}([A-Za-z][A-Za-z ]{1,24}?)[*_]{0,2}:{1,2}[*_]{0,2} +(\S.{0,600}?)\.? *")
_FOE = re.compile(r"(?:([0-9]{1,3}) ?[x×]? +)?(.+?)(?: *[x×] ?([0-9]{1,3}))?", re.IGNORECASE)
_OPENING = re.compile(r"> ?\[!read\].*(?:\n>.*)*+")
_LEADS_ON = re.compile(r"(?is)[*_]*(?:if|when|once|should|after|otherwise)\b.*:[*_]*$")
"""As in “If they open it, read:”. The box that follows is for later."""
_HIDDEN = re.compile(r" *\(hidden\)|^hidden +|(?<=[0-9] )hidden +", re.IGNORECASE)


class WrittenScene(Model):
    title: str
    read_aloud: str = ""
    text: str = ""
    foes: tuple[SceneFoe, ...] = ()
    settings: dict[str, Any] = {}


@dataclass
class SceneReader:
    play: Play
    foes: Mapping[str, str]
    """The names in the bestiary and in the adventure's own, by their keys."""
    report: Callable[[str], object]
    coming: Container[str] = ()
    """The names of the adventure's own entries."""
    stat_blocks: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The lines of each, by the key of its name."""
    _found: dict[str, Any] = field(default_factory=dict)

    def read(self, title: str, text: str, fields: Mapping[str, Node]) -> WrittenScene:
        """`fields` is its file's front matter."""
        self._found = {}
        self._front_matter(title, fields)
        lines, opening, is_over = text.split("\n"), list[str](), False
        taken, a_foes = set[int](), set(self._in_stat_blocks(title, lines))
        for block in blocks(text):
            is_a_turn = block.kind == "heading" or (block.kind == "paragraph" and _LEADS_ON.match(block.text[:400]))
            is_over |= bool(opening and is_a_turn and not block.depth)
            if block.is_read_aloud and not is_over:
                opening.append(unquoted(lines[block.start : block.end]))
                taken.update(range(block.start, block.end))
            elif block.kind == "paragraph" and not lines[block.start].lstrip().startswith(">"):
                ours = (number for number in range(block.start, block.end) if number not in a_foes)
                taken.update(number for number in ours if self._line(title, lines[number]))
        rest = re.sub(r"\n{3,}", "\n\n", "\n".join(line for number, line in enumerate(lines) if number not in taken))
        return self._scene(title, "\n\n".join(opening), rest.strip())

    def _in_stat_blocks(self, title: str, lines: Sequence[str]) -> Iterator[int]:
        """A villain's “Distinctions” are not the scene's."""
        block = self.stat_blocks.get(key(title), ())
        for number, line in enumerate(lines if self.stat_blocks else ()):
            block = self.stat_blocks.get(key(line.strip("#*_ ")), block)
            if line in block:
                yield number

    def read_ours(self, title: str, text: str, fields: Mapping[str, Node]) -> WrittenScene:
        """In a download, only a box at the very top is the opening, and the rest is as the GM typed it."""
        self._found = {}
        self._front_matter(title, fields)
        if "opening" in fields or not (box := _OPENING.match(text)):
            return self._scene(title, "", text)
        return self._scene(title, unquoted(box[0].split("\n")), text[box.end() :].strip())

    def knows(self, label: str) -> bool:
        return folded(label) in ("foes", "opening", *self._settings)

    def _scene(self, title: str, opening: str, text: str) -> WrittenScene:
        foes = self._found.pop("foes", [])
        return WrittenScene(title=title, read_aloud=opening, text=text, foes=tuple(foes), settings=self._found)

    def _front_matter(self, title: str, fields: Mapping[str, Node]) -> None:
        for label, node in fields.items():
            if self.knows(label) and label != "opening" and node.value:
                self._take(title, label, node)

    def _line(self, title: str, line: str) -> bool:
        """Such as “Foes: 2 Goblins (hidden)”. One that cannot be read stays in the text."""
        found = _LABELLED.fullmatch(line.strip())
        if not (found and self.knows(found[1]) and folded(found[1]) != "opening"):
            return False
        value = WIKI_LINK.sub(lambda link: Link.read(link).page, found[2])
        return self._take(title, found[1], Node(value, 1))

    def _take(self, title: str, label: str, node: Node) -> bool:
        try:
            if folded(label) == "foes":
                foes = [*self._found.get("foes", []), *self._foes(node)]
                if len(foes) > 30:
                    raise ValueError("A scene may have 30 kinds of foe at most.")
                self._found["foes"] = foes
            else:
                self._setting(self._settings[folded(label)], node)
        except (ValueError, RushlightError) as error:
            self.report(f"In “{clipped(title)}”, “{label}” was not taken as a setting. {error}")
            return False
        return True

    @cached_property
    def _schema(self) -> dict[str, Any]:
        return staging_of(self.play.game).settings.model_json_schema(schema_generator=Untitled)

    @cached_property
    def _settings(self) -> dict[str, str]:
        return {folded(name): name for name in self._schema.get("properties", ())}

    def _setting(self, name: str, node: Node) -> None:
        if name in self._found:
            raise ValueError("The scene has that already.")
        values = Values(self._schema, dots_may_group=False)
        value = values.read(node, self._schema["properties"][name], (name,))
        for fault in values.faults.values():
            raise ValueError(fault.message)
        self._found |= staging_of(self.play.game).tidied(self.play, {name: value}, self.coming)

    def _foes(self, node: Node) -> list[SceneFoe]:
        if isinstance(node.value, list):
            return [foe for each in node.value for foe in self._foes(each)]
        if isinstance(node.value, dict):
            given = {name: str(each.value or "") for name, each in node.value.items()}
            count = f" ×{given.get('count', 1)}"
            return [
                self._foe(given.get("name", "") + count).but(hidden=given.get("hidden", "").lower() in ("true", "yes"))
            ]
        text = (node.value or "").replace("*", "").strip()
        if text.casefold() in ("", "none", "-"):
            return []
        try:
            return [self._foe(text)]
        except ValueError:
            return [self._foe(part.strip()) for part in re.split(r"[;,](?: and )?| and ", text) if part.strip()]

    def _foe(self, text: str) -> SceneFoe:
        plain = _HIDDEN.sub("", text).strip()
        found = _FOE.fullmatch(plain)
        readings = [(plain, 1), *([(found[2], int(found[1] or found[3] or 1))] if found else [])]
        for written, count in readings:
            name = key(written)
            forms = (
                name,
                name.removesuffix("s"),
                name.removesuffix("es"),
                re.sub("ves$", "f", name),
                re.sub("^(an?|the) ", "", name),
            )
            if known := next((self.foes[form] for form in forms if form in self.foes), None):
                if not 1 <= count <= 30:
                    raise ValueError(f"A scene can place 1 to 30 of one foe, and not {count}.")
                return SceneFoe(name=known, count=count, hidden=plain != text)
        name = readings[-1][0]
        raise ValueError(f"There is no “{clipped(name)}” in the bestiary.{suggestion(name, self.foes.values())}")


def staged(play: Play, scene: WrittenScene | PreparedScene) -> str:
    """A scene's foes and settings, in words."""
    foes = [
        f"{each.name}{f' ×{each.count}' if each.count > 1 else ''}{' (hidden)' if each.hidden else ''}"
        for each in scene.foes
    ]
    dice = dice_of(staging_of(play.game).settings)

    def said(name: str, value: object) -> str:
        if isinstance(value, list):
            return ", ".join(said(name, each) for each in value)
        return "yes" if value is True else f"d{value}" if name in dice and isinstance(value, int) else str(value)

    settings = ({"foes": foes} if foes else {}) | scene.settings
    return " ".join(f"{titled(name)}: {said(name, value)}." for name, value in settings.items())
