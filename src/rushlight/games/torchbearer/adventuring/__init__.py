"""Time and place: turns, the grind, light, camp, town and winter."""
