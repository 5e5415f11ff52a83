"""Readers of older work that need the course. Each gives today's documents."""
