"""The plain names with which a lesson's cell questions a game."""

import pickle

import pytest

import pawlab
from pawlab import Bot, BotError, OptionError, capers
from pawlab.memory import Recent
from pawlab.notebook import sample_games
from pawlab.props import played

SHORT_YARD = ["red bone", "blue bone", "green bone", "yellow bone", "red bowl", "blue bowl"]


@pytest.fixture
def game():
    """Mia earns a Lucky Dog and then misses; Tom is in the middle of a roll."""
    fresh = pawlab.new_game("capers", ["Mia", "Tom"], deal=[2, 1, 3, 1, 2, 3], rolls=[2, 1, 3])
    return played(fresh, ["roll", "flip 0", "flip 1", "roll", "flip 4", "roll", "flip 4"])


def test_cards_are_listed_as_they_were_turned_over(game):
    assert game.history.cards == [2, 1, 2, 2]
    assert game.history.new_cards == [2, 1, 2]
    assert game.after(0).history.cards == game.after(0).history.rolls == []


def test_rolls_tell_their_flips_and_the_last_is_not_over(game):
    assert [
        (r.seat, r.turn, r.die, r.needed, r.spots, r.cards, r.collected, r.lucky_dog, r.is_over)
        for r in game.history.rolls
    ] == [
        (0, 1, 2, 1, [0, 1], [2, 1], [1, 2], True, True),
        (0, 1, 1, 3, [4], [2], [], False, True),
        (1, 2, 3, 1, [4], [2], [], False, False),
    ]


def test_the_winning_roll_is_over_and_is_no_lucky_dog():
    game = played(pawlab.new_game("capers", 1, deal=[1, 1], rolls=[1]), ["roll", "flip 0"])
    (roll,) = game.history.rolls
    assert (roll.collected, roll.is_over, roll.lucky_dog) == ([1], True, False)


def test_a_turn_gathers_its_rolls(game):
    mias, toms = game.history.turns
    assert (mias.number, mias.needed, mias.collected, mias.turned_back) == (1, 1, [1, 2], [2])
    assert (mias.is_over, toms.is_over, toms.seat, toms.cards) == (True, False, 1, [2])


def test_before_and_after_take_any_part_of_the_history_even_in_a_copy(game):
    roll = game.history.rolls[1]
    for same in (game, game.copy()):
        assert same.before(roll).view() == game.after(3).view()
        assert same.after(roll).view() == game.after(5).view()
        assert same.before(game.history[2]).view() == game.after(2).view()
    assert game.after(game.history.turns[0]).view(0, Recent(1)).remembered == {4: 2}


def test_a_part_that_the_game_does_not_hold_is_refused(game):
    last = game.history.turns[-1]
    game.undo()
    with pytest.raises(OptionError, match="another game, or was undone"):
        game.before(last)
    with pytest.raises(OptionError, match="needs a step, turn, roll or dig"):
        game.before(3)


def test_a_wrong_name_lists_the_right_ones(game):
    with pytest.raises(AttributeError, match=r"no 'digs'.*cards.*rolls, turns"):
        game.history.digs  # noqa: B018
    with pytest.raises(AttributeError, match=r"no 'lucky'.*lucky_dog"):
        game.history.rolls[0].lucky  # noqa: B018
    assert pickle.loads(pickle.dumps(game.history)).rolls == game.history.rolls


def test_a_dig_takes_in_its_swap_and_tells_no_color():
    moves = ["move 1", "dig", "move 2", "move 1", "end", "dig", "move 3", "dig"]
    game = played(pawlab.new_game("dig", deal=["red bone"] * 3 + ["blue bone"] * 4), moves)
    played(game, ["move 2", "end", "dig", "swap red"])
    digs = game.history.digs
    assert [(dig.seat, dig.turn, dig.space) for dig in digs] == [
        (0, 1, 1),
        (0, 3, 2),
        (0, 3, 3),
        (0, 5, 3),
    ]
    assert [game.after(dig).view(0).hand[-1] for dig in digs] == ["red", "red", "red", "blue"]
    assert "red" not in repr([digs, game.history.turns])


