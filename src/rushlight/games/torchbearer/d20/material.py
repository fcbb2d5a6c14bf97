"""The way in for a whole file or paste, whichever kind it is."""

import re

from rushlight.engine import Malformed
from rushlight.games.torchbearer.d20.guide import Guide
from rushlight.games.torchbearer.d20.monster_files import convert_monsters
from rushlight.games.torchbearer.d20.pasted import convert_text
from rushlight.games.torchbearer.d20.results import Conversion
from rushlight.packs.files import parsed_json

# Room text may open with “[Read aloud]”, so a bracket alone does not make JSON.
_JSON = re.compile(r'\s*+(?:\{\s*+(?:["\'}]|$)|\[\s*+(?:[\[\]{"]|$))')
# JSON under a comment or a title must be refused as JSON, and not read as one enormous room.
_JSON_KEY = re.compile(r'"(?:name|actions|challenge_rating)"\s?:\s?["\[\d]')
_FENCE = re.compile(r"^```\w{0,10}(?=\r?$)", re.M)
_CONTROLS = re.compile(r"[\0-\x08\x0e-\x19\x1b]")


def convert(text: str, guide: Guide | None = None) -> Conversion:
    """Convert a monster file, stat blocks or room text. Without a table's guide, the built-in packs apply."""
    guide = guide or Guide()
    if text.startswith(("%PDF", "{\\rtf")) or _CONTROLS.search(text):
        raise Malformed("This is a PDF, rich text, or text with control codes. Copy the words out of it.")
    text = _FENCE.sub("", text)
    if _JSON.match(text) or _JSON_KEY.search(text):
        return convert_monsters(guide, parsed_json(text))
    conversion = convert_text(guide, text)
    if not (conversion.monsters or conversion.room):
        raise Malformed("There is nothing to convert: no stat block, DC, attack bonus, chance in 6 or coins.")
    return conversion
