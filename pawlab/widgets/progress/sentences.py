"""What a learner is told of their games, in plain words."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from pawlab.games.simulation.intervals import mean_interval, share_interval
from pawlab.support.lazy import np
from pawlab.support.words import counted, listed
from pawlab.widgets.progress.finding import Found
from pawlab.widgets.progress.series import LATELY, Series
from pawlab.widgets.progress.sorting import Played, Reason
from pawlab.widgets.progress.trend import FEWEST

NO_GAMES = (
    "Play a game of K-9 Capers to its end, with no hints and no Undo. Then this page shows how "
    "many cards you keep in mind, how much was luck, and one habit to work on."
)
_MOST_RIVALS = 3
_LEFT_OUT: dict[Reason, str] = {
    "code": "in which code made moves",
    "unrecorded": "with no record of your clicks, as from code or an older pawlab",
    "long": "too long to review",
    "shared": "between people, where no player had your name",
    "prepared": "with prepared cards, rolls or moves",
    "repeated": "on a deal that you had seen before",
}


def _in_last(count: int, series: Series) -> str:
    if count < len(series.games):
        return f"In your last {count} games"
    return "In your one game" if count == 1 else f"In your {count} games"


def on_memory(series: Series) -> Iterator[str]:
    if (memory := series.memory) is None:
        yield "Help does some of the remembering, so these games do not measure your memory."
        return
    played = f"{_in_last(memory.games, series)}, you played like someone who keeps"
    if memory.high is None and not memory.low:
        yield "Too few of your flips have tested your memory to tell its size. Play another game."
    elif memory.cards is None:
        yield f"{played} at least {counted(memory.low, 'card')} in mind, and perhaps every card."
    else:
        size = f"about {counted(memory.cards, 'card')}" if memory.cards else "no cards"
        slots = f"{played} {size} in mind. That is a memory of {counted(memory.cards, 'slot')}"
        if memory.high is None:
            yield f"{slots}, though it could be anything from {memory.low} up."
        elif memory.low < memory.high:
            yield f"{slots}, though it could be anything from {memory.low} to {memory.high}."
        else:
            yield f"{slots}."


def on_trend(series: Series) -> Iterator[str]:
    did = "remembered" if series.has_flips else "scored"
    if series.trend == "too few":
        more = counted(FEWEST - len(series.figures), "more game")
        yield (
            "It is too soon to say whether you are getting better, since a few games go up and "
            f"down by luck alone. That takes at least {more} of this kind."
        )
    elif series.trend == "unclear":
        yield (
            "There is no clear change yet: luck alone could make these ups and downs. "
            "A small gain takes many games to show."
        )
    elif series.trend == "better":
        yield (
            f"You are getting better. You {did} more in your later games than in your earlier "
            "ones, and luck alone would rarely do that."
        )
    elif series.trend == "worse":
        yield (
            f"You {did} less in your later games than in your earlier ones, and luck alone would "
            "rarely do that. Were you playing faster?"
        )


def on_results(series: Series) -> Iterator[str]:
    by_rivals: dict[tuple[str, ...], list[Played]] = {}
    for game in reversed(series.games):
        by_rivals.setdefault(game.rivals, []).append(game)
    for rivals, games in list(by_rivals.items())[:_MOST_RIVALS]:
        if rivals:
            wins = sum(game.facts["winners"] == [game.seat] for game in games)
            ties = sum(game.has_won for game in games) - wins
            low, high = share_interval(wins / len(games), len(games))
            yield (
                f"Against {listed(rivals)} you won {wins} of {counted(len(games), 'game')}"
                f"{f' and tied {ties}' if ties else ''}. Your real chance of winning could be "
                f"anything from {low:.0%} to {high:.0%}."
            )


def on_lead(series: Series) -> Iterator[str]:
    leads = [game.lead for game in series.games]
    yield f"On average you ended {_ahead(fmean(leads))}."
    if len(leads) > 2 and min(leads) < max(leads):
        low, high = mean_interval(np.array(leads), -np.inf, np.inf)
        yield f"Over many games that could be anything from {_ahead(low)} to {_ahead(high)}."
    yield "DIG hardly tests memory, and pawlab cannot split its luck from your choices."


def _ahead(lead: float) -> str:
    points = f"{abs(lead):.1f} points {'behind' if lead < 0 else 'ahead'}"
    return points if round(lead, 1) else "level"


def on_luck(series: Series) -> Iterator[str]:
    game = series.games[-1]
    row, flips = series.row(game), series.flips(game)
    if row.luck is not None:
        luck = round(row.luck, 1)
        did = f"{'Good luck saved' if luck < 0 else 'Bad luck cost'} you {abs(luck):.1f}"
        did += f", so with the luck taken out it was {game.turns - luck:.1f}."
        took = f"Your latest game took {counted(game.turns, 'turn')}."
        yield f"{took} {did if luck else 'Luck made no difference.'}"
        lucks = [abs(series.row(it).luck or 0) for it in series.games[-LATELY:]]
        if lucks[1:]:
            yield f"Luck moved a game by {fmean(lucks):.1f} turns on average, up or down."
        yield "This is the luck of the die and of new cards, and not of guessing at old ones."
    elif row.win_luck is not None:
        did = "good luck added" if row.win_luck > 0 else "bad luck took away"
        yield (
            f"In your latest game, {did} {abs(100 * row.win_luck):.0f} points of your chance of "
            "winning. One point is the step from 50% to 51%, for players who forget nothing."
        )
    else:
        yield (
            f"In your latest game, {counted(flips['found'], 'new card')} turned out to be just "
            f"what you needed. With average luck it would be {flips['expected']:.1f}. This leaves "
            f"out the luck of the die{' and of the other players' * bool(game.rivals)}."
        )


def on_habit(series: Series) -> Iterator[str]:
    lately = _in_last(len(series.judged), series)
    if (habit := series.habit) is None:
        yield f"{lately}, pawlab found no slip to work on."
        return
    times = "once" if habit.times == 1 else f"{habit.times} times"
    floor = "" if series.has_flips else "at least "  # DIG's review lists only its worst moments.
    yield f"{lately}, you {habit.fault}. That happened {floor}{times}."
    yield habit.advice


def on_moment(series: Series) -> Iterator[str]:
    if habit := series.habit:
        yield f"Game {habit.number}, turn {habit.turn}: {habit.text}"
        if not habit.cost:
            yield "If you did that on purpose, it may have been a good plan."


def on_opponent(slots: int) -> str:
    keeps = f"only the last {counted(slots, 'card')} that it saw" if slots else "no cards at all"
    return f"It plays K-9 Capers with as much memory as you have shown, and remembers {keeps}."


def on_the_rest(found: Found, games: list[Played], damaged: int) -> Iterator[str]:
    reasons = Counter(game.left_out for game in games)
    for reason, words in _LEFT_OUT.items():
        if count := reasons[reason]:
            yield f"This leaves out {counted(count, 'game')} {words}."
    if found.nameless:
        yield (
            f"This leaves out {counted(found.nameless, 'game')} played here with no name. "
            "If one is yours, open it under Saved games on a board, and it will count."
        )
    if count := found.unreadable + damaged:
        yield f"{counted(count, 'saved game or file', 'saved games or files')} could not be read."
