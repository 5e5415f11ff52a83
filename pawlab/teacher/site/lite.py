"""JupyterLite's single-notebook page, built by its own tool and cut down to what a site uses."""

import json
import re
import sys
import tempfile
import tomllib
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, NamedTuple

from pawlab.course.copies import create
from pawlab.support.files import rename_patiently
from pawlab.teacher.site.downloads import run
from pawlab.workbook.documents import tag

_CHOSEN = tomllib.loads(Path(__file__).with_name("lite.toml").read_text("utf-8"))
_EXTENSIONS = ("anywidget", "ipycanvas", "jupyterlab_widgets")
_OWN_EXTENSION = Path(__file__).parents[1] / "lab_extensions" / "pawlab-lessons"
_SCRIPT = "notebooks/bundle.js"
_OF_THE_KERNEL = ("ipykernel-", "pyodide_kernel-")
# No page asks for these, and some hosts would refuse to serve them.
_UNUSED = (
    *("*.whl", "*.orig", "*.eot", "*.ttf", "fa-*.svg", "fa-*.woff"),
    *("service-worker.js", "*.worker.*.js"),
)
_NOT_IN_THE_FILE_MENU = [
    {"type": "submenu", "submenu": {"id": "jp-mainmenu-file-new"}, "disabled": True},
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
# kernel.js brings these, and the kernel would otherwise try to install them.
_BROUGHT = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
_KERNEL = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": _BROUGHT}}
_CONFIG = {
    "appName": "pawlab",
    "appUrl": "/notebooks",
    "notebookPage": "notebooks",
    "exposeAppInBrowser": True,
    "disabledExtensions": _CHOSEN["disabled"],
    "settingsOverrides": _SETTINGS,
}


class Jupyter(NamedTuple):
    """What the pages need to know of it. Paths are from the site's folder."""

    folder: str
    settings: dict[str, Any]
    listings: dict[str, Any]
    """Each folder's list of files, by the path at which JupyterLite asks for it."""
    modules: list[str]
    """The scripts of pawlab's extension."""
    kernel_worker: bytes
    service_worker: bytes

    @property
    def script(self) -> str:
        return f"{self.folder}/{_SCRIPT}"

    @property
    def first(self) -> list[str]:
        """How the paths that a start needs begin."""
        starts = (_SCRIPT, "schemas/", "themes/", f"extensions/{_OWN_EXTENSION.name}/")
        return [f"{self.folder}/{start}" for start in starts]

    def settings_with(self, kernel: str, icon: str) -> dict[str, Any]:
        plugin = {"@jupyterlite/pyodide-kernel-extension:kernel": _KERNEL | {"pyodideUrl": kernel}}
        return self.settings | {
            "faviconUrl": icon,
            "fullStaticUrl": f"./{self.folder}",
            "fullLabextensionsUrl": f"./{self.folder}/extensions",
            "settingsUrl": f"./{self.folder}/schemas",
            "themesUrl": f"{self.folder}/themes",
            "litePluginSettings": plugin,
        }


def kernel_wheels() -> list[Path]:
    wheels = _kernel_extension().glob("static/pypi/*.whl")
    return sorted(path for path in wheels if path.name.startswith(_OF_THE_KERNEL))


def build_app(site: Path, files: Mapping[str, bytes], wheels: Mapping[str, Path]) -> Jupyter:
    """All that a page needs of it goes in one folder, which is named by what it holds."""
    with tempfile.TemporaryDirectory(dir=site.parent) as scratch:
        built = _build(Path(scratch), files, wheels)
        app = (built / "build").absolute()
        rename_patiently(built / "extensions", app / "extensions")
        kernel_worker = next(app.rglob("comlink.worker.*.js")).read_bytes()
        for path in [path for pattern in _UNUSED for path in app.rglob(pattern)]:
            path.unlink(missing_ok=True)
        _join_scripts(app)
        _drop_unused_settings(app / "schemas/all.json")
        whole = {str(it.relative_to(app)): it.read_bytes() for it in app.rglob("*") if it.is_file()}
        rename_patiently(app, app := site / f"jupyter-{tag(sorted(whole.items()))}")
        own = app.glob(f"extensions/{_OWN_EXTENSION.name}/**/*.js")
        return Jupyter(
            app.name,
            json.loads((built / "jupyter-lite.json").read_bytes())["jupyter-config-data"],
            {
                path.relative_to(built).as_posix(): json.loads(path.read_bytes())
                for path in sorted(built.glob("api/**/*.json"))
            },
            sorted(path.relative_to(site).as_posix() for path in own if path.name != "entry.js"),
            kernel_worker,
            (built / "service-worker.js").read_bytes(),
        )


def _build(scratch: Path, files: Mapping[str, bytes], wheels: Mapping[str, Path]) -> Path:
    for name, data in files.items():
        create(scratch / "files" / name, data)
    extensions = [*(wheels[it] for it in _EXTENSIONS), _kernel_extension(), _OWN_EXTENSION]
    build = {
        "apps": ["notebooks"],
        "no_sourcemaps": True,
        "ignore_sys_prefix": True,
        "ignore_contents": ["^$"],
        "output_dir": "built",
        "federated_extensions": list(map(str, extensions)),
    }
    lite = {"jupyter-lite-schema-version": 0, "jupyter-config-data": _CONFIG}
    (scratch / "jupyter-lite.json").write_text(json.dumps(lite))
    (scratch / "build.json").write_text(json.dumps({"LiteBuildConfig": build}))
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--config", "build.json"]
    run("build JupyterLite", command, scratch)
    return scratch / "built"


def _join_scripts(app: Path) -> None:
    """A script that has run already is never asked for, so one request does for over a hundred."""
    main = app / _SCRIPT
    paths = [
        path
        for folder, numbers in _CHOSEN["joined"].items()
        for number in numbers.split()
        for path in app.glob(f"{folder}/{number}.*.js")
    ]
    # Each in a function, or the first one's "use strict" would hold for all.
    joined = b"".join(b"(function(){%b\n})();\n" % path.read_bytes() for path in paths)
    main.write_bytes(in_ascii(joined + main.read_bytes()))
    for path in paths:
        path.unlink()


def in_ascii(script: bytes) -> bytes:
    """A browser keeps a script's text, at two bytes a letter if even one letter needs them."""
    return re.sub(rb"[\x80-\xff]+", lambda it: json.dumps(it[0].decode())[1:-1].encode(), script)


def _drop_unused_settings(path: Path) -> None:
    """A page reads through all of them many times."""
    disabled = set(_CHOSEN["disabled"])
    every = json.loads(path.read_bytes())
    used = [it for it in every if disabled.isdisjoint((it["id"], it["id"].partition(":")[0]))]
    path.write_text(json.dumps(used))


def _kernel_extension() -> Path:
    files = distribution("jupyterlite-pyodide-kernel").files or []
    ending = "pyodide-kernel-extension/package.json"
    return next(Path(f.locate()).resolve().parent for f in files if f.as_posix().endswith(ending))
