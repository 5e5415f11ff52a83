"""Build the two editions of a lesson. See docs/writing-lessons.md.

python -m tools.editions build 03                  run the worked lesson, write both editions
python -m tools.editions build DRAFT/03_topic.py   the same, from a py:percent text
python -m tools.editions text 03                   print the worked lesson as such a text
python -m tools.editions show 03 FOLDER            print its outputs, and save its pictures
"""

import argparse
import copy
import hashlib
import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

ROOT = Path(__file__).resolve().parents[1]
if not __package__:  # Run as a script.
    sys.path.insert(0, str(ROOT))

from pawlab.classroom.handout import EDITION  # noqa: E402
from tools.blanks import LessonError, learners_edition  # noqa: E402
from tools.lesson_shape import faults_of_shape, shape_of  # noqa: E402

LESSONS = ROOT / "lessons"
SOLUTIONS = LESSONS / "solutions"
MOST_SECONDS = 20
MOST_BYTES = 700_000

GUARDED_IMPORT = """\
try:
    import pawlab
except ModuleNotFoundError:
    raise ImportError("Install pawlab: %pip install PATH or git+URL. Your teacher knows which.")\
"""

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
    "pawlab": {"edition": EDITION},
}
_WIDGET = "application/vnd.jupyter.widget-view+json"
_EMBEDDED_SVG = re.compile(r'data:image/svg\+xml,([^"]+)')
_MACHINE_TEXT = re.compile(r" at 0x[0-9a-f]+|(?<![\w/])/(?:home|tmp|Users|usr|var)/|[A-Z]:\\")


def worked_lessons() -> list[Path]:
    return sorted(SOLUTIONS.glob("[0-9][0-9]_*.ipynb"))


def worked_lesson(number: int) -> Path:
    paths = [path for path in worked_lessons() if int(path.name[:2]) == number]
    if len(paths) != 1:
        raise LessonError(f"lessons/solutions holds {len(paths)} lessons numbered {number}, not 1.")
    return paths[0]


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
    return nbformat.v4.new_notebook(cells=cells, metadata=nbformat.from_dict(_METADATA))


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
        where = f"The cell that starts {cell.source.splitlines()[0]!r}"
        if re.search(r"NBVAL_|PYTEST_VALIDATE", cell.source):
            yield f"{where} turns off nbval's check."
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
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        private = {f"PAWLAB_{name}": f"{scratch}/{name}" for name in ("CACHE", "AUTOSAVES", "WORK")}
        NotebookClient(
            notebook, timeout=600, startup_timeout=180, record_timing=False,
            store_widget_state=False, coalesce_streams=True,
            extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
        ).execute(cwd=str(folder), env=os.environ | private)  # fmt: skip
    return notebook, float(_plain_text(notebook.cells.pop().outputs[-1]))


def build(source: Path, lessons: Path = LESSONS) -> list[str]:
    """Write both editions, run both, and return what is wrong with them."""
    if not re.fullmatch(r"\d\d_[a-z0-9_]+", source.stem):
        raise LessonError(f"Name the lesson like 03_lucky_dog, not {source.stem}.")
    name, solutions = f"{source.stem}.ipynb", lessons / "solutions"
    draft = tidied(with_install_advice(read(source)))
    blank = learners_edition(draft)
    solutions.mkdir(parents=True, exist_ok=True)
    worked, seconds = executed(draft, solutions)
    worked = tidied(worked)
    for path, notebook in ((solutions / name, worked), (lessons / name, blank)):
        path.write_text(as_text(notebook), encoding="utf-8", newline="\n")
    print(f"{name}: {seconds:.1f} s of CPU, {len(as_text(worked)) // 1000} kB, {shape_of(blank)}")
    found = list(problems(worked))
    if seconds > MOST_SECONDS:
        found.append(f"It computes for more than {MOST_SECONDS} s.")
    try:
        executed(blank, lessons)
    except CellExecutionError as error:
        found.append(f"With its blanks untouched it fails.\n{_uncolored(error)}")
    return found


def show(path: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for cell in read(path).cells:
        for index, output in enumerate(cell.get("outputs", [])):
            print(f"[{cell.execution_count}] {_plain_text(output).rstrip()}")
            if svg := _EMBEDDED_SVG.search(output.get("data", {}).get("text/html", "")):
                picture = folder / f"{path.name[:2]}_{cell.execution_count}_{index}.svg"
                picture.write_text(unquote(svg[1]), encoding="utf-8")
                print(f"    {picture}")


def _plain_text(output: NotebookNode) -> str:
    return str(output.get("text") or output.get("data", {}).get("text/plain", ""))


def _uncolored(error: Exception) -> str:
    return re.sub(r"\x1b\[[\d;]*m", "", str(error))


def _located(lesson: str) -> Path:
    return worked_lesson(int(lesson)) if lesson.isdigit() else Path(lesson)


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
            for source in list(map(_located, arguments.lessons)) or worked_lessons():
                faults = build(source)
                faults += faults_of_shape(read(LESSONS / f"{source.stem}.ipynb"))
                found += [f"{source.stem}: {fault}" for fault in faults]
        elif arguments.command == "text":
            import jupytext

            notebook = read(_located(arguments.lesson))
            notebook.metadata = {"jupytext": {"notebook_metadata_filter": "-all"}}
            print(jupytext.writes(notebook, fmt="py:percent"), end="")
        else:
            show(_located(arguments.lesson), arguments.folder)
    except (LessonError, CellExecutionError, OSError) as error:
        found.append(_uncolored(error))
    for problem in found:
        print(problem, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
