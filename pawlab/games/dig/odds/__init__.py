"""Exact chances for a buried bone, and the working behind them."""
