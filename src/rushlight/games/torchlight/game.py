"""Torchlight as one declared value."""

from rushlight.engine import Bundle, Game
from rushlight.games import common
from rushlight.games.torchlight import (
    ammunition,
    attacks,
    awaited,
    blows,
    charges,
    checks,
    creation,
    demo,
    fighters,
    files,
    foes,
    growth,
    initiative,
    magic,
    scene,
    scrolls,
    sheet,
    shopping,
    tables,
    turns,
    wealth,
    wounds,
)

_MODULES = (
    tables,
    fighters,
    scene,
    creation,
    files,
    shopping,
    wealth,
    growth,
    checks,
    attacks,
    awaited,
    blows,
    charges,
    wounds,
    magic,
    scrolls,
    initiative,
    turns,
    foes,
    sheet,
)

game = Game(
    id="torchlight",
    name="Torchlight",
    help="Old-school fantasy on one d12. Pick a race, train, buy your gear, and roll above the difficulty.",
    rules=Bundle(parts=[common.rules, *(module.rules for module in _MODULES)]),
    options=[ammunition.option],
    demo=demo.adventure,
    random_character=files.random_character,
    character_files=files.character_files,
)
