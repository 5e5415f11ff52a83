"""The examples in the pages on rules and saves are true."""

import doctest
import json
import re
from pathlib import Path

from pawlab.engine.save_format import encode, from_record, to_record

DOCS = Path(__file__).parents[1] / "docs"


def test_the_examples_of_the_rules():
    result = doctest.testfile(str(DOCS / "rules.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_example_save_is_what_pawlab_writes():
    text = re.search(r"```json\n(.*?)```", (DOCS / "saves.md").read_text("utf-8"), re.DOTALL)[1]
    assert encode(to_record(from_record(json.loads(text)))).decode() == text
