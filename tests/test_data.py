"""Games, pools and results as rows, for pandas and for a spreadsheet."""

import csv
import sys
from pathlib import Path

import pandas as pd
import pytest

import pawlab
from pawlab import Experiment, FileError, OptionError, new_game, pool, share, simulate
from pawlab.games.dig.cards import COLORS
from pawlab.support.spreadsheets import write_csv
from tests.classes import NAMES, played, six_codes


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game


def tries(**learners):
    return pool([share(Experiment("gain", values), name) for name, values in learners.items()])


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


THINGS = {
    "capers": lambda: played(1, "capers", 2),
    "dig": lambda: played(1, "dig", 3),
    "new capers": lambda: new_game("capers"),
    "new dig": lambda: new_game("dig"),
    "games": lambda: pool([share(played(n, "dig", 2), f"Zoë, {n}") for n in (1, 2)]),
    "experiments": lambda: tries(Mia=[3, 4, 2], Tom=[2]),
    "empty pool": pool,
    "results": lambda: simulate("capers", ["easy", "hard"], 20, seed=1),
    "some unfinished": lambda: simulate("capers", "greedy", 40, seed=1, max_turns=9),
    "all unfinished": lambda: simulate("dig", ["easy", "easy"], 2, seed=1, max_turns=1),
}


@pytest.mark.parametrize("name", THINGS)
def test_the_file_needs_no_pandas_and_matches_the_frame(name, tmp_path, monkeypatch):
    thing = THINGS[name]()
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "pandas", None)
        with pytest.raises(pawlab.PawlabError, match=r"needs pandas.*to_csv"):
            thing.to_frame()
        path = thing.to_csv(str(tmp_path / "rows.csv"))
    assert path == tmp_path / "rows.csv"
    frame = thing.to_frame()
    frame = frame.reset_index() if frame.index.name else frame
    found = pd.read_csv(path)
    assert list(found) == list(frame)
    for column in frame:
        assert [None if pd.isna(cell) else cell for cell in found[column]] == [
            None if pd.isna(cell) or cell == "" else cell for cell in frame[column]
        ]


def test_the_rows_of_capers(tmp_path):
    game = new_game("capers", ["Mia", "Tom"], deal=[2, 1, 1, 2, 3, 3], rolls=[1, 1, 2], first=1)
    after(game, "roll", "flip 1", "roll", "flip 4", "roll")
    assert game.to_csv(tmp_path / "a.csv").read_text("utf-8-sig").splitlines() == [
        "move_number,turn,seat,player,move,kind,roll,spot,rank,cards_collected,lucky_dog,"
        "ends_turn,score,Mia score,Tom score",
        "1,1,1,Tom,roll,roll,1,,,0,False,False,0,0,0",
        "2,1,1,Tom,flip 1,flip,1,1,1,1,True,False,1,0,1",
        "3,1,1,Tom,roll,roll,1,,,0,False,False,1,0,1",
        "4,1,1,Tom,flip 4,flip,1,4,3,0,False,True,1,0,1",
        "5,2,0,Mia,roll,roll,2,,,0,False,False,0,0,1",
    ]
    game.undo()
    assert len(game.to_frame()) == 4


def test_the_rows_of_dig_follow_the_game():
    game = played(1, "dig", 3)
    frame = game.to_frame()
    scores = frame[[f"{name} score" for name in game.names]].to_numpy().tolist()
    assert scores == [list(game.after(n).scores) for n in frame.move_number]
    assert frame.bones_dropped.sum() == sum(map(len, game.view().dropped)) > 0
    for row, step in zip(frame.itertuples(), game.history, strict=True):
        assert (row.start, row.space) == (step.start, step.space)
        assert (row.dropped_color,) * row.bones_dropped == step.dropped
        assert row.cards_refilled == len(step.refills)


def test_no_row_tells_the_color_of_a_bone_that_was_dug_or_swapped(tmp_path):
    game = new_game("dig", seed=1)
    while not any(step.move.kind == "swap" for step in game.history):
        moves = game.legal_moves
        onto_bones = [m for m in moves if m.kind == "move" and m.target in game.view().bones]
        game.play(next(iter([m for m in moves if m.kind in ("dig", "swap")] + onto_bones)))
    assert game.to_frame().move.iloc[-1] == "swap"
    text = game.to_csv(tmp_path / "a.csv").read_text("utf-8-sig")
    assert [color for color in COLORS if color in text] == []


