"""A chronicle in print."""

from collections.abc import Iterator
from itertools import groupby

from rushlight.engine.prints import Booklet, Node
from rushlight.errors import TooLarge
from rushlight.games.common.adventures.booklet import for_paper
from rushlight.games.common.adventures.drawing import Drawing, with_line_breaks
from rushlight.games.common.table.notes import Note
from rushlight.limits import limits
from rushlight.printing.chronicle.gathering import Chapter, Chronicle, Life, Told
from rushlight.wording import listed


def as_a_booklet(chronicle: Chronicle) -> Booklet:
    if (lines := sum(len(each.lines) for each in chronicle.chapters)) > limits().printed_lines:
        remedy = "Print its recaps and starred moments, or save it as Markdown."
        raise TooLarge(
            f"A PDF may have {limits().printed_lines:,} lines of the journal, and this has {lines:,}. {remedy}"
        )
    return Booklet(chronicle.title, chronicle.subtitle, list(_body(chronicle)), contents=len(chronicle.chapters) > 3)


def _body(chronicle: Chronicle) -> Iterator[Node]:
    for chapter in chronicle.chapters:
        yield from _chapter(chronicle, chapter)
    yield from [Node.of("h2", "The characters")] if chronicle.lives else []
    for life in chronicle.lives:
        yield from _life(life)
    yield from [Node.of("h2", "Notes and handouts")] if chronicle.notes else []
    for note in chronicle.notes:
        yield Node.of("h3", f"{note.title or 'A note'}{'' if note.audience.public else ' (secret)'}")
        yield from _text(chronicle, note)
    yield from [Node.of("h2", "Pictures")] if chronicle.pictures else []
    yield from (Node("img", to=each.hash) for each in chronicle.pictures)


def _chapter(chronicle: Chronicle, chapter: Chapter) -> Iterator[Node]:
    yield Node.of("h2", chapter.title)
    yield Node.of("p", Node.of("em", chapter.day))
    if recap := chapter.recap:
        unshared = [] if recap.audience.public else [Node.of("title", "This recap has not been shared")]
        yield Node.of("box", *unshared, *_text(chronicle, recap))
    for _, entry in groupby(chapter.lines, key=lambda each: each.seq):
        for (is_a_heading, _), some in groupby(
            entry, key=lambda each: (each.line.tone == "heading", each.line.audience)
        ):
            if is_a_heading:
                yield from map(_heading, some)
            else:
                yield _paragraph(list(some))


def _heading(told: Told) -> Node:
    return Node.of("h3" if told.opens_a_scene else "title", told.line.text.removesuffix("."))


def _paragraph(lines: list[Told]) -> Node:
    parts: list[Node | str] = ["★ "] if lines[0].is_starred else []
    for line in (each.line for each in lines):
        parts += [Node.of("strong", f"{line.speaker or 'A player'}: ")] if line.tone == "speech" else []
        faces = f" ({', '.join(str(die.face) for die in line.dice)})" if line.text.endswith(":") and line.dice else ""
        parts += [f"{line.text}{faces} ", *([] if line.audience.public else [Node.of("em", "(secret) ")])]
    return Node.of("p", *parts)


def _life(life: Life) -> Iterator[Node]:
    yield Node.of("h3", life.name)
    yield from [Node("portrait", to=life.portrait)] if life.portrait else []
    for number, deeds in life.sessions:
        events = f" {deeds.name} {listed(deeds.events)}." if deeds.events else ""
        facts = "".join(f" {heading}: {listed(some)}." for heading, some in deeds.phrases())
        yield Node.of("p", Node.of("strong", f"Session {number}."), events + facts)
    yield from [] if life.sessions else [Node.of("p", "Their history begins when this session ends.")]


def _text(chronicle: Chronicle, note: Note) -> list[Node]:
    if not note.markdown:
        return [Node.of("p", note.text)]
    nodes = Drawing(chronicle.names, note.id)(note.text)
    hashes = {image.id: image.hash for some in chronicle.names.pictures.values() for image in some}
    return for_paper(nodes if note.wrapped else with_line_breaks(nodes), hashes)
