"""The extension's own unit tests, which Node.js runs."""

import re
import subprocess
from pathlib import Path

import pytest

from tools.javascript.__main__ import with_tools


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.test.mjs")), ids=lambda it: it.name
)
def test_a_file_of_unit_tests_passes(path):
    command = [*with_tools().node, "--test", "--test-reporter=tap", str(path)]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert ran.returncode == 0, ran.stdout
    assert int(re.search(r"# pass (\d+)", ran.stdout)[1]) > 1
