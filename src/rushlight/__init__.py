"""A shared game table that knows the rules. Start with `Table.new`."""

from typing import TYPE_CHECKING

from rushlight.errors import Forbidden, Malformed, Refused, RushlightError

if TYPE_CHECKING:
    from rushlight.library import Player, Table

__all__ = ["Forbidden", "Malformed", "Player", "Refused", "RushlightError", "Table"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `rushlight roll` does not wait for the engine.
    if name in ("Player", "Table"):
        from rushlight import library

        return getattr(library, name)
    raise AttributeError(f"module 'rushlight' has no attribute {name!r}")
