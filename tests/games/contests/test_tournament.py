import csv
import math
import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

import pawlab
from pawlab import Bot, OptionError
from pawlab.charts.chart import picture_of
from pawlab.games.contests import running
from pawlab.memory import Fading, Nothing, Recent, Soonest

THREE = {"Mia": "hard", "Tom": "easy", "Ana": "greedy"}


def greedy(view):
    return pawlab.capers.greedy(view)


def lucky(view):
    return random.choice(greedy(view))


def newest(cards):
    return cards[-3:]


def rows(result):
    return result._games.rows().rows


def test_every_pairing_gets_the_same_deals_from_both_seats():
    result = pawlab.tournament("capers", {**THREE, "Lee": lucky}, games=6, seed=3)
    for number in range(6):
        deal = pawlab.new_game("capers", seed=f"3#game{number // 2}").peek()
        for pair in [("Mia", "Tom"), ("Tom", "Ana"), ("Ana", "Lee")]:
            game = result.game(*pair, number)
            assert game.after(0).peek() == deal
            assert (game.names, game.first) == (pair[:: (-1) ** number], 0)
    assert len(rows(result)) == 2 * result.games == 72


@pytest.mark.parametrize(
    ("name", "bots", "options"),
    [
        ("capers", [Bot(greedy, Soonest(3)), Bot("greedy", newest)], {"jokers": 1}),
        ("capers", ["easy", Bot("greedy", Recent(5))], {"copies": [3, 4, 2]}),
        ("dig", [Bot(lambda view: view.legal_moves, newest), "fetch"], {"scents": True}),
    ],
)
def test_the_games_are_those_that_simulate_plays(name, bots, options):
    result = pawlab.tournament(name, dict(zip("ab", bots, strict=True)), 10, 1, **options)
    for start, players in enumerate([bots, bots[::-1]]):
        same = pawlab.simulate(name, players, 5, 1, rotate=False, **options)
        for deal in range(5):
            ours = result.game("a", "b", 2 * deal + start)
            assert [*map(str, ours.history)] == [*map(str, same.game(deal).history)]


@pytest.mark.parametrize("players", [1, 2])
def test_many_pairings_in_one_batch_go_as_they_do_one_by_one(players):
    memories = [Recent(1), Recent(70), Soonest(2), Soonest(6), Fading(0.3), Fading(0.9), Nothing()]
    results = [
        pawlab.tournament(
            "capers", {repr(it): Bot(bot, it) for it in memories}, 6, 2, players=players, ranks=5
        )
        for bot in ("greedy", greedy)
    ]
    assert rows(results[0]) == rows(results[1])


def test_the_standings_are_the_means_of_the_rows():
    result = pawlab.tournament("capers", THREE, seed=1)
    frame = result.to_frame()
    rates = frame.groupby("entry").win.mean().sort_values(ascending=False)
    assert [(it.name, it.win_rate) for it in result.standings] == [
        (name, pytest.approx(rate)) for name, rate in rates.items()
    ]
    assert [it.level_with for it in result.standings] == [("Mia",), ("Ana",), ()]
    by_deal = frame.pivot_table("win", "deal", "entry")
    gaps, found = by_deal.Ana - by_deal.Tom, result.compare("Ana", "tom")
    assert found.difference == pytest.approx(gaps.mean())
    assert found.interval.high - gaps.mean() == pytest.approx(1.984 * gaps.sem(), rel=0.15)
    assert "Ana is really better than Tom" in repr(result.compare("Tom", "Ana"))
    assert "cannot be told apart" in repr(result.compare())


def test_copies_tie_unless_they_have_luck_of_their_own():
    tied = pawlab.tournament("capers", {"a": greedy, "b": "greedy"}, 20, 1).standings
    assert [(it.win_rate, it.place) for it in tied] == [(0.5, 1)] * 2
    assert tied[0].interval.low < 0.5 < tied[0].interval.high
    luck = pawlab.tournament("capers", dict.fromkeys("abc", lucky), 20, 1)
    assert luck.standings[0].win_rate > 0.5
    assert "No two entries can be told apart" in repr(luck)


def test_a_time_trial_ranks_by_turns_and_a_forfeit_never_pays():
    def quitter(view):
        return greedy(view) if view.turns < 9 else None

    bots = {"quitter": quitter, "slow": "random", "quick": "greedy"}
    result = pawlab.tournament("capers", bots, 40, 1, players=1)
    quick, slow, last = result.standings
    assert (quick.name, slow.name, last.name) == ("quick", "slow", "quitter")
    assert quick.mean_turns == pawlab.simulate("capers", "greedy", 40, 1).mean_turns
    assert quick.interval.low < quick.mean_turns < quick.interval.high
    frame = result.to_frame()
    assert set(frame[frame.forfeit].turns) == {1000}
    assert result.game("quick", 3).turns == frame[frame.entry == "quick"].turns.iloc[3]
    assert "counts as 1,000 turns" in repr(result)


