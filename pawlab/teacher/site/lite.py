"""JupyterLite's single-notebook page, built by its own tool and joined to pawlab's scripts."""

import json
import shutil
import sys
import tempfile
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path

from pawlab.course.copies import create
from pawlab.support.errors import PawlabError
from pawlab.teacher.site.downloads import run
from pawlab.workbook.documents import tag

_EXTENSIONS = ("anywidget", "ipycanvas", "jupyterlab_widgets")
_OWN_EXTENSION = Path(__file__).parents[1] / "lab_extensions" / "pawlab-lessons"
_OF_THE_KERNEL = ("ipykernel-", "piplite-", "pyodide_kernel-")
_UNUSED = ("rspack.*", "bootstrap.js", "package.json", "*.webmanifest", "icon-*", "*.schema.*")
_NOT_IN_THE_FILE_MENU = [
    {"type": "submenu", "submenu": {"id": "jp-mainmenu-file-new"}, "disabled": True},
    {"command": "filebrowser:open-url", "disabled": True},
    {"command": "filemenu:create-console", "disabled": True},
]
_SETTINGS = {
    "@jupyterlab/notebook-extension:tracker": {
        # A board out of sight must stay in the page, or its bots would stop.
        "windowingMode": "none",
        "scrollPastEnd": False,
    },
    "@jupyter-notebook/notebook-extension:scroll-output": {"autoScrollOutputs": False},
    "@jupyterlab/mainmenu-extension:plugin": {
        "menus": [
            {"id": "jp-mainmenu-help", "disabled": True},
            {"id": "jp-mainmenu-file", "items": _NOT_IN_THE_FILE_MENU},
        ]
    },
}
_DISABLED = [
    # These lead to pages that the site lacks, or would wipe a learner's notebooks.
    "@jupyter-notebook/application-extension:pages",
    "@jupyter-notebook/notebook-extension:open-tree-tab",
    "@jupyter-notebook/notebook-extension:checkpoints",
    "@jupyterlite/application-extension:clear-browser-data",
    "@jupyterlite/notebook-application-extension:logo",
    "@jupyter-notebook/application-extension:logo",
    "@jupyter-notebook/help-extension",
    # It would list the names of other learners' notebooks.
    "@jupyterlab/mainmenu-extension:recents",
    # These would only puzzle a learner, or ask for icons that JupyterLite lacks.
    "@jupyter-notebook/notebook-extension:trusted",
    "@jupyter-notebook/notebook-extension:kernel-logo",
    "@jupyter-notebook/notebook-extension:kernel-status",
    "@jupyter-notebook/notebook-extension:tab-icon",
]
# kernel.js brings these, and the kernel would otherwise try to install them.
_BROUGHT = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
_KERNEL = {
    "pyodideUrl": "./pawlab/kernel.js",
    "disablePyPIFallback": True,
    "loadPyodideOptions": {"packages": _BROUGHT},
}
_CONFIG = {
    "appName": "pawlab",
    "appUrl": "./notebooks",
    "exposeAppInBrowser": True,
    "disabledExtensions": _DISABLED,
    "settingsOverrides": _SETTINGS,
    "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": _KERNEL},
}


def kernel_wheels() -> list[Path]:
    wheels = _kernel_extension().glob("static/pypi/*.whl")
    return sorted(path for path in wheels if path.name.startswith(_OF_THE_KERNEL))


def build_app(folder: Path, files: Mapping[str, bytes], wheels: Mapping[str, Path]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in files.items():
            create(Path(scratch, "files", name), data)
        own = _kernel_extension(), _copy_own_extension(Path(scratch))
        build = {
            "apps": ["notebooks"],
            "no_sourcemaps": True,
            "ignore_sys_prefix": True,
            "ignore_contents": ["^$"],
            "output_dir": str(folder),
            "federated_extensions": [*(str(wheels[it]) for it in _EXTENSIONS), *map(str, own)],
        }
        lite = {"jupyter-lite-schema-version": 0, "jupyter-config-data": _CONFIG}
        Path(scratch, "jupyter-lite.json").write_text(json.dumps(lite))
        Path(scratch, "build.json").write_text(json.dumps({"LiteBuildConfig": build}))
        command = [sys.executable, "-m", "jupyterlite_core", "build", "--config", "build.json"]
        run("build JupyterLite", command, Path(scratch))
    shutil.rmtree(folder / "doc")
    for path in [path for pattern in _UNUSED for path in folder.glob(pattern)]:
        path.unlink(missing_ok=True)


def join_page(folder: Path, head: str) -> None:
    """`head` comes before JupyterLite's own script, so that it can show progress at once."""
    page = folder / "notebooks" / "index.html"
    before, anchor, after = page.read_text("utf-8").partition('<link rel="manifest"')
    if not anchor:
        raise PawlabError(
            "This JupyterLite is not the one that pawlab knows: install pawlab again."
        )
    before = before.replace("<html>", '<html lang="en">')
    page.write_text(before + head + after.partition(">")[2], "utf-8")


def _copy_own_extension(folder: Path) -> Path:
    """Its scripts' folder is named by their text, so that no browser mixes two builds' scripts."""
    scripts, copy = _OWN_EXTENSION / "scripts", folder / _OWN_EXTENSION.name
    name = f"scripts-{tag([path.read_bytes() for path in sorted(scripts.rglob('*.*'))])}"
    shutil.copytree(scripts, copy / name)
    package = (_OWN_EXTENSION / "package.json").read_text("utf-8")
    (copy / "package.json").write_text(package.replace('"scripts/', f'"{name}/'), "utf-8")
    return copy


def _kernel_extension() -> Path:
    files = distribution("jupyterlite-pyodide-kernel").files or []
    ending = "pyodide-kernel-extension/package.json"
    return next(Path(f.locate()).resolve().parent for f in files if f.as_posix().endswith(ending))
