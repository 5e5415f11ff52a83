"""Helpers that know nothing about games: errors, arguments, files and words. Private."""
