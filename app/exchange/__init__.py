"""Bringing rosters in from other builders or plain text, and taking them out."""