def test_a_game_that_is_given_up_is_split():
    result = pawlab.tournament("capers", {"a": greedy, "b": "random"}, 4, 1, max_turns=2)
    assert [it.win_rate for it in result.standings] == [0.5, 0.5]
    assert "Unfinished after 2 turns, and split: 4 games." in repr(result)


def test_a_game_stands_for_its_rules_and_odd_games_are_rounded_up():
    result = pawlab.tournament(pawlab.new_game("capers", 3, ranks=3), THREE, 3)
    assert result.game("Mia", "Tom", 3).options["ranks"] == 3
    assert "3 was rounded up" in repr(result)


def test_the_results_do_not_depend_on_who_plays(monkeypatch):
    def flaky(view):
        return "flip 99" if random.random() < 0.01 else greedy(view)

    bots = {"a": lambda view: random.choice(view.legal_moves), "b": flaky, "c": "hard", "d": "easy"}

    def play(executor=None):
        return rows(pawlab.tournament("capers", bots, 40, 1, slots=9, ranks=4, executor=executor))

    here = play()
    assert any(row[-4] for row in here)
    with ThreadPoolExecutor(2) as threads:
        assert play(threads) == here
    with ProcessPoolExecutor(1, get_context("spawn")) as processes:
        assert play(processes) == here
    sent, spread = [], running._play_on
    monkeypatch.setattr(running, "cores", lambda: 2)
    monkeypatch.setattr(running, "_TRIAL_SECONDS", 0)
    monkeypatch.setattr(running, "_WORTH_SPREADING", 0)
    monkeypatch.setattr(running, "_play_on", lambda *args: sent.append(spread(*args)))
    assert play() == here
    assert sent


def test_an_interrupt_keeps_the_finished_games(capsys):
    games = []

    def interrupted(view):
        games.append(view.turns == 1 and view.flips_left == view.roll and not any(view.scores))
        if sum(games) == 9:
            (_ for _ in ()).throw(stop)
        return greedy(view)

    stop = KeyboardInterrupt()
    result = pawlab.tournament("capers", {"a": interrupted, "b": "easy"}, 100, 1)
    assert (result.interrupted, result.games) == (True, 16)
    assert "The figures use the 8 deals that all had played" in repr(result)
    assert "are kept" in capsys.readouterr().err
    with pytest.raises(OptionError, match="not played before the interrupt"):
        result.game("a", "b", 50)


def test_names_stay_text(tmp_path):
    result = pawlab.tournament("capers", {"=1+1": "easy", "<i>$x$": lambda view: "<b>"}, 6)
    with result.to_csv(tmp_path / "games.csv").open(encoding="utf-8-sig") as file:
        assert {row["entry"] for row in csv.DictReader(file)} == {"'=1+1", "<i>$x$"}
    for html in (result._repr_html_(), result.plot().html(), result.compare()._repr_html_()):
        assert "<i>" not in html
    assert "'<b>'" not in result._repr_html_()


@pytest.mark.parametrize("count", [2, 30])
def test_the_charts_hold_every_entry(count):
    bots = {f"bot {k}": Bot("greedy", Recent(k)) for k in range(count)}
    result = pawlab.tournament("capers", bots, 10, 1)
    pairs, standings = result.plot(), result.plot("standings")
    for line, (name, *shares), row in zip(
        result.standings, pairs.rows, standings.rows, strict=True
    ):
        assert math.fsum(filter(None, shares)) / (count - 1) == pytest.approx(line.win_rate)
        assert row == (name, line.win_rate, *line.interval)
    for chart in (pairs, standings):
        assert picture_of(chart).height < 700
        assert chart.png()


@pytest.mark.parametrize(
    ("name", "bots", "options", "message"),
    [
        ("capers", ["easy", "hard"], {}, "dictionary of names and bots"),
        ("capers", {"a": "easy"}, {}, "at least 2 entries"),
        ("capers", {"a": "easy", "A ": "easy"}, {}, "Two entries are called"),
        ("capers", {"a": "easy", "b": "fetch"}, {}, "The entry 'b' cannot play"),
        ("capers", {"a": "expert"}, {"players": 1}, "The entry 'a' cannot play"),
        ("capers", THREE, {"players": 3}, "or 1 for a time trial"),
        ("dig", {"a": "fetch"}, {"players": 1}, "no time trial"),
        ("capers", THREE, {"seconds": math.nan}, "seconds must be"),
        ("capers", THREE, {"slot": 4}, "did you mean 'slots'"),
        ("capers", THREE, {"games": 5_000_000}, "15,000,000 games"),
    ],
)
def test_what_cannot_be_played_is_refused(name, bots, options, message):
    with pytest.raises(OptionError, match=message):
        pawlab.tournament(name, bots, **options)
