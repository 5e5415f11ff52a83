"""The two games: their rules, odds, solvers and art, and what plays and simulates them."""
