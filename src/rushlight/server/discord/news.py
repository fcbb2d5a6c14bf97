"""What a channel is told of a table. It is all made from a display's sight."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, takewhile

from rushlight.engine.entries import Line, Shown
from rushlight.engine.offers import offers_for
from rushlight.engine.pieces import Piece
from rushlight.engine.views import EntryView, Sight
from rushlight.games.common.adventures.drawing import Drawing, with_line_breaks
from rushlight.games.common.adventures.links import Names
from rushlight.games.common.pictures.images import Image
from rushlight.games.common.table.notes import Note
from rushlight.limits import limits
from rushlight.server.discord.prose import prose
from rushlight.server.discord.texts import LONGEST, escaped, parts, size
from rushlight.wording import clipped, counted

Part = str | Image
"""A text that fits one message, or a picture. What has been put away since is an empty text, and keeps its place."""

_MOST_DICE = 60
_ROLES = {"": "", "success": "✓", "total": " in the total", "effect": " for effect"}
_MOST_NAMED = 3
_MOST_LOOKED_BACK = 1_000


class News:
    def __init__(self, sight: Sight, before: Callable[[int], Iterator[EntryView]], since: int) -> None:
        """Entries up to `since` were never posted."""
        self._sight, self._before, self._since = sight, before, since
        self._public = sight.play()

    def waiting(self) -> str:
        return next(parts("\n".join(each.text for each in offers_for(self._sight).waiting)), "")

    def of(self, entry: EntryView, earlier: Mapping[str, Piece]) -> Iterator[Part]:
        """Of one that `Sight.following` gives."""
        if entry.undoes or entry.redoes:
            yield from parts("\n".join(self._rolls_among(entry.undoes, "Taken back")))
            yield from parts("\n".join(self._rolls_among(entry.redoes, "Stands again")))
            return
        yield from parts("\n".join(_roll(entry)))
        shown = [
            (each, self._public.maybe(Piece, each.id)) for each in entry.put if _is_shown(each, earlier.get(each.id))
        ]
        for then, now in shown:
            if isinstance(then, Image):
                yield now if isinstance(now, Image) else ""
        for _, now in shown:
            if isinstance(now, Note):
                yield from self._note(now)

    def _rolls_among(self, seqs: Sequence[int], label: str) -> Iterator[str]:
        if not (wanted := {seq for seq in seqs if seq > self._since}):
            return
        first = min(wanted)
        span = takewhile(lambda entry: entry.seq >= first, self._before(max(wanted) + 1))
        among = (entry for entry in islice(span, _MOST_LOOKED_BACK) if entry.seq in wanted)
        rolls = [lines[0].text for entry in among if (lines := _lines_of_a_roll(entry))]
        yield from (f"{label}: {clipped(text, 200)}" for text in reversed(rolls[:_MOST_NAMED]))
        if earlier := len(rolls[_MOST_NAMED:]):
            yield f"{label} too: {counted(earlier, 'earlier roll')}."

    def _note(self, note: Note) -> Iterator[str]:
        text = note.text[: limits().discord_text]
        if note.markdown:
            tree = Drawing(Names.at(self._public), note.id)(text)
            text = prose(tree if note.wrapped else with_line_breaks(tree))
        if len(note.text) > limits().discord_text:
            text += "…\nThe rest is at the table."
        kind, title = "Note" if note.session is None else "Recap", clipped(" ".join(note.title.split()), 200)
        yield f"**{escaped(f'{kind}: {title}' if title else kind)}**"
        yield from parts(text)


def fit_together(first: str, second: str) -> bool:
    return size(first) + 1 + size(second) <= LONGEST


def _is_shown(now: Piece, before: Piece | None) -> bool:
    if isinstance(before, Image) and isinstance(now, Image):
        return now.on_show and not before.on_show
    return isinstance(now, Note | Image) and not before


def _lines_of_a_roll(entry: EntryView) -> list[Line]:
    """A roll's outcome may come in an entry of its own, once somebody has chosen what to do with the dice."""
    if entry.undoes or entry.redoes:
        return []
    lines = [line for line in entry.lines if line.tone != "speech"]
    return lines if entry.dice or any(line.dice or line.tone in ("success", "failure") for line in lines) else []


def _roll(entry: EntryView) -> Iterator[str]:
    for line in (lines := _lines_of_a_roll(entry)):
        dice = _dice(line.dice[:_MOST_DICE]) + ", …" * (len(line.dice) > _MOST_DICE)
        yield f"{line.text} ({dice})" if dice else line.text
    if lines and any(die.source == "typed" for die in entry.dice):
        yield "Real dice, typed in."


def _dice(dice: Sequence[Shown]) -> str:
    """As in “2d6: 4, 1; d8: 3”."""
    faces: dict[str, list[str]] = {}
    for die in dice:
        is_fate = die.name == "dF" and die.size == 3
        kind, face = ("dF", "−0+"[die.face - 1]) if is_fate else (f"d{die.size}", str(die.face))
        faces.setdefault(kind, []).append(face + _ROLES.get(die.role, f" {die.role}"))
    return "; ".join(f"{len(all_) if all_[1:] else ''}{kind}: {', '.join(all_)}" for kind, all_ in faces.items())
