"""Markdown as a tree for a screen or a page to draw. No tag or address of the author's gets into it unchecked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from html.parser import HTMLParser
from itertools import count, pairwise
from typing import TYPE_CHECKING

from rushlight.engine.prints import Node
from rushlight.games.common.adventures.links import Names
from rushlight.games.common.adventures.markdown import CALLOUT, Link, is_read_aloud, key, parser
from rushlight.games.common.pictures.images import Image

if TYPE_CHECKING:
    from markdown_it.token import Token

_DEEPEST = 30
_NARROWEST_WRAP = 55
_DICE = r"(?:[1-9][0-9]{0,2})?d[1-9][0-9]{0,2}(?: ?[+−-] ?[0-9]{1,3}(?![0-9d]))?"
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_TASK = re.compile(r"^\[([ xX])\] ")
_FOOTNOTE = re.compile(r"\[\^([^\[\]\s]{1,40})\]")
_LEAVES_THE_SITE = re.compile(r"(?i)https?://|mailto:")
_OTHER_TAGS = re.findall(
    r"\w+",
    "a abbr audio b big blink br button cite code del em embed font i img input ins kbd label mark marquee math object "
    "pre q s script select small span strike strong style sub sup svg textarea tt u var video wbr",
)
_BREAKS_A_LINE = {"br", "p", "div", "li", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}


@dataclass
class Drawing:
    names: Names
    source: str
    """The id of the piece whose text it is."""
    own_dice: str = ""
    """A pattern for the game's own notation."""
    _boxes: Iterator[int] = field(default_factory=count)

    def __call__(self, text: str) -> list[Node]:
        self._boxes = count()
        nodes = self._tree(text, html=True)
        # What is only tags would be an empty card, so it is shown as it was typed.
        if not nodes and (typed := _COMMENT.sub("", text).strip()):
            return [Node("p", children=[Node("code", typed)])]
        return nodes

    def _tree(self, text: str, *, html: bool) -> list[Node]:
        reader = parser(html=html)
        tokens = reader.parse(text, references := dict[str, object]())
        for place, token in enumerate(tokens):
            if token.type == "blockquote_open":
                first = (
                    tokens[place + 2] if tokens[place + 2 : place + 3] and tokens[place + 2].type == "inline" else None
                )
                if first and (found := CALLOUT.match(first.content)):
                    token.meta = {"callout": found[1].lower(), "title": reader.parseInline(found[2], references)}
                    first.children = reader.parseInline(first.content[found.end() :], references)[0].children
                if html and not token.level and is_read_aloud(token.meta.get("callout", "")):
                    token.meta = token.meta | {"box": next(self._boxes)}
            elif token.type == "inline" and tokens[place - 2].type == "list_item_open" and token.children:
                words = token.children[0]
                words.content = _TASK.sub(lambda found: "☐ " if found[1] == " " else "☑ ", words.content)
            if token.type == "inline":
                _keep_short_lines(token)
        return self._nested(tokens)

    def _nested(self, tokens: Sequence["Token"]) -> list[Node]:
        levels: list[tuple[Token | None, list[Node]]] = [(None, [])]
        too_deep = 0
        for token in tokens:
            if token.nesting and (too_deep or (token.nesting > 0 and len(levels) > _DEEPEST)):
                too_deep += token.nesting
            elif token.nesting > 0:
                levels.append((token, []))
            elif token.nesting < 0:
                opening, children = levels.pop()
                levels[-1][1].extend(self._closed(opening or token, children))
            else:
                is_linked = any(each and each.type == "link_open" for each, _ in levels)
                levels[-1][1].extend(
                    [Node(text=token.content)] if is_linked and token.type == "text" else self._leaf(token)
                )
        return levels[0][1]

    def _closed(self, token: "Token", children: list[Node]) -> list[Node]:
        if token.type == "link_open":
            address = str(token.attrGet("href"))
            return [Node("a", children=children, to=address)] if _LEAVES_THE_SITE.match(address) else children
        if token.type == "blockquote_open":
            title = self._nested(token.meta.get("title", ()))
            children = [Node("title", children=title), *children] if title else children
            if "box" in token.meta:
                return [Node("box", children=children, to=str(token.meta["box"]))]
            return [Node("callout" if "callout" in token.meta else "blockquote", children=children)]
        if token.hidden or (token.tag == "p" and not children):
            return children
        return [Node(token.tag, children=children, to=str(token.attrGet("start") or "") if token.tag == "ol" else "")]

    def _leaf(self, token: "Token") -> list[Node]:
        match token.type:
            case "inline":
                return self._nested(token.children or ())
            case "text":
                return list(self._words(_FOOTNOTE.sub(r"[\1]", token.content)))
            case "softbreak" | "hardbreak" | "hr":
                return [Node("soft" if token.type == "softbreak" else token.tag)]
            case "code_inline":
                return [Node("code", token.content)]
            case "fence" | "code_block":
                return [Node("pre", token.content.rstrip("\n"))]
            case "html_inline" if _is_no_tag(token.content):
                return [Node(text=token.content)]
            case "html_inline":
                return [Node("br")] if re.match(r"(?i)<br\b|</(li|p|div)>", token.content) else []
            case "html_block":
                return self._tree(text_of_html(token.content), html=False)
            case "wiki_link":
                return [self._link(token.meta["link"])]
            case "image":
                return [Node(text=token.content)]
        return []

    def _link(self, link: Link) -> Node:
        target = self.names.find(link, self.source) if link.page else None
        if isinstance(target, Image):
            return Node("img", "" if link.label.replace("x", "").isdecimal() else link.label, to=target.id)
        if isinstance(target, str):
            return Node("foe", link.words, to=target)
        if target or not link.page:
            return Node("link", link.words, to=f"{target.id if target else self.source}#{link.heading}")
        if link.embeds and link.heading.startswith("image-"):
            # It was handed out, and has been hidden or deleted since. Its file's name would mean nothing to a player.
            return Node.of("em", "(The picture has been put away.)")
        return Node(text=link.words)

    def _words(self, text: str) -> Iterator[Node]:
        reached = 0
        for found in self._tappable.finditer(text):
            yield from [Node(text=text[reached : found.start()])] if found.start() > reached else []
            foe = self.names.foes.get(key(found["foe"] or ""))
            dice = found[0].replace("−", "-").replace(" ", "")
            yield (
                Node("foe", found[0], to=foe)
                if foe
                else Node("dice", found[0], to=dice)
                if found["dice"]
                else Node(text=found[0])
            )
            reached = found.end()
        yield from [Node(text=text[reached:])] if text[reached:] else []

    @cached_property
    def _tappable(self) -> re.Pattern[str]:
        foes = "|".join(map(re.escape, sorted(self.names.foes.values(), key=len, reverse=True))) or "(?!)"
        dice = "|".join(filter(None, [_DICE, self.own_dice]))
        return re.compile(rf"(?<![\w/])(?:(?P<dice>{dice})|(?i:(?P<foe>{foes})(?:e?s)?))(?!\w)")


