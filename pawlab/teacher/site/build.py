"""`pawlab site`, and the steps of a build."""

import asyncio
import json
from argparse import Namespace
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from pawlab.course.copies import create
from pawlab.support.errors import PawlabError
from pawlab.support.files import cache_folder, make_folder
from pawlab.support.words import listed
from pawlab.teacher.editing.added import Added, read_added
from pawlab.teacher.site import downloads, lite
from pawlab.teacher.site.contents import built_from, gather
from pawlab.teacher.site.pages import write_pages
from pawlab.teacher.site.preview import preview
from pawlab.teacher.site.replacing import FORMAT, MANIFEST, VERSION, is_site, replacing
from pawlab.teacher.site.runtime import write_runtime
from pawlab.teacher.site.solved_games import SOLVED, write_solutions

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
        runtime = write_runtime(draft, pyodide, libraries, data, node, cache)
        write_solutions(draft / SOLVED)

        print("[3/3] Building the notebook page.")
        jupyter = lite.build_app(draft, notebooks | data, wheels)
        for entry in entries:
            create(draft / entry["file"], notebooks[entry["path"]])
        # What the teacher added stays as it is, for links to it and for the next build.
        own = {it["path"]: notebooks[it["path"]] for it in entries if it["is_added"]}
        (draft / "files").mkdir()
        for name, text in (own | data).items():
            create(draft / "files" / name, text)
        about = {"notebooks": entries, "python": runtime.settings, "listings": jupyter.listings}
        scripts, edition = write_pages(draft, about, jupyter, runtime.scripts)
        first = [*runtime.settings["parts"].values(), f"{scripts}/", *jupyter.first]
        manifest = {
            "format": FORMAT,
            "version": VERSION,
            "pawlab": version("pawlab"),
            "edition": edition,
            "notebooks": entries,
            **_for_a_copy(draft, tuple(first)),
        }
        (draft / ".nojekyll").touch()  # Or GitHub Pages drops every name that starts with "_".
        manifest["entries"] = sorted(path.name for path in draft.iterdir())
        (draft / MANIFEST).write_text(json.dumps(manifest, indent=1))


def _for_a_copy(site: Path, first: tuple[str, ...]) -> dict[str, object]:
    """The addresses that offline.js keeps. `first` says how those that a start needs begin."""
    sizes = {
        path.relative_to(site).as_posix(): path.stat().st_size
        for path in sorted(site.rglob("*"))
        if path.is_file()
    }
    # A host may refuse a teacher's notebook by its ending, and a page has no need of it.
    left_out = ("index.html", "service-worker.js", ".ipynb")
    paths = [path for path in sizes if not path.endswith(left_out)]
    return {
        "first": [path for path in paths if path.startswith(first)],
        "rest": [path for path in paths if not path.startswith(first)],
        "size": sum(sizes.values()),
    }
