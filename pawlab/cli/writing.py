"""`pawlab mark` and `pawlab print`, which write files for the teacher, and replace none unasked."""

import os
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from pawlab.course.folders import LessonFolder
from pawlab.drawing.paper import PAPERS
from pawlab.support.arguments import one_of
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import make_folder, write_atomically
from pawlab.support.words import counted
from pawlab.teacher.editing.added import read_added


def mark(arguments: Namespace) -> None:
    from pawlab.teacher.marking.marks import mark_folder
    from pawlab.teacher.marking.spreadsheet import check_name, write_marks

    folder, output, roster = arguments.folder, arguments.output, arguments.roster
    check_name(output)
    _refuse_to_replace([output], arguments)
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


def write_pdfs(arguments: Namespace) -> None:
    from pawlab.teacher.printing.documents import documents, pdf
    from pawlab.teacher.printing.worksheets import worksheets

    paper = one_of("paper", arguments.paper, PAPERS)
    folder, output, duplex = arguments.folder, arguments.output, arguments.duplex
    if is_sheets := arguments.worksheets or bool(arguments.add):
        if arguments.scents or duplex:
            raise OptionError("--scents and --duplex are for cards: leave them out for worksheets.")
        kit = worksheets(PAPERS[paper], *_sheets_chosen(arguments))
    elif arguments.lesson is not None:
        raise OptionError("--lesson chooses a worksheet, so add --worksheets.")
    else:
        kit = documents(PAPERS[paper], arguments.scents, duplex, arguments.low_ink)
    if output is None:
        if folder.suffix.lower() == ".pdf":
            raise OptionError(f"{folder} would be a folder: for one file, put -o before its name.")
        make_folder(folder)
        files = {folder / name: pages for name, pages in kit.items()}
    elif output.suffix.lower() != ".pdf":
        raise OptionError(f"The pages go in a .pdf file such as kit.pdf, not {output}.")
    elif is_sheets:  # The key never shares a file with the learners' pages.
        names = [output, output.with_stem(f"{output.stem}-key")]
        files = dict(zip(names, kit.values(), strict=True))
    else:
        files = {output: [page for pages in kit.values() for page in pages]}
    _refuse_to_replace(files, arguments)
    for path, pages in files.items():
        title = "kit" if output and not is_sheets else path.stem
        write_atomically(path, pdf(pages, f"pawlab: {title}"))
        print(f"Wrote {path} ({counted(len(pages), 'page')}).")
    sides = "on both sides, flipping on the long edge" if duplex else "on one side"
    what = "worksheets" if is_sheets else "cards"
    print(f"Print the {what} on {paper} paper at actual size, {sides}.")


def _sheets_chosen(arguments: Namespace) -> tuple[list[LessonFolder], str]:
    """Whose they are, and the name of their file."""
    added = read_added(arguments.add)
    if arguments.add and not added.lessons:
        raise OptionError("Only a lesson's folder has a worksheet: make one with pawlab edit.")
    if arguments.lesson is None and arguments.worksheets:
        return [one for one in added.course if one.module("worksheet")], "worksheets"
    lessons = added.lessons if arguments.lesson is None else [added.course.choose(arguments.lesson)]
    if (arguments.lesson or "").isdecimal():
        return lessons, f"worksheet-{int(arguments.lesson):02}"
    alone = f"worksheet-{lessons[0].file_name.removesuffix('.ipynb')}"
    return lessons, "worksheets" if lessons[1:] else alone


def _refuse_to_replace(paths: Iterable[Path], arguments: Namespace) -> None:
    for path in paths:
        if os.path.lexists(path) and not arguments.replace:
            raise FileError(f"{path} is there already: choose another name, or add --replace.")
