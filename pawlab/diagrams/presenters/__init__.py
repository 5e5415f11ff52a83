"""For each diagram: what its controls do, and then how it is drawn."""