def test_a_view_lists_its_deck_and_its_unknown_cards(game):
    assert (game.view().deck, game.view().unknown_cards) == ([1, 1, 2, 2, 3, 3], [1, 3, 3])
    yard = played(pawlab.new_game("dig", deal=SHORT_YARD), ["move 1", "dig"])
    assert [bone.color for bone in yard.view(0).unknown_cards] == ["blue", "green", "yellow"]
    assert len(yard.view(1).unknown_cards) == 4


@pytest.mark.parametrize(("name", "bots"), [("capers", ["easy", "hard"]), ("dig", ["fetch"] * 2)])
def test_playing_out_is_the_game_that_simulate_plays(name, bots):
    simulated = pawlab.simulate(name, bots, 1, seed=3).game(0)
    game = pawlab.new_game(name, seed=simulated.seed)
    assert game.play_out(bots) is game
    assert game.history == simulated.history
    assert game.starter_won == (0 in simulated.winners)


def test_playing_out_refuses_too_few_bots_and_one_that_never_finishes():
    with pytest.raises(OptionError, match="2 players"):
        pawlab.new_game("capers").play_out(["greedy"])
    with pytest.raises(BotError, match="not over after 1,000 more turns"):
        pawlab.new_game("capers", 1, deal=[2, 1], die=[1]).play_out(lambda view: "flip 0")


def test_a_table_stands_for_its_rules_and_not_for_its_luck():
    table = pawlab.play_capers(bots=[], deal=[1, 2, 3, 1, 2, 3], die=(1, 2))
    rules = {"ranks": 3, "copies": 2, "die": (1, 2)}
    game = pawlab.new_game(table, seed=5)
    assert (game.options, len(game.names)) == (rules, 1)
    assert game.peek() == pawlab.new_game("capers", seed=5, **rules).peek()
    assert pawlab.new_game(table, die=[3]).options == rules | {"die": (3,)}
    ours = pawlab.simulate(table, "greedy", 50, seed=1)
    assert list(ours.turns) == list(pawlab.simulate("capers", "greedy", 50, 1, **rules).turns)
    for like in (table, game, game.view()):
        assert capers.expected_turns("greedy", like=like) == capers.expected_turns(
            "greedy", **rules
        )
    assert capers.expected_turns("random", 9, 4, (1, 2, 3), like=table) == pytest.approx(31.55405)
    assert len(pawlab.new_game(table, 2).names) == 2
    assert capers.starter_wins("greedy", like=table) == capers.starter_wins("greedy", **rules)
    assert capers.random_turn_chances(2, like=table) == capers.random_turn_chances(2, 2, (1, 2))


@pytest.mark.parametrize("like", ["capers", 3, pawlab.new_game("dig")])
def test_like_needs_a_game_of_capers(like):
    with pytest.raises(OptionError, match=r"like must be|not of DIG"):
        capers.expected_turns("greedy", like=like)


def test_a_short_yard_is_shuffled_afresh_for_each_game(tmp_path):
    table = pawlab.play_dig(deal=SHORT_YARD)
    results = pawlab.simulate(table, ["fetch", "fetch"], 5, seed=1)
    games = [pawlab.new_game(table, seed=1), pawlab.finished_game(table)]
    yards = [tuple(it.after(0).peek().values()) for it in (*games, *map(results.game, range(5)))]
    assert all(sorted(yard) == sorted(SHORT_YARD) for yard in yards)
    assert len(set(yards)) == 7
    assert pawlab.load_game(games[0].save(tmp_path / "a.json")).peek() == games[0].peek()
    with pytest.raises(OptionError, match="does not hold the cards of this deck"):
        pawlab.new_game(table, deal=["red bone"])


def test_a_sample_is_played_once_and_handed_out_as_a_copy(monkeypatch):
    game = pawlab.new_game("capers", 1, ranks=3)
    pawlab.finished_game(game, bot=Bot("greedy")).undo()
    monkeypatch.delattr(sample_games, "_played")
    assert pawlab.finished_game(game, bot="greedy").is_over
