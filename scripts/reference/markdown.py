"""The little Markdown that the generated pages need."""

from collections.abc import Iterable


def table(heading: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """With no rows, it is nothing."""
    names = list(heading)
    first, *rest = (f"| {' | '.join(map(_cell, row))} |" for row in (names, *rows))
    return "\n".join([first, "|" + "---|" * len(names), *rest]) if rest else ""


def code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")
