"""Cards: a question, the learner's name, and handing in."""
