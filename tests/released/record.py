"""Records what a release promises. `python -m tests.released.record` adds to `surface.txt`, and with a new
format's number, such as `3`, saves a campaign of each game. What is recorded is never edited or removed."""

import sys
from pathlib import Path

from tests.released.campaigns import save_campaigns
from tests.released.surface import imports, surface

HERE = Path(__file__).parent

if __name__ == "__main__":
    if sys.argv[1:]:
        (folder := HERE / sys.argv[1]).mkdir()
        save_campaigns(folder)
        (folder / "imports.txt").write_text("\n".join(imports()) + "\n")
    recorded = HERE / "surface.txt"
    lines = {*(recorded.read_text().splitlines() if recorded.exists() else ()), *surface()}
    recorded.write_text("\n".join(sorted(lines)) + "\n")
