"""Nothing that a learner does is lost, mixed up with another's, or written over."""

import json
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

import pawlab
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.questions import Number, Prediction
from pawlab.support import hosts
from pawlab.support.errors import FileError
from pawlab.teacher.marking.marks import mark_folder
from pawlab.workbook.stores import FolderStore, MemoryStore
from tests.widgets.cards.conftest import CardPage, new_kernel
from tests.widgets.conftest import Page

SEVEN = Number("seven", "?", answer=7, hints=["Up.", "Down."])
GUESS = Prediction("guess", "?")


def begin(*arguments):
    new_kernel()
    return CardPage(pawlab.start(*arguments))


def seven():
    return CardPage(pawlab.ask(SEVEN))


def table(**options):
    return Page(pawlab.play_capers(**{"bots": [], "ranks": 2, "seed": 1} | options))


def finish(page):
    while not page.board.game.is_over:
        page.play(pawlab.Bot("greedy").choose(page.board.game))


def moves(game):
    return list(map(str, game.history))


def handed_in():
    return json.loads(pawlab.hand_in().save().read_text())


def test_everything_comes_back_in_a_new_kernel():
    first = begin(1).press("Start", name="Mia", class_code="9B")
    before = seven().answer("5").press("Hint").send("draft", answer="6 or").screen
    pawlab.predict(GUESS, "3")
    pawlab.share(pawlab.Experiment("tries", [True, False]))
    board = table()
    finish(board)
    board.use("New game")
    board.play("roll")
    board.use("Show odds", True)

    again = begin(1)
    assert (again.card.name, again.card.class_code, again.card.seed) == (
        "Mia",
        "9B",
        first.card.seed,
    )
    assert seven().screen | {"serial": 0} == before | {"serial": 0}
    assert pawlab.prediction("guess") == "3"
    restored = table()
    assert moves(restored.board.game) == moves(board.board.game) == ["roll"]
    assert list(map(moves, restored.board.finished_games)) == [moves(board.board.finished_games[0])]
    assert restored.control("Game 2: 0 turns played")
    assert restored.control("Show odds")["value"]
    assert restored.control("Continue") is None
    restored.use("New game")
    assert restored.board.game.seed not in (1, board.board.game.seed)
    assert handed_in()["tries"][0]["experiment-tries"]["latest"] == [True, False]
    assert begin(2).card.name == "Mia"


@pytest.mark.parametrize("play", [pawlab.play_capers, pawlab.play_dig])
def test_a_table_with_bots_and_no_seed_comes_back(play):
    begin(1, "Mia")
    board = Page(play())
    board.use("Opponent", "easy")
    for _ in range(6):
        board.play(pawlab.Bot("random").choose(board.board.game))
        board.let_bots_play()
    begin(1)
    again = play().game
    assert (again.names, again.seed) == (("You", "Easy bot"), board.board.game.seed)
    assert moves(again) == moves(board.board.game)


def test_twin_tables_keep_their_own_games():
    begin(1, "Mia")
    table()
    table().play("roll")
    begin(1)
    assert [moves(table().board.game) for _ in range(3)] == [[], ["roll"], []]


def test_a_prepared_game_is_caught_up_and_undo_stops_where_it_began():
    def prepared(spot):
        game = pawlab.new_game("capers", 1, seed=4, die=[1])
        for move in ("roll", f"flip {spot}"):
            game.play(move)
        return game

    begin(1, "Mia")
    Page(pawlab.play_capers(game=prepared(0))).play("roll")
    begin(1)
    assert len(pawlab.play_capers(game=prepared(1)).game.history) == 2
    given = prepared(0)
    board = Page(pawlab.play_capers(game=given))
    assert board.board.game is given
    assert board.control("New game") is None
    assert moves(given) == ["roll", "flip 0", "roll"]
    board.use("Undo")
    assert not board.control("Undo")["enabled"]


def test_a_slip_on_new_game_can_be_taken_back_even_after_a_restart():
    begin(1, "Mia")
    board = table()
    board.play("roll")
    board.use("New game")
    begin(1)
    board = table()
    board.use("Continue saved game")
    assert moves(board.board.game) == ["roll"]


def test_a_lessons_table_lists_its_games_and_keeps_their_help_and_order():
    begin(1, "Mia")
    board = table(ranks=1)
    board.use("Hint")
    for _ in range(2):
        board.play("roll", "flip 0")
        board.use("New game")
    seeds = [game.seed for game in board.board.finished_games]
    assert board.board.all_games == [*board.board.finished_games, board.board.game]
    begin(1)
    board = table(ranks=1)
    *_, first = (row for row in board.screen["saved"] if row["action"])
    assert first["label"] == "Open: You with ranks=1, finished in 1 turn, just now, from this board"
    board.send("continue", first["value"])
    games = board.board.finished_games
    assert [game.seed for game in games] == seeds
    assert [pawlab.review(game).memory is None for game in games] == [True, False]


