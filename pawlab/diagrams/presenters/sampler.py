"""Running tries a few at a time. The page asks for each next few, so the kernel is never held."""

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from time import monotonic
from typing import Any, NamedTuple

from pawlab.diagrams.icons import back_icon
from pawlab.diagrams.models.sources import number_text
from pawlab.diagrams.models.tries import Tally, Trial, TryError
from pawlab.diagrams.scene import (
    FAINT,
    MARGIN,
    PANEL,
    SKY,
    Presenter,
    Scene,
    Screen,
    State,
    inset,
    room_for,
)
from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Box
from pawlab.drawing.shapes import Point
from pawlab.games.capers.art.colors import LILAC, NIGHT, PINK
from pawlab.support.hosts import to_catch_up
from pawlab.support.shapes import fits
from pawlab.support.shown_working import percent
from pawlab.support.words import counted, listed
from pawlab.widgets.controls import button

MOST_TRIES = 1_000_000
SLICE_SECONDS = 0.1
REPLAY_SECONDS = 10.0
_BATCHES = (1, 10, 100, 1000, 10_000)
_FRAMES = 10
_DULL = "#9d8af0"
_MOST_DOTS = 1200


@dataclass
class SamplerPresenter(Presenter):
    trial: Trial
    tally: Tally
    exact: Fraction | None
    first_tries: int
    unit: str
    title: str
    problem: str
    buttons_first = True

    def __post_init__(self) -> None:
        self.setup = "sampler", self.trial.setup, self.first_tries
        self._seed, self._round, self._waiting, self._stride, self._error = "", 0, 0, 1, ""
        self._earlier_tries = 0
        """From another sitting. They are made again, a few at a time."""
        self._why_afresh = ""

    def screen(self, width: float) -> Screen:
        count, summary = len(self.tally.results), self._summary()
        buttons = [
            button(f"try:{size}", f"Try {size:,}", enabled=count < MOST_TRIES, primary=size == 1)
            for size in _BATCHES
        ]
        again = button("again", "Start again", enabled=bool(count))
        buttons.append(button("stop", "Stop") if self._waiting else again)
        prompt = "Try it once, and then many times. Watch the piles grow and the line settle."
        if self.waits_for and self.exact is not None:
            prompt += f" The exact line shows after {self.waits_for}."
        scene = _draw(self.trial, self.tally, self._exact_shown, self.unit, width)
        news = self.news()
        words, is_busy = (*filter(None, [news]), summary, *self._history()), bool(self._waiting)
        status, tone = (self._error, "bad") if self._error else (summary * (not is_busy), "unseen")
        if news and not self._error:
            status, tone = news, "plain"
        return Screen(prompt, scene, words, status, tone, tuple(buttons), is_busy=is_busy)

    @property
    def _exact_shown(self) -> Fraction | None:
        return None if self.waits_for else self.exact

    def news(self) -> str:
        """What to say about data that has changed under the function."""
        if names := listed(self.trial.changed()):
            return f"This is from before a change to {names}. The next try starts afresh."
        return self._why_afresh

    def act(self, action: str, value: Any = None) -> None:
        kind, _, size = action.partition(":")
        if names := listed(self.trial.changed()):
            self._start_afresh(names)
        if kind == "again":
            self._restart(self._round + 1)
        elif kind == "stop":
            self._waiting = self._earlier_tries = 0
        elif kind == "try":
            room = MOST_TRIES - len(self.tally.results)
            self._waiting, self._error = min(self._waiting + int(size), room), ""
            self._stride = math.ceil(self._waiting / _FRAMES)
        self._run(min(self._stride, self._waiting), SLICE_SECONDS)

    def state(self) -> State:
        return {"round": self._round, "tries": max(len(self.tally.results), self._earlier_tries)}

    def begin(self, state: State, seed: str) -> None:
        """The tries are not stored: the same luck makes them again."""
        is_kept = fits(state, {"round": range(10**9), "tries": range(MOST_TRIES + 1)})
        self._seed = seed
        self._restart(state["round"] if is_kept else 0)
        if not self.problem:
            self._waiting = self._stride = state["tries"] if is_kept else self.first_tries
            self._earlier_tries = self._waiting * is_kept
            self._run(self._waiting, SLICE_SECONDS if is_kept else math.inf)

    def caught_up(self) -> Tally:
        """For a cell that reads the tries before the page has asked for all the earlier ones."""
        if not self.trial.changed():
            owed = self._earlier_tries - len(self.tally.results)
            self._run(max(0, min(owed, self._waiting)), REPLAY_SECONDS)
        return self.tally

    def _start_afresh(self, names: str) -> None:
        """A title, a mark or an exact line may tell of the old data, so they go with its tries."""
        self._why_afresh = self._why_afresh or f"The tries began afresh after a change to {names}."
        if (self.title, self.tally.mark, self.exact) != (self.trial.title, None, None):
            how = to_catch_up(": run this cell again for new ones", "")
            self._why_afresh += f" Its old title and lines are gone{how}."
        self.title, self.tally.mark, self.exact = self.trial.title, None, None
        self._restart(self._round)

    def _restart(self, round_: int) -> None:
        self._round, self._waiting, self._earlier_tries, self._error = round_, 0, 0, ""
        self.tally = Tally(self.tally.mark)
        self.trial.restart(f"{self._seed} {round_}")

    def _run(self, tries: int, seconds: float) -> None:
        if not tries:
            return
        end = monotonic() + seconds
        try:
            with self.trial.running() as once:
                for _ in range(tries):
                    self.tally.add(once())
                    self._waiting -= 1
                    if monotonic() > end:
                        break
        except TryError as error:
            self._waiting, self._error = 0, str(error).strip()

    def _amount(self, value: Fraction | float) -> str:
        if self.tally.is_yes_or_no:
            return percent(value, 1)
        return f"{number_text(value)} {self.unit}".strip()

    def _summary(self) -> str:
        tally, count = self.tally, len(self.tally.results)
        if (mean := tally.mean) is None:
            return "No tries yet."
        said = f"{counted(count, 'try', 'tries')}. The latest: {_latest_text(self.trial, tally)}. "
        name = f"{self.trial.outcomes[0]} in {tally.total:,}:" if tally.is_yes_or_no else "Mean:"
        said += f"{name} {self._amount(mean)}."
        if tally.mark is not None:
            share = percent(tally.as_big / count, 1)
            said += f" {number_text(tally.mark)} or more in {tally.as_big:,} of {count:,}: {share}."
        exact = self._exact_shown
        return said + (f" Exact: {self._amount(exact)}." if exact is not None else "")

    def _history(self) -> list[str]:
        firsts = {len(str(count)): (count, mean) for count, mean in reversed(self.tally.trail)}
        return [
            f"After {counted(count, 'try', 'tries')}: {self._amount(mean)}."
            for count, mean in sorted(firsts.values())
        ]


