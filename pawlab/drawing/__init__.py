"""Pictures as plain data, and the ways to draw them. Private."""
