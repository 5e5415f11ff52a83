"""A quiz on paper, and its key."""

import pytest

from pawlab.cli import main
from pawlab.course.listing import installed_course
from pawlab.drawing.paper import PAPERS
from pawlab.drawing.shapes import Text
from pawlab.teacher.printing.prose import prose
from pawlab.teacher.printing.quizzes import chosen_quiz, quiz_pages


def words(elements):
    return " ".join(it.text for it in elements if isinstance(it, Text) and it.text)


def by_version(pages):
    found = {}
    for page in pages:
        version = int(page.description.rpartition(" ")[2])
        found[version] = f"{found.get(version, '')} {words(page.pieces[0].art.elements)}"
    return found


@pytest.mark.parametrize("place", ["A7", "B6", "C4", "D5"])
def test_each_version_has_its_own_numbers_and_only_the_key_has_their_answers(place):
    chosen, paper = chosen_quiz(installed_course(), [place], None), PAPERS["Letter"]
    sheets, keys = quiz_pages(paper, chosen, 2).values()
    for page in sheets + keys:
        [(art, left, top, _)] = page.pieces
        assert left + art.box.x + art.box.w < paper.width - 10
        assert top + art.box.y + art.box.h < paper.height - 5
    sheets, keys = by_version(sheets), by_version(keys)
    assert sheets[1].replace("version 1", "version 2") != sheets[2]
    for version in (1, 2):
        assert "not an exam" in sheets[version] and not set("*$\\|✗") & set(sheets[version])
        for one in chosen.quiz.questions(version, "paper"):
            question = one.problem.question
            assert f"{one.place.number}. {question.answer_text()} " in keys[version]
            asked = words(prose(question.prompt, 172).marks)
            assert f"{one.place.number}. {asked}" in sheets[version]


@pytest.mark.parametrize(
    "markdown, printed",
    [
        (r"About $1 / \sqrt{\text{games}}$", "About 1/√games"),
        (r"Is $\frac{n+1}{2} \times x^2$ **big**", "Is (n + 1)/2 × x^2 big"),
        (r"$\binom{5}{2}$", "(5 choose 2)"),
        ("<b>Tom</b> & `a < b` pay $5 or $6", "<b>Tom</b> & a < b pay $5 or $6"),
        ("1. One\n2. Two", "1. One 2. Two"),
        ("| Roll | Pays |\n|---|---|\n| 6 | 2 |", "Roll Pays 6 2"),
    ],
)
def test_markdown_and_mathematics_are_printed_as_they_are_read(markdown, printed):
    assert words(prose(markdown, 180).marks) == printed


def test_the_command_writes_the_versions_and_the_key_apart(tmp_path):
    flags = ["--quiz", "a4", "am_i_due", "--count", "1", "--versions", "2"]
    assert main(["print", str(tmp_path), *flags]) == 0
    files = {it.name: it.read_bytes().count(b"/Type /Page ") for it in tmp_path.iterdir()}
    assert files == {"quiz-A4-A6.pdf": 2, "quiz-A4-A6-key.pdf": 2}


@pytest.mark.parametrize(
    "flags, said",
    [
        ("--quiz B3", "has no practice"),
        ("--quiz A7 --versions 0", "--versions must be"),
        ("--quiz A7 --count 99", "--count must be"),
        ("--quiz A7 --worksheets", "another command"),
        ("--versions 3", "add --quiz"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(flags, said, tmp_path, capsys):
    assert main(["print", str(tmp_path / "out"), *flags.split()]) == 2
    assert said in capsys.readouterr().err and not (tmp_path / "out").exists()
