"""`pawlab site` and `pawlab class`."""

import argparse
from contextlib import suppress
from pathlib import Path

from pawlab.cli.options import declare_add, port_of
from pawlab.support.errors import FileError
from pawlab.support.files import as_path
from pawlab.support.words import listed
from pawlab.teacher.editing.added import Addition, files_of
from pawlab.teacher.editing.choosing import read_added


def declare_site(parser: argparse.ArgumentParser) -> None:
    """Build a web site on which the lessons run in a browser, with nothing to install."""
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder, or an earlier site")
    _declare_contents(parser)
    parser.add_argument(
        "--serve", action="store_true", help="preview it here, building only if that is needed"
    )
    _declare_listening(parser)
    parser.set_defaults(run=_build_site)


def _declare_contents(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lessons", nargs="*", metavar="LESSON", help="only these, in this order, such as A1 A6"
    )
    declare_add(parser, "your own lessons' folders, notebooks or data files")


def _declare_listening(parser: argparse.ArgumentParser) -> None:
    # With no default here, the same option before the command still counts.
    unset = argparse.SUPPRESS
    parser.add_argument("--port", type=int, default=unset, help="default: 8000")
    parser.add_argument("--no-browser", action="store_true", default=unset, help="only print links")


def _build_site(arguments: argparse.Namespace) -> None:
    from pawlab.teacher.site.rebuilding import added_to
    from pawlab.teacher.site.replacing import is_site

    folder, port = as_path(arguments.folder), port_of(arguments)
    if arguments.serve and is_site(folder) and arguments.lessons is None and not arguments.add:
        print(f"This is the site in {folder} as it was last built.")
    else:
        before = set[str]()
        with suppress(FileError, OSError, ValueError):  # It is new, or it is being mended.
            before = {one.name for one in added_to(folder)}
        _build_into(folder, arguments.lessons, added := read_added(arguments.add))
        if gone := sorted(before - files_of(added).keys()):
            print(f"The site no longer has your {listed(gone)}: give all of --add each time.")
        print(f"The site is in {folder}. Put all of it on a web host, and give out its link.")
    if arguments.serve:
        from pawlab.teacher.site.preview import preview

        preview(folder, port, browser=not arguments.no_browser)


def _build_into(folder: Path, lessons: list[str] | None, added: list[Addition]) -> None:
    from pawlab.teacher.site.build import build_site
    from pawlab.teacher.site.contents import gather

    build_site(folder, gather(lessons, added))


def declare_class(parser: argparse.ArgumentParser) -> None:
    """Serve the lessons to a class, and see its answers as they are given."""
    parser.add_argument("folder", metavar="DIR", help="where the class is kept; made if need be")
    parser.add_argument("--host", help="0.0.0.0 lets your network in (default: this computer only)")
    _declare_listening(parser)
    parser.add_argument("--url", help="the link that a proxy or a name gives this server")
    _declare_contents(parser)
    parser.add_argument(
        "--remove", nargs="+", default=[], metavar="NAME", help="take away what --add gave before"
    )
    parser.add_argument("--roster", metavar="FILE", help="the class's names: text, CSV or xlsx")
    parser.set_defaults(run=_run_class)


def _run_class(arguments: argparse.Namespace) -> None:
    from pawlab.teacher.site.build import require_tools

    require_tools("A live class", "psutil", "segno", "tornado")
    from pawlab.teacher.live.command import Choices, run_class

    choices = Choices(
        arguments.host,
        port_of(arguments),
        arguments.url,
        arguments.lessons,
        list(map(as_path, arguments.add)),
        arguments.remove,
        None if arguments.roster is None else as_path(arguments.roster),
        not arguments.no_browser,
    )
    run_class(as_path(arguments.folder), choices, _build_into)