class Pile(NamedTuple):
    x: float
    """Of its middle."""
    dull: int
    bright: int


def _draw(trial: Trial, tally: Tally, exact: Fraction | None, unit: str, width: float) -> Scene:
    """The latest try, the piles of dots, and the line that settles. Its size has a fixed limit."""
    scene, room = Scene(width), width - 2 * MARGIN
    if width >= 560:
        half = room / 2 - 10
        latest, score = Box(MARGIN, MARGIN, half, 76), Box(width / 2 + 10, MARGIN, half, 76)
        piles, line = Box(latest.x, 100, half, 216), Box(score.x, 100, half, 216)
    else:
        latest, piles = Box(MARGIN, MARGIN, room, 76), Box(MARGIN, 98, room, 164)
        score, line = Box(MARGIN, 270, room, 64), Box(MARGIN, 342, room, 150)
    is_share = tally.is_yes_or_no and (bool(tally.results) or trial.outcomes != Trial.outcomes)
    _latest(scene, trial, tally, latest)
    _score(scene, trial, tally, unit, score)
    if is_share:
        _two_piles(scene, trial, tally, piles)
    else:
        _heap(scene, tally, unit, piles)
    _settling(scene, tally, exact, is_share, line)
    if not tally.results:
        scene.write("no dots", inset(piles, 40), "Each try drops a dot here.", 15)
    scene.height = line.y + line.h + MARGIN
    return scene


def _latest_text(trial: Trial, tally: Tally) -> str:
    result = tally.results[-1]
    return trial.outcomes[not result] if tally.is_yes_or_no else number_text(result)


def _latest(scene: Scene, trial: Trial, tally: Tally, box: Box) -> None:
    scene.add("latest", box, fill=PANEL, radius=12)
    count = len(tally.results)
    title = "Latest try" if count else "No tries yet"
    scene.write("try", Box(box.x + 12, box.y + 8, 110, 20), title, align="left")
    shown = trial.latest()[:8] if count else [(back_icon(), False)]
    if count:
        ink = GOLD if tally.results[-1] or not tally.is_yes_or_no else WHITE
        words = Box(box.x + 12, box.y + 30, 108 if shown else box.w - 24, 36)
        scene.write("result", words, _latest_text(trial, tally), 24, ink=ink, align="left")
    step = min(50, (box.w - 128) / max(1, len(shown)))
    for n, (icon, is_wanted) in enumerate(shown):
        h = min(66, 1.4 * step)
        place = Box(box.x + box.w - 8 - step * (len(shown) - n), box.y + (box.h - h) / 2, step, h)
        scene.add(f"glow{n}", place, fill=GOLD if is_wanted else "")
        scene.put(f"card{n}", icon, inset(place, 4))


