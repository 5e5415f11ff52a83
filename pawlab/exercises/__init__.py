"""Questions and how they are marked. Nothing here knows a learner or a lesson."""
