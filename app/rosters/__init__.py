"""What an owner does with rosters."""
