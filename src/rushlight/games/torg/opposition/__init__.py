"""Mobs and villains."""
