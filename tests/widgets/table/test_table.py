import json
from collections import Counter

import pytest

import pawlab
from pawlab import OptionError, play_capers, play_dig

YARD = ["red bone", "blue bone", "red bowl", "blue bowl"]
FULL_HAND = ["red bone", "blue bone", "red bone", "blue bone", "red bowl", "blue bowl"]


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        ({}, ("You", "Medium bot")),
        ({"bots": []}, ("You",)),
        ({"people": 0}, ("Medium bot", "Medium bot 2")),
        ({"people": 2}, ("Player 1", "Player 2")),
        ({"people": "Mia", "bots": "HARD"}, ("Mia", "Hard bot")),
        ({"people": ["Mia", "Tom"], "bots": ["greedy"]}, ("Mia", "Tom", "Greedy bot")),
        ({"bots": 2}, ("You", "Medium bot", "Medium bot 2")),
        ({"people": ["Easy bot"], "bots": ["easy"]}, ("Easy bot", "Easy bot 2")),
        ({"bots": [lambda view: view.legal_moves]}, ("You", "my bot")),
    ],
)
def test_people_sit_before_bots(arguments, names):
    assert play_capers(**arguments).game.names == names


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"bots": []}, "DIG takes 2 to 4 players, but this is 1 person and 0 bots"),
        ({"people": 3, "bots": 2}, "3 people and 2 bots"),
        ({"bots": ["fecth"]}, "did you mean 'fetch'"),
        ({"bot": ["fetch"]}, "did you mean 'bots'"),
        ({"people": -1}, "people must be a whole number"),
        ({"people": ["Mia", "mia"]}, "Two players are called"),
        ({"pace": "quick"}, "There is no pace"),
        ({"first": "Tom"}, "There is no player"),
        ({"game": 7}, "This needs a game"),
        ({"game": pawlab.new_game("capers")}, "use play_capers"),
        ({"game": pawlab.new_game("dig"), "seed": 1}, "keeps its own seed"),
        ({"game": pawlab.new_game("dig"), "people": 2, "bots": 1}, "This game has 2 players"),
    ],
)
def test_bad_arguments_say_what_would_be_right(arguments, says):
    with pytest.raises(OptionError, match=says):
        play_dig(**arguments)


@pytest.mark.parametrize(
    ("players", "arguments", "people"),
    [
        (2, {}, (0,)),
        (["Mia", "Tom"], {}, (0, 1)),
        (["Mia", "Tom"], {"bots": ["fetch"]}, (0,)),
        (["You", "Hard bot"], {}, (0,)),
        (3, {"people": 2}, (0, 1)),
        (2, {"people": 0}, ()),
    ],
)
def test_a_continued_game_is_the_same_object_with_sensible_seats(players, arguments, people):
    game = pawlab.new_game("dig", players)
    table = play_dig(game=game, **arguments)
    assert table.game is game
    assert table._session.seating.people == people


def test_a_position_that_was_handed_in_is_never_undone_or_dealt_again(page):
    game = pawlab.new_game("dig", deal=YARD)
    game.play("move 1")
    table = page(play_dig(game=game))
    table.use("Who starts (next game)", "Player 2")
    table.play("dig")
    table.use("Undo")
    assert not table.control("Undo")["enabled"]
    assert table.board.game is game
    assert len(game.history) == 1


def test_a_refused_move_is_explained_and_changes_nothing(page):
    table = page(play_dig(seed=1))
    table.send("move", "move 9")
    assert "at most 4 spaces" in table.screen["message"]
    assert not table.board.game.history


def test_a_click_on_an_older_picture_is_dropped(page):
    table = page(play_dig(deal=YARD))
    version = table.screen["version"]
    table.send("move", "move 1", version=version)
    table.send("move", "dig", version=version)
    assert list(map(str, table.board.game.history)) == ["move 1"]


def test_flipped_cards_stay_up_for_the_chosen_pace(page):
    table = page(play_capers(deal=[2, 2, 1, 1], rolls=[1, 3], pace="slow"))
    table.play("roll", "flip 0")
    look = table.screen["wait"]
    assert "showed 2" in table.screen["picture"]["targets"][1][5]
    table.use("Bots' pace", "wait for me")
    assert table.screen["wait"] is None
    table.use("Next move")
    assert table.screen["picture"]["targets"][1][5].endswith("column 1, face down")
    table.use("Bots' pace", "slow")
    assert table.screen["wait"] < look


