"""Work changes hands only when its learner says so, and two versions are both kept."""

import json

import pytest

import pawlab
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.questions import Written
from pawlab.teacher.marking.marks import mark_folder
from tests.widgets.cards.conftest import CardPage, new_kernel
from tests.widgets.cards.test_live_class import (
    KEY,
    QUESTION,
    SENT,
    answer,
    code_of,
    in_a_kernel,
    joined,
    says,
    school,  # noqa: F401 - a fixture.
    stored,
    until,
)
from tests.widgets.cards.test_workbook import begin, handed_in, moves, seven, table
from tests.widgets.conftest import Page

WHY = Written("why", "Why?")
PARAGRAPH = "Each card is as likely as any other."


def attempts():
    return [one["answer"] for one in handed_in()["tries"][-1]["answer-seven"]["attempts"]]


def in_two_tabs(make):
    begin(1, "Mia")
    first = make()
    NOTEBOOK.clear()  # A second kernel, while the first one's widgets live on.
    return first, CardPage(pawlab.start(1)), make()


def test_work_with_no_name_is_shown_to_each_learner_and_goes_to_none_who_says_no():
    welcome = begin(1)
    seven().answer("8,765")
    table().play("roll")
    welcome.press("Start", name="Mia")
    assert "Lesson 1: “Seven” and 1 game, just now." in welcome.text
    assert "8,765" not in welcome.text and not seven().card.attempted
    welcome.press("No, it is not mine")
    assert "Is this your work" not in begin(1).text
    assert attempts() == []
    begin(1, "Tom").press("Yes, it is mine")
    assert attempts() == ["8,765"]
    assert "Other work here" not in begin(1, "Mia").buttons


def test_work_that_is_given_back_leaves_what_was_done_before_and_since():
    begin(1)
    seven().answer("8,765").press("Hint")
    CardPage(pawlab.ask(WHY)).send("draft", answer=PARAGRAPH)
    table().play("roll", "flip 1")
    table(ranks=3).play("roll")
    welcome = begin(1, "Mia")
    seven().answer("5")
    table().play("roll", "flip 0")
    welcome.press("No, it is not mine")
    for _ in range(2):
        welcome.press("Other work here").press("Number 1 is mine")
        assert "8,765" in attempts() and pawlab.ask(WHY).answer == PARAGRAPH
        seven().answer("6")
        welcome.press("Other work here").press("Give number 1 back")
        welcome = begin(1)
        assert (attempts(), pawlab.ask(WHY).answer) == (["5", "6"], None)
        assert seven().buttons == ["Check", "Hint", "Solution"]
        assert "Hint 1" not in seven().text
        assert moves(table().board.game) == ["roll", "flip 0"]
        assert moves(table(ranks=3).board.game) == []
        assert not [it for it in ("8,765", PARAGRAPH, "flip 1") if it in json.dumps(handed_in())]
    begin(1, "Tom").press("Yes, it is mine")
    assert (attempts(), moves(table().board.game)) == (["8,765"], ["roll", "flip 1"])


def test_giving_work_back_brings_back_the_learners_own_deal():
    seed = begin(1).card.seed
    seven().answer("7")
    welcome = begin(1, "Mia", "9B").press("Yes, it is mine")
    assert welcome.card.seed == seed
    assert welcome.press("Other work here").press("Give number 1 back").card.seed == 817999600


