"""Finding attacks in text, as each edition spells them."""

import re

from rushlight.games.torchbearer.d20.guide import Guide
from rushlight.games.torchbearer.d20.prose import as_name, heading_at
from rushlight.games.torchbearer.d20.results import Attack

_BONUS = r"[+-] ?\d{1,3}"
_ATTACK = re.compile(
    # 5e: “Bite. Melee Weapon Attack: +4 to hit”
    rf"\b(?:Melee|Ranged)(?:\sor\sRanged)?(?:\sWeapon|\sSpell)?\sAttack(?:\sRoll)?:?\s?(?P<headed>{_BONUS})"
    # 3.x and its heirs: “2 claws +9/+4 melee”, “spear +2 (1d6)”
    r"|(?<!\S)(?P<listed>[+-]\d{1,3})(?:/[+-]\d{1,3}){0,5}\s(?=melee|ranged|missile|(?:touch\s)?\(\d{1,2}d\d)"
    # A trap, or an old-school block. “To hit with” gives a spell's bonus or another weapon's.
    rf"|(?P<loose>{_BONUS})\s(?:to\shit(?!\swith)|attack\sbonus)\b",
    re.I,
)
_STATED = re.compile(rf"\b(?:AB|BAB|Atk|(?i:attack\sbonus))(?:\sof)?:?\s?({_BONUS})")
_THAC0 = re.compile(r"\bTHAC[0O]:?\s?(-?\d{1,2})(?:\s?[\[(]([+-]?\d{1,2})[\])])?", re.I)
_BEFORE_A_NAME = re.compile(r"[:;,()\n]|\. |\b(?:or|and|Atk|Att|Melee|Ranged)\s")
_LEAD = re.compile(r"^([A-Z][\w’'-]{0,24}(?: [\w’'-]{1,24})?),? \Z", re.M)
_COUNT = re.compile(r"^\s?\d{1,2}\s?[×x]?\s")
_ROUTINE = re.compile(r"(?:\bAtt(?:acks?)?|\bAtk|#\s?AT)\b:?\s?([^;\n]{1,200})", re.I)
_ROUTINE_END = re.compile(r"\b(?:THAC[0O]|AB|MV|Move|D|Dmg|Damage|SV|Save|ML|AL|AC|HD)\b")


def attacks_in(guide: Guide, text: str) -> list[Attack]:
    """A weapon that is listed again, as in a full attack, counts once."""
    attacks: dict[tuple[str, int | None], Attack] = {}
    for found in _ATTACK.finditer(text):
        guide.count("attacks")
        bonus = _signed(found["headed"] or found["listed"] or found["loose"])
        name = _name_of(text, found)
        key = name.casefold().removesuffix("s"), None if name and found["listed"] else bonus
        attacks.setdefault(key, Attack(name=name or "Attack", attack_bonus=bonus))
    return list(attacks.values())


def old_school_attacks(guide: Guide, text: str, hit_dice: float | None) -> list[Attack]:
    """One bonus serves every weapon: the stated one, or else that of the THAC0, or else the Hit Dice."""
    if stated := _STATED.search(text):
        bonus = _signed(stated[1])
    elif thac0 := _THAC0.search(text):
        bonus = int(thac0[2]) if thac0[2] else 20 - int(thac0[1])
    elif hit_dice is not None:
        bonus = int(hit_dice)
    else:
        return []
    routine = _ROUTINE.search(text)
    listed = re.sub(r"\([^()]*\)?", "", _ROUTINE_END.split(routine[1])[0]) if routine else ""
    if re.match(r"\s?(?:0|nil|none|-)(?!\w)", listed, re.I):
        return []
    names = (as_name(_COUNT.sub("", part)) for part in re.split(r"[,/]|\b(?:or|and)\b", listed))
    weapons = dict.fromkeys(name for name in names if name[:1].isalpha() and not name.startswith("Bonus"))
    guide.count("attacks")
    return [Attack(name=name, attack_bonus=bonus) for name in weapons or ["Attack"]]


def _signed(text: str) -> int:
    return int(text.replace(" ", ""))


def _name_of(text: str, found: re.Match[str]) -> str:
    before = text[max(found.start() - 100, 0) : found.start()]
    if found["headed"]:
        return as_name(re.split(r"\n|\. |\b(?i:Actions) |XP\) ", before.rstrip(" \n.:"))[-1])
    if found["listed"]:
        return as_name(_COUNT.sub("", _BEFORE_A_NAME.split(before)[-1]))
    lead = _LEAD.search(before)
    return heading_at(text, found.start()) or (lead[1] if lead else "")
