"""The card that puts a class together: my result, a box for everyone's codes, and their chart."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pawlab.charts.chart import Chart
from pawlab.games.engine.game import Game
from pawlab.notebook.cells.inputs import fingerprint, followers, names_may_have_changed
from pawlab.notebook.cells.makers import MAKERS
from pawlab.notebook.exercises import Exercise
from pawlab.notebook.open_lesson import NOTEBOOK, OpenLesson
from pawlab.notebook.reveals import still_to_do
from pawlab.sharing.codes.added import is_same_result, signed
from pawlab.sharing.codes.code_format import encode
from pawlab.sharing.codes.entries import AnyEntry, Entry, Experiment, result_text
from pawlab.sharing.pools.class_results import LONGEST_PASTE, ClassResults
from pawlab.sharing.pools.pool import Pool, Problem, as_read, passed_over, repeated_names
from pawlab.support.errors import PawlabError
from pawlab.support.hosts import to_catch_up
from pawlab.support.words import counted, listed
from pawlab.widgets.cards.screen import CardScreen, Field, Item, Note, problem_notes
from pawlab.widgets.cards.widget import Card
from pawlab.widgets.controls import Control, button
from pawlab.widgets.following import moves_of
from pawlab.widgets.shell import LOCK, Followers
from pawlab.workbook.documents import tag
from pawlab.workbook.records import Record

_MOST_PROBLEMS = 12
_UNSEEN = object()
_NAME_FIRST = "Type it in on the lesson's first card, and come back here."


def _play_first() -> str:
    return to_catch_up(
        "Finish your part above, and run any cells between it and this card.",
        "Go back and finish your part first.",
    )


@dataclass
class Offer:
    """What a cell gives its card."""

    results: ClassResults
    draw: Callable[[Pool], Chart]
    mine: Entry | None = None
    """It counts only once the learner adds it."""
    after: list[Exercise] = field(default_factory=list)
    lack: str = field(default_factory=_play_first)
    """What to say if there is no result."""


class PoolPresenter:
    def __init__(self, lesson: OpenLesson, offer: Offer) -> None:
        self.lesson, self.offer, self.key = lesson, offer, offer.results.key
        self._stamp = lesson.page.stamp
        self._drawn: tuple[Pool, Chart] | None = None
        self._asking_about = ""

    @property
    def results(self) -> ClassResults:
        return self.offer.results

    @property
    def mine(self) -> Entry | None:
        return self.offer.mine

    def take(self, offer: Offer) -> None:
        """The class's results stay, with their simulated class, unless the rules have changed."""
        is_same_pool = offer.results.own_key == self.results.own_key
        self.offer = replace(offer, results=self.results) if is_same_pool else offer
        self.key = self.results.key

    def act(self, action: str, value: Any, typed: Mapping[str, str]) -> None:
        self.results.paste(typed.get("codes", self.results.text))
        if action in ("ask", "keep"):
            self._asking_about = self._choice() * (action == "ask")
        elif action in ("add", "replace"):
            # Another tab may have added a result since this button was drawn.
            offered = [(one.action, one.value) for one in self._buttons()]
            if (new := self._new()) and (action, value) in offered:
                self.results.add(encode(replace(new, name=self.lesson.learner.name)))
            elif not is_same_result(self.mine, self.results.own):
                raise PawlabError("This card has just changed, so nothing was added. Look again.")

    def record(self) -> Record:
        added = None if self.results.earlier_lesson else self.results.added
        return self.lesson.record("pool", pool=self.key, added=list(added.codes) if added else [])

    def screen(self) -> CardScreen:
        results, pool = self.results, self.results.pool
        waiting = still_to_do(self.offer.after)
        notes = [*problem_notes(self.lesson.problems(self.key)), *self._own_notes()]
        notes += self._class_notes()
        if waiting:
            notes.append(Note("plain", f"The class's chart appears after {waiting}."))
        chart = self._chart(pool) if pool and not waiting else None
        noun = "result" if any(entry.typed for entry in pool) else "learner"
        return CardScreen(
            "Put the class together",
            "Simulated" if pool.simulated else counted(len(pool), noun),
            "plain" if pool.simulated or not pool else "good",
            self._prompt(),
            items=self._items(),
            offered=[*self._buttons(), *self._code()],
            fields=[Field("list", "codes", self._label(), results.text, LONGEST_PASTE)],
            notes=notes,
            result=chart.html() if chart else "",
            result_text=repr(chart) if chart else "",
            stamp=self.lesson.page.stamp,
            documents=(self.key, results.own_key),
        )

    @property
    def _is_stale(self) -> bool:
        """Until the cells have caught up, their result may be the last learner's."""
        return self.lesson.is_stale or self.lesson.page.stamp != self._stamp

    def _new(self) -> Entry | None:
        """The cell's result, if it is this learner's and not the one that the class has."""
        return None if self._is_stale or is_same_result(self.mine, self.results.own) else self.mine

    def _choice(self) -> str:
        """It names what is on show, so that a press is never taken for another choice."""
        added = self.results.added
        return tag((self.lesson.page.stamp, added and added.codes, self.mine and encode(self.mine)))

    def _buttons(self) -> list[Control]:
        if not (self._new() and self.lesson.learner.name):
            return []
        choice = self._choice()
        if not self.results.added:
            return [button("add", "Add my result to the class", choice, primary=True)]
        if self._asking_about != choice:
            return [button("ask", "Replace my result…")]
        # The safe one takes the first button's place, in case of a double click.
        keep = button("keep", "Keep the one I added", primary=True)
        return [keep, button("replace", "Replace it with the new one", choice)]

    def _code(self) -> list[Control]:
        added, name = self.results.added, self.lesson.learner.name
        if not (added and name) or self._asking_about == self._choice():
            return []
        return [Control("code", "code", "Your code", signed(added.codes[-1], name))]

    def _items(self) -> list[Item]:
        added, own, new = self.results.added, self.results.own, self._new()
        items = []
        if added:
            text = result_text(own) if own else "it cannot be read"
            items.append(Item("good" if own else "near", f"Your result: {text}", "added"))
        if new:
            title = "A different result, from your latest work" if added else "Your result"
            items.append(Item("near", f"{title}: {result_text(new)}", "not added"))
        return items

    def _prompt(self) -> str:
        if self._asking_about == self._choice():
            return (
                "**Replace your result?** Do it only to mend a mistake: swapping bad luck for good "
                "spoils the class's count. Your teacher will see both results."
            )
        if self._new():
            if self.results.added:
                return "The class keeps the result that you added, unless you replace it."
            return "Is this your result? Once you add it, it stays, whatever you run later."
        if self.results.live is not None:
            return "Your class's results come here by themselves, without names."
        advice = "Post your code where your teacher says, and paste everyone's below."
        return advice * bool(self._code() and not self.results.earlier_lesson)

    def _label(self) -> str:
        results = self.results
        if results.live is not None:
            what = "Codes or rows from anyone who has not joined the class."
        elif results.earlier_text:
            what = f"Codes or rows to go with those from Lesson {results.earlier_place}."
        else:
            what = "Paste your class's codes here, with any other words, or type rows."
        return f"{what} {results.form.meaning}"

    def _own_notes(self) -> Iterator[Note]:
        results = self.results
        if results.added:
            if results.own and results.real and not results.has_own:
                why = "Either it has not reached your teacher, or it was not counted."
                yield Note("near", "Your result is not in this chart.", why)
        elif results.earlier_lesson:
            if results.real:
                advice = f"To join in, open Lesson {results.earlier_place} and add it there."
                yield Note("near", "You have not added a result of your own.", advice)
        elif self._is_stale:
            yield Note("near", "Your result is not ready.", to_catch_up())
        elif not self.mine:
            yield Note("plain", "You have no result to add yet.", self.offer.lack)
        elif not self.lesson.learner.name:
            yield Note("near", "Your result needs your name.", _NAME_FIRST)
        elif results.real:
            advice = "Press “Add my result to the class”, above."
            yield Note("near", "You have not added your own result.", advice)

    def _class_notes(self) -> Iterator[Note]:
        results = self.results
        if rows := results.rows:
            title = f"Typed in: {counted(len(rows), 'result')}."
            yield Note("plain", title, as_read(rows), *repeated_names(results.real))
        if theirs := results.from_teacher:
            yield Note("plain", f"Typed in by your teacher: {counted(len(theirs), 'result')}.")
        yield from _not_counted(results.problems())
        if others := results.real.other_words:
            title = f"Other words, not counted: {counted(len(others), 'line')}."
            yield Note("plain", title, passed_over(results.real))
        if results.is_alone:
            yield Note("plain", "One result has come. Until another does, the class is simulated.")
        elif results.real and (missing := results.missing_groups):
            groups = listed((f"“{group}”" for group in missing), "or")
            why = f"No result has come from the group {groups}, so the simulated class stays."
            yield Note("near", "Both groups are needed.", why)

    def _chart(self, pool: Pool) -> Chart:
        if self._drawn is None or self._drawn[0] is not pool:
            # The card lists the problems itself.
            self._drawn = pool, self.offer.draw(Pool(list(pool), []))
        return self._drawn[1]


