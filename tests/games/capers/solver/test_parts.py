import pytest

import pawlab
from pawlab.games.capers.solver import parts, solutions, source
from pawlab.games.capers.solver.model import Deck
from pawlab.games.capers.solver.parts import Parts, packed_parts
from pawlab.teacher.site import solved_games


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    monkeypatch.setattr(parts, "SIZE", 50)


@pytest.mark.parametrize("deck", [Deck(5, 3, (1, 2, 3)), Deck(6, 1, (2,)), Deck(1, 4, (1,))])
def test_the_parts_hold_every_value_that_a_game_can_reach_exactly(deck):
    values = solutions.solve(deck, "optimal", is_stored=False)
    found = Parts(deck, dict(packed_parts(deck, values)).__getitem__)
    for index, value in enumerate(values):
        has_seen_no_one = index % (deck.copies + 1) == deck.copies
        if has_seen_no_one or index > deck.opening:
            assert found.item(index) == value


@pytest.fixture
def site(monkeypatch, tmp_path):
    """A site of five ranks, and the names that its tab has asked for."""
    folder, asked = tmp_path / "solved", []

    def get(url):
        asked.append(name := url.removeprefix("site/"))
        return (folder / name).read_bytes()

    monkeypatch.setenv("PAWLAB_CACHE", str(tmp_path))
    monkeypatch.setattr(solved_games, "RANKS", 5)
    monkeypatch.setattr(solved_games, "_get", get)
    monkeypatch.setattr(source, "elsewhere", None)
    solved_games.write_solutions(folder)
    yield folder, asked
    solutions.solution.cache_clear()


def worked_out():
    solutions.solution.cache_clear()
    game = pawlab.new_game("capers", players=1, ranks=5, seed=3).play_out("greedy")
    turns = [pawlab.capers.expected_turns(name, ranks=5) for name in ("greedy", "optimal")]
    return repr(pawlab.review(game)), turns


def test_a_tab_fetches_only_some_parts_and_each_once(site, monkeypatch):
    (folder, asked), expected = site, worked_out()
    solved_games.use_solutions("site")
    monkeypatch.delattr(solutions, "sweep")
    assert worked_out() == expected
    assert 2 < len(asked) == len(set(asked)) < len(list(folder.iterdir())) / 4


@pytest.mark.parametrize("fault", [lambda path: path.unlink(), lambda path: path.write_text("<p>")])
def test_a_tab_solves_the_game_if_a_part_is_missing_or_spoiled(site, fault):
    (folder, asked), expected = site, worked_out()
    for path in folder.iterdir():
        fault(path)
    solved_games.use_solutions("site")
    assert worked_out() == expected
    assert len(asked) == 2
