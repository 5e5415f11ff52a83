"""The environments pass their libraries' own tests, and are the same games as pawlab's."""

import pickle
import random
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import pawlab
from pawlab import IllegalMoveError, OptionError, PawlabError, envs, memory

GAMES = [
    ("capers", 1, {"ranks": 3}),
    ("capers", 2, {}),
    ("capers", 3, {"copies": [5, 4, 3], "jokers": 2, "lucky_dog": False, "die": (1, 4)}),
    ("capers", 4, {"ranks": 2, "memory": memory.Fading(0.5)}),
    ("dig", 2, {"max_turns": 20}),
    ("dig", 4, {"scents": True, "actions": 5, "worth": (9, 1, 1, 1, 0)}),
]


@pytest.mark.parametrize("name, players, options", GAMES)
def test_pettingzoos_own_tests_pass(name, players, options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        api_test(envs.aec(name, players, **options), num_cycles=200)
        seed_test(lambda: envs.aec(name, players, **options), num_cycles=100)
    assert [str(warning.message) for warning in caught] == []


def test_pettingzoos_render_test_passes(capsys):
    render_test(lambda render_mode: envs.aec("dig", render_mode=render_mode))
    assert capsys.readouterr().out.startswith("DIG. ")


@pytest.mark.parametrize(
    "options", [{}, {"copies": [1, 2], "jokers": 1}, {"ranks": 3, "memory": memory.Recent(2)}]
)
def test_gymnasiums_own_check_passes(options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        check_env(envs.solo(render_mode="ansi", **options))
    assert [str(it.message) for it in caught if "spec" not in str(it.message)] == []


def first_move(view):
    """A bot that leaves nothing to luck."""
    return (pawlab.dig.fetch if hasattr(view, "bowls") else pawlab.capers.greedy)(view)[0]


def action_of(view):
    return envs.moves(view).index(first_move(view))


def test_a_seed_deals_simulates_games_and_the_return_is_minus_the_turns():
    env, returns = envs.solo(ranks=4, memory=memory.Recent(9)), []
    for game in range(20):
        _, info = env.reset(seed=None if game else 5)
        total, is_over = 0, False
        while not is_over:
            _, reward, is_over, _, info = env.step(action_of(info["view"]))
            total += reward
        returns.append(-total)
    bot = pawlab.Bot(first_move, memory.Recent(9))
    assert returns == pawlab.simulate("capers", bot, 20, seed=5, ranks=4).turns.tolist()


@pytest.mark.parametrize("name, players", [("capers", 2), ("capers", 3), ("dig", 2), ("dig", 3)])
def test_rewards_follow_simulates_wins_and_add_up_to_nothing(name, players):
    env = envs.aec(name, players)
    results = pawlab.simulate(name, [first_move] * players, 4, seed=2, rotate=False)
    for game, wins in enumerate(results.wins):
        env.reset(seed=None if game else 2)
        totals = dict.fromkeys(env.agents, 0)
        for agent in env.agent_iter():
            _, reward, is_over, is_truncated, info = env.last()
            totals[agent] += reward
            env.step(None if is_over or is_truncated else action_of(info["view"]))
        assert [*totals.values()] == pytest.approx((players * wins - 1) / (players - 1))


@pytest.mark.parametrize("name, options", [("capers", {"jokers": 2}), ("dig", {"scents": True})])
def test_an_observation_is_the_same_however_the_unseen_cards_lie(name, options):
    game, luck, seen = pawlab.new_game(name, seed=3, **options), random.Random(3), set()
    for _ in range(60):
        game.play(luck.choice(game.legal_moves))
        view = game.view()
        shown, other = envs.observe(view), envs.observe(pawlab.imagine(view, seed=1).view())
        assert all(np.array_equal(shown[key], other[key]) for key in shown)
        allowed = {envs.moves(view)[action] for action in np.flatnonzero(shown["action_mask"])}
        assert allowed == set(view.legal_moves) - {"roll"}
        seen.add(shown["observation"].tobytes())
    assert len(seen) > 50


def test_an_observation_holds_only_what_the_memory_kept():
    def after_a_flip(deal, kept):
        env = envs.solo(deal=deal, rolls=[1, 1], memory=kept)
        env.reset()
        return env.step(0)[0]["observation"].tolist()

    two, three = [2, 3, 1], [3, 2, 1]
    assert after_a_flip(two, memory.Nothing()) == after_a_flip(three, memory.Nothing())
    assert after_a_flip(two, memory.Recent(1)) != after_a_flip(three, memory.Recent(1))


def test_a_masked_action_alone_costs_a_turn_and_cannot_go_on_for_ever():
    env = envs.solo(deal=[2, 3, 1], rolls=[2], max_turns=3)
    env.reset()
    before = env.step(0)[0]
    after, reward, _, is_truncated, info = env.step(0)
    assert (reward, is_truncated) == (-1, False) and "already face up" in info["refused"]
    assert np.array_equal(before["observation"], after["observation"])
    assert env.action_masks().tolist() == [False, True, True]
    assert env.step(0)[3] is True
    with pytest.raises(IllegalMoveError, match=r"call reset\(\)"):
        env.step(1)


def test_a_bad_action_is_refused_and_changes_nothing():
    env = envs.aec("dig")
    with pytest.raises(IllegalMoveError, match=r"call reset\(\) first"):
        env.step(1)
    env.reset(seed=1)
    before = env.last()[4]["view"]
    for action, error in [(25, IllegalMoveError), (34, OptionError), (None, OptionError)]:
        with pytest.raises(error):
            env.step(action)
    assert env.last()[4]["view"] == before


@pytest.mark.parametrize(
    "arguments, words",
    [
        ({"rank": 3}, "did you mean 'ranks'"),
        ({"players": 5}, "number of players"),
        ({"render_mode": "film"}, "render_mode"),
        ({"max_turns": 0}, "max_turns"),
    ],
)
def test_bad_arguments_are_explained(arguments, words):
    with pytest.raises(OptionError, match=words):
        envs.aec("capers", **arguments)


def test_environments_can_be_copied_and_run_side_by_side():
    env = envs.solo(ranks=2)
    env.reset(seed=1)
    assert pickle.loads(pickle.dumps(env)).step(0)[4] == env.step(0)[4]
    many = gymnasium.vector.SyncVectorEnv([lambda: envs.solo(ranks=2)] * 3)
    shown, _ = many.reset(seed=1)
    for _ in range(30):
        shown, rewards, *_ = many.step(shown["action_mask"].argmax(axis=1))
    assert rewards.shape == (3,)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(PawlabError, match="extra rl"):
        envs.aec("capers")
