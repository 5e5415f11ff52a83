"""Finding the mistakes in a teacher's lesson, by running its files and both of its editions."""

import ast
import json
import os
import re
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from IPython.core.inputtransformer2 import TransformerManager

from pawlab.course.blanks import BlankError, blanked
from pawlab.course.copies import create
from pawlab.course.editions import Cell, files_in, handed_out, links_in, notebook_of, unrun
from pawlab.course.folders import LessonFolder, read
from pawlab.course.listing import HANDED_OUT, installed_course
from pawlab.course.outline import is_for_learners, mentions_in
from pawlab.course.practice import problem_for
from pawlab.drawing.paper import PAPERS
from pawlab.exercises.asked import Key
from pawlab.exercises.question import Marked, Question
from pawlab.lesson.start import props_of
from pawlab.support.errors import FileError, OptionError, PawlabError
from pawlab.support.files import decode
from pawlab.support.words import did_you_mean
from pawlab.teacher.editing import slips
from pawlab.teacher.printing.worksheets import worksheet_page
from pawlab.workbook.records import Record, records_in, source_of

if TYPE_CHECKING:  # It and nbclient load slowly, and the kernel of `check_files` needs neither.
    from nbformat import NotebookNode

SECONDS = 60
"""For each cell."""

_LEARNERS, _DRAWS = 20, 100
_FILE_CHECKS = "from pawlab.teacher.editing.checks import *\ncheck_files(Path.cwd())"
_PICTURE = re.compile(r"(?m)!\[.*?\]\((?!\w+:).*?\)")
_LIVE = re.compile(r"\A(\s*)%%live\b.*")
_STUCK = "Python is stuck."
_FAILED_LINE = re.compile(r"(?:-> |At line )(\d+)")

Fault = tuple[int, str]
"""The number of a cell, and what follows that in the message."""


def faults_of(folder: Path, others: Iterable[Path] = ()) -> list[str]:
    """Each begins with its file and line. It may draw on the `others` that are added with it."""
    try:
        lesson = installed_course().at(folder)
    except FileError as error:
        return [str(error)]
    cells, (can_start, faults) = lesson.notebook["cells"], _of_the_files(lesson)
    found = {number: it for number, cell in enumerate(cells, 1) if (it := _misread(cell, folder))}
    if not re.search(r"(?m)^[^#\n]*\bhand_in\(", "\n".join(lesson.code)):
        faults.append(f"{lesson.notebook_path}: it needs a cell with pawlab.hand_in() at its end.")
    runs = [_of_the_worked(cells, folder), _of_the_learners(lesson, others)] if can_start else []
    for number, words in (fault for one in runs for fault in one):
        found.setdefault(number, words)
    faults += [f"{lesson.notebook_path}, cell {it}, {words}" for it, words in sorted(found.items())]
    first_at: dict[str, str] = {}  # One slip can show in several ways.
    for fault in faults:
        first_at.setdefault(fault.partition(": ")[0], fault)
    return list(first_at.values())


def _of_the_files(lesson: LessonFolder) -> tuple[bool, list[str]]:
    """`check_files`, in a kernel."""
    cells: list[Cell] = [{"cell_type": "code", "source": _FILE_CHECKS}]
    if failures := list(_failures(cells, lesson.path, 5 * SECONDS)):
        return False, [f"{lesson.path}: its Python files cannot be tried, {failures[0][1]}"]
    can_start, faults = ast.literal_eval(cells[0]["outputs"][-1]["data"]["text/plain"])
    return can_start, [it.replace(str(lesson.path.resolve()), str(lesson.path)) for it in faults]


def check_files(folder: Path) -> tuple[bool, list[str]]:
    """Whether `start` can use its Python files, and their faults. It runs them, so use a kernel."""
    lesson, can_start, faults = installed_course().at(folder), False, []

    @contextmanager
    def noting(file: str, line: int = 0) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            faults.append(lesson.fault(error, file, line))

    with noting("questions.py"):
        faults += _of_the_code(lesson)
        with noting("props.py"):
            props_of(lesson)
            can_start = True
        # They are the same ones each time, unless their numbers are drawn at random.
        drawn = (one for seed in range(_LEARNERS) for one in lesson.questions(seed).values())
        for question in dict.fromkeys(drawn):
            with noting(Path(question.made_at.file).name, question.made_at.line):
                _try(question)
                faults += _unfilled(lesson, question)
    with noting("practice.py"):
        for number in range(1, len(lesson.practice_kinds) + 1):
            with noting("practice.py"):
                for seed in range(_DRAWS):
                    faults += _unfilled(lesson, problem_for(lesson, seed, number).question)
    with noting("worksheet.py"):
        for paper in PAPERS.values() if lesson.module("worksheet") else ():
            worksheet_page(lesson, paper, key=True)
    return can_start, list(dict.fromkeys(faults))


