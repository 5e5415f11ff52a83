"""Opening a tree, filling in its blanks, and adding up its ends."""

from fractions import Fraction
from typing import Any

from pawlab.diagrams.models.branches import ROOT, TreeWork, trail
from pawlab.diagrams.models.sources import exact_text, number_text
from pawlab.diagrams.scene import (
    FAINT,
    MARGIN,
    PANEL,
    SKY,
    Presenter,
    Scene,
    Screen,
    State,
    room_for,
)
from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Box
from pawlab.drawing.shapes import Point
from pawlab.drawing.shapes import path as curve
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_parsing import TypedNumber, is_blank, the_number
from pawlab.exercises.reading.number_units import Wanted
from pawlab.games.capers.art.colors import CORAL, LILAC, NIGHT, VIOLET
from pawlab.support.shapes import fits
from pawlab.support.shown_working import percent, with_percent
from pawlab.widgets.controls import button

_UNREADABLE = "I cannot read that. Type a number, such as 2/7."
_NO_CHANCE = "A chance is from 0 to 1. Type a fraction such as 2/7, or a percentage with its %."
_NOT_YET = "Not yet. Standing at this fork, what share of the time do you take this branch?"
_HIGH, _CHANCE, _START = 38, 58, 62


class TreePresenter(Presenter):
    def __init__(self, work: TreeWork, title: str, problem: str) -> None:
        self.work, self.title, self.problem = work, title, problem
        shape = [(path, it.label, it.chance, it.payoff) for path, it in work.branches.items()]
        self.setup = "tree", shape, work.filled, work.best == "highest"
        self._said, self._tone, self._wrong, self._near = "", "plain", "", ROOT

    def screen(self, width: float) -> Screen:
        work = self.work
        show = [] if work.is_done else [button("show", "Show me one", enabled=not self.waits_for)]
        buttons = (*show, button("again", "Start again"))
        work.multiplies = not self.waits_for
        scene, status = _draw(work, self._wrong, width), self._said or self._sum()
        words = (*map(self._in_words, work.shown()), *filter(None, [self._sum()]))
        prompt = self._prompt()
        if self.waits_for:
            held = "“Show me one” opens" if work.has_payoffs else "Sums and “Show me one” open"
            prompt += f" {held} after {self.waits_for}, so that no answer is given away."
        return Screen(prompt, scene, words, status, self._tone, buttons, self._next())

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
        elif kind == "show" and not self.waits_for:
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
        for group in [self._near, parent] if self._near in work.opened else [parent]:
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
            rule += f" At a square box you decide: take the {work.best}."
        return rule

    def _check(self, blank: str, text: str) -> None:
        wanted = Wanted.by("", self.work.unit, is_chance=blank.startswith("chance"))
        try:
            typed = the_number(text, wanted)
        except UnreadableError as error:
            advice = str(error).replace("`", "") or _UNREADABLE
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
                return f"Here you choose, so take the {work.best} value."
            return "Not yet. Multiply each chance by its value, and add. You can type the sum."
        if not 0 <= typed.value <= 1:
            return _NO_CHANCE
        if branch.if_put_back is not None and typed.equals(branch.if_put_back):
            return "That was the chance on the first flip. Which cards have gone since?"
        if self.waits_for:  # The next two would leave the answer one step away.
            return _NOT_YET
        if path.count(".") > 1 and typed.equals(work.chance(path)):
            return "That is the whole path. A branch takes only the chance of its own step."
        if typed.equals(1 - work.answer(blank)):
            return "That is the chance that this does not happen."
        return _NOT_YET

    def _solve(self, blank: str, praise: str) -> None:
        work, (kind, _, path) = self.work, blank.partition(":")
        work.solved.add(blank)
        branch, self._near = work.branches[path], path
        if kind == "value":
            said = f"The value is {work.value_working(path)} = {self._amount(work.value(path))}."
        else:
            said = f"{branch.label}: {branch.written}{f' ({branch.why})' * bool(branch.why)}."
            is_a_product = work.is_reached(path) and "×" in work.factors(path)
            if is_a_product and not (work.has_payoffs or self.waits_for):
                said += f" Along the path, {work.factors(path)} = {work.product(path)}."
        self._said, self._tone = praise + said, "good" if praise else "plain"

    def _amount(self, value: Fraction) -> str:
        about = f" ≈ {number_text(value)}" if "/" in exact_text(value) else ""
        return self.work.with_unit(value, about)

    def _sum(self) -> str:
        work = self.work
        if work.has_payoffs and work.has_value(ROOT):
            return f"The expected value at the start is {self._amount(work.value(ROOT))}."
        if not work.picked:
            return ""
        parts = " + ".join(work.product(path) for path in work.leaves if path in work.picked)
        if self.waits_for:
            return f"Your ends: {parts}."
        working = "" if parts == str(work.total()) else f"{parts} = "
        return f"Your ends add up to {working}{with_percent(work.total())}."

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


