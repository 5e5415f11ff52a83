"""Marking events on a sample space."""

from typing import Any

from pawlab.diagrams.drawings.space import draw_space, share_text
from pawlab.diagrams.models.space import Space
from pawlab.diagrams.presenters.screen import Presenter, Screen, State
from pawlab.support.shapes import fits
from pawlab.support.words import counted
from pawlab.widgets.controls import button


class SpacePresenter(Presenter):
    def __init__(self, space: Space, title: str) -> None:
        self.space, self.pen = space, 0
        put_back = ", putting each card back" * (space.replace and space.flips > 1)
        self.title = title or f"Every outcome of {counted(space.flips, 'flip')}{put_back}"
        self._first = self.state()
        self.setup = "space", space.deck, space.flips, space.replace, list(space.marks), self._first

    def screen(self, width: float) -> Screen:
        space = self.space
        if space.problem:
            return Screen(space.problem)
        names = list(space.marks)
        how = "Click or drag to mark outcomes"
        if len(names) == 2:
            how = "Choose an event, then mark it"
        prompt = f"{how}. The edge of the grid marks a whole row or column."
        events = space.events()
        status = "; ".join(f"{name}: {share_text(space, it)}" for name, it in events.items())
        words = [f"{counted(space.total, 'equally likely outcome')}.", f"{status}."]
        words += [
            f"{name} holds {', '.join(str(space.outcome(n)) for n in sorted(marked))}."
            for name, marked in space.marks.items()
            if marked
        ]
        buttons = (
            button("opposite", "Mark the opposite"),
            button("clear", "Clear", enabled=bool(events[names[self.pen]])),
            *[button("again", "Start again")] * (len(names) == 2 or any(self._first["marks"])),
        )
        scene = draw_space(space, self.pen, width)
        return Screen(prompt, scene, tuple(words), status, "unseen", buttons)

    def act(self, action: str, value: Any = None) -> None:
        space, (kind, _, index) = self.space, action.partition(":")
        marked = list(space.marks.values())[self.pen]
        if kind == "pen":
            self.pen = int(index) % len(space.marks)
        elif kind == "paint":
            crossed = {int(key.partition(":")[2]) for key in value["keys"]}
            (marked.update if value["on"] else marked.difference_update)(crossed)
        elif kind == "outcome":
            marked ^= {int(index)}
        elif kind in ("row", "column"):
            line = space.line(kind, int(index))
            (marked.difference_update if line <= marked else marked.update)(line)
        elif kind == "opposite":
            marked ^= set(range(space.total))
        elif kind == "clear":
            marked.clear()
        elif kind == "again":
            self.begin(self._first, "")

    def state(self) -> State:
        return {"pen": self.pen, "marks": [sorted(it) for it in self.space.marks.values()]}

    def begin(self, state: State, seed: str) -> None:
        marks = self.space.marks
        shape = {"pen": range(len(marks)), "marks": [[range(self.space.total)]]}
        if fits(state, shape) and len(state["marks"]) == len(marks):
            self.pen = state["pen"]
            marks.update(zip(list(marks), map(set, state["marks"]), strict=True))
