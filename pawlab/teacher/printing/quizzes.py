"""A quiz on paper: numbered versions, each with its own numbers, and a key to them all."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pawlab.course.listing import Course
from pawlab.course.outline import USUAL_QUIZ, quizzes_in
from pawlab.course.practice import short_name, with_practice
from pawlab.course.quiz import NOT_AN_EXAM, Quiz, QuizQuestion, length_of
from pawlab.drawing.paper import Paper
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import placed, rect
from pawlab.exercises.kinds.choice import Choice
from pawlab.exercises.kinds.number import Number, number_in_words
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.teacher.printing.prose import lines, prose
from pawlab.worksheets.sheet import MARGIN
from pawlab.worksheets.writing import SMALL, WIDTH, Block, blank, label, one_line, stacked

_VERSIONS, _MOST_VERSIONS = 4, 40
_INDENT, _GAP, _FOOT = 8, 4, 6
_COLUMN = WIDTH - _INDENT
_SCALE = 0.15
"""Millimeters to a picture's unit."""
_HOW = "Give each answer exactly, or with at least 3 digits, and show your working."


class Chosen(NamedTuple):
    quiz: Quiz
    title: str
    file_name: str


def quiz_kit(paper: Paper, course: Course, arguments: Namespace) -> dict[str, list[Picture]]:
    if arguments.worksheets or arguments.lesson is not None:
        raise OptionError("--quiz makes its own pages: print worksheets with another command.")
    chosen = chosen_quiz(course, arguments.quiz, arguments.count)
    return quiz_pages(
        paper, chosen, _VERSIONS if arguments.versions is None else arguments.versions
    )


def chosen_quiz(course: Course, names: Sequence[str], count: int | None) -> Chosen:
    """The quiz that one lesson's notebook sets, or else one on these lessons."""
    lessons = list(dict.fromkeys(map(course.choose, names)))
    stem, length = "-".join(it.place or it.file_name.split(".")[0] for it in lessons), USUAL_QUIZ
    title = f"Quiz on {short_name(list(lessons))}"
    if len(lessons) == 1 and (its_own := quizzes_in(lessons[0].code)):
        title, (named, length) = lessons[0].heading, its_own[0]
        lessons = list(dict.fromkeys(map(course.choose, named)))
    length = length_of(length if count is None else count, "--count")
    return Chosen(Quiz(tuple(map(with_practice, lessons)), length), title, f"quiz-{stem[:60]}")


def quiz_pages(paper: Paper, chosen: Chosen, versions: int) -> dict[str, list[Picture]]:
    """Pages by file name: the learners' and then the key. A version's numbers never change."""
    sheets, keys = list[Picture](), list[Picture]()
    for version in range(1, whole_number("--versions", versions, 1, _MOST_VERSIONS) + 1):
        questions = chosen.quiz.questions(version, "paper")
        title = f"{chosen.title}, version {version}"
        name = one_line(f"Name {blank(width=96)} Class and date {blank(width=44)}")
        head = stacked(_title(title), name, lines([(f"{_HOW} {NOT_AN_EXAM}", False)], WIDTH, SMALL))
        sheets += _pages(paper, title, [head, *map(_question, questions)])
        title = f"Key to {title}"
        keys += _pages(paper, title, [_title(title), *map(_answer, questions)])
    return {f"{chosen.file_name}.pdf": sheets, f"{chosen.file_name}-key.pdf": keys}


def _title(text: str) -> Block:
    return lines([(text, True)], WIDTH, 5.5)


def _question(one: QuizQuestion) -> Block:
    question, figure = one.problem.question, one.problem.figure
    parts, beside = [prose(question.prompt, _COLUMN)], Block()
    if picture := figure.on_paper():
        beside.height = picture.height * _SCALE
        beside.marks.append(rect(0, 0, picture.width * _SCALE, beside.height, picture.background))
        for art, x, y, scale in picture.pieces:
            beside.marks += placed(art.elements, x * _SCALE, y * _SCALE, scale * _SCALE)
    elif figure.description:
        parts.append(lines([(figure.description, False)], _COLUMN))
    if isinstance(question, Choice):
        options = (prose(f"○ {it}", _COLUMN) for it in question.option_texts.values())
        return _numbered(one, stacked(*parts, beside, *options))
    answer = one_line(f"Answer {blank(width=36)}")
    beside.put(answer, _COLUMN - answer.width, max(12, beside.height - answer.height))
    return _numbered(one, stacked(*parts, beside))


def _answer(one: QuizQuestion) -> Block:
    question = one.problem.question

    def in_words(answer: object) -> str:
        if isinstance(question, Number):
            return number_in_words(answer)
        return question.option_texts[str(answer)]

    slips = (f"{in_words(it)}: {slip.misconception}." for slip, it in question.wrong_answers)
    notes = [question.solution, " ".join(f"✗ {it}" for it in slips)]
    answer = prose(f"**{in_words(question.right_answer).strip()}**", _COLUMN)
    return _numbered(one, stacked(answer, *(prose(it, _COLUMN, SMALL) for it in notes), gap=0.4))


def _numbered(one: QuizQuestion, body: Block) -> Block:
    block = Block(marks=[label(0, 2.4, f"{one.place.number}.", bold=True)])
    block.put(body, _INDENT, 0)
    return block


def _pages(paper: Paper, title: str, blocks: list[Block]) -> Iterator[Picture]:
    """No question is split, and each page says which version it is of."""
    room, pages = paper.height - 2 * MARGIN - _FOOT, [Block()]
    for number, block in enumerate(blocks):
        if block.height > room:
            raise OptionError(f"Question {number} is too long for a page: cut something.")
        if pages[-1].height + _GAP + block.height > room:
            pages.append(Block())
        pages[-1].put(block, 0, pages[-1].height + _GAP * bool(pages[-1].height))
    for number, page in enumerate(pages, 1):
        foot = f"{title}: page {number} of {len(pages)}"
        page.put(lines([(foot, False)], WIDTH, SMALL), 0, room + 2)
        yield paper.page([Piece(Art(page.marks), (paper.width - WIDTH) / 2, MARGIN)], title)
