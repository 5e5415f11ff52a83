"""How many games?"""

import random
from collections import Counter
from collections.abc import Mapping
from math import ceil, sqrt
from typing import Any

from pawlab import Experiment, Game, OptionError, Pool, new_game, simulate, simulated_class
from pawlab.charts import Chart, bars
from pawlab.feedback import counted, shown
from pawlab.props import (
    SAMPLE_SEED,
    Lesson,
    items_of,
    number_lines,
    numbers_in,
    played_out,
    whole_number,
)

_FULL, _MOST_GAMES, _MOST_ROWS, _DOTS = 9, 200_000, 6, 200
_TRIAL = 40_000
_EARLIER, _EXPERIMENT = "does_going_first_matter", "starter_won"
_QUICK, _MATCH, _MOST_OWN = 3, 10, 200


class Props(Lesson):
    def games(self, table: Any) -> list[Game]:
        """Your games from "Does going first matter?" and this table, or else ten sample games."""
        finished = self.finished_games(_EARLIER, table)
        if own := [g for g in finished if len(g.names) == 2 and g.options.get("ranks") == _QUICK]:
            return own[:_MOST_OWN]
        advice = "Finish a game on the board above, then run this cell again to see your own."
        self.notice("These are sample games, played by bots.", advice)
        seeds = (f"{SAMPLE_SEED} {number}" for number in range(_MATCH))
        deals = (new_game("capers", ["Zoe", "Tom"], seed, ranks=_QUICK) for seed in seeds)
        return [played_out(game, "greedy") for game in deals]

    def pool(self) -> Any:
        """Your class's games from "Does going first matter?", with the codes pasted there."""
        return self.earlier_pool(_EARLIER, Experiment(_EXPERIMENT, [True]), _pretend, _sides_chart)

    def fair_wins(self, games: int) -> int:
        """Toss a coin for each of this many games, and count the starter's wins."""
        return random.getrandbits(whole_number("games", games, 1, _MOST_GAMES)).bit_count()

    def bot_wins(self, games: int) -> int:
        """Let two equal bots play this many full games, and count the starter's wins."""
        return sum(_bot_record(whole_number("games", games, 1, _MOST_GAMES), _FULL))

    def show_margins(self, shares: Mapping[int, list[float]]) -> Chart:
        """Draw a row of dots for each length of match, and measure its margin."""
        if not isinstance(shares, Mapping) or not 0 < len(shares) <= _MOST_ROWS:
            raise OptionError(
                f"shares must be a dictionary of 1 to {_MOST_ROWS} lists, not {shown(shares)}."
            )
        rows, table = {}, [("Match", "Margin")]
        for games, values in shares.items():
            numbers = numbers_in("Each length's shares", values)
            margin = sorted(abs(n - 0.5) for n in numbers)[ceil(0.95 * len(numbers)) - 1]
            name = counted(whole_number("games", games, 1, _MOST_GAMES), "game")
            rows[name] = {
                "dots": [(x, n / 2 / _DOTS) for n, x in enumerate(numbers[:_DOTS])],
                "flag": (0.5 + margin, f"margin {margin:.1%}"),
                "span": (0.5 - margin, 0.5 + margin),
            }
            table.append((name, f"{margin:.1%}"))
        return _chart("Fair matches (simulated): a dot for each of the first 200", rows, table)

    def verdicts(self, games: list[Game], everyone: Any) -> object:
        """Draw the intervals of your games, your class's and some bots', after Exercise 2."""
        games = items_of("games", games, _MOST_OWN, "lesson.games(table)")
        if not games or not all(isinstance(game, Game) and game.is_over for game in games):
            raise OptionError(f"games must come from lesson.games(table), not {shown(games)}.")
        if not isinstance(pool := getattr(everyone, "pool", everyone), Pool):
            raise OptionError(f"everyone must come from lesson.pool, not {shown(everyone)}.")
        mine = tuple(game.first in game.winners for game in games)
        samples = {
            "Sample games" if any(game.is_sample for game in games) else "Your games": mine,
            pool.label: pool.values,
            "Simulation": _bot_record(20_000, _QUICK),
        }
        records = {label: (sum(wins), len(wins)) for label, wins in samples.items()}
        chart = _intervals("Is the quick game fair?", records)
        if (added := getattr(everyone, "added", None)) and added.values != mine:
            chart.caveats.append(
                "Of your games, the class counts what you added in Lesson "
                f"{self.place_of(_EARLIER)}: {sum(added.values)} of {len(added.values)}."
            )
        return self.after("could_be_fair", show=lambda: chart)

    def verdict(self, wins: int, games: int) -> object:
        """Draw the interval of a trial of the full game, if it is big enough for the judge."""
        games = whole_number("games", games, 1, _MOST_GAMES)
        record = {"Simulation": (whole_number("wins", wins, 0, games), games)}

        def show() -> Chart | str:
            if games >= _TRIAL:
                return _intervals("Is the full game fair?", record)
            # To show a small trial, and then ask for a bigger one, would be to peek.
            return (
                f"The judge will not look yet. With {counted(games, 'game')} the margin is "
                f"{1 / sqrt(games):.2%}, and she wants 0.5%. Make trial_games bigger."
            )

        return self.after("games_to_settle", "could_be_fair", show=show)


def _bot_record(games: int, ranks: int) -> list[bool]:
    """Whether the starter won each game between two bots with perfect memories."""
    seed = random.randrange(10**9)
    results = simulate("capers", ["greedy"] * 2, games, seed, rotate=False, ranks=ranks)
    return [bool(win) for win in results.wins[:, 0].tolist()]


def _pretend() -> Pool:
    return simulated_class(lambda: Experiment(_EXPERIMENT, _bot_record(_MATCH, _QUICK)))


def _sides_chart(pool: Pool) -> Chart:
    sides = ["Second player", "Neither", "Starter"]
    leads = (2 * sum(entry.values) - len(entry.values) for entry in pool)
    counts = Counter(sides[1 + (lead > 0) - (lead < 0)] for lead in leads)
    title = f"{pool.label}: who won more games?"
    return bars({side: counts[side] for side in sides}, title, "Who came out ahead", "Learners")


def _intervals(title: str, records: Mapping[str, tuple[int, int]]) -> Chart:
    rows, table = {}, [("Games", "The starter won", "Interval", "Verdict")]
    for label, (wins, games) in records.items():
        share, margin = wins / games, 1 / sqrt(games)
        low, high = max(0, share - margin), min(1, share + margin)
        # In whole numbers, so that rounding never decides a share on the edge.
        verdict = "Could be fair" if (2 * wins - games) ** 2 <= 4 * games else "Not fair"
        won, flag = f"{wins:,} of {games:,}", (share, f"{share:.1%}: {verdict.lower()}")
        rows[f"{label}\n{won}"] = {"flag": flag, "span": (low, high)}
        table.append((label, won, f"{low:.1%} to {high:.1%}", verdict))
    chart = _chart(title, rows, table)
    chart.caveats.append("From dot to dot is a 95% confidence interval. The triangle is the share.")
    return chart


def _chart(title: str, rows: dict[str, Any], table: list[Any]) -> Chart:
    axis, marks = "The starter's share of the wins", {"Fair": 0.5}
    return number_lines(title, axis, rows, table, marks=marks, percent=True, include=(0.47, 0.55))
