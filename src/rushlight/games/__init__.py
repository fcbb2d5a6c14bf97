"""The games. Each is one declared `Game`, listed in `registry`."""
