"""K-9 Capers: be first to collect the cards 1 to 9 in order."""
