"""One game in play: its moves, saves, bots and review. Private."""
