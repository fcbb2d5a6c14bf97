"""What adventurers carry, and what they can afford."""
