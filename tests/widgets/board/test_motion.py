"""What a board tells its page to move. tests/browser/test_motion.py watches it move."""

import json
from collections import Counter

import pytest

import pawlab
from pawlab.drawing.motion import showing
from pawlab.games.capers.art import cards
from pawlab.games.core.view import Sight, Staging, picture_of
from pawlab.games.dig.art import garden, panels
from pawlab.games.engine.game import state_of
from pawlab.widgets.board.director import motion_between
from pawlab.widgets.board.screen import Moment, Screen

GAMES = [
    ("capers", "greedy", 2, {}),
    ("capers", "greedy", 4, {"ranks": 12, "die": (7, 9)}, True),
    ("capers", "greedy", 1, {"ranks": 2, "copies": 1, "die": (1,)}, True),
    ("dig", "fetch", 2, {}),
    ("dig", "random", 4, {"scents": True}, True),
    ("dig", "fetch", 2, {"worth": (0, 100, 7, 7, 12), "actions": 10}, True),
]


def screen_of(game, narrow):
    state = state_of(game)
    sight = Sight(game.view(0), Staging(state.latest_turn(), narrow, show_remembered=narrow))
    return Screen(picture_of(*sight), "", moment=Moment(game, len(state.steps), sight))


def motions(name, bot, players, options, narrow=False):
    game = pawlab.new_game(name, players=players, seed=2, **options)
    old, player = screen_of(game, narrow), pawlab.Bot(bot)
    while not game.is_over and len(game.history) < 120:
        step = game.play(player.choose(game))
        new = screen_of(game, narrow)
        yield step, motion_between(old, new)
        old = new


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_every_move_has_a_short_motion_that_ends_on_the_new_picture(game):
    for step, motion in motions(*game):
        if step.move == "end" and not step.refills:
            continue
        end = max(actor.end for actor in motion.actors)
        assert 0.15 < end < 6, step
        for actor in motion.actors:
            times = [pose.time for pose in actor.poses]
            assert times == sorted(times) and times[0] >= 0, step
        assert set(motion.arrivals) <= set(motion.after.pieces), step
        assert set(motion.departures) <= set(motion.gone), step
        assert max([0, *motion.arrivals.values(), *motion.departures.values()]) <= end + 0.01, step
        assert [it for it in motion.scenery() if it not in motion.departures] == [
            *motion.after.pieces
        ]


def test_scores_and_worth_wait_for_what_changes_them():
    waits = Counter()
    for step, motion in motions(*GAMES[3]):
        scores = [panels.score_art(score, in_full=True) for score in range(61)]
        worths = [garden.worth_art(worth) for worth in range(1, 6)]
        for kind, arts in (("score", scores), ("worth", worths)):
            if step.dropped or step.refills:
                for piece in showing(motion.added, arts):
                    waits[kind, piece in motion.arrivals] += 1
    assert waits["score", True] > 5 and not waits["score", False]
    assert waits["worth", True] > 3


def test_the_only_faces_that_move_are_on_show_or_just_collected():
    faces = {cards.face(rank, cards.slice_of(rank, 9)): rank for rank in range(1, 10)}
    seen = 0
    for step, motion in motions(*GAMES[0]):
        public = {faces.get(piece.art) for piece in (*motion.before.pieces, *motion.after.pieces)}
        moving = {faces[it.art] for a in motion.actors for it in a.pieces if it.art in faces}
        assert moving <= public | {rank for _, rank in step.collected}
        assert step.rank is None or step.rank in moving
        seen += len(moving)
    assert seen > 30


@pytest.fixture
def watch(page):
    """A page on a board, with the list of the motions that it is sent."""

    def watch(board):
        board.children[0]._handle_custom_msg({"event": "client_ready"}, [])
        cues = []
        board._controls.send = cues.append
        return page(board), cues

    return watch


def test_only_a_move_forward_is_shown_as_motion(watch):
    table, cues = watch(pawlab.play_capers(seed=1))
    table.play("roll", "flip 3")
    assert [cue["serial"] for cue in cues] == [table.screen["serial"] - 1, table.screen["serial"]]
    table.send("move", "flip 3")
    for control in ("Hint", "Undo", "New game"):
        table.use(control)
    table.use("Text only", True)
    table.let_bots_play()
    table.play("roll")
    assert len(cues) == 2


def test_a_replay_moves_by_steps_and_not_by_jumps(watch):
    game = pawlab.simulate("dig", ["fetch"] * 2, games=1, seed=1).game(0)
    replay, cues = watch(pawlab.replay(game))
    replay.use("Next")
    replay.send("go", 9)
    replay.use("Back")
    assert len(cues) == 1


def test_motion_follows_the_pace(watch):
    tempos = []
    for pace in ("slow", "medium", "fast"):
        table, cues = watch(pawlab.play_dig(seed=1, first=1, pace=pace))
        table.send("tick")
        tempos.append(cues[0]["tempo"])
    assert tempos == [1.5, 1, 0.35]


def test_art_is_sent_once_to_each_page(watch):
    table, cues = watch(pawlab.play_dig(people=2, seed=1))
    for event in ({"action": "hint"}, {"action": "repaint"}, {"action": "shown", "view": "new"}):
        table.play("move 2")
        table.use("Undo")
        table.send(**event)
    table.play("move 2")
    first, again, *afresh = (cue["arts"] for cue in cues)
    assert first and not again and afresh == [first, first]
    assert len(json.dumps(cues[1])) < 3000


def test_a_refill_is_shown_when_the_hand_is_covered_by_the_same_move(watch):
    table, cues = watch(pawlab.play_dig(people=2, deal=["red bone"] * 3 + ["red bowl"]))
    table.use("Show Player 1's hand")
    table.play("move 1", "dig", "end")
    assert table.control("I am Player 2") and len(cues) == 3
