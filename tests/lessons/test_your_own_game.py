import re
from fractions import Fraction
from itertools import permutations

import pytest

import pawlab
from pawlab.capers import starter_wins
from tests.lessons.catalog import find, folder
from tests.lessons.sitting import sitting
from tools.prose import assert_prose

GUIDE = (folder("your_own_game").path / "guide.md").read_text("utf-8")

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


def test_the_numbers_in_the_text():
    deck = pawlab.new_game("capers", copies=[4, 3, 2], jokers=2).view().deck
    margin = 1.96 * 0.5 / 400**0.5
    claims = {
        "make 6 of the 11 cards": (sum(card <= 1 for card in deck), len(deck)),
        "A 1 has chance 2/4": (1, Fraction(2, 4)),
        "multiply by 2/3": Fraction(2, 3),
        "an interval from 45% to 55%": (0.5 - margin, 0.5 + margin),
    }
    assert_prose("your_own_game", claims, given=["48%", "90%", "50%"])


def test_the_tiny_games_answer_is_that_of_every_deal_played_out():
    over = []
    for deal in permutations([1, 1, 2, 2]):
        game = pawlab.new_game("capers", deal=deal, die=[1])
        for move in ("roll", "flip 0", "roll", "flip 1"):
            game.play(move)
        over.append(game.is_over and game.turns == 1)
    assert find("over_before_second").right_answer == Fraction(sum(over), len(over))


def test_the_fairest_change_is_the_truth_and_the_others_make_it_worse():
    changes = [{"lucky_dog": False}, {"jokers": 2}, {"die": [1, 2]}]
    no_lucky_dog, jokers, die = (starter_wins("greedy", ranks=3, **it) for it in changes)
    assert 0.5 < die < starter_wins("greedy", ranks=3) < jokers < no_lucky_dog
    assert "die" in find("fairer_change").outcome.value


def test_the_guides_designs_have_the_figures_that_it_gives():
    rows = re.findall(r"^\| `(copies=.*?)`(.*?) \| (\S+) \| (\d+)% \|", GUIDE, re.M)
    assert len(rows) == 4
    for design, remark, second, quick in rows:
        game = eval(f"pawlab.new_game('capers', {design})")
        exact = 1 - starter_wins("greedy", like=game)
        share = (pawlab.simulate(game, ["greedy"] * 2, 50_000, 1, False).turns <= 10).mean()
        assert f"{exact:.1%}" == second
        assert 100 * share == pytest.approx(int(quick), abs=0.8)
        meets_the_brief = exact >= 0.48 and share >= 0.9 and len(game.view().deck) <= 24
        assert meets_the_brief == ("misses" not in remark)


def test_the_cards_and_the_verdict_follow_the_learners_design(tmp_path):
    with sitting("your_own_game", tmp_path) as mia:
        assert "Fair: " not in mia.shown and "Exact (not yet)" in mia.shown
        mia.python('pawlab.ask("my_second_wins", answer="47%");')
        assert "Fair: False, since the second player's exact chance is 44.92%" in mia.run("verdict")
        mia.change("copies = [4, 4, 4]", "copies = [8, 8, 2, 2]")
        mia.change("jokers = 0", "jokers = 1")
        mia.change("lucky_dog = True", "lucky_dog = False")
        shown = mia.run_all()
        assert "2 of the 4s and 1 joker. Its die is [1, 2, 3], and Lucky Dog is off" in shown
        assert "Fair: " not in shown
        assert mia.value('pawlab.ask("my_first_card", answer="9/21").correct')
        mia.python('pawlab.ask("my_second_wins", answer="48%");')
        exact = 1 - starter_wins("greedy", copies=[8, 8, 2, 2], jokers=1, lucky_dog=False)
        assert f"exact chance is {exact:.2%}" in mia.run("verdict")
        assert mia.value("proof.win_rates[1]") == pytest.approx(exact, abs=0.025)
        mia.python("table.game.play_out('greedy');")
        assert re.search(r"won in \d+ turns\.\nSecond has won [01] of 1", mia.live("second_won"))
        mia.change("copies = [8, 8, 2, 2]", "copies = [4, 4, 4]")
        mia.change("jokers = 1", "jokers = 0")
        mia.change("lucky_dog = False", "lucky_dog = True")
        assert "Predict: Your game: kept\n" in mia.run_all()