def _score(scene: Scene, trial: Trial, tally: Tally, unit: str, box: Box) -> None:
    scene.add("score", box, fill=PANEL, radius=12)
    count, mean = len(tally.results), tally.mean
    if mean is None:
        stats = [("So far", "?", WHITE)]
    elif tally.is_yes_or_no:
        name = f"{trial.outcomes[0]}: {int(tally.total):,} of {count:,}"
        stats = [(name, percent(mean, 1), GOLD)]
    else:
        stats = [("Mean so far", f"{number_text(mean)} {unit}".strip(), SKY)]
        if tally.mark is not None:
            share = percent(tally.as_big / count, 1)
            stats.append((f"{number_text(tally.mark)} or more", share, GOLD))
    w = (box.w - 16) / len(stats)
    for n, (name, value, ink) in enumerate(stats):
        x = box.x + 12 + n * w
        scene.write(f"stat{n}", Box(x, box.y + 8, w - 4, 20), name, align="left")
        place = Box(x, box.y + 28, w - 14, box.h - 36)
        scene.write(f"value{n}", place, value, 24, ink=ink, align="left")


def _two_piles(scene: Scene, trial: Trial, tally: Tally, box: Box) -> None:
    yes, floor = int(tally.total), box.y + box.h - 24
    no = len(tally.results) - yes
    piles = [Pile(box.x + box.w / 4, 0, yes), Pile(box.x + box.w * 3 / 4, no, 0)]
    _piles(scene, piles, box.w / 2 - 20, box._replace(h=box.h - 24))
    for name, pile, ink in zip(trial.outcomes, piles, (GOLD, LILAC), strict=True):
        place = Box(pile.x - box.w / 4, floor + 4, box.w / 2, 20)
        scene.write(f"pile {name}", place, f"{name}: {pile.dull + pile.bright:,}", ink=ink)


def _heap(scene: Scene, tally: Tally, unit: str, box: Box) -> None:
    floor = box.y + box.h - (36 if unit else 24)
    plot = Box(box.x + 6, box.y + 20, box.w - 12, floor - box.y - 20)
    if not tally.results:
        _piles(scene, [], 1, plot)
        return
    values = sorted({round(value, 9) for value, _ in tally.heap})
    ends = [values[0], values[-1], *([] if tally.mark is None else [float(tally.mark)])]
    low, high = min(ends), max(ends)
    step = min((b - a for a, b in pairwise(values)), default=1.0)
    if all(value.is_integer() for value in values):
        step = 1
    # Values get a pile each while there is room, and after that they share bins.
    is_binned = (high - low) / step > plot.w / 5
    if is_binned:
        step = _round_step((high - low) / (plot.w / 9))
        low, high = _bin(low, step), _bin(high, step)
    scale = plot.w / (high - low + 2 * step)

    def across(value: float) -> float:
        return plot.x + (value - low + step) * scale

    counts: dict[float, list[int]] = {}
    for (value, is_big), count in tally.heap.items():
        middle = _bin(value, step) if is_binned else round(value, 9)
        counts.setdefault(middle, [0, 0])[is_big] += count
    piles = [Pile(across(value), *counts[value]) for value in sorted(counts)]
    _piles(scene, piles, min(step * scale * 0.9, 90), plot)
    least = 0 if is_binned or step != 1 else 1
    for n, tick in enumerate(_ticks(low - step / 2, high + step / 2, plot.w / 50, least)):
        scene.draw(f"tick{n}", [(across(tick), floor), (across(tick), floor + 4)], LILAC, width=1)
        scene.write(f"at {tick}", Box(across(tick) - 26, floor + 5, 52, 16), number_text(tick), 12)
    if unit:
        scene.write("unit", Box(box.x, floor + 21, box.w, 16), unit, 12)
    if tally.mark is not None:
        x = across(float(tally.mark))
        scene.add("mark line", Box(x - 1, plot.y - 4, 2, plot.h + 4), fill=WHITE, radius=0)
        flag = Box(min(max(x - 26, box.x), box.x + box.w - 52), box.y - 4, 52, 20)
        scene.add("mark", flag, fill=GOLD, ink=INK, text=number_text(tally.mark), size=12)


