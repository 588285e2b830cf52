"""Playing a game from a roster."""
