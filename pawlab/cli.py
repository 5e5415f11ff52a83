"""The `pawlab` command.

A subcommand is one function in `_SUBCOMMANDS`, which declares its arguments and sets `run`.
"""

import argparse
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from pawlab.support.arguments import one_of, whole_number
from pawlab.support.errors import FileError, OptionError, PawlabError
from pawlab.support.files import as_path, make_folder, write_atomically
from pawlab.support.words import counted, spans
from pawlab.teacher.handout import fresh_copy, hand_out, outdated
from pawlab.teacher.launch import open_jupyterlab

_DEFAULT_FOLDER = "pawlab-lessons"
_PRINT_FOLDER = "pawlab-print"


def _open(arguments: argparse.Namespace) -> None:
    folder, port = as_path(arguments.dir or _DEFAULT_FOLDER), _port(arguments)
    hand_out(folder)
    _tell_of_newer_lessons(folder)
    open_jupyterlab(folder, port=port, browser=not arguments.no_browser)


def _tell_of_newer_lessons(folder: Path) -> None:
    if numbers := outdated(folder):
        print(
            f"There is a newer edition of lesson{'s' * (len(numbers) > 1)} {spans(numbers)}. Yours "
            "still work, and are left as they are. To put the newer ones beside them, run: "
            f'pawlab lessons "{folder}" --newer',
            flush=True,
        )


def _lessons(parser: argparse.ArgumentParser) -> None:
    """Copy the learners' lessons into a folder, never over a file that is there."""
    parser.add_argument("folder", metavar="DIR", help="made if it does not exist")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--solutions", action="store_true", help="add the worked lessons and the teacher's guide"
    )
    choice.add_argument(
        "--fresh", type=int, metavar="N", help="put a new copy of lesson N beside the old one"
    )
    choice.add_argument(
        "--newer", action="store_true", help="put the newest edition beside each older lesson"
    )
    parser.set_defaults(run=_copy_lessons)


def _copy_lessons(arguments: argparse.Namespace) -> None:
    folder = as_path(arguments.folder)
    if arguments.fresh is not None:
        copy = fresh_copy(folder, arguments.fresh)
        print(f"A fresh copy of lesson {arguments.fresh} is in {copy}.")
        return
    copied, kept = hand_out(folder, solutions=arguments.solutions)
    if arguments.newer:
        for number in outdated(folder):
            copied.append(fresh_copy(folder, number))
            print(f"The newer lesson {number} is in {copied[-1]}.")
    print(f"Copied {counted(len(copied), 'file')} into {folder}.")
    if kept:
        print(
            f"Left {counted(len(kept), 'file')} there unchanged. "
            "For a new copy of one lesson, add --fresh and its number."
        )
    _tell_of_newer_lessons(folder)


def _mark(parser: argparse.ArgumentParser) -> None:
    """Mark a folder of handed-in files and notebooks, running none. It is feedback, not an exam."""
    parser.add_argument("folder", metavar="DIR", help="a folder or a zip, read at any depth")
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        default="marks.csv",
        help=".csv, .xlsx or .html (%(default)s)",
    )
    parser.add_argument("--roster", metavar="FILE", help="the class's names: text, CSV or xlsx")
    parser.add_argument("--replace", action="store_true", help="write over an existing FILE")
    parser.set_defaults(run=_write_marks)


def _write_marks(arguments: argparse.Namespace) -> None:
    from pawlab.teacher.marking.marks import mark_folder
    from pawlab.teacher.marking.spreadsheet import check_name, write_marks

    folder, output = as_path(arguments.folder), as_path(arguments.output)
    check_name(output)
    _refuse_to_replace([output], arguments)
    roster = None if arguments.roster is None else as_path(arguments.roster)
    if roster and os.path.realpath(roster) == os.path.realpath(output):
        raise OptionError(f"{output} is the roster: choose another name for the marks.")
    marks = mark_folder(folder, roster)
    if summary := marks.summary():
        print(summary, end="\n\n")
    if not marks.notebooks:
        raise FileError(f"{folder} has no notebook that can be marked, so nothing was written.")
    if output.suffix.lower() == ".html":
        from pawlab.teacher.report.page import report_page

        write_atomically(output, report_page(marks).encode(errors="replace"))
    else:
        write_marks(output, marks)
    print(f"Marked {counted(marks.notebooks, 'notebook')} into {output}.")
    print("Learners can read the answer keys on their machines: this is feedback, not an exam.")


