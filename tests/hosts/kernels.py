"""A real kernel, spoken to as a page speaks to it."""

import json
import os
from contextlib import contextmanager

from jupyter_client.manager import KernelManager

VIEW = "application/vnd.jupyter.widget-view+json"


@contextmanager
def kernel(python, folder, metadata):
    """`metadata` gives what the page sends with a cell, from that cell's name."""
    manager = KernelManager()
    launcher = ["-m", "ipykernel_launcher", "-f", "{connection_file}"]
    manager.kernel_spec.argv = [str(python), *launcher]
    environment = os.environ | {"IPYTHONDIR": str(folder / "ipython"), "PYTHONPATH": ""}
    manager.start_kernel(cwd=str(folder), env=environment)
    client = manager.client()
    try:
        client.start_channels()
        client.wait_for_ready(120)
        yield Page(client, metadata)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


class Page:
    def __init__(self, client, metadata):
        self._client, self._metadata = client, metadata
        self.models = {}

    def run(self, code, cell="scratch"):
        """The messages that a cell causes."""
        content = {"code": code, "silent": False, "stop_on_error": False}
        return self._request("execute_request", content, self._metadata(cell))

    def text(self, code, cell="scratch", leaving_out="update_display_data"):
        """All that a cell shows, as text. By default, not what it changes in other cells."""
        messages = self.run(code, cell)
        outputs = [it["content"] for it in messages if it["msg_type"] != leaving_out]
        return "".join(
            o.get("text")
            or o.get("data", {}).get("text/plain")
            or "\n".join(o.get("traceback", ()))
            for o in outputs
        ).strip()

    def show(self, code, cell):
        """Run a cell, and greet the widget that it shows."""
        outputs = [message["content"] for message in self.run(code, cell)]
        assert [output["traceback"] for output in outputs if "traceback" in output] == []
        [box] = [o["data"][VIEW]["model_id"] for o in outputs if VIEW in o.get("data", {})]
        widget = Widget(self, box)
        widget.send("shown", view=cell)
        return widget

    def send(self, model, content):
        data = {"method": "custom", "content": content}
        return self._request("comm_msg", {"comm_id": model, "data": data}, {})

    def _request(self, kind, content, metadata):
        request = self._client.session.msg(kind, content, metadata=metadata)
        self._client.shell_channel.send(request)
        messages = []
        while True:
            message = self._client.get_iopub_msg(timeout=120)
            if message["parent_header"].get("msg_id") != request["msg_id"]:
                continue
            if message["content"].get("execution_state") == "idle":
                return messages
            messages.append(message)
            self._follow(message["msg_type"], message["content"])

    def _follow(self, kind, content):
        if kind == "comm_close":
            self.models.pop(content["comm_id"], None)  # Live code may open one between requests.
        elif kind.startswith("comm_"):
            self.models.setdefault(content["comm_id"], {}).update(content["data"].get("state", {}))


def model_id(reference):
    return reference.removeprefix("IPY_MODEL_")


class Widget:
    def __init__(self, page, box):
        self._page = page
        *self.canvases, self.controls = map(model_id, page.models[box]["children"])

    @property
    def screen(self):
        return json.loads(self._page.models[self.controls]["screen"])

    def send(self, action, value=None, **event):
        return self._page.send(self.controls, {"action": action, "value": value} | event)

    def click(self, action, value=None):
        return self.send(action, value, version=self.screen["version"])

    def type(self, action, **typed):
        return self.send(action, typed=typed, stamp=self.screen["stamp"])
