"""Judging a function that a learner wrote."""
