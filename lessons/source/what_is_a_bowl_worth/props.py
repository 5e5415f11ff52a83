"""The short yard."""

import random

from pawlab.props import Lesson

from .questions import SHORT_YARD


class Props(Lesson):
    def short_yard(self) -> list[str]:
        """Your own shuffle of five bowls and ten bones, to give a table as its `deal`."""
        return random.Random(self.seed).sample(SHORT_YARD, len(SHORT_YARD))
