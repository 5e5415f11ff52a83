"""Rows of numbers, as an HTML table and as aligned text."""

import html
from collections.abc import Sequence
from numbers import Integral, Real

_CELL = "padding:2px 10px;text-align:{}"


def escaped(text: object) -> str:
    """Text for HTML in a notebook, where two dollar signs would otherwise start mathematics."""
    return html.escape(str(text)).replace("$", "<span>$</span>")


def html_table(columns: Sequence[str], rows: Sequence[Sequence[str]], caption: str = "") -> str:
    """A table whose first column names its rows."""
    left, right = _CELL.format("left"), _CELL.format("right")
    head = "".join(
        f'<th scope="col" style="{right if index else left}">{escaped(name)}</th>'
        for index, name in enumerate(columns)
    )
    body = "".join(
        f'<tr><th scope="row" style="{left}">{escaped(name)}</th>'
        + "".join(f"<td>{escaped(cell)}</td>" for cell in cells)
        + "</tr>"
        for name, *cells in rows
    )
    style = "caption-side:top;text-align:left;font-weight:bold;color:inherit"
    top = f'<caption style="{style}">{escaped(caption)}</caption>' if caption else ""
    return (
        f'<table style="margin-left:0;text-align:right">{top}'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )


def text_table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(columns, *rows, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for name, *cells in (columns, *rows)
    )


def number_text(value: object, percent: bool = False) -> str:
    """A table's cell: a number to a readable length, or any other value as its text."""
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, Real):
        return str(value)
    number = float(value)
    if percent:
        return f"{100 * number:.2g}%" if 0 < abs(number) < 0.001 else f"{number:.1%}"
    if isinstance(value, Integral) or abs(number) >= 1000:
        return f"{number:,.0f}"
    return f"{round(number, 2) if abs(number) >= 1 else number:.4g}"
