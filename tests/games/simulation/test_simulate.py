"""simulate and its Results."""

import math
import random
import subprocess
import sys
import traceback
from functools import partial

import numpy as np
import pytest

import pawlab
from pawlab import Bot, BotError, OptionError, capers, simulate
from pawlab.games.simulation.intervals import mean_interval, share_interval
from pawlab.memory import Recent
from pawlab.support import progress_bar


def stubborn(view):
    return view.legal_moves[0]


def coin(view):
    return random.choice(view.legal_moves)


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("capers", ["greedy", "easy", "random"], {"die": (2, 4), "ranks": 5}),
        ("capers", [coin, Bot("greedy", lambda cards: cards[-3:])], {"ranks": 4}),
        ("dig", ["fetch", "fetch", "easy"], {"scents": True}),
    ],
)
def test_any_game_replays_and_saves(name, players, options, tmp_path):
    results = simulate(name, players, games=6, seed="replay", **options)
    for index in range(6):
        game = results.game(index)
        assert game.turns == results.turns[index]
        assert list(game.scores) == results.scores[index].tolist()
        assert game.winners == tuple(np.flatnonzero(results.wins[index]))
        assert game.first == index % len(players)
        assert options.items() <= game.options.items()
    assert pawlab.load_game(game.save(tmp_path / "game.json")).history == game.history


def test_a_seed_repeats_a_run_and_a_fresh_seed_is_told():
    fresh = simulate("capers", "greedy", games=50)
    assert repr(simulate("capers", ["greedy"], games=50, seed=fresh.seed)) == repr(fresh)
    one, two = (simulate("capers", "greedy", games=50, seed=seed).turns for seed in (1, 2))
    assert one.tolist() != two.tolist()


def test_changing_the_bot_does_not_change_the_luck():
    games = [simulate("capers", bot, games=3, seed=1).game(2) for bot in ("greedy", coin)]
    assert games[0].after(0).peek() == games[1].after(0).peek()
    rolls = [[step.roll for step in game.history if step.move == "roll"] for game in games]
    assert rolls[0][:5] == rolls[1][:5]


def test_the_learners_own_random_numbers_are_left_alone():
    before = random.getstate()
    simulate("capers", coin, games=2, seed=1).game(0)
    assert random.getstate() == before


def test_shared_wins_are_split_and_dig_matches_its_reference():
    results = simulate("dig", ["fetch", "fetch"], games=150, seed=1, rotate=False)
    assert set(results.wins.ravel()) == {0, 0.5, 1}
    assert sum(results.win_rates) == pytest.approx(1)
    assert results.mean_turns == pytest.approx(27.06, abs=0.8)
    assert results.win_rates[0] == pytest.approx(0.542, abs=0.12)


def test_win_rates_keep_the_order_given():
    assert simulate("capers", ["random", "greedy"], seed=1).win_rates[1] > 0.95


def test_options_given_as_iterators_serve_every_game():
    results = simulate("capers", coin, 3, seed=1, deal=iter([1, 2, 2, 1]), rolls=iter([3]))
    assert results.game(2).after(0).peek() == {0: 1, 1: 2, 2: 2, 3: 1}
    assert results.game(2).history[0].roll == 3


def test_a_bot_that_never_finishes_is_stopped_and_not_averaged():
    results = simulate("capers", stubborn, games=2, seed=1)
    assert (results.games, results.unfinished, len(results.turns)) == (2, 2, 0)
    assert math.isnan(results.mean_turns)
    assert "Unfinished after 1,000 turns" in repr(results)
    assert "Unfinished after 1,000 turns" in results._repr_html_()
    assert (results.game(-1).turns, results.game(-1).is_over) == (1000, False)
    with pytest.raises(OptionError, match="nothing to plot"):
        results.plot()


def test_unfinished_games_come_last_everywhere():
    full = simulate("capers", "greedy", games=40, seed=1)
    cut = simulate("capers", "greedy", games=40, seed=1, max_turns=9)
    assert cut.turns.tolist() == [turns for turns in full.turns if turns <= 9]
    assert 0 < cut.unfinished == 40 - len(cut.turns)
    assert cut.game(cut.turns.argmin()).turns == cut.turns.min()
    frame = cut.to_frame()
    assert frame.turns.mean() == cut.mean_turns
    assert frame.finished.tolist() == [cut.game(index).is_over for index in range(40)]
    assert frame.seed.tolist() == [cut.game(index).seed for index in range(40)]


def test_the_cap_grows_with_the_deck():
    assert simulate("capers", "random", 20, seed=1, ranks=60, copies=1, die=[1]).unfinished == 0


