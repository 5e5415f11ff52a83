"""A two-way table beside its areas. What a condition keeps flies out to make a new whole."""

from fractions import Fraction
from typing import Any

from pawlab.diagrams.models.two_way import TwoWay
from pawlab.diagrams.scene import (
    FAINT,
    MARGIN,
    PANEL,
    Presenter,
    Scene,
    Screen,
    State,
    inset,
    room_for,
)
from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Box
from pawlab.games.capers.art.colors import LILAC, MAT, NIGHT
from pawlab.games.dig.art.emblems import TONES
from pawlab.support.arguments import one_of
from pawlab.support.shown_working import percent
from pawlab.widgets.controls import button

_HUES = (
    *("#ffc933", "#3cc8f0", "#ff7f9f", "#4fd6a0", "#b79bff"),
    *("#ff9d4d", "#c4dd4a", "#7fa5ff", "#f08be6"),
)
_BAR = 40


class AreaPresenter(Presenter):
    def __init__(self, table: TwoWay, given: object, title: str) -> None:
        self.table, self.title, self.problem, self.given = table, title, table.problem, ""
        if given is not None and not table.problem:
            keys = {table.name(key): key for key in table.conditions()}
            self.given = keys[one_of("row or column", str(given), keys)]
        self.setup = "area", table.weights, self.given

    def screen(self, width: float) -> Screen:
        table = self.table
        whole = f"{table.text(table.total)} {table.noun}" if table.has_counts else "Chances"
        prompt = f"{whole}, drawn to scale."
        if table.is_imagined:
            prompt = f"Imagine {whole}, in which everything happens exactly as often as it should."
        words = [prompt]
        for row in table.rows:
            cells = (f"{name} {table.text(table.weight(row, name))}" for name in table.columns)
            words.append(f"{row}: {', '.join(cells)}.")
        status, scene = self._status(), _draw(table, self.given, not self.waits_for, width)
        back = button("all", "Bring everything back", enabled=bool(self.given))
        prompt += " Click the name of a row or a column to keep only that."
        words += filter(None, status.split("\n"))
        return Screen(prompt, scene, tuple(words), status, buttons=(back,))

    def act(self, action: str, value: Any = None) -> None:
        self.given = action if action in self.table.conditions() and action != self.given else ""

    def state(self) -> State:
        return {"given": self.given}

    def begin(self, state: State, seed: str) -> None:
        if state.get("given") in ["", *self.table.conditions()]:
            self.given = state["given"]

    def _status(self) -> str:
        if not self.given:
            return ""
        table, clue = self.table, self.table.name(self.given)
        if self.waits_for:
            return f"Only {clue} is left. Its chances show after {self.waits_for}: use the counts."
        left, lines = table.within(self.given), []
        whole = sum(left.values(), Fraction(0))
        for name, chance in table.chances(self.given).items():
            share = f"{left[name]}/{whole}" if table.has_counts else str(chance)
            sign = "=" if (chance * 1000).denominator == 1 else "≈"
            lines.append(f"P({name} | {clue}) = {share} {sign} {percent(chance, 1)}")
        return "\n".join(lines) or f"{clue} never happens here, so nothing is left to share out."


def _draw(table: TwoWay, given: str, with_shares: bool, width: float) -> Scene:
    scene, room = Scene(width), width - 2 * MARGIN
    needs = 96 + 66 * (len(table.columns) + 1)
    if room >= needs + 270:
        w = min(room - 270, needs + 90)
        bottom = _table(scene, table, given, with_shares, Box(width - MARGIN - w, MARGIN, w, 0))
        square = Box(MARGIN, MARGIN, room - w - 16, max(250, bottom - MARGIN))
        bottom = square.y + square.h
    else:
        square = Box(MARGIN, MARGIN, room, 200)
        w = max(room, 60 + 46 * (len(table.columns) + 1))
        scene.width = w + 2 * MARGIN
        bottom = _table(scene, table, given, with_shares, Box(MARGIN, 220, w, 0))
    bar = Box(MARGIN, bottom + 36, room, _BAR)
    scene.height = _areas(scene, table, given, with_shares, square, bar)
    return scene


def _color(table: TwoWay, row: str, column: str) -> str:
    """A row has a hue, and its columns grow paler from the first."""
    is_dig = all(name in TONES for name in table.rows)
    hue = TONES[row].main if is_dig else _HUES[table.rows.index(row)]
    pale = 0.2 * is_dig + 0.66 * table.columns.index(column) / max(1, len(table.columns) - 1)
    channels = (int(hue[n : n + 2], 16) for n in (1, 3, 5))
    return "#" + "".join(f"{round(value + (255 - value) * pale):02x}" for value in channels)


