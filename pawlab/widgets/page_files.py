"""The scripts and style sheets in the page/ folder."""

from functools import cache
from pathlib import Path


@cache
def page_source(*names: str) -> str:
    """Files joined: anywidget takes one module and one style sheet."""
    folder = Path(__file__).with_name("page")
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
