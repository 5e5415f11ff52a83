"""A class's codes, read and counted together."""
