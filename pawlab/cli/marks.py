"""`pawlab mark`."""

import argparse
import os

from pawlab.cli.options import refuse_to_replace
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import as_path, write_atomically
from pawlab.support.words import counted


def declare(parser: argparse.ArgumentParser) -> None:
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
    refuse_to_replace([output], arguments)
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
