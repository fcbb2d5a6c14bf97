"""`rushlight roll`, and a reader for each sort of dice."""
