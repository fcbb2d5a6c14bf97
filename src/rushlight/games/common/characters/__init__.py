"""What every game's characters and foes have in common."""
