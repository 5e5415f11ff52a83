"""A teacher's copy of a lesson outlives a release, so it uses only what is promised to last."""

import ast
import importlib
import sys

import pytest

from pawlab.course.listing import installed_course

PUBLIC = ("capers", "charts", "diagrams", "dig", "memory", "questions")
PUBLIC += ("feedback", "practicing", "props", "worksheets")
MODULES = {"pawlab", *(f"pawlab.{name}" for name in PUBLIC)}
FILES = [file for folder in installed_course() for file in sorted(folder.path.glob("*.py"))]


def is_public(name):
    """A dotted name. What follows a public function or class is its own business."""
    module, *rest = name.split(".")
    while rest and f"{module}.{rest[0]}" in MODULES:
        module = f"{module}.{rest.pop(0)}"
    if module in MODULES:
        return not rest or rest[0] in importlib.import_module(module).__all__
    return module == "numpy" or module in sys.stdlib_module_names


def private_uses(source):
    nodes, imported = list(ast.walk(ast.parse(source))), {}
    for node in nodes:
        if isinstance(node, ast.Import):
            imported |= {it.asname or it.name: it.name for it in node.names}
        elif isinstance(node, ast.ImportFrom) and node.level != 1:
            module = "." * node.level + (node.module or "")
            imported |= {it.asname or it.name: f"{module}.{it.name}" for it in node.names}
    yield from (name for name in imported.values() if not is_public(name))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own |= {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    for node in nodes:
        if isinstance(node, ast.Attribute):
            owner = imported.get(getattr(node.value, "id", None))
            is_pythons = node.attr.startswith("__") or node.attr in ("_replace", "_asdict")
            is_hidden = node.attr.startswith("_") and not is_pythons and node.attr not in own
            if is_hidden or (owner and not is_public(f"{owner}.{node.attr}")):
                yield node.attr


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_lesson_uses_only_public_names(file):
    assert list(private_uses(file.read_text("utf-8"))) == []


@pytest.mark.parametrize(
    "source",
    [
        "import pandas",
        "import pawlab.games",
        "import pawlab; pawlab.notebook.reveals",
        "from pawlab.charts.basic import bars",
        "from pawlab.charts import plot",
        "from pawlab import capers; capers.solver",
        "from ..start_here import props",
        "table._session",
    ],
)
def test_a_private_name_would_be_noticed(source):
    assert list(private_uses(source))
