"""A folder that holds the lessons of an earlier release."""

from pathlib import Path

from pawlab.cli import main
from pawlab.teacher import launch
from tests.own_lessons import files_in

OLD = (Path(__file__).parents[1] / "released/v0_1/lesson/blank.ipynb").read_bytes()


def test_an_older_edition_is_told_of_and_never_replaced(tmp_path, capsys):
    (mine := tmp_path / "01_will_i_find_a_one.ipynb").write_bytes(OLD)
    (tmp_path / "02_why_not_add.ipynb").write_text("[no notebook")
    main(["lessons", str(tmp_path)])
    assert "newer edition of lesson A3. " in capsys.readouterr().out
    assert len(before := files_in(tmp_path)) == 25
    for _ in range(2):
        main(["lessons", str(tmp_path), "--newer"])
        assert "newer edition" not in capsys.readouterr().out
    assert files_in(tmp_path).keys() - before.keys() == {"A3_will_i_find_a_one.ipynb"}
    assert mine.read_bytes() == OLD


def test_pawlab_opens_a_first_lesson_that_is_there(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "open_jupyterlab", lambda _, first, *__: opened.append(first))
    (tmp_path / "00_start_here.ipynb").write_bytes(OLD)
    main(["--dir", str(tmp_path)])
    main(["lessons", str(tmp_path), "--newer"])
    main(["--dir", str(tmp_path)])
    main(["edit", "A6", str(mine := tmp_path / "mine")])
    main(["--dir", str(mine)])
    assert opened == ["00_start_here.ipynb", "A1_start_here.ipynb", "worked.ipynb"]
    assert [path.name for path in mine.glob("*.ipynb")] == ["worked.ipynb"]
