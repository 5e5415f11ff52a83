"""A live class keeps the columns of its roster with the roster."""

from contextlib import closing

from pawlab.teacher.live.room import Room
from tests.teacher.live.test_command import run  # noqa: F401


def test_the_columns_last_until_another_roster_is_given(run, tmp_path):  # noqa: F811
    (roster := tmp_path / "9.csv").write_text("9A,9B\nMia Wu,Tom Baker")
    assert "--names-in A,B" in run("--roster", roster) and run.code == 1
    assert "has 2 names, from the columns A and B" in run("--roster", roster, "--names-in", "A,B")
    assert "has 2 names" in run() and run.marks.roll.missing == ("Mia Wu", "Tom Baker")
    run("--names-in", "B")
    assert "has 1 name" in run() and run.marks.roll.missing == ("Tom Baker",)
    (other := tmp_path / "10.csv").write_text("Ava Li")
    run("--roster", other)
    assert "has 1 name" in run() and run.marks.roll.missing == ("Ava Li",)


def test_a_class_that_kept_only_its_rosters_path_opens(run, tmp_path):  # noqa: F811
    (roster := tmp_path / "9.csv").write_text("Wu, Mia\nBaker, Tom")
    with closing(Room(tmp_path).database) as database:
        database.keep(roster=str(roster))
    assert "has 2 names" in run() and run.marks.roll.missing == ("Mia Wu", "Tom Baker")
    roster.write_text("Mia,Wu\nTom,Baker")
    assert "--names-in A+B" in run() and run.code == 0
    assert "has 2 names" in run("--names-in", "A+B")
