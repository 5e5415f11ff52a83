"""A game's events in words."""

import re
from collections.abc import Sequence
from itertools import groupby

from pawlab.drawing.lettering import short_name
from pawlab.games.core.contract import Step
from pawlab.games.core.moves import Move, describe_moves
from pawlab.games.core.view import View
from pawlab.games.engine.game import Game, state_of
from pawlab.support.words import counted, listed, verb

_MOST_LOGGED_STEPS = 300


def result(game: Game) -> str:
    names = [game.names[seat] for seat in game.winners]
    if len(game.names) == 1:
        return f"{verb(names[0], 'win')} in {counted(game.turns, 'turn')}!"
    return f"{verb(names[0], 'win')}!" if len(names) == 1 else f"{listed(names)} share the win!"


def story(steps: Sequence[Step], names: Sequence[str]) -> str:
    return " ".join(step.story(names) for step in steps)


def in_words(view: View, advised: Sequence[Move]) -> str:
    """A position for a board with no picture, in which the advised moves would be marked."""
    return f"{view!r}\nAdvised: {describe_moves(advised)}." if advised else repr(view)


def news(steps: Sequence[Step], names: Sequence[str], room: int) -> str:
    """As many of the last steps as fit in so many characters, and at least one."""
    start = max(0, len(steps) - 4)
    while start < len(steps) - 1 and len(story(steps[start:], names)) > room:
        start += 1
    return story(steps[start:], names)


def with_short_names(text: str, names: Sequence[str], narrow: bool) -> str:
    """So that a long name does not push the rest out of a board's few lines."""
    short = {name: short_name(name, 10 if narrow else 20, size=1) for name in names}
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(longest_first, lambda found: short[found[0]], text)


def name_on_a_button(name: str, room: float, size: float) -> str:
    """A first name that fits one line, and a last initial or number, which may take the next."""
    first, *others = name.split()
    ends = [last if len(last) <= 2 else last[0] for last in others[-1:]]
    return " ".join([short_name(first, room, size), *ends])


def log(game: Game, tell_all: bool) -> list[str]:
    """A line to a turn, newest first. Unless it tells all, it is no substitute for memory."""
    state = state_of(game)
    text, names, latest = state.rules.text, game.names, game.turns
    lines = []
    for turn, steps in groupby(state.steps[-_MOST_LOGGED_STEPS:], key=lambda step: step.turn):
        in_full = tell_all or turn == latest
        stories = (step.story(names) if in_full else text.old_story(step, names) for step in steps)
        lines.append(f"Turn {turn}: {' '.join(stories)}")
    return lines[::-1]
