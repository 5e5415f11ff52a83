"""`pawlab lessons`, on a small stand-in for the lessons folder."""

from importlib.metadata import version
from pathlib import Path

import pytest

from pawlab.cli import main
from pawlab.teacher import handout

FOR_LEARNERS = {"00_start_here.ipynb", "01_dice.ipynb", "03_luck.ipynb", "data/class.csv"}
FOR_TEACHERS = {"solutions/01_dice.ipynb", "teachers_guide.md"}
LITTER = {".ipynb_checkpoints/01_dice-checkpoint.ipynb", "pawlab-autosaves/a.json", ".DS_Store"}


@pytest.fixture(autouse=True)
def originals(tmp_path, monkeypatch):
    folder = tmp_path / "originals"
    for name in FOR_LEARNERS | FOR_TEACHERS | LITTER:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    monkeypatch.setattr(handout, "lessons_folder", lambda: folder)
    monkeypatch.chdir(tmp_path)


def files_in(folder):
    paths = filter(Path.is_file, Path(folder).rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


def test_learners_get_no_answers(capsys):
    assert main(["lessons", "year 9/Zoë"]) == 0
    assert files_in("year 9/Zoë") == {name: name for name in FOR_LEARNERS}
    assert capsys.readouterr().out == f"Copied 4 files into {Path('year 9/Zoë')}.\n"


def test_solutions_and_the_guide_come_on_request():
    main(["lessons", "out", "--solutions"])
    assert files_in("out").keys() == FOR_LEARNERS | FOR_TEACHERS


def test_work_is_never_overwritten_and_a_lost_lesson_comes_back(capsys):
    main(["lessons", "out"])
    Path("out/01_dice.ipynb").write_text("my work")
    Path("out/03_luck.ipynb").unlink()
    main(["lessons", "out"])
    assert files_in("out") == {name: name for name in FOR_LEARNERS} | {"01_dice.ipynb": "my work"}
    assert "Copied 1 file into out.\nLeft 3 files there unchanged." in capsys.readouterr().out


def test_a_fresh_copy_goes_beside_a_spoiled_one(capsys):
    for name in ("01_dice.ipynb", "01_dice_fresh.ipynb"):
        main(["lessons", "out", "--fresh", "1"])
        Path("out", name).write_text("spoiled")
    main(["lessons", "out", "--fresh", "01"])
    assert files_in("out") == {
        "01_dice.ipynb": "spoiled",
        "01_dice_fresh.ipynb": "spoiled",
        "01_dice_fresh_2.ipynb": "01_dice.ipynb",
    }
    assert "01_dice_fresh_2.ipynb" in capsys.readouterr().out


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
        (["lessons", "out", "--fresh", "2"], 2, "There is no lesson 2: choose 0, 1 or 3."),
        (["lessons", "out", "--fresh", "two"], 2, "see 'pawlab lessons --help'"),
        (["lessons", "out", "--fresh", "1", "--solutions"], 2, "not allowed with"),
        (["lessons"], 2, "DIR"),
        (["lessons", ""], 2, "name must be text"),
        (["lessons", "originals/mine"], 2, "keeps its originals"),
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
