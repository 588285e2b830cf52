"""Muster, a roster builder for Kill Team."""
