"""Readers of older stored work. Only these know its form, so nothing else asks its age."""
