"""What the two notations share: tidying the text, and errors that mark their place in it."""

import unicodedata

from rushlight.errors import Malformed
from rushlight.limits import limits
from rushlight.wording import clipped

# Phones and word processors swap these in. Each maps to one character, so places stay true.
_LOOKALIKES = str.maketrans("×✕·÷−–—", "***/---")


class NotationError(Malformed):
    """Dice text that cannot be read. The message shows the faulty part between » and «."""

    def __init__(self, problem: str, text: str, start: int, end: int) -> None:
        self.start, self.end = start, end
        before = text[:start] if start <= 30 else "…" + text[start - 30 : start]
        super().__init__(f"{problem} In: {before}»{clipped(text[start:end])}«{clipped(text[end:], 30)}")


def tidied(text: str, example: str) -> str:
    if len(text) > limits().notation:
        raise Malformed(f"Dice notation may be {limits().notation:,} characters long at most.")
    if not text.strip():
        raise Malformed(f"There are no dice to roll. Try “{example}”.")
    return "".join(map(_plain, text.translate(_LOOKALIKES)))


def _plain(character: str) -> str:
    if character.isspace() or character in "\u200b\ufeff":
        return " "
    if unicodedata.east_asian_width(character) == "F":
        return unicodedata.normalize("NFKC", character)[0]
    return character
