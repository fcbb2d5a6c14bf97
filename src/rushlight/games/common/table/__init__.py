"""What people do at any table: sit down, talk, roll, keep notes, pause and undo."""
