"""Opening a tree, filling in its blanks, and adding up its ends."""

from fractions import Fraction
from typing import Any

from pawlab.diagrams.drawings.tree import draw_tree
from pawlab.diagrams.models.sources import exact_text, number_text
from pawlab.diagrams.models.tree_work import ROOT, TreeWork
from pawlab.diagrams.presenters.screen import Presenter, Screen, State
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_parsing import TypedNumber, is_blank, the_number
from pawlab.exercises.reading.number_units import Wanted
from pawlab.support.shapes import fits
from pawlab.support.shown_working import with_percent
from pawlab.widgets.controls import button


class TreePresenter(Presenter):
    def __init__(self, work: TreeWork, title: str, problem: str) -> None:
        self.work, self.title, self._problem = work, title, problem
        shape = [(path, it.label, it.chance, it.payoff) for path, it in work.branches.items()]
        self.setup = "tree", shape, work.filled, work.highest
        self._said, self._tone, self._wrong, self._near = "", "plain", "", ROOT

    def screen(self, width: float) -> Screen:
        work = self.work
        if self._problem:
            return Screen(self._problem)
        buttons = [button("again", "Start again")]
        if not work.is_done:
            buttons.insert(0, button("show", "Show me one"))
        scene = draw_tree(work, self._wrong, width)
        status = self._said or self._sum()
        words = (*map(self._in_words, work.shown()), *filter(None, [self._sum()]))
        return Screen(
            self._prompt(), scene, words, status, self._tone, tuple(buttons), self._next()
        )

    def act(self, action: str, value: Any = None) -> None:
        work, (kind, _, path) = self.work, action.partition(":")
        if kind in ("chance", "value") and (action not in work.blanks() or is_blank(value)):
            return
        self._said, self._tone, self._wrong = "", "plain", ""
        self._near = path or self._near
        if kind in ("chance", "value"):
            self._check(action, str(value))
        elif kind == "open" and path in work.shown():
            work.opened.add(path)
        elif kind == "pick" and path in work.leaves and work.is_reached(path):
            work.picked ^= {path}
        elif kind == "show":
            step = value if value in work.blanks() else self._next()
            if step in work.blanks():
                self._solve(step, "")
            elif step.startswith("open"):
                self.act(step)
        elif kind == "again":
            work.clear()
            self._near = ROOT

    def state(self) -> State:
        return {name: sorted(getattr(self.work, name)) for name in ("opened", "solved", "picked")}

    def begin(self, state: State, seed: str) -> None:
        work = self.work
        shape = {"opened": [set(work.branches)], "solved": [str], "picked": [set(work.leaves)]}
        if fits(state, shape):
            work.opened.update(state["opened"])
            work.solved.update(state["solved"])
            work.picked.update(filter(work.is_reached, state["picked"]))

    def _next(self) -> str:
        """What there is to do, beginning with what lies beside or beyond the latest step."""
        work = self.work
        steps = work.blanks() + [f"open:{path}" for path in work.shown() if work.is_closed(path)]
        parent = self._near.rpartition(".")[0]
        groups = [self._near, parent] if self._near in work.opened else [parent]
        for group in groups:
            for step in work.blanks():
                if step.partition(":")[2].rpartition(".")[0] == group:
                    return step
        return next(iter(steps), f"pick:{work.leaves[0]}")

    def _prompt(self) -> str:
        work = self.work
        if any(map(work.is_closed, work.shown())):
            return "Type each branch's chance and press Enter. Click a + to see what can follow."
        if any(blank.startswith("chance") for blank in work.blanks()):
            return "Type each branch's chance and press Enter."
        if not work.has_payoffs:
            return "Chances multiply along a path. Click the ends that you want, to add them up."
        rule = "Work backward from the ends. Where luck decides, take the expected value."
        if any(branch.decides for branch in work.branches.values()):
            rule += (
                f" At a square box you decide: take the {'highest' if work.highest else 'lowest'}."
            )
        return rule

    def _check(self, blank: str, text: str) -> None:
        wanted = Wanted.by("", self.work.unit, is_chance=blank.startswith("chance"))
        try:
            typed = the_number(text, wanted)
        except UnreadableError as error:
            advice = (
                str(error).replace("`", "") or "I cannot read that. Type a number, such as 2/7."
            )
        else:
            if typed.equals(self.work.answer(blank)):
                self._solve(blank, "Yes. ")
                return
            advice = self._advice(blank, typed)
        self._said, self._tone, self._wrong = advice, "bad", blank

    def _advice(self, blank: str, typed: TypedNumber) -> str:
        work, (kind, _, path) = self.work, blank.partition(":")
        branch = work.branches[path]
        if typed.digits > 1 and typed.fits(work.answer(blank)):
            return "Close, but that is rounded. Type it exactly, as a fraction or a sum."
        if kind == "value":
            if branch.decides:
                return (
                    f"Here you choose, so take the {'highest' if work.highest else 'lowest'} value."
                )
            return "Not yet. Multiply each chance by its value, and add. You can type the sum."
        if not 0 <= typed.value <= 1:
            return (
                "A chance is from 0 to 1. Type a fraction such as 2/7, or a percentage with its %."
            )
        if branch.if_put_back is not None and typed.equals(branch.if_put_back):
            return "That was the chance on the first flip. Which cards have gone since?"
        if path.count(".") > 1 and typed.equals(work.chance(path)):
            return "That is the whole path. A branch takes only the chance of its own step."
        if typed.equals(1 - work.answer(blank)):
            return "That is the chance that this does not happen."
        return "Not yet. Standing at this fork, what share of the time do you take this branch?"

    def _solve(self, blank: str, praise: str) -> None:
        work, (kind, _, path) = self.work, blank.partition(":")
        work.solved.add(blank)
        branch, self._near = work.branches[path], path
        if kind == "value":
            said = f"The value is {work.value_working(path)} = {self._amount(work.value(path))}."
        else:
            said = f"{branch.label}: {branch.written}{f' ({branch.why})' * bool(branch.why)}."
            if work.is_reached(path) and "×" in work.factors(path) and not work.has_payoffs:
                said += f" Along the path, {work.factors(path)} = {work.product(path)}."
        self._said, self._tone = praise + said, "good" if praise else "plain"

    def _amount(self, value: Fraction) -> str:
        about = f" ≈ {number_text(value)}" if "/" in exact_text(value) else ""
        return f"{exact_text(value)}{about} {self.work.unit_for(value)}".strip()

    def _sum(self) -> str:
        work = self.work
        if work.has_payoffs and work.has_value(ROOT):
            return f"The expected value at the start is {self._amount(work.value(ROOT))}."
        if not work.picked:
            return ""
        parts = " + ".join(work.product(path) for path in work.leaves if path in work.picked)
        total = with_percent(work.total())
        return (
            f"Your ends add up to {total if parts == str(work.total()) else f'{parts} = {total}'}."
        )

    def _in_words(self, path: str) -> str:
        work, branch = self.work, self.work.branches[path]
        facts = ["you decide here"] * branch.decides
        if branch.chance is not None:
            facts.append(f"chance {branch.written if work.has_chance(path) else 'to fill in'}")
        if work.is_closed(path):
            facts.append("not opened")
        if work.has_payoffs and work.has_value(path):
            facts.append(f"worth {self._amount(work.value(path))}")
        elif path in work.leaves and work.is_reached(path):
            facts.append(f"whole path {work.product(path)}{', added' * (path in work.picked)}")
        name = "Start" if path == ROOT else work.name(path)
        return f"{name}: {'; '.join(facts)}." if facts else f"{name}."