def _draw(work: TreeWork, wrong: str, width: float) -> Scene:
    """From left to right, or as an outline where that would not fit."""
    depth = max(path.count(".") for path in work.branches)
    room = width - 2 * MARGIN - _START
    end = 84 if work.has_payoffs else max(96, min(200, 52 * depth, room - 160 * depth))
    column = min(250, (room - end) / depth)
    steps = list(work.branches.values())[1:]
    longest = max(room_for(step.label, 13) + (38 if step.icon else 16) for step in steps)
    wanted = max(64, min(140, longest))
    # A label gives up its icon before the tree gives up its shape.
    least = max(min(84, room_for(branch.label, 12) + 8) for branch in work.branches.values())
    if column >= _CHANCE + 24 + least:
        return _across(work, wrong, width, column, min(wanted, column - _CHANCE - 24), end)
    return _outline(work, wrong, width, depth, wanted)


def _across(work: TreeWork, wrong: str, width: float, column: float, w: float, end: float) -> Scene:
    shown, scene = work.shown(), Scene(width)
    depth = max(path.count(".") for path in work.branches)
    pitch, top = (58, MARGIN + 22) if work.has_payoffs else (50, MARGIN + 4)
    tips = [path for path in shown if path not in work.opened or path in work.leaves]
    middles = {path: top + pitch * n + _HIGH / 2 for n, path in enumerate(tips)}
    for path in reversed(shown):
        if path not in middles:
            below = work.below(path)
            middles[path] = (middles[below[0]] + middles[below[-1]]) / 2
    left = (width - _START - depth * column - end) / 2
    for path in shown:
        right, y = left + _START + path.count(".") * column, middles[path]
        own = _START if path == ROOT else w
        box = Box(right - own, y - _HIGH / 2, own, _HIGH)
        if path != ROOT:
            x, from_y = right - column, middles[path.rpartition(".")[0]]
            chance = Box(box.x - _CHANCE, y - 15, _CHANCE - 4, 30)
            bend = (x + chance.x) / 2
            bent = curve(f"M{x} {from_y} C{bend} {from_y} {bend} {y} {chance.x} {y}").points
            _edge(scene, work, path, wrong, [*bent, (box.x, y)], chance)
        _node(scene, work, path, box)
        if path in work.leaves:
            x = right + 8 if work.has_payoffs else left + _START + depth * column + 8
            if x > right + 8:
                scene.draw(f"lead{path}", [(right + 6, y), (x - 6, y)], FAINT, style="dashes")
            _end(scene, work, path, Box(x, y - 21, end - 8, 42), in_full=True)
        else:
            _value(scene, work, path, wrong, Box(right - own / 2 - 31, box.y - 27, 62, 28))
    scene.height = top + pitch * (len(tips) - 1) + _HIGH + MARGIN + 4
    return scene


def _outline(work: TreeWork, wrong: str, width: float, depth: int, wanted: float) -> Scene:
    indent, end = (16, 76) if width < 420 else (30, 190)
    end = min(end, 80) if work.has_payoffs else end
    scene = Scene(max(width, 2 * MARGIN + indent * depth + _CHANCE + 56 + end))
    shown = work.shown()
    middles = {path: MARGIN + _HIGH / 2 + 46 * n for n, path in enumerate(shown)}
    last = min(scene.width - MARGIN, MARGIN + indent * depth + _CHANCE + wanted + 20 + end) - end
    for path, y in middles.items():
        x = MARGIN + indent * path.count(".")
        if path != ROOT:
            stem, from_y = x - indent + 8, middles[path.rpartition(".")[0]]
            bent = curve(f"M{stem} {from_y} L{stem} {y - 8} Q{stem} {y} {x} {y}").points
            _edge(scene, work, path, wrong, [*bent, (x + 8, y)], Box(x, y - 15, _CHANCE - 4, 30))
            x += (_CHANCE - 2) * (work.branches[path].chance is not None)
        own = _START if path == ROOT else min(wanted, last - x - 4)
        _node(scene, work, path, Box(x, y - _HIGH / 2, own, _HIGH))
        if path in work.leaves:
            _end(scene, work, path, Box(last, y - 20, end, 40), in_full=end > 100)
        else:
            _value(scene, work, path, wrong, Box(last + 4, y - 15, end - 8, 30))
    scene.height = 46 * len(shown) - 8 + 2 * MARGIN
    return scene


