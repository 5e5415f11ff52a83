"""A game as tidy data, with a row for each move."""

from pawlab.games.engine.state import GameState
from pawlab.support.spreadsheets import Rows


def move_rows(state: GameState) -> Rows:
    columns = {
        "move_number": "int64",
        "turn": "int64",
        "seat": "int64",
        "player": "str",
        "move": "str",
        "kind": "str",
        **state.rules.step._COLUMNS,
        "ends_turn": "bool",
        "score": "int64",
        **{f"{name} score": "int64" for name in state.names},
    }
    # Not every game's steps keep the scores, so the moves are played again.
    position = state.rules.start(state.names, state.first, state.seed, state.options_with_luck())
    rows = []
    for number, step in enumerate(state.steps, start=1):
        position.apply(step.move)
        seat, scores = step.seat, position.scores
        about = number, step.turn, seat, state.names[seat], step._public_move, step.move.kind
        rows.append((*about, *step._cells(), step.ends_turn, scores[seat], *scores))
    return Rows(columns, rows)
