"""What runs in the page: scripts and style sheets, with no build step."""

import json
from functools import cache
from pathlib import Path

from pawlab.support.hosts import run_all


@cache
def page_source(*names: str) -> str:
    """Files joined: anywidget takes one module and one style sheet."""
    return "\n".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)


def script(*names: str) -> str:
    """A widget's own scripts, after those that all share and `RUN_ALL`."""
    run = f"const RUN_ALL = {json.dumps(run_all())};\n"
    return run + page_source("shell.js", "controls.js", *names)
