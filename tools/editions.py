"""Build the two editions of the lessons in lessons/source.

python -m tools.editions build lucky_dog       run the worked lesson, write both editions
python -m tools.editions build lucky_dog.py    the same, from a py:percent text of that name
python -m tools.editions build template        run the lesson that `pawlab edit new` copies
python -m tools.editions text lucky_dog        print the worked lesson as such a text
python -m tools.editions show lucky_dog DIR    print its outputs, and save its pictures
"""

import argparse
import copy
import hashlib
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import nbformat
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

ROOT = Path(__file__).resolve().parents[1]
if not __package__:  # Run as a script.
    sys.path.insert(0, str(ROOT))

from pawlab.course.editions import METADATA, as_bytes, learners_edition  # noqa: E402
from pawlab.course.folders import WORKED, LessonFolder  # noqa: E402
from pawlab.course.listing import installed_course  # noqa: E402
from pawlab.support.errors import PawlabError  # noqa: E402
from pawlab.teacher.editing.checks import live_trouble, run  # noqa: E402
from tools.lesson_shape import faults_of_shape, first_line, shape_of  # noqa: E402

LESSONS = ROOT / "lessons"
TEMPLATE = "template"
MOST_SECONDS = 20
MOST_BYTES = 700_000

GUARDED_IMPORT = """\
try:
    import pawlab
except ModuleNotFoundError:
    raise ImportError("Install pawlab: %pip install PATH or git+URL. Your teacher knows which.")\
"""

_WIDGET = "application/vnd.jupyter.widget-view+json"
_EMBEDDED_SVG = re.compile(r'data:image/svg\+xml,([^"]+)')
_MACHINE_TEXT = re.compile(r" at 0x[0-9a-f]+|(?<![\w/])/(?:home|tmp|Users|usr|var)/|[A-Z]:\\")


def worked_lessons() -> list[Path]:
    return [lesson.path / WORKED for lesson in installed_course()]


def worked_lesson(lesson: int | str) -> Path:
    return installed_course().choose(lesson).path / WORKED


def learners_lesson(lesson: int | str) -> Path:
    return LESSONS / installed_course().choose(lesson).file_name


def read(path: Path) -> NotebookNode:
    if path.suffix == ".py":
        import jupytext

        return jupytext.read(path, fmt="py:percent")
    return nbformat.read(path, as_version=4)


def as_text(notebook: NotebookNode) -> str:
    return nbformat.writes(notebook) + "\n"


def with_install_advice(notebook: NotebookNode) -> NotebookNode:
    """A copy whose first cell says how to install pawlab, if it cannot import it."""
    notebook = copy.deepcopy(notebook)
    for cell in [cell for cell in notebook.cells if cell.cell_type == "code"][:1]:
        cell.source = re.sub(r"^import pawlab$", GUARDED_IMPORT, cell.source, flags=re.MULTILINE)
    return notebook


def tidied(notebook: NotebookNode) -> NotebookNode:
    """A copy without anything that changes from run to run or from machine to machine."""
    cells = copy.deepcopy([cell for cell in notebook.cells if cell.source.strip()])
    seen: Counter[str] = Counter()
    for cell in cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        tags = cell.metadata.get("tags")
        cell.metadata = nbformat.from_dict({"tags": tags} if tags else {})
        if cell.cell_type == "code":
            cell.outputs = list(_tidied_outputs(cell.outputs))
    return nbformat.v4.new_notebook(cells=cells, metadata=nbformat.from_dict(METADATA))


def _tidied_outputs(outputs: list[NotebookNode]) -> Iterator[NotebookNode]:
    for output in outputs:
        data = output.get("data", {})
        data.pop(_WIDGET, None)  # It names a widget of one kernel.
        if data or "data" not in output:
            yield output


def problems(worked: NotebookNode) -> Iterator[str]:
    """What makes a worked lesson unfit to store, or lets nbval pass it unchecked."""
    code = [cell for cell in worked.cells if cell.cell_type == "code"]
    if [cell.execution_count for cell in code] != list(range(1, len(code) + 1)):
        yield "Its code cells were not all run, once each, from the top."
    for cell in code:
        where = f"The cell that starts {first_line(cell)!r}"
        if re.search(r"NBVAL_|PYTEST_VALIDATE", cell.source):
            yield f"{where} turns off nbval's check."
        if trouble := live_trouble(cell):
            yield f"{where} shows an error: {trouble[:300]}"
        for output in cell.outputs:
            if output.output_type == "error" or output.get("name") == "stderr":
                yield f"{where} shows an error or a warning: {output.get('text', '')[:300]}"
            text = _plain_text(output)
            if _MACHINE_TEXT.search(text) or str(ROOT) in text:
                yield f"{where} shows a path or a memory address."
            if text.startswith("<Figure size"):
                yield f"{where} draws a plot that nbval cannot compare: use pawlab.charts."
    if (size := len(as_text(worked).encode())) > MOST_BYTES:
        yield f"It takes {size:,} bytes, and the limit is {MOST_BYTES:,}: show fewer pictures."


