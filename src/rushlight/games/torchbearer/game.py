"""Torchbearer as one declared value."""

from pathlib import Path

from rushlight.engine import Bundle, Game
from rushlight.games import common
from rushlight.games.common.adventures.demos import demo_in
from rushlight.games.torchbearer import chronicler, deck, packs, staging
from rushlight.games.torchbearer.adventuring import delve, grind, lights, phases, town
from rushlight.games.torchbearer.animals import bonds, catching, training
from rushlight.games.torchbearer.characters import (
    benefits,
    conditions,
    creation,
    creatures,
    files,
    monsters,
    recovery,
    rewards,
    rumors,
    sheet,
)
from rushlight.games.torchbearer.conflicts import actions, arming, blows, choices, closing, results, scripts, starting
from rushlight.games.torchbearer.conflicts import offers as conflict_offers
from rushlight.games.torchbearer.d20 import finding, placing
from rushlight.games.torchbearer.gear import inventory, wealth
from rushlight.games.torchbearer.house_rules import clock, guessing, magic, scribe
from rushlight.games.torchbearer.magic import casting, clones, items, study, twist_effects, twists
from rushlight.games.torchbearer.offers import controls
from rushlight.games.torchbearer.policy import trials
from rushlight.games.torchbearer.rolls import building, free_pools, luck, setbacks
from rushlight.games.torchbearer.rolls import offers as roll_offers

_MODULES = (
    chronicler,
    staging,
    *(packs, creatures, creation, inventory, rewards, monsters, rumors),
    *(delve, conditions, lights, grind, phases, town, recovery),
    *(building, luck, setbacks, free_pools),
    *(starting, arming, scripts, actions, choices, blows, results, closing),
    *(casting, study, items, twists, twist_effects, clones),
    *(catching, bonds, training),
    *(benefits, scribe, guessing, magic, clock),
    *(roll_offers, conflict_offers, controls, trials),
    *(sheet, deck),
    *(wealth, placing, finding),
)

game = Game(
    id="torchbearer",
    name="Torchbearer",
    help="A grim dungeon crawl, first edition. The table counts the turns, burns the torches and runs the conflicts.",
    rules=Bundle(parts=[common.rules, *(module.rules for module in _MODULES)]),
    options=[twists.listed_only],
    random_character=files.random_character,
    character_files=files.character_files,
    demo=demo_in(Path(__file__).parent / "data" / "demo"),
)