def _try(question: Question) -> None:
    Key.of(question)
    if not isinstance(question, Marked):
        return
    if (verdict := question.mark(question.right_answer)).result != "right":
        raise OptionError(f"{question.name} does not take its own answer. {verdict.message}")
    for mistake, answer in question.wrong_answers:
        if question.mark(answer).result == "right":
            raise OptionError(
                f"The mistake “{mistake.misconception}” is the right answer of {question.name}."
            )


def _unfilled(lesson: LessonFolder, question: Question) -> list[str]:
    path = lesson.path / Path(question.made_at.file).name
    return [f"{path}, line {line}: {words}" for line, words in slips.unfilled(question)]


def _of_the_code(lesson: LessonFolder) -> Iterator[str]:
    """What shows by reading its files and cells, once its questions are known."""
    paths = (lesson.path / f"{part}.py" for part in ("questions", "practice", "props"))
    files = {path: decode(read(path)) for path in paths if path.is_file()}
    kinds = {it.name: it.defined.kind for it in mentions_in(lesson.code) if it.defined}
    kinds |= {name: question.kind for name, question in lesson.questions().items()}
    unchecked = slips.never_checked((*lesson.code, files.get(lesson.path / "props.py", "")), kinds)
    sources = [(str(path), source, False) for path, source in files.items()]
    for number, cell in enumerate(lesson.notebook["cells"], 1):
        if cell["cell_type"] == "code" and is_for_learners(cell):
            sources.append((f"{lesson.notebook_path}, cell {number}", source_of(cell), True))
    for where, source, is_a_cell in sources:
        found = [
            *slips.in_texts(source, is_a_cell=is_a_cell),
            *slips.unknown_predictions(source, kinds),
            *(_unanswerable(source, kinds, unchecked, lesson.refusals()) if is_a_cell else ()),
        ]
        yield from (f"{where}, line {line}: {words}" for line, words in sorted(found))


def _unanswerable(
    source: str, known: Collection[str], unchecked: set[str], refusals: dict[str, str]
) -> Iterator[slips.Slip]:
    for name in {it.name for it in mentions_in((source,))} - {""}:
        line = slips.line_of(name, source.casefold())
        if name in refusals:
            yield line, refusals[name]
        elif name not in known:
            near = did_you_mean(name, known)
            yield line, f"questions.py has no question called {name!r} in its QUESTIONS{near}."
        elif name in unchecked:
            advice = f'add one with the function, and then pawlab.check("{name}", its_name).'
            yield line, f"{name} is a Coding question, and no cell checks it: {advice}"


def _misread(cell: Cell, folder: Path) -> str:
    source = source_of(cell)
    if cell["cell_type"] == "code":
        try:
            code = _LIVE.sub(r"\1", source)  # IPython would take all the rest for a text.
            blank_lines = code[: len(code) - len(code.lstrip("\n"))]
            ast.parse(blank_lines + TransformerManager().transform_cell(code))
            blanked(source if is_for_learners(cell) else "")
        except SyntaxError as error:
            return f"line {error.lineno}: SyntaxError: {error.msg}"
        except BlankError as error:
            return str(error)
    for picture in _PICTURE.finditer(source if cell["cell_type"] == "markdown" else ""):
        if missing := links_in(picture[0]) - files_in(folder).keys():
            line = source.count("\n", 0, picture.start()) + 1
            return f"line {line}: {folder} has no picture {min(missing)}."
    return ""


def _of_the_worked(cells: list[Cell], folder: Path) -> Iterator[Fault]:
    yield from _failures(cells := list(cells), folder, SECONDS)
    for name, (number, line, record) in _answers(cells).items():
        if record.get("result", "right") != "right":
            yield number, f"line {line}: the worked answer to {name} is not marked right."


