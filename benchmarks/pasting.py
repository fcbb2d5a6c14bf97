"""Whether reading a pasted book takes time in proportion to its length."""

import re
import time
from collections.abc import Iterator
from statistics import mean

from benchmarks.figures import Figure
from tests.support.cortex_books import CHAPTERS, MONSTERS, as_from_a_pdf, finds

_BOOK, _TARGET = 370_000, 12
"""The characters in TorchLite’s book, and how much longer ten of them may take."""


def book(length: int) -> str:
    """No two SFX have the same words, so that nothing is gained by remembering them."""
    pages = MONSTERS + CHAPTERS
    copies = (re.sub(r"(:_\*\* .*)\.", rf"\1 at ford {number}.", pages) for number in range(length // len(pages)))
    return "".join(copies)


def _seconds(text: str) -> float:
    start = time.process_time()
    finds(text)
    return time.process_time() - start


def measure() -> Iterator[Figure]:
    one, ten = book(_BOOK), book(_BOOK * 10)
    finds(CHAPTERS)  # The first reading loads code and packs.
    for kind, texts in (("Markdown", (one, ten)), ("a PDF", (as_from_a_pdf(one, 72), as_from_a_pdf(ten, 72)))):
        # The machine's speed drifts, so the short book is read on both sides of the long one.
        times = [_seconds(texts[place == 3]) for place in range(7)]
        long = times.pop(3)
        short = mean(times)
        work, ratio = f"Reading ten books of 370 KB, from {kind}", long / short
        yield Figure(
            work, f"{long:.1f} s", f"{short:.2f} s for one", f"{ratio:.1f}×", f"{_TARGET}× at most", ratio <= _TARGET
        )
