import pytest

from pawlab.cli import main
from pawlab.teacher.marking.class_list import read_roster
from pawlab.teacher.marking.roster import call_roll
from pawlab.teacher.marking.work import LearnerWork
from tests.archives import xlsx
from tests.teacher.marking.test_identity import hand_in, marked

CLASS = [("Zoë", "Müller"), ("Ana", "de la Cruz"), ("Tom", "O'Neil")]


def lines(pattern, top=""):
    rows = (pattern.format(first=f, last=last, n=n) for n, (f, last) in enumerate(CLASS, 1))
    return top + "\r\n".join(rows)


ROSTERS = {
    "plain": lines("{first} {last}").encode(),
    "last, first": lines("{last}, {first}").encode("cp1252"),
    "numbered": lines("{n}. {first} {last} 9B", "Class 9B\n\n").encode("utf-16"),
    "one line": lines("{first} {last}").replace("\r\n", ", ").encode(),
    "no headings": lines("{n},{first} {last},F,x{n}@example.org").encode(),
    "one column": lines("{last}, {first}", "Student\n").encode(),
    "unquoted": lines("{last}, {first},{n}", "Name,ID\n").encode(),
    "Canvas": lines(
        '"{last}, {first}",{n},9B', "Student,ID,Section\n  Points Possible,,\n"
    ).encode(),
    "Moodle": lines("{first},{last},{n}", "First name,Last name,ID number\n").encode("utf-8-sig"),
    "French": lines("{n};{last};{first}", "sep=;\nListe, 3e;;\nN°;Nom;Prénom\n").encode(),
    "parents": lines("Al Bo\t{last}, {first}", "Parent name\tStudent Name\n").encode(),
    "xlsx": xlsx(
        [["Period 3"], [], [None, "Surname", "Forename"], *([7, b, a] for a, b in CLASS)],
        [["Bring dice"]],
    ),
}


def roll(tmp_path, roster, *learners):
    (tmp_path / "roster").write_bytes(roster if isinstance(roster, bytes) else roster.encode())
    work = [
        it if not isinstance(it, str) else hand_in(it, id=f"{n}") for n, it in enumerate(learners)
    ]
    marks = marked(tmp_path, {f"{n}.json": it for n, it in enumerate(work)}, tmp_path / "roster")
    missing, unlisted, doubts, *_ = marks.roll
    return list(missing), [marks.labels[id] for id in unlisted], list(doubts)


@pytest.mark.parametrize("form", ROSTERS)
def test_rosters_as_teachers_have_them(tmp_path, form):
    [missing], unlisted, doubts = roll(tmp_path, ROSTERS[form], "zoe", "Ana C.", "Leo")
    assert sorted(missing.replace(",", "").split()) == ["O'Neil", "Tom"]
    assert (unlisted, doubts) == (["Leo"], [])


def test_one_of_two_mias_is_not_guessed(tmp_path):
    roster = "Mia Jones\nMia Wu"
    assert roll(tmp_path, roster, "Mia") == (
        [],
        [],
        ["Mia (0.json) could be “Mia Jones” or “Mia Wu”."],
    )
    assert roll(tmp_path, roster, "Mia W") == (["Mia Jones"], [], [])
    assert roll(tmp_path, roster, "Wu Mia") == (["Mia Jones"], [], [])
    assert roll(tmp_path, roster, "Mia Li")[:2] == (["Mia Jones", "Mia Wu"], ["Mia Li"])


def test_a_given_name_a_class_or_a_nickname_decides(tmp_path):
    roster = "Name,Class,Known as\nAnn James,9B\nJames Li,9B\nJames Wu,9C\nRobert Oz,9B,Bob"
    james = hand_in("James", code="9c")
    assert roll(tmp_path, roster, james, "Bob") == (["Ann James", "James Li"], [], [])


def test_two_learners_for_one_person_and_near_names_are_pointed_out(tmp_path):
    assert roll(tmp_path, "Mia Wu\nSamuel Oz", "Mia", "Mia", "Sam") == (
        ["Samuel Oz"],
        ["Sam"],
        [
            "Mia (0.json) and Mia (1.json) each fit “Mia Wu”.",
            "Sam (2.json) is not on the roster, but is like “Samuel Oz”.",
        ],
    )


def test_the_command_names_who_is_missing_and_spares_the_roster(tmp_path, capsys):
    roll(tmp_path, "Mia\nTom", "Mia")
    roster = (tmp_path / "roster").rename(tmp_path / "9B.csv")
    command = ["mark", str(tmp_path / "class.zip"), "--roster", str(roster), "--replace", "-o"]
    assert main([*command, str(roster)]) == 2
    assert main([*command, str(tmp_path / "marks.csv")]) == 0
    assert "with no work marked (1):\n  Tom\n" in capsys.readouterr().out


def test_a_name_is_found_without_its_space_or_with_its_family_name_first(tmp_path):
    assert roll(tmp_path, "佐藤 太郎\n鈴木 花子\n高橋 蓮", "佐藤太郎", "花子") == (
        ["高橋 蓮"],
        [],
        [],
    )


def test_the_heading_over_each_of_two_lists_is_its_class(tmp_path):
    (tmp_path / "9.csv").write_text("9A,9B\nMia Wu,Mia Jones")
    roster = read_roster(tmp_path / "9.csv", "A,B")
    [mia], called = call_roll([LearnerWork("1", "Mia", "9b", ())], roster)
    assert (mia.full_name, called.missing) == ("Mia Jones", ("Mia Wu",))
