"""Diagrams and pooling cards that would give an answer away, and so wait for the learner's own."""

from collections.abc import Callable

from pawlab.charts.chart import Chart
from pawlab.classroom.comparison import compare
from pawlab.classroom.pooling.pool import Pool
from pawlab.course.exercises import exercise_for
from pawlab.course.reveals import Reveal, awaited, still_to_do

Draw = Callable[[Pool], Chart]


def diagram_after(*questions: str, make: Callable[[], object]) -> object:
    """A click cannot put a widget in another cell's output, so this asks for its cell to be run."""
    if still_to_do(exercises := awaited(questions)):
        return Reveal(exercises, lambda: "The picture is ready. Run this cell again to open it.")
    return make()


def class_chart_after(prediction: str, chart: Draw) -> Draw:
    """A pooling card's chart, which is empty until the prediction is made."""
    guess = exercise_for(prediction)

    def draw(pool: Pool) -> Chart:
        if guess.values:
            return chart(pool)
        empty = compare(pool.label, pooled=None, pooled_label=pool.label, unit="results")
        empty.caveats[:] = [f"This waits for “{guess.question.title}”. Then run this cell again."]
        return empty

    return draw
