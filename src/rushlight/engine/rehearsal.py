"""Running a move up to its first die, to see what it would roll."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, Self

from rushlight.dice.distribution import TooMuchWork
from rushlight.engine.making import make
from rushlight.engine.moves import Move
from rushlight.engine.pieces import Piece
from rushlight.engine.previews import Preview, WhatIf
from rushlight.engine.views import SeenPlay
from rushlight.errors import RushlightError

Sums = Callable[[], Preview]
"""It reads no state, so it may run on another thread."""

_MOST_WHAT_IFS = 24


class _Declared(Exception):
    def __init__(self, sums: Sums) -> None:
        self.sums = sums


class Rehearsal(SeenPlay):
    """It stops at the first die."""

    what_ifs: tuple[Callable[[], Iterable[WhatIf]], ...] = ()

    def advise(self, what_ifs: Callable[[], Iterable[WhatIf]]) -> None:
        self.what_ifs += (what_ifs,)

    def declare(self, preview: Sums) -> None:
        raise _Declared(preview)

    def draw(self, size: int, **_: Any) -> int:
        raise _Declared(Preview)

    def supposing(self, pieces: Iterable[Piece]) -> Self:
        for piece in pieces:
            self.restore(piece)
        return self

    def sums_of(self, move: Move, args: Mapping[str, object]) -> Sums:
        try:
            make(self, move, args)
        except _Declared as declared:
            return declared.sums
        return Preview


def rehearse(fresh: Callable[[], Rehearsal], move: Move, args: Mapping[str, object]) -> Sums:
    """Advice comes from rehearsing the move again with each choice made, so it cannot differ from the rules."""
    play = fresh()
    sums, others = play.sums_of(move, args), []
    audiences = {line.audience for line in play.lines} or {play.audience}
    seen_by = audiences.pop() if len(audiences) == 1 else None
    for what_if in islice((each for more in play.what_ifs for each in more()), _MOST_WHAT_IFS):
        with suppress(RushlightError):
            other = what_if.afterwards or fresh().supposing(what_if.pieces).sums_of(move, {**args, **what_if.args})
            others.append((what_if, other))

    def advised() -> Preview:
        preview, choices = sums(), []
        for what_if, other in others:
            with suppress(TooMuchWork):
                choices.append((what_if.name, what_if.cost, other()))
        return preview.advised(choices).model_copy(update={"seen_by": seen_by})

    return advised
