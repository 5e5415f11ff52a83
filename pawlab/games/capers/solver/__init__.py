"""K-9 Capers for one player or two, solved by working backward from the win."""
