"""Rows as a class types them, and as spreadsheets, forms and chats give them."""

import pytest

import pawlab
from pawlab import Experiment, pool, share
from pawlab.sharing.codes.entries import Setting, Trial, result_text
from pawlab.sharing.rows.forms import RowForm
from pawlab.sharing.rows.reading import read_rows
from tests.classes import NAMES, played, six_codes
from tests.sharing.pools.test_export_reading import workbook
from tests.sharing.pools.test_pool import column, kinds

CODES = six_codes()
GAMES = RowForm(Setting("capers", 1, ()))
GROUPS = RowForm(GAMES.setting, ("notes", "no notes"))
TEN = RowForm(Trial("ten_tries", True), (), 10, True, "1s found in ten tries")
MATCH = RowForm(Trial("starter_won", True))
BONE = RowForm(Trial("is_blue", True), (), 1, x_names=("Red", "Blue"))
ROLLS = RowForm(Trial("rolls", False), possible=(1, 2, 3))
SCORE_SHEET = "Game\tPlayers\tWho started?\tTally of turns\tTurns\tWinner\tNotes used?\n"


def read(text, form):
    return [f"{it.name} {result_text(it)}".strip() for _, it in read_rows(text, form).entries]


@pytest.mark.parametrize(
    "text",
    [
        "Mia, 14\nMax, 9", "mia,14\r\nmax,9\r\n", "Mia\t14\n\t\nMax\t\t9", "Mia;14,0\nMax;9,0",
        "Period 3\nMia 14\nMax 9", "Mia: 14 turns\nMax - 9", "1. Mia, 14\n2) Max 9\n3. Ava,",
        "1,Mia,14\n2,Ava,\n3,Max,9", "- Mia, 14\n- Max, 9.", '"Mia","14"\n"Max","9.0"',
        "Class 9B\nName;Age;Turns\nMia;13;14\nAva;13;\nMax;15;9\nTotal;;23",
        "No.\tName\tScore\n1\tMia\t14\n2\tMax\t9\n\tMean\t11,5",
        "Nom;Classe;Tours\nMia;9A;14\nMax;9A;9",
        "| Name | Turns |\n|---|---|\n| Mia | 14 |\n| Max | 9 |", "Turns,Name\n14,Mia\n9,Max",
        "Timestamp,Your name,How many turns?\n1/2/2027 9:01,Mia,14\n1/2/2027 9:02,Max,9",
        "Name\tTurns\nMia\t14\nMax, 9", "Mia, 14\nsee you at 3\nMax, 9\n10:04 AM",
    ],
)  # fmt: skip
def test_each_way_to_type_two_games(text):
    everyone = pool(text, like="capers")
    assert ([name.title() for name in everyone.names], everyone.values) == (["Mia", "Max"], [14, 9])


@pytest.mark.parametrize(
    "text",
    ["14\n\n9", "Turns\n14,0\n9,0", "1\t14\n2\t9\n3\t", "14, 9", [14, float("nan"), 9.0, None],
     f"{SCORE_SHEET}1\t1\tMia\t\t14\tMia\tyes\n2\t1\tMia\t\t9\tMia\tno\n3\t\t\t\t\t\tyes / no"],
)  # fmt: skip
def test_a_column_with_no_names(text):
    everyone = pool(text, like="capers")
    assert (everyone.names, everyone.values, everyone.problems) == (["", ""], [14, 9], [])


