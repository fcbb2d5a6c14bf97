"""The journal as Markdown."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from rushlight.engine import Seat
from rushlight.engine.entries import Entry, Line
from rushlight.engine.state import State
from rushlight.engine.views import EntryView, journal_page
from rushlight.wording import escaped

# It is no seat's id, so it is in an audience only as one of the players.
_ANY_PLAYER = "any player"


def seat_names(state: State) -> dict[str, str]:
    return {seat.id: seat.name for seat in state.pieces.values() if isinstance(seat, Seat)}


def markdown(title: str, newest_first: Iterable[Entry], seat: str | None, names: Mapping[str, str]) -> str:
    """What one seat was told, or with none what the whole table was. Moves that were taken back are left out."""
    entries = journal_page(newest_first, seat or _ANY_PLAYER, size=None)
    standing = (entry for entry in entries if not (entry.undone or entry.undoes or entry.redoes))
    blocks = [f"# {escaped(title)}"]
    for day, played in groupby(standing, key=lambda entry: entry.at.astimezone().date()):
        if told := [block for entry in played for block in _blocks(entry, names, secrets=bool(seat))]:
            blocks += [f"## {day.day} {day:%B %Y}", *told]
    return "\n\n".join(blocks) + "\n"


def _blocks(entry: EntryView, names: Mapping[str, str], *, secrets: bool) -> Iterator[str]:
    for line in entry.lines:
        if line.audience.public or secrets:
            yield _block(line, names.get(entry.seat or "", line.speaker or "A former player"))


def _block(line: Line, speaker: str) -> str:
    text = escaped(line.text)
    if line.dice:
        text += f" ({', '.join(f'd{die.size}: {die.face}' for die in line.dice)})"
    if not line.audience.public:
        text += " (secret)"
    return {"heading": f"### {text}", "speech": f"> **{escaped(speaker)}:** {text}"}.get(line.tone, text)
