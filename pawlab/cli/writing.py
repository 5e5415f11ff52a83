"""`pawlab mark` and `pawlab print`, which write files for the teacher, and replace none unasked."""

import os
from argparse import Namespace
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from pawlab.course.folders import LessonFolder
from pawlab.drawing.paper import PAPERS
from pawlab.support.arguments import one_of
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import make_folder, write_atomically
from pawlab.support.words import counted
from pawlab.teacher.editing.added import read_added

if TYPE_CHECKING:
    from pawlab.teacher.marking.marks import Marks
    from pawlab.teacher.marking.work import LearnerWork


def mark(arguments: Namespace) -> None:
    from pawlab.cli import feedback as files
    from pawlab.teacher.marking.comment_sheet import attached
    from pawlab.teacher.marking.folder import what_was_marked
    from pawlab.teacher.marking.gradebook import write_for_import
    from pawlab.teacher.marking.marks import mark_folder
    from pawlab.teacher.marking.spreadsheet import check_name, write_marks

    folder, output, roster = arguments.folder, arguments.output, arguments.roster
    check_name(output)
    is_report = output.suffix.lower() == ".html"
    if arguments.no_names and not is_report:
        raise OptionError("--no-names is for the report, so add -o report.html.")
    refuse_to_replace(filter(None, [output, arguments.gradebook]), arguments)
    if roster and os.path.realpath(roster) == os.path.realpath(output):
        raise OptionError(f"{output} is the roster: choose another name for the marks.")
    typed = files.read_comments(arguments)
    marks = mark_folder(folder, roster, arguments.names_in)
    if summary := marks.summary():
        print(summary, end="\n\n")
    if not marks.notebooks:
        raise FileError(f"{folder} has no work that can be marked, so nothing was written.")
    feedback = attached(marks, chain(*typed.values()))
    pages = _pages(marks, arguments)
    news = [*files.about_unread(arguments, typed), *files.keep_a_copy(output)]
    if is_report:
        from pawlab.teacher.report.page import report_page

        page = report_page(marks, has_names=not arguments.no_names)
        write_atomically(output, page.encode(errors="replace"))
    else:
        write_marks(output, marks, feedback)
    print(f"Marked {what_was_marked(marks.notebooks, marks.learners)} into {output}.")
    if arguments.gradebook:
        print(write_for_import(arguments.gradebook, marks))
    news[:0] = files.about_comments(marks, feedback, typed)
    if pages:
        from pawlab.teacher.report.learner import learner_page

        for path, learner in pages.items():
            write_atomically(path, learner_page(marks, learner, feedback).encode(errors="replace"))
        news += files.about_pages(arguments.feedback, pages, feedback)
    news.append(
        "Learners can read the answer keys on their machines: this is feedback, not an exam."
    )
    print(*news, sep="\n")


def _pages(marks: "Marks", arguments: Namespace) -> dict[Path, "LearnerWork"]:
    """Where each learner's goes. Any refusal comes before a file is written."""
    if arguments.feedback is None:
        return {}
    from pawlab.teacher.report.learner import page_names

    if arguments.feedback.suffix.lower() in (".html", ".xlsx", ".csv", ".zip"):
        raise OptionError(f"--feedback takes a folder, such as pages, not {arguments.feedback}.")
    pages = {arguments.feedback / name: learner for name, learner in page_names(marks).items()}
    if os.path.realpath(arguments.output) in map(os.path.realpath, pages):
        raise OptionError(f"{arguments.output} is a learner's page: give the report another name.")
    refuse_to_replace(pages, arguments)
    make_folder(arguments.feedback)
    return pages


def write_pdfs(arguments: Namespace) -> None:
    from pawlab.teacher.printing.documents import documents, pdf
    from pawlab.teacher.printing.quizzes import quiz_kit
    from pawlab.teacher.printing.worksheets import worksheets

    paper = one_of("paper", arguments.paper, PAPERS)
    folder, output, duplex = arguments.folder, arguments.output, arguments.duplex
    if not arguments.quiz and (arguments.versions, arguments.count) != (None, None):
        raise OptionError("--versions and --count are for a quiz, so add --quiz.")
    if is_sheets := arguments.worksheets or bool(arguments.add or arguments.quiz):
        if arguments.scents or duplex:
            raise OptionError("--scents and --duplex are for cards: leave them out for worksheets.")
        if arguments.quiz:
            kit = quiz_kit(PAPERS[paper], read_added(arguments.add).course, arguments)
        else:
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
    refuse_to_replace(files, arguments)
    for path, pages in files.items():
        title = "kit" if output and not is_sheets else path.stem
        write_atomically(path, pdf(pages, f"pawlab: {title}"))
        print(f"Wrote {path} ({counted(len(pages), 'page')}).")
    sides = "on both sides, flipping on the long edge" if duplex else "on one side"
    what = "quiz" if arguments.quiz else "worksheets" if is_sheets else "cards"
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


def refuse_to_replace(paths: Iterable[Path], arguments: Namespace) -> None:
    for path in paths:
        if os.path.lexists(path) and not arguments.replace:
            kept = " Your comments and scores in it are kept." * (path.suffix.lower() == ".xlsx")
            raise FileError(
                f"{path} is there already: choose another name, or add --replace.{kept}"
            )
