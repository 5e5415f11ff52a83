"""A sample space as a grid of little cards, on which to mark events."""

from typing import Any

from pawlab.diagrams.icons import card_icon
from pawlab.diagrams.models.space import Space
from pawlab.diagrams.scene import FAINT, MARGIN, PANEL, SKY, Presenter, Scene, Screen, State, inset
from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Box
from pawlab.games.capers.art.colors import LILAC
from pawlab.support.shapes import fits
from pawlab.support.shown_working import percent
from pawlab.support.words import counted
from pawlab.widgets.controls import button

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_SIDE_PANEL = 190


class SpacePresenter(Presenter):
    def __init__(self, space: Space, title: str) -> None:
        self.space, self.pen, self.problem = space, 0, space.problem
        put_back = ", putting each card back" * (space.replace and space.flips > 1)
        self.title = title or f"Every outcome of {counted(space.flips, 'flip')}{put_back}"
        self._first = self.state()
        self.setup = "space", space.deck, space.flips, space.replace, list(space.marks), self._first

    def screen(self, width: float) -> Screen:
        space = self.space
        names = list(space.marks)
        how = "Choose an event, then mark it" if names[1:] else "Click or drag to mark outcomes"
        prompt = f"{how}. The edge of the grid marks a whole row or column."
        events = space.events()
        status = "; ".join(
            f"{name}: {len(it)} of {space.total} ({percent(space.chance(it), 1)})"
            for name, it in events.items()
        )
        if self.waits_for:
            status = f"Count them yourself for now. The counts show after {self.waits_for}"
            prompt += f" {status}."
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
        scene = _draw(space, self.pen, not self.waits_for, width)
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


def _draw(space: Space, pen: int, with_counts: bool, width: float) -> Scene:
    scene = Scene(width)
    is_beside = width - _SIDE_PANEL >= max(380, 54 * (space.columns + 1))
    room = width - 2 * MARGIN
    if is_beside:
        side = Box(width - MARGIN - _SIDE_PANEL, 32, _SIDE_PANEL, 0)
        bottom = _tallies(scene, space, pen, with_counts, side)
        scene.height = max(bottom, _grid(scene, space, pen, MARGIN, room - _SIDE_PANEL - 12))
    else:
        top = _tallies(scene, space, pen, with_counts, Box(MARGIN, MARGIN, room, 0))
        scene.height = _grid(scene, space, pen, top, room)
    scene.height += MARGIN
    return scene


def _tallies(scene: Scene, space: Space, pen: int, with_counts: bool, room: Box) -> float:
    events, has_two = space.events(), len(space.marks) == 2
    across = 2 if has_two and room.w > _SIDE_PANEL else 1
    w, h = (room.w + 6) / across - 6, 78
    for n, (name, outcomes) in enumerate(events.items()):
        x, y = room.x + n % across * (w + 6), room.y + n // across * (h + 6)
        color = (GOLD, SKY, WHITE, WHITE)[n]
        edge, thickness = (color, 3) if n == pen else (FAINT, 1)
        looks = {"fill": PANEL if n < 2 else "", "edge": edge, "thickness": thickness, "radius": 12}
        use = {"role": "button", "pressed": n == pen} if has_two and n < 2 else {}
        scene.add(f"pen:{n}", Box(x, y, w, h), label=f"Mark {name}", **looks, **use)
        if n < 3:
            fill, edge = GOLD if n != 1 else "", SKY if n else ""
            scene.add(f"key{n}", Box(x + 9, y + 13, 16, 16), fill=fill, edge=edge, radius=4)
        title = name if n < 2 else ("Both", "Either, or both")[n - 2]
        left = 30 if n < 3 else 10
        scene.write(f"name{n}", Box(x + left, y + 5, w - left - 4, 32), title, 14, align="left")
        count, chance = f"{len(outcomes)} of {space.total}", space.chance(outcomes)
        place, share = Box(x + 10, y + 36, w - 60, 24), percent(chance, int(w > 140))
        if not with_counts:
            count, share = f"? of {space.total}", ""
        scene.write(f"count{n}", place, count, 20, ink=color, align="left")
        scene.write(f"share{n}", Box(x + w - 62, y + 38, 53, 22), share, align="right")
        scene.add(f"track{n}", Box(x + 10, y + 63, w - 20, 6), fill=FAINT)
        scene.add(f"bar{n}", Box(x + 10, y + 63, (w - 20) * float(chance), 6), fill=color)
    return y + h + 4


