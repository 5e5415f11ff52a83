"""A folder that holds the lessons of release 0.1."""

from pathlib import Path

from pawlab.cli import main


def test_an_older_edition_is_told_of_and_never_replaced(tmp_path, capsys):
    old = Path(__file__).parents[1] / "released/v0_1/lesson/blank.ipynb"
    mine = tmp_path / "01_will_i_find_a_one.ipynb"
    mine.write_bytes(old.read_bytes())
    (tmp_path / "02_why_not_add.ipynb").write_text("[no notebook")
    main(["lessons", str(tmp_path)])
    assert "newer edition of lesson 1. " in capsys.readouterr().out
    for _ in range(2):
        main(["lessons", str(tmp_path), "--newer"])
        assert "newer edition" not in capsys.readouterr().out
    assert [path.name for path in tmp_path.glob("*fresh*")] == [f"{mine.stem}_fresh.ipynb"]
    assert mine.read_bytes() == old.read_bytes()
