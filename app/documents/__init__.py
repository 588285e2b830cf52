"""What an owner does with a stored document, be it a roster or a Heralds of Ruin team."""
