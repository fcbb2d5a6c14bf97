"""What a screen may show outside a test or a conflict, which make their own offers."""
