"""What a pool may hold, and the doom pool."""
