"""A review judges only the player's own moves, gives no answer away, and names a sample."""

import json

import pytest

import pawlab
from pawlab import FileError, play_capers
from pawlab.questions import Prediction

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")
DEAL = {"deal": [1, 2, 3, 1, 2, 3], "die": [1]}
WASTEFUL = "roll, flip 1, roll, flip 1"
REST = "roll, flip 0, roll, flip 1, roll, flip 2"


def play(game, moves):
    for move in moves.split(", "):
        game.play(move)
    return game


def test_prepared_moves_are_not_judged_even_in_a_copy_or_a_save(tmp_path):
    opening = play(pawlab.new_game("capers", 1, **DEAL), WASTEFUL)
    assert pawlab.review(play(opening.copy(), REST)).moments[0].index == 3
    game = play(play_capers(game=opening).game, REST)
    for source in (game, game.copy(), game.save(tmp_path / "game.json")):
        review = pawlab.review(source)
        assert "The first 4 moves were prepared" in review.summary[1]
        assert set(review.costs) == {5, 7, 9}
        assert all(moment.index >= 4 for moment in review.moments)
        assert review.optimum + review.choices + review.luck == pytest.approx(game.turns)


def test_a_game_that_is_continued_is_the_players_own(tmp_path):
    own = play(play_capers(bots=[], **DEAL).game, WASTEFUL)
    for source in (own.copy(), own.save(tmp_path / "game.json")):
        game = play(play_capers(game=source).game, REST)
        assert pawlab.review(game).moments[0].index == 3


def test_a_save_cannot_have_more_prepared_moves_than_moves(tmp_path):
    path = pawlab.new_game("capers").save(tmp_path / "game.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"prepared": 1}))
    with pytest.raises(FileError, match="'prepared'"):
        pawlab.load_game(path)


def test_hints_odds_and_verdicts_follow_the_cards(page):
    pawlab.start("Cards", "Mia")
    pawlab.ask(guess := Prediction("best", "How many turns does best play take?"))
    table = page(play_capers(bots=[], after="best", **DEAL))
    table.use("Show odds", True)
    assert not next(it for it in table.screen["tools"] if it["label"] == "Hint")["enabled"]
    assert table.control("Hints and odds open after “Best”")
    assert "%" not in json.dumps(table.screen["panel"])
    table.play(*f"{WASTEFUL}, {REST}".split(", "))
    table.use("Review this game")
    assert table.control("You finished") and table.control("The rest of this review")
    assert not (table.control("Best play") or table.screen["timeline"])
    pawlab.predict(guess, 3)
    assert table.control("Best play") and table.screen["timeline"]


@pytest.mark.parametrize(
    ("moves", "choice", "verdict"),
    [
        (
            "dig, move 1",
            "you chose to dig at space 2",
            "about 3.3 points. To move to space 3, 4 or 5 is better: about 4.0 points.",
        ),
        (
            "move 4, move 6, drop",
            "you chose to move to the green bowl at space 4",
            "about 4.0 points. To dig at space 2 is worse: about 3.3 points.",
        ),
    ],
)
def test_a_prepared_last_bone_is_reviewed_for_its_choice(moves, choice, verdict):
    colors = [f"{color} bowl" for color in pawlab.dig.COLORS]
    deal = [colors[0], "red bone", *colors[1:], "purple bone", "red bone", "blue bone"]
    opening = "move 4, move 7, dig, move 4, move 8, dig, move 4, move 2, end, move 7, dig, move 6"
    game = play(pawlab.new_game("dig", ["You", "Rex"], 1, deal=deal), opening)
    review = pawlab.review(play(pawlab.play_dig(game=game, bots=["easy"]).game, moves))
    assert choice in repr(review).replace("You", "you") and verdict in repr(review)
    assert not review.moments


def test_all_that_is_made_from_a_sample_says_so(page):
    game = pawlab.finished_game(play_capers(bots=[], ranks=3))
    review = pawlab.review(game)
    assert "sample game" in review.summary[0]
    assert "Sample game: What choices" in review.plot().html()
    assert "comes from 1 sample game" in repr(pawlab.estimate_memory(game))
    assert page(pawlab.replay(game)).screen["prompt"].startswith("Sample game.")
    results = pawlab.simulate("capers", ["greedy"], 20, 1, ranks=3)
    assert "Sample game" in results.plot(mine=game).html()
