"""The `pawlab` command: what each of its commands takes, and which function it runs."""

import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace, _ActionsContainer
from collections.abc import Sequence
from importlib.metadata import version
from pkgutil import resolve_name
from typing import Any, NoReturn

from pawlab.support.arguments import one_of, whole_number
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.files import as_path
from pawlab.teacher.site.downloads import require_tools

_PATHS: dict[str, Any] = {"nargs": "+", "action": "extend", "default": [], "metavar": "PATH"}
_YOUR_OWN = "your own lessons' folders, notebooks or data files"
_REMOVE = "take away what --add gave before"


def _lessons(parser: ArgumentParser) -> None:
    """Copy the learners' lessons into a folder, never over anyone's work."""
    parser.add_argument("folder", metavar="DIR", help="made if it does not exist")
    parser.add_argument("--add", **_PATHS, help=_YOUR_OWN)
    choice = parser.add_mutually_exclusive_group()
    _flag(choice, "--solutions", "add the worked lessons and the teacher's guide")
    choice.add_argument(
        "--fresh", metavar="LESSON", help="put a new copy of a lesson, such as A6, beside the old"
    )
    _flag(choice, "--newer", "put the newest edition beside each older lesson")
    choice.add_argument("--remove", nargs="+", default=[], metavar="NAME", help=_REMOVE)


def _edit(parser: ArgumentParser) -> None:
    """Make your own copy of a lesson to change, or begin a new one."""
    parser.add_argument("lesson", metavar="LESSON", help="a place such as A6, a name, or: new")
    parser.add_argument("folder", metavar="DIR", help="a new folder, which names a new lesson")


def _mark(parser: ArgumentParser) -> None:
    """Mark a folder of handed-in files and notebooks, running none. It is feedback, not an exam."""
    parser.add_argument("folder", metavar="DIR", help="a folder or a zip, read at any depth")
    kinds = ".csv, .xlsx or .html (%(default)s)"
    parser.add_argument("-o", "--output", metavar="FILE", default="marks.csv", help=kinds)
    _declare_a_roster(parser)
    grades = "also write a CSV that Canvas or Moodle can import"
    parser.add_argument("--gradebook", metavar="FILE", help=grades)
    pages = "also write a page for each learner into this folder"
    parser.add_argument("--feedback", metavar="OUT", help=pages)
    earlier = "another xlsx with comments to keep (with no xlsx given, --feedback reads marks.xlsx)"
    parser.add_argument("--comments", metavar="FILE", help=earlier)
    _flag(parser, "--no-names", "a report that holds no names at all")
    _flag(parser, "--replace", "write over an existing FILE")


def _entries(parser: ArgumentParser) -> None:
    """Write each learner's bot as a file for pawlab.tournament, running none."""
    work = "handed-in work, as for mark, or the folder of a live class that is stopped"
    parser.add_argument("folder", metavar="DIR", help=work)
    parser.add_argument("output", metavar="OUT", help="a folder, made if it does not exist")
    instead = "for learners who entered nothing: the exercise that asked for a"
    parser.add_argument("--bot", metavar="QUESTION", help=f"{instead} bot")
    parser.add_argument("--memory", metavar="QUESTION", help=f"{instead} memory")
    _declare_a_roster(parser)
    _flag(parser, "--replace", "write over existing files")


def _print(parser: ArgumentParser) -> None:
    """Make PDFs of both games' cards, rules and score sheets, or of worksheets or a quiz."""
    place = parser.add_mutually_exclusive_group()
    usual = "for five PDFs (default: %(default)s)"
    place.add_argument("folder", metavar="DIR", nargs="?", default="pawlab-print", help=usual)
    place.add_argument("-o", "--output", metavar="FILE", help="put every page in one PDF")
    parser.add_argument("--paper", default="A4", help="A4 (the default) or Letter")
    _flag(parser, "--duplex", "two-sided cards, not folded ones")
    _flag(parser, "--scents", "two colors on each bone's back")
    _flag(parser, "--low-ink", "line art, a whole deck on a sheet")
    _flag(parser, "--worksheets", "a page for each lesson and a key, not the cards")
    parser.add_argument("--lesson", help="only this one's worksheet: its place, name or number")
    whose = "a lesson's folder: its worksheet alone, or with --worksheets among all"
    parser.add_argument("--add", **_PATHS, help=whose)
    on = "a unit's quiz, such as A7, or one on these lessons"
    parser.add_argument("--quiz", nargs="+", metavar="LESSON", help=on)
    versions = "of the quiz, each with its own numbers (default: 4)"
    parser.add_argument("--versions", type=int, metavar="N", help=versions)
    parser.add_argument("--count", type=int, metavar="N", help="questions in the quiz")
    _flag(parser, "--replace", "write over existing PDFs")


