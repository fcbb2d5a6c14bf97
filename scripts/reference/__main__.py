"""Writes every generated page."""

from . import FOLDER, PAGES, written

for name in PAGES:
    (FOLDER / name).write_text(written(name), "utf-8", newline="\n")
