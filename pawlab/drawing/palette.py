"""Colors that both boards share."""

INK = "#2b2140"
PAPER = "#fffaf0"
WHITE = "#ffffff"
GOLD = "#ffc933"
SHADOW = "#00000030"

SEAT_COLORS = ("#0072b2", "#c75000", "#00805c", "#a8478a")
"""Told apart with any common color blindness, and dark enough to carry white text."""
