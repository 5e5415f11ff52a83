"""A teacher's own lesson, for tests to change."""

import json
from pathlib import Path

import pytest

import pawlab
from pawlab.notebook import open_lesson
from pawlab.teacher.editing import added
from pawlab.teacher.editing.own_copy import make_own_copy
from pawlab.workbook.records import source_of


def own_lesson(folder, lesson="new"):
    make_own_copy(lesson, Path(folder))
    return Path(folder)


def change(path, old, new):
    """In a file's text, or in a notebook's cells."""
    text = path.read_text("utf-8")
    if path.suffix == ".ipynb":
        notebook = json.loads(text)
        cell = next(cell for cell in notebook["cells"] if old in source_of(cell))
        cell["source"] = source_of(cell).replace(old, new)
        path.write_text(json.dumps(notebook, indent=1), "utf-8")
    else:
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")


def lessons_table(**options):
    """Of K-9 Capers for one, as if a cell had made it and called it `table`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(open_lesson, "running_code", lambda: "table = pawlab.play_capers()")
        return pawlab.play_capers(bots=[], **options)


def text_of(path):
    return "\n".join(map(source_of, json.loads(Path(path).read_bytes())["cells"]))


def work_in(path):
    """As Jupyter saves it once its cells have run."""
    notebook = json.loads(Path(path).read_bytes())
    for number, cell in enumerate(notebook["cells"]):
        cell["source"] = source_of(cell).splitlines(keepends=True)
        if cell["cell_type"] == "code":
            output = {"output_type": "stream", "name": "stdout", "text": [f"work {number}"]}
            cell |= {"execution_count": number, "outputs": [output]}
    Path(path).write_text(json.dumps(notebook, indent=1, sort_keys=True))
    return Path(path).read_bytes()


def files_in(folder):
    paths = filter(Path.is_file, Path(folder).rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def unchecked(monkeypatch):
    """`--add` starts no kernel."""
    monkeypatch.setattr(added, "_faults_of", lambda *folders: [])
