"""Starting JupyterLab for one learner on their own machine."""

import os
import secrets
import socket
import sys
import sysconfig
import warnings
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pawlab.support.errors import PawlabError

_LOOPBACK = "127.0.0.1"


def open_jupyterlab(
    folder: Path, first: str, *, port: int | None = None, browser: bool = True
) -> None:
    """Serve a folder until Ctrl+C, with one notebook open. Port 0 is any free port."""
    if port:
        _check_free(port)
    _check_widgets()
    _prefer_this_environment()
    from jupyterlab.labapp import LabApp

    # Settings given as arguments win over a Jupyter configuration that the user already has.
    token, start_page = secrets.token_hex(24), f"/lab/tree/{quote(first)}"
    settings = {
        "ServerApp.root_dir": folder.resolve(),
        "ServerApp.ip": _LOOPBACK,
        "IdentityProvider.token": token,
        "ServerApp.open_browser": browser,
        "ServerApp.log_level": "ERROR",
        "LabApp.log_level": "ERROR",
        "LabApp.extension_manager": "readonly",
        "LabApp.open_browser": browser,
        "LabApp.default_url": start_page,
        "LabApp.news_url": None,
        # Without these defaults, a question about Jupyter's news covers the first board, and
        # in JupyterLab 4.6 a click on a board erases what a running cell has plotted so far.
        "LabApp.app_settings_dir": Path(__file__).with_name("lab_settings"),
        # An installed wheel has put these where any JupyterLab finds them, but a checkout has not.
        "LabApp.extra_labextensions_path": Path(__file__).with_name("lab_extensions"),
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    if port is not None:
        settings["ServerApp.port"] = port
    arguments = [f"--{name}={value}" for name, value in settings.items()]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # As in a container.
        arguments.append("--allow-root")
    # Jupyter reads its own deprecated settings, and Voilà, if it is installed, switches the
    # warning on as it loads. So a filter would not hold.
    with warnings.catch_warnings(record=True) as caught:
        server = LabApp.initialize_server(arguments)  # type: ignore[no-untyped-call]
    for warning in caught:
        if warning.category is not DeprecationWarning:
            warnings.showwarning(
                warning.message, warning.category, warning.filename, warning.lineno
            )
    _encrypt_if_possible(server.kernel_manager)
    link = f"{server.connection_url.rstrip('/')}{start_page}?token={token}"
    # Queued behind the server's own start, so that the link works as soon as it shows.
    server.io_loop.add_callback(_announce, folder.resolve(), link, browser)
    server.start()


def _announce(folder: Path, link: str, browser: bool) -> None:
    print(f"Your lessons are in {folder}")
    print(f"{'If no browser opens, go' if browser else 'Go'} to {link}")
    print("Keep this window open while you work. To stop, press Ctrl+C here twice.", flush=True)


def _encrypt_if_possible(kernels: Any) -> None:
    """Else each kernel warns in the terminal that its messages can be overheard."""
    # An older Jupyter refuses the setting, as does a ZeroMQ without ciphers. Trying it on a
    # spare manager finds that out now, and not when the learner's kernel starts.
    with suppress(Exception):
        if kernels.transport_encryption == "disabled":
            kernels.kernel_manager_factory().set_trait("transport_encryption", "auto")
            kernels.transport_encryption = "auto"


def _check_widgets() -> None:
    """pip leaves an ipywidgets 7 in place for Colab's sake, but JupyterLab 4 may not draw it."""
    if version("ipywidgets").startswith("7."):
        raise PawlabError(
            "JupyterLab needs a newer ipywidgets to show the games: "
            f"run {sys.executable} -m pip install --upgrade ipywidgets"
        )


def _check_free(port: int) -> None:
    try:
        socket.create_server((_LOOPBACK, port)).close()
    except OSError:
        raise PawlabError(
            f"Port {port} is taken or not allowed: choose another, or leave --port out."
        ) from None


def _prefer_this_environment() -> None:
    """Put this environment's kernel and widget code before any others that the user has."""
    own = str(Path(sysconfig.get_path("data"), "share", "jupyter"))
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [own, os.getenv("JUPYTER_PATH")]))
