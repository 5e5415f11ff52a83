"""The card, as its page drives it."""

import json

import pytest

import pawlab
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.widgets.progress.widget import ProgressCard
from pawlab.workbook import seat
from tests.widgets.conftest import restart
from tests.widgets.progress.learners import click_through, play_freely, remembering

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")

MIA = remembering(2)


def use(card, action, value=None):
    card._controls._handle_custom_msg({"action": action, "value": value}, [])
    while not (screen := json.loads(card._controls.screen))["isDone"]:
        card._controls._handle_custom_msg({"action": "go on"}, [])
    assert not screen["problem"]
    return screen


def actions(screen):
    return [control["action"] for part in screen["parts"] for control in part["controls"]]


def some_games(**options):
    for seed in range(6):
        play_freely(MIA, seed=seed, ranks=6, **options)


def test_a_first_game_starts_from_the_card():
    card = ProgressCard(None)
    assert actions(use(card, "look")) == ["alone"]
    use(card, "alone")
    assert card._board.game.names == ("You",)


@pytest.mark.parametrize("in_lesson", [False, True])
def test_the_matched_game_comes_back_with_its_own_bot(in_lesson):
    def new_card():
        restart()
        NOTEBOOK.clear()
        if in_lesson:
            pawlab.start("lucky_dog", "Mia")
        return ProgressCard(None)

    card = new_card()
    some_games()
    assert actions(use(card, "look")) == ["match", "moment"]
    use(card, "match")
    moves = list(click_through(card._board, MIA, moves=9).history)
    card = new_card()
    assert actions(use(card, "look")) == ["continue", "moment"]
    use(card, "continue")
    assert list(card._board.game.history) == moves
    assert card._board._session.seating.bot_at(1) == MIA
    click_through(card._board, MIA)
    assert "continue" not in actions(use(card, "back"))
    assert (pawlab.progress().rows[-1].opponents, card._board) == ("Bot with 2 slots", None)
    use(card, "match")
    assert len(card._board.game.history) == 0


def test_any_table_goes_on_with_the_matched_bot():
    some_games()
    click_through(pawlab.play_capers(bots=[pawlab.progress().opponent]), MIA, moves=3)
    restart()
    table = pawlab.play_capers()
    next(game for game in table._store.all() if not game.is_over).open()
    assert table._session.seating.bot_at(1) == MIA


def test_the_moment_opens_on_a_board_and_another_kind_can_be_chosen():
    play_freely(pawlab.Bot("random"), "dig", ["easy"], seed="dig")
    some_games()
    use(card := ProgressCard(None), "look")
    for number, kind in enumerate(pawlab.progress().kinds.values()):
        assert kind.habit.title in json.dumps(use(card, "kind", number))
        use(card, "moment")
        assert card._board._presenter.moves == kind.habit.index
        use(card, "back")


@pytest.mark.parametrize("is_here", [True, False])
def test_it_follows_a_change_of_learner_and_stores_nothing_of_theirs(is_here):
    pawlab.start("lucky_dog", "Mia")
    NOTEBOOK.lesson.is_named_in_code = False
    some_games()
    card = ProgressCard(None)
    nobodys = card._still()
    assert use(card, "look")["name"] == "Mia"
    use(card, "match")
    assert card._still() == nobodys and "Mia" not in str(nobodys)
    if is_here:
        NOTEBOOK.lesson.sign_out()
        assert "Mia" not in card._controls.screen and card._board is None
    else:
        seat.stand_up(NOTEBOOK.shelf())
    screen = use(card, "match")
    assert (screen["name"], actions(screen), card._board) == ("", ["alone"], None)


def test_a_name_stays_text():
    some_games(bots=[pawlab.Bot("easy", name="<img src=x>")])
    screen = json.dumps(use(ProgressCard(None), "look"))
    assert "Against &lt;img src=x&gt;" in screen and "<img src=x>" not in screen
