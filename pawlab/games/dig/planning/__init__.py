"""The planner, which is DIG's hard bot."""