def _grid(scene: Scene, space: Space, pen: int, top: float, room: float) -> float:
    """One event fills a cell, and the other rings it."""
    is_single = space.flips == 1
    heads = 0.7 if is_single else max(0.85, 0.5 * (space.flips - 1))
    caption = 0 if is_single or room < 30 * (space.columns + heads) else 16
    widest = 62 if is_single else 38 * space.flips
    w = max(25, min(widest, (room - caption) / (space.columns + heads)))
    h = max(30, 1.32 * w if is_single else min(56, 0.78 * w))
    whole = caption + w * (space.columns + heads)
    scene.width = max(scene.width, whole + 2 * MARGIN)
    left = MARGIN + max(0, room - whole) / 2 + caption + heads * w
    head, top = (28 if is_single else h), top + (0 if is_single else 22)
    if not is_single:
        last = f"{_ORDINALS[space.flips - 1].capitalize()} flip"
        scene.write("across", Box(left, top - 22, w * space.columns, 20), last)
        side = Box(left - heads * w - 18, top + head, 18, h * space.rows)
        if caption:
            scene.write("down", side, "\n".join("FIRST" if space.flips == 2 else "START"), 11)
    marks = list(space.marks.values())

    def header(kind: str, index: int, box: Box) -> None:
        outcomes, key = space.line(kind, index), f"{kind}:{index}"
        cards = space.cards(min(outcomes))
        shown = () if is_single else cards[:-1] if kind == "row" else cards[-1:]
        which = f": {', '.join(map(str, shown or cards))}" if shown or kind == "column" else ""
        arrow = "" if shown else "▸" if kind == "row" else "▾"
        label = f"Whole {kind} {index + 1}{which}"
        looks = {"text": arrow, "size": 18, "ink": LILAC, "pressed": outcomes <= marks[pen]}
        scene.add(key, inset(box, 0.5), role="cell", label=label, **looks)
        _cards(scene, key, shown, inset(box, 2))

    for column in range(space.columns):
        header("column", column, Box(left + column * w, top, w, head - 2))
    for row in range(space.rows):
        header("row", row, Box(left - heads * w, top + head + row * h, heads * w - 2, h))
    if space.flips == 2 and not space.replace:
        for n in range(space.rows):
            gap = Box(left + n * w, top + head + n * h, w, h)
            scene.write(f"gap{n}", gap, "same\ncard" if w > 44 else "–", 11, ink="#9a8ccc")
    margin, thickness, radius = (1.5, 4, 7) if w > 34 else (0.5, 3, 4)
    shape = {"thickness": thickness, "radius": radius, "size": 12 if w > 28 else 11}
    for n, (row, column) in enumerate(space.places):
        key, cards, is_in = f"outcome:{n}", space.cards(n), [n in marked for marked in marks]
        box = inset(Box(left + column * w, top + head + row * h, w, h), margin)
        names = "".join(f", in {name}" for name, marked in space.marks.items() if n in marked)
        label = f"{' then '.join(map(str, cards))}, row {row + 1}, column {column + 1}{names}"
        has_art = is_single or w >= 21 * space.flips
        text = "" if has_art else ",".join(str(card)[:2] for card in cards)
        fill, ink = (GOLD, INK) if is_in[0] else (PANEL, WHITE)
        looks = {"fill": fill, "ink": ink, "edge": SKY if any(is_in[1:]) else "", "text": text}
        scene.add(key, box, role="paint", label=label, pressed=is_in[pen], **shape, **looks)
        if has_art:
            _cards(scene, key, cards, inset(box, 6 if w > 50 else 3.5))
    return top + head + h * space.rows


def _cards(scene: Scene, key: str, cards: tuple[object, ...], box: Box) -> None:
    w = min(box.w / max(1, len(cards)), box.h / 1.4 + 2)
    left = box.x + (box.w - w * len(cards)) / 2
    for n, card in enumerate(cards):
        scene.put(f"{key}/{n}", card_icon(card), Box(left + n * w + 0.5, box.y, w - 1, box.h))
