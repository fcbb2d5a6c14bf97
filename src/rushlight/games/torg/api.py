"""What a house rule for Torg needs: its pieces, events and packs, and the functions that rules call."""

from rushlight.games.cortex import api as _cortex
from rushlight.games.cortex.api import *  # noqa: F403
from rushlight.games.torg.characters.spends import resource_price
from rushlight.games.torg.characters.stress import Act, Overflow, is_dead
from rushlight.games.torg.cosms.reality import (
    Contradiction,
    Disconnection,
    FarHome,
    Reality,
    contradiction,
    disconnect,
    disconnection_of,
    home_cosm,
    is_barred,
    local_cosm,
)
from rushlight.games.torg.dice.doom import DoomPool, interrupt_price
from rushlight.games.torg.dice.pools import CONTRADICTION, Contradicting
from rushlight.games.torg.game import game
from rushlight.games.torg.opposition.mobs import Mob, place_foe
from rushlight.games.torg.packs import (
    ABILITY_SETS,
    AXIOMS,
    COMMON_SFX,
    COSMS,
    FOES,
    ITEM_SFX,
    ITEMS,
    MILESTONES,
    READY,
    SFX,
    SPECIALTIES,
    WORDS,
    AbilitySet,
    Axioms,
    Cosm,
    Datasheet,
    Foe,
    Item,
    Levels,
)
from rushlight.games.torg.setup import AXIOM, EQUIPMENT, POWER, RESOURCE

__all__ = [
    "ABILITY_SETS",
    "AXIOM",
    "AXIOMS",
    "COMMON_SFX",
    "CONTRADICTION",
    "COSMS",
    "EQUIPMENT",
    "FOES",
    "ITEMS",
    "ITEM_SFX",
    "MILESTONES",
    "POWER",
    "READY",
    "RESOURCE",
    "SFX",
    "SPECIALTIES",
    "WORDS",
    "AbilitySet",
    "Act",
    "Axioms",
    "Contradicting",
    "Contradiction",
    "Cosm",
    "Datasheet",
    "Disconnection",
    "DoomPool",
    "FarHome",
    "Foe",
    "Item",
    "Levels",
    "Mob",
    "Overflow",
    "Reality",
    "contradiction",
    "disconnect",
    "disconnection_of",
    "game",
    "home_cosm",
    "interrupt_price",
    "is_barred",
    "is_dead",
    "local_cosm",
    "place_foe",
    "resource_price",
]
__all__ += _cortex.__all__
