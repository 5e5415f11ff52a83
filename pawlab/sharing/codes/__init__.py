"""One learner's result as a short code."""