@pytest.mark.parametrize("first", [1, 2])
def test_two_pieces_of_work_can_be_given_back_in_either_order(first):
    for text, move in [("Cats.", "flip 0"), ("Dogs.", "flip 1")]:
        begin(1)
        CardPage(pawlab.ask(WHY)).send("draft", answer=text)
        seven().press("Hint").answer(move[-1])
        table().play("roll", move)
        begin(1, "Mia").press("Yes, it is mine").press("I am not Mia")
    begin(1, "Mia").press("Other work here").press(f"Give number {first} back")
    welcome = begin(1)
    left = pawlab.ask(WHY).answer, attempts(), moves(table().board.game)
    assert (
        left
        == [("Cats.", ["0"], ["roll", "flip 0"]), ("Dogs.", ["1"], ["roll", "flip 1"])][first - 1]
    )
    welcome.press("Other work here").press("Give number 1 back")
    begin(1)
    assert (pawlab.ask(WHY).answer, seven().buttons) == (None, ["Check", "Hint"])
    assert not [it for it in ("Cats", "Dogs", "flip") if it in json.dumps(handed_in())]
    assert handed_in()["tries"][0]["answer-seven"]["count"] == 0


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_game_goes_back_unless_its_new_owner_has_moved_in_it(plays_on):
    begin(1)
    table(die=[1]).play("roll", "flip 1")
    begin(1, "Mia").press("Yes, it is mine")
    welcome, board = begin(1), table(die=[1])
    board.use("Show odds", True)
    board.play(*["roll"] * plays_on)
    welcome.press("Other work here").press("Give number 1 back")
    begin(1)
    assert moves(table(die=[1]).board.game) == ["roll", "flip 1", "roll"] * plays_on
    assert handed_in()["damaged_files"] == 0


def test_code_and_marks_that_are_given_back_are_in_no_later_try_or_earlier_file(tmp_path):
    (folder := tmp_path / "in").mkdir()
    begin(1)
    seven().answer("7")
    NOTEBOOK.lesson.page.write("cell-a", {"cell": "a", "source": "not_hers"})
    welcome = begin(1, "Mia").press("Yes, it is mine")
    pawlab.hand_in().save(folder / "a.json")
    welcome.press("Start this lesson again").press("Yes, start again")
    welcome.press("Other work here").press("Give number 1 back")
    seven().answer("5")
    assert "not_hers" not in pawlab.hand_in().save(folder / "b.json").read_text()
    rows = mark_folder(folder).rows()
    assert [row.result for row in rows if row.question == "seven"] == ["wrong"]


def test_hints_that_were_taken_with_no_name_are_asked_about():
    welcome = begin(1)
    seven().press("Hint")
    assert "Is this your work" in welcome.press("Start", name="Tom").text
    assert "Hint 1" not in seven().text


@pytest.mark.parametrize("damaged", ["claims/*", "names/seat*", "learners/*"])
def test_a_damaged_record_of_who_is_who_is_told_of(damaged, work):
    begin(1)
    seven().answer("5")
    begin(1, "Mia").press("Yes, it is mine")
    for path in work.glob(damaged):
        path.write_text("{")
    assert "is damaged" in begin(1).text


def test_what_is_typed_after_i_am_not_mia_is_not_mias():
    begin(1, "Mia").press("I am not Mia")
    seven().answer("8,765")
    assert "Is this your work" in begin(1, "Mia").text
    assert not seven().card.attempted


def test_a_notebook_that_was_left_open_follows_the_next_learner():
    begin(2).press("Start", name="Mia")
    left_open = seven().answer("5")
    NOTEBOOK.clear()
    CardPage(pawlab.start(1)).press("I am not Mia").press("Start", name="Tom")
    assert "do it again" in left_open.answer("8,765").text
    assert left_open.box == ""
    begin(2, "Mia")
    assert attempts() == ["5"]


def test_a_second_mia_is_asked_and_gets_a_workbook_of_her_own():
    welcome = begin(1, "Mia")
    seven().answer("7")
    welcome.press("I am not Mia").press("Start", name="mia")
    assert "“Seven”" in welcome.text and not seven().card.attempted
    assert "first letter" in welcome.press("No, I am another Mia").text
    welcome.press("Start", name="Mia W")
    assert (welcome.card.name, seven().card.attempted) == ("Mia W", False)
    welcome.press("I am not Mia W").press("Start", name="MIA").press("Yes, it is mine")
    assert (welcome.card.name, seven().card.correct) == ("Mia", True)


