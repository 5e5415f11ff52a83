"""The card that puts a class together: my code, a box for everyone's, and their chart."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pawlab.charts.chart import Chart
from pawlab.classroom.pooling.class_results import LONGEST_PASTE, ClassResults
from pawlab.classroom.pooling.pool import Pool
from pawlab.classroom.sharing.code_format import decode
from pawlab.classroom.sharing.entries import Entry
from pawlab.classroom.sharing.share import share
from pawlab.course.exercises import Exercise
from pawlab.course.experiments import Experiment
from pawlab.course.journal import OpenLesson
from pawlab.course.records import Record
from pawlab.course.reveals import still_to_do
from pawlab.engine.game import Game
from pawlab.support.hosts import run_all
from pawlab.support.words import counted, listed
from pawlab.widgets.board.screen import Control
from pawlab.widgets.cards.screen import CardScreen, Field, Note, problem_notes
from pawlab.widgets.cards.widget import ShowsItself

_MOST_PROBLEMS = 12
_PLAY_FIRST = "Finish your part above. Then run the cells below it again, down to this one."


@dataclass
class PoolPresenter:
    lesson: OpenLesson
    results: ClassResults
    draw: Callable[[Pool], Chart]
    mine: Experiment | Game | None = None
    group: str = ""
    after: list[Exercise] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._stamp = self.lesson.page.stamp
        self.key = self.results.key
        self._drawn: tuple[Pool, Chart] | None = None
        self._signed: tuple[object, tuple[str, Note | None]] | None = None

    def act(self, action: str, value: Any, typed: Mapping[str, str]) -> None:
        self.results.paste(typed.get("codes", self.results.text))

    def record(self) -> Record:
        return self.lesson.record("pool", pool=self.key)

    def screen(self) -> CardScreen:
        results, pool = self.results, self.results.pool
        code, why_not = self._my_code()
        label = "Paste your class's codes here, with any other words"
        prompt = "Post your code where your teacher says, and paste everyone's below." * bool(code)
        if results.live_codes is not None:
            label = "Codes from anyone who has not joined the class"
            prompt = "Your class's results come here by themselves, without names."
        notes = [*problem_notes(self.lesson.problems(self.key)), *filter(None, [why_not])]
        if problems := results.problems():
            more = len(problems) - _MOST_PROBLEMS
            told = (*problems[:_MOST_PROBLEMS], *[f"And {more:,} more."] * (more > 0))
            notes.append(Note("near", f"Not counted: {counted(len(problems), 'line')}.", told))
        if results.real and (missing := results.missing_groups):
            groups = listed((f"“{group}”" for group in missing), "or")
            why = f"No code has come from the group {groups}, so the simulated class stays."
            notes.append(Note("near", "Both groups are needed.", (why,)))
        elif results.is_alone:
            notes.append(Note("plain", "One result has come. The chart changes with the next."))
        if waiting := still_to_do(self.after):
            notes.append(Note("plain", f"The class's chart appears after {waiting}."))
        chart = self._chart(pool) if pool and not waiting else None
        return CardScreen(
            "Put the class together",
            "Simulated" if pool.simulated else counted(len(pool), "learner"),
            "plain" if pool.simulated or not pool else "good",
            prompt,
            offered=[Control("code", "code", "Your code", code)] * bool(code),
            fields=[Field("list", "codes", label, results.text, LONGEST_PASTE)],
            notes=notes,
            result=chart.html() if chart else "",
            result_text=repr(chart) if chart else "",
            stamp=self.lesson.page.stamp,
        )

    def _my_code(self) -> tuple[str, Note | None]:
        """The code, or why there is none."""
        if self.mine is None:
            return "", None
        # Until the cells have caught up, the results may be the last learner's.
        if self.lesson.is_stale or self.lesson.page.stamp != self._stamp:
            advice = f"Choose {run_all()}."
            return "", Note("near", "Your code is not ready.", (advice,))
        if self._signed is None or self._signed[0] != self.lesson.learner:
            self._signed = self.lesson.learner, self._sign(self.mine)
        return self._signed[1]

    def _sign(self, mine: Experiment | Game) -> tuple[str, Note | None]:
        name = self.lesson.learner.name
        is_ready = bool(mine) if isinstance(mine, Experiment) else mine.is_over
        code = share(mine, name or "No name", group=self.group) if is_ready else ""
        if not code or decode(code).simulated:
            return "", Note("plain", "You have no code yet.", (_PLAY_FIRST,))
        self.results.keep_own(str(code))
        if not name:
            advice = "Type it in at the top of the lesson, and the code will appear here."
            return "", Note("near", "Your code needs your name.", (advice,))
        return str(code), None

    def _chart(self, pool: Pool) -> Chart:
        if self._drawn is None or self._drawn[0] is not pool:
            # The card lists the problems itself.
            self._drawn = pool, self.draw(Pool(list(pool), []))
        return self._drawn[1]


class PoolCard(ShowsItself):
    """The class's results, which follow what is pasted. Make one with `class_pool`."""

    _noun = "the class's results"

    def __init__(self, presenter: PoolPresenter) -> None:
        self._results = presenter.results
        super().__init__(presenter.lesson, presenter)
        self._show_now()

    @property
    def pool(self) -> Pool:
        """The results as they stand now."""
        return self._results.pool

    @property
    def values(self) -> list[int]:
        """The turns of each game, or everyone's tries in one list."""
        return self.pool.values

    @property
    def groups(self) -> dict[str, list[int]]:
        return self.pool.groups

    @property
    def label(self) -> str:
        """'Your class' or 'Simulated class'."""
        return self.pool.label

    @property
    def simulated(self) -> bool:
        return self.pool.simulated

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.pool)

    def __len__(self) -> int:
        return len(self.pool)

    def __bool__(self) -> bool:
        return True
