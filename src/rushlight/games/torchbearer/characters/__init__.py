"""Adventurers, monsters and what is on their sheets."""
