"""`rushlight simulate`."""
