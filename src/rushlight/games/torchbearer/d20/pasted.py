"""Converting text: stat blocks, and the room around them."""

import re

from rushlight.games.torchbearer.d20.attacks import attacks_in, old_school_attacks
from rushlight.games.torchbearer.d20.blocks import SIZE, SIZE_AND_TYPE, Block, split, title_of
from rushlight.games.torchbearer.d20.guide import Guide
from rushlight.games.torchbearer.d20.prose import obstacles_in, tidied, varying_dcs
from rushlight.games.torchbearer.d20.results import Conversion, ConvertedMonster, Room
from rushlight.games.torchbearer.d20.treasure import coins_in

_RATING = r":?\s?(\d{1,3}(?:\.\d{1,3})?)(?:/([1-9]\d?))?"
_CHALLENGE = re.compile(rf"\b(?:CR|Challenge(?: Rating)?){_RATING}", re.I)
_HIT_DICE = re.compile(rf"\b(?:HD|Hit Dice){_RATING}", re.I)
_OLD_SIZE = re.compile(rf"\b(?:SZ|Size):? ?(?:({SIZE})|([TSMLHG]))\b", re.I | re.A)
_INITIALS = {"T": "Tiny", "S": "Small", "M": "Medium", "L": "Large", "H": "Huge", "G": "Gargantuan"}


def convert_text(guide: Guide, text: str) -> Conversion:
    text = tidied(text).strip()
    blocks, rest = split(guide, text)
    monsters = tuple(_monster(guide, block) for block in blocks)
    coins, unclear = coins_in(guide, text)
    obstacles = obstacles_in(guide, rest)
    flagged = {factor for obstacle in obstacles for factor in obstacle.factors}
    harder = [f"{name}: use factors for any test here." for name in guide.factors(rest) if name not in flagged]
    room = Room(
        name=title_of(rest),
        obstacles=tuple(obstacles),
        traps=tuple(attacks_in(guide, rest)),
        coins=coins,
        notes=(*harder, *varying_dcs(guide, rest), *unclear),
    )
    return Conversion(monsters=monsters, room=None if room.empty else room)


def _monster(guide: Guide, block: Block) -> ConvertedMonster:
    guide.count("monsters")
    text = block.text
    challenge, hit_dice = _rating(_CHALLENGE, text), _rating(_HIT_DICE, text)
    if typed := SIZE_AND_TYPE.search(text):
        size = typed["size"]
    else:
        old = _OLD_SIZE.search(text)
        size = (old[1] or _INITIALS[old[2].upper()]) if old else ""
    by_dice = challenge is None and hit_dice is not None
    return ConvertedMonster(
        name=block.name,
        weapons=tuple(attacks_in(guide, text) or ([] if typed else old_school_attacks(guide, text, hit_dice))),
        obstacles=tuple(obstacles_in(guide, text)),
        suggested=guide.suggest(size, hit_dice, "Hit Dice") if by_dice else guide.suggest(size, challenge),
        notes=tuple(varying_dcs(guide, text)),
    ).of_type(typed["type"] if typed else "")


def _rating(pattern: re.Pattern[str], text: str) -> float | None:
    found = pattern.search(text)
    return float(found[1]) / int(found[2] or 1) if found else None
