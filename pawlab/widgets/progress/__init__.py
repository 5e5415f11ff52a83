"""A learner's own finished games over time: `pawlab.progress()`."""
