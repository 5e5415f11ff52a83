"""What a game must provide, and what both games are built from. Private."""
