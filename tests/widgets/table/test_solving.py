"""The expert at a table, and the solve that a table or a review offers."""

import json

import pytest

import pawlab
from pawlab import capers
from pawlab.games.capers.solver import duels
from pawlab.games.engine.game import state_of
from pawlab.widgets.board import public, solve_offer
from pawlab.widgets.board.replay import ReviewPresenter


@pytest.fixture
def slow(tmp_path, monkeypatch):
    """Every deck counts as a long solve, a slice is one layer, and nothing is solved yet."""
    monkeypatch.setenv("PAWLAB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(duels, "QUICK", 0)
    monkeypatch.setattr(duels, "_solved", {})
    monkeypatch.setattr(solve_offer, "_SLICE", 0)
    return tmp_path / "cache"


def played(**options):
    return pawlab.simulate("capers", ["easy", "hard"], 1, 1, **options).game(0)


def review_board(game):
    return public._board(ReviewPresenter(pawlab.review(game)))


def finish(table, shown):
    while not table.game.is_over:
        shown.let_bots_play()
        if not table.game.is_over:
            shown.play(pawlab.Bot("greedy").choose(table.game))


def test_nothing_solves_the_standard_game_unasked(page, monkeypatch):
    monkeypatch.delattr(duels, "sweeping")
    table = pawlab.play_capers(bots=["expert"], first=1)
    shown = page(table)
    shown.send("tick")
    assert shown.screen["wait"] is None
    assert not table.game.history
    assert "about a minute" in shown.screen["message"]
    shown.use("Play the hard bot instead")
    assert table.game.names == ("You", "Hard bot")
    finish(table, shown)
    shown.use("Review this game")
    assert shown.control("Solve the game")
    assert "pawlab.review(game, solve=True)" in repr(pawlab.review(table))


def test_a_table_solves_in_slices_and_then_the_expert_plays(page, slow):
    table = pawlab.play_capers(bots=["expert"], first=1, ranks=2, seed=1)
    shown = page(table)
    shown.use("Solve the game")
    shown.send("tick")
    shown.use("Stop")
    assert shown.screen["wait"] is None
    assert not slow.exists()
    shown.use("Solve the game")
    shares, versions = [], []
    while bar := shown.control("Solving the game"):
        shares.append(bar["value"])
        versions.append(shown.screen["version"])
        shown.send("tick")
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, pytest.approx(1))
    assert len(set(versions)) == len(versions) > 5
    assert not table.game.history
    finish(table, shown)
    assert not any(swing.my_choice for swing in pawlab.review(table, 1).swings)


def test_a_review_offers_the_solve_and_later_ones_find_it_in_the_cache(page, slow, monkeypatch):
    game = played(ranks=3)
    first, second = page(review_board(game)), page(review_board(game))
    assert first.control("Move")["kind"] == "slider"
    first.use("Solve the game")
    first.let_bots_play()
    second.use("Back")
    for shown in (first, second):
        assert shown.control("Move")["kind"] == "chart"
        assert not shown.control("Solve the game")
    duels._solved.clear()
    monkeypatch.delattr(duels, "sweeping")
    assert pawlab.review(game).win_chances[0] == pytest.approx(0.538723706)


def test_a_damaged_cache_is_offered_again_and_not_solved_unasked(slow):
    game = played(ranks=3)
    chances = pawlab.review(game, solve=True).win_chances
    [path] = slow.iterdir()
    path.write_bytes(path.read_bytes()[:-1] + b"!")
    duels._solved.clear()
    assert not pawlab.review(game).win_chances
    assert pawlab.review(game, solve=True).win_chances == chances != ()


def test_an_interrupted_solve_leaves_nothing_wrong(slow, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("pawlab.support.progress_bar.ProgressBar.advance", interrupt)
        with pytest.raises(KeyboardInterrupt):
            capers.starter_wins("optimal", 3)
    assert not slow.exists()
    assert capers.starter_wins("optimal", 3) == pytest.approx(0.538723706)


def test_the_chart_follows_the_replay(page):
    game = played(ranks=4)
    shown, chances = page(review_board(game)), pawlab.review(game).win_chances
    shown.send("go", 3)
    shown.use("Next")
    chart = shown.control("Move")
    assert (chart["value"]["at"], chart["most"]) == (4, len(game.history))
    assert f"from {chances[3]:.1%} to {chances[4]:.1%}" in chart["value"]["words"]


@pytest.mark.parametrize(
    ("settings", "offered"),
    [({}, True), ({"bots": 2}, False), ({"ranks": 10}, False), ({"people": 0, "bots": 1}, False)],
)
def test_the_expert_is_listed_only_where_it_can_play(page, settings, offered):
    options = page(pawlab.play_capers(**settings)).control("Opponent")["options"]
    assert options == ["easy", "medium", "hard", *["expert"] * offered]


def test_the_expert_is_kept_in_saves_and_codes(page, tmp_path):
    table = pawlab.play_capers(people="Mia", ranks=3, seed=1)
    shown = page(table)
    shown.use("Opponent", "expert")
    finish(table, shown)
    game = pawlab.load_game(table.game.save(tmp_path / "game.json"))
    assert [player.kind for player in state_of(game).players] == ["person", "expert"]
    assert pawlab.pool([pawlab.share(game, "Mia")])[0].players == ("person", "expert")


@pytest.mark.parametrize("options", [{"players": ["Mia", "Tom", "Expert bot"]}, {"ranks": 10}])
def test_a_saved_expert_that_cannot_play_here_gives_way(page, options):
    game = pawlab.new_game("capers", **{"players": ["Mia", "Expert bot"]} | options, first=1)
    game.play("roll")
    shown = page(pawlab.play_capers(game=game))
    assert shown.screen["prompt"] == "Expert bot cannot play this game."
    shown.use("Play the hard bot instead")
    assert state_of(game).steps
    assert shown.screen["tone"] != "problem"
    shown.let_bots_play()
    assert game.player == (1 if "players" in options else 0)


def test_in_a_save_of_the_first_release_that_name_is_a_person(tmp_path):
    path = pawlab.new_game("capers", ["Expert bot", "Hard bot"]).save(tmp_path / "game.json")
    fields = json.loads(path.read_text())
    del fields["played_by"]
    path.write_text(json.dumps(fields))
    assert [p.kind for p in state_of(pawlab.load_game(path)).players] == ["person", "hard"]
