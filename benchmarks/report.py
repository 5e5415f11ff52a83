"""How long one lesson of the class report takes to draw, for a simulated class.

python -m benchmarks.report [--sizes 30 300] [--lessons 2 11]

The baseline parses the same work from JSON and marks it.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from time import process_time

from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.report.page import lesson_parts
from pawlab.workbook.hand_in_format import HandIn
from tests.simulated_learners import marks_of, simulated_hand_ins


def read(files: list[bytes]) -> Marks:
    marks: Marks = marks_of(HandIn.read(json.loads(file)) for file in files)
    return marks


def draw(marks: Marks, lesson: int) -> str:
    """From new marks, as a live page has after each answer."""
    return "".join(lesson_parts(Marks(marks.learners), lesson).values())


def seconds(job: Callable[[], object]) -> float:
    start = process_time()
    job()
    return process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[30, 300])
    parser.add_argument("--lessons", type=int, nargs="+", default=[2, 11])
    options = parser.parse_args()
    print("Lesson  Learners  First time  Best of 5  Against reading    HTML")
    for lesson in options.lessons:
        for size in options.sizes:
            files = [one.encoded() for one in simulated_hand_ins(size, (lesson,))]
            job = partial(draw, read(files), lesson)
            first, *later = (seconds(job) for _ in range(6))
            reading = min(seconds(partial(read, files)) for _ in range(5))
            print(
                f"{lesson:6}  {size:8}  {1000 * first:7.0f} ms  {1000 * min(later):6.0f} ms  "
                f"{min(later) / reading:14.1f}×  {len(job()) / 1000:3.0f} kB"
            )


if __name__ == "__main__":
    main()
