"""What runs in the page: scripts and style sheets, with no build step."""

from functools import cache
from pathlib import Path


@cache
def page_source(*names: str) -> str:
    """Files joined: anywidget takes one module and one style sheet."""
    folder = Path(__file__).parent
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
