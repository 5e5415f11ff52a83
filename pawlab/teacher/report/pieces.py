"""Bits of HTML that several sections use. Their arguments are HTML already."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pawlab.support.words import counted
from pawlab.workbook.documents import tag
from pawlab.workbook.page import LessonName


class Part(NamedTuple):
    """One element with a lasting id, which a live page can swap for a newer one."""

    id: str
    html: str


def lesson_id(lesson: LessonName) -> str:
    return f"lesson-{lesson}" if isinstance(lesson, int) else f"lesson-own{tag(lesson)}"


def section(part_id: str, title: str, body: str, level: int = 3) -> Part:
    """It is there even when it is empty, so that it can be swapped once it is not."""
    inside = f"<h{level}>{title}</h{level}>{body}" if body else ""
    kind = part_id.rpartition("-")[2]
    opening = f'<section id="{part_id}" class="{kind}"{" hidden" * (not body)}>'
    return Part(part_id, f"{opening}{inside}</section>")


def card(item_id: str, heading: str, body: str) -> str:
    return (
        f'<div class="card" id="{item_id}" data-item="{item_id}">'
        f'{heading}<div class="inside">{body}</div></div>'
    )


def cards(some: Iterable[str]) -> str:
    html = "".join(some)
    return f'<div class="cards">{html}</div>' if html else ""


def note(html: str) -> str:
    return f'<p class="note">{html}</p>' if html else ""


def fold(fold_id: str, summary: str, body: str, is_printed: bool = False) -> str:
    looks = "printed" if is_printed else "unprinted"
    return f'<details id="{fold_id}" class="{looks}"><summary>{summary}</summary>{body}</details>'


def bar(shares: Sequence[tuple[str, float]], whole: float) -> str:
    """Lengths side by side, each with a class. The figures are always written beside it."""
    left, boxes = 0.0, []
    for looks, size in shares:
        if size:
            width = 100 * size / whole
            boxes.append(
                f'<rect class="{looks}" x="{left:.1f}%" width="{width:.1f}%" height="100%"/>'
            )
            left += width
    return f'<svg class="bar" aria-hidden="true">{"".join(boxes)}</svg>'


def learners(count: int) -> str:
    return counted(count, "learner")
