"""Everything that a card shows, as plain data, for the page and for a saved notebook."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Any, Literal, NamedTuple, Protocol

from pawlab.exercises.markup import live_html, still_html, text_html
from pawlab.exercises.reading.number_parsing import adds_to
from pawlab.notebook.message_box import TONES
from pawlab.support.number_tables import escaped
from pawlab.widgets.controls import Control
from pawlab.widgets.stills import Still
from pawlab.workbook.records import Record

SECRET = "secret"
"""The action of something offered that a saved notebook must not keep."""
# Styles are inline, since Jupyter drops the style sheets of an untrusted notebook.
_FRAME = "max-width:760px;border:1px solid #8888;border-radius:14px;overflow:hidden"
_BAR = "padding:8px 16px;background:#2b2140;color:#fff;font-weight:bold"
_BOX = "margin:8px 0;padding:4px 10px;border:1px solid #888;border-radius:6px;white-space:pre-wrap"


class Field(NamedTuple):
    kind: Literal["box", "lines", "list", "options"]
    name: str
    label: str
    value: str = ""
    longest: int = 400
    options: Mapping[str, str] = {}
    """Markdown by key."""
    unit: str = ""
    slider: Mapping[str, Any] | None = None
    """Its min, max, step, value, and the sign that follows its number in the box."""


class Note:
    def __init__(self, tone: str, title: str, *text: str, markdown: str = "", code: str = ""):
        """`text` is plain paragraphs, which may quote the learner."""
        self.tone, self.title, self.text = tone, title, text
        self.markdown, self.code = markdown, code

    def html(self, render: Callable[[str], str]) -> str:
        code = f"<pre>{escape(self.code)}</pre>" if self.code else ""
        return "".join([*map(text_html, self.text), render(self.markdown), code])

    def for_page(self) -> dict[str, str]:
        return {"tone": self.tone, "title": self.title, "html": self.html(live_html)}

    def __str__(self) -> str:
        return "\n".join(filter(None, [self.title, *self.text, self.markdown, self.code]))


class Item(NamedTuple):
    """A line of a checklist."""

    tone: str
    title: str
    status: str


@dataclass
class CardScreen:
    title: str
    badge: str = ""
    tone: str = "plain"
    prompt: str = ""
    """Markdown."""
    figure: str = ""
    """A picture or a chart under the prompt, as HTML."""
    about: list[Note] = field(default_factory=list)
    """What the buttons ask about, which must be read before them."""
    offered: list[Control] = field(default_factory=list)
    """Above the boxes: something to copy."""
    fields: list[Field] = field(default_factory=list)
    reading: str = ""
    actions: list[Control] = field(default_factory=list)
    """Enter in a box presses the primary one."""
    items: list[Item] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    result: str = ""
    """A chart at the foot, as HTML."""
    result_text: str = ""
    stamp: str = ""
    """When it changes, the boxes drop what was typed in them."""
    documents: tuple[str, ...] = ()
    """The keys of those that it shows, beginning with the one whose text is in its box."""
    file: tuple[str, str] | None = None
    """A name and a text for the page to download."""

    def for_page(self) -> dict[str, Any]:
        fields = [
            one._asdict() | {"options": [(k, live_html(v)) for k, v in one.options.items()]}
            for one in self.fields
        ]
        return vars(self) | {
            "prompt": live_html(self.prompt),
            "fields": fields,
            "items": [item._asdict() for item in self.items],
            "about": [note.for_page() for note in self.about],
            "notes": [note.for_page() for note in self.notes],
        }


class CardPresenter(Protocol):
    """Decides what a card shows and what its controls do. It knows nothing of widgets."""

    key: str
    """The same for two cards that show the same thing."""

    def screen(self) -> CardScreen: ...

    def act(self, action: str, value: Any, typed: Mapping[str, str]) -> None: ...

    def record(self) -> Record:
        """What the card's output keeps for `pawlab mark`."""


def problem_notes(problems: list[str]) -> list[Note]:
    return [Note("bad", "There is trouble with saving.", *problems)] if problems else []


def card_still(screen: CardScreen) -> Still:
    """A card as it stays in a saved notebook: readable without Python, in any theme."""
    heading = " · ".join(filter(None, (screen.title, screen.badge)))
    items = [f"{TONES[item.tone][1]} {item.title}: {item.status}" for item in screen.items]
    answers = [line for one in screen.fields for line in _lines(one, screen.reading)]
    to_copy = (one for one in screen.offered if one.kind != "button")
    offered = [f"{one.label}: {one.value}" for one in to_copy if one.action != SECRET]
    notes = map(str, screen.notes)
    text = [heading, screen.prompt, *offered, *answers, *items, *notes, screen.result_text]
    body = [
        still_html(screen.prompt),
        screen.figure,
        *(_plain(line, _BOX) for line in offered),
        *(_field(one, screen.reading) for one in screen.fields),
        *(_plain(item, "") for item in items),
        *map(_note, screen.notes),
        screen.result,
    ]
    inside = f'{_plain(heading, _BAR)}<div style="padding:12px 16px">{"".join(body)}</div>'
    return Still("\n".join(filter(None, text)), f'<div style="{_FRAME}">{inside}</div>')


def _lines(field: Field, reading: str) -> list[str]:
    if field.options:
        return [f"{'●' if key == field.value else '○'} {it}" for key, it in field.options.items()]
    if field.kind == "list":  # Classmates' codes, which the chart sums up.
        return []
    extra = reading if adds_to(field.value, reading) else field.unit * bool(field.value)
    return [f"{field.label}: {field.value} {extra}".strip()]


def _field(field: Field, reading: str) -> str:
    if field.options:
        return still_html("\\\n".join(_lines(field, reading)))
    return "".join(_plain(line, _BOX) for line in _lines(field, reading))


def _note(note: Note) -> str:
    color, sign = TONES[note.tone]
    style = f"margin:8px 0;padding:6px 12px;border-left:5px solid {color};background:{color}1f"
    title = _plain(f"{sign} {note.title}", "font-weight:bold")
    return f'<div style="{style}">{title}{note.html(still_html)}</div>'


def _plain(text: str, style: str) -> str:
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{escaped(text)}</div>'
