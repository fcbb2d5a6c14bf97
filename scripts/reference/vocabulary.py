"""The words that each game's house rules are made of."""

from collections.abc import Iterator

from rushlight.games.common.house_rules import Dice, Vocabulary
from rushlight.games.common.house_rules.blanks import Blank
from rushlight.games.common.house_rules.editor import help_of
from rushlight.games.common.house_rules.fitting import fits
from rushlight.games.common.house_rules.scribe import scribe_of
from rushlight.games.common.house_rules.terms import NOUNS, so_far
from rushlight.games.common.house_rules.words import SLOTS, Verb, Word, filled
from rushlight.games.registry import all_games
from rushlight.wording import capitalised, listed

from .markdown import table

OPENING = """# The vocabulary of house rules

These are the words that [house rules](../guide/house-rules.md) are made of. The editor offers only those that
fit, so you need this page only to [write a rule in a file](rule-files.md). A word's blanks are the values that you fill
in. “Fits” names the triggers that a word can follow, and an effect that “can last” also fits any rule that has a
duration."""


def blank_in_words(blank: Blank) -> str:
    if blank.among:
        takes = blank.among.called
    elif blank.is_amount:
        takes = "an amount or dice" if issubclass(blank.type, Dice) else "an amount"
    else:
        plain = {bool: "yes or no", int: "a number"}.get(blank.type, "a period" if blank.is_period else "text")
        takes = listed(filter(None, blank.literals), "or") if blank.literals else plain
    return f"`{blank.name}` ({takes})"


def triggers_fitting(word: type[Word], vocabulary: Vocabulary) -> str:
    fitting = [f"`{each.id}`" for each in vocabulary.triggers.values() if fits(word, each)]
    others = [f"`{name}`" for name in vocabulary.triggers if f"`{name}`" not in fitting]
    named = f"all but {listed(others)}" if len(others) < len(fitting) else ", ".join(fitting)
    return (named if others else "all") + ("; can last" if issubclass(word, Verb) and word.standing else "")


def tables(vocabulary: Vocabulary) -> Iterator[str]:
    yield table(["Trigger", "It reads"], ((f"`{each.id}`", each.says) for each in vocabulary.triggers.values()))
    for slot in SLOTS:
        rows = (
            (
                f"`{word.id}`",
                f"{capitalised(word.worded(so_far(word, {}), vocabulary)).rstrip('.')}. {help_of(word)}",
                ", ".join(map(blank_in_words, word.blanks())),
                triggers_fitting(word, vocabulary),
            )
            for word in vocabulary.words[slot].values()
        )
        yield table([capitalised(NOUNS[slot]), "What it means", "Blanks", "Fits"], rows)
    spans = (
        (f"`{span.id}`", filled(span.lasting, {"count": 2}, vocabulary), span.each and f"once {span.each}")
        for span in vocabulary.spans.values()
    )
    yield table(["Span", "As a duration", "As a period"], spans)
    for heading, readings in (("Measure", vocabulary.measures), ("Group", vocabulary.groups)):
        yield table([heading, "It reads"], ((f"`{each.id}`", each.says) for each in readings.values()))


def page() -> str:
    games: dict[str, list[str]] = {}
    for game in all_games():
        games.setdefault("\n\n".join(filter(None, tables(scribe_of(game).rule.vocabulary))), []).append(game.name)
    return "\n\n".join([OPENING, *(f"## {listed(names)}\n\n{text}" for text, names in games.items())]) + "\n"
