"""The kernel's end of the step view: what a step needs, and where the learner is."""
