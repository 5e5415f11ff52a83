"""Keeping a workbook and a live class's copy of it the same."""
