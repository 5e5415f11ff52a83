"""A learner's bot and memory as one Python file, which a tournament can load."""