def _edge(scene: Scene, work: TreeWork, path: str, wrong: str, line: list[Point], box: Box) -> None:
    """A branch's line, and its chance in the box."""
    is_lit = work.is_best(path) or any(path in trail(leaf) for leaf in work.picked)
    chance, text = work.branches[path].chance, work.branches[path].written
    if not work.has_chance(path):
        # Its thickness would give its chance away.
        scene.draw(f"edge{path}", line, LILAC, style="dashes")
        label = f"Chance of the last step of: {work.name(path)}"
        _blank(scene, f"chance:{path}", wrong, box, label)
    else:
        thickness = 3 if chance is None else 2 + 6 * float(chance)
        scene.draw(f"edge{path}", line, GOLD if is_lit else "#8f7be8", width=thickness)
    if text and work.has_chance(path):
        scene.add(f"known{path}", box, fill=NIGHT, edge=LILAC, thickness=1, radius=15, text=text)
    # Branches share their first stretch, where a lit one must stay on top.
    scene.strokes.sort(key=lambda stroke: stroke.color == GOLD)


def _blank(scene: Scene, blank: str, wrong: str, box: Box, label: str) -> None:
    edge, fill = (CORAL, "#fde8dc") if blank == wrong else (GOLD, WHITE)
    scene.add(blank, box, fill=fill, edge=edge, text="?", ink=INK, role="box", label=label)


def _node(scene: Scene, work: TreeWork, path: str, box: Box) -> None:
    branch = work.branches[path]
    radius = 2 if branch.decides else 12
    if work.is_closed(path):
        label = f"Open what follows {work.name(path)}"
        scene.add(f"open:{path}", box, fill=VIOLET, radius=radius, role="button", label=label)
        plus = Box(box.x + box.w - 10, box.y - 5, 20, 20)
        scene.add(f"plus{path}", plus, fill=GOLD, radius=10, text="+", size=16, ink=INK)
    else:
        edge = GOLD if work.is_best(path) else SKY if branch.decides else ""
        scene.add(f"node{path}", box, fill=PANEL, edge=edge, radius=radius)
    words = Box(box.x + 3, box.y, box.w - 6, box.h)
    has_room = box.w >= min(100, room_for(branch.label, 11) + 33) or len(branch.label) < 3
    if branch.icon and has_room:
        is_bare = branch.icon.name in (f"card {branch.label}", f"card {branch.label!r}")
        room = box.w - 10 if is_bare else 24
        scene.put(f"icon{path}", branch.icon, Box(box.x + 5, box.y + 4, room, box.h - 8))
        if is_bare:
            return
        words = Box(box.x + 29, box.y, box.w - 31, box.h)
    scene.write(f"label{path}", words, branch.label, ink=WHITE)


def _value(scene: Scene, work: TreeWork, path: str, wrong: str, box: Box) -> None:
    if work.has_payoffs and work.has_value(path):
        scene.add(f"worth{path}", box, fill=SKY, ink=INK, text=exact_text(work.value(path)))
    elif work.can_value(path):
        _blank(scene, f"value:{path}", wrong, box, f"Expected value at {work.name(path)}")


def _end(scene: Scene, work: TreeWork, path: str, box: Box, in_full: bool) -> None:
    if work.has_payoffs:
        box = Box(box.x, box.y + 5, box.w, box.h - 10)
        scene.add(
            f"worth{path}", box, fill=SKY, ink=INK, text=work.with_unit(work.value(path)), size=13
        )
    elif work.is_reached(path):
        is_picked, product = path in work.picked, work.product(path)
        factors, share = work.factors(path), percent(work.chance(path), 1)
        has_room = in_full and "×" in factors and room_for(factors, 11) < box.w
        text = f"{factors}\n= {product}" if has_room else f"{product}\n{share}"
        text = text if work.multiplies else factors
        fill, edge, ink = (GOLD, GOLD, INK) if is_picked else (PANEL, LILAC, WHITE)
        use = {"role": "button", "label": f"Add {work.name(path)}: {product}", "pressed": is_picked}
        scene.write(f"pick:{path}", box, text, fill=fill, edge=edge, ink=ink, thickness=1, **use)
    else:
        scene.write(f"wait{path}", box, "…", edge=FAINT, thickness=1)
