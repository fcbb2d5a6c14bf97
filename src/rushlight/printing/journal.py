"""The journal as Markdown."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from rushlight.engine import Seat
from rushlight.engine.entries import Line
from rushlight.engine.views import EntryView, Sight
from rushlight.wording import escaped


def markdown(sight: Sight, newest_first: Iterable[EntryView]) -> str:
    """What one seat was told. Moves that were taken back are left out."""
    names = {seat.id: seat.name for seat in sight.play().all(Seat)}
    standing = (entry for entry in newest_first if not (entry.undone or entry.undoes or entry.redoes))
    # Only text is kept, since a year of entries would take many times the memory.
    backwards: list[str] = []
    for day, played in groupby(standing, key=lambda entry: entry.at.astimezone().date()):
        if told := [block for entry in played for block in reversed(list(_blocks(entry, names)))]:
            backwards += [*told, f"## {day.day} {day:%B %Y}"]
    blocks = [f"# {escaped(sight.settings.name)}", *reversed(backwards)]
    return "\n\n".join(blocks) + "\n"


def _blocks(entry: EntryView, names: Mapping[str, str]) -> Iterator[str]:
    for line in entry.lines:
        yield block(line, names.get(entry.seat or "", line.speaker or "A former player"))


def paragraphs(text: str) -> str:
    """Plain text as Markdown. A backslash at the end of a line keeps the break."""
    lines = (filter(None, map(escaped, each.splitlines())) for each in re.split(r"\n\s*\n", text))
    return "\n\n".join("\\\n".join(each) for each in lines)


def faces_after(line: Line) -> str:
    return f" ({', '.join(f'd{die.size}: {die.face}' for die in line.dice)})" if line.dice else ""


def block(line: Line, speaker: str) -> str:
    text = escaped(line.text) if line.tone == "heading" else paragraphs(line.text)
    text += faces_after(line)
    if not line.audience.public:
        text += " (secret)"
    if line.tone == "speech":
        return "\n".join(f"> {each}".rstrip() for each in f"**{escaped(speaker)}:** {text}".split("\n"))
    return f"### {text}" if line.tone == "heading" else text
