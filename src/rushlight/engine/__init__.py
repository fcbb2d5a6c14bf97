"""Pieces, moves and entries. The engine knows no game and does no I/O.

This is what a rules module imports. Hosts use `referee`, `views` and `codec` as well.
"""

from rushlight.engine.audiences import EVERYONE, GM_ONLY, Audience
from rushlight.engine.bundles import Bundle, Demo, Game, Option
from rushlight.engine.entries import Shown
from rushlight.engine.events import Event, MoveMade, OptionSwitched, Removing, TableOpened
from rushlight.engine.files import CharacterFiles, Upload
from rushlight.engine.models import Model, Name, Text
from rushlight.engine.offers import Offers
from rushlight.engine.pieces import Owned, Piece, Seat, Settings, Single
from rushlight.engine.play import GmPlay, Play
from rushlight.engine.previews import Advice, Chance, Part, Preview, WhatIf
from rushlight.engine.prompts import (
    Offer,
    Offering,
    OfferingControls,
    Prompt,
    Question,
    answering_seat,
    offer,
    withdraw,
)
from rushlight.engine.signatures import Expected, Own, id_of, picked_from, require_expected
from rushlight.errors import Forbidden, Malformed, Refused

__all__ = [
    "EVERYONE",
    "GM_ONLY",
    "Advice",
    "Audience",
    "Bundle",
    "Chance",
    "CharacterFiles",
    "Demo",
    "Event",
    "Expected",
    "Forbidden",
    "Game",
    "GmPlay",
    "Malformed",
    "Model",
    "MoveMade",
    "Name",
    "Offer",
    "Offering",
    "OfferingControls",
    "Offers",
    "Option",
    "OptionSwitched",
    "Own",
    "Owned",
    "Part",
    "Piece",
    "Play",
    "Preview",
    "Prompt",
    "Question",
    "Refused",
    "Removing",
    "Seat",
    "Settings",
    "Shown",
    "Single",
    "TableOpened",
    "Text",
    "Upload",
    "WhatIf",
    "answering_seat",
    "id_of",
    "offer",
    "picked_from",
    "require_expected",
    "withdraw",
]
