"""Whatever reaches a seat passes `engine/views.py`. These read the source, and fail on a way round it.

`tests/server/test_every_route.py` listens to what comes out.
"""

import ast
import inspect
import re
from functools import cache
from pathlib import Path

import pytest

import rushlight
from rushlight.server.live import LiveTable
from rushlight.store import Store
from rushlight.store.search import SearchIndex

SOURCE = Path(rushlight.__file__).parent
DOOR = "engine/views.py"
MAY_ASK_AN_AUDIENCE = {
    "engine/audiences.py": "It is the audience.",
    "engine/play.py": "A move refuses a hidden id as it does a missing one.",
    "games/common/adventures/sharing.py": "It cuts a text for those who are to get it, before that is stored.",
    "games/common/table/seats.py": "A character cannot be given to a seat that cannot see it.",
}
MAY_READ_EVERY_PIECE = {
    "engine/play.py": "A move is made on the whole table.",
    "simulation/setups.py": "It has a table of its own.",
    "simulation/workers.py": "So have they.",
    "store/archive.py": "The host’s export is whole.",
    "store/arriving.py": "It writes a new table.",
    "store/checking.py": "It looks for damage.",
}
ANSWERS_SEATS = ("server/", "printing/", "games/common/search/", "engine/offers.py")
KEEPS_TABLES = {
    "server/live.py": "It holds the state, and hands out sights of it.",
    "server/host.py": "It opens a new table.",
    "games/common/search/indexing.py": "The index only proposes entries, which then pass the door.",
}
RAW = {"State", "Entry", "Change", "Referee"}
THROUGH_THE_DOOR = {"journal", "following", "view", "entry_view"}


@cache
def modules():
    return {path.relative_to(SOURCE).as_posix(): path.read_text("utf-8") for path in SOURCE.rglob("*.py")}


def having(pattern):
    return {name for name, text in modules().items() if re.search(pattern, text)}


def chain(node):
    """The last two names of `a.b.c`."""
    return f"{getattr(node.value, 'attr', None) or getattr(node.value, 'id', '')}.{node.attr}"


@cache
def raw_readers():
    """Found by what they return, so that a new one is covered."""
    return {
        f"{holder}.{name}"
        for holder, kind in (("store", Store), ("search", SearchIndex), ("table", LiveTable), ("live", LiveTable))
        for name, method in inspect.getmembers(kind, inspect.isfunction)
        if RAW & set(re.findall(r"\w+", str(inspect.signature(method).return_annotation)))
    }


def ways_round(tree):
    """A raw entry may be handed straight to the door, or dropped, or asked for its `seq`."""
    readers, allowed = raw_readers(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in THROUGH_THE_DOOR:
            handed = node.args[:1]
        elif isinstance(node, ast.Expr) or (isinstance(node, ast.Attribute) and node.attr == "seq"):
            handed = [node.value]
        else:
            handed = []
        allowed.update(getattr(each.value if isinstance(each, ast.Await) else each, "func", None) for each in handed)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("rushlight"):
            yield from (each.name for each in node.names if each.name in RAW)
        elif isinstance(node, ast.Attribute) and node not in allowed:
            is_prying = node.attr in ("_state", "_held") and not chain(node).startswith("self.")
            yield from [chain(node)] if is_prying or chain(node) in readers else []


def test_only_the_door_asks_an_audience_about_a_seat():
    assert having(r"\.includes\b") == {DOOR, *MAY_ASK_AN_AUDIENCE}


def test_only_the_door_picks_from_every_piece_for_a_seat():
    assert having(r"state\.(pieces|by_kind|listings)\b") == {DOOR, *MAY_READ_EVERY_PIECE}


def test_what_answers_a_seat_holds_no_state_and_no_raw_entry():
    answering = (name for name in modules() if name.startswith(ANSWERS_SEATS))
    found = {name: ways for name in answering if (ways := list(ways_round(ast.parse(modules()[name]))))}
    assert found.keys() == KEEPS_TABLES.keys(), found


@pytest.mark.parametrize(
    ("code", "ways"),
    [
        ("from rushlight.engine.entries import Entry, Line", ["Entry"]),
        ("page = list(host.store.before(table, 9))", ["store.before"]),
        ("page = partial(store.search.with_words, table)", ["search.with_words"]),
        ("reply = await caller.table.move(seat)", ["table.move"]),
        ("count = len(sight._state.pieces)", ["sight._state"]),
        ("page = sight.journal(host.store.before(table, 9))", []),
        ("reply = entry_view(await caller.table.move(seat), seat)", []),
    ],
)
def test_a_way_round_is_found(code, ways):
    assert list(ways_round(ast.parse(code))) == ways
