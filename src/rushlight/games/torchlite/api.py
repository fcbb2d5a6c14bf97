"""What a house rule for TorchLite needs: its pieces, events and packs, and the functions that rules call.

It holds all of `rushlight.games.cortex.api` too.
"""

from rushlight.games.cortex import api as _cortex
from rushlight.games.cortex.api import *  # noqa: F403
from rushlight.games.torchlite.characters.advancement import RaisingWithXp, SessionMilestone
from rushlight.games.torchlite.characters.character_file import CharacterFile
from rushlight.games.torchlite.characters.trait_sets import TraitChanges
from rushlight.games.torchlite.dice.failure import Failure
from rushlight.games.torchlite.dice.hitches import complicate
from rushlight.games.torchlite.making.quick import quick_character
from rushlight.games.torchlite.opposition.bank import Bank
from rushlight.games.torchlite.opposition.bestiary import FOES, Foe
from rushlight.games.torchlite.opposition.difficulty import Difficulty
from rushlight.games.torchlite.opposition.foes import Blow, Challenge, Extra, enter
from rushlight.games.torchlite.options.bane_pool import BanePool
from rushlight.games.torchlite.options.contests import Contest
from rushlight.games.torchlite.options.drive_offers import Question as QuestionedDrive
from rushlight.games.torchlite.options.drive_offers import permanent
from rushlight.games.torchlite.options.drives import Drives
from rushlight.games.torchlite.options.dynamic_initiative import Interruption
from rushlight.games.torchlite.options.hero_dice import HeroDice
from rushlight.games.torchlite.options.initiative_call import InitiativeCall, Interrupts
from rushlight.games.torchlite.options.last_chance import Removal
from rushlight.games.torchlite.options.looming import Fallout, FormerUpset, Upset
from rushlight.games.torchlite.options.setting_board import Board, Connection, Element
from rushlight.games.torchlite.options.troupe_xp import Retirement, Troupe, troupe_of
from rushlight.games.torchlite.packs import (
    CONVERSIONS,
    GRIDS,
    LIMITS,
    MILESTONES,
    PEOPLES,
    PERSONAS,
    PROFESSIONS,
    READY,
    SFX,
)
from rushlight.games.torchlite.setup import ATTRIBUTE, ATTRIBUTES, ROLE, ROLES

__all__ = [
    "ATTRIBUTE",
    "ATTRIBUTES",
    "CONVERSIONS",
    "FOES",
    "GRIDS",
    "LIMITS",
    "MILESTONES",
    "PEOPLES",
    "PERSONAS",
    "PROFESSIONS",
    "READY",
    "ROLE",
    "ROLES",
    "SFX",
    "BanePool",
    "Bank",
    "Blow",
    "Board",
    "Challenge",
    "CharacterFile",
    "Connection",
    "Contest",
    "Difficulty",
    "Drives",
    "Element",
    "Extra",
    "Failure",
    "Fallout",
    "Foe",
    "FormerUpset",
    "HeroDice",
    "InitiativeCall",
    "Interruption",
    "Interrupts",
    "QuestionedDrive",
    "RaisingWithXp",
    "Removal",
    "Retirement",
    "SessionMilestone",
    "TraitChanges",
    "Troupe",
    "Upset",
    "complicate",
    "enter",
    "permanent",
    "quick_character",
    "troupe_of",
]
__all__ += _cortex.__all__
