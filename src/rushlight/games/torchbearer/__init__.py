"""Torchbearer, first edition, with house rules for animal companions, spells, twists and magic items."""