def test_a_workbook_that_noted_help_outside_the_save_still_counts_it(work):
    begin(1, "Mia")
    table().play("roll", "flip 0")
    [file] = work.rglob("table-*.json")
    file.write_text(file.read_text().replace('"was_reminded": false', '"was_reminded": true'))
    begin(1)
    assert pawlab.review(table().board).memory is None


def test_a_lessons_board_gives_way_to_the_one_that_takes_its_games():
    begin(1, "Mia")
    old = table(die=[1])
    old.play("roll")
    old.board._page = "before a reload"
    new = table(die=[1])
    new.play("flip 0")
    old.send("move", "flip 1")
    assert "Run All Cells" in old.screen["message"]
    begin(1)
    assert moves(table(die=[1]).board.game) == ["roll", "flip 0"]


def test_moves_made_by_a_cell_leave_no_time_in_the_record():
    begin(1, "Mia")
    table().board.game.play("roll")
    [kept] = [it for key, it in handed_in()["tries"][0].items() if key.startswith("table")]
    assert set(kept["games"][0]) == {"save", "is_over"}


def test_work_done_before_the_name_is_kept_and_its_board_plays_on():
    begin(1)
    seven().answer("7")
    table().play("roll")
    welcome = begin(1)
    board = table()
    welcome.press("Start", name="Mia").press("Yes, it is mine")
    assert "not caught up" not in welcome.text
    board.play("flip 0")
    begin(1, "Mia")
    assert seven().card.correct
    assert moves(table().board.game) == ["roll", "flip 0"]
    begin(1, "Tom")
    assert not seven().card.attempted


def test_nameless_work_joins_what_a_returning_learner_has(work):
    begin(1, "Mia")
    seven().answer("5")
    shutil.rmtree(work / "names")
    welcome = begin(1)
    seven().answer("7")
    welcome.press("Start", name=" mia ").press("Yes, it is mine")
    assert "no name on it" in welcome.text
    welcome.press("Yes, it is mine")
    assert "not caught up" in welcome.text
    attempts = handed_in()["tries"][0]["answer-seven"]["attempts"]
    assert [attempt["answer"] for attempt in attempts] == ["5", "7"]


def test_two_learners_share_a_computer():
    welcome = begin(1, "Mia")
    question, board = seven().answer("7"), table()
    board.play("roll")
    late = {"action": "draft", "typed": {"answer": "Mia's"}, "stamp": question.screen["stamp"]}
    welcome.press("I am not Mia").press("Start", name="Tom")
    question.card._receive(late)
    assert (question.box, question.screen["badge"]) == ("", "")
    board.send("move", "flip 0")
    assert "Run All Cells" in board.screen["message"]
    question.answer("3")
    welcome = begin(1)
    assert (welcome.card.name, seven().box, moves(table().board.game)) == ("Tom", "3", [])
    welcome.press("I am not Tom").press("I am Mia")
    begin(1)
    assert (seven().box, moves(table().board.game)) == ("7", ["roll"])


@pytest.mark.parametrize("name", ["../..", "CON", "a/b", "李明", "é" * 60, "names"])
def test_any_name_gets_a_folder_of_its_own(name, work, tmp_path):
    begin(name, name)
    CardPage(pawlab.ask(Number(name, "?", answer=7))).answer("7")
    assert list(tmp_path.iterdir()) == [work]
    assert begin(name).card.name == name
    assert pawlab.ask(Number(name, "?", answer=7)).correct


def test_a_corrected_name_takes_every_lesson_along():
    begin(1, "Tom")
    for lesson in (1, 2):
        welcome = begin(lesson, "Mai")
        seven().answer("7")
    welcome.press("Correct my name").press("Change my name", name="Tom")
    assert "has a workbook here already" in welcome.text
    welcome.press("Change my name", name="Mia")
    assert (begin(1).card.name, seven().card.correct, handed_in()["name"]) == ("Mia", True, "Mia")
    begin(1, "Mai")
    assert not seven().card.attempted


def test_starting_again_is_asked_twice_and_the_first_try_stays_on_record():
    welcome = begin(1, "Mia")
    seed, question = welcome.card.seed, seven().answer("5")
    table(seed=seed).play("roll")
    welcome.send("again").press("Start this lesson again").press("No, keep going")
    assert question.box == "5"
    welcome.press("Start this lesson again").press("Yes, start again")
    assert question.box == ""
    assert begin(1).card.seed == welcome.card.seed != seed
    first, second = handed_in()["tries"]
    [kept] = [fields for key, fields in first.items() if key.startswith("table")]
    assert (kept["games"][0]["save"]["moves"], list(second)) == (["roll"], ["asks", "start"])


