"""A roll on the command line."""

import re
from dataclasses import dataclass
from importlib import import_module
from typing import Self

from rushlight.cli.answers import dice_for
from rushlight.dice.sources import TypedDice
from rushlight.errors import Malformed
from rushlight.wording import clipped

_READERS = {"torchlite": "cortex", "torg": "cortex", "torchbearer": "torchbearer"}
"""The games whose dice are not a sum."""


@dataclass(frozen=True)
class Roll:
    text: list[str]
    game: str | None
    faces: str | None
    seed: int | None
    as_json: bool

    @classmethod
    def plainly_asked(cls, arguments: list[str]) -> Self | None:
        """Typer takes longer to start than all the rest of a roll. It is left the help, mistakes and rarer forms."""
        text, values, as_json, words = [], {}, False, iter(arguments)
        for word in words:
            if word == "--json":
                as_json = True
            elif word in ("--game", "--faces", "--seed") and (value := next(words, "")):
                values[word] = value
            elif word.startswith("-"):
                return None
            else:
                text.append(word)
        seed = values.get("--seed")
        if not text or (seed and not re.fullmatch(r"[0-9]{1,18}", seed)):
            return None
        return cls(text, values.get("--game"), values.get("--faces"), int(seed) if seed else None, as_json)

    def show(self) -> None:
        if self.game is not None and self.game not in _READERS:
            from rushlight.odds.queries import require_dice_rules

            require_dice_rules(self.game)
        typed = None if self.faces is None else TypedDice(_faces(self.faces))
        source = typed or dice_for(self.seed)
        reader = import_module(f"rushlight.cli.roll.{_READERS.get(self.game or '', 'sums')}")
        answer = reader.roll(" ".join(self.text), source)
        if typed:
            typed.finish()
        answer.show(self.as_json)


def _faces(text: str) -> list[int]:
    parts = re.findall(r"[^\s,;]+", text)
    for part in parts:
        if not re.fullmatch(r"[0-9]{1,9}", part):
            raise Malformed(f"--faces takes whole numbers such as 7,5,5, and “{clipped(part)}” is not one.")
    return [int(part) for part in parts]
