"""Starting JupyterLab for one learner on their own machine."""

import os
import secrets
import socket
import sys
import sysconfig
import warnings
from argparse import Namespace
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from pawlab.course.copies import copies_of
from pawlab.course.folders import LessonFolder, is_lesson
from pawlab.support.errors import PawlabError
from pawlab.support.files import as_path
from pawlab.teacher.handout import Handout

_LOOPBACK = "127.0.0.1"


def open_lessons(arguments: Namespace) -> None:
    """`pawlab` alone."""
    if is_lesson(folder := as_path(arguments.dir or "pawlab-lessons")):
        first = LessonFolder(folder, folder.name).notebook_path  # Nothing is added to her own copy.
    else:
        (handout := Handout(folder)).copy()
        handout.tell_of_newer_editions()
        if not (first := folder / handout.hers.course.lessons[0].file_name).exists():
            first = copies_of(first)[-1]
    open_jupyterlab(folder.resolve(), first.name, arguments.port, not arguments.no_browser)


def open_jupyterlab(folder: Path, first: str, port: int | None, browser: bool) -> None:
    """Serve a folder until Ctrl+C, with one notebook open. Port 0 is any free port."""
    _check_it_can_start(port)
    # This environment's kernel and widget code come before any others that the user has.
    own = str(Path(sysconfig.get_path("data"), "share", "jupyter"))
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [own, os.getenv("JUPYTER_PATH")]))
    from jupyterlab.labapp import LabApp

    # Settings given as arguments win over a Jupyter configuration that the user already has.
    token, start_page = secrets.token_hex(24), f"/lab/tree/{quote(first)}"
    settings = {
        "ServerApp.root_dir": folder,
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
    for one in caught:
        if one.category is not DeprecationWarning:
            warnings.showwarning(one.message, one.category, one.filename, one.lineno)
    # Unencrypted, each kernel warns in the terminal that its messages can be overheard.
    # An older Jupyter refuses the setting, as does a ZeroMQ without ciphers. Trying it on a
    # spare manager finds that out now, and not when the learner's kernel starts.
    with suppress(Exception):
        if (kernels := server.kernel_manager).transport_encryption == "disabled":
            kernels.kernel_manager_factory().set_trait("transport_encryption", "auto")
            kernels.transport_encryption = "auto"
    link = f"{server.connection_url.rstrip('/')}{start_page}?token={token}"
    news = (
        f"Your lessons are in {folder}\n"
        f"{'If no browser opens, go' if browser else 'Go'} to {link}\n"
        "Keep this window open while you work. To stop, press Ctrl+C here twice."
    )
    # Queued behind the server's own start, so that the link works as soon as it shows.
    server.io_loop.add_callback(print, news)
    server.start()


def _check_it_can_start(port: int | None) -> None:
    try:
        if port:
            socket.create_server((_LOOPBACK, port)).close()
    except OSError:
        raise PawlabError(
            f"Port {port} is taken or not allowed: choose another, or leave --port out."
        ) from None
    # pip leaves an ipywidgets 7 in place for Colab's sake, but JupyterLab 4 may not draw it.
    if version("ipywidgets").startswith("7."):
        raise PawlabError(
            "JupyterLab needs a newer ipywidgets to show the games: "
            f"run {sys.executable} -m pip install --upgrade ipywidgets"
        )
