"""Conflicts. Spells, magic items and animals join in through the hooks in `events`."""
