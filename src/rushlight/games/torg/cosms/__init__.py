"""Realities, and what it costs to contradict one."""
