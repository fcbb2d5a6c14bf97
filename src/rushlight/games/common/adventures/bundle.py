"""All the moves and pieces of adventures and pictures."""

from rushlight.engine import Bundle
from rushlight.games.common.adventures import editing, illustrating, playing, prepared, removing, sharing, uploading
from rushlight.games.common.adventures.booklet import BOOKLET
from rushlight.games.common.pictures import images, portraits

_MODULES = (prepared, editing, illustrating, removing, uploading, playing, sharing, images, portraits)

rules = Bundle(parts=[module.rules for module in _MODULES], prints=[BOOKLET])
