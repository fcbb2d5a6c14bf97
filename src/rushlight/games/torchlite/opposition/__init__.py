"""The GM's side: difficulty, the bank, and every sort of foe."""
