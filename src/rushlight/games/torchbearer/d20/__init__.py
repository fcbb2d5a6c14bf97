"""Converting d20 material: numbers, stat blocks, room text and monster files."""
