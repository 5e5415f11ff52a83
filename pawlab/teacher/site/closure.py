"""Checking that the pinned wheels hold all that they and pawlab require."""

import email
import zipfile
from collections.abc import Iterable
from importlib.metadata import requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from pawlab.support.errors import PawlabError
from pawlab.teacher.site.downloads import PYTHON

LEFT_OUT = {
    "jedi": "It slows every start, and IPython completes names without it.",
    **dict.fromkeys(("jupyter-client", "nbclient", "nbformat"), "Only `--add` runs a notebook."),
    "jupyterlab": "JupyterLite takes its place.",
    "matplotlib": "It has no wheel for a browser.",
    "pillow": "It has no wheel for a browser.",
    "widgetsnbextension": "It serves only the classic notebook.",
}
_BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "os_name": "posix",
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
    "extra": "",
}


def check_closure(wheels: Iterable[Path]) -> None:
    """Wheels are fetched one by one, so pip would not notice a new requirement."""
    versions, needs = {}, {"pawlab": requires("pawlab") or []}
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            name = min((n for n in archive.namelist() if n.endswith("-info/METADATA")), key=len)
            metadata = email.message_from_bytes(archive.read(name))
        versions[canonicalize_name(metadata["Name"])] = metadata["Version"]
        needs[metadata["Name"]] = metadata.get_all("Requires-Dist", [])
    for project, texts in needs.items():
        for need in map(Requirement, texts):
            name = canonicalize_name(need.name)
            if name in LEFT_OUT or (need.marker and not need.marker.evaluate(_BROWSER)):
                continue
            if name not in versions or not need.specifier.contains(versions[name], True):
                raise PawlabError(f"{project} needs {need}, which pawlab's pins.txt does not give.")