def test_dana_and_dan_a_are_two_learners_on_the_computer_and_in_the_marks(tmp_path):
    (folder := tmp_path / "in").mkdir()
    for lesson, name, text in [(1, "Dana", "7"), (1, "Dan A", "5"), (2, "Dan A", "7")]:
        assert begin(lesson, name).card.name == name
        assert seven().box == ""
        seven().answer(text)
        pawlab.hand_in().save(folder)
    rows = [row for row in mark_folder(folder).rows() if row.question == "seven"]
    assert [(row.learner, row.lesson, row.result, row.note) for row in rows] == [
        ("Dan A", 1, "wrong", ""),
        ("Dan A", 2, "right", ""),
        ("Dana", 1, "right", ""),
    ]


def test_the_marks_follow_ids_through_a_corrected_name_and_between_namesakes(tmp_path, monkeypatch):
    (folder := tmp_path / "in").mkdir()
    for computer, first_name in [("a", "Mai"), ("b", "Mia")]:
        monkeypatch.setenv("PAWLAB_WORK", str(tmp_path / computer))
        begin(1).press("Start", name=first_name)
        seven().answer("7" if computer == "a" else "5")
        pawlab.hand_in().save(folder / f"{computer}1.json")
        begin(2).press("Correct my name").press("Change my name", name="Mia")
        seven().answer("7" if computer == "a" else "5")
        pawlab.hand_in().save(folder / f"{computer}2.json")
    found = [
        (one.name, [work.answers["seven", ""].result for work in one.works])
        for one in mark_folder(folder).learners
    ]
    assert sorted(found) == [("Mia", ["right", "right"]), ("Mia", ["wrong", "wrong"])]


def test_of_two_files_from_one_workbook_the_later_counts_however_short(tmp_path):
    (folder := tmp_path / "in").mkdir()
    begin(1, "Mia")
    for name, text in [("b", PARAGRAPH), ("a", "No.")]:
        CardPage(pawlab.ask(WHY)).send("draft", answer=text)
        pawlab.hand_in().save(folder / f"{name}.json")
    assert [row.latest for row in mark_folder(folder).typed_rows()] == ["No."]


def test_a_damaged_label_loses_no_workbook(work):
    begin(1, "Mia")
    seven().answer("7")
    next(work.glob("learners/*")).write_text("spoilt")
    begin(1, "Mia")
    assert seven().card.correct


def test_just_play_offers_each_learner_only_their_own_games():
    def just_play(*who):
        if who:
            begin(1, *who)
        new_kernel()
        return Page(pawlab.play_capers(bots=[], seed=3, die=[1]))

    def saved(board):
        return [row["label"].rpartition("from ")[2] for row in board.screen["saved"][:-1]]

    just_play().play("roll")
    just_play("Mia").play("roll", "flip 0")
    toms = just_play("Tom")
    assert toms.control("Continue saved game") is None
    assert saved(toms) == ["someone who gave no name"]
    mias = just_play("Mia")
    mias.use("Continue saved game")
    assert moves(mias.board.game) == ["roll", "flip 0"]


@pytest.mark.parametrize("choice, left", [("Use version 2", PARAGRAPH), ("Keep version 1", "k")])
def test_a_key_in_another_tab_erases_no_paragraph(choice, left):
    first, _, second = in_two_tabs(lambda: CardPage(pawlab.ask(WHY)))
    first.send("draft", answer=PARAGRAPH)
    second.send("draft", answer="k")
    assert second.box == "k" and PARAGRAPH in second.text
    begin(1)
    card = CardPage(pawlab.ask(WHY)).press(choice)
    assert card.box == first.send("look").box == left
    assert "version" not in card.text + first.text