@pytest.mark.parametrize(
    ("form", "text", "results"),
    [
        (GAMES, "Mia, 14\nMia, 14, 9", ["Mia 14 turns", "Mia 14 turns", "Mia 9 turns"]),
        (GAMES, "Name,Game 1,Game 2,Mean\nMia,absent,7,7", ["Mia 7 turns"]),
        (GAMES, "Ana de la Cruz, 9\nTable 1, 4", ["Ana de la Cruz 9 turns", "Table 1 4 turns"]),
        (GROUPS, "Bo 4 no notes\nAl (Notes), 9", ["Bo 4 turns (no notes)", "Al 9 turns (notes)"]),
        (GROUPS, "Notes:\n8\nNo notes:\n12", ["8 turns (notes)", "12 turns (no notes)"]),
        (GROUPS, "notes: 8\nno notes: 12", ["8 turns (notes)", "12 turns (no notes)"]),
        (GROUPS, "Mia, 8, without notes", ["Mia 8 turns (no notes)"]),
        (GROUPS, f"{SCORE_SHEET}1\t1\tMia\t\t14\tMia\tno", ["14 turns (no notes)"]),
        (TEN, "Mia, 2\nAva, 1,0,0,0,0,0,0,0,0,0", ["Mia 2 of 10", "Ava 1 of 10"]),
        (TEN, "Name,1,2,3,1s in all\nMia,3,7,1,1", ["Mia 1 of 10"]),
        (MATCH, "Bo, 6 out of 9\nTom, yes, no\nAl, ✓✗✓", ["Bo 6 of 9", "Tom 1 of 2", "Al 2 of 3"]),
        (MATCH, f"{SCORE_SHEET}1\t2\tMia\t\t4\tTom\n2\t2\tTom\t\t9\ttom", ["0 of 1", "1 of 1"]),
        (BONE, "Mia, blue\nTom RED\nAva, yes", ["Mia Blue", "Tom Red", "Ava Blue"]),
        (ROLLS, "Mia, 3, 1\nTom 1 2 3\nAva\t1,2,3", ["Mia 3, 1", "Tom 1, 2, 3", "Ava 1, 2, 3"]),
        (ROLLS, "1 2\n2 2\n3 1", ["1, 2", "2, 2", "3, 1"]),
    ],
)  # fmt: skip
def test_a_row_means_what_its_pool_holds(form, text, results):
    assert read(text, form) == results


@pytest.mark.parametrize(
    ("form", "text", "cause"),
    [
        (GAMES, "Mia, 14,5", "not a whole number"),
        (GAMES, "Mia, 0", "cannot be a result"),
        (GAMES, "Mia, 1O", "not a name and then a result"),
        (GAMES, "Mia, 1,000", "not a name and then a result"),
        (GAMES, "Mia, 14, Tom, 9", "give each learner a row"),
        (GAMES, "Mia\t13\t14", "paste their headings"),
        (GAMES, "Name,Turns\nMia,absent", "no result"),
        (GAMES, "Nom;Âge;Tours\nMia;14;9", "under “Âge” or “Tours”"),
        (GAMES, "Name,Age\nMia,14", "No column holds results"),
        (GROUPS, "Mia, 14", "add “notes” or “no notes”"),
        (TEN, "Mia, 11", "11 of 10"),
        (TEN, "Mia, 2 of 9", "everyone needs 10"),
        (TEN, "Mia, 3, 7, 1", "neither one count"),
        (MATCH, "Mia, 6", "out of how many"),
        (ROLLS, "Mia, 3, 4", "has 4"),
    ],
)
def test_a_doubtful_row_is_listed_with_its_cause(form, text, cause):
    reading = read_rows(text, form)
    assert reading.entries == [] and cause in reading.unread[0].cause


@pytest.mark.parametrize(
    "chat",
    ["10:04 AM", "see you at 3", "Mia Wu\n10:04 AM\n3", "ok 2\nlol\nbye", "10:04 AM, 3",
     "Tom: see you at 3\nMia: me 2\nAva: 3", "25/12/2026, 9:01 - Tom: 3", "Room 12"],
)  # fmt: skip
@pytest.mark.parametrize("codes", [[], CODES], ids=["alone", "with codes"])
def test_chat_is_no_result_and_each_line_is_listed(chat, codes):
    everyone = pool("\n".join([chat, *codes]))
    assert everyone.names == NAMES[: len(codes)]
    listed = {one.line for one in (*everyone.problems, *everyone.other_words)}
    assert listed == set(range(1, chat.count("\n") + 2))