def _of_the_learners(lesson: LessonFolder, others: Iterable[Path]) -> Iterator[Fault]:
    """As it is handed out, with only the other lessons beside it."""
    worked = lesson.notebook["cells"]
    numbers = [number for number, cell in enumerate(worked, 1) if is_for_learners(cell)]
    if not lesson.learners_code:  # It cannot be blanked, and that has been said.
        return
    files: dict[str, bytes] = {}
    for other in others:
        with suppress(FileError):  # Its own check will say so.
            its_own = handed_out(installed_course().at(other)).items()
            files |= {name: data for name, data in its_own if name.startswith(HANDED_OUT)}
    files |= handed_out(lesson)
    cells = json.loads(files[lesson.file_name])["cells"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for name, data in files.items():
            create(Path(scratch, name), data)
        for number, words in _failures(cells, Path(scratch), SECONDS):
            yield numbers[number - 1], f"in the learner's edition, {words}"
    for name, (number, line, _) in _answers(cells).items():
        advice = "End the line that gives it with `# BLANK`."
        yield numbers[number - 1], f"line {line}: learners would get the answer to {name}. {advice}"


def _answers(cells: Iterable[Cell]) -> dict[str, tuple[int, int, Record]]:
    """The last one to each question that has any, with its cell and line."""
    found = {}
    for number, cell in enumerate(cells, 1):
        for record in records_in({"cells": [cell]}):
            is_given = record.get("result") not in (None, "", "blank") or record.get("value")
            if is_given and (name := record.get("question")):
                line = cell["source"][: max(cell["source"].rfind(f'"{name}"'), 0)].count("\n") + 1
                found[name] = number, line, record
    return found


def _failures(cells: list[Cell], folder: Path, seconds: int) -> Iterator[Fault]:
    """It runs the cells, and replaces them with copies that have outputs."""
    from nbclient.exceptions import CellTimeoutError, DeadKernelError
    from nbformat import from_dict

    fresh: list[Cell] = [unrun(cell, "") | {"metadata": {}} for cell in cells]
    notebook, begun = from_dict(notebook_of(fresh)), [0]
    try:
        note = lambda cell, cell_index: begun.append(cell_index + 1)  # noqa: E731
        run(notebook, folder, seconds, allow_errors=True, on_cell_execute=note)
    except CellTimeoutError:
        yield begun[-1], f"it does not finish in {seconds} seconds: look for a loop with no end."
    except DeadKernelError:
        yield begun[-1], "it stops Python itself."
    except RuntimeError as why:
        raise PawlabError(f"Python did not start, to try the lesson: {why}. Try again.") from None
    cells[:] = notebook.cells
    for number, cell in enumerate(cells, 1):
        if trouble := live_trouble(cell):
            line = found[1] if (found := _FAILED_LINE.search(trouble)) else 1
            yield number, f"line {line}: {' '.join(trouble.split())}"
        for error in (it for it in cell.get("outputs", []) if it["output_type"] == "error"):
            text = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(error["traceback"]))
            line = found[1] if (found := _FAILED_LINE.search(text)) else 1
            own = re.findall(rf"{re.escape(folder.resolve().name)}[\\/](\w+\.py):(\d+)", text)
            where = "".join(f" (at line {at} of {file})" for file, at in own[-1:])
            yield number, f"line {line}: {error['ename']}: {error['evalue']}{where}"


def live_trouble(cell: Cell) -> str:
    """A live cell shows its error as an ordinary output, so that play can go on."""
    outputs = cell.get("outputs", []) if _LIVE.match(source_of(cell)) else []
    shown = "\n".join(it.get("data", {}).get("text/plain", "") for it in outputs)
    return shown.partition(_STUCK)[2].strip()


def run(
    notebook: "NotebookNode", folder: Path, seconds: int, *private: str, **options: Any
) -> "NotebookNode":
    """It fills in the outputs, in a kernel of its own that touches nobody's work.

    Each cell has so many seconds, and `options` are nbclient's.
    `private` names more of pawlab's folders that start empty, such as "CACHE".
    """
    from jupyter_client.kernelspec import KernelSpecManager
    from nbclient import NotebookClient

    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=seconds,
        startup_timeout=180,
        shutdown_kernel="immediate",
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
        **options,
    )
    client.log.disabled = True  # Whatever it would log, it raises too.
    # With no folder to look in, the kernel is this Python, whichever others the user has.
    manager = client.create_kernel_manager()
    manager.kernel_spec_manager = KernelSpecManager(kernel_dirs=[])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # Another program can take a port before the kernel does. A socket's path must be short.
        if os.name == "posix" and len(os.fsencode(scratch)) < 90:
            manager.transport, manager.ip = "ipc", f"{scratch}/kernel"
        names = ("AUTOSAVES", "WORK", "COURSE", *private)
        own = {f"PAWLAB_{name}": f"{scratch}/{name}" for name in names}
        return client.execute(cwd=str(folder), env=os.environ | own, cleanup_kc=True)
