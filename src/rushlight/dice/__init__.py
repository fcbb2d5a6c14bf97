"""Dice notation, sources of faces, and exact odds. Nothing here knows about tables."""

from rushlight.dice.sources import DiceSource, SecureDice, SeededDice, TypedDice

__all__ = ["DiceSource", "SecureDice", "SeededDice", "TypedDice"]
