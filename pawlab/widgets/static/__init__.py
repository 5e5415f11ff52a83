"""What runs in the page: scripts and style sheets, with no build step."""

import json
from functools import cache
from pathlib import Path

from pawlab.support.hosts import run_all


@cache
def page_source(*names: str) -> str:
    """Files joined: anywidget takes one module and one style sheet. Scripts get `RUN_ALL`."""
    folder = Path(__file__).parent
    texts = [(folder / name).read_text(encoding="utf-8") for name in names]
    if names[0].endswith(".js"):
        texts.insert(0, f"const RUN_ALL = {json.dumps(run_all())};")
    return "\n".join(texts)
