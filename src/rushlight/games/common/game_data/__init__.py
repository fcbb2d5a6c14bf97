"""A table's own changes to its game's packs."""
