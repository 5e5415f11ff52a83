"""Stepping through a game that has been played, with or without its review."""
