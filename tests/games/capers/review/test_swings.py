import re
from itertools import pairwise, permutations
from statistics import fmean

import pytest
from pawlab.course.lessons.take_the_card.questions import rival_puzzle

import pawlab
from pawlab import capers
from pawlab.charts.plot import Bars


def played(seed, **options):
    return pawlab.simulate("capers", ["easy", "medium"], 1, seed, ranks=4, **options).game(0)


@pytest.mark.parametrize("seed", range(4))
def test_the_swings_lead_from_each_chance_to_the_next(seed):
    game = played(seed)
    mine, theirs = pawlab.review(game, 0), pawlab.review(game, 1)
    positions = [game.after(n) for n in range(len(game.history) + 1)]
    assert mine.win_chances == tuple(capers.win_chance(p.view(0)) for p in positions)
    assert mine.win_chances[0] == pytest.approx(capers.starter_wins("optimal", 4))
    for n, (before, after) in enumerate(pairwise(mine.win_chances)):
        step, swing = game.history[n], mine.swings[n]
        chances = capers.move_chances(positions[n].view())
        cost = max(chances.values()) - chances[step.move]
        assert swing[1:] == pytest.approx((0, cost) if step.seat else (-cost, 0), abs=1e-9)
        assert sum(swing) == pytest.approx(after - before, abs=1e-8)
        assert theirs.swings[n] == pytest.approx((-swing[0], -swing[2], -swing[1]), abs=1e-9)


@pytest.mark.parametrize("moves", [5, 10, None])
def test_the_printed_sum_is_right(moves):
    game = played(1)
    review = pawlab.review(game.after(moves) if moves else game)
    [text] = [line for line in review.summary if line.startswith("In all")]
    terms = re.findall(r"-?[\d.]*\d", text.replace("− ", "-"))
    start, mine, rivals, luck, end = map(float, terms)
    assert start + mine + rivals + luck == pytest.approx(end)
    assert end == pytest.approx(100 * review.win_chances[-1], abs=0.05)
    assert luck == pytest.approx(100 * sum(swing.luck for swing in review.swings), abs=0.2)
    assert "remember every card" in review.summary[-1]


def test_luck_averages_to_nothing():
    def last_luck(hidden, roll, *moves):
        game = pawlab.new_game("capers", 2, deal=[3, 1, *hidden], rolls=[2, roll])
        for move in ["roll", "flip 0", "flip 1", "roll", *moves]:
            game.play(move)
        return pawlab.review(game).swings[-1].luck

    by_die = [last_luck([1, 2, 2, 3], roll) for roll in (1, 2, 3)]
    by_card = [last_luck(hidden, 1, "flip 2") for hidden in permutations([1, 2, 2, 3])]
    for lucks in (by_die, by_card):
        assert fmean(lucks) == pytest.approx(0, abs=1e-9)
        assert max(lucks) > 0.01


@pytest.mark.parametrize(
    ("move", "kind", "words", "better"),
    [
        ("flip 0", "passed", "showed Tom nothing new, which was 22.2 points better", ()),
        ("flip 3", "costly", "would have shown Tom nothing new (cost: 22.2 points)", ("flip 0",)),
    ],
)
def test_showing_nothing_is_praised_and_missing_it_is_priced(move, kind, words, better):
    game = rival_puzzle()
    game.play(move)
    moment = pawlab.review(game, "Zoe").moments[-1]
    assert (moment.index, moment.kind, moment.better) == (5, kind, better)
    assert words in moment.text


def test_the_expert_loses_nothing_by_its_choices():
    results = pawlab.simulate("capers", ["expert", "easy"], 5, 1, ranks=4)
    swings = [swing for n in range(5) for swing in pawlab.review(results.game(n)).swings]
    assert not any(swing.my_choice for swing in swings)
    assert any(swing.rivals_choice for swing in swings)


def test_the_chart_has_every_chance_and_its_bars_join_them():
    review = pawlab.review(played(1))
    chart = review.plot()
    assert tuple(row[1] for row in chart.rows) == review.win_chances
    luck, mine, rivals = (layer.bars for layer in chart._plot.layers if isinstance(layer, Bars))
    for n, (before, after) in enumerate(pairwise(review.win_chances)):
        assert mine[n].base == rivals[n].base == before
        assert luck[n].base == pytest.approx(mine[n].height + rivals[n].height - before)
        assert luck[n].height == pytest.approx(after, abs=1e-8)
    drawn = chart.figure.axes[0].patches[: len(luck)]
    assert [bar.get_y() + bar.get_height() for bar in drawn] == pytest.approx(
        review.win_chances[1:], abs=1e-8
    )


def test_too_large_a_deck_is_reviewed_without_chances_and_says_what_fits():
    game = pawlab.simulate("capers", ["hard"] * 2, 1, 1, ranks=10).game(0)
    review = pawlab.review(game, solve=True)
    assert (review.win_chances, review.swings) == ((), ())
    assert "largest deck that fits has ranks=9." in review.summary[-1]
    assert "solve=True" not in repr(review)
