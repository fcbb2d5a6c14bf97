"""Packs: validated data files of named entries, which a table can add to or replace."""

from rushlight.packs.pack import HouseEntries, Pack, PackEntry, find_pack, packs_of

__all__ = ["HouseEntries", "Pack", "PackEntry", "find_pack", "packs_of"]