def test_unseen_cards_and_rolls_change_no_row():
    one = after(new_game("capers", deal=[2, 1, 1, 2], rolls=[1, 2]), "roll", "flip 0")
    other = after(new_game("capers", deal=[2, 2, 1, 1], rolls=[1, 3]), "roll", "flip 0")
    assert one.to_frame().equals(other.to_frame())


@pytest.mark.parametrize("name", ["capers", "dig"])
def test_an_empty_game_has_the_columns_and_types_of_a_whole_one(name):
    empty = new_game(name).to_frame()
    assert empty.empty
    assert empty.dtypes.equals(played(1, name, 2).to_frame().dtypes)


def test_an_empty_pool_has_only_headings():
    for empty in (pool(), pool("no codes here")):
        assert empty.to_frame().to_dict("list") == {"name": [], "group": [], "simulated": []}


def test_a_pooled_game_is_told_from_the_learners_seat():
    game = played(1, "capers", 2)
    code = share(game, "Tom", group="notes", seat=1)
    [row] = pool(code).to_frame().to_dict("records")
    won = [seat in game.winners for seat in (0, 1)]
    assert row == {
        "name": "Tom", "group": "notes", "simulated": False, "game": "capers", "seat": 1,
        "first": 0, "turns": game.turns, "score": game.scores[1], "won": won[1],
        "starter_won": won[0],
        "seat_0_player": "person", "seat_0_score": game.scores[0], "seat_0_won": won[0],
        "seat_1_player": "person", "seat_1_score": game.scores[1], "seat_1_won": won[1],
    }  # fmt: skip


def test_experiments_keep_every_try(tmp_path):
    path = tries(Mia=[3, 4], Tom=[2]).to_csv(tmp_path / "a.csv")
    assert path.read_text("utf-8-sig").splitlines() == [
        "name,group,simulated,experiment,tries,total,mean,try_1,try_2",
        "Mia,,False,gain,2,7,3.5,3,4",
        "Tom,,False,gain,1,2,2.0,2,",
    ]
    [row] = read(tries(Mia=[True, False]).to_csv(path))
    assert (row["try_1"], row["try_2"], row["mean"]) == ("1", "0", "0.5")


@pytest.mark.parametrize("like", [new_game("capers", 1), lambda: Experiment("coin", [True])])
def test_simulated_entries_say_so(like, tmp_path):
    rows = read(pawlab.simulated_class(like, 3).to_csv(tmp_path / "a.csv"))
    assert [row["simulated"] for row in rows] == ["True"] * 3


def test_names_stay_text_in_cells_and_headings(tmp_path):
    path = tmp_path / "a.csv"
    game = after(new_game("capers", ["=1+1", "a;@b"]), "roll")
    [row] = read(game.to_csv(path))
    assert (row["player"], list(row)[-2:]) == ("'=1+1", ["'=1+1 score", "a;'@b score"])
    assert game.to_frame().player[0] == "=1+1"
    names = [row["name"] for row in read(pool(six_codes()).to_csv(path))]
    assert names == [name.replace("=", "'=") for name in NAMES]
    [row] = read(simulate("capers", pawlab.Bot("greedy", name="+1"), 1, seed=-5).to_csv(path))
    assert (row["seed"], row["'+1 win"]) == ("'-5#game0", "1.0")


def test_negative_numbers_stay_numbers(tmp_path):
    path = write_csv(tmp_path / "a.csv", ["whole", "part", "text"], [(-3, -0.5, "-3")])
    assert read(path) == [{"whole": "-3", "part": "-0.5", "text": "'-3"}]


def test_a_seed_that_utf8_cannot_hold_is_still_written(tmp_path):
    [row] = read(simulate("capers", "greedy", 1, seed="\ud800").to_csv(tmp_path / "a.csv"))
    assert row["seed"] == r"\ud800#game0"


@pytest.mark.parametrize("name", ["new dig", "empty pool", "results"])
def test_work_is_never_replaced(name, tmp_path):
    thing = THINGS[name]()
    work = [tmp_path / "lesson.ipynb", tmp_path / "bot.PY"]
    for path in work:
        path.write_text("mine")
    (link := tmp_path / "link.csv").symlink_to(work[0])
    for path in (*work, link):
        with pytest.raises(FileError, match="could destroy your work"):
            thing.to_csv(path)
    assert [path.read_text() for path in work] == ["mine", "mine"]
    with pytest.raises(OptionError, match="must be text"):
        thing.to_csv(None)


def test_a_failed_write_leaves_the_earlier_file(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "a.csv").write_text("earlier")
    monkeypatch.setattr(Path, "replace", full)
    with pytest.raises(FileError, match="No space"):
        new_game("dig").to_csv(path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "earlier")