def interrupted_in_game(number):
    started = []

    def looping(view):
        if view.scores == (0,) and not view.remembered and not view.face_up:
            started.append(True)
        while len(started) > number:
            raise KeyboardInterrupt
        return capers.greedy(view)

    return looping


@pytest.mark.parametrize("finished", [0, 1, 5])
def test_an_interrupt_keeps_the_finished_games_and_says_where_it_came(finished, capsys):
    results = simulate("capers", interrupted_in_game(finished), games=100, seed=1)
    assert results.interrupted
    assert results.turns.tolist() == simulate("capers", "greedy", seed=1).turns[:finished].tolist()
    assert f"Interrupted after {finished} of 100 games" in repr(results)
    message = capsys.readouterr().err
    assert "of looping:  raise KeyboardInterrupt" in message
    assert f"seed='1#game{finished}'" in message


def test_an_interrupt_keeps_finished_batches(monkeypatch):
    def interrupt(bar, amount):
        raise KeyboardInterrupt

    monkeypatch.setattr(progress_bar.ProgressBar, "advance", interrupt)
    results = simulate("capers", "greedy", games=1_000_000, seed=1)
    assert 0 < len(results.turns) == results.games < 1_000_000
    assert results.game(-1).turns == results.turns[-1]


def test_progress_is_shown_only_after_the_delay(monkeypatch):
    shown = []
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr(progress_bar.ProgressBar, "_write", lambda _, line: shown.append(line))
    monkeypatch.setattr(progress_bar, "INTERVAL", 0)
    for delay in (3600, 0):
        monkeypatch.setattr(progress_bar, "DELAY", delay)
        simulate("capers", coin, games=4, seed=1, ranks=2)
    assert [line.split()[-1] for line in shown] == ["25%", "50%", "75%", "100%"]


def forgets(view):
    if view.needed < 4:
        return view.legal_moves
    return None


def cheats(view):
    if view.needed < 4:
        return view.legal_moves
    return [view.legal_moves[0], "flip 99"]


def crashes(view):
    if view.needed < 4:
        return view.legal_moves
    return 1 / 0


def bad_memory(cards):
    return cards if len(cards) < 9 else cards[99]


@pytest.mark.parametrize(
    ("bot", "says", "line"),
    [
        (forgets, "forgets returned None", "return None"),
        (cheats, "There is no spot 99", 'return [view.legal_moves[0], "flip 99"]'),
        (crashes, "crashes raised ZeroDivisionError", "return 1 / 0"),
        (Bot("greedy", bad_memory), "bad_memory raised IndexError", "else cards[99]"),
    ],
)
def test_a_faulty_bot_is_explained_and_its_seed_repeats_it(bot, says, line):
    with pytest.raises(BotError) as caught:
        simulate("capers", ["easy", bot], seed=5)
    message = str(caught.value)
    for part in (says, "legal moves were 'flip N'", "? face down"):
        assert part in message
    assert line in "\n".join(caught.value._render_traceback_())
    assert line in "".join(traceback.format_exception(caught.value))
    with pytest.raises(BotError) as again:
        simulate("capers", ["easy", bot], games=1, seed=message.split("seed='")[1].split("'")[0])
    assert str(again.value) == message


def test_pythons_own_lines_are_not_shown_as_the_learners():
    with pytest.raises(BotError) as caught:
        simulate("capers", lambda view: random.choice([]), seed=1)
    lines = [line for line in caught.value._render_traceback_() if line.startswith("At line")]
    assert "random.choice([])" in lines[-1]


def test_a_bot_that_has_changed_is_not_passed_off_as_a_replay():
    strategies = [capers.greedy]
    results = simulate("capers", lambda view: strategies[-1](view), games=1, seed=1)
    strategies.append(coin)
    with pytest.raises(BotError, match="went differently"):
        results.game(0)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"name": "caper"}, "did you mean 'capers'"),
        ({"players": ["gredy"]}, "did you mean 'greedy'"),
        ({"players": ["fetch"]}, "no K-9 Capers bot called 'fetch'"),
        ({"players": ["greedy"] * 5}, "from 1 to 4, not 5"),
        ({"players": []}, "from 1 to 4, not 0"),
        ({"players": 2}, r"a list such as \['greedy', 'random'\]"),
        ({"players": [Recent(4)]}, "A bot must be"),
        ({"players": ["greedy"] * 3, "copies": 2}, "at most 2 players"),
        ({"name": "dig", "players": ["fetch"]}, "from 2 to 4, not 1"),
        ({"games": 0}, "games must be a whole number from 1"),
        ({"games": 10**9}, "to 10,000,000"),
        ({"gams": 5}, "did you mean 'games'"),
        ({"seed": 1.5}, "seed must be"),
        ({"rotate": "no"}, "True or False"),
        ({"max_turns": 0}, "max_turns must be"),
        ({"executor": 4}, "concurrent.futures executor"),
    ],
)
def test_bad_arguments(arguments, says):
    with pytest.raises(OptionError, match=says):
        simulate(**{"name": "capers", "players": ["greedy"]} | arguments)


