"""The steps of a build."""

import json
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from pawlab.support.errors import PawlabError
from pawlab.support.files import cache_folder, make_folder
from pawlab.teacher.site import lite
from pawlab.teacher.site.contents import Contents
from pawlab.teacher.site.downloads import fetch_pyodide, fetch_wheels
from pawlab.teacher.site.front import front_files
from pawlab.teacher.site.programs import find_node
from pawlab.teacher.site.replacing import FORMAT, MANIFEST, VERSION, replacing
from pawlab.teacher.site.runtime import Runtime
from pawlab.teacher.site.solved_games import write_solutions
from pawlab.workbook.documents import tag

_STATIC = Path(__file__).with_name("static")
_TOOLS = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "packaging", "pip")
_STEPS = (
    "Getting Python for the browser.",
    "Compiling it, so that it starts quickly. The first time takes about a minute.",
    "Building the notebook page.",
)


def require_tools(purpose: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise PawlabError(
            f'{purpose} needs more tools. In a clone, run: pip install ".[site]". '
            'From a git URL: pip install "pawlab[site] @ git+URL".'
        )


def build_site(folder: Path, contents: Contents) -> None:
    require_tools("Building a site", *_TOOLS)
    from pawlab.teacher.site.closure import check_closure

    with replacing(folder) as draft:
        _announce(1)
        make_folder(cache := cache_folder().absolute() / "site")
        node = find_node(cache)
        wheels, pyodide = fetch_wheels(cache), fetch_pyodide(cache, node)
        libraries = [*wheels.values(), *lite.kernel_wheels()]
        check_closure(libraries)

        _announce(2)
        runtime = Runtime(python := draft.with_name("python"), pyodide, node, cache)
        parts = {
            "pyodide": runtime.add_pyodide(),
            "standard_library": runtime.add_standard_library(),
            "libraries": runtime.add_libraries(libraries),
            "pawlab": runtime.add_pawlab(),
            "data": runtime.add_data(contents.data),
        }
        write_solutions(python / "solved")

        _announce(3)
        notebooks = {one.path: json.dumps(one.content).encode() for one in contents.notebooks}
        lite.build_app(draft, notebooks | contents.data, wheels)
        python.rename(draft / "python")
        _add_pages(draft)
        manifest = {
            "format": FORMAT,
            "version": VERSION,
            "pawlab": version("pawlab"),
            "notebooks": [notebook.entry() for notebook in contents.notebooks],
            "python": parts,
            "bytes": {path.name: path.stat().st_size for path in draft.glob("python/*.bin")},
            "entries": sorted(path.name for path in draft.iterdir()),
        }
        (draft / MANIFEST).write_text(json.dumps(manifest, indent=1))


def _add_pages(draft: Path) -> None:
    scripts = {path.name: path.read_text("utf-8") for path in sorted(_STATIC.iterdir())}
    scripts |= front_files()
    # Every link between them says "?v=EDITION", so that no browser mixes two builds' scripts.
    edition = f"?v={tag(scripts)}"
    scripts = {name: text.replace("?v=EDITION", edition) for name, text in scripts.items()}
    (draft / "index.html").write_text(scripts.pop("front.html"), "utf-8")
    lite.join_page(draft, scripts.pop("lesson_head.html"))
    config = draft / "jupyter-lite.json"
    config.write_text(config.read_text("utf-8").replace("kernel.mjs", f"kernel.mjs{edition}"))
    config = draft / "notebooks" / "jupyter-lite.json"
    config.write_text(config.read_text("utf-8").replace("./favicon.ico", "../pawlab/icon.svg"))
    (draft / "pawlab").mkdir()
    for name, text in scripts.items():
        (draft / "pawlab" / name).write_text(text, "utf-8")
    (draft / ".nojekyll").touch()  # Or GitHub Pages drops every name that starts with "_".


def _announce(step: int) -> None:
    print(f"[{step}/{len(_STEPS)}] {_STEPS[step - 1]}", flush=True)
