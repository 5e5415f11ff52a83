import random
from fractions import Fraction

import pytest

import pawlab
from pawlab import Experiment, pool, share, simulated_class
from tests.classes import NAMES, played, six_codes


def kinds(pooled):
    return [(problem.line, problem.kind) for problem in pooled.problems]


def tries(name, *values):
    return share(Experiment("tries", values), name)


def column(chart, index):
    return {row[0]: row[index] for row in chart.rows}


def test_one_game_counts_once_under_any_name():
    pooled = pool([share(played(1), "Mia"), share(played(1), "Mia"), share(played(1), "Tom")])
    assert (pooled.names, kinds(pooled)) == (["Mia"], [(2, "duplicate"), (3, "duplicate")])
    assert "Mia shared at line 1" in pooled.problems[1].cause


def test_two_learners_may_have_the_same_tries():
    pooled = pool([tries("Mia", 3, 4), tries("Tom", 3, 4), tries("MIA", 3, 4)])
    assert (pooled.values, kinds(pooled)) == ([3, 4, 3, 4], [(3, "duplicate")])


def test_the_commonest_rules_count_unless_others_are_asked_for():
    small = share(played(1, ranks=3), "Ann")
    codes = [small, small, small, share(played(1), "Mia"), share(played(2), "Tom"), tries("Zoë", 1)]
    assert pool(codes).names == ["Mia", "Tom"]
    assert kinds(pool(codes)) == [(line, "other rules") for line in (1, 2, 3, 6)]
    assert "ranks=3" in pool(codes).problems[0].cause
    assert pool(codes, like=pawlab.new_game("capers", 1, ranks=3)).names == ["Ann"]
    assert pool(codes, like="tries").names == ["Zoë"]
    assert len(pool(codes, like=pawlab.new_game("capers", 2)).problems) == 6


def test_one_each_keeps_a_learners_first_game():
    codes = [share(played(1), "Mia"), share(played(2), "mia")]
    assert len(pool(codes)) == 2
    pooled = pool(codes, one_each=True)
    assert (pooled.values, kinds(pooled)) == ([played(1).turns], [(2, "second code")])


def test_groups_forgive_case_and_beat_a_code_without_one():
    groups = {1: "Notes ", 2: "notes", 3: "no notes"}
    codes = [share(played(1), "L1"), *(share(played(n), f"L{n}", group=groups[n]) for n in groups)]
    pooled, (a, b, c) = pool(codes), (played(n).turns for n in groups)
    assert (pooled.groups, kinds(pooled)) == (
        {"no notes": [c], "notes": [a, b]},
        [(1, "duplicate")],
    )
    assert column(pooled.plot(), 2) == {"no notes": c, "notes": (a + b) / 2}


@pytest.mark.parametrize("blank", ["", " \n ", None, ...])
def test_blank_text_says_what_to_do(blank):
    empty = pool(blank)
    assert (len(empty), empty.problems, empty.values) == (0, [], [])
    assert "Paste" in repr(empty)
    assert "Paste" in empty.plot().html()
    pretend = simulated_class(played(1), 2)
    assert pool(blank, if_blank=pretend) is pretend


def test_names_and_groups_stay_text():
    codes = [share(played(1), "<b>$x$</b>", group=r"<i>$\oops$") for _ in range(2)]
    pooled = pool(codes)
    for html in (pooled._repr_html_(), pooled.plot("groups").html()):
        assert "&lt;i&gt;<span>$</span>" in html
        assert "<i>" not in html
    assert "&lt;b&gt;<span>$</span>x" in pooled._repr_html_()


def test_games_are_drawn_beside_a_simulation():
    chart = pool([*six_codes(), "PAW10N00"]).plot()
    turns = [played(seed).turns for seed in range(len(NAMES))]
    assert sum(n * share for n, share in column(chart, 1).items()) == pytest.approx(sum(turns) / 6)
    assert sum(n * share for n, share in column(chart, 2).items()) == pytest.approx(9.334, abs=0.2)
    assert "Left out: 1 problem" in repr(chart)


def test_wins_go_by_order_of_play_and_not_by_seat():
    # The starter takes both cards it needs at once.
    games = [played(seed, players=3, first=seed % 3, ranks=1, die=(3,)) for seed in range(9)]
    results = pawlab.simulate("capers", ["greedy"] * 3, 30, 1, ranks=1, die=[3])
    chart = pool([share(game, "Mia") for game in games]).plot(simulated=results)
    assert column(chart, 1)["First"] == sum(game.first in game.winners for game in games) / 9
    assert column(chart, 2) == {"First": 1, "Second": 0, "Third": 0}


def test_yes_or_no_tries_are_drawn_beside_the_binomial():
    chart = pool([tries("Mia", True, False), tries("Tom", False, False)]).plot(exact=Fraction(1, 4))
    assert column(chart, 1) == {0: 0.5, 1: 0.5, 2: 0}
    assert column(chart, 2) == {0: 9 / 16, 1: 6 / 16, 2: 1 / 16}


def test_numbers_are_drawn_beside_exact_chances_or_a_simulation():
    pooled = pool([tries("Mia", 1, 1, 3), tries("Tom", 1)])
    chart = pooled.plot(exact={1: 0.5, 2: 0.5})
    assert chart.rows == ((1, 0.75, 0.5), (2, 0, 0.5), (3, 0.25, 0))
    assert column(pooled.plot(simulated=[2, 3]), 2) == {1: 0, 2: 0.5, 3: 0.5}
    with pytest.raises(pawlab.OptionError, match="exact must be"):
        pooled.plot(exact="high")


def test_a_prepared_deal_is_not_set_beside_shuffled_ones():
    chart = pool(share(played(1, deal=(1, 2, 2, 1)), "Mia")).plot()
    assert len(chart.columns) == 2
    assert "prepared deal" in repr(chart)


@pytest.mark.parametrize("like", [played(1, ranks=4), played(1, "dig", 2)], ids=["capers", "dig"])
def test_a_simulated_class_says_so_wherever_it_shows(like):
    pretend = simulated_class(like, 5, bot={"a": "medium", "b": "easy"})
    assert [len(values) for values in pretend.groups.values()] == [3, 2]
    shown = [pretend, pretend._repr_html_(), *pretend, *pretend.names]
    shown += [pretend.plot(kind).title for kind in ("scores", "groups")]
    for pooled in (pretend, pretend.values, pretend.groups["a"]):
        shown.append(pawlab.compare("Turns", pooled=pooled, unit="turns"))
    for thing in shown:
        assert "Simulated" in repr(thing)
        assert "Your class" not in repr(thing)


def test_simulated_tries_repeat_and_leave_the_notebooks_luck_alone():
    def one_learner():
        return Experiment("rolls", [random.randint(1, 6) for _ in range(5)])

    before = random.getstate()
    first, again, other = (simulated_class(one_learner, seed=seed).values for seed in (1, 1, 2))
    assert first == again != other
    assert len(first) == 150
    assert random.getstate() == before


def test_an_experiments_heading_is_in_plain_words():
    pooled = pawlab.pool(pawlab.share(pawlab.Experiment("ten_tries", [True, False]), "Mia"))
    assert "Your class: 2 results for “ten tries”, from 1 learner" in repr(pooled)
