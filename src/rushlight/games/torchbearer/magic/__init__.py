"""Spells, prayers, twists and magic items."""