def test_the_log_is_no_substitute_for_memory(page):
    table = page(play_capers(bots=[], deal=[2, 2, 1, 1], rolls=[1, 1]))
    table.play("roll", "flip 0", "roll")
    assert table.screen["log"][1] == "Turn 1: You roll 1. You flip spot 0."
    table.use("Show what has been seen", True)
    assert table.screen["log"][1] == "Turn 1: You roll 1. You flip spot 0: 2."


def test_undo_takes_back_the_bots_reply_too(page):
    table = page(play_dig(bots=["fetch"], seed=1))
    assert not table.control("Undo")["enabled"]
    table.play("move 1", "end")
    table.let_bots_play()
    assert len(table.board.game.history) > 2
    table.use("Undo")
    assert list(map(str, table.board.game.history)) == ["move 1"]


def shown(table):
    return json.dumps([table.screen["picture"], table.screen["actions"], table.screen["prompt"]])


def test_a_hand_stays_covered_until_its_owner_asks(page):
    same_but_for_the_hand = (YARD, ["blue bone", "red bone", *YARD[2:]])
    tables = [page(play_dig(people=["Mia", "Tom"], deal=deal)) for deal in same_but_for_the_hand]
    for table in tables:
        table.play("move 1", "dig")
        assert not table.control("Hint")["enabled"]
    assert shown(tables[0]) == shown(tables[1])
    for table in tables:
        table.use("Show Mia's hand")
    assert shown(tables[0]) != shown(tables[1])
    for table in tables:
        table.play("end", "move 2", "end")
    assert shown(tables[0]) == shown(tables[1])


def test_a_swap_offers_each_color_held(page):
    game = pawlab.new_game("dig", ["You", "Tom"], deal=[*FULL_HAND, "red bone", "blue bone"])
    while len(game.view(0).hand) < 3 or game.player or "dig" not in game.legal_moves:
        mine = game.player == 0
        on_bone = "dig" in game.legal_moves and len(game.view().hand) < 3
        moves = [m for m in game.legal_moves if m.kind == "move"]
        to_bone = [m for m in moves if m.target in game.view().bones]
        game.play("dig" if mine and on_bone else (to_bone if mine and to_bone else moves)[0])
    table = page(play_dig(game=game, bots=["random"]))
    table.use("Dig")
    buttons = {control["label"] for control in table.screen["actions"]}
    assert buttons == {f"Bury {color}" for color in game.view().hand}


def test_who_starts_and_the_opponent_apply_at_once_or_to_the_next_game(page):
    table = page(play_capers(seed=1))
    cards = table.board.game.peek()
    table.use("Opponent", "hard")
    table.use("Who starts", "Hard bot")
    game = table.board.game
    assert (game.names[1], game.first, game.peek()) == ("Hard bot", 1, cards)
    table.let_bots_play()
    table.play("roll")
    table.use("Opponent (next game)", "easy")
    assert table.board.game is game
    table.use("New game")
    assert table.board.game.names[1] == "Easy bot"
    assert table.board.game.peek() != cards


def test_a_slip_on_new_game_loses_nothing(page):
    table = page(play_capers(seed=1))
    table.play("roll")
    game = table.board.game
    table.use("New game")
    table.use("Continue saved game")
    assert table.board.game is game


def test_the_end_shows_the_sums_a_code_and_a_review(page):
    table = page(play_capers(bots=[], deal=[1, 2], rolls=[2]))
    table.play("roll", "flip 0", "flip 1")
    assert table.screen["prompt"] == "You win in 1 turn!"
    assert table.control("You: 2 of 2 cards")
    table.use("To put your name", "Zoë")
    assert table.control("Share code for Zoë")["value"] == pawlab.share(table.board, "Zoë")
    table.use("Review this game")
    assert table.screen["prompt"].startswith("Move")
    table.use("Back to the table")
    table.use("New game")
    assert len(table.board.finished_games) == 1


def test_a_shared_win_names_everyone(page):
    table = page(play_dig(bots=["random"], deal=["red bone", "red bowl", "blue bowl"]))
    table.play("move 1", "dig", "end")
    assert table.screen["prompt"] == "You and Random bot share the win!"


