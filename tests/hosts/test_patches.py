"""Only pawlab/hosts patches another program.

This sees an assignment, `setattr` or `replaced` on what was imported from outside, or on IPython's
shell under its usual names. It cannot see a patch through another variable.
"""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SETTINGS = ("sys.dont_write_bytecode", "os.environ[", "ipython.pawlab_")
"""These are meant to be set, or are our own."""
WATCHED_BY_A_JUDGE = {"random.choice"}
"""For one call of a learner's function. A lesson uses only public names, so not those of hosts."""


def patches(source):
    nodes = list(ast.walk(ast.parse(source)))
    foreign = {"ipython", "shell", "get_ipython"}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
            names = [
                (getattr(node, "module", one.name), one.asname or one.name) for one in node.names
            ]
            foreign |= {name.split(".")[0] for home, name in names if not home.startswith("pawlab")}
    changed = [
        node
        for node in nodes
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store)
    ] + [
        node.args[0]
        for node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("setattr", "replaced")
    ]
    found = (ast.unparse(node) for node in changed if owner(node) in foreign)
    return [text for text in found if not text.startswith(SETTINGS)]


def owner(node):
    """The name that an expression starts from: `a` in `type(a).b[0].c`."""
    match node:
        case ast.Call(ast.Name("type" | "vars"), [inner]) | ast.Call(inner):
            return owner(inner)
        case ast.Attribute(inner) | ast.Subscript(inner):
            return owner(inner)
    return getattr(node, "id", None)


def made_in(paths):
    return {patch: path for path in paths for patch in patches(path.read_text(encoding="utf-8"))}


def test_nothing_outside_hosts_patches_another_program():
    kit = [p for p in ROOT.glob("pawlab/**/*.py") if not p.is_relative_to(ROOT / "pawlab/hosts")]
    assert kit and made_in(kit) == {}
    assert set(made_in(ROOT.glob("lessons/**/*.py"))) <= WATCHED_BY_A_JUDGE


@pytest.mark.parametrize(
    "source",
    [
        "ipython._showtraceback = ours",
        "shell().display_pub.publish = ours",
        "type(ipython).input = ours",
        "import sys\nsys.modules['PIL'] = ours",
        "import builtins\nvars(builtins)['input'] = ours",
        "from ipywidgets import Widget\nsetattr(Widget, 'close', ours)",
        "import numpy.random as luck\nreplaced(luck, 'seed', ours)",
    ],
)
def test_a_patch_would_be_noticed(source):
    assert len(patches(source)) == 1
