"""The `pawlab` command.

A subcommand is one function in `_SUBCOMMANDS`, which declares its arguments and sets `run`.
"""

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from typing import NoReturn

from pawlab.cli import lessons, marks, printing, sites
from pawlab.support.arguments import one_of
from pawlab.support.errors import OptionError, PawlabError

_SUBCOMMANDS: dict[str, Callable[[argparse.ArgumentParser], None]] = {
    "lessons": lessons.declare,
    "edit": lessons.declare_edit,
    "mark": marks.declare,
    "print": printing.declare,
    "site": sites.declare_site,
    "class": sites.declare_class,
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
    parser.add_argument("--dir", help=f"the working folder (default: {lessons.USUAL_FOLDER})")
    parser.add_argument("--port", type=int, help="default: 8888 or a free one near it")
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    parser.set_defaults(run=lessons.open_them)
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
