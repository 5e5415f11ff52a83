"""`pawlab site`, and the steps of a build."""

import asyncio
import json
from argparse import Namespace
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from pawlab.support.errors import PawlabError
from pawlab.support.files import cache_folder, make_folder
from pawlab.support.words import listed
from pawlab.teacher.editing.added import Added, read_added
from pawlab.teacher.site import downloads, lite
from pawlab.teacher.site.contents import built_from, gather
from pawlab.teacher.site.front import front_files
from pawlab.teacher.site.preview import preview
from pawlab.teacher.site.replacing import FORMAT, MANIFEST, VERSION, is_site, replacing
from pawlab.teacher.site.runtime import write_runtime
from pawlab.teacher.site.solved_games import write_solutions
from pawlab.workbook.documents import tag

_STATIC = Path(__file__).with_name("static")
_TOOLS = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "pip")


def make_site(arguments: Namespace) -> None:
    folder, before = arguments.folder, set()
    if arguments.serve and is_site(folder) and arguments.lessons is None and not arguments.add:
        print(f"This is the site in {folder} as it was last built.")
    else:
        with suppress(PawlabError):  # It is new, or it is being mended.
            before = set(built_from(folder)[1].names)
        build_site(folder, arguments.lessons, added := read_added(arguments.add))
        if gone := sorted(before - added.files().keys()):
            print(f"The site no longer has your {listed(gone)}: give all of --add each time.")
        print(f"The site is in {folder}. Put all of it on a web host, and give out its link.")
    if arguments.serve:
        asyncio.run(preview(folder, arguments.port, browser=not arguments.no_browser))


def build_site(folder: Path, lessons: list[str] | None, added: Added) -> None:
    """With no list of lessons, it has them all."""
    entries, notebooks, data = gather(lessons, added)
    downloads.require_tools("Building a site", *_TOOLS)
    with replacing(folder) as draft:
        print("[1/3] Getting Python for the browser.")
        make_folder(cache := cache_folder().absolute() / "site")
        node = downloads.find_node(cache)
        wheels, pyodide = downloads.fetch_wheels(cache), downloads.fetch_pyodide(cache, node)
        downloads.check_closure(libraries := [*wheels.values(), *lite.kernel_wheels()])

        print("[2/3] Compiling it, so that it starts quickly. The first time takes about a minute.")
        python = draft.with_name("python")
        parts = write_runtime(python, pyodide, libraries, data, node, cache)
        write_solutions(python / "solved")

        print("[3/3] Building the notebook page.")
        lite.build_app(draft, notebooks | data, wheels)
        python.rename(draft / "python")
        _add_pages(draft)
        manifest = {
            "format": FORMAT,
            "version": VERSION,
            "pawlab": version("pawlab"),
            "notebooks": entries,
            "python": parts,
            "bytes": {path.name: path.stat().st_size for path in draft.glob("python/*.bin")},
            "entries": sorted(path.name for path in draft.iterdir()),
        }
        (draft / MANIFEST).write_text(json.dumps(manifest, indent=1))


def _add_pages(draft: Path) -> None:
    scripts = {path.name: path.read_text("utf-8") for path in sorted(_STATIC.iterdir())}
    scripts |= front_files()
    # Every link between them says "", so that no browser mixes two builds' scripts.
    edition = f"?v={tag(scripts)}"
    scripts = {name: text.replace("", edition) for name, text in scripts.items()}
    (draft / "index.html").write_text(scripts.pop("front.html"), "utf-8")
    lite.join_page(draft, scripts.pop("lesson_head.html"))
    config = draft / "jupyter-lite.json"
    config.write_text(config.read_text("utf-8").replace("kernel.js", f"kernel.js{edition}"))
    config = draft / "notebooks" / "jupyter-lite.json"
    config.write_text(config.read_text("utf-8").replace("./favicon.ico", "../pawlab/icon.svg"))
    (draft / "pawlab").mkdir()
    for name, text in scripts.items():
        (draft / "pawlab" / name).write_text(text, "utf-8")
    (draft / ".nojekyll").touch()  # Or GitHub Pages drops every name that starts with "_".
