import json
import os
import pickle
import stat
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pawlab import FileError, OptionError, load_game, new_game
from pawlab.games.engine.save_format import MAX_BYTES

# These files must open in every release. Add new ones; never change these.
CAPERS = Path(__file__).parents[2] / "released/v0_1/saves/capers_v1.json"
DIG = CAPERS.with_name("dig_v1.json")


def test_a_version_1_save_of_capers_opens_in_the_middle_of_a_roll():
    game = load_game(CAPERS)
    view = game.view()
    assert (game.names, game.first, game.player) == (("Zoë", "Tom", "美咲"), 1, 1)
    assert (view.scores, view.face_up, view.roll, view.flips_left) == ((2, 2, 0), {14: 4}, 2, 1)
    assert (len(game.history), view.remembered[24], view.die) == (25, 6, (1, 2, 3, 3))
    for _ in range(40):
        game.play(game.legal_moves[0])
    rolls_to_come = [step.roll for step in game.history[25:] if step.move == "roll"]
    assert rolls_to_come == [3, 3, 3, 1, 1, 2, 3, 3, 2, 3, 3, 3]


def test_a_version_1_save_of_dig_opens_in_the_middle_of_a_swap():
    game = load_game(DIG)
    view = game.view()
    assert (game.seed, game.first, game.player, game.scores) == ("7B/0", 2, 1, (9, 11, 14))
    assert (view.hand, view.found) == (("green", "yellow", "purple"), "purple")
    assert (view.dogs, view.remembered) == ((7, 5, 4), {4: "purple"})
    assert view.bowls == {"green": 1, "red": 2, "blue": 3, "yellow": 6, "purple": 7}
    assert game.legal_moves == ("swap yellow", "swap green", "swap purple")


@pytest.mark.parametrize("fixture", [CAPERS, DIG])
def test_saving_again_only_adds_who_plays(fixture, tmp_path):
    again = load_game(fixture).save(tmp_path / "again.json").read_text("ascii").splitlines()
    assert again.pop(5) == '  "played_by": ["person", "person", "person"],'
    assert again == fixture.read_text("ascii").splitlines()


def from_record(record):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.json").write_text(json.dumps(record))
        return load_game(Path(folder, "game.json"))


def test_a_save_rests_on_its_deal_and_rolls_and_not_on_its_seed():
    game, reseeded = load_game(CAPERS), from_record(json.loads(CAPERS.read_text()) | {"seed": 1})
    assert (reseeded.peek(), reseeded.history) == (game.peek(), game.history)


def test_prepared_rolls_that_are_still_to_come_are_saved(tmp_path):
    game = new_game("capers", seed=1, die=range(1, 31), rolls=[17])
    assert load_game(game.save(tmp_path / "game.json")).play("roll").roll == 17


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_save_opens_after_an_editor_saved_it_again(encoding, newline, tmp_path):
    text = json.dumps(json.loads(DIG.read_text()), indent=4, sort_keys=True, ensure_ascii=False)
    path = tmp_path / "edited.json"
    path.write_text(text, encoding, newline=newline)
    assert load_game(path).view() == load_game(DIG).view()


def edited(**changes):
    record = json.loads(CAPERS.read_text()) | changes
    return json.dumps({key: value for key, value in record.items() if value is not ...}).encode()


CAUSES = {
    "is empty": b" \r\n",
    "is not JSON": b"PK\x03\x04\xff\xfe\x00",
    "is not JSON, so": b"[" * 100_000,
    "is a notebook": b'{"cells": [], "nbformat": 4}',
    "is some other kind of JSON file": b"[1, 2]",
    "cut short or broken at line 6": b"\n".join(CAPERS.read_bytes().splitlines()[:6]),
    "saved by a newer pawlab (format 2,": edited(version=2, moves={}),
    "its version is None": edited(version=...),
    "it has no 'deal'": edited(deal=...),
    "its 'moves' cannot be 'roll'": edited(moves="roll"),
    "there is no game called 'chess'": edited(game="chess"),
    "its move 2, 'roll', cannot be played": edited(moves=["roll", "roll"]),
    "its 'played_by' must hold a word for each": edited(played_by=["person", 1, "hard"]),
    "a word for each player, not ['person']": edited(played_by=["person"]),
    "its 'rolls' are too few": edited(rolls=[], moves=["roll"]),
    "a deal needs every number": edited(deal=[1, 1, 3]),
    "its options cannot hold 'seed'": edited(options={"seed": 1}),
    "damaged: K-9 Capers has no option 'aces'": edited(options={"aces": 2}),
}


