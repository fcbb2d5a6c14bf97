"""Aids that suit any game: rumors, random tables, page numbers and wealth."""
