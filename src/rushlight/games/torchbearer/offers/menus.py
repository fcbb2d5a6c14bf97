"""Lists for a screen to pick from, in which the rules themselves say what is open."""

from collections.abc import Callable, Iterable

from rushlight.engine import Part, Preview, Refused

Check = Callable[[str], object]
"""The part of a move that refuses a name."""


def refusal(check: Check, name: str) -> str:
    try:
        check(name)
    except Refused as refused:
        return str(refused)
    return ""


def menu(names: Iterable[str], check: Check) -> Preview:
    """Its choices are the names that are open. Its items are all of them, each with any reason against it."""
    items = tuple(Part(name=name, note=refusal(check, name)) for name in names)
    return Preview(choices=tuple(each.name for each in items if not each.note), items=items)


def first_open(names: Iterable[str], check: Check) -> list[str]:
    """The name for a menu's offer. If none is open it is the first, whose refusal then says why."""
    listing = list(names)
    return next(([name] for name in listing if not refusal(check, name)), listing[:1])