def test_one_lesson_open_twice_loses_no_attempt_and_no_game():
    begin(1, "Mia")
    question, board = seven(), table(die=[1])
    NOTEBOOK.clear()  # A second kernel, while the first one's widgets live on.
    pawlab.start(1)
    board.send("shown", view="a page")
    board.board._replaced = True
    twin, twin_board = seven(), table(die=[1])
    question.answer("1")
    twin.answer("2")
    question.answer("3")
    board.play("roll", "flip 0")
    twin_board.play("roll", "flip 1")
    [documents] = handed_in()["tries"]
    assert [one["answer"] for one in documents["answer-seven"]["attempts"]] == ["1", "2", "3"]
    [kept] = [fields for key, fields in documents.items() if key.startswith("table")]
    games = [game["save"]["moves"] for game in (*kept["games"], *kept["set_aside"])]
    assert games == [["roll", "flip 1"], ["roll", "flip 0"]]
    begin(1)
    again = table(die=[1])
    again.use("Continue: You with ranks=2 and die=(1,), turn 1, just now, from another window")
    assert moves(again.board.game) == ["roll", "flip 0"]
    assert [row["action"] for row in again.screen["saved"]] == ["continue", ""]


def test_another_notebook_follows_a_corrected_name_and_a_new_start(work):
    begin(2, "Mai")
    question, board = seven(), table()
    NOTEBOOK.clear()  # A second kernel, while the first one's widgets live on.
    CardPage(pawlab.start(1)).press("Correct my name").press("Change my name", name="Mia")
    question.answer("5")
    board.play("roll")
    assert question.card._lesson.learner.name == "Mia"
    welcome = CardPage(pawlab.start(2))
    assert seven().box == "5"
    assert handed_in()["tries"][0].keys() > {"start", "answer-seven"}
    welcome.press("Start this lesson again").press("Yes, start again")
    assert "do it again" in question.answer("7").text
    question.answer("7")
    begin(2)
    assert seven().box == "7"


def test_a_bad_file_goes_along_with_a_corrected_name(work):
    begin(1, "Mai")
    seven().answer("5")
    next(work.rglob("answer*")).write_text("spoilt")
    begin(1).press("Correct my name").press("Change my name", name="Mia")
    assert "is damaged" in begin(1).text
    assert [file.read_text() for file in work.rglob("answer*")] == ["spoilt"]


def test_a_card_stays_with_its_own_lesson():
    begin(1, "Mia")
    question = seven()
    pawlab.start(2)
    question.answer("7")
    assert not seven().card.attempted
    begin(1)
    assert seven().card.correct


def swapped(old, new):
    return lambda data: data.replace(old, new, 1)


DAMAGE = {
    "cut short": (lambda data: data[:60], "is damaged"),
    "empty": (lambda data: b"", "is damaged"),
    "another shape": (swapped(b'\n "seed": ', b'\n "seed": null, "was": '), "is damaged"),
    "newer": (swapped(b'"version": 1', b'"version": 2'), "newer pawlab"),
}


@pytest.mark.parametrize("kind", ["answer", "table", "start"])
@pytest.mark.parametrize("spoil, words", DAMAGE.values(), ids=DAMAGE)
def test_a_bad_file_is_told_of_and_left_alone(kind, spoil, words, work):
    seed = begin(1).press("Start", name="Mia").card.seed
    seven().answer("5")
    table().play("roll")
    [file] = work.rglob(f"{kind}*.json")
    file.write_bytes(spoilt := spoil(file.read_bytes()))
    for answer in ("6", "7"):
        welcome = begin(1)
        assert words in welcome.text
        assert welcome.card.seed == seed
        seven().answer(answer)
        board = table()
        board.play(board.board.game.legal_moves[0])
    assert file.read_bytes() == spoilt
    begin(1)
    assert seven().card.correct
    assert len(table().board.game.history) == (2 if kind == "table" else 3)
    assert handed_in()["damaged_files"] == 1


def test_a_game_that_cannot_be_played_is_told_of_and_left_alone(work):
    begin(1, "Mia")
    table().play("roll")
    [file] = work.rglob("table*.json")
    file.write_text(spoilt := file.read_text().replace('"roll"', '"flip 99"'))
    begin(1)
    board = table()
    board.play("roll")
    assert "is damaged" in board.screen["panel"][0]["label"]
    assert file.read_text() == spoilt


def test_an_unwritable_workbook_is_told_of_and_catches_up(work):
    work.write_text("in the way")
    welcome, question, board = begin(1, "Mia"), seven().answer("7"), table()
    board.play("roll")
    for text in (
        welcome.text,
        question.text,
        json.dumps(board.screen),
        repr(pawlab.check(SEVEN, 7)),
    ):
        assert "not being saved" in text
    assert handed_in()["tries"][0]["answer-seven"]["count"] == 1
    assert work.read_text() == "in the way"
    work.unlink()
    assert "not being saved" not in question.press("Hint").text
    begin(1, "Mia")
    assert (seven().card.correct, moves(table().board.game)) == (True, ["roll"])


