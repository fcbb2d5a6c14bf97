"""Whether any run of markup makes reading or drawing a text take more than its share of time."""

from collections.abc import Iterator
from functools import partial
from time import process_time

from benchmarks.figures import Figure, in_turns, ms
from rushlight.games.common.adventures.drawing import Drawing
from rushlight.games.common.adventures.links import Names
from rushlight.library import Table
from tests.support.parcels import AWKWARD, read

_SHORT, _LONG = 2_000, 20_000


def measure() -> Iterator[Figure]:
    draw = Drawing(Names.at(Table.new("torchlite").referee.reader("gm")), "")

    def read_and_draw(piece: str, size: int) -> None:
        run = piece * (size // len(piece))
        read(f"## A\n\\page\n{{{run}x\n\n## B\n> {run}x\n\n## C\n{run}x](", game="torchlite")
        draw(f"a {run}\n\n<div>{run}")

    times = [
        in_turns(3, *(partial(read_and_draw, piece, size) for size in (_SHORT, _LONG)), clock=process_time)
        for piece in AWKWARD
    ]
    short, long = max(times, key=lambda pair: pair[1] / pair[0])
    work = f"Ten times as much awkward markup, the worst of {len(AWKWARD)} kinds"
    yield Figure(work, ms(long), f"{ms(short)} for a tenth", f"{long / short:.1f}×", "15× at most", long / short <= 15)
