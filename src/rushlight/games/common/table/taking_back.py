"""Undo and rewind, as moves."""

from typing import Annotated

from pydantic import Field

from rushlight.engine import Bundle, GmPlay, Play
from rushlight.engine import undo as journal

rules = Bundle()

Seq = Annotated[int, Field(ge=1, lt=2**31, strict=True)]


@rules.move("undo", reads_journal=True)
def undo(play: Play, entry: Seq) -> None:
    """Take back a move. Players undo their own, unless it rolled dice or showed a secret. The GM undoes any."""
    journal.undo(play, entry)


@rules.move("rewind", reads_journal=True)
def rewind(play: GmPlay, entry: Seq) -> None:
    """Take back every move after this entry. A rewind can itself be undone."""
    journal.rewind(play, entry)
