"""The site's two pages, their scripts, and what makes it an app that a browser can install."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pawlab.course.copies import create
from pawlab.drawing.palette import GOLD
from pawlab.teacher.site.front import front_files
from pawlab.teacher.site.lite import Jupyter
from pawlab.workbook.documents import tag

PAGES = {"front.html": "index.html", "lesson.html": "notebooks/index.html"}

_HERE = Path(__file__).parent
_IMPORT = re.compile(r'(?m)^import .*"\./([\w/.]+)";$')
_OF_A_LESSON = ("python.js", "lesson.js", "leaving.js", "cleared.js", "arriving.js")


def write_pages(
    site: Path, about: dict[str, Any], jupyter: Jupyter, pyodide: Mapping[str, bytes]
) -> tuple[str, str]:
    """Returns the scripts' folder and the edition. The pages are told all that is in `about`."""
    texts = {path.name: path.read_text("utf-8") for path in sorted((_HERE / "static").iterdir())}
    texts |= front_files()
    guard, worker = texts.pop("guard.js"), texts.pop("service_worker.js")
    borrowed = {"kernel.js": jupyter.kernel_worker, **pyodide}
    files = {name: text.encode() for name, text in texts.items()}
    files |= {f"borrowed/{name}": data for name, data in borrowed.items()}
    scripts = f"pawlab-{tag(files)}"
    for name, data in files.items():
        create(site / scripts / name, data)
    create(site / "service-worker.js", worker.encode() + jupyter.service_worker)
    create(site / "app.json", json.dumps(_app(f"{scripts}/icon.svg")).encode())

    loader = FileSystemLoader(_HERE / "templates")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.trim_blocks = templates.lstrip_blocks = True
    imported = sorted(_imported_by(_OF_A_LESSON, texts) - {*_OF_A_LESSON})
    given = {
        "scripts": scripts,
        "guard": guard,
        "jupyter": jupyter,
        "entries": _OF_A_LESSON[1:],
        "settings": jupyter.settings_with(f"./{scripts}/kernel.js", f"./{scripts}/icon.svg"),
        "modules": [*(f"{scripts}/{name}" for name in imported), *jupyter.modules],
    }

    def rendered(name: str, edition: str) -> str:
        return templates.get_template(name).render(site={"edition": edition, **about}, **given)

    edition = tag([rendered(name, "") for name in PAGES])
    for name, path in PAGES.items():
        create(site / path, rendered(name, edition).encode())
    return scripts, edition


def _imported_by(names: Iterable[str], texts: Mapping[str, str]) -> set[str]:
    found, left = set[str](), list(names)
    while left:
        if (name := left.pop()) not in found:
            found.add(name)
            left += _IMPORT.findall(texts[name])
    return found


def _app(icon: str) -> dict[str, object]:
    return {
        "name": "pawlab",
        "description": "Dogs, cards and chance",
        "start_url": "./index.html",
        "scope": "./",
        "display": "minimal-ui",
        "theme_color": GOLD,
        "background_color": "#fffaf0",
        "icons": [{"src": icon, "sizes": "any", "type": "image/svg+xml"}],
    }