def test_results_answer_slips_helpfully(monkeypatch):
    results = simulate("capers", "greedy", games=3, seed=1)
    with pytest.raises(OptionError, match="from -3 to 2"):
        results.game(3)
    with pytest.raises(AttributeError, match="did you mean 'win_rates'"):
        _ = results.win_rate
    with pytest.raises(OptionError, match="did you mean 'turns'"):
        results.plot("turn")
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(pawlab.PawlabError, match="needs pandas"):
        results.to_frame()


def test_the_table_shows_the_fields_and_keeps_names_as_text():
    results = simulate("capers", [Bot("greedy", name="<b>$x$"), "easy"], games=200, seed=1)
    low, high = results.win_intervals[1]
    for shown in (repr(results), results._repr_html_()):
        assert f"{low:.1%} to {high:.1%}" in shown
        assert f"{results.mean_turns:.2f}" in shown
    assert "&lt;b&gt;<span>$</span>x" in results._repr_html_()
    assert "needs 2 games" in repr(simulate("capers", "greedy", games=1, seed=1))


def test_intervals_match_the_textbook():
    assert share_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert share_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    for count, student_t in ((2, 12.706), (5, 2.776), (6, 2.571), (11, 2.228), (31, 2.042)):
        values = np.arange(count)
        margin = mean_interval(values, -99, 99).high - values.mean()
        assert margin * count**0.5 / values.std(ddof=1) == pytest.approx(student_t, abs=1e-3)


def test_the_interval_covers_the_true_mean_as_often_as_it_claims():
    runs = simulate("capers", "greedy", games=30 * 2000, seed=1).turns.reshape(-1, 30)
    covered = [
        low < 9.333982822 < high
        for low, high in map(partial(mean_interval, least=1, most=99), runs)
    ]
    assert np.mean(covered) == pytest.approx(0.95, abs=0.015)


def test_plots_mark_a_learners_games_and_say_which_they_leave_out():
    results = simulate("capers", "greedy", games=300, seed=1)
    finished, begun = results.game(0), pawlab.new_game("capers", 1)
    other = simulate("capers", "greedy", games=1, seed=1, ranks=3).game(0)
    chart = results.plot(mine={"Mia": [finished, begun, other], "Tom": 21})
    assert [line.get_xdata()[0] for line in chart.figure.axes[0].lines] == [finished.turns, 21]
    assert "is not finished yet" in repr(chart)
    assert "has other rules" in chart.html()
    assert sum(turns * share for turns, share in chart.rows) == pytest.approx(results.mean_turns)


def test_plots_of_wins_and_scores():
    results = simulate("capers", ["greedy", "easy"], games=300, seed=1)
    wins = results.plot("wins", mine=results.game(results.wins[:, 0].argmax()))
    assert wins.rows[0] == ("greedy", results.win_rates[0], *results.win_intervals[0])
    assert "You: 100.0%" in wins.html()
    assert results.plot().rows == wins.rows
    assert results.plot("scores").rows[-1] == (9, *results.win_rates)


def test_simulating_loads_no_plot_or_widget_library():
    code = (
        "import sys, pawlab; repr(pawlab.simulate('capers', 'greedy').plot()); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "pawlab.games.simulation.results" in loaded.split()
    assert {"matplotlib", "ipywidgets", "pandas"}.isdisjoint(loaded.split())


@pytest.mark.parametrize("games", [1, 2, 3, 5])
@pytest.mark.parametrize(
    "name, bots, options, top",
    [
        ("capers", ["greedy", "random"], {}, 9),
        ("dig", ["fetch", "random"], {}, 60),
        ("dig", ["fetch"] * 2, {"deal": ["red bone", "blue bone", "blue bone", "red bowl"]}, 5),
    ],
)
def test_an_interval_stays_within_what_is_possible(name, bots, options, top, games):
    for seed in range(5):
        results = simulate(name, bots, games, seed, **options)
        assert results.turns_interval.low >= 1
        for (low, high), mean in zip(results.score_intervals, results.mean_scores, strict=True):
            assert 0 <= low <= mean <= high <= top
            assert games > 1 or (low, high) == (0, top)
