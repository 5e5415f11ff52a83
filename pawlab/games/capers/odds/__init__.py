"""Exact chances for one roll, and the working behind them."""
