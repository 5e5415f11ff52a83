"""Marks from the records in submitted notebooks. None of a notebook's code is run."""
