"""Starting JupyterLab for one learner on their own machine."""

import os
import secrets
import socket
import sysconfig
from pathlib import Path

from pawlab.classroom.handout import FIRST_LESSON
from pawlab.support.errors import PawlabError

_LOOPBACK = "127.0.0.1"
_START_PAGE = f"/lab/tree/{FIRST_LESSON}"


def open_jupyterlab(folder: Path, *, port: int | None = None, browser: bool = True) -> None:
    """Serve a folder until Ctrl+C. Port 0 is any free port; None leaves it to Jupyter."""
    if port:
        _check_free(port)
    _prefer_this_environment()
    from jupyterlab.labapp import LabApp

    # Settings given as arguments win over a Jupyter configuration that the user already has.
    token = secrets.token_hex(24)
    settings = {
        "ServerApp.root_dir": folder.resolve(),
        "ServerApp.ip": _LOOPBACK,
        "IdentityProvider.token": token,
        "ServerApp.open_browser": browser,
        "ServerApp.log_level": "ERROR",
        "LabApp.log_level": "ERROR",
        "LabApp.extension_manager": "readonly",
        "LabApp.open_browser": browser,
        "LabApp.default_url": _START_PAGE,
        "LabApp.news_url": None,
        # Without these defaults, a question about Jupyter's news covers the first board.
        "LabApp.app_settings_dir": Path(__file__).with_name("lab_settings"),
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    if port is not None:
        settings["ServerApp.port"] = port
    arguments = [f"--{name}={value}" for name, value in settings.items()]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # As in a container.
        arguments.append("--allow-root")
    server = LabApp.initialize_server(arguments)  # type: ignore[no-untyped-call]
    link = f"{server.connection_url.rstrip('/')}{_START_PAGE}?token={token}"
    # Queued behind the server's own start, so that the link works as soon as it shows.
    server.io_loop.add_callback(_announce, folder.resolve(), link, browser)
    server.start()


def _announce(folder: Path, link: str, browser: bool) -> None:
    print(f"Your lessons are in {folder}")
    print(f"{'If no browser opens, go' if browser else 'Go'} to {link}")
    print("Keep this window open while you work. To stop, press Ctrl+C here twice.", flush=True)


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
