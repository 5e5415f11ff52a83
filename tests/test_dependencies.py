"""Every package that is imported is declared, and not merely brought along by another."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OURS = {"pawlab", "tests", "tools", "benchmarks", "plain_loop"}


def plain(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.split(".")[0]


@pytest.mark.parametrize(
    "folder, extra",
    [("pawlab", "pandas"), ("tests", "test"), ("tools", "test"), ("benchmarks", "test")],
)
def test_what_is_imported_is_declared(folder, extra):
    extras = PROJECT["optional-dependencies"]
    declared = set(
        map(plain, PROJECT["dependencies"] + extras["site"] + extras["rl"] + extras[extra])
    )
    sources = packages_distributions()
    modules = set(imported(folder)) - OURS - sys.stdlib_module_names
    assert modules
    assert {m for m in modules if declared.isdisjoint(map(plain, sources.get(m, [m])))} == set()