def _keep_short_lines(paragraph: "Token") -> None:
    """A verse or a letter breaks where its author meant it to, and a file that was wrapped to a width runs on."""
    breaks = [each for each in paragraph.children or () if each.type in ("softbreak", "hardbreak")]
    lines = paragraph.content.split("\n")[-len(breaks) - 1 :]
    if any(line[-1:].isalnum() and following.lstrip()[:1].islower() for line, following in pairwise(lines)):
        return
    for token, (line, following) in zip(breaks, pairwise(lines), strict=False):
        if len(line) + len(following.lstrip().partition(" ")[0]) < _NARROWEST_WRAP:
            token.type, token.tag = "hardbreak", "br"


def _is_no_tag(html: str) -> bool:
    """Authors put placeholders in angle brackets, as in “Ask <the mayor>”."""
    from markdown_it.common.html_blocks import block_names

    found = re.fullmatch(r"<(\w+)[\w ]*>", html)
    return bool(found and found[1].lower() not in (*block_names, *_OTHER_TAGS))


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.parts.append("\n\n" if tag in _BREAKS_A_LINE else " " if tag in ("td", "th") else "")

    def handle_endtag(self, tag: str) -> None:
        self.handle_starttag(tag, ())

    def handle_data(self, data: str) -> None:
        if self.cdata_elem not in ("script", "style"):
            self.parts.append(data)


def only_whole_tags(html: str) -> str:
    """Python's parser takes quadratic time over tags that never close, and fails on some declarations."""
    return re.sub(r"<(?!/?[A-Za-z][^<>]*+>)", "&lt;", _COMMENT.sub("", html))


def text_of_html(html: str) -> str:
    reader = _Text()
    reader.feed(only_whole_tags(html))
    reader.close()
    return re.sub(r"(?m)^[ \t]+", "", "".join(reader.parts))


def plain(nodes: Sequence[Node]) -> str:
    """For the journal."""

    def words(node: Node) -> str:
        inner = "".join(map(words, node.children)) or ("" if node.tag == "img" else node.text)
        ending = {"soft": " ", "br": "\n", "td": " ", "th": " ", "tr": "\n", "li": "\n"}.get(node.tag)
        return inner + (ending or ("\n" if re.fullmatch(r"p|pre|title|h[1-6]", node.tag) else ""))

    return re.sub(r"\s*\n\s*", "\n", "".join(map(words, nodes))).strip()


def in_plain_words(text: str) -> str:
    """Markdown without its marks, where no link can be followed."""
    return plain(Drawing(Names({}, {}, {}, {}), "")(text))


def with_line_breaks(nodes: Sequence[Node]) -> list[Node]:
    """What is typed at the table breaks where its author pressed Enter, and a file's lines run on."""
    return [
        Node("br") if each.tag == "soft" else replace(each, children=with_line_breaks(each.children)) for each in nodes
    ]