def test_rows_join_codes_and_say_so():
    turns = played(0).turns
    everyone = pool([*CODES[:2], "Ava, 30", f"Mia, {turns}", "ok, 3", "2"])
    assert everyone.values == [turns, played(1).turns, 30]
    assert kinds(everyone) == [(4, "duplicate"), (5, "not read")]
    assert [entry.typed for entry in everyone] == everyone.to_frame()["typed"].tolist()
    assert "Typed in (1): Ava: 30 turns." in repr(everyone) and "“2” (line 6)" in repr(everyone)
    compared = pawlab.compare("?", pooled=everyone, unit="turns")
    assert "partly typed in" in everyone.plot().title and "partly typed in" in repr(compared)
    assert "Left out: 1 typed game" in repr(everyone.plot("scores"))
    assert pool(["Mia, 3", "mia, 4"], one_each=True).values == [3]


def test_rows_give_the_same_chart_as_codes():
    tries = {"Mia": [True, False, False], "Tom": [False] * 3, "Ava": [True] * 3}
    coded = pool([share(Experiment("tries", values), name) for name, values in tries.items()])
    typed = pool("Mia, 1 of 3\nTom, 0/3\nAva, yes, yes, yes")
    assert typed.plot(exact=0.5).rows == coded.plot(exact=0.5).rows
    assert pool("Mia, 1", like=Experiment("tries", [False] * 3)).values == tries["Mia"]


def test_who_won_is_drawn_by_order_of_play():
    everyone = pool("Mia, 14, first\nTom, 9, second won\nBen, 9, 2nd\nAva, 8", like="dig")
    chart = everyone.plot(simulated=pawlab.simulate("dig", ["fetch"] * 2, 2, 1))
    assert column(chart, 1) == {"First": 1 / 3, "Second": 2 / 3}


def test_groups_need_no_lesson():
    assert pool("Mia, 14, left\nTom, 9, Right").groups == {"left": [14], "right": [9]}
    assert pool("Name;Group;Result\nMia;A;14\nTom;B;9").groups == {"a": [14], "b": [9]}
    assert pool("Mia, 14, I think\nTom, 9\nAva, 8").groups == {"": [9, 8]}


@pytest.mark.parametrize("heading", [[], [["Time", "Name", "Age", "Code"]]])
@pytest.mark.parametrize("kind", [",", ";", "\t", "xlsx"])
def test_a_forms_row_with_no_code_is_listed(tmp_path, heading, kind):
    answers = {"Ava": "", "Mia": CODES[0], "Ben": "forgot", "Zoë": CODES[1], "Leo": 11}
    rows = heading + [["9:01", name, 14, answer] for name, answer in answers.items()]
    text = "\n".join(kind.join(map(str, row)) for row in rows)
    everyone = pool(workbook(tmp_path / "form.xlsx", {"Form": rows}) if kind == "xlsx" else text)
    assert (everyone.names, everyone.values[-1]) == (["Mia", "Zoë", "Leo"], 11)
    assert kinds(everyone) == [(line + len(heading), "no code") for line in (1, 3)]
    assert "Ava" in everyone.problems[0].cause


def test_a_workbooks_numbers_are_read_but_not_a_class_list_beside_codes(tmp_path):
    rows = [["Name", "Turns"], ["Mia", 14], [], ["Tom", 9.0]]
    assert pool(workbook(tmp_path / "desk.xlsx", {"9A": rows}), like="capers").values == [14, 9]
    (tmp_path / "codes.txt").write_text(CODES[0])
    everyone = pool(tmp_path)
    assert (everyone.names, repr(everyone.problems)) == (["Mia"], "[desk.xlsx has no code in it.]")


def test_a_cell_with_a_line_break_stays_in_its_row():
    text = f'Name,Comment,Code\nMia,"fun\nReally, 3",{CODES[0]}\nAva,"no\ntime",\nZoë,,{CODES[1]}'
    assert (pool(text).names, kinds(pool(text))) == (["Mia", "Zoë"], [(4, "no code")])


def test_too_many_rows_are_refused_and_the_codes_still_count():
    everyone = pool(f"{CODES[0]}\n" + "Somebody, 14\n" * 50_000)
    assert everyone.names == ["Mia"] and "the limit is" in everyone.problems[0].cause


def test_a_chart_of_turns_asks_which_game_the_rows_are_from():
    with pytest.raises(pawlab.OptionError, match="like=table"):
        pool("Mia, 14\nTom, 9").plot("turns")
