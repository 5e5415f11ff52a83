"""A class list is read as it was meant, or the teacher is asked."""

import pytest

from pawlab import FileError, OptionError
from pawlab.cli import main
from pawlab.teacher.marking.class_list import MAX_PEOPLE, read_roster
from tests.archives import xlsx
from tests.teacher.marking.test_identity import hand_in, marked

BOTH = ["Mia Wu", "Tom Baker"]


@pytest.fixture
def read(tmp_path, monkeypatch):
    def read(data, names_in=""):
        (tmp_path / "9B").write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_roster((tmp_path / "9B").relative_to(tmp_path), names_in)

    monkeypatch.chdir(tmp_path)
    return read


def names(roster):
    return [person.name for person in roster.people]


@pytest.mark.parametrize(
    "text",
    [
        "Legal Surname,Preferred Forename\nWu,Mia\nBaker,Tom",
        "Legal Surname,Legal Forename,Preferred Surname\nWu,Mia,Wu\nBaker,Tom,Baker",
        "Mia Wu <m@example.org>; Tom Baker <t@example.org>",
        'To: "Mia Wu" <m@example.org>, Tom Baker <t@example.org>,\r\n',
        "Mia Wu,Female\nTom Baker,Male",
        "Mia Wu, Female\nTom Baker, Male",
        "Wu, Mia\nBaker, Tom",
        "Mia Wu\nBaker, Tom",
        "Name,Quiz\nDate,3 May\nPoints,10\nMia Wu,7\nTom Baker,8\nClass average,7.5\nPage 1 of 1",
        "Teacher: Ms Lee\nClass 9B\nMia Wu\nTom Baker\nTotal students 2\nSeite 1 von 1",
        "Year 9 Maths\nMia Wu\nTom Baker",
        "Forename Surname,Gender,Reg\nMia Wu,F,9B\nTom Baker,M,9B",
        "Student,Name\n4821,Mia Wu\n4822,Tom Baker",
        'Student Name,First Name,Last Name\n"Wu, Mia",Mia,Wu\n"Baker, Tom",Tom,Baker',
        "Name,Surname\nMia,Wu\nTom,Baker",
        "Name,Surname\nMia Wu,Wu\nTom Baker,Baker",
        "Ad;Soyad\nMia;Wu\nTom;Baker",
        "Name\nMia Wu\nName\nTom Baker",
    ],
)
def test_plain_rules_read_these(read, text):
    assert names(read(text)) == BOTH


def test_a_name_that_is_also_a_word_of_a_list_is_read(read):
    pupils = ["Page Smith", "Adi", "Child", "Mark", "Max Mean", "王"]
    assert names(read("\n".join(pupils))) == pupils


@pytest.mark.parametrize(
    "text, flag",
    [
        ("9A,9B\nMia Wu,Tom Baker", "A,B"),
        ("Name,Name\nMia Wu,Tom Baker", "A,B"),
        ("Name,Name\nMia Wu,\n,Tom Baker", "A,B"),
        ("Mia Wu, Tom Baker", "A,B"),
        ("Student Name,First Name,Last Name\nMia Wu,Jo,Wu\nTom Baker,Al,Baker", "A"),
        ("Student Name,First Name\nMia Wu,Jo\nTom Baker,Al", "A"),
        ("Mia Wu,Red\nTom Baker,Blue", "A"),
        ("Mia Wu, Red\nTom Baker, Red", "A"),
        ("Mia,Wu,F\nTom,Baker,M", "A+B"),
        ("Eesnimi,Surname\nMia,Wu\nTom,Baker", "A+B"),
    ],
)
def test_an_ambiguous_list_names_the_flag_that_settles_it(read, text, flag):
    with pytest.raises(FileError, match=r"the column .* has “Mia") as asked:
        read(text)
    assert f"--names-in {flag} for" in str(asked.value)
    assert names(read(text, flag)) == BOTH


def test_two_typed_classes_of_given_names_are_not_halves_of_names(read):
    with pytest.raises(FileError, match="--names-in A,B"):
        read("9A, 9B\nMia, Tom\nAva, Leo")


