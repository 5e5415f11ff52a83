from concurrent.futures import ThreadPoolExecutor

import pytest

from pawlab import capers
from pawlab.games.capers.solver import solutions
from pawlab.games.capers.solver.model import Deck

TURNS = pytest.approx(2.356340836)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty cache that takes even tiny decks, and no memory of earlier solves."""
    monkeypatch.setenv("PAWLAB_CACHE", str(tmp_path / "new" / "cache"))
    monkeypatch.setattr(solutions, "CACHED_FROM", 0)
    monkeypatch.setattr(solutions, "solution", solutions.solution.__wrapped__)
    return tmp_path / "new" / "cache"


def solve(strategy="optimal", **options):
    return capers.expected_turns(strategy, ranks=3, **options)


@pytest.mark.parametrize("strategy", ["greedy", "optimal"])
def test_a_solved_game_is_loaded_and_not_solved_again(folder, monkeypatch, strategy):
    first = solve(strategy)
    monkeypatch.delattr(solutions, "sweep")
    assert solve(strategy, die=(3, 1, 2)) == first


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-8],
        lambda data: data + b"more",
        lambda data: data[:999] + bytes([data[999] ^ 1]) + data[1000:],
        lambda data: bytes(len(data)),
    ],
)
def test_a_damaged_file_is_replaced(folder, damage):
    solve()
    [path] = folder.iterdir()
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert solve() == TURNS
    assert path.read_bytes() == whole


def test_another_dies_file_is_not_believed(folder):
    solve(die=[1])
    next(folder.iterdir()).rename(solutions.path_for(Deck(3, 4, (1, 2, 3)), "optimal"))
    assert solve() == TURNS


def test_another_version_has_its_own_file(folder, monkeypatch):
    solve()
    monkeypatch.setattr(solutions, "VERSION", solutions.VERSION + 1)
    solve()
    assert len(list(folder.iterdir())) == 2


def test_a_file_in_the_folders_place_does_no_harm(folder):
    folder.parent.write_text("mine")
    assert solve() == TURNS
    assert folder.parent.read_text() == "mine"


def test_a_folder_in_the_files_place_does_no_harm(folder):
    solutions.path_for(Deck(3, 4, (1, 2, 3)), "optimal").mkdir(parents=True)
    assert solve() == TURNS
    assert len(list(folder.iterdir())) == 1


def test_a_read_only_cache_does_no_harm(folder, monkeypatch):
    def refuse(*args, **kwargs):
        raise PermissionError(13, "Permission denied")

    # Permission bits would not stop a test that runs as root.
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.open", refuse)
        assert solve() == TURNS
    assert not list(folder.iterdir())


def test_thirty_at_once_leave_one_whole_file(folder):
    with ThreadPoolExecutor(30) as pool:
        assert list(pool.map(solve, ["optimal"] * 30)) == [TURNS] * 30
    assert len(list(folder.iterdir())) == 1
    assert solutions.load(Deck(3, 4, (1, 2, 3)), "optimal") is not None
