"""Results that pass between learners, and the charts that put them together."""
