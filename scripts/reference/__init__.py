"""The pages of docs/reference that are written from the code."""

from collections.abc import Callable
from pathlib import Path

from . import commands, games, odds, routes, settings, vocabulary

COMMAND = "python -m scripts.reference"
FOLDER = Path(__file__).parents[2] / "docs" / "reference"
PAGES: dict[str, Callable[[], str]] = {
    "commands.md": commands.page,
    "moves.md": games.moves_page,
    "odds.md": odds.page,
    "pack-columns.md": games.packs_page,
    "routes.md": routes.page,
    "settings.md": settings.page,
    "vocabulary.md": vocabulary.page,
}


def written(name: str) -> str:
    return f"<!-- Do not edit this page. `{COMMAND}` writes it from the code. -->\n\n{PAGES[name]().rstrip()}\n"
