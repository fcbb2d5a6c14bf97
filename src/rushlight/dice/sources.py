"""Where faces come from."""

import random
import secrets
from collections.abc import Iterable
from typing import Literal, Protocol

from rushlight.errors import Malformed
from rushlight.wording import counted

SourceName = Literal["secure", "seeded", "typed"]


class DiceSource(Protocol):
    name: SourceName

    def draw(self, size: int) -> int: ...


class SecureDice:
    """The operating system's randomness, which no player can predict."""

    name: SourceName = "secure"

    def draw(self, size: int) -> int:
        return secrets.randbelow(size) + 1


class SeededDice:
    """The same faces for the same seed."""

    name: SourceName = "seeded"

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def draw(self, size: int) -> int:
        # Python promises a stable sequence across versions for random() alone.
        return int(self._random.random() * size) + 1


class TypedDice:
    """Faces read off real dice, in the order the dice are asked for."""

    name: SourceName = "typed"

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = list(faces)
        self._used = 0

    def draw(self, size: int) -> int:
        place = self._used + 1
        if place > len(self._faces):
            raise Malformed(f"Too few faces: die {place} is a d{size}, and needs one too.")
        face = self._faces[self._used]
        if type(face) is not int or not 1 <= face <= size:
            raise Malformed(f"Die {place} is a d{size}, which has no face {face!r}.")
        self._used = place
        return face

    def finish(self) -> None:
        """Refuse leftover faces: they mean that the typist had another roll in mind."""
        if self._used < len(self._faces):
            typed, rolled = counted(len(self._faces), "face"), counted(self._used, "die", "dice")
            raise Malformed(f"Too many faces: {typed} for {rolled}.")
