"""The random tables and rumor lists in a paste, a page or a whole book."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from rushlight.engine import Play
from rushlight.games.common.aids.random_tables import RANDOM_TABLES
from rushlight.games.common.aids.rumors import RUMORS
from rushlight.games.common.pasting import Find, Finder, Paper
from rushlight.games.common.pasting.paper import is_in_title_case
from rushlight.games.common.printed_tables.columns import COUNT_HEADING, Columns
from rushlight.games.common.printed_tables.files import Rows
from rushlight.games.common.printed_tables.foundry import foundry_tables
from rushlight.games.common.printed_tables.grids import Grid
from rushlight.games.common.printed_tables.hearsay import is_hearsay, marks_truth_by_type, rumors_in
from rushlight.games.common.printed_tables.layouts import grids_in, plain_list
from rushlight.games.common.printed_tables.tables import Table, tables_in
from rushlight.packs import Pack
from rushlight.wording import clipped, counted

_MOST_REMARKS, _SHORTEST_WRAPPED = 5, 30


def find_tables(play: Play, paper: Paper, found: Sequence[Find]) -> Iterator[Find]:
    names = _Names(clipped(re.sub(r"\.\w{1,4}$", "", paper.name.rpartition("/")[2]).replace("_", " ").strip(), 80))
    if exported := foundry_tables(paper.source):
        yield from (_table(table, 0, len(paper.lines), names) for table in exported)
        return
    for grid in grids_in(paper) or _as_a_list(paper):
        grid = replace(grid, is_alone=grid.is_alone and not found)
        if is_hearsay(grid) or (grid.is_alone and re.search("rumou?r", paper.name, re.I)):
            yield from (_under_its_title(find, grid) for find in _rumors(paper, grid, names))
            continue
        is_the_paste = grid.is_alone and _could_be_rolled(grid)
        tables = (table for table in tables_in(grid, may_guess=True) if table.is_sure or is_the_paste)
        yield from (_under_its_title(_table(table, grid.start, grid.end, names), grid) for table in tables)


def _under_its_title(find: Find, grid: Grid) -> Find:
    if not grid.rows or (grid.kind == "list" and grid.start < grid.rows[0].line):
        return find
    lead = grid.lead.replace(grid.title, "", 1).strip()
    return replace(find, preface="\n\n".join(filter(None, [grid.title and f"# {grid.title}", lead])))


class _Names:
    """Two finds of one name would become one table."""

    def __init__(self, paper: str) -> None:
        self.paper, self.seen = paper, Counter[tuple[str, str]]()

    def new(self, name: str, kind: str) -> str:
        name = name.strip() or self.paper or kind.capitalize()
        self.seen[key := (kind, name.casefold())] += 1
        return f"{name} ({self.seen[key]})" if self.seen[key] > 1 else name


def _as_a_list(paper: Paper) -> list[Grid]:
    """Lines with no bullets are a list if they are short and close, and are neither wrapped prose nor labelled."""
    grid = plain_list(paper)
    texts = [row.cells[0] for row in grid.rows]
    is_close = len(texts) > 2 and grid.rows[-1].line - grid.rows[0].line < len(texts)
    is_prose = any(text[0].islower() for text in texts) and any(text[0].isupper() and len(text) > 45 for text in texts)
    is_data = sum(bool(re.search(r"[:=<{|]|\bd[0-9]+$|, *[0-9]", text)) for text in texts) * 3 > len(texts)
    return [grid] if is_close and not is_prose and not is_data and max(map(len, texts)) < 250 else []


def _could_be_rolled(grid: Grid) -> bool:
    """A table of prices or levels could not, even alone."""
    columns = Columns.of(grid)
    is_counted = COUNT_HEADING.fullmatch(columns.headings[0]) and columns.holds_rolls(0)
    return len(columns.headings) == 1 or bool(is_counted)


def _table(table: Table, start: int, end: int, names: _Names) -> Find:
    table.name = names.new(table.name, "random table")
    find = Find("random table", table.name, start, end, unread=table.notes, remarks=table.remarks[:_MOST_REMARKS])
    rows, unread, faults = _checked(RANDOM_TABLES, table.fields())
    faults = [table.fault] if table.fault else faults or [fault for *_, fault in RANDOM_TABLES.model.faults_among(rows)]
    if faults:  # A table that lacks a row would have other odds.
        return replace(find, unread=[*table.notes, *unread], remarks=faults[:_MOST_REMARKS])
    heading = f"{counted(len(rows), 'row')}, rolled with {table.dice or 'one die'}."
    understood = [heading, *(f"{row.roll or place}: {row.text}" for place, row in enumerate(rows, 1))]
    remarks = [*_running_heads(row.text for row in rows), *table.remarks][:_MOST_REMARKS]
    return replace(find, entries=[(RANDOM_TABLES, row) for row in rows], understood=understood, remarks=remarks)


def _running_heads(texts: Iterable[str]) -> Iterator[str]:
    """One that a paste has only once cannot be told from a name, so the GM is asked."""
    for text in texts:
        sentences, _, tail = text.rpartition(". ")
        if len(sentences) > _SHORTEST_WRAPPED and " " in tail and tail[-1].isalnum() and is_in_title_case(tail):
            yield f"If “{clipped(tail)}” is the heading of a page, take it out with Correct."


def _rumors(paper: Paper, grid: Grid, names: _Names) -> Iterator[Find]:
    if not (given := rumors_in(grid)):
        return
    first = given[0][1].get("deck", "")
    deck = names.new(clipped(first, 80), "rumor list")
    given = [(line, card | {"deck": deck} if card.get("deck", "") == first else card) for line, card in given]
    cards, unread, faults = _checked(RUMORS, given)
    entries = [(RUMORS, card) for card in {card.name.casefold(): card for card in cards}.values()]
    if len(entries) < len(cards) or any(span.low < span.high for span in Columns.of(grid).spans(0)):
        faults.append("Each rumor becomes one card, so each is as likely as the next.")
    if marks_truth_by_type(paper, grid):
        faults.insert(
            0, "Italics, bold and asterisks are not read as marks of truth. Write (T) or (F) after those rumors."
        )
    understood = [line for _, card in entries for line in _card_in_words(card, deck)]
    remarks = [*faults, *_running_heads(card.text for card in cards)][:_MOST_REMARKS]
    yield Find("rumor list", deck, grid.start, grid.end, entries, unread=unread, remarks=remarks, understood=understood)


def _card_in_words(card: Any, deck: str) -> Iterator[str]:
    """What a player will read stands apart from what they must not."""
    yield f"“{card.text}”" + (f" (in the deck {card.deck})" if card.deck != deck else "")
    if card.truth:
        yield f"For you alone: {card.truth}"


def _checked(pack: Pack[Any], rows: Rows) -> tuple[list[Any], list[str], list[str]]:
    """The sound entries, the words of the others, and what is wrong with them."""
    entries, unread, faults = [], [], []
    for _, fields in rows:
        try:
            entries.append(pack.model.model_validate(fields))
        except ValidationError as error:
            finding, words = error.errors()[0], fields.get("text") or fields.get("roll", "")
            worded = {
                "missing": f"The row “{clipped(words)}” has no text.",
                "string_too_long": f"“{clipped(words)}” is too long for a card.",
            }
            unread += [words] * bool(words)
            faults.append(worded.get(finding["type"], f"{finding['msg'].removeprefix('Value error, ').rstrip('.')}."))
    return entries, unread, faults


rules = Finder(find_tables, turn=90)
