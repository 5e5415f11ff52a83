"""A notebook's connection to a live class."""