def _bin(value: float, step: float) -> float:
    return (math.floor(value / step + 1e-9) + 0.5) * step


def _piles(scene: Scene, piles: list[Pile], wide: float, box: Box) -> None:
    """A dot for each try, smaller and smaller, until they melt into bars."""
    floor = box.y + box.h
    scene.draw("floor", [(box.x, floor), (box.x + box.w, floor)], LILAC, width=1)
    counts = [pile.dull + pile.bright for pile in piles]
    tallest = max(counts, default=0)
    for size in (20, 14, 10, 7, 5, 4) if sum(counts) <= _MOST_DOTS else ():
        abreast = max(1, int(wide / size))
        if size <= max(wide + 1, 4) and math.ceil(tallest / abreast) * size <= box.h:
            abreast = min(abreast, 5) if tallest <= 5 * (box.h // size) else abreast
            abreast = 1 if len(piles) > 2 and tallest * size <= box.h else abreast
            dots: tuple[list[Point], list[Point]] = [], []
            for pile in piles:
                for n in range(pile.dull + pile.bright):
                    x = pile.x + (n % abreast - (abreast - 1) / 2) * size
                    dots[n >= pile.dull].append((x, floor - 1 - (n // abreast + 0.5) * size))
            for name, points, color in zip(("dull", "bright"), dots, (_DULL, GOLD), strict=True):
                scene.draw(name, points, color, width=size * 0.86, style="dots")
            return
    for pile in piles:
        y = floor
        for count, color in ((pile.dull, _DULL), (pile.bright, GOLD)):
            if count:
                h = max(1, box.h * count / tallest)
                y -= h
                bar = Box(pile.x - wide / 2, y, wide, h)
                scene.add(f"bar {pile.x:.0f} {color}", bar, fill=color, radius=2)


def _settling(scene: Scene, tally: Tally, exact: Fraction | None, is_share: bool, box: Box) -> None:
    plot, count = Box(box.x + 42, box.y + 8, box.w - 60, box.h - 44), len(tally.results)
    powers = max(1, len(str(max(1, count - 1))))
    trail = [*tally.trail, (count, float(tally.mean or 0))] if count else []
    heights = [mean for _, mean in trail] + ([float(exact)] if exact is not None and count else [])
    low, high = (0.0, 1.0) if is_share or not heights else (min(heights), max(heights))
    if not is_share and heights:
        pad = (high - low) * 0.12 if high - low > 1e-9 * max(1, abs(high)) else 1
        low, high = low - pad, high + pad

    def place(tries: float, mean: float) -> Point:
        up = min(1, max(0, (mean - low) / (high - low)))
        return plot.x + plot.w * math.log10(tries) / powers, plot.y + plot.h * (1 - up)

    ticks = [0, 0.25, 0.5, 0.75, 1] if is_share else _ticks(low, high, 4)
    for n, tick in enumerate(ticks):
        y, text = place(1, tick)[1], percent(tick) if is_share else number_text(tick)
        scene.draw(f"rule{n}", [(plot.x, y), (plot.x + plot.w, y)], FAINT, width=1)
        if is_share or count:
            scene.write(f"level{n}", Box(box.x - 4, y - 8, 42, 16), text, 12, align="right")
    for power in range(powers + 1):
        if plot.w / powers > 52 or (powers - power) % 2 == 0:
            x = min(place(10**power, 0)[0] - 30, scene.width - 60)
            scene.write(f"power{power}", Box(x, plot.y + plot.h + 5, 60, 16), f"{10**power:,}", 12)
    scene.write("tries", Box(plot.x, plot.y + plot.h + 21, plot.w, 16), "tries", 12)
    if not count:
        return
    color = GOLD if is_share else SKY
    points = [place(*point) for point in trail]
    scene.draw("mean", points, color, width=2.5)
    scene.draw("now", points[-1:], color, width=10, style="dots")
    if exact is not None:
        y = place(1, float(exact))[1]
        scene.draw("exact", [(plot.x, y), (plot.x + plot.w, y)], PINK, style="dashes")
        text = f"Exact: {percent(exact, 1) if is_share else number_text(exact)}"
        w = room_for(text, 12) + 6
        spot = Box(plot.x + plot.w - w, y - 28 if y > plot.y + 28 else y + 10, w, 18)
        scene.write("exact label", spot, text, 12, ink=PINK, fill=NIGHT)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def _ticks(low: float, high: float, most: float, least: float = 0) -> list[float]:
    step = max(least, _round_step((high - low) / most))
    return [round(n * step, 12) for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