def _site(parser: ArgumentParser) -> None:
    """Build a web site on which the lessons run in a browser, with nothing to install."""
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder, or an earlier site")
    _declare_a_site(parser)
    _flag(parser, "--serve", "preview it here, building only if that is needed")


def _class(parser: ArgumentParser) -> None:
    """Serve the lessons to a class, and see its answers as they are given."""
    parser.add_argument("folder", metavar="DIR", help="where the class is kept; made if need be")
    parser.add_argument("--host", help="0.0.0.0 lets your network in (default: this computer only)")
    parser.add_argument("--url", help="the link that a proxy or a name gives this server")
    _declare_a_site(parser)
    parser.add_argument("--remove", nargs="+", default=[], metavar="NAME", help=_REMOVE)
    _declare_a_roster(parser)


def _declare_a_roster(parser: ArgumentParser) -> None:
    parser.add_argument("--roster", metavar="FILE", help="the class's names: text, CSV or xlsx")
    which = "the roster's headings or letters: A+B is a given and a family name, A,B is two lists"
    parser.add_argument("--names-in", metavar="COLUMNS", default="", help=which)


def _declare_a_site(parser: ArgumentParser) -> None:
    # With no default here, the same option before the command still counts.
    parser.add_argument("--port", type=int, default=SUPPRESS, help="default: 8000")
    parser.add_argument(
        "--no-browser", action="store_true", default=SUPPRESS, help="only print links"
    )
    parser.add_argument(
        "--lessons", nargs="*", metavar="LESSON", help="only these, in this order, such as A1 A6"
    )
    parser.add_argument("--add", **_PATHS, help=_YOUR_OWN)


def _flag(options: _ActionsContainer, name: str, what: str) -> None:
    options.add_argument(name, action="store_true", help=what)


# Only the function that runs is imported, since some are slow to load or need more tools.
_COMMANDS = {
    "lessons": (_lessons, "pawlab.teacher.handout:hand_out"),
    "edit": (_edit, "pawlab.teacher.editing.own_copy:edit"),
    "mark": (_mark, "pawlab.cli.writing:mark"),
    "entries": (_entries, "pawlab.cli.entries:export"),
    "print": (_print, "pawlab.cli.writing:write_pdfs"),
    "site": (_site, "pawlab.teacher.site.build:make_site"),
    "class": (_class, "pawlab.teacher.live.command:run_class"),
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise OptionError(f"{message[0].upper()}{message[1:]}: see '{self.prog} --help'.")


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="pawlab",
        description="With no command: copy any missing lessons into a working folder, "
        "and open JupyterLab there.",
    )
    parser.add_argument("--version", action="version", version=f"pawlab {version('pawlab')}")
    parser.add_argument("--dir", help="the working folder (default: pawlab-lessons)")
    parser.add_argument("--port", type=int, help="default: 8888 or a free one near it")
    _flag(parser, "--no-browser", "only print the link")
    parser.set_defaults(run="pawlab.teacher.launch:open_lessons")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    for name, (declare, run) in _COMMANDS.items():
        command = commands.add_parser(name, help=declare.__doc__, description=declare.__doc__)
        command.set_defaults(run=run)
        declare(command)
    return parser


def _check_roster_options(arguments: Namespace) -> None:
    if arguments.roster is None and (arguments.names_in or arguments.gradebook):
        raise OptionError("--names-in and --gradebook need the class's list: add --roster.")
    if arguments.gradebook:
        target = os.path.realpath(arguments.gradebook)
        if not target.lower().endswith(".csv"):
            raise OptionError(f"The gradebook goes in a .csv file, not {arguments.gradebook}.")
        if target in map(os.path.realpath, (arguments.roster, arguments.output)):
            raise OptionError(
                f"{arguments.gradebook} is the roster or the marks: give --gradebook another name."
            )


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. The exit code is 2 for a bad argument and 1 for any other refusal."""
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe would hold back news and links, and on Windows it cannot encode every name.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    try:
        if words and not words[0].startswith("-"):
            words[0] = one_of("command", words[0], _COMMANDS)
        arguments = _parser().parse_args(words)
        for name in ("folder", "output", "roster", "gradebook", "feedback", "comments"):
            if (typed := getattr(arguments, name, None)) is not None:
                setattr(arguments, name, as_path(typed))
        if arguments.port is not None:
            whole_number("--port", arguments.port, 0, 65535)
        if arguments.command == "mark":
            _check_roster_options(arguments)
        if arguments.command == "entries" and arguments.names_in and not arguments.roster:
            raise OptionError("--names-in chooses a roster's columns, so add --roster.")
        if arguments.command == "class":
            require_tools("A live class", "psutil", "segno", "tornado")
        resolve_name(arguments.run)(arguments)
    except PawlabError as error:
        print(f"pawlab: {error}", file=sys.stderr)
        return 2 if isinstance(error, OptionError) else 1
    except KeyboardInterrupt:
        return 130
    return 0
