"""The worksheets' layout, and the command that prints them."""

import re
from functools import cache
from itertools import combinations

import pytest
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from pawlab import OptionError
from pawlab.cli import main
from pawlab.drawing.paper import PAPERS
from pawlab.drawing.picture import Box
from pawlab.drawing.raster import font_families
from pawlab.drawing.shapes import Shape, Text
from pawlab.teacher.printing.worksheets import worksheet_page
from pawlab.worksheets import Sheet, blank, table
from pawlab.worksheets.sheet import MARGIN
from pawlab.worksheets.sheet import page as laid_out
from pawlab.worksheets.writing import ANSWER_INK, WIDTH, width_of
from tests.lessons.catalog import TAUGHT

each_lesson = pytest.mark.parametrize("lesson", TAUGHT, ids=lambda one: one.name)
TEXTS = dict.fromkeys(("story", "question", "predict", "exit_question", "exit_answer"), "Text.")


@cache
def all_pages(paper):
    """The learner's and the key, by lesson."""
    return {
        one: [worksheet_page(one, PAPERS[paper], key=key) for key in (False, True)]
        for one in TAUGHT
    }


def marks(page, kind):
    [piece] = page.pieces
    return [mark for mark in piece.art.elements if isinstance(mark, kind)]


def box(text):
    """The renderer never draws a text wider than its `max_width`."""
    left = text.x - text.max_width * {"left": 0, "center": 0.5}[text.align]
    return Box(left, text.y - text.size / 2, text.max_width, text.size)


@each_lesson
@pytest.mark.parametrize("paper", PAPERS)
def test_no_text_leaves_the_page_or_runs_into_anything(paper, lesson):
    for page in all_pages(paper)[lesson]:
        foot = page.height - 2 * MARGIN + 0.01
        boxes = {text: box(text) for text in marks(page, Text)}
        lines = [shape.points for shape in marks(page, Shape) if len(shape.points) == 2]
        assert max(y for shape in marks(page, Shape) for _, y in shape.points) <= foot
        rules = [Box(a, b, c - a, d - b) for (a, b), (c, d) in lines if a == c or b == d]
        last_rule = max(rule.y for rule in rules)
        for text, (x, y, w, h) in boxes.items():
            assert 0 <= x <= x + w <= WIDTH + 0.01 and 0 <= y <= y + h <= last_rule, text
            assert not any(rule.overlaps(boxes[text]) for rule in rules), text
        assert [(a, b) for a, b in combinations(boxes, 2) if boxes[a].overlaps(boxes[b])] == []


def test_text_is_measured_in_the_font_that_draws_it():
    texts = [text for pages in all_pages("A4").values() for text in marks(pages[1], Text)]
    assert font_families("".join(text.text for text in texts)) == ["DejaVu Sans"]
    for text in [text for text in texts if len(text.text) > 30][::10]:
        font = FontProperties(
            family=["DejaVu Sans"], weight="bold" if text.bold else "normal", size=100
        )
        drawn = 0.9 * text_to_path.get_text_width_height_descent(text.text, font, False)[0]
        assert width_of(text.text, 100, text.bold) == pytest.approx(drawn, rel=0.04)


@each_lesson
def test_a_learners_page_has_every_part_and_no_answer(lesson):
    page, key = all_pages("A4")[lesson]
    words = [text.text for text in marks(page, Text)]
    assert words[0] == f"{lesson.place}: {lesson.title}"
    assert {"Name", "Predict", "Play", "Work it out", "Exit question"} <= set(words)
    assert not re.search("[⟦⟧]", "".join(words))
    assert ANSWER_INK not in repr(page.pieces[0].art.elements)
    assert sum(text.fill == ANSWER_INK for text in marks(key, Text)) > 5


@pytest.mark.parametrize(
    "answer, shown", [(7 / 3, "2.33"), (100.0, "100"), (-2, "−2"), (0, "0"), ("a\nb", "a b")]
)
def test_how_the_key_shows_an_answer(answer, shown):
    assert table(["", blank(answer)]).answers[0].text == shown


@pytest.mark.parametrize("rows", [(), ("Try", 1), ([["Try", 1], ["My roll"]],)])
def test_a_table_says_how_to_give_its_rows(rows):
    with pytest.raises(OptionError, match="each row as a list"):
        table(*rows)


def test_a_long_title_stays_on_the_page():
    page = laid_out("Long " * 30, Sheet(**TEXTS, play=[], work=["Text."]), PAPERS["A4"], key=True)
    assert marks(page, Text)[0].max_width < WIDTH


@pytest.mark.parametrize(
    "work, words", [("Text.", "work must be a list"), (["Text."] * 50, r"\d+ mm too long")]
)
def test_a_sheet_that_cannot_be_printed_is_refused(work, words):
    with pytest.raises(OptionError, match=words):
        laid_out("Mine", Sheet(**TEXTS, play=["Text."], work=work), PAPERS["A4"], key=False)


def test_one_lesson_and_its_key_are_a_page_each_in_separate_files(tmp_path):
    assert main(["print", str(tmp_path), "--worksheets", "--lesson", "0", "--paper", "letter"]) == 0
    files = sorted(tmp_path.iterdir())
    assert [file.name for file in files] == ["worksheet-00-key.pdf", "worksheet-00.pdf"]
    for file in files:
        [size] = re.findall(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", file.read_bytes())
        assert [round(float(side)) for side in size] == [612, 792]


def test_a_named_file_gets_its_key_beside_it_and_replaces_nothing(tmp_path):
    command = ["print", "--worksheets", "--lesson", "6", "-o", str(tmp_path / "a.pdf")]
    (tmp_path / "a-key.pdf").write_text("mine")
    assert main(command) == 1
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
    assert main([*command, "--replace"]) == 0
    assert [file.read_bytes()[:5] for file in tmp_path.iterdir()] == [b"%PDF-"] * 2


@pytest.mark.parametrize(
    "arguments",
    ["--lesson 3", "--worksheets --lesson 20", "--worksheets --lesson x", "--worksheets --duplex"],
)
def test_a_bad_argument_makes_nothing(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    assert main(["print", *arguments.split()]) == 2
    assert not list(tmp_path.iterdir())