def _print(parser: argparse.ArgumentParser) -> None:
    """Make PDFs of both games' cards, their rules and score sheets, or of worksheets."""
    place = parser.add_mutually_exclusive_group()
    place.add_argument(
        "folder", metavar="DIR", nargs="?", help=f"for five PDFs (default: {_PRINT_FOLDER})"
    )
    place.add_argument("-o", "--output", metavar="FILE", help="put every page in one PDF")
    parser.add_argument("--paper", default="A4", help="A4 (the default) or Letter")
    parser.add_argument("--duplex", action="store_true", help="two-sided cards, not folded ones")
    parser.add_argument("--scents", action="store_true", help="two colors on each bone's back")
    parser.add_argument("--low-ink", action="store_true", help="line art, a whole deck on a sheet")
    parser.add_argument(
        "--worksheets", action="store_true", help="a page for each lesson and a key, not the cards"
    )
    parser.add_argument("--lesson", type=int, metavar="N", help="only lesson N's worksheet")
    parser.add_argument("--replace", action="store_true", help="write over existing PDFs")
    parser.set_defaults(run=_write_pdfs)


def _write_pdfs(arguments: argparse.Namespace) -> None:
    from pawlab.drawing.paper import PAPERS
    from pawlab.teacher.printing.documents import documents, pdf
    from pawlab.teacher.printing.worksheets import worksheets

    paper = one_of("paper", arguments.paper, PAPERS)
    if arguments.worksheets:
        if arguments.scents or arguments.duplex:
            raise OptionError("--scents and --duplex are for cards: leave them out for worksheets.")
        kit = worksheets(PAPERS[paper], arguments.lesson)
    elif arguments.lesson is not None:
        raise OptionError("--lesson chooses a worksheet, so add --worksheets.")
    else:
        kit = documents(
            PAPERS[paper],
            scents=arguments.scents,
            duplex=arguments.duplex,
            low_ink=arguments.low_ink,
        )
    if arguments.output is None:
        folder = as_path(_PRINT_FOLDER if arguments.folder is None else arguments.folder)
        if folder.suffix.lower() == ".pdf":
            raise OptionError(f"{folder} would be a folder: for one file, put -o before its name.")
        make_folder(folder)
        files = {folder / name: pages for name, pages in kit.items()}
    else:
        output = as_path(arguments.output)
        if output.suffix.lower() != ".pdf":
            raise OptionError(f"The pages go in a .pdf file such as kit.pdf, not {output}.")
        if arguments.worksheets:  # The key never shares a file with the learners' pages.
            names = [output, output.with_stem(f"{output.stem}-key")]
            files = dict(zip(names, kit.values(), strict=True))
        else:
            files = {output: [page for pages in kit.values() for page in pages]}
    _refuse_to_replace(files, arguments)
    for path, pages in files.items():
        title = "kit" if arguments.output and not arguments.worksheets else path.stem
        write_atomically(path, pdf(pages, f"pawlab: {title}"))
        print(f"Wrote {path} ({counted(len(pages), 'page')}).")
    sides = "on both sides, flipping on the long edge" if arguments.duplex else "on one side"
    what = "worksheets" if arguments.worksheets else "cards"
    print(f"Print the {what} on {paper} paper at actual size, {sides}.")


def _site(parser: argparse.ArgumentParser) -> None:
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
        "--lessons", type=int, nargs="*", metavar="N", help="only these, in this order"
    )
    parser.add_argument(
        "--add",
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="your own notebooks, folders of them, or data files",
    )


