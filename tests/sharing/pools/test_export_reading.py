import csv
import io
import zipfile

import openpyxl
import pytest

import pawlab
from pawlab.sharing.codes.code_format import wrap
from pawlab.sharing.pools import counting, export_reading
from tests.classes import NAMES, played, six_codes

CODES = six_codes()
CODE = CODES[0]
SHEET = "xl/worksheets/sheet1.xml"
ROWS = [["Période 3"], [], ["Time", "Name", "Code", "Comment"]] + [
    ["9:01", name, code, 'it\'s "fun", no; really'] for name, code in zip(NAMES, CODES, strict=True)
]


def assert_whole_class(source):
    pooled = pawlab.pool(source)
    assert (pooled.names, pooled.problems) == (NAMES, [])
    assert pooled.values == [played(seed).turns for seed in range(6)]


def workbook(path, sheets, edit=lambda name, data: data):
    book, raw = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(raw)
    with zipfile.ZipFile(raw) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, edit(name, old.read(name)))
    return path


@pytest.mark.parametrize(
    "form",
    [
        "{}\n", "{}\r", "{}", "{},", "“{}” ", "**{}**\n", "my code is{}thanks ",
        "[25/12, 9:01] paw123@example.org: lol southpaw1 {}!! 07700900123456789012\n",
        "pawlab docs/1BxQz7tRvW9kLmN3pHsD5fGjK8cYwZ2 hmmmmmmmmmmmmmmmmmmmmmm {}\n",
    ],
)  # fmt: skip
@pytest.mark.parametrize("case", [str.upper, str.lower, str.capitalize])
def test_pasted_text(form, case):
    assert_whole_class("".join(form.format(case(code)) for code in CODES))


@pytest.mark.parametrize("gap", ["\n", "\r\n> ", " ", "-\n", "=\n", "\u200b", "\xad"])
@pytest.mark.parametrize("place", [4, 5, 20, -1])
def test_a_wrapped_code_is_joined(gap, place):
    assert_whole_class("\n".join(code[:place] + gap + code[place:] for code in CODES))


def test_a_list_with_blanks_and_wide_letters():
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in CODE)
    assert_whole_class([wide, None, float("nan"), *CODES[1:]])


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "shift_jis"]
)
def test_exports(tmp_path, separator, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(ROWS)
    path = tmp_path / "form answers.csv"
    path.write_bytes(text.getvalue().encode(encoding, errors="replace"))
    assert_whole_class(path)
    assert_whole_class(f'"{path}"')


def test_a_zipped_export(tmp_path):
    with zipfile.ZipFile(tmp_path / "form.csv.zip", "w") as archive:
        archive.writestr("form.csv", "\n".join(CODES))
    assert_whole_class(tmp_path / "form.csv.zip")


def test_a_workbook_that_understates_its_size(tmp_path):
    def shrink(name, data):
        return data.replace(b'ref="A1:D9"', b'ref="A1:A1"')

    assert_whole_class(workbook(tmp_path / "form.xlsx", {"Form": ROWS}, shrink))


def test_a_workbooks_problems_have_their_sheet_and_row(tmp_path):
    sheets = {"9A": [["two\nlines?", 4.5], [], [CODE]], "9B": [[], [None, CODE]]}
    (problem,) = pawlab.pool(workbook(tmp_path / "form.xlsx", sheets)).problems
    assert (problem.sheet, problem.line, problem.kind) == ("9B", 2, "duplicate")
    assert "line 3 of 9A" in problem.cause


@pytest.mark.parametrize(
    ("broken", "kind", "cause"),
    [
        (CODE[:20], "damaged", "20 of its 37 characters"),
        (CODE[:4], "damaged", "only its start"),
        (CODE[:15] + "X" + CODE[16:], "damaged", "is damaged"),
        (CODE[:15] + "E" + CODE[16:], "damaged", "is damaged"),
        (CODE[:15] + "X" + CODE[15:], "damaged", "is damaged"),
        (CODE[2:], "damaged", "lost its start"),
        ("PAW2" + CODE[4:], "damaged", "is damaged"),
        (wrap(b"from the future, longer", 2), "newer version", "update pawlab"),
    ],
)
def test_a_broken_code_is_listed_and_the_rest_pool(broken, kind, cause):
    pooled = pawlab.pool("\r\n".join([*CODES[:2], broken, *CODES[2:]]))
    (problem,) = pooled.problems
    assert (pooled.names, problem.line, problem.kind) == (NAMES, 3, kind)
    assert cause in problem.cause


def test_no_cut_or_changed_character_goes_unnoticed():
    cuts = [CODE[:place] for place in range(4, len(CODE))]
    changes = [CODE[:n] + new + CODE[n + 1 :] for n in range(len(CODE)) for new in ("Z", "?", "")]
    for broken in set(cuts + changes) - {CODE}:
        pooled = pawlab.pool(f"{CODES[1]}\n{broken}\nsee you")
        assert pooled.names == ["Zoë"]
        assert {problem.line for problem in pooled.problems} == {2}, broken


@pytest.mark.parametrize("name", ["answer.csv", "Downloads/answers", "C:\\Users\\me\\answers"])
def test_a_mistyped_path_is_an_error(name):
    with pytest.raises(pawlab.FileError, match="There is no file"):
        pawlab.pool(name)


def test_words_or_a_file_without_codes_are_not_taken_as_blank(tmp_path):
    (tmp_path / "empty.csv").touch()
    pretend = pawlab.simulated_class(played(1), 2)
    for source in ("answers", tmp_path / "empty.csv"):
        pooled = pawlab.pool(source, if_blank=pretend)
        assert (len(pooled), [problem.kind for problem in pooled.problems]) == (0, ["no code"])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\xd0\xcf\x11\xe0 old", "Office file"),
        (b"%PDF-1.7", "PDF"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"x" * (export_reading.MAX_BYTES + 1), "too large"),
        (b"\n" * (export_reading.MAX_LINES + 1), "too many lines"),
    ],
    ids=["xls", "pdf", "broken", "large", "long"],
)
def test_files_that_are_refused(tmp_path, data, message):
    (tmp_path / "form").write_bytes(data)
    with pytest.raises(pawlab.FileError, match=message):
        pawlab.pool(tmp_path / "form")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            b"<sheetData>",
            b"<sheetData>" + b" " * export_reading.MAX_UNPACKED_BYTES,
            "too large unpacked",
        ),
        (
            b"<sheetData>",
            b"<sheetData>" + b"<row/>" * (export_reading.MAX_LINES + 1),
            "too many cells",
        ),
        (b'<row r="1"', b'<row r="999999999999"', "too many cells"),
        (b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "aaaa">]><worksheet', "damaged"),
    ],
    ids=["bytes", "rows", "far row", "entities"],
)
def test_workbooks_that_swell_are_refused(tmp_path, old, new, message):
    def swell(name, data):
        return data.replace(old, new) if name == SHEET else data

    with pytest.raises(pawlab.FileError, match=message):
        pawlab.pool(workbook(tmp_path / "form.xlsx", {"Form": [[CODE]]}, swell))


def test_too_many_codes_are_refused(monkeypatch):
    monkeypatch.setattr(counting, "MAX_CODES", 5)
    with pytest.raises(pawlab.OptionError, match="at most 5"):
        pawlab.pool(CODES)


@pytest.mark.parametrize("source", [7, b"PAW1", {"a": CODE}, [played(1)], played(1)])
def test_other_things_are_refused(source):
    with pytest.raises(pawlab.OptionError):
        pawlab.pool(source)
