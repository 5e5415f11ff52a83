"""Every lesson's worksheet, and the two documents that they make."""

from collections.abc import Callable

from pawlab.classroom.printing.paper import Paper
from pawlab.classroom.printing.worksheets import averages, chance, digging, evidence, first_steps
from pawlab.classroom.printing.worksheets.sheet import Sheet, page
from pawlab.drawing.picture import Picture
from pawlab.support.errors import OptionError
from pawlab.support.words import spans

SHEETS: dict[int, Callable[[], Sheet]] = {
    0: first_steps.start_here,
    12: first_steps.python_warm_up,
    1: chance.find_a_one,
    2: chance.why_not_add,
    3: chance.lucky_dog,
    4: chance.am_i_due,
    5: averages.memorys_worth,
    13: averages.far_from_average,
    14: first_steps.build_a_bot,
    6: averages.what_to_remember,
    7: averages.take_the_card,
    8: evidence.going_first,
    15: evidence.how_many_games,
    16: digging.bowls_worth,
    9: digging.dig_or_deliver,
    10: digging.follow_the_scent,
    11: evidence.do_notes_help,
    17: evidence.could_it_be_luck,
}
"""By lesson number, in teaching order."""


def worksheets(paper: Paper, lesson: int | None = None) -> dict[str, list[Picture]]:
    """Pages by file name: the learners' and then the key, for one lesson or for all."""
    if lesson is not None and lesson not in SHEETS:
        raise OptionError(
            f"There is no lesson {lesson}: choose from {spans(sorted(SHEETS), 'or')}."
        )
    sheets = {number: make() for number, make in SHEETS.items() if lesson in (None, number)}
    name = "worksheets" if lesson is None else f"worksheet-{lesson:02}"
    return {
        file: [page(number, sheet, paper, key=key) for number, sheet in sheets.items()]
        for file, key in ((f"{name}.pdf", False), (f"{name}-key.pdf", True))
    }
