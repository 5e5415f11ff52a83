"""Endless questions on each lesson, with the learner's own numbers."""
