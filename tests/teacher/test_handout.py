"""`pawlab lessons`."""

from importlib.metadata import version
from pathlib import Path

import pytest

from pawlab.cli import main
from pawlab.course.editions import as_bytes
from pawlab.course.installed import lessons_folder
from pawlab.course.listing import installed_course
from pawlab.teacher.marking.folder import read_folder
from pawlab.teacher.progress_notebook import PROGRESS, beside_the_lessons
from tests.own_lessons import files_in, text_of

LESSONS = {path.name: path.read_bytes() for path in lessons_folder().glob("*.ipynb")}
FOR_LEARNERS = LESSONS | {PROGRESS: as_bytes(beside_the_lessons())}
pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


def test_learners_get_no_answers(capsys):
    assert main(["lessons", "year 9/Zoë"]) == 0
    assert files_in("year 9/Zoë") == FOR_LEARNERS
    said = f"Copied {len(FOR_LEARNERS)} files into {Path('year 9/Zoë')}.\n"
    assert capsys.readouterr().out == said


def test_solutions_and_the_guide_come_on_request():
    main(["lessons", "out", "--solutions"])
    solutions = {f"solutions/{name}" for name in LESSONS}
    assert files_in("out").keys() == {*FOR_LEARNERS, *solutions, "teachers_guide.md"}
    text = text_of("out/solutions/A6_am_i_due.ipynb")
    assert text.startswith("# A6: Am I due?") and "answer=" in text and "edition=" not in text
    guide = Path("out/teachers_guide.md").read_text("utf-8")
    assert all(f"## {lesson.heading}" in guide for lesson in installed_course())


def test_work_is_never_overwritten_and_a_lost_lesson_comes_back(capsys):
    main(["lessons", "out"])
    Path("out/A6_am_i_due.ipynb").write_text("my work")
    Path("out/A5_lucky_dog.ipynb").unlink()
    main(["lessons", "out"])
    assert files_in("out") == FOR_LEARNERS | {"A6_am_i_due.ipynb": b"my work"}
    said = f"Copied 1 file into out.\nLeft {len(FOR_LEARNERS) - 1} files there unchanged."
    assert said in capsys.readouterr().out


def test_a_fresh_copy_goes_beside_a_spoiled_one(capsys):
    for name, lesson in (("A6_am_i_due.ipynb", "a6"), ("A6_am_i_due_fresh.ipynb", "am_i_due")):
        main(["lessons", "out", "--fresh", lesson])
        Path("out", name).write_text("spoiled")
    main(["lessons", "out", "--fresh", "04"])
    assert files_in("out") == {
        "A6_am_i_due.ipynb": b"spoiled",
        "A6_am_i_due_fresh.ipynb": b"spoiled",
        "A6_am_i_due_fresh_2.ipynb": FOR_LEARNERS["A6_am_i_due.ipynb"],
    }
    assert "A6_am_i_due_fresh_2.ipynb" in capsys.readouterr().out


def test_a_copy_that_fails_halfway_is_not_left_to_pass_for_work(monkeypatch, capsys):
    def open_on_a_full_disk(path, mode="r", real_open=Path.open, **options):
        def write(data):
            raise OSError(28, "No space left on device")

        file = real_open(path, mode, **options)
        if "x" in mode:
            file.write = write
        return file

    monkeypatch.setattr(Path, "open", open_on_a_full_disk)
    assert main(["lessons", "out"]) == 1
    assert "No space left on device" in capsys.readouterr().err
    assert list(Path("out").iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["lessons", "out", "--fresh", "40"], 2, "There is no lesson '40'"),
        (["lessons", "out", "--fresh", "am_i_do"], 2, "did you mean 'am_i_due'"),
        (["lessons", "out", "--fresh", "1", "--solutions"], 2, "not allowed with"),
        (["lessons"], 2, "DIR"),
        (["lessons", ""], 2, "name must be text"),
        (["lessons", str(lessons_folder() / "mine")], 2, "keeps its originals"),
        (["lessons", "a file"], 1, "A file is in the way"),
        (["lesons", "out"], 2, "did you mean 'lessons'?"),
        (["--port", "70000"], 2, "from 0 to 65,535"),
        (["--dir", "a file"], 1, "A file is in the way"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(arguments, code, words, capsys):
    Path("a file").touch()
    before = files_in(".")
    assert main(arguments) == code
    output = capsys.readouterr()
    assert words in output.err
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert files_in(".") == before


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"pawlab {version('pawlab')}\n"


def test_marking_knows_the_notebook_of_progress_for_one_of_ours():
    Path("in").mkdir()
    Path("in", PROGRESS).write_bytes(FOR_LEARNERS[PROGRESS])
    assert read_folder(Path("in"))[2] == [f"Untouched, with no name and no answer: {PROGRESS}."]
