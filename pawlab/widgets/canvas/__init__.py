"""Painting a picture on ipycanvas."""
