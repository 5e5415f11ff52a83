"""Functions made as a notebook makes them: each cell is a file that only `linecache` has."""

import itertools
import linecache
import textwrap

_NUMBERS = itertools.count()


def run_cell(source, names):
    source, file = textwrap.dedent(source).strip() + "\n", f"/cells/{next(_NUMBERS)}.py"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    exec(compile(source, file, "exec"), names)
    return names
