"""What every game has: chat, free rolls, notes, seats, undo, overrides and safety tools."""

from rushlight.engine import Bundle
from rushlight.games.common import chat, free_rolls, house_packs, notes, overrides, safety, seats, taking_back
from rushlight.games.common.seats import Playable

__all__ = ["Playable", "rules"]

rules = Bundle(
    parts=[each.rules for each in (chat, free_rolls, notes, safety, seats, taking_back, overrides, house_packs)]
)
