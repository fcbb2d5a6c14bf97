"""TorchLite as one declared value."""

from pathlib import Path

from rushlight.engine import Bundle, Game
from rushlight.games import common
from rushlight.games.common.adventures.demos import demo_in
from rushlight.games.cortex import bundle as cortex
from rushlight.games.cortex.characters.files import character_files
from rushlight.games.cortex.chronicler import CortexChronicler
from rushlight.games.cortex.sfx.scribe import SfxScribe
from rushlight.games.torchlite import finding, sessions, setup, staging
from rushlight.games.torchlite.characters import (
    advancement,
    conversion,
    corrections,
    recovery,
    trait_sets,
    treasure,
    xp_offers,
)
from rushlight.games.torchlite.characters.character_file import CharacterFile
from rushlight.games.torchlite.dice import failure, hitches
from rushlight.games.torchlite.making import creation
from rushlight.games.torchlite.making.grids import Roller
from rushlight.games.torchlite.opposition import bank, bestiary, challenges, difficulty, foes, gmc_drives
from rushlight.games.torchlite.options import (
    bane_pool,
    contests,
    drives,
    dynamic_initiative,
    hero_dice,
    older_tables,
    policy,
    setting_definition,
    troupes,
    upsets,
)

_CHARACTERS = (setup, creation, trait_sets, advancement, xp_offers, corrections, conversion, finding)
_PLAY = (
    staging,
    bank,
    sessions,
    difficulty,
    foes,
    bestiary,
    challenges,
    gmc_drives,
    hitches,
    failure,
    recovery,
    treasure,
)
_OPTIONS = (bane_pool, setting_definition, drives, troupes, dynamic_initiative, upsets, hero_dice, contests)
_IN_FILES = (drives.in_files, hero_dice.in_files, older_tables.rules)
_SCRIBE = SfxScribe(charges_for_failing=True)

game = Game(
    id="torchlite",
    name="TorchLite",
    help="Heroic fantasy on the Cortex Lite rules. Build a pool from your traits, then choose a total and an effect.",
    rules=Bundle(
        parts=[
            common.rules,
            cortex.rules,
            _SCRIBE,
            CortexChronicler(),
            policy.rules,
            *(module.rules for module in _CHARACTERS + _PLAY),
            *_IN_FILES,
        ]
    ),
    options=[module.option for module in _OPTIONS],
    random_character=lambda dice: Roller(dice.draw).character().data(),
    character_files=character_files(CharacterFile),
    demo=demo_in(Path(__file__).parent / "data" / "demo", bane_pool.option.id, upsets.option.id),
)
