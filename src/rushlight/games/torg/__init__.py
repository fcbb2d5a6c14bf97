"""Torg, as a fan converted it to the Marvel Heroic Roleplaying rules."""
