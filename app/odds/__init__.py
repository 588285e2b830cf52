"""Exact shooting odds. Nothing here does I/O."""
