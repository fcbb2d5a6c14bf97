"""Numbers, dice and ticks, as people write them. Each function raises ValueError with a likely fix."""

import re

from rushlight.wording import clipped

_YES = {"yes", "y", "true", "t", "x", "1", "on", "✓", "✔", "☑", "ja", "wahr", "oui", "vrai", "sí", "si", "verdadero"}
_NO = {"no", "n", "false", "f", "0", "off", "✗", "✘", "☐", "nein", "falsch", "non", "faux", "falso"}
_SIGNS = str.maketrans("−–\xa0\u202f\u2009’", "--   '")

_PLAIN = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?", re.ASCII | re.IGNORECASE)
_GROUPED = re.compile(
    r"[+-]?[1-9]\d{0,2}(?P<mark>[,. '])\d{3}((?P=mark)\d{3})*(?P<rest>(?!(?P=mark))[.,]\d+)?", re.ASCII
)
_DIE = re.compile(r"1? ?d ?(\d+)", re.ASCII | re.IGNORECASE)


def truth(text: str) -> bool:
    if text.casefold() not in _YES | _NO:
        raise ValueError(f"“{clipped(text)}” is neither yes nor no. Write one of those.")
    return text.casefold() in _YES


def die_size(text: str) -> str:
    """`D8` is `8`."""
    return found[1] if (found := _DIE.fullmatch(text)) else text


def number(text: str, *, whole: bool, dots_may_group: bool) -> int | float | None:
    """None if it is no number at all. `dots_may_group` is for files that may come from where 1.000 is a thousand."""
    digits = text.translate(_SIGNS)
    if len(digits) > 40:
        return None
    if (grouped := _GROUPED.fullmatch(digits)) and _is_grouped(grouped, whole, dots_may_group):
        digits = digits.replace(grouped["mark"], "")
    if not _PLAIN.fullmatch(digits):
        return None
    value = float(digits.replace(",", "."))
    if abs(value) > 10**15:
        raise ValueError(f"{text} is too large.")
    if whole and not value.is_integer():
        raise ValueError(f"{text} is not a whole number. Round it.")
    return int(value) if value.is_integer() else value


def _is_grouped(found: re.Match[str], whole: bool, dots_may_group: bool) -> bool:
    if found["mark"] != "." or found["rest"] or found[0].count(".") > 1:
        return True
    if not dots_may_group:
        return False
    if whole and not found[0].endswith("000"):
        return True
    readings = f"{found[0].replace('.', '')} or {float(found[0]):g}"
    raise ValueError(f"{found[0]} could be {readings}. Write one of those.")
