"""Importing the characters of Cortex Toolkit, a character sheet program."""
