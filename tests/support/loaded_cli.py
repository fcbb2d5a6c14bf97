"""The real command line, but its dice show the faces queued in a file for as long as there are any."""

import os
from pathlib import Path

from rushlight.cli import main
from rushlight.dice import SecureDice

queue = Path(os.environ["LOADED_DICE"])
fair = SecureDice.draw


def draw(self, size):
    faces = queue.read_text().split() if queue.exists() else []
    if not faces:
        return fair(self, size)
    queue.write_text(" ".join(faces[1:]))
    return min(size, int(faces[0]))


SecureDice.draw = draw
main()
