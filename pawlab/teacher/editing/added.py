"""What a teacher adds for her learners: a lesson, a plain notebook or a data file."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pawlab.course.editions import (
    as_one_line,
    for_kernels,
    for_learners,
    notebook_of,
    unrun,
)
from pawlab.course.finding import HANDED_OUT, handed_out_in
from pawlab.course.folders import (
    EDITION,
    MOST_BYTES,
    WORKED,
    LessonFolder,
    notebook_in,
    read_notebook,
)
from pawlab.course.listing import Course, installed_course
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import read_bytes
from pawlab.workbook.documents import tag

GUIDE, SOLUTIONS = "teachers_guide.md", "solutions"


class Addition(NamedTuple):
    name: str
    """Of its notebook or data file, among the learners' notebooks."""
    files: dict[str, bytes]
    """That one, and all that it needs."""
    lesson: LessonFolder | None = None


def addition_at(path: Path) -> Addition:
    if path.is_dir():
        lesson = installed_course().placed(LessonFolder.at(path))
        (notebook, beside), home = for_learners(lesson), handed_out_in(Path(), lesson.key)
        kept = {(home / name).as_posix(): data for name, data in for_kernels(lesson).items()}
        return Addition(lesson.file_name, {lesson.file_name: notebook} | beside | kept, lesson)
    if not is_notebook(path):
        return Addition(path.name, {path.name: read_bytes(path, MOST_BYTES)})
    name, cells = installed_course().name_now(f"{path.stem}.ipynb"), read_notebook(path)["cells"]
    cells = [unrun(cell, tag((name, place))) for place, cell in enumerate(cells)]
    return Addition(name, {name: as_one_line(notebook_of(cells))})


def lessons_kept_in(folder: Path) -> Iterator[Addition]:
    """Those that were added to a folder of lessons before. They need nothing outside it."""
    for path in sorted(folder.glob(f"{HANDED_OUT}/*/{EDITION}")):
        try:
            yield addition_at(path.parent)
        except FileError as error:
            print(f"Left out {path.parent}: {error}")


def merged(*lists: Iterable[Addition]) -> list[Addition]:
    """A later one replaces an earlier one of its name."""
    return list({one.name.casefold(): one for added in lists for one in added}.values())


def files_of(added: Iterable[Addition]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for one in added:
        for name, data in one.files.items():
            if files.setdefault(name, data) != data:
                raise OptionError(f"Two different files are added as {name}: rename one.")
    return files


def course_with(added: Iterable[Addition]) -> Course:
    return installed_course().with_added(one.lesson for one in added if one.lesson)


def is_lesson(path: Path) -> bool:
    """A folder of plain notebooks may happen to have a worked.ipynb or a questions.py."""
    if not path.is_dir() or not notebook_in(path):
        return False
    if (questions := path / "questions.py").is_file():
        return b"QUESTIONS" in read_bytes(questions, MOST_BYTES) or (path / WORKED).exists()
    return len(list(path.glob("*.ipynb"))) <= 1


def is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb" and not path.is_dir()
