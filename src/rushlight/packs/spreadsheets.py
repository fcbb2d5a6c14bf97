"""CSV, as spreadsheets and people really save it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

from rushlight.packs.faults import Fault, Unreadable
from rushlight.packs.nodes import Node
from rushlight.packs.values import is_remark
from rushlight.wording import clipped

_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\x1f"
"""One column does not show its delimiter, so a comma in it is text."""
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_TITLE_ROWS = 30
# A spreadsheet would run such a cell as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


@dataclass(frozen=True)
class Spreadsheet:
    headings: list[str]
    heading_row: int
    rows: list[Node]
    delimiter: str


def from_csv(text: str, is_heading: Callable[[str], bool], faults: list[Fault]) -> Spreadsheet:
    """The headings are the early row, and the delimiter the one, that give the most known headings."""
    guesses = (
        (len(set(filter(is_heading, cells))), -number, len(cells), delimiter)
        for delimiter in _DELIMITERS
        for number, cells in islice(_rows(text, delimiter, strict=False), _TITLE_ROWS)
    )
    known, number, columns, delimiter = max(guesses, key=lambda guess: guess[:3], default=(0, 0, 0, ""))
    if columns == 1:
        delimiter = _NO_DELIMITER
    if not known:
        raise Unreadable(1, "No row holds headings. Put the fields’ names, such as Name, above the first entry.")
    rows = (row for row in _rows(text, delimiter, strict=True) if row[0] >= -number)
    heading_row, headings = next(rows)
    for heading in {heading for heading in headings if heading and headings.count(heading) > 1}:
        faults.append(Fault(heading_row, heading, "Two columns have this heading. Rename or delete one."))
    entries = [_entry(headings, *row, delimiter, faults) for row in rows if row[1] != headings]
    return Spreadsheet([heading for heading in headings if heading], heading_row, entries, delimiter)


def as_csv(rows: Iterable[Sequence[str | int | float]]) -> str:
    """With the mark by which Excel knows UTF-8."""
    written = io.StringIO()
    csv.writer(written).writerows([_as_text(cell) for cell in row] for row in rows)
    return "\ufeff" + written.getvalue()


def _as_text(cell: str | int | float) -> str | int | float:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Those with something in them, each with its number."""
    number = 0
    if strict:
        # Spaces after a closing quote are harmless, but would stop a strict reader.
        text = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    try:
        for number, row in enumerate(
            csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict), 1
        ):
            cells = [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in map(str.strip, row)]
            if any(cells):
                yield number, cells
    except csv.Error:
        if strict:
            advice = "Look for a double quote that is never closed, or double the one inside a quoted cell."
            raise Unreadable(number + 1, f"A cell here does not end where it should. {advice}") from None


def _entry(headings: list[str], number: int, cells: list[str], delimiter: str, faults: list[Fault]) -> Node:
    fields = {}
    for place, (heading, cell) in enumerate(zip_longest(headings, cells, fillvalue=""), 1):
        if (
            place > 1
            and cell
            and is_remark(heading)
            and _THOUSANDS.fullmatch(split := cells[place - 2] + delimiter + cell)
        ):
            advice = f"If that is one number, write {split.replace(',', '')}. If not, add a word to the remark."
            faults.append(Fault(number, heading, f"“{split}” runs into this column. {advice}"))
        elif cell and heading:
            fields[heading] = Node(cell, number)
        elif cell:
            advice = f"Give it one, or put quotes round a cell that holds “{delimiter}”."
            faults.append(Fault(number, f"column {place}", f"“{clipped(cell)}” is under no heading. {advice}"))
    return Node(fields, number)
