"""Reads a report as a teacher would see it."""

from bs4 import BeautifulSoup

from pawlab.notebook.exercises import Exercise
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.notebook.question_list import QuestionList
from pawlab.teacher.report.page import lesson_parts, report_page
from pawlab.workbook.learners import Learner
from pawlab.workbook.page import Page
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.stores import MemoryStore
from tests.lessons.catalog import find
from tests.simulated_learners import handed_in, opened


def parsed(html):
    return BeautifulSoup(html, "html.parser")


def lesson_html(marks, lesson):
    return "".join(lesson_parts(marks, lesson).values())


def seen(marks, hide_names=False):
    page = parsed(report_page(marks))
    for gone in page.select(f"style, script, {'.named' if hide_names else '.unnamed'}"):
        gone.extract()
    return page


def words(element):
    return " ".join(element.get_text().split())


def card(page, title):
    [found] = [one for one in page.select(".card") if title in words(one.h4)]
    return found


def figures(found):
    """Right at first, after help and after the solution, not right yet, and not tried."""
    return [int(number.text) for number in found.select(".figures b")]


def answering(name, lesson, *pairs):
    """A hand-in, after these (question, answer) pairs."""
    work = opened(name, lesson)
    for question, given in pairs:
        Exercise(work, find(question) if isinstance(question, str) else question).answer(given)
    return handed_in(work)


def saved(name, lesson):
    """A lesson whose documents have a history, as those on a disk do."""
    work = OpenLesson(Page(Shelf(MemoryStore()), Learner(name), lesson))
    work.follow(QuestionList(None), None)
    return work
