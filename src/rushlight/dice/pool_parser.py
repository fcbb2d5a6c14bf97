"""Reads Cortex pools such as `Brawn d10, Soldier d8, 2d6`. Text that could mean two things is refused."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from rushlight.dice.cortex import SIZES, Size
from rushlight.dice.notation import NotationError, tidied
from rushlight.errors import Malformed
from rushlight.limits import limits

_CIRCLED = "①-⑳⓫-⓴❶-❿➀-➓"
_TOKEN = re.compile(rf"[,;+]|[{_CIRCLED}]|[^ ,;+()\[\]{_CIRCLED}]+")
_DIE = re.compile(r"([0-9]*)d([0-9]+)\.?", re.I)
_BROKEN_DIE = re.compile(r"[0-9]*d[0-9%].*|[0-9]+d|[x*][0-9]*|[0-9]+[x*].*|.*[^\w][0-9]*d[0-9]+|-[0-9]+", re.I)
_ARITHMETIC = re.compile(r".*[*<>={}].*|[-/!][0-9]*|plus|minus")


@dataclass(frozen=True)
class NamedDie:
    size: Size
    name: str = ""


@dataclass(frozen=True)
class _Token:
    text: str
    start: int
    end: int

    @property
    def is_die(self) -> bool:
        return bool(_DIE.fullmatch(self.text) or re.fullmatch(f"[{_CIRCLED}]", self.text))

    @property
    def is_number(self) -> bool:
        return self.text.isascii() and self.text.isdigit()


def parse_pool(text: str) -> list[NamedDie]:
    reader = _Reader(tidied(text, "d8 d8 d6"))
    dice: list[NamedDie] = []
    for die in reader.dice():
        dice.append(die)
        check_pool_size(len(dice))
    if not dice:
        raise Malformed("There are no dice to roll. Try “d8 d8 d6”.")
    return dice


def check_pool_size(count: int) -> None:
    if count > limits().pool:
        raise Malformed(f"A pool may have {limits().pool} dice at most.")


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = [_Token(found[0], *found.span()) for found in _TOKEN.finditer(text)]
        self.has_words = any(not (t.is_die or t.is_number or t.text in ",;+") for t in self.tokens)

    def dice(self) -> Iterator[NamedDie]:
        self.refuse_ambiguity()
        part: list[_Token] = []
        for token in [*self.tokens, _Token(",", 0, 0)]:
            if token.text not in ",;+":
                part.append(token)
            elif part:
                yield from self.named(part) if self.has_words else (die for t in part for die in self.expand(t, []))
                part = []

    def refuse_ambiguity(self) -> None:
        for token in self.tokens:
            if not token.is_die and (_BROKEN_DIE.fullmatch(token.text) or _ARITHMETIC.fullmatch(token.text)):
                raise self.fault(f"“{token.text}” is neither a Cortex die nor a name.", token)
        for token, following in pairwise(self.tokens):
            if token.text == "+" and following.is_number:
                problem = f"A pool takes no bonus. For a die, write d{following.text}."
                raise self.fault(problem, token, following)
            if token.text in ("keep", "drop", "times") and (following.is_number or following.text.endswith("est")):
                raise self.fault("A pool always keeps two dice for its total.", token, following)
            if token.is_number and not self.has_words and following.text[0] in "dD":
                number, die = token.text, following.text
                either = f"{number}{die} or d{number} {die}" if int(number) in SIZES else f"{number}{die}"
                raise self.fault(f"“{number} {die}” is unclear. Write {either}.", token, following)

    def named(self, part: list[_Token]) -> Iterator[NamedDie]:
        """Names come before their dice, unless the part opens with a die."""
        dice = [token for token in part if token.is_die]
        if not dice:
            raise self.fault("This name has no die. Write one beside it, as in “Brawn d8”.", part[0], part[-1])
        names: list[list[_Token]] = [[]]
        for token in part:
            if token.is_die:
                names.append([])
            else:
                names[-1].append(token)
        if names[0] and names[-1]:
            problem = "This name has no die. Put every name before its die, or every name after."
            raise self.fault(problem, names[-1][0], names[-1][-1])
        for die, name in zip(dice, names[:-1] if names[0] else names[1:], strict=True):
            yield from self.expand(die, name)

    def expand(self, token: _Token, name: list[_Token]) -> list[NamedDie]:
        if name and all(word.is_number for word in name):
            raise self.fault("Among names, a die needs its d, as in d8.", name[0], name[-1])
        if found := _DIE.fullmatch(token.text):
            count, size = int(found[1] or 1), int(found[2])
        else:
            count, size = 1, int(token.text) if token.is_number else int(unicodedata.numeric(token.text))
        if size not in SIZES:
            raise self.fault(f"Cortex has no d{size}: its dice are d4, d6, d8, d10 and d12.", token)
        if count < 1:
            raise self.fault("Roll one die at least.", token)
        check_pool_size(count)
        return [NamedDie(SIZES[SIZES.index(size)], " ".join(word.text for word in name).strip(": "))] * count

    def fault(self, problem: str, first: _Token, last: _Token | None = None) -> NotationError:
        return NotationError(problem, self.text, first.start, (last or first).end)
