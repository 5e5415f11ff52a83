"""The learner's side of a live class. docs/live.md has the protocol."""
