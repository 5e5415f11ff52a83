"""What `start` does and returns."""
