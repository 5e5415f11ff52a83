"""Each diagram as a picture."""