def test_keep_in_another_tab_erases_no_paragraph():
    first, _, second = in_two_tabs(lambda: CardPage(pawlab.ask(WHY)))
    first.send("draft", answer=PARAGRAPH)
    assert "has just changed" in second.press("Keep my answer").text
    assert second.box == PARAGRAPH and "version" not in second.text
    assert "Kept" in second.press("Keep my answer").text


def test_a_diagram_that_was_changed_in_two_tabs_can_be_swapped_on_the_first_card():
    def sampler():
        return pawlab.diagrams.sampler([1, 2], flips=1, find=1)

    first, welcome, second = in_two_tabs(sampler)
    for _ in range(3):
        first._receive({"action": "try:1"})
    second._receive({"action": "try:1"})
    assert "another version" in second._controls.screen
    for choice, tries in [("Use version 2", 3), ("Use version 2", 1), ("Keep version 1", 1)]:
        welcome.press(choice)
        welcome = begin(1)
        assert sampler().tries == tries
    assert "version" not in welcome.text


@in_a_kernel
async def test_answers_given_after_a_sign_out_do_not_become_the_members(school):  # noqa: F811
    welcome = await joined(school, "Eva")
    pawlab.ask(QUESTION, answer="1/9")
    welcome.press("I am not Eva").press("Sign out")
    pawlab.ask(QUESTION, answer="1/512")
    welcome.press("I have a personal code").press("Go on", personal_code=code_of(school))
    await says(welcome, "Is this your work")
    assert answer() == "1/9"

    welcome.press("Yes, it is mine")
    await until(lambda: "1/512" in json.dumps(stored(school)))
    welcome.press("Other work here").press("Give number 1 back")
    await until(lambda: "1/512" not in json.dumps(stored(school)))
    assert (answer(), stored(school)[KEY]["count"]) == ("1/9", 1)


@in_a_kernel
async def test_a_personal_code_takes_nothing_from_a_namesake(school):  # noqa: F811
    school.join("Mia W")
    welcome = CardPage(pawlab.start(1, "Mia K"))
    pawlab.ask(QUESTION, answer="1/9")
    welcome.press("I am not Mia K").press("I have a personal code")
    welcome.press("Go on", personal_code=code_of(school), class_code=school.link)
    await says(welcome, "Hello, Mia W!")
    assert answer() is None and "Mia K" not in welcome.text
    welcome.press("I am not Mia W").press("Sign out").press("I am Mia K")
    assert answer() == "1/9"


@in_a_kernel
async def test_after_a_restore_late_joiners_come_back_and_a_newcomer_gets_nothing(school):  # noqa: F811
    backup = school.back_up()
    welcome = await joined(school, "Late")
    pawlab.ask(QUESTION, answer="1/9")
    await until(lambda: KEY in stored(school))
    code = code_of(school)
    welcome.press("I am not Late").press("Sign out")
    school.restore(backup)
    welcome = await joined(school, "Late")
    assert answer() is None and "Is this your work" not in welcome.text
    await until(lambda: KEY in stored(school, 2))
    assert [one.name for one in school.room.register.everyone()] == ["Late", "Late (2)"]
    assert stored(school).get(KEY, {"count": 0})["count"] == 0
    welcome.press("I am not Late").press("Sign out").press("I have a personal code")
    await says(welcome.press("Go on", personal_code=code), "Hello, Late (2)!")
    await says(welcome, SENT)
    assert answer() == "1/9"


@in_a_kernel
async def test_a_forgotten_member_waits_for_joining_to_open(school, monkeypatch):  # noqa: F811
    monkeypatch.setattr("pawlab.notebook.live_class._RETURN_EVERY", 0.2)
    backup = school.back_up()
    welcome = await joined(school, "Late")
    pawlab.ask(QUESTION, answer="1/9")
    school.restore(backup)
    school.room.database.keep(is_open=False)
    await says(welcome, "open joining")
    school.room.database.keep(is_open=True)
    await says(welcome, SENT)
    assert (answer(), stored(school)[KEY]["count"]) == ("1/9", 1)