def test_digs_final_score_adds_up(page):
    table = page(play_dig(people=0, bots=["fetch", "fetch"], seed=2))
    table.let_bots_play()
    sums = [control["label"] for control in table.screen["panel"][1:]]
    for line, score in zip(sums, table.board.game.scores, strict=True):
        terms, total = line.partition(": ")[2].split(" = ")
        products = [int(term.split()[0]) * int(term.split()[-1]) for term in terms.split(" + ")]
        assert sum(products) == int(total.split()[0]) == score


@pytest.mark.parametrize("play", [play_capers, play_dig])
def test_odds_and_hints_are_off_until_asked_for(page, play):
    table = page(play(seed=1))
    assert not table.screen["panel"]
    assert not table.control("Show odds")["value"]
    assert not table.control("Show what has been seen")["value"]
    table.use("Show odds", True)
    assert table.screen["panel"]
    table.use("Hint")
    assert table.screen["tone"] == "hint"
    table.play(table.board.game.legal_moves[0])
    assert table.screen["tone"] == "news"


def test_a_lesson_can_choose_what_the_table_offers(page):
    choices = {"aids": False, "show_seen": True, "show_code": False}
    table = page(play_capers(bots=[], deal=[1], **choices))
    table.play("roll", "flip 0")
    assert table.control("Show what has been seen")["value"]
    assert [table.control(label) for label in ("Hint", "Show odds", "Share code")] == [None] * 3
    assert page(play_capers(aids=False)).control("Show what has been seen") is None


def test_the_longest_seed_can_start_a_new_game(page):
    table = page(play_capers(seed="x" * 500))
    first = table.board.game
    table.use("New game")
    assert table.board.game.peek() != first.peek()


def test_only_the_digger_is_told_a_new_bones_color(page):
    table = page(play_dig(bots=["fetch"], deal=YARD))
    table.play("move 1", "dig")
    assert table.screen["spoken"].endswith("The new bone is red.")
    table.play("end")
    while table.board.game.history[-1].move != "dig":
        table.send("tick")
    assert "The new bone" not in table.screen["spoken"]


def test_a_broken_bot_stops_the_clock_until_it_is_helped(page):
    table = page(play_dig(bots=[lambda view: None], first=1, seed=5))
    table.send("tick")
    assert "returned None" in table.screen["message"]
    assert table.screen["wait"] is None
    table.use("Make one random move")
    assert len(table.board.game.history) == 1


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError."),
        (lambda view: {}[view.hand[0]], "raised KeyError."),
        (lambda view: "end", "not a legal move"),
        (lambda view: f"Bury {view.hand[0].title()}", "not a legal move"),
        (lambda view: view.hand[0][:3], "not a legal move"),
        (lambda view: int(view.hand[1][::-1]), "raised ValueError."),
    ],
)
def test_a_broken_bot_gives_away_neither_its_hand_nor_the_seed(page, mistake, says):
    screens = []
    for seed, hand in enumerate((["red", "blue", "blue"], ["green", "red", "blue"])):
        rest = Counter(red=2, blue=2, green=2) - Counter(hand)
        deal = [f"{color} bone" for color in (*hand, *rest.elements())]
        game = pawlab.new_game("dig", ["Ada", "Rex"], seed, first=1, deal=deal)
        while not game.view().must_swap:
            moves = game.legal_moves
            wanted = ["dig", "move 1", "move 2"] if game.player else ["end", "move 1", "move 0"]
            game.play(next(move for move in wanted if move in moves))
        table = page(play_dig(people=1, bots=[mistake], game=game))
        table.send("tick")
        assert says in table.screen["message"]
        screens.append(table.screen)
    assert screens[0] == screens[1]


def test_a_fault_in_a_callback_shows_on_the_board(page):
    table = page(play_capers())
    table.send("pace", 99)
    assert "IndexError" in table.screen["message"]
    table.play("roll")


def test_a_replay_steps_both_ways_and_leaves_the_game_alone(page, tmp_path):
    game = pawlab.simulate("dig", ["fetch", "fetch"], games=1, seed=1).game(0)
    moves = len(game.history)
    replay = page(pawlab.replay(game.save(tmp_path / "game.json")))
    assert not replay.control("Back")["enabled"]
    replay.use("Text only", True)
    for position in (9, 3, moves):
        replay.use("Move", position)
        assert replay.screen["text"] == repr(game.after(position))
    replay.use("Back")
    replay.use("Play")
    replay.let_bots_play()
    assert replay.screen["prompt"].startswith(f"Move {moves} of {moves}.")