def test_a_heading_in_any_language_can_be_given(read):
    text = "9B,,\nVezetéknév,Keresztnév,E-mail\nWu,Mia,m@example.org\nBaker,Tom,t@example.org"
    roster = read(text, "keresztnev + Vezetéknév")
    assert (names(roster), roster.people[0].ids) == (BOTH, {"E-mail": "m@example.org"})


@pytest.mark.parametrize("flag", ["C", "Nmae", "Name", "A+", ",", " "])
def test_a_column_that_is_not_there_or_is_there_twice_is_refused(read, flag):
    with pytest.raises(OptionError, match="letter from A to B"):
        read("Name,Name\nMia Wu,Tom Baker", flag)


def test_it_says_what_it_read_and_what_it_left_out(read):
    rows = [["Period 3"], ["Surname", "First name"], ["Wu", "Mia"], ["Li", "Ava"], ["Baker", "Tom"]]
    assert read(xlsx([*rows, ["Page 1 of 1"]], [["Bring dice"]])).read == (
        "9B has 3 names, from the columns First name and Surname: “Mia Wu” to “Tom Baker”. "
        "Left out: “Sheet1”, “Period 3” and “Page 1 of 1”."
    )
    assert read("Zoë").read == "9B has 1 name, from the column A: “Zoë”."


@pytest.mark.parametrize(
    "encoding, text",
    [
        ("cp1250", "Imię;Nazwisko\nŁukasz;Wiśniewski\nZofia;Dąbrowska\nJakub;Nowak"),
        ("cp1251", "Имя;Фамилия\nИван;Смирнов\nОльга;Попова\nПётр;Козлов"),
        ("cp1254", "Adı;Soyadı\nAyşe;Yılmaz\nİbrahim;Doğan\nÇağla;Şahin"),
        ("cp932", "名;姓\n太郎;佐藤\nさくら;鈴木\n花子;高橋"),
        ("cp1252", "Prénom;Nom\nHélène;Lefèvre\nFrançois;Martin\nChloé;Béranger"),
    ],
)
def test_a_short_list_in_a_windows_encoding(read, encoding, text):
    roster = read(text.encode(encoding))
    assert names(roster) == text.replace(";", " ").splitlines()[1:]
    assert f"if “{names(roster)[0]}”" in roster.read and "save it as CSV UTF-8" in roster.read


@pytest.mark.parametrize(
    "text, ids",
    [
        ("Mia Wu <m@example.org>; Tom Baker", {"Email": "m@example.org"}),
        ("1,Mia Wu,m@example.org", {"Email": "m@example.org"}),
        ("Name,Student ID,Parent email,Paid\nMia Wu,007,jo@example.org,5", {"Student ID": "007"}),
    ],
)
def test_a_learners_own_ids_are_kept(read, text, ids):
    assert read(text).people[0].ids == ids


@pytest.mark.parametrize(
    "data",
    [b"", b"Name\n", b"1,2\n3,4", b"%PDF-1", b"PK\x03\x04", b"x" * 200_000, xlsx([])],
    ids=range(7),
)
def test_a_file_that_is_no_roster_is_refused(read, data):
    with pytest.raises(FileError, match=r"^9B "):
        read(data)


def test_the_limit_on_names(read):
    assert len(read("Mia Wu\n" * MAX_PEOPLE).people) == MAX_PEOPLE
    with pytest.raises(FileError, match="too many names"):
        read("Mia Wu\n" * (MAX_PEOPLE + 1))
    with pytest.raises(FileError, match="too many names or rows"):
        read("Mia Wu\n" + "12\n" * 2 * MAX_PEOPLE + "Tom Baker")


def test_mark_asks_and_then_says_what_it_read(read, tmp_path, capsys):
    marked(tmp_path, {"a.json": hand_in("Mia")})
    read("9A,9B\nMia Wu,Tom Baker", "A,B")
    command = ["mark", "class.zip", "--roster", "9B"]
    assert main(command) == 1 and "--names-in A,B" in capsys.readouterr().err
    assert main([*command, "--names-in", "A,B"]) == 0
    said = capsys.readouterr().out
    assert "9B has 2 names, from the columns A and B" in said and "(1):\n  Tom Baker\n" in said
    assert main([*command[:2], "--names-in", "A"]) == 2
