"""What hitches and failed rolls cost."""
