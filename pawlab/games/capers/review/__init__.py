"""The review of a game of K-9 Capers."""
