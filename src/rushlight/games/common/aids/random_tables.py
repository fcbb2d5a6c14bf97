"""Random tables. Each entry of the pack is one row, so that a spreadsheet can hold them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, field_validator

from rushlight.dice.sum_parser import parse_sum
from rushlight.dice.sums import Sum, roll_sum
from rushlight.engine import EVERYONE, GM_ONLY, Bundle, GmPlay, Malformed, Name, Part, Preview, Refused, Shown, Text
from rushlight.games.common.printed_tables.files import rows_in_file
from rushlight.games.common.printed_tables.rolls import span_in, totals_of, written
from rushlight.games.common.table.free_rolls import preview_of, shown_of
from rushlight.packs import Pack, PackEntry
from rushlight.wording import clipped, suggestion


class Row(PackEntry):
    table: Name
    roll: str = ""
    """Such as 4, or 1-3. Where no row has one, each is as likely as the next."""
    text: Annotated[Text, Field(min_length=1)]
    dice: str = ""
    """Such as 2d6, on any one row. Without it, one die covers the table."""

    name_from = "{table}: {roll} {text}"
    named_for_file = "table"
    also_called = {"result": "text", "outcome": "text", "encounter": "text", "entry": "text", "range": "roll"}

    @classmethod
    def in_loose_layout(cls, file: str, text: str, *, is_chosen: bool) -> Sequence[tuple[int, dict[str, str]]] | None:
        return rows_in_file(file, text, is_chosen=is_chosen)

    @field_validator("roll")
    @classmethod
    def _is_a_span(cls, roll: str) -> str:
        if not roll:
            return roll
        if not (span := span_in(roll)):
            advice = "If a spreadsheet turned it into a date, format the column as text and type it again"
            raise ValueError(f"“{clipped(roll)}” is not a roll such as 4 or 1-3. {advice}")
        if span.is_open:
            raise ValueError(f"Give both ends of “{clipped(roll)}”, as in 10-12, or say which dice the table takes")
        if span.low > span.high:
            raise ValueError(f"{roll} runs backwards. Put the lower number first")
        return written(*span)

    @field_validator("dice")
    @classmethod
    def _can_be_rolled(cls, dice: str) -> str:
        try:
            return dice and parse_sum(dice, stored=True).text
        except Malformed as error:
            raise ValueError(str(error)) from None

    @property
    def span(self) -> range:
        return range(span.low, span.high + 1) if (span := span_in(self.roll)) else range(0)

    @classmethod
    def displaced(cls, old: Iterable[Self], new: Sequence[Self], *, by_a_file: bool) -> Iterable[Self]:
        """A file has whole tables. One row takes the place of those that it overlaps."""
        tables = {row.table for row in new}
        same = (row for row in old if row.table in tables)
        return same if by_a_file else (row for row in same if set(row.span) & set(new[0].span))

    def fitted_among(self, others: Sequence[Self], old: Self | None) -> Sequence[Self]:
        """Its neighbours give up the rolls that it takes. A table may be written a row at a time, but not spoilt."""
        same = [row for row in others if row.table == self.table]
        overlapped = [row for row in same if set(row.span) & set(self.span)]
        new = [self.but(dice=self.dice or next((row.dice for row in overlapped if row.dice), ""))]
        for row in overlapped:
            for left in filter(None, (range(row.span.start, self.span.start), range(self.span.stop, row.span.stop))):
                new.append(row.but(roll=written(left[0], left[-1])).under_its_own_name())
        was = [*same, old] if old and old.table == self.table else same
        if was and not any(self.faults_among(was)):
            for _, _, fault in self.faults_among([*(row for row in same if row not in overlapped), *new]):
                hint = "Widening a row shortens its neighbour."
                raise Refused(f"That would spoil the table {self.table}. {fault} {hint}")
        return new

    @classmethod
    def faults_among(cls, entries: Sequence[Self]) -> Iterator[tuple[Self, str, str]]:
        tables = defaultdict(list)
        for row in entries:
            tables[row.table].append(row)
        for rows in (rows for rows in tables.values() if any(row.roll for row in rows)):
            yield from ((row, "roll", "Other rows of this table have one. Fill it in.") for row in rows if not row.roll)
            yield from cls._faults_of_cover(sorted((row for row in rows if row.roll), key=lambda row: row.span.start))

    @classmethod
    def _faults_of_cover(cls, rows: Sequence[Self]) -> Iterator[tuple[Self, str, str]]:
        """Each total that the dice can roll needs one row."""
        first, dice = rows[0], next((row.dice for row in rows if row.dice), "")
        try:
            totals = totals_of(_sum_for(dice, rows)) if dice and parse_sum(dice) else ()
        except Malformed as error:
            yield first, "dice", str(error)
            return
        reached = first.span.start
        for row in rows:
            place = bisect_left(totals, reached)
            missed = totals[place] if place < len(totals) else reached
            if row.span.start < reached:
                yield row, "roll", f"Another row also covers {row.span.start}. Start this one at {reached}."
            elif row.span.start > missed:
                yield row, "roll", f"No row covers {missed}. Add one, or start this one there."
            reached = max(reached, row.span.stop)
        if first.span.start != 1 and not dice:
            yield first, "dice", f"This table starts at {first.span.start}. Say which dice it takes, such as 2d6."
        for total in dict.fromkeys(totals[:1] + totals[-1:]):
            if not first.span.start <= total < reached:
                yield first, "roll", f"{dice} can roll {total}, which no row covers. Add one, or change the dice."


def _sum_for(dice: str, rows: Sequence[Row]) -> Sum:
    """A d66 has 66 sides in a table that has rows for what only such a die can roll, from 1 up."""
    flat = parse_sum(dice, stored=True)
    try:
        parsed = parse_sum(dice)
    except Malformed:
        return flat
    if parsed.term == flat.term:
        return parsed
    least = roll_sum(flat, lambda _: 1).total
    return flat if any(least in row.span for row in rows) else parsed


RANDOM_TABLES = Pack("random tables", Row, Path(__file__).parent / "data" / "random-tables.yaml", secret=True)

rules = Bundle(packs=[RANDOM_TABLES])


@rules.move("table.roll")
def roll_on_a_table(play: GmPlay, table: Name, secret: bool = True) -> None:
    """Roll on one of the random tables. Only you see a secret roll."""
    known = RANDOM_TABLES.at(play).values()
    rows = [row for row in known if row.table == table]
    if not rows:
        raise Refused(f"There is no random table “{clipped(table)}”.{suggestion(table, {row.table for row in known})}")
    numbered = any(row.roll for row in rows)
    spans = [row.span if numbered else range(place, place + 1) for place, row in enumerate(rows, 1)]
    play.audience = GM_ONLY if secret else EVERYONE
    if notation := next((row.dice for row in rows if row.dice and numbered), ""):
        parsed = _sum_for(notation, rows)
        play.declare(lambda: preview_of(parsed))
        result = roll_sum(parsed, play.draw)
        total, shown = result.total, shown_of(result)
    else:
        size = max(*(span.stop - 1 for span in spans), 1)
        play.declare(lambda: Preview(pool=(Part(name=table, size=size),)))
        total = play.draw(size)
        shown = [Shown(size=size, face=total)]
    found = [row.text for row, span in zip(rows, spans, strict=True) if total in span]
    play.tell(f"{table}, {total}: {' '.join(found) or 'no row covers that roll.'}", dice=shown)
