"""Lint and type-check the JavaScript: python -m tools.javascript [FILE ...]

It fetches its own tools the first time, and Node.js too if there is none.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from pawlab.support.errors import PawlabError
from pawlab.support.files import cache_folder
from pawlab.teacher.site.downloads import Node, find_node, run

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def with_tools() -> Node:
    (cache := cache_folder()).mkdir(parents=True, exist_ok=True)
    wanted, installed = HERE / "package-lock.json", HERE / "node_modules/installed.json"
    with FileLock(cache / "javascript.lock"):
        node = find_node(cache)
        if not installed.exists() or installed.read_bytes() != wanted.read_bytes():
            run("install ESLint and TypeScript", [*node.npm, "ci", "--ignore-scripts"], HERE)
            shutil.copyfile(wanted, installed)
    return node


def every_script() -> list[Path]:
    """With those that are not yet committed."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output([*command, "*.js", "*.mjs"], cwd=ROOT, encoding="utf-8")
    return [ROOT / name for name in names.split("\0") if (ROOT / name).is_file()]


def check(paths: list[Path], root: Path = ROOT) -> int:
    command = [*with_tools().node, str(HERE / "check.mjs")]
    return subprocess.call([*command, *(str(path.absolute()) for path in paths)], cwd=root)


if __name__ == "__main__":
    try:
        sys.exit(check(list(map(Path, sys.argv[1:])) or every_script()))
    except PawlabError as error:
        sys.exit(str(error))
