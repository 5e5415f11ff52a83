"""A stock Firefox, driven over WebDriver BiDi. Playwright needs a build of its own."""

import json
import os
import shutil
import time
from base64 import b64decode
from contextlib import closing, contextmanager

import psutil
import websocket

ENTER = "\ue007"
_SECONDS = 90
_QUIET = {
    "network.dns.disabled": True,  # The servers have numeric addresses, and nothing else is needed.
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def firefox_path():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def _until(look, wanted):
    deadline = time.monotonic() + _SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"Firefox never had {wanted}"
        time.sleep(0.1)
    return found


@contextmanager
def firefox(profile):
    """One tab of a headless Firefox, whose profile and log go in an empty folder."""
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in _QUIET.items())
    (profile / "user.js").write_text("".join(lines))
    command = [firefox_path(), "--headless", "--no-remote", "--remote-debugging-port=0"]
    environment = os.environ | {"HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with (profile / "log").open("wb") as log:
        process = psutil.Popen(
            [*command, "--profile", profile, "about:blank"], env=environment, stdout=log, stderr=log
        )
    try:
        notice = profile / "WebDriverBiDiServer.json"
        address = json.loads(_until(lambda: notice.exists() and notice.read_text(), notice))
        url = "ws://{ws_host}:{ws_port}/session".format(**address)
        direct = {"http_no_proxy": ["*"], "suppress_origin": True}
        with closing(websocket.create_connection(url, _SECONDS, **direct)) as socket:
            yield Tab(socket)
    finally:
        if process.poll() is None:
            family = [*process.children(recursive=True), process]
            process.terminate()
            for survivor in psutil.wait_procs(family, timeout=3)[1]:
                survivor.kill()


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self._send("session.new", capabilities={})
        # A new tab, because the first leaves the focus in the address bar.
        self.context = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv())  # No events were asked for, so this is the answer.
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self.context, viewport=size)
        self._send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, script):
        """A script's number, text or truth, or else a reference to its element."""
        target = {"context": self.context}
        reply = self._send("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        result = reply["result"]
        return {"sharedId": result["sharedId"]} if "sharedId" in result else result.get("value")

    def wait_for(self, script):
        return _until(lambda: self.evaluate(script), script)

    def find(self, selector, text=""):
        """Wait for an element that is showing, and that holds a text."""
        return self.wait_for(
            f"[...document.querySelectorAll({json.dumps(selector)})].find(it => "
            f"it.checkVisibility() && it.textContent.includes({json.dumps(text)}))"
        )

    def click(self, selector, text=""):
        origin = {"type": "element", "element": self.find(selector, text)}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [move, *press])

    def type(self, keys):
        self._act("key", [{"type": t, "value": key} for key in keys for t in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("input.performActions", context=self.context, actions=[source])

    def screenshot(self):
        """The window, as the bytes of a PNG."""
        reply = self._send("browsingContext.captureScreenshot", context=self.context)
        return b64decode(reply["data"])
