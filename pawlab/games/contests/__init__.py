"""Tournaments: many bots on the same deals, each held to the same limits. Private."""