def _is_kept(table: TwoWay, given: str, row: str | None, column: str | None) -> bool:
    return not given or table.name(given) == (row if given.startswith("row") else column)


def _areas(
    scene: Scene, table: TwoWay, given: str, with_shares: bool, square: Box, bar: Box
) -> float:
    whole = sum(table.within(given).values() if given else (), Fraction(0))
    heading = "What you keep will stretch to fill this bar."
    if given:
        heading = f"Given {table.name(given)}: the new whole is {table.text(whole)}"
    scene.write("heading", Box(bar.x, bar.y - 31, bar.w, 28), heading, 14, align="left")
    scene.add("slot", bar, edge=FAINT, thickness=1, radius=3)
    y, along = square.y, bar.x
    for r, row in enumerate(table.rows):
        x, h = square.x, square.h * float(table.weight(row) / table.total)
        for c, column in enumerate(table.columns):
            if not (weight := table.weight(row, column)):
                continue
            box = Box(x, y, square.w * float(weight / table.weight(row)), h)
            x += box.w
            color, is_kept = _color(table, row, column), _is_kept(table, given, row, column)
            flown, words = box, ""
            if given and is_kept:
                flown = Box(along, bar.y, bar.w * float(weight / whole), bar.h)
                along += flown.w
                share, name = percent(weight / whole, 1), column if "row" in given else row
                share = share if with_shares else table.text(weight)
                words = _that_fits(flown, f"{name}\n{share}", share)
            # The copy hides behind its area until it is called to the bar.
            fill = color if is_kept else MAT
            _patch(scene, f"copy{r}.{c}", flown, words, fill=fill, ink=INK)
            count = table.text(weight)
            words = _that_fits(box, f"{row}, {column}\n{count}", f"{column}\n{count}", count)
            _patch(scene, f"area{r}.{c}", box, words, fill=fill, ink=INK if is_kept else LILAC)
        y += h
    return bar.y + bar.h + MARGIN


def _patch(scene: Scene, key: str, box: Box, words: str, **looks: str) -> None:
    """It leaves a hairline between neighbors, which never swallows a sliver."""
    parted = Box(box.x, box.y, max(box.w - 1, 1), max(box.h - 1, 1))
    scene.write(key, parted, words, radius=2, **looks)


def _that_fits(box: Box, *texts: str) -> str:
    for text in texts:
        lines = text.split("\n")
        if 15 * len(lines) + 2 <= box.h and max(room_for(one, 12) for one in lines) + 4 <= box.w:
            return text
    return ""


def _table(scene: Scene, table: TwoWay, given: str, with_shares: bool, room: Box) -> float:
    head = min(120, max(54, room.w * 0.3 if room.w > 300 else 0))
    w, h = (room.w - head) / (len(table.columns) + 1), 46
    chances = table.chances(given) if given and with_shares else {}

    def clue(key: str, box: Box) -> None:
        name, is_on = table.name(key), key == given
        fill, label = WHITE if is_on else PANEL, f"Given {name}"
        edge = GOLD if is_on else LILAC
        scene.add(key, box, fill=fill, edge=edge, role="button", label=label, pressed=is_on)
        words = inset(box, 1)
        if (icon := table.icons.get(name)) and box.w > 74:
            scene.put(f"icon{key}", icon, Box(box.x + 6, box.y + 6, 26, box.h - 12))
            words = Box(box.x + 32, words.y, box.w - 35, words.h)
        scene.write(f"name{key}", words, name, ink=INK if is_on else WHITE)

    for c in range(len(table.columns)):
        clue(f"column:{c}", inset(Box(room.x + head + c * w, room.y, w, h + 8), 2))
    scene.write("totals", Box(room.x + room.w - w, room.y, w, h + 8), "Total")
    for r, row in enumerate([*table.rows, None]):
        y = room.y + 8 + h * (r + 1)
        if row is None:
            scene.write("total", Box(room.x, y, head, h), "Total")
        else:
            clue(f"row:{r}", inset(Box(room.x, y, head, h), 2))
        for c, column in enumerate([*table.columns, None]):
            box = inset(Box(room.x + head + c * w, y, w, h), 2)
            text = table.text(table.weight(row, column))
            is_kept = _is_kept(table, given, row, column)
            fill, ink, edge = NIGHT, WHITE if is_kept else "#9a8ccc", ""
            if is_kept and row is not None and column is not None:
                if table.weight(row, column):
                    fill, ink = _color(table, row, column), INK
                if chances:
                    text += f"\n{percent(chances[column if 'row' in given else row], 1)}"
            elif is_kept and given:
                edge = GOLD
            scene.add(f"count{r}.{c}", box, fill=fill, edge=edge, radius=6, text=text, ink=ink)
    return room.y + 8 + h * (len(table.rows) + 2)
