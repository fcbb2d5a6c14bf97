"""The real command line, but its dice show the faces queued in a file for as long as there are any.

After those they follow from the seed in another file, if there is one.
"""

import os
import random
from functools import cache
from pathlib import Path

from rushlight.cli import main
from rushlight.dice import SecureDice

queue = Path(os.environ["LOADED_DICE"])
seed = Path(os.environ.get("DICE_SEED", queue.with_name("seed")))
fair, seeded = SecureDice.draw, cache(random.Random)


def draw(self, size):
    faces = queue.read_text().split() if queue.exists() else []
    if not faces:
        text = seed.exists() and seed.read_text()
        return int(seeded(text).random() * size) + 1 if text else fair(self, size)
    queue.write_text(" ".join(faces[1:]))
    return min(size, int(faces[0]))


SecureDice.draw = draw
main()
