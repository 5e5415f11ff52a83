"""The learner's side of a lesson: questions, checks and predictions. Private."""