def executed(notebook: NotebookNode, folder: Path) -> tuple[NotebookNode, float]:
    """A copy run in a fresh kernel with an empty cache, and the CPU seconds that it took."""
    notebook = copy.deepcopy(notebook)
    notebook.cells.append(nbformat.v4.new_code_cell("__import__('time').process_time()"))
    run(notebook, folder, 600, "CACHE")
    return notebook, float(_plain_text(notebook.cells.pop().outputs[-1]))


def build(source: Path, lesson: LessonFolder, lessons: Path = LESSONS) -> list[str]:
    """Write both editions, run both, and return what is wrong with them."""
    worked, seconds = executed(tidied(with_install_advice(read(source))), lesson.path)
    worked = tidied(worked)
    (lesson.path / WORKED).write_text(as_text(worked), encoding="utf-8", newline="\n")
    (target := lessons / lesson.file_name).write_bytes(as_bytes(learners_edition(replace(lesson))))
    blank, size = read(target), len(as_text(worked)) // 1000
    print(f"{target.name}: {seconds:.1f} s of CPU, {size} kB")

    found = list(problems(worked))
    if seconds > MOST_SECONDS:
        found.append(f"It computes for more than {MOST_SECONDS} s.")
    try:
        troubles = filter(None, map(live_trouble, executed(blank, lessons)[0].cells))
        found += [f"With its blanks untouched a live cell fails.\n{it}" for it in troubles]
    except CellExecutionError as error:
        found.append(f"With its blanks untouched it fails.\n{_uncolored(error)}")
    return found


def show(path: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for cell in read(path).cells:
        for index, output in enumerate(cell.get("outputs", [])):
            print(f"[{cell.execution_count}] {_plain_text(output).rstrip()}")
            if svg := _EMBEDDED_SVG.search(output.get("data", {}).get("text/html", "")):
                picture = folder / f"{path.parent.name}_{cell.execution_count}_{index}.svg"
                picture.write_text(unquote(svg[1]), encoding="utf-8")
                print(f"    {picture}")


def _plain_text(output: NotebookNode) -> str:
    return str(output.get("text") or output.get("data", {}).get("text/plain", ""))


def _uncolored(error: Exception) -> str:
    return re.sub(r"\x1b\[[\d;]*m", "", str(error))


def _located(lesson: str) -> Path:
    return Path(lesson) if lesson.endswith(".py") else worked_lesson(lesson)


def _built(given: str) -> list[str]:
    if given == TEMPLATE:  # No learner's edition of it is kept.
        template = LessonFolder.at(LESSONS / TEMPLATE)
        with tempfile.TemporaryDirectory() as scratch:
            copied = shutil.copytree(template.path, Path(scratch, TEMPLATE))
            return build(template.notebook_path, template, copied)
    lesson = installed_course().choose(Path(given).stem)
    found = build(_located(given), lesson)
    blank = read(LESSONS / lesson.file_name)
    print(f"    {shape_of(blank, lesson)}")
    return [*found, *faults_of_shape(blank, lesson)]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("build").add_argument("lessons", nargs="*", help="all, if none is given")
    commands.add_parser("text").add_argument("lesson")
    shower = commands.add_parser("show")
    shower.add_argument("lesson")
    shower.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    found: list[str] = []
    try:
        if arguments.command == "build":
            for given in arguments.lessons or [*(it.name for it in installed_course()), TEMPLATE]:
                found += [f"{given}: {fault}" for fault in _built(given)]
        elif arguments.command == "text":
            import jupytext

            notebook = read(_located(arguments.lesson))
            notebook.metadata = {"jupytext": {"notebook_metadata_filter": "-all"}}
            print(jupytext.writes(notebook, fmt="py:percent"), end="")
        else:
            show(_located(arguments.lesson), arguments.folder)
    except (PawlabError, CellExecutionError, OSError) as error:
        found.append(_uncolored(error))
    for problem in found:
        print(problem, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
