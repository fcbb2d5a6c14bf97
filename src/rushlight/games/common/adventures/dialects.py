"""Other tools' markup, turned into the Markdown that we keep: Homebrewery's, Docusaurus's, Jekyll's and HTML."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from rushlight.games.common.adventures.drawing import only_whole_tags, text_of_html
from rushlight.games.common.adventures.markdown import LINK_DEFINITION, blocks, key, outside_code, quoted
from rushlight.packs.faults import Fault, Unreadable
from rushlight.packs.nodes import Node, from_yaml

_FRONT_MATTER = re.compile(
    r"\A\s*(?:---[ \t]*\n(.*?\n)??(?:---|\.\.\.)|```metadata\n(.*?\n)```)[ \t]*(?:\n|\Z)", re.DOTALL
)
_IS_HOMEBREWERY = re.compile(r"^(\\page|\\column|\{\{[\w,:#-]+ *$|\}\} *$)", re.MULTILINE)
_LAYOUT = re.compile(r"\s*+(\\(page|column)\w*(\{[^{}]*\})?|:+|\{[^{}:]*+:[^{}]*\})\s*")
_STYLES = r"""(?:[\w#,:;=%.()/-]|"[^"{}\n]*+")*+"""
_SPAN = re.compile(rf"\{{\{{{_STYLES} ?([^{{}}]*+)\}}\}}")
_OPENS = re.compile(rf" *+(?:\{{\{{({_STYLES})|:::+ ?([a-z]+)(?:[ \[]([^\]]*+)\]?)?) *")
_CLOSES = re.compile(r" *(\}\}|:::+) *")
_ATTRIBUTES = re.compile(r"\{:[^{}\n]{0,300}\}|(?<=\))\{[^{}\n]{0,300}\}")
_INJECTED = re.compile(r"(?<!\{)\{[\w,#-]{1,200}+:[^{}\n]{1,300}+\}")
_DIV = re.compile(r"<div\b([^<>]{0,500})>|</div>", re.IGNORECASE)
_DESCRIBES = re.compile(r"""class=["']?[^"'>]*\b(descript(ion|ive)|read-?aloud|boxed(-?text)?)\b""", re.IGNORECASE)
_IMG = re.compile(r"""<img\b[^<>]{0,500}?\bsrc=["']([^"'<>\n]{1,600})["'][^<>]{0,500}>""", re.IGNORECASE)
_STYLE_SHEET = re.compile(r"^```css\n(?:(?!```).*\n)*+```|<style>[^<]*+</style>|^``` *\n``` *$", re.MULTILINE)
_JEKYLL_CALLOUT = re.compile(r"^\{: ?\.(note|warning|important|tip|new)[^{}\n]{0,100}\} *\n(?=>)", re.MULTILINE)
_BLOCK_ID = re.compile(r"(?:^| )\^[A-Za-z0-9-]{3,40}$")
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=\w)")
_COMMENT = re.compile(r"^(```|~~~).*\n(?:(?!\1).*\n)*+\1?|(^)?%%((?:[^%]|%(?!%))*+)%%( *$)?", re.MULTILINE)
_SHORT_COMMENT = re.compile(r"%%.*?(?:%%|$)")
_DETAILS = re.compile(
    r"^<details[^<>]{0,200}>\s*+(?:<summary>(.{0,200}?)</summary>)?((?:(?!</?details)[\s\S])*+)</details>", re.MULTILINE
)
_BY_REFERENCE = re.compile(r"\[([^\[\]\n]{0,200}+)\]\[([^\[\]\n]{0,200}+)\]")
_DEEPEST = 8


def front_matter(text: str) -> tuple[dict[str, Node], str, str]:
    """Its fields, the rest of the text, and what is wrong with it. Faulty front matter stays in the text."""
    if not (found := _FRONT_MATTER.match(text)):
        return {}, text, ""
    source, faults = found[1] or found[2] or "", list[Fault]()
    try:
        fields = from_yaml(source, faults).value if source.strip() else {}
    except Unreadable as error:
        looks_like_fields = bool(re.match(r"\w[\w -]*:", source))
        return {}, text, f"Its front matter is kept as text. {error.fault.message}" if looks_like_fields else ""
    return (fields, text[found.end() :], "") if isinstance(fields, dict) else ({}, text, "")


def with_plain_spaces(text: str) -> str:
    """Text from a web page has no-break spaces after its marks, which Markdown does not take for spaces."""
    return re.sub(r"(?m)(?:^(#{1,6}|[-*>]|[0-9]{1,3}\.)|(:))\xa0", r"\1\2 ", text)


def as_markdown(text: str) -> str:
    """All but bare HTML, whose headings must not be taken for the text's own."""
    text = unicodedata.normalize("NFC", text)
    if is_brewed := bool(_IS_HOMEBREWERY.search(text)):
        text = _STYLE_SHEET.sub("", text)
    text = _COMMENT.sub(_comment_quoted, text)
    text = _DETAILS.sub(lambda found: _aside(found[2], f"[!note] {text_of_html(found[1] or '')}".strip()), text)
    text = _JEKYLL_CALLOUT.sub(r"> [!\1]\n", _with_addresses_in_place(text))
    text = outside_code(text, lambda line: _tidied(line, is_brewed))
    # The old Homebrewery draws a stat block from a rule and a quote, and that is not for reading aloud.
    text = re.sub(r"(?m)^(___\n){1,2}(?=> ?#)", "\n> [!note]\n", text)
    return _descriptions_quoted(_boxes_quoted(text) if is_brewed or "\n:::" in f"\n{text}" else text)


def _aside(text: str, callout: str) -> str:
    return f"\n\n{quoted(without_html(text), callout)}\n\n"


def _comment_quoted(found: re.Match[str]) -> str:
    """What is commented out is the GM's, and a heading in it is no scene. One within a paragraph stays there."""
    is_code, opens_a_line, words, ends_a_line = found.groups()
    stands_apart = not is_code and ("\n\n" in words or None not in (opens_a_line, ends_a_line))
    return _aside(words, "[!comment]") if stands_apart else found[0]


def _with_addresses_in_place(text: str) -> str:
    """A link's definition, at the foot of a file, would end up on another page than the link."""
    defined = {key(found[1]): found[2] for line in text.split("\n") if (found := LINK_DEFINITION.match(line))}

    def in_place(found: re.Match[str]) -> str:
        address = defined.get(key(found[2] or found[1]))
        return f"[{found[1]}](<{address}>)" if address else found[0]

    return outside_code(text, lambda line: _BY_REFERENCE.sub(in_place, line)) if defined else text


def _tidied(line: str, is_brewed: bool) -> str:
    line = _IMG.sub(lambda found: f"![](<{found[1]}>)", _ATTRIBUTES.sub("", line))
    line = _TIGHT_HEADING.sub(r"\1 ", _BLOCK_ID.sub("", line))
    if line.startswith("#") and (comments := _SHORT_COMMENT.findall(line)):
        # Players see a scene's title.
        line = f"{_SHORT_COMMENT.sub('', line).rstrip()}\n\n{' '.join(comments)}\n"
    if not is_brewed:
        return line
    for _ in range(_DEEPEST if "{{" in line else 0):
        line = _SPAN.sub(r"\1", line)
    line = _INJECTED.sub("", line)
    if " :: " in line:
        line = line.replace(" :: ", " ").rstrip() + "  "
    return "" if _LAYOUT.fullmatch(line) else line


@dataclass
class _Box:
    callout: str
    lines: list[str] = field(default_factory=list)

    def closed(self) -> list[str]:
        return ["", quoted("\n".join(self.lines), self.callout), ""] if self.callout else ["", *self.lines, ""]


def _boxes_quoted(text: str) -> str:
    boxes = [_Box("")]
    for line in text.split("\n"):
        if (found := _OPENS.fullmatch(line)) and len(boxes) < _DEEPEST:
            classes = set(re.split("[,.]", found[1] or found[2] or ""))
            is_aside = found[2] or not classes.isdisjoint(("note", "monster", "statblock"))
            kind = "read" if not classes.isdisjoint(("descriptive", "read")) else "note" if is_aside else ""
            boxes.append(_Box(kind and f"[!{kind}] {found[3] or ''}".strip()))
        elif _CLOSES.fullmatch(line) and len(boxes) > 1:
            boxes[-2].lines += boxes.pop().closed()
        else:
            boxes[-1].lines.append(line)
    # One that is never closed would swallow the rest of the text.
    return "\n".join(line for box in boxes for line in box.lines)


def _descriptions_quoted(text: str) -> str:
    parts, reached, looked, line_start = [], 0, 0, 0
    for start, inner, end in _descriptions(text):
        line_start = text.rfind("\n", looked, start) + 1 or line_start
        looked = start
        if text[line_start : line_start + 8].lstrip().startswith(">"):
            # Inside one of the GM's callouts, it stays the GM's.
            continue
        words = (
            _from_html(inner) if re.search(r"(?i)<(p|ul|table|h[1-6])\b", inner) else re.sub(r"(?m)^[ \t]+", "", inner)
        )
        parts += [text[reached:start], f"\n\n{quoted(words, '[!read]')}\n\n"]
        reached = end
    return "".join([*parts, text[reached:]])


def _descriptions(text: str) -> Iterator[tuple[int, str, int]]:
    opening, depth = None, 0
    for tag in _DIV.finditer(text):
        if tag[1] is not None and _DESCRIBES.search(tag[1]):
            opening, depth = tag, 1
        elif opening:
            depth += -1 if tag[1] is None else 1
            if not depth:
                yield opening.start(), text[opening.end() : tag.start()], tag.end()
                opening = None


def without_html(text: str) -> str:
    """Blocks of HTML keep their text, with its emphasis and tables."""
    lines = text.split("\n")
    found = [block for block in blocks(text) if block.kind == "html_block" and not block.depth] if "<" in text else []
    for block in reversed(found):
        html = "\n".join(lines[block.start : block.end])
        if not html.lstrip().startswith("<!--"):
            lines[block.start : block.end] = [_from_html(html), *[""] * (block.end - block.start - 1)]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _from_html(html: str) -> str:
    # Imported late, since it is large and most texts have no HTML.
    from markdownify import markdownify

    try:
        text = markdownify(
            f"<div>{only_whole_tags(html)}</div>",
            heading_style="atx",
            escape_asterisks=False,
            escape_underscores=False,
            strip=["blockquote"],
        )
    except RecursionError:
        text = text_of_html(html)
    return re.sub(r"(?m)^#{1,3} ", "#### ", text).strip()
