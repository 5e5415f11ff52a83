"""The exact model behind each diagram."""
