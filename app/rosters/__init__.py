"""Stored rosters, and the edits that can be made to them."""
