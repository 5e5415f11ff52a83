"""A tree from left to right, or as an outline where that would not fit."""

from pawlab.diagrams.models.sources import exact_text
from pawlab.diagrams.models.tree_work import ROOT, TreeWork, trail
from pawlab.diagrams.scene import FAINT, MARGIN, PANEL, SKY, Scene, room_for
from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Box
from pawlab.drawing.shapes import Point
from pawlab.drawing.shapes import path as curve
from pawlab.games.capers.art.colors import CORAL, LILAC, NIGHT, VIOLET
from pawlab.support.shown_working import percent

_HIGH, _CHANCE, _START = 38, 58, 62


def draw_tree(work: TreeWork, wrong: str, width: float) -> Scene:
    depth = max(path.count(".") for path in work.branches)
    room = width - 2 * MARGIN - _START
    end = 84 if work.has_payoffs else max(96, min(200, 52 * depth, room - 160 * depth))
    column = min(250, (room - end) / depth)
    wanted = max(_label_room(work, path) for path in work.branches if path != ROOT)
    # A label gives up its icon before the tree gives up its shape.
    least = max(min(84, room_for(branch.label, 12) + 8) for branch in work.branches.values())
    if column >= _CHANCE + 24 + least:
        return _across(work, wrong, width, column, min(wanted, column - _CHANCE - 24), end)
    return _outline(work, wrong, width, depth, wanted)


def _label_room(work: TreeWork, path: str) -> float:
    branch = work.branches[path]
    return max(64, min(140, room_for(branch.label, 13) + (38 if branch.icon else 16)))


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
            _edge(scene, work, path, [*bent, (box.x, y)])
            _chance(scene, work, path, wrong, chance)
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
            _edge(scene, work, path, [*bent, (x + 8, y)])
            _chance(scene, work, path, wrong, Box(x, y - 15, _CHANCE - 4, 30))
            x += (_CHANCE - 2) * (work.branches[path].chance is not None)
        own = _START if path == ROOT else min(wanted, last - x - 4)
        _node(scene, work, path, Box(x, y - _HIGH / 2, own, _HIGH))
        if path in work.leaves:
            _end(scene, work, path, Box(last, y - 20, end, 40), in_full=end > 100)
        else:
            _value(scene, work, path, wrong, Box(last + 4, y - 15, end - 8, 30))
    scene.height = 46 * len(shown) - 8 + 2 * MARGIN
    return scene


def _edge(scene: Scene, work: TreeWork, path: str, points: list[Point]) -> None:
    is_lit = work.is_best(path) or any(path in trail(leaf) for leaf in work.picked)
    chance = work.branches[path].chance
    if not work.has_chance(path):
        # Its thickness would give its chance away.
        scene.draw(f"edge{path}", points, LILAC, style="dashes")
    else:
        thickness = 3 if chance is None else 2 + 6 * float(chance)
        scene.draw(f"edge{path}", points, GOLD if is_lit else "#8f7be8", width=thickness)
    # Branches share their first stretch, where a lit one must stay on top.
    scene.strokes.sort(key=lambda stroke: stroke.color == GOLD)


def _blank(scene: Scene, blank: str, wrong: str, box: Box, label: str) -> None:
    edge, fill = (CORAL, "#fde8dc") if blank == wrong else (GOLD, WHITE)
    scene.add(blank, box, fill=fill, edge=edge, text="?", ink=INK, role="box", label=label)


def _chance(scene: Scene, work: TreeWork, path: str, wrong: str, box: Box) -> None:
    if not work.has_chance(path):
        _blank(
            scene, f"chance:{path}", wrong, box, f"Chance of the last step of: {work.name(path)}"
        )
    elif written := work.branches[path].written:
        scene.add(f"known{path}", box, fill=NIGHT, edge=LILAC, thickness=1, radius=15, text=written)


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
    if branch.icon and (
        box.w >= min(100, room_for(branch.label, 11) + 33) or len(branch.label) < 3
    ):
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
        text = f"{exact_text(work.value(path))} {work.unit_for(work.value(path))}".strip()
        box = Box(box.x, box.y + 5, box.w, box.h - 10)
        scene.add(f"worth{path}", box, fill=SKY, ink=INK, text=text, size=13)
    elif work.is_reached(path):
        is_picked, product = path in work.picked, work.product(path)
        factors, share = work.factors(path), percent(work.chance(path), 1)
        has_room = in_full and "×" in factors and room_for(factors, 11) < box.w
        scene.add(
            f"pick:{path}",
            box,
            fill=GOLD if is_picked else PANEL,
            edge=GOLD if is_picked else LILAC,
            thickness=1,
            text=f"{factors}\n= {product}" if has_room else f"{product}\n{share}",
            size=13,
            ink=INK if is_picked else WHITE,
            role="button",
            label=f"Add {work.name(path)}: {product}",
            pressed=is_picked,
        )
    else:
        scene.write(f"wait{path}", box, "…", edge=FAINT, thickness=1)
