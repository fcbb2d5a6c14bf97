"""Small helpers for writing messages and story lines."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

# Comparing is slow, and a pack may have thousands of names.
_MOST_COMPARED = 400

_PLURAL = re.compile(
    r"[^isu’']s$|men$|folk$|^(children|people|police|dead|undead|vermin|cattle|dice|mice|lice|geese|oxen|fungi)$"
)
_ONLY_LOOKS_PLURAL = re.compile(
    r"^(agnes|ares|atlas|carlos|carmen|chaos|charles|elias|gas|hades|hans|hermes|james|jonas|jones|lucas|miles|moses|"
    r"nicholas|omen|silas|specimen|thomas|tobias)$"
)
_AFTER_THE_NOUN = re.compile(r" (?:of|from|in|on|at|with|under|the) |[,(]")
_VOWEL_SOUND = re.compile(r"(?!uni[^mn]|us[eu]|eu|one\b)[aeiou]|hour|hono|heir", re.IGNORECASE)
_IRREGULAR = {"is": "are", "was": "were", "has": "have"}


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 hitch`, `2 hitches`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


@lru_cache(maxsize=1_000)
def is_plural(name: str) -> bool:
    """A guess, for grammar only. `Ditch Goblins 2` and `Men of the Marsh` are, and `Widow of the Reeds` is not."""
    words = _AFTER_THE_NOUN.split(name.casefold())[0].rstrip("0123456789 ").split()
    return bool(words and _PLURAL.search(words[-1]) and not _ONLY_LOOKS_PLURAL.search(words[-1]))


@lru_cache(maxsize=1_000)
def agreeing(verb: str, plural: bool) -> str:
    """`takes` is `take` for a plural subject, and `is` is `are`."""
    if not plural:
        return verb
    return _IRREGULAR.get(verb) or re.sub(r"(?<=ss|sh|ch)es$|(?<=[ox])es$|s$", "", re.sub(r"(?<=..)ies$", "y", verb))


def possessive(name: str) -> str:
    """`Wren’s`, `Silas’s`, `Granary Rats’`."""
    return f"{name}’" if name.endswith("s") and is_plural(name.split()[-1]) else f"{name}’s"


def with_article(noun: str) -> str:
    """`a torch`, `an Elf Ranger`, `a unicorn`. It goes by spelling, so it is a guess."""
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"


def with_minus(number: object) -> str:
    """With a real minus sign, as in `−3`."""
    return str(number).replace("-", "−")


def megabytes(size: int) -> str:
    return (
        f"{size // 2**20:,} MB"
        if size and size % 2**20 == 0
        else f"{size // 1024:,} KB"
        if size >= 1024
        else f"{size} bytes"
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def clipped(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence to append to "there is no such thing", or nothing when no name is close."""
    by_folded = {each.casefold(): each for each in islice(known, _MOST_COMPARED)}
    close = get_close_matches(name.casefold()[:100], by_folded, n=1)
    return f" Did you mean “{by_folded[close[0]]}”?" if close else ""


def titled(identifier: str) -> str:
    """`xp_earned` is `XP earned`."""
    words = re.split("[_ ]", identifier.capitalize())
    return " ".join(word.upper() if word.lower() in ("av", "gm", "gmc", "sfx", "xp") else word for word in words)


def escaped(text: str) -> str:
    """One line of Markdown in which people's words stay words: none becomes a link, a tag, a list or a heading."""
    text = re.sub(r"([\\`*_\[\]<>#|&~$]|(?<=%)%|(?<==)=)", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)
