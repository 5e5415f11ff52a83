"""`pawlab print`."""

import argparse

from pawlab.cli.options import declare_add, refuse_to_replace
from pawlab.course.folders import LessonFolder
from pawlab.support.arguments import one_of
from pawlab.support.errors import OptionError
from pawlab.support.files import as_path, make_folder, write_atomically
from pawlab.support.words import counted
from pawlab.teacher.editing.added import course_with
from pawlab.teacher.editing.choosing import read_added

_PRINT_FOLDER = "pawlab-print"


def declare(parser: argparse.ArgumentParser) -> None:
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
    parser.add_argument("--lesson", help="only this one's worksheet: its place, name or number")
    declare_add(parser, "a lesson's folder: its worksheet alone, or with --worksheets among all")
    parser.add_argument("--replace", action="store_true", help="write over existing PDFs")
    parser.set_defaults(run=_write_pdfs)


def _write_pdfs(arguments: argparse.Namespace) -> None:
    from pawlab.drawing.paper import PAPERS
    from pawlab.teacher.printing.documents import documents, pdf
    from pawlab.teacher.printing.worksheets import worksheets

    paper = one_of("paper", arguments.paper, PAPERS)
    if is_sheets := arguments.worksheets or bool(arguments.add):
        if arguments.scents or arguments.duplex:
            raise OptionError("--scents and --duplex are for cards: leave them out for worksheets.")
        kit = worksheets(PAPERS[paper], *_sheets_chosen(arguments))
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
        if is_sheets:  # The key never shares a file with the learners' pages.
            names = [output, output.with_stem(f"{output.stem}-key")]
            files = dict(zip(names, kit.values(), strict=True))
        else:
            files = {output: [page for pages in kit.values() for page in pages]}
    refuse_to_replace(files, arguments)
    for path, pages in files.items():
        title = "kit" if arguments.output and not is_sheets else path.stem
        write_atomically(path, pdf(pages, f"pawlab: {title}"))
        print(f"Wrote {path} ({counted(len(pages), 'page')}).")
    sides = "on both sides, flipping on the long edge" if arguments.duplex else "on one side"
    what = "worksheets" if is_sheets else "cards"
    print(f"Print the {what} on {paper} paper at actual size, {sides}.")


def _sheets_chosen(arguments: argparse.Namespace) -> tuple[list[LessonFolder], str]:
    """Whose they are, and the name of their file."""
    course = course_with(added := read_added(arguments.add))
    lessons = [one.lesson for one in added if one.lesson]
    if arguments.add and not lessons:
        raise OptionError("Only a lesson's folder has a worksheet: make one with pawlab edit.")
    if arguments.lesson is not None:
        lessons = [course.choose(arguments.lesson)]
    elif arguments.worksheets:
        return [one for one in course if one.module("worksheet")], "worksheets"
    if (arguments.lesson or "").isdecimal():
        return lessons, f"worksheet-{int(arguments.lesson):02}"
    alone = f"worksheet-{lessons[0].file_name.removesuffix('.ipynb')}"
    return lessons, "worksheets" if lessons[1:] else alone
