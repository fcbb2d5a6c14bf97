"""TorchLite as one declared value."""

from rushlight.engine import Bundle, Game
from rushlight.games import common
from rushlight.games.cortex import bundle as cortex
from rushlight.games.torchlite import (
    bank,
    challenges,
    difficulty,
    failure,
    foes,
    gmc_drives,
    hitches,
    ready,
    sessions,
    setup,
)

_MODULES = (setup, ready, bank, sessions, difficulty, foes, challenges, gmc_drives, hitches, failure)

game = Game(
    id="torchlite",
    name="TorchLite",
    help="Heroic fantasy on the Cortex Lite rules. Build a pool from your traits, then choose a total and an effect.",
    rules=Bundle(parts=[common.rules, cortex.rules, *(module.rules for module in _MODULES)]),
)
