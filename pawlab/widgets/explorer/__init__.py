"""Sliders over a simulation."""
