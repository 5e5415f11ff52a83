"""Could it be luck?"""

import random
from collections import Counter
from functools import cache, partial
from numbers import Real
from statistics import fmean
from typing import Any

from pawlab import Bot, OptionError, Pool, compare, my_games, new_game, simulate, simulated_class
from pawlab.charts import Chart, histogram
from pawlab.feedback import shown
from pawlab.memory import Fading
from pawlab.props import Lesson, number_lines, numbers_in, whole_number

from .questions import FALSE_ALARM, club_by_luck, club_gap, gaps_of_splits, share_as_big

_EARLIER, NOTES, NO_NOTES = "do_notes_help", "notes", "no notes"
_BOTS = {NOTES: Bot("greedy"), NO_NOTES: Bot("greedy", Fading(0.85))}
_SOLO = new_game("capers", 1, 0)
_BORROWED_TURNS = 12


class Props(Lesson):
    _class: Any = None

    def pool(self) -> Any:
        """Your class's games from "Do notes help us?", with the codes that you pasted there."""
        pretend = partial(simulated_class, _SOLO, bot=_BOTS)
        self._class = self.earlier_pool(_EARLIER, _SOLO, pretend, _groups_chart, list(_BOTS))
        return self._class

    def my_turns(self) -> int:
        """The turns of the game that you added to the class, or else of your first, or a sample."""
        if self._class and (added := self._class.added):
            return int(added.values[0])
        place = self.place_of(_EARLIER)
        if games := my_games(_EARLIER, like=_SOLO):
            advice = f"Open Lesson {place}, and press “Add my result to the class”."
            self.notice("You have not added your game to the class.", advice)
            return games[0].turns
        advice = f"That is fine: borrow a sample game of {_BORROWED_TURNS} turns."
        self.notice(f"Your workbook has no game from lesson {place}.", advice, "plain")
        return _BORROWED_TURNS

    def verdict(self, p_value: float, gaps: list[float], real_gap: float) -> object:
        """Chart the shuffled gaps beside the real one, and say what the p-value means."""
        gaps = numbers_in("gaps", gaps)
        if not isinstance(real_gap, Real):
            raise OptionError(f"real_gap must be a number, not {shown(real_gap)}.")
        share = share_as_big(gaps, real_gap)
        is_right = isinstance(p_value, Real) and abs(p_value - share) < 0.005
        # An untouched function gives 0, which may happen to be the p-value.
        if not is_right or not self.is_settled("share_as_big"):
            advice = "Finish Exercise 1, then run this cell again."
            return self.notice("The verdict needs your function.", advice, "plain")
        pool = self._class.pool if self._class else None
        if pool is None or abs(_gap(pool) - real_gap) > 1e-9:
            advice = "Run the cells again, from the one that works out real_gap down to this one."
            return self.notice("That is not the gap of the class above.", advice)
        is_significant = share <= float(FALSE_ALARM)
        verdict = "significant" if is_significant else "not significant"
        title = f"{pool.label}: p-value {_percent(share, len(gaps))}, {verdict}"
        labels = "Gap after a shuffle (turns)", "Share of shuffles"
        chart = histogram(gaps, title, *labels, marks={"Real gap": real_gap})
        matched = round(share * len(gaps))
        chart.caveats.append(f"Luck did as well in {matched:,} of {len(gaps):,} shuffles.")
        if not matched:
            chart.caveats.append("It is not impossible, only too rare to show up in these.")
        if real_gap <= 0:
            chart.caveats.append("The players with notes were no quicker in these games.")
        elif is_significant:
            chart.caveats.append("Luck alone is a poor explanation of this gap.")
        else:
            chart.caveats.append("Luck alone could well have made this gap.")
        if pool.simulated:
            chart.caveats.append("These players are bots, so this tells us nothing about people.")
        return chart

    def show_splits(self) -> object:
        """Draw the club's gap for every draw from the hat, after your prediction."""
        return self.after("club_luck_guess", show=_splits_chart)

    def compare_club(self, gaps: list[float]) -> object:
        """Chart how often these gaps were as big as the club's, after Exercise 2."""
        as_big = [gap >= club_gap() for gap in numbers_in("gaps", gaps)]
        title = "How often does the hat alone match the club's gap?"
        chart = compare(title, prediction="club_luck_guess", simulated=as_big, exact=club_by_luck())
        return self.after("club_luck_guess", "club_by_luck", show=lambda: chart)

    def bot_class(self, players: int) -> tuple[list[int], list[int]]:
        """The turns of this many bots with notes, and of as many forgetful ones without."""
        many = whole_number("players", players, 1, 1000)
        return random.choices(_turns(NOTES), k=many), random.choices(_turns(NO_NOTES), k=many)


@cache
def _turns(group: str) -> list[int]:
    return list(simulate("capers", [_BOTS[group]], 20_000, group).turns.tolist())


def _groups_chart(pool: Pool) -> Chart:
    chart = pool.plot("groups")
    if pool.simulated:
        chart.caveats.append("Bots show how the method works, but tell us nothing about people.")
    return chart


def _gap(pool: Pool) -> float:
    return fmean(pool.groups[NO_NOTES]) - fmean(pool.groups[NOTES])


def _percent(share: float, shuffles: int) -> str:
    least = max(0.001, 3 / shuffles)
    return f"below {least:.1%}" if share < 0.001 and least < 1 else f"about {share:.1%}"


def _splits_chart() -> Chart:
    piles = sorted(Counter(map(float, gaps_of_splits())).items())
    dots = [(gap, 0.18 * n) for gap, count in piles for n in range(count)]
    return number_lines(
        "A dot for every draw from the hat",
        "Gap (turns)",
        {"Draws": {"dots": dots, "flag": (0, "no gap")}},
        [("Gap", "Draws"), *((f"{gap:.2f}", count) for gap, count in piles)],
        marks={"The club's real gap": float(club_gap())},
        height=140,
    )
