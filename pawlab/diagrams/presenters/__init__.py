"""What each diagram shows, and what its controls do."""
