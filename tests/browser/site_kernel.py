"""Running cells that are not in a site's notebook, in that notebook's kernel."""

import json
import re
from typing import NamedTuple

import nbformat

_RUN = """async code => {
    const {kernel} = window.jupyterapp.shell.currentWidget.sessionContext.session;
    const outputs = [], start = performance.now();
    const run = kernel.requestExecute({code, stop_on_error: false});
    run.onIOPub = ({header, content}) => {
        outputs.push({output_type: header.msg_type, ...content});
    };
    await run.done;
    return JSON.stringify({outputs, seconds: (performance.now() - start) / 1000});
}"""
_KEPT = ("stream", "display_data", "execute_result", "error")
_WIDGET = "application/vnd.jupyter.widget-view+json"


class Ran(NamedTuple):
    outputs: list
    """As a stored lesson has them: without widgets and progress bars, and with prints joined."""
    seconds: float

    @property
    def errors(self):
        return [
            re.sub(r"\x1b\[[\d;]*m", "", "\n".join(output.traceback))
            for output in self.outputs
            if output.output_type == "error"
        ]

    @property
    def text(self):
        """All that a learner would read."""
        return "\n".join([*filter(None, map(text_of, self.outputs)), *self.errors]).strip()


def text_of(output):
    return output.get("text") or output.get("data", {}).get("text/plain", "")


def run_cell(notebook, code):
    answer = nbformat.from_dict(json.loads(notebook.page.evaluate(_RUN, code)))
    outputs = []
    for output in answer.outputs:
        output.get("data", {}).pop(_WIDGET, None)
        if output.output_type not in _KEPT or output.get("data") == {}:
            continue
        if "text" in output and outputs and outputs[-1].get("name") == output.name:
            outputs[-1].text += output.text
        else:
            outputs.append(output)
    return Ran(outputs, answer.seconds)
