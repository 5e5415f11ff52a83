"""The buttons, switches and sliders of every widget, as plain data. controls.js shows them."""

from typing import Any, Literal, NamedTuple


class Control(NamedTuple):
    """One element of a widget. Using it sends its action and value to the presenter."""

    kind: Literal[
        "button", "switch", "select", "slider", "entry", "code", "line", "heading", "count",
        "progress", "chart",
    ]  # fmt: skip
    action: str
    label: str
    value: Any = None
    options: tuple[str, ...] = ()
    most: int = 0
    """A slider's upper end."""
    enabled: bool = True
    primary: bool = False
    shortcut: str = ""
    why_not: str = ""
    """What a board says when a button that is not enabled is pressed."""


def button(action: str, label: str, value: Any = None, **looks: Any) -> Control:
    return Control("button", action, label, value, **looks)


def button_unless(
    why_not: str, action: str, label: str, value: Any = None, **looks: Any
) -> Control:
    """A button that works unless there is a reason why it cannot."""
    return button(action, label, value, enabled=not why_not, why_not=why_not, **looks)


def lines(*texts: str) -> list[Control]:
    return [Control("line", "", text) for text in texts if text]
