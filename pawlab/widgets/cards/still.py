"""A card as it stays in a saved notebook: readable without Python, in any theme."""

from pawlab.exercises.markup import still_html
from pawlab.exercises.reading.number_parsing import adds_to
from pawlab.notebook.message_box import TONES
from pawlab.support.number_tables import escaped
from pawlab.widgets.cards.screen import SECRET, CardScreen, Field, Note
from pawlab.widgets.stills import Still

# Styles are inline, since Jupyter drops the style sheets of an untrusted notebook.
_FRAME = "max-width:760px;border:1px solid #8888;border-radius:14px;overflow:hidden"
_BAR = "padding:8px 16px;background:#2b2140;color:#fff;font-weight:bold"
_BOX = "margin:8px 0;padding:4px 10px;border:1px solid #888;border-radius:6px;white-space:pre-wrap"


def card_still(screen: CardScreen) -> Still:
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
    html = (
        f'<div style="{_FRAME}">{_plain(heading, _BAR)}'
        f'<div style="padding:12px 16px">{"".join(body)}</div></div>'
    )
    return Still("\n".join(filter(None, text)), html)


def _lines(field: Field, reading: str) -> list[str]:
    if field.options:
        return [f"{_dot(field, key)} {text}" for key, text in field.options.items()]
    if field.kind == "list":  # Classmates' codes, which the chart sums up.
        return []
    extra = reading if adds_to(field.value, reading) else field.unit * bool(field.value)
    return [f"{field.label}: {field.value} {extra}".strip()]


def _dot(field: Field, key: str) -> str:
    return "●" if key == field.value else "○"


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
