"""Reading the number that a learner typed."""