@pytest.mark.parametrize("cause", CAUSES)
def test_a_bad_file_is_named_with_its_cause(cause, tmp_path):
    path = tmp_path / "bad.json"
    path.write_bytes(CAUSES[cause])
    with pytest.raises(FileError) as refusal:
        load_game(path)
    assert str(refusal.value).startswith(str(path))
    assert cause in str(refusal.value)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


@settings(max_examples=150)
@given(st.sampled_from([CAPERS, DIG]), st.data(), ANY_JSON)
def test_any_value_in_any_place_either_opens_or_is_a_file_error(fixture, data, value):
    record = json.loads(fixture.read_text())
    holder = data.draw(
        st.sampled_from([record, *(part for part in record.values() if type(part) in (list, dict))])
    )
    holder[data.draw(st.sampled_from(list(holder) if type(holder) is dict else [0, -1]))] = value
    try:
        game = from_record(record)
    except FileError as refusal:
        assert len(str(refusal)) < 400
    else:
        assert len(game.history) == len(record["moves"])


def test_a_missing_an_oversized_and_a_misnamed_file(tmp_path):
    new_game("dig").save(tmp_path / "game.json")
    with pytest.raises(FileError, match=r"did you mean 'game\.json'"):
        load_game(tmp_path / "gaem.json")
    with pytest.raises(FileError, match="is a folder"):
        load_game(tmp_path)
    os.truncate(tmp_path / "game.json", MAX_BYTES + 1)
    with pytest.raises(FileError, match="the limit is 20 MB"):
        load_game(tmp_path / "game.json")


@pytest.mark.parametrize("name", [None, 3, "", "a\0b", "\ud800"], ids=ascii)
def test_a_path_must_be_a_possible_name(name):
    for use in (load_game, new_game("dig").save):
        with pytest.raises(OptionError, match="A file's name must be text"):
            use(name)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("missing/game.json", "does not exist"), (".", "is a folder"), ("a.IPYNB", "your work")],
)
def test_saving_in_the_wrong_place_writes_nothing(name, cause, tmp_path):
    with pytest.raises(FileError, match=cause):
        new_game("dig").save(tmp_path / name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("failure", "seen"),
    [(OSError(28, "No space left on device"), FileError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_save_leaves_the_old_one_whole(failure, seen, tmp_path, monkeypatch):
    def fail(descriptor):
        raise failure

    path = new_game("dig", seed=1).save(tmp_path / "game.json")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(seen):
        new_game("dig", seed=2).save(path)
    assert load_game(path).seed == 1
    assert list(tmp_path.iterdir()) == [path]


def test_a_save_does_not_reach_a_notebook_through_a_link(tmp_path):
    notebook = tmp_path / "lesson.ipynb"
    notebook.write_text("{}")
    try:
        (tmp_path / "game.json").symlink_to(notebook)
    except OSError:
        pytest.skip("Windows lets few users make a link.")
    with pytest.raises(FileError, match="could destroy your work"):
        new_game("dig").save(tmp_path / "game.json")
    assert notebook.read_text() == "{}"


def test_a_read_only_save_is_not_replaced(tmp_path, monkeypatch):
    path = new_game("dig", seed=1).save(tmp_path / "game.json")
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # chmod does not stop root.
    with pytest.raises(FileError, match="is read-only"):
        new_game("dig", seed=2).save(path)
    assert load_game(path).seed == 1


@pytest.mark.skipif(os.name == "nt", reason="needs links, pipes and permissions")
def test_saving_keeps_links_pipes_and_permissions(tmp_path):
    path = new_game("dig", seed=1).save(tmp_path / "game.json")
    path.chmod(0o600)
    (tmp_path / "link.json").symlink_to(path)
    new_game("dig", seed=2).save(tmp_path / "link.json")
    assert (load_game(path).seed, stat.S_IMODE(path.stat().st_mode)) == (2, 0o600)
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(FileError, match="a device"):
        new_game("dig").save(tmp_path / "pipe")


def test_a_nameless_player_is_still_spoken_to_in_a_save_a_pickle_and_a_view(tmp_path):
    game = new_game("capers", ["You", "Young"], rolls=[1])
    game.play("roll")
    path = game.save(tmp_path / "you.json")
    assert json.loads(path.read_text())["players"] == ["You", "Young"]
    for same in (game, load_game(path), pickle.loads(pickle.dumps(game))):
        assert (repr(same.names), repr(same.history)) == ("('You', 'Young')", "Turn 1: You roll 1.")
    assert "You need the 1" in repr(pickle.loads(pickle.dumps(game.view("You"))))
