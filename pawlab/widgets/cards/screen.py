"""Everything that a card shows, as plain data, and what decides it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Any, Literal, NamedTuple, Protocol

from pawlab.exercises.markup import live_html, text_html
from pawlab.widgets.controls import Control
from pawlab.workbook.records import Record

SECRET = "secret"
"""The action of something offered that a saved notebook must not keep."""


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


class Note(NamedTuple):
    tone: str
    title: str
    text: tuple[str, ...] = ()
    """Plain paragraphs, which may quote the learner."""
    markdown: str = ""
    code: str = ""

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
    return [Note("bad", "There is trouble with saving.", tuple(problems))] if problems else []
