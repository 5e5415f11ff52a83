"""The options that several commands share."""

import argparse
import os
from collections.abc import Iterable
from pathlib import Path

from pawlab.support.arguments import whole_number
from pawlab.support.errors import FileError


def declare_add(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument("--add", nargs="+", action="extend", default=[], metavar="PATH", help=what)


def port_of(arguments: argparse.Namespace) -> int | None:
    return None if arguments.port is None else whole_number("--port", arguments.port, 0, 65535)


def refuse_to_replace(paths: Iterable[Path], arguments: argparse.Namespace) -> None:
    for path in paths:
        if os.path.lexists(path) and not arguments.replace:
            raise FileError(f"{path} is there already: choose another name, or add --replace.")
