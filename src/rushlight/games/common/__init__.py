"""What every game has: chat, free rolls, notes, seats, undo, overrides, packs, adventures, aids and safety tools."""

from rushlight.engine import Bundle
from rushlight.games.common.adventures import bundle as adventures
from rushlight.games.common.aids import bookmarks, random_tables, rumors, wealth
from rushlight.games.common.campaign import recaps, stars
from rushlight.games.common.characters import adventurers, kept
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.game_data import house_packs
from rushlight.games.common.printed_tables import finding as printed_tables
from rushlight.games.common.table import chat, free_rolls, notes, overrides, safety, seats, taking_back
from rushlight.games.common.table.seats import Playable

__all__ = ["Adventurer", "Playable", "rules"]

_TABLE = (chat, free_rolls, notes, safety, seats, adventurers, taking_back, overrides, house_packs, kept)
_CAMPAIGN = (stars, recaps)
_AIDS = (rumors, random_tables, printed_tables, bookmarks, wealth, adventures)

rules = Bundle(parts=[module.rules for module in _TABLE + _CAMPAIGN + _AIDS])
