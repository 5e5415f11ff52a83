"""The boxes in which pawlab answers a learner."""

import re
from dataclasses import dataclass, field
from html import escape
from typing import Self

from pawlab.drawing.picture import Picture
from pawlab.drawing.svg import html_picture
from pawlab.support.notebooks import shell
from pawlab.workbook.records import KEY, Record

# Text takes the theme's own color, over a tint faint enough for light and dark themes alike.
TONES = {
    "good": ("#1a9c6b", "✓"),
    "bad": ("#d9622b", "✗"),
    "near": ("#c99700", "≈"),
    "plain": ("#3d8fd1", "✎"),
}
_CODE_STYLE = "color:inherit;background:#8882;border-radius:4px;font-size:0.95em"


def _paragraph(text: str, index: int) -> str:
    code = rf'<code style="{_CODE_STYLE};padding:0 4px">\1</code>'
    marked = re.sub(r"`([^`]+)`", code, escape(text))
    return f'<div style="margin-top:{4 if index else 2}px">{marked}</div>'


@dataclass(repr=False, eq=False)
class MessageBox:
    """A message that shows once, as soon as it is made, wherever in a cell that is."""

    _tone: str
    _title: str
    _paragraphs: tuple[str, ...]
    _code: str = ""
    _record: Record | None = None
    _picture: Picture | None = None
    _shown_in_cell: int | None = field(default=None, init=False)

    def __repr__(self) -> str:
        seen = self._picture.description if self._picture else ""
        return "\n".join(filter(None, [self._title, *self._paragraphs, self._code, seen]))

    def _html(self) -> str:
        color, sign = TONES[self._tone]
        code = (
            f'<pre style="{_CODE_STYLE};margin:6px 0 0;padding:8px;white-space:pre-wrap">'
            f"{escape(self._code)}</pre>"
        )
        html = (
            f'<div role="status" class="pawlab-note tex2jax_ignore mathjax_ignore" '
            f'style="border-left:5px solid {color};background:{color}1f;border-radius:6px;'
            'padding:8px 14px;max-width:46em;line-height:1.5;overflow-wrap:anywhere">'
            f'<span aria-hidden="true">{sign} </span><strong>{escape(self._title)}</strong>'
            f"{''.join(_paragraph(text, i) for i, text in enumerate(self._paragraphs))}"
            f"{code if self._code else ''}"
        )
        image = self._picture and html_picture(self._picture)
        picture = f'<div style="margin-top:8px">{image}</div>' if image else ""
        # Mathematics is never matched across elements, so a learner's dollars stay dollars.
        return f"{html.replace('$', '<span>$</span>')}{picture}</div>"

    def _output(self) -> tuple[dict[str, str], None]:
        return {"text/plain": repr(self), "text/html": self._html()}, None

    def _show(self) -> Self:
        if ipython := shell():
            self._shown_in_cell = ipython.execution_count
            metadata = {KEY: self._record} if self._record else {}
            ipython.display_pub.publish(data=self._output()[0], metadata=metadata)
        return self

    def _ipython_display_(self) -> None:
        if (ipython := shell()) and ipython.execution_count != self._shown_in_cell:
            self._show()
