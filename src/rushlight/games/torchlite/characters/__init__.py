"""Player characters in play: their trait sets, recovery, treasure, advancement and files."""
