"""The game: teams, rosters, the selection check and datacards. Nothing here does I/O."""
