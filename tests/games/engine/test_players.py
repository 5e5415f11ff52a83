"""Who is a bot is data: it survives a copy and a save, whatever the players are called."""

import json
import pickle

import pytest

import pawlab
from pawlab import Bot, memory
from pawlab.games.engine.game import state_of
from tests.widgets.conftest import Page


def my_bot(view):
    return view.legal_moves


def kinds(game):
    return [player.kind for player in state_of(game).players]


def finished(game):
    while not game.is_over:
        game.play(Bot("greedy").choose(game))
    return game


@pytest.mark.parametrize(
    "people, bots, seated",
    [
        (2, [], ["person", "person"]),
        (["Mia", "Player 2"], ["easy"], ["person", "person", "easy"]),
        (["Hard bot", "Easy bot 2"], ["random"], ["person", "person", "random"]),
        (1, [Bot("hard", name="Rex"), "hard"], ["person", "hard", "hard"]),
        (1, [Bot(my_bot, name="hard")], ["person", "own bot"]),
        (1, [Bot("greedy", memory.Recent(2))], ["person", "own bot"]),
    ],
)
def test_a_table_a_save_and_a_code_agree(people, bots, seated, tmp_path):
    game = pawlab.play_capers(people, bots, ranks=2).game
    reopened = pawlab.play_capers(game=game.save(tmp_path / "game.json"))
    for same in (game, game.copy(), pickle.loads(pickle.dumps(game)), reopened.game):
        assert kinds(same) == seated
    assert len(reopened._session.seating.people) == seated.count("person")
    assert list(pawlab.pool(pawlab.share(finished(reopened.game), "Mia"))[0].players) == seated


def test_a_person_named_in_new_game_is_a_person():
    game = pawlab.play_dig(game=pawlab.new_game("dig", ["Mia", "Player 2"])).game
    assert kinds(game) == ["person", "person"]


def test_a_counted_seat_goes_to_a_bot_at_a_table_even_after_a_save(tmp_path):
    path = pawlab.new_game("dig", 3).save(tmp_path / "game.json")
    assert kinds(pawlab.play_dig(game=path).game) == ["person", "medium", "medium"]


def test_a_stand_in_for_an_own_bot_is_announced_and_plays(tmp_path):
    game = pawlab.play_capers(bots=[my_bot], first=1).game
    assert not Page(pawlab.play_capers(game=game.copy())).control("A save cannot hold")
    path = game.save(tmp_path / "game.json")
    assert not Page(pawlab.play_capers(game=path, bots=[my_bot])).control("A save cannot hold")
    table = Page(pawlab.play_capers(game=path))
    assert "the medium bot plays for my_bot" in table.control("A save cannot hold")["label"]
    table.send("tick")
    assert len(table.board.game.history) == 1


def test_an_edited_save_never_turns_a_person_into_a_bot(tmp_path):
    path = pawlab.play_capers().game.save(tmp_path / "game.json")
    fields = json.loads(path.read_text())
    path.write_text(json.dumps(fields | {"played_by": [" Person", "HARD"]}))
    assert kinds(pawlab.load_game(path)) == ["person", "hard"]
    path.write_text(json.dumps(fields | {"played_by": ["person.", "hard"]}))
    with pytest.raises(pawlab.FileError, match="did you mean 'person'"):
        pawlab.load_game(path)


def test_a_simulated_game_is_not_pooled_as_a_learners():
    game = pawlab.simulate("capers", "greedy", 1, seed=1).game(0)
    assert [problem.kind for problem in pawlab.pool(pawlab.share(game, "Mia")).problems] == [
        "sample"
    ]


@pytest.mark.parametrize("count", ["2", " 1 ", "٢"])
def test_a_count_in_quotes_is_not_a_name(count):
    with pytest.raises(pawlab.OptionError, match="people must be a whole number"):
        pawlab.play_capers(people=count)


def test_looking_at_a_finished_game_does_not_change_who_played_it():
    game = finished(pawlab.new_game("capers", ["Mia", "Tom"], 1))
    code = pawlab.share(game, "Tom")
    pawlab.play_capers(game=game, bots=["hard"])
    assert pawlab.share(game, "Tom") == code


def test_a_second_table_changes_who_plays_only_by_moving():
    game = pawlab.play_capers("Mia", ["hard"]).game
    second = Page(pawlab.play_capers(game=game, people=0))
    assert kinds(game) == ["person", "hard"]
    second.send("tick")
    assert kinds(game) == ["medium", "hard"]