def _not_counted(problems: list[Problem]) -> Iterator[Note]:
    shown, more = problems[:_MOST_PROBLEMS], len(problems) - _MOST_PROBLEMS
    told = [repr(one) for one in shown if not one.around] + [f"And {more:,} more."] * (more > 0)
    damaged = [one for one in shown if one.around]
    if told:
        yield Note("near", f"Not counted: {counted(len(problems) - len(damaged), 'line')}.", *told)
    for one in damaged:
        advice = "These lines may show whose it is:"
        yield Note("near", "Not counted: 1 code.", f"{one!r} {advice}", code="\n".join(one.around))


class PoolCard(Card):
    """The class's results, which follow what is pasted. Make one with `class_pool`."""

    _noun, _shows_itself = "the class's results", True

    _presenter: PoolPresenter

    def __init__(
        self,
        presenter: PoolPresenter,
        source: Callable[[], Any] = lambda: None,
        offer_of: Callable[[Any], Offer] | None = None,
    ) -> None:
        """`source` gives what the cell's variable holds now."""
        self._source, self._offer_of = source, offer_of
        self._given = self._told = self._passed_over = _UNSEEN
        self._held = source()
        super().__init__(presenter.lesson, presenter)

    @property
    def _results(self) -> ClassResults:
        return self._presenter.results

    def _build(self) -> None:
        super()._build()
        self._listen(followers)
        self._follow()

    def _listen(self, heard: Followers) -> None:
        if not any(heard is one for one in self._followed):
            self._followed = [*self._followed, heard]
            heard.append(self._follow)

    def _follow(self) -> None:
        with LOCK:
            if not self._is_acting:
                self._take_result()
            super()._follow()

    def _result(self) -> Any:
        """A later cell of the lesson may put the variable to a new use, which is no result."""
        now = self._source()
        if now != self._held and MAKERS.goes_on_from(self._shown_in.cell, MAKERS.running):
            self._passed_over = now
        if now != self._passed_over:
            self._held = now
        return self._held

    def _take_result(self) -> None:
        presenter = self._presenter
        if not self._offer_of or presenter.lesson is not NOTEBOOK.lesson:
            return
        try:
            mine = self._result()
            for heard in moves_of(mine):
                self._listen(heard)
            game = getattr(mine, "game", mine)
            # A game that is still going has nothing new to offer at each move.
            is_going = isinstance(game, Game) and not game.is_over
            given = game if is_going else fingerprint(game), presenter.lesson.table_rules()
            if given != self._given:
                self._given = given
                presenter.take(self._offer_of(mine))
        except Exception as error:  # The variable may hold anything by now.
            why = str(error) if isinstance(error, PawlabError) else _play_first()
            self._given, presenter.offer = _UNSEEN, replace(presenter.offer, mine=None, lack=why)

    def _refresh(self, *notes: Note, if_changed: bool = False) -> None:
        super()._refresh(*notes, if_changed=if_changed)
        told, self._told = self._told, fingerprint(self)
        if told is not _UNSEEN and told != self._told:
            names_may_have_changed()

    @property
    def pool(self) -> Pool:
        """The results as they stand now."""
        return self._results.pool

    @property
    def added(self) -> Entry | None:
        """The result that you added to the class, if you have."""
        return self._results.own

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

    def __iter__(self) -> Iterator[AnyEntry]:
        return iter(self.pool)

    def __len__(self) -> int:
        return len(self.pool)

    def __bool__(self) -> bool:
        return True


@fingerprint.register
def _(card: PoolCard) -> object:
    return list(card.pool), card.added


@fingerprint.register
def _(pool: Pool) -> object:
    return list(pool)


@fingerprint.register
def _(tries: Experiment) -> object:
    return tries, tries.is_sample
