"""Readers of older stored work. Each gives today's documents, so nothing else asks their age."""
