"""Tests: from naming a skill, through help and the dice, to what comes of it."""