def _declare_listening(parser: argparse.ArgumentParser) -> None:
    # With no default here, the same option before the command still counts.
    unset = argparse.SUPPRESS
    parser.add_argument("--port", type=int, default=unset, help="default: 8000")
    parser.add_argument("--no-browser", action="store_true", default=unset, help="only print links")


def _build_site(arguments: argparse.Namespace) -> None:
    from pawlab.teacher.site.replacing import is_site

    folder, port = as_path(arguments.folder), _port(arguments)
    if arguments.serve and is_site(folder) and arguments.lessons is None and not arguments.add:
        print(f"This is the site in {folder} as it was last built.")
    else:
        _build_into(folder, arguments.lessons, [as_path(path) for path in arguments.add])
        print(f"The site is in {folder}. Put all of it on a web host, and give out its link.")
    if arguments.serve:
        from pawlab.teacher.site.preview import preview

        preview(folder, port, browser=not arguments.no_browser)


def _build_into(folder: Path, lessons: list[int] | None, own: list[Path]) -> None:
    from pawlab.teacher.site.build import build_site
    from pawlab.teacher.site.contents import gather

    contents = gather(lessons, own)
    for path, reason in contents.left_out.items():
        print(f"Left out {path}: {reason}")
    build_site(folder, contents)


def _class(parser: argparse.ArgumentParser) -> None:
    """Serve the lessons to a class, and see its answers as they are given."""
    parser.add_argument("folder", metavar="DIR", help="where the class is kept; made if need be")
    parser.add_argument("--host", help="0.0.0.0 lets your network in (default: this computer only)")
    _declare_listening(parser)
    parser.add_argument("--url", help="the link that a proxy or a name gives this server")
    _declare_contents(parser)
    parser.add_argument("--roster", metavar="FILE", help="the class's names: text, CSV or xlsx")
    parser.set_defaults(run=_run_class)


def _run_class(arguments: argparse.Namespace) -> None:
    from pawlab.teacher.site.build import require_tools

    require_tools("A live class", "psutil", "segno", "tornado")
    from pawlab.teacher.live.command import Choices, run_class

    choices = Choices(
        arguments.host,
        _port(arguments),
        arguments.url,
        arguments.lessons,
        [as_path(path) for path in arguments.add] or None,
        None if arguments.roster is None else as_path(arguments.roster),
        not arguments.no_browser,
    )
    run_class(as_path(arguments.folder), choices, _build_into)


def _port(arguments: argparse.Namespace) -> int | None:
    return None if arguments.port is None else whole_number("--port", arguments.port, 0, 65535)


def _refuse_to_replace(paths: Iterable[Path], arguments: argparse.Namespace) -> None:
    for path in paths:
        if os.path.lexists(path) and not arguments.replace:
            raise FileError(f"{path} is there already: choose another name, or add --replace.")


_SUBCOMMANDS: dict[str, Callable[[argparse.ArgumentParser], None]] = {
    "lessons": _lessons,
    "mark": _mark,
    "print": _print,
    "site": _site,
    "class": _class,
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise OptionError(f"{message[0].upper()}{message[1:]}: see '{self.prog} --help'.")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="pawlab",
        description="With no command: copy any missing lessons into a working folder, "
        "and open JupyterLab there.",
    )
    parser.add_argument("--version", action="version", version=f"pawlab {version('pawlab')}")
    parser.add_argument("--dir", help=f"the working folder (default: {_DEFAULT_FOLDER})")
    parser.add_argument("--port", type=int, help="default: 8888 or a free one near it")
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    parser.set_defaults(run=_open)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, declare in _SUBCOMMANDS.items():
        declare(commands.add_parser(name, help=declare.__doc__, description=declare.__doc__))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. The exit code is 2 for a bad argument and 1 for any other refusal."""
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A Windows pipe cannot encode every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if words and not words[0].startswith("-"):
            words[0] = one_of("command", words[0], _SUBCOMMANDS)
        arguments = _parser().parse_args(words)
        arguments.run(arguments)
    except PawlabError as error:
        print(f"pawlab: {error}", file=sys.stderr)
        return 2 if isinstance(error, OptionError) else 1
    except KeyboardInterrupt:
        return 130
    return 0
