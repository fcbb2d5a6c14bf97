"""Storm Knights: their datasheets, stress, plot points and advancement."""
