"""The optimal bot looks its flips up, and must make just those that the search values lowest."""

import random

import pytest

import pawlab
from pawlab import capers, memory
from pawlab.games.capers.solver import choices, search, solutions, source


@pytest.fixture(autouse=True)
def nothing_kept():
    choices._choices.cache_clear()
    yield
    choices._choices.cache_clear()


def views(games=12, **options):
    """Of games played well, badly and forgetfully."""
    chance = random.Random(1)
    for seed in range(games):
        game, sense = pawlab.new_game("capers", 1, seed, **options), chance.random()
        while not game.is_over:
            yield (view := game.view(memory=chance.choice([memory.Perfect(), memory.Recent(3)])))
            moves = capers.greedy(view) if chance.random() < sense else game.legal_moves
            game.play(chance.choice(moves))


def valued_lowest(view):
    values = capers.move_values(view)
    return [move for move, value in values.items() if value < min(values.values()) + search.TIE]


@pytest.mark.parametrize(
    ("options", "is_looked_up"),
    [
        ({"ranks": 5}, True),
        ({"ranks": 1}, True),
        ({"ranks": 4, "die": (1,)}, True),
        ({"ranks": 6, "copies": 2, "die": (3,)}, True),
        ({"ranks": 6, "copies": 1, "die": (2, 6)}, True),
        ({"ranks": 4, "jokers": 2}, True),
        ({"copies": [4, 1, 3, 2], "lucky_dog": False}, True),
        ({"ranks": 4, "copies": 2, "die": (1, 7)}, False),
    ],
)
def test_optimal_makes_every_best_flip_and_no_other(options, is_looked_up):
    for view in views(**options):
        assert capers.optimal(view) == valued_lowest(view)
    assert (choices._choices(view._options) is not None) == is_looked_up


def test_choices_are_stored_and_a_damaged_file_is_replaced(tmp_path, monkeypatch):
    def turns():
        choices._choices.cache_clear()
        return pawlab.simulate("capers", "optimal", 30, seed=1, ranks=4).turns.tolist()

    monkeypatch.setenv("PAWLAB_CACHE", str(tmp_path))
    monkeypatch.setattr(solutions, "CACHED_FROM", 0)
    first = turns()
    [path] = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:-1])
    assert turns() == first
    monkeypatch.delattr(choices, "sweep")
    assert turns() == first


def test_a_site_that_has_the_values_solves_nothing(monkeypatch):
    expected = [valued_lowest(view) for view in views(2, ranks=4)]
    monkeypatch.setattr(source, "elsewhere", lambda *asked: solutions.solve(*asked, False))
    monkeypatch.delattr(choices, "sweep")
    assert [capers.optimal(view) for view in views(2, ranks=4)] == expected


def test_the_search_keeps_only_so_much_and_forgetting_changes_no_value(monkeypatch):
    def kept():
        return sum(map(len, search._latest.stages.values()))

    monkeypatch.setattr(search, "_latest", None)
    expected, everything = [capers.move_values(view) for view in views(ranks=6)], kept()
    monkeypatch.setattr(search, "MOST_KEPT", 10)
    assert [capers.move_values(view) for view in views(ranks=6)] == expected
    assert kept() < everything / 2