def test_work_that_was_out_of_reach_at_the_start_is_not_written_over(work, monkeypatch):
    def refuse(self, folder):
        raise FileError("The drive is away.")

    begin(1, "Mia")
    seven().answer("7")
    with monkeypatch.context() as patch:
        patch.setattr(FolderStore, "names", refuse)
        begin(1, "Mia")
        question = seven()
    assert "not being saved" in question.answer("1").text
    begin(1)
    assert seven().box == "7"


def test_a_folder_deleted_in_the_lesson_is_written_again(work):
    begin(1, "Mia")
    seven().answer("7")
    shutil.rmtree(work)
    pawlab.hand_in()
    begin(1, "Mia")
    assert seven().card.correct


def test_another_store_takes_the_folders_place(tmp_path):
    store = MemoryStore()
    for expected in ("", "7"):
        new_kernel()
        NOTEBOOK.use_store(store)
        welcome = CardPage(pawlab.start(1))
        assert seven().box == expected
        seven().answer("7")
        if not expected:
            welcome.press("Start", name="Mia").press("Yes, it is mine")
    assert list(tmp_path.iterdir()) == []
    assert handed_in()["id"]


def test_a_worked_copy_saves_nothing(tmp_path):
    for _ in range(2):
        pawlab.start(1, "Ada", save=False)
        assert not seven().card.attempted
        seven().answer("7")
        table().play("roll")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["Ms Vega", None])
def test_a_teachers_work_does_not_go_with_the_folder(name, tmp_path, monkeypatch):
    (mine := tmp_path / "mine").mkdir()
    monkeypatch.chdir(mine)
    monkeypatch.delenv("PAWLAB_AUTOSAVES")
    table().play("roll")
    begin(1, name)
    seven().answer("7")
    Path("lesson.ipynb").touch()
    subprocess.run(["git", "init", "-q"], check=True)
    assert subprocess.check_output(["git", "add", "-n", "."], text=True) == "add 'lesson.ipynb'\n"

    monkeypatch.chdir(shutil.copytree(mine, tmp_path / "copy"))
    assert "Vega" not in begin(1).text
    assert not seven().card.attempted
    monkeypatch.chdir(mine.rename(tmp_path / "renamed"))
    begin(1)
    assert seven().card.correct


@pytest.mark.parametrize("is_colab", [False, True])
def test_changing_folder_leaves_the_work_behind_only_on_colab(is_colab, tmp_path, monkeypatch):
    monkeypatch.setattr(hosts, "shell", lambda: SimpleNamespace(starting_dir=str(tmp_path)))
    monkeypatch.setattr(hosts, "colab_output", lambda: is_colab or None)
    begin(1, "Mia")
    seven().answer("7")
    table().play("roll")
    Path("data").mkdir()
    monkeypatch.chdir("data")
    begin(1, "Mia")
    assert seven().card.correct != is_colab
    assert moves(table().board.game) == ([] if is_colab else ["roll"])
    assert Path("pawlab-work").exists() == is_colab


def test_a_workbook_and_a_hand_in_of_version_1_open_whole(work):
    """`version_1/` is never edited."""
    stored = Path(__file__).with_name("version_1")
    shutil.copytree(stored, work)
    welcome = begin(1, "Zoë", "9B")
    board = pawlab.play_capers(bots=[], die=[1], seed=welcome.card.seed)
    answers = [pawlab.ask(name).answer for name in ("find_a_one", "mias_share", "shiny_stickers")]
    assert welcome.screen["notes"] == []
    assert moves(board.game) == ["roll", "flip 7"]
    assert answers == ["about 20%", "3 in 20", "Ten packs are too few."]
    [row] = [row for row in mark_folder(stored).rows() if row.question == "mias_share"]
    assert row[:8] == (
        "Zoë",
        "9B",
        1,
        row.question,
        "right",
        2,
        1,
        "Finds are compared with misses",
    )


def test_a_diagram_in_another_notebook_follows_a_corrected_name(work):
    def sampler():
        return pawlab.diagrams.sampler([1, 2], flips=1, find=1)

    begin(2, "Mai")
    diagram, question = sampler(), seven()
    NOTEBOOK.clear()  # A second kernel, while the first one's widgets live on.
    CardPage(pawlab.start(1)).press("Correct my name").press("Change my name", name="Mia")
    diagram._receive({"action": "try:1"})
    question.answer("7")
    assert question.card._lesson.learner.name == "Mia"
    begin(2)
    assert (sampler().tries, seven().card.correct) == (1, True)
